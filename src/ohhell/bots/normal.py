"""Normal counts its likely tricks, then wins cheaply when it needs to and ducks high when it doesn't."""

from math import fsum
from random import Random

from ohhell.rules import Card, SeatView, rank_of

from .exact import power
from .failings import Failings
from .kernel.encoding import scoring_of
from .odds import Odds, trick_spread

# How far, in tricks, the bid leans away from each trick that the table has overbid.
TABLE_PULL = 0.25
# A card can be thrown away or saved, so a hand is steered to its bid from about this far either side.
STEERING = 0.35


def play(view: SeatView, failings: Failings) -> Card:
    odds = Odds(view, failings)
    cards = [card for card in view.legal if isinstance(card, str)]
    values = {card: odds.trick_value(card) for card in view.hand}
    return max(cards, key=lambda card: (_promise(view, odds, values, card), -rank_of(card)))


def rate_bids(view: SeatView, rng: Random) -> dict[int, float]:
    odds, scale = Odds(view), scoring_of(view).scale
    spread = trick_spread([odds.wins_only_trick()] if view.cards == 1 else _card_chances(view, odds))

    def expected_points(bid: int) -> float:
        return fsum(chance * view.scores[bid][taken] for taken, chance in enumerate(spread))

    return {bid: expected_points(bid) / scale for bid in view.legal if isinstance(bid, int)}


def _card_chances(view: SeatView, odds: Odds) -> list[float]:
    """Each card's chance of a trick, with the doubtful ones moved to suit the bids so far."""
    chances = [odds.trick_value(card) for card in view.hand]
    heard = [bid for bid in view.bids if bid is not None]
    overbid = sum(heard) - len(heard) * (view.cards - fsum(chances)) / (view.players - 1)
    doubt = fsum(chance * (1 - chance) for chance in chances)
    lean = max(-1.0, min(1.0, TABLE_PULL * overbid / doubt)) if doubt else 0.0
    return [chance - lean * chance * (1 - chance) for chance in chances]


def _promise(view: SeatView, odds: Odds, values: dict[Card, float], card: Card) -> float:
    """The points to expect from playing this card: it wins or loses, and the rest do what they can."""
    bid, taken = view.bids[view.seat] or 0, view.taken[view.seat]
    rest = trick_spread([value for other, value in values.items() if other != card])

    def outlook(so_far: int) -> float:
        return fsum(chance * _steered(view, bid, so_far, more) for more, chance in enumerate(rest))

    wins = odds.holds_trick(card)
    return wins * outlook(taken + 1) + (1 - wins) * outlook(taken)


def _steered(view: SeatView, bid: int, so_far: int, more: int) -> float:
    """The points for heading towards `more` tricks, when a spare winner can often be thrown away."""
    points = view.scores[bid]
    if so_far > bid or so_far + more <= bid:
        return points[so_far + more]
    rescued = power(STEERING, so_far + more - bid) * (1 - 1 / (len(view.hand) - more))
    return rescued * points[bid] + (1 - rescued) * points[so_far + more]
