"""Making a document of a stored game."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.rooms.results import GameRecord, Standing
from ohhell.rooms.sheet import Line
from ohhell.rules import notation

from .document import Adjusted, Document, GameId, OwnDeal, Player, SeatShare, Tally


class OwnPlay(NamedTuple):
    """The owner's part in a hand."""

    notation: str
    seat: int
    helped: bool
    minded: bool
    by_computer: tuple[int, ...]


class KeptGame(NamedTuple):
    id: GameId
    version: int
    record: GameRecord
    played_at: float
    seat: int | None
    hands: Sequence[OwnPlay | Line]
    began_at: float | None = None


def document_of(kept: KeptGame) -> Document:
    record = kept.record
    return Document.model_validate(
        {
            "id": kept.id.table,
            "game": kept.id.game,
            "version": kept.version,
            "kind": "solo" if record.kind == "match" else record.kind,
            "in_match": record.kind == "match",
            "played_at": kept.played_at,
            "day": record.day,
            "began_at": kept.began_at if kept.began_at != kept.played_at else None,
            "rules": str(record.rules),
            "players": tuple(_player(standing, record) for standing in record.standings),
            "seat": kept.seat,
            "hands": tuple(
                _tally(hand) if isinstance(hand, Line) else _own_deal(hand, kept.seat) for hand in kept.hands
            ),
            "ended_in": record.hand_number if record.ended_early else None,
            "playoff_winner": _playoff_winner(record) if record.kind == "pad" else None,
        }
    )


def _player(standing: Standing, record: GameRecord) -> Player:
    return Player(
        name=standing.name,
        level=standing.level,
        shares=tuple(SeatShare(**vars(share)) for share in standing.shares),
        starting_score=standing.starting_score,
        left=record.kind == "pad" and standing.rank is None,
    )


def _own_deal(play: OwnPlay, usual_seat: int | None) -> OwnDeal:
    return OwnDeal(
        deal=notation.without_rules(play.notation),
        seat=None if play.seat == usual_seat else play.seat,
        helped=play.helped,
        minded=play.minded,
        by_computer=play.by_computer,
    )


def _tally(line: Line) -> Tally:
    return Tally.model_validate(
        {
            "cards": line.cards,
            "dealer": line.dealer,
            "trump": "turned" if line.turned else line.trump,
            "bids": tuple(cell.bid if cell else None for cell in line.cells),
            "taken": tuple(cell.taken if cell else None for cell in line.cells),
            "adjustments": tuple(
                Adjusted(seat=seat, points=each.points, note=each.note)
                for seat, cell in enumerate(line.cells)
                if cell
                for each in cell.adjustments
            ),
            "wagers": tuple(seat for seat, cell in enumerate(line.cells) if cell and cell.wager),
            "turned": line.trump if line.turned else None,
            "last": line.last,
            "anyway": line.anyway,
        }
    )


def _playoff_winner(record: GameRecord) -> int | None:
    best = record.standings[record.winners[0]].total
    level = sum(standing.rank is not None and standing.total == best for standing in record.standings)
    return record.winners[0] if level > len(record.winners) else None
