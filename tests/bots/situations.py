"""Deals for the computers to be tried on."""

from dataclasses import replace

from hypothesis import strategies as st

from ohhell.rules import Deal, SeatView, Standings
from tests.support.strategies import mid_game, tables


@st.composite
def fresh_deals(draw):
    (rules, players), rng = draw(tables()), draw(st.randoms(use_true_random=True))
    most = rules.largest_hand(players)
    cards = rng.choice([1, most, rng.randint(1, most)])
    return mid_game(Deal.shuffle(players, cards, dealer=rng.randrange(players), rules=rules, rng=rng), rng)


@st.composite
def turns(draw):
    """A deal played at random for a while, and a seat that now has a move to name."""
    deal, rng = draw(fresh_deals()), draw(st.randoms(use_true_random=True))
    named_moves = deal.players * (1 if deal.blind else 1 + deal.cards)
    for _ in range(rng.randrange(named_moves)):
        deal = deal.move(rng.choice(deal.legal), rng.choice(deal.waiting_for))
    return deal, rng.choice(deal.waiting_for)


def view_of(line, totals=None, to_come=()) -> SeatView:
    """What the seat to move sees of a deal in notation."""
    deal = Deal.parse(line)
    return replace(deal.view(deal.to_move), standings=totals and Standings(totals, to_come))


def replayed(deal, dealt):
    """The same moves with other hands. It raises if one of them is then illegal."""
    return Deal.parse(str(replace(deal, dealt=tuple(map(tuple, dealt)))))
