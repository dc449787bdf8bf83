"""What the entries add up to: who is playing, the plan of the hands, and what is written for each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Self

from ohhell.rooms.names import clean_name, distinct_name
from ohhell.rules import DECK, Rules

from .entries import (
    AddsHand,
    Adjusts,
    Bid,
    Deals,
    HandResult,
    Joins,
    Leaves,
    Renames,
    Resizes,
    Shortens,
    SitsOut,
    Takes,
    Together,
    Turns,
    Unadjusts,
    Wagers,
    WinsPlayoff,
    Writing,
)
from .hand import Marks, PadHand

BLANK = Marks()


@dataclass(frozen=True)
class Column:
    key: int
    name: str
    starting_score: int = 0
    joins: int = 1
    leaves: int | None = None
    sits_out: tuple[int, ...] = ()

    def is_here(self, hand: int) -> bool:
        return self.joins <= hand and (self.leaves is None or hand < self.leaves)

    def plays(self, hand: int) -> bool:
        return self.is_here(hand) and hand not in self.sits_out

    def with_hand_added(self, number: int) -> Self:
        return replace(self, sits_out=tuple(hand + 1 if hand >= number else hand for hand in self.sits_out))


@dataclass(frozen=True)
class Size:
    cards: int
    firm: bool
    """Otherwise the hand shrinks when, with a newcomer, one deck no longer goes round."""


@dataclass(frozen=True)
class Paper:
    rules: Rules
    columns: tuple[Column, ...]
    """Clockwise."""
    began: int
    """How many players the hands were planned for."""
    sizes: tuple[Size, ...]
    last_hand: int
    dealers: dict[int, int]
    """Dealers named by the keeper, by hand. Otherwise the deal moves left."""
    marks: dict[int, Marks] = field(default_factory=dict)
    playoff_winner: int | None = None
    trumps: dict[int, str | None] = field(default_factory=dict)
    """By hand, in a game reopened from its record. The rules cannot tell them of a hand that shrank."""
    played_as_last: dict[int, bool] = field(default_factory=dict)
    """By hand, for those played before the game's end moved. Each keeps the points that it was played for."""

    @classmethod
    def blank(cls, rules: Rules, names: tuple[str, ...], dealer: int) -> Self:
        planned = rules.pad_sizes(len(names))
        two_decks = rules.decks_needed(max(planned), len(names)) > 1
        sizes = tuple(Size(cards, firm=two_decks) for cards in planned)
        columns = tuple(Column(key, name) for key, name in enumerate(names))
        return cls(rules, columns, len(names), sizes, len(sizes), {1: dealer})

    @cached_property
    def hands(self) -> tuple[PadHand, ...]:
        return tuple(self._plan())

    @property
    def over(self) -> bool:
        return all(hand.scored for hand in self.hands)

    @property
    def staying(self) -> list[Column]:
        return [column for column in self.columns if column.leaves is None]

    def column(self, key: int) -> Column:
        return next(column for column in self.columns if column.key == key)

    def clockwise_from(self, key: int) -> tuple[Column, ...]:
        place = self.columns.index(self.column(key))
        return self.columns[place:] + self.columns[:place]

    def cards_and_trump(self, number: int, players: int) -> tuple[int, str | None]:
        size = self.sizes[number - 1]
        if number in self.trumps:
            return size.cards, self.trumps[number]
        if size.firm:
            return size.cards, self.rules.trump_in(number, size.cards, players)
        trump = self.rules.trump_in(number, size.cards, self.began)
        to_deal = min(self.rules.deck_size(players), len(DECK)) - (trump == "turned")
        return min(size.cards, to_deal // players), trump

    def _plan(self) -> Iterator[PadHand]:
        next_to_deal = self.dealers[1]
        for number in range(1, self.last_hand + 1):
            seated = self.clockwise_from(self.dealers.get(number, next_to_deal))
            dealt_in = tuple(column.key for column in seated if column.plays(number))
            out = tuple(c.key for c in seated if c.is_here(number) and c.key not in dealt_in)
            cards, trump = self.cards_and_trump(number, len(dealt_in) + len(out))
            last = self.played_as_last.get(number, number == self.last_hand)
            yield PadHand(
                self.rules, number, cards, trump, dealt_in, out, self.marks.get(number, BLANK), last
            )
            next_to_deal = self.clockwise_from(dealt_in[0])[1].key

    def after(self, entry: Writing) -> Self:
        match entry:
            case Bid() | Takes() | HandResult() | Turns() | Wagers() | Adjusts() | Unadjusts():
                marks = self.marks.get(entry.hand, BLANK).after(entry)
                return replace(self, marks=self.marks | {entry.hand: marks})
            case Together(entries=parts):
                return reduce(type(self).after, parts, self)
            case SitsOut(hand=number, player=key, out=out):
                hands = set(self.column(key).sits_out)
                hands = hands | {number} if out else hands - {number}
                return self._with_column(replace(self.column(key), sits_out=tuple(sorted(hands))))
            case Deals(hand=number, player=key):
                return replace(self, dealers=self.dealers | {number: key})
            case Joins(hand=number, name=name, after=key, score=score):
                column = Column(len(self.columns), self._free_name(name, None), score, joins=number)
                place = self.columns.index(self.column(key)) + 1
                return replace(self, columns=(*self.columns[:place], column, *self.columns[place:]))
            case Leaves(hand=number, player=key):
                return self._with_column(replace(self.column(key), leaves=number))
            case Renames(player=key, name=name):
                return self._with_column(replace(self.column(key), name=self._free_name(name, key)))
            case AddsHand(hand=number, cards=cards):
                sizes = (*self.sizes[: number - 1], Size(cards, firm=True), *self.sizes[number - 1 :])
                columns = tuple(column.with_hand_added(number) for column in self.columns)
                return replace(self._ending_with(self.last_hand + 1), columns=columns, sizes=sizes)
            case Resizes(hand=number, cards=cards):
                sizes = (*self.sizes[: number - 1], Size(cards, firm=True), *self.sizes[number:])
                return replace(self, sizes=sizes)
            case Shortens(hand=number):
                return self._ending_with(number)
            case WinsPlayoff(player=key):
                return replace(self, playoff_winner=key)

    def _ending_with(self, number: int) -> Self:
        played = {hand.number: hand.last for hand in self.hands if hand.marks.result is not None}
        return replace(self, last_hand=number, played_as_last=played)

    def _with_column(self, changed: Column) -> Self:
        return replace(self, columns=tuple(changed if c.key == changed.key else c for c in self.columns))

    def _free_name(self, typed: str, key: int | None) -> str:
        return distinct_name(clean_name(typed), (column.name for column in self.columns if column.key != key))
