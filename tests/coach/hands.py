"""Hands for the coach to be tried on: any rules, any table, and one seat that plays badly."""

from dataclasses import replace

from hypothesis import strategies as st

from ohhell import bots
from ohhell.coach.analysis import HandToReview
from ohhell.rules import Deal, rank_of
from tests.support.strategies import mid_game, seeds, tables

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
PERVERSE = [
    {"made": "0", "missed": "0"},
    {"made": "1", "missed": "5 * off"},
    {"missed": "taken * (3 - taken)"},
]


def at_random(view, rng):
    return rng.choice(view.legal)


def highest_card(view, rng):
    return bots.choose("easy", view, rng.getrandbits(32)) if view.bidding else max(view.legal, key=rank_of)


def lowest_card(view, rng):
    return bots.choose("normal", view, 0) if view.bidding else min(view.legal, key=rank_of)


def like_a_beginner(view, rng):
    return bots.choose("easy", view, rng.getrandbits(32))


def played(deal, seat, habit, rng, level="normal"):
    while not deal.over:
        view = deal.view(deal.to_move)
        if len(deal.legal) == 1:
            deal = deal.move(deal.legal[0])
        else:
            deal = deal.move(habit(view, rng) if view.seat == seat else bots.choose(level, view, 0))
    return deal


@st.composite
def badly_played_hands(draw, largest):
    (rules, players), rng = draw(tables(largest)), draw(seeds)
    if rng.random() < 0.05:
        rules = replace(rules, playoff=False, **rng.choice(PERVERSE))
    cards = max(1, rng.randint(0, min(largest, rules.largest_hand(players))))
    dealer, seat = rng.randrange(players), rng.randrange(players)
    deal = Deal.shuffle(players, cards, dealer=dealer, rules=rules, number=rng.randint(1, 5), rng=rng)
    habit = rng.choice([at_random, highest_card, lowest_card, like_a_beginner])
    level = rng.choice(["easy", "normal"])
    away = frozenset(trick for trick in range(cards + 1) if rng.random() < 0.02)
    return HandToReview(
        played(mid_game(deal, rng), seat, habit, rng, level),
        seat,
        [rng.choice([level, None])] * players,
        away,
    )
