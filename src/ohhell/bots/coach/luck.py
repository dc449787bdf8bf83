"""The turn of a deal that was not the player's doing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ohhell.rules import Deal, Trick, card_name, suit_of
from ohhell.rules.trick import winning_place

from .words import rank_name

NOTABLE = 0.2  # a change in the chance of making the bid


@dataclass(frozen=True)
class Swing:
    trick: int
    change: float
    """In the chance of making the bid, leaving out what the player's own card did to it."""
    event: str
    """As in "Ben trumped your ace of spades"."""


def biggest_swing(
    deal: Deal, seat: int, chances: Sequence[float], given_up: Mapping[int, float], names: Sequence[str]
) -> Swing | None:
    """The worst luck of a missed bid, or the best of a made one. `given_up` is by trick, from 1."""
    changes = {
        trick: chances[trick] - chances[trick - 1] + given_up.get(trick, 0)
        for trick in range(1, len(chances))
    }
    direction = 1 if chances[-1] else -1
    trick = max(changes, key=lambda trick: direction * changes[trick])
    if direction * changes[trick] < NOTABLE:
        return None
    return Swing(trick, changes[trick], _event(deal, deal.tricks[trick - 1], seat, names))


def _event(deal: Deal, trick: Trick, seat: int, names: Sequence[str]) -> str:
    place, top = (seat - trick.leader) % deal.players, winning_place(trick.cards, deal.trump)
    own, best, led = trick.cards[place], trick.cards[top], trick.cards[0]
    winner = names[(trick.leader + top) % deal.players]
    if top == place:
        if place == 0:
            return f"Nobody beat your {card_name(own)}"
        return f"{names[trick.leader]} led the {card_name(led)}, and your {card_name(own)} won"
    was_winning = winning_place(trick.cards[: place + 1], deal.trump) == place
    if was_winning and suit_of(best) != suit_of(own):
        return f"{winner} trumped your {card_name(own)}"
    if suit_of(own) == suit_of(best):
        return f"{winner}’s {rank_name(best)} beat your {card_name(own)}"
    return f"Your {card_name(own)} went under {winner}’s {card_name(best)}"
