"""Cards that were dealt beforehand, so that others can be given the same."""

from dataclasses import dataclass, replace
from typing import Self

from ohhell.rules import Card, Deal, Game, Suit


@dataclass(frozen=True)
class GivenCards:
    """All that chance decides in one hand."""

    dealt: tuple[tuple[Card, ...], ...]
    dealer: int
    turnup: Card | None
    trump: Suit | None

    @classmethod
    def of(cls, deal: Deal) -> Self:
        return cls(deal.dealt, deal.dealer, deal.turnup, deal.trump)

    def dealt_in(self, game: Game) -> Game:
        """In place of the hand that the game has just shuffled."""
        return replace(game, deal=replace(game.deal, **vars(self)))
