"""One hand on the pad: whether what is written adds up, and what it scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from ohhell.rooms.sheet import Adjustment, Cell, Line
from ohhell.rules import Rules, Suit
from ohhell.rules.message import Message, say, say_count
from ohhell.rules.scoring import Earned

from .entries import Adjusts, Bid, HandResult, Score, Takes, Turns, Unadjusts, Wagers


@dataclass(frozen=True)
class Marks:
    """What is written in one hand's row, by player."""

    bids: dict[int, int] = field(default_factory=dict)
    result: dict[int, int] | None = None
    """Tricks as entered. Those who are left out missed their bids."""
    adjustments: dict[int, tuple[Adjustment, ...]] = field(default_factory=dict)
    tally: dict[int, int] | None = None
    """The tricks as they stand, if any have been ticked or counted since the result."""
    anyway: bool = False
    """The result is to be scored even if it cannot add up."""
    turned: Suit | None = None
    wagers: tuple[int, ...] = ()

    def after(self, entry: Score) -> Self:
        match entry:
            case Bid(player=key, bid=bid):
                return replace(self, bids=self.bids | {key: bid})
            case Takes(player=key, taken=taken):
                so_far = (self.result or {}) if self.tally is None else self.tally
                others = {other: tricks for other, tricks in so_far.items() if other != key}
                return replace(self, tally=others if taken is None else others | {key: taken})
            case HandResult(took=took, anyway=anyway):
                result = {one.player: one.taken for one in took}
                return replace(self, result=result, tally=None, anyway=anyway)
            case Turns(suit=suit):
                return replace(self, turned=suit)
            case Wagers(player=key, on=on):
                return replace(
                    self, wagers=tuple(sorted({*self.wagers, key} if on else {*self.wagers} - {key}))
                )
            case Adjusts(player=key, points=points, note=note):
                own = (*self.adjustments.get(key, ()), Adjustment(points, " ".join(note.split())))
                return replace(self, adjustments=self.adjustments | {key: own})
            case Unadjusts(player=key):
                return replace(self, adjustments={k: own for k, own in self.adjustments.items() if k != key})


class Running(NamedTuple):
    """What a player carries from one hand to the next."""

    total: int
    run: int = 0


@dataclass(frozen=True)
class PadHand:
    rules: Rules
    number: int
    cards: int
    trump: str | None
    """A suit, "turned" or None."""
    dealt_in: tuple[int, ...]
    """The players' keys, clockwise from the dealer."""
    sitting_out: tuple[int, ...]
    marks: Marks
    last: bool = False

    @property
    def dealer(self) -> int:
        return self.dealt_in[0]

    @property
    def leader(self) -> int:
        return self.dealt_in[self.rules.first_leader(len(self.dealt_in), 0)]

    @cached_property
    def order(self) -> tuple[int, ...]:
        """Of bidding."""
        return tuple(self.dealt_in[place] for place in self.rules.bidding_order(len(self.dealt_in), 0))

    @cached_property
    def bids(self) -> dict[int, int]:
        """Without that of anyone who bid and then sat out."""
        return {key: bid for key, bid in self.marks.bids.items() if key in self.dealt_in}

    @property
    def adjustments(self) -> dict[int, tuple[Adjustment, ...]]:
        return self.marks.adjustments

    @property
    def needs_suit(self) -> bool:
        """Whether the suit of its turned card decides if it counts double."""
        return self.trump == "turned" and self.rules.turned_suit_counts(self.last)

    @property
    def known_trump(self) -> str | None:
        return (self.marks.turned or "turned") if self.trump == "turned" else self.trump

    @property
    def doubled(self) -> bool:
        return self.rules.doubles(self.known_trump, self.last)

    @property
    def misses_vary(self) -> bool:
        return self.rules.misses_vary_in(self.cards)

    @property
    def barred_bid(self) -> int | None:
        others = [self.bids[key] for key in self.order[:-1] if key in self.bids]
        return self.rules.barred_bid(self.cards, others) if len(others) == len(self.order) - 1 else None

    @cached_property
    def taken(self) -> dict[int, int]:
        """The result, with a lone miss worked out from the rest."""
        entered = self.marks.result or {}
        missed = [key for key in self.order if key not in entered]
        spare = self.cards - sum(entered.values())
        if len(missed) == 1 and 0 <= spare != self.bids.get(missed[0]):
            return entered | {missed[0]: spare}
        return entered

    @cached_property
    def problem(self) -> Message | None:
        """Why the result cannot be scored as it stands."""
        if self.marks.result is None:
            return None
        if len(self.bids) < len(self.order):
            return say("A bid is missing.")
        if self._miscount and not self.marks.anyway:
            return self._miscount
        if self.misses_vary and any(key not in self.taken for key in self.order):
            return say("This scoring needs the tricks taken by those who missed.")
        if self.needs_suit and not self.marks.turned:
            return say("This scoring needs the suit that was turned up.")
        return None

    @cached_property
    def _miscount(self) -> Message | None:
        missed = [self.bids[key] for key in self.order if key not in self.taken]
        counted = sum(self.taken.values())
        spare = self.cards - counted
        if spare < 0 or (spare and not missed):
            return say_count(
                "That makes {count} trick, but this hand has {cards}.",
                "That makes {count} tricks, but this hand has {cards}.",
                counted,
                cards=self.cards,
            )
        if not _can_all_miss(missed, spare):
            return say_count(
                "That leaves {count} trick, so someone else must have made their bid too.",
                "That leaves {count} tricks, so someone else must have made their bid too.",
                spare,
            )
        return None

    @property
    def scored(self) -> bool:
        return self.marks.result is not None and self.problem is None

    def line(self, before: Mapping[int, Running]) -> tuple[Line, dict[int, Running]]:
        """The hand on the sheet, and where it leaves everyone. `before` has the columns in their order."""
        cells, after = {}, dict(before)
        for key in {*self.dealt_in, *self.adjustments}:
            adjustments = self.adjustments.get(key, ())
            wager = key in self.marks.wagers and key in self.dealt_in
            earned = self._earned(key, wager, before[key].run)
            # Adjustments count at once, as a misdeal's should.
            points = earned.points + sum(each.points for each in adjustments)
            after[key] = Running(before[key].total + points, earned.run)
            bid, taken = self.bids.get(key), self.taken.get(key)
            cells[key] = Cell(bid, taken, points, after[key].total, adjustments, earned.streak, wager)
        line = Line(
            number=self.number,
            cards=self.cards,
            dealer=list(before).index(self.dealer),
            trump=self.marks.turned if self.trump == "turned" else self.trump,
            playoff=False,
            cells=tuple(map(cells.get, before)),
            turned=self.trump == "turned",
            scored=self.scored,
            doubled=self.doubled,
            last=self.last and "L" in self.rules.double,
            anyway=self.scored and self._miscount is not None,
        )
        return line, after

    def _earned(self, key: int, wager: bool, run: int) -> Earned:
        if not self.scored or key not in self.dealt_in:
            return Earned(0, 0, run)
        bid = self.bids[key]
        any_miss = 0 if bid else 1
        times = (1 + self.doubled) * (1 + wager)
        return self.rules.earned(bid, self.taken.get(key, any_miss), self.cards, times, run)


def _can_all_miss(bids: list[int], tricks: int) -> bool:
    """Whether these players can share out so many tricks without any of them taking their bid."""
    sums = {0}
    for bid in bids:
        sums = {before + taken for before in sums for taken in range(tricks - before + 1) if taken != bid}
    return tricks in sums
