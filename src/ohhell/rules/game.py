"""A game: a schedule of deals, the totals, and a play-off if the table wants one."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from .cards import Move
from .deal import SECURE, Deal
from .errors import IllegalMove, OutOfTurn
from .house import STANDARD, Rules
from .limits import MOST_PLAYOFF_DEALS
from .message import say
from .scoring import ranks
from .view import SeatView, Standings


@dataclass(frozen=True)
class Game:
    """Holds only the current deal, so it is as small in the last hand as in the first."""

    deal: Deal
    number: int
    """Of the current deal, from 1. Play-off deals count on past the schedule."""
    banked: tuple[int, ...]
    """The totals before the current deal."""
    seats: tuple[int, ...]
    """The game's seat for each seat of the deal. They differ only in a play-off."""

    @classmethod
    def start(cls, players: int = 4, rules: Rules = STANDARD, rng: Random = SECURE) -> Self:
        cards, *to_come = rules.sizes(players)
        deal = Deal.shuffle(players, cards, dealer=rng.randrange(players), rules=rules, rng=rng)
        return cls.opening_with(deal.in_game(last=not to_come))

    @classmethod
    def opening_with(cls, deal: Deal) -> Self:
        return cls(deal, 1, (0,) * deal.players, tuple(range(deal.players)))

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def players(self) -> int:
        return len(self.banked)

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return self.rules.sizes(self.players)

    @property
    def most_deals(self) -> int:
        """With the longest play-off that the rules allow."""
        return len(self.sizes) + (MOST_PLAYOFF_DEALS if self.rules.playoff else 0)

    @property
    def in_playoff(self) -> bool:
        return self.number > len(self.sizes)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return tuple([self.seats[place] for place in self.deal.waiting_for])

    @property
    def totals(self) -> tuple[int, ...]:
        if not self.deal.over or self.in_playoff:
            return self.banked
        return tuple(map(sum, zip(self.banked, self.deal.points, strict=True)))

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats that share first place, or the best score of a finished play-off deal."""
        scores = self.deal.points if self.in_playoff else self.totals
        return tuple(seat for seat, score in zip(self.seats, scores, strict=True) if score == max(scores))

    @property
    def over(self) -> bool:
        if not self.deal.over or self.number < len(self.sizes):
            return False
        return self.number >= self.most_deals or len(self.leaders) == 1

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.over else ()

    @property
    def ranks(self) -> tuple[int, ...]:
        """Places by seat."""
        # Winning a play-off is worth less than a point: it parts only those who are level.
        winners = self.winners if self.in_playoff else ()
        return ranks([2 * total + (seat in winners) for seat, total in enumerate(self.totals)])

    def move(self, move: Move, seat: int | None = None) -> Self:
        if seat is not None and seat not in self.seats:
            raise OutOfTurn(say("You are not in this play-off."))
        return replace(self, deal=self.deal.move(move, None if seat is None else self.seats.index(seat)))

    def next_deal(self, rng: Random = SECURE) -> Self:
        if not self.deal.over:
            raise IllegalMove(say("This hand is not finished."))
        if self.over:
            raise IllegalMove(say("The game is over."))
        number = self.number + 1
        if number <= len(self.sizes):
            seats, cards, dealer = self.seats, self.sizes[number - 1], (self.deal.dealer + 1) % self.players
        else:
            seats, cards, dealer = self.leaders, 1, rng.randrange(len(self.leaders))
        deal = Deal.shuffle(len(seats), cards, dealer=dealer, rules=self.rules, number=number, rng=rng)
        if number <= len(self.sizes):
            deal = deal.in_game(number == len(self.sizes), [each.run for each in self.deal.earnings])
        return replace(self, deal=deal, number=number, banked=self.totals, seats=seats)

    def view(self, seat: int) -> SeatView:
        """The seat's view of the deal, with the standings. In a play-off its seats are the deal's own."""
        totals = tuple(self.banked[other] for other in self.seats)
        standings = Standings(totals, self.sizes[self.number :])
        return self.deal.view(self.seats.index(seat), standings)
