"""How a game at one of a club's tables or pads gets into its record, and who may put it there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from ohhell.rooms.names import same_name
from ohhell.rooms.results import GameRecord, Participant
from ohhell.rules import FEWEST_PLAYERS

from .club import Club, Player
from .games import ClubGame, GameResult, Score, placed
from .identity import with_guest

CountStatus = Literal[
    "counted", "corrected", "struck", "uncounted", "outdated", "playing", "ended_early", "too_few", "damaged"
]
"""`uncounted` and `outdated` wait for a member. `corrected` and `struck` are a keeper's doing."""


@dataclass(frozen=True)
class RoomGame:
    """One game of a club's table or pad, and what the club has of it."""

    record: GameRecord
    day: date
    participants: Sequence[Participant]
    held: ClubGame | None
    previous: ClubGame | None = None
    """The latest of the room's earlier games that the club has."""
    forgotten_before: int = 0
    """How many names the club had forgotten when it was given the room."""


def is_played_out(record: GameRecord) -> bool:
    return record.status == "over" and not record.ended_early


def entered(club: Club, game: RoomGame, number: int) -> tuple[Club, ClubGame | None]:
    """The club and its copy of the game, once a member has written it. A new game gets `number`."""
    held, is_pad = game.held, game.record.kind == "pad"
    if held and (held.rescored or not is_pad):
        return club, held  # A keeper's totals stand, and so do a table's.
    with_names, scores = (_of_pad if is_pad else _of_table)(club, game)
    if not is_played_out(game.record) or len(scores) < FEWEST_PLAYERS:
        # What a keeper did to it must still be there when it is finished again.
        return club, held if held and (held.struck or held.correction) else None
    if held is None:
        return with_names, ClubGame(number, "pad" if is_pad else "table", GameResult(game.day, scores))
    redated = held.correction and held.correction._replace(scores=scores)
    return with_names, replace(held, given=held.given._replace(scores=scores), correction=redated)


def status(club: Club, game: RoomGame) -> CountStatus:
    held, record = game.held, game.record
    if held and (held.struck or held.rescored):
        return "struck" if held.struck else "corrected"
    _, due = entered(club, game, 0)
    if held:
        return "counted" if held == due else "outdated"
    if due:
        return "uncounted"
    return "playing" if record.status != "over" else "ended_early" if record.ended_early else "too_few"


def _of_table(club: Club, game: RoomGame) -> tuple[Club, tuple[Score, ...]]:
    record = game.record
    seats = {part: part.seat for part in game.participants if part.seat is not None and part.played_most}

    def turn(part: Participant) -> tuple[bool, ...]:
        """The best claim to a name goes first, so that a namesake never takes its owner's place."""
        on_roster = any(same_name(record.names[seats[part]], name) for name in club.names.values())
        return club.has_member(part.person), club.played_by(part.person) is not None, on_roster

    scores: dict[int, Score] = {}
    for part in sorted(seats, key=turn, reverse=True):
        seat = seats[part]
        club, player = with_guest(club, part.person, record.names[seat], taken=scores)
        total, place = record.standings[seat].total, record.standings[seat].rank or 0
        scores[player.number] = Score(player.number, total, place, part.bids_made, part.hands)
    return club, placed(scores.values())


def _of_pad(club: Club, game: RoomGame) -> tuple[Club, tuple[Score, ...]]:
    record = game.record
    finishers = {record.names[column]: column for column, each in enumerate(record.standings) if each.rank}
    known, scores = _known_players(club, game, list(finishers)), []
    for name, column in finishers.items():
        club, player = club.including(known[name]) if name in known else club.adding(name)
        cells = (line.cells[column] for line in record.lines if line.scored)
        made = [cell.bid == cell.taken for cell in cells if cell and cell.bid is not None]
        standing = record.standings[column]
        scores.append(Score(player.number, standing.total, standing.rank or 0, sum(made), len(made)))
    return club, placed(scores)


def _known_players(club: Club, game: RoomGame, names: Sequence[str]) -> dict[str, Player]:
    """Whom a pad's names mean, each a different player.

    Those who have played on this pad come before the rest of the roster, and present names before old ones.
    A forgotten name still means its former player, but only on a pad that the club had by then.
    """
    latest = game.held or game.previous
    regulars = [club.player(score.player) for score in latest.given.scores] if latest else []
    forgotten = {
        scrambled: club.player(number) if number in club.numbers else Player(number, None, removed=True)
        for scrambled, number in club.forgotten_names[game.forgotten_before :]
    }

    def is_called(player: Player, name: str) -> bool:
        return player.name is not None and same_name(name, player.name)

    def was_called(player: Player, name: str) -> bool:
        return any(same_name(name, old) for old in player.other_names) or formers[name] == player

    formers = {name: forgotten.get(club.scrambled(name)) for name in names}
    found: dict[str, Player] = {}
    tests: list[Callable[[Player, str], bool]] = [is_called, was_called]
    for among in regulars, [*club.roster, *forgotten.values()]:
        for fits in tests:
            for name in (name for name in names if name not in found):
                if player := next((p for p in among if fits(p, name) and p not in found.values()), None):
                    found[name] = player
    return found
