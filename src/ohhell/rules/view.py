"""What one seat knows. Browsers, computers and hints are given this and nothing else."""

from dataclasses import dataclass
from functools import cached_property

from .cards import SUITS, Card, Move, Suit, suit_of
from .house import Rules
from .public import PublicDeal
from .scoring import ScoreTable


@dataclass(frozen=True)
class Standings:
    """Where the game stood when this deal began."""

    totals: tuple[int, ...]
    to_come: tuple[int, ...]
    """The hand sizes of the deals after this one."""


@dataclass(frozen=True)
class SeatView(PublicDeal):
    rules: Rules
    players: int
    cards: int
    """How many cards each seat was dealt."""
    dealer: int
    seat: int
    turnup: Card | None
    trump: Suit | None
    hand: tuple[Card, ...]
    """The cards still held. Empty in a blind deal."""
    bids: tuple[int | None, ...]
    """By seat. None where a bid is not yet made, or not yet shown."""
    plays: tuple[Card, ...]
    legal: tuple[Move, ...]
    """Empty unless it is this seat's move. Never names a blind card."""
    shown: tuple[Card | None, ...] = ()
    """Only in a blind deal: the card that each other seat still holds."""
    standings: Standings | None = None
    last: bool = False
    runs: tuple[int, ...] = ()

    @cached_property
    def scores(self) -> ScoreTable:
        """This seat's own, with any streak that it has at stake."""
        return self.scores_of(self.seat)

    @property
    def known_cards(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards that this seat knows it to have been dealt."""
        known = [[card] if card else [] for card in self.shown or [None] * self.players]
        known[self.seat] += self.hand
        for trick in self.tricks:
            for place, card in enumerate(trick.cards):
                known[(trick.leader + place) % self.players].append(card)
        return tuple(map(tuple, known))

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that its plays prove it no longer holds."""
        voids: list[set[Suit]] = [set() for _ in range(self.players)]
        broken = False
        for trick in self.tricks:
            led = suit_of(trick.cards[0])
            if self.rules.play == "break-trump" and led == self.trump and not broken:
                voids[trick.leader] |= set(SUITS) - {led}
            for place, card in enumerate(trick.cards):
                lacks = voids[(trick.leader + place) % self.players]
                broken |= suit_of(card) == self.trump
                if suit_of(card) != led:
                    lacks.add(led)
                    if self.rules.play == "must-trump" and self.trump not in (None, suit_of(card)):
                        lacks.add(str(self.trump))
        return tuple(map(frozenset, voids))
