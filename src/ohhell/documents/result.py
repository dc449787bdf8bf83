"""What a document comes to."""

from typing import NamedTuple

from ohhell.rooms.names import clean_name
from ohhell.rooms.results import FinishedHand, GameRecord, Participant, Share, Standing
from ohhell.rooms.sheet import Line

from .document import Player


class ReplayedGame(NamedTuple):
    record: GameRecord
    owner: Participant
    hands: tuple[FinishedHand | Line, ...] = ()
    """Only the line, of a hand that the owner did not play. A score pad's are in its record."""


def standing_of(player: Player, total: int, rank: int | None) -> Standing:
    shares = tuple(
        Share(_name(share.name), share.level, share.minded, share.hands) for share in player.shares
    )
    return Standing(_name(player.name), player.level, total, rank, player.starting_score, shares=shares)


def _name(written: str | None) -> str | None:
    return written and clean_name(written)
