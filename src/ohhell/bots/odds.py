"""The card sense that Normal plays by: who can still beat a card, and how likely they are to."""

from dataclasses import dataclass
from functools import cached_property
from math import comb

from ohhell.rules import Card, SeatView, Suit, beats, rank_of, suit_of, winning_place

from .exact import power
from .failings import FLAWLESS, Failings


@dataclass(frozen=True)
class Odds:
    view: SeatView
    failings: Failings = FLAWLESS

    @cached_property
    def unseen(self) -> list[Card]:
        view = self.view
        seen = {view.turnup, *view.hand, *view.plays, *view.shown} - self.failings.forgotten(view)
        return [card for card in view.deck if card not in seen]

    @cached_property
    def _by_suit(self) -> dict[Suit | None, list[int]]:
        ranks: dict[Suit | None, list[int]] = {}
        for card in self.unseen:
            ranks.setdefault(suit_of(card), []).append(rank_of(card))
        return ranks

    @cached_property
    def _voids(self) -> tuple[frozenset[Suit], ...]:
        return self.view.voids if self.failings.notices_voids else (frozenset(),) * self.view.players

    def outstanding(self, suit: Suit | None) -> int:
        return len(self._by_suit.get(suit, ()))

    def higher(self, card: Card) -> int:
        """How many unseen cards of its suit beat this one."""
        rank = rank_of(card)
        return sum(other > rank for other in self._by_suit.get(suit_of(card), ()))

    def is_sure_trump(self, card: Card) -> bool:
        return suit_of(card) == self.view.trump and not self.higher(card)

    def lacks_all(self, cards: int, hands: int = 1) -> float:
        """The chance that these many hands hold none of these many unseen cards."""
        held = min(hands * len(self.view.hand), len(self.unseen))
        return comb(len(self.unseen) - cards, held) / comb(len(self.unseen), held)

    def holds_trick(self, card: Card) -> float:
        """The chance that this card, played now, takes the trick."""
        view, trick = self.view, self.view.trick
        if trick and not beats(card, trick[winning_place(trick, view.trump)], view.trump):
            return 0.0
        led, chance = suit_of(trick[0] if trick else card), 1.0
        for steps in range(1, view.players - len(trick)):
            chance *= 1 - self._overtakes((view.seat + steps) % view.players, card, led)
        return chance

    def _overtakes(self, rival: int, card: Card, led: Suit) -> float:
        """A rival who needs tricks usually wins when it can; any other, only when it must."""
        view, voids = self.view, self._voids[rival]
        void = 1.0 if led in voids else self.lacks_all(self.outstanding(led))
        can = must = 0.0
        if suit_of(card) == led and led not in voids:
            can = 1 - self.lacks_all(self.higher(card))
            must = self.lacks_all(self.outstanding(led) - self.higher(card)) - void
        if view.trump not in (led, *voids):
            trumps = self.higher(card) if suit_of(card) == view.trump else self.outstanding(view.trump)
            can += void * (1 - self.lacks_all(trumps))
        keenness = 0.85 if (view.bids[rival] or 0) > view.taken[rival] else 0.15
        return min(1.0, must + keenness * (can - must))

    def trick_value(self, card: Card) -> float:
        """The chance that this card takes a trick at some point."""
        view, suit = self.view, suit_of(card)
        mates = [rank_of(other) for other in view.hand if suit_of(other) == suit]
        stronger = sum(rank > rank_of(card) for rank in mates)
        guards = len(mates) - stronger - 1
        dealt_out = min(1.0, (view.players - 1) * len(view.hand) / len(self.unseen))
        threats = self.higher(card) * dealt_out
        if suit == view.trump:
            # A trump also wins by ruffing, and outlasts higher ones when it has company.
            return power(0.66, threats / (1 + 0.6 * guards + 0.5 * stronger))
        top = power(0.3, threats / (1 + 0.3 * min(guards, self.higher(card))))
        return top * self._escapes_ruff(suit, earlier_rounds=stronger + threats / 2)

    def _escapes_ruff(self, suit: Suit, earlier_rounds: float) -> float:
        view = self.view
        void = min(1.0, self.lacks_all(self.outstanding(suit)) + 0.2 * earlier_rounds)
        has_trump = 1 - self.lacks_all(self.outstanding(view.trump))
        # In a short hand, its suit may never be led at all.
        gets_led = 1 - power(0.8, len(view.hand) + (3 if self._on_lead() else 0))
        return power(1 - 0.6 * void * has_trump, view.players - 1) * min(1.0, gets_led + 0.15)

    def _on_lead(self) -> bool:
        view = self.view
        return view.bidding and view.seat == view.first_leader

    def wins_only_trick(self) -> float:
        """In a one-card deal, the chance of taking the trick."""
        view = self.view
        if view.shown:
            return sum(map(self.wins_against_shown, self.unseen)) / len(self.unseen)
        (card,) = view.hand
        beaters = sum(beats(other, card, view.trump) for other in self.unseen)
        if self._on_lead() or suit_of(card) == view.trump:
            return self.lacks_all(beaters, view.players - 1)
        lower = self.outstanding(suit_of(card)) - self.higher(card)
        return lower / len(self.unseen) * self.lacks_all(beaters, view.players - 2)

    def wins_against_shown(self, own: Card) -> bool:
        """In a blind deal, whether the seat would take the trick if this were its card."""
        view = self.view
        seats = [(view.first_leader + steps) % view.players for steps in range(view.players)]
        trick = tuple(view.shown[seat] or own for seat in seats)
        return seats[winning_place(trick, view.trump)] == view.seat


def trick_spread(chances: list[float]) -> list[float]:
    """The chance of each number of tricks, from each card's own."""
    spread = [1.0]
    for chance in chances:
        spread = [a * (1 - chance) + b * chance for a, b in zip([*spread, 0], [0, *spread], strict=True)]
    return spread
