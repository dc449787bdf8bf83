"""All that differs between one kind of table and another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ohhell.rooms.results import GameKind, TableKind
from ohhell.rules.message import Message, say


class Kind(NamedTuple):
    title: Message | None = None
    """For a single hand, which has no number to go by."""
    among_friends: bool = False
    """People come and go, so it has presence, minding, a clock and a lobby. It can count for a club."""
    whole_game: bool = False
    """It counts in a person's list and their figures. Unless it is a match, it has a winner."""
    shuffles: bool = False
    """It deals its own cards, so it can be ended early and followed by a rematch."""
    hints: bool = False
    take_back: bool = False
    counts_for_the_day: bool = False
    """It is someone's one attempt at a Daily Deal."""
    replay: bool = False
    """It plays the cards of an earlier hand again."""

    @property
    def worth_keeping(self) -> bool:
        return self.whole_game or self.counts_for_the_day


KINDS: dict[TableKind, Kind] = {
    "solo": Kind(whole_game=True, shuffles=True, hints=True, take_back=True),
    "friends": Kind(among_friends=True, whole_game=True, shuffles=True),
    "match": Kind(whole_game=True),
    "daily": Kind(say("Daily Deal"), counts_for_the_day=True),
    "practice": Kind(say("Practice"), hints=True, take_back=True, replay=True),
    "lesson": Kind(say("Guided hand"), hints=True),
}


def offers(kind: GameKind) -> Kind:
    """For a stored game. A score pad is no table, and offers none of this."""
    return Kind() if kind == "pad" else KINDS[kind]


def kinds_where(test: Callable[[Kind], bool]) -> tuple[TableKind, ...]:
    """For a query."""
    return tuple(name for name, kind in KINDS.items() if test(kind))


@dataclass(frozen=True)
class Origin:
    """The hand that a practice table plays again."""

    id: str
    game: int
    hand: int
