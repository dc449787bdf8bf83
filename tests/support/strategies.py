"""Random house rules, and random play under them."""

from dataclasses import fields, replace
from itertools import groupby
from random import Random
from typing import get_args

from hypothesis import strategies as st

from ohhell.rules import FEWEST_PLAYERS, MOST_PLAYERS, Rules

seeds = st.integers(0, 2**32).map(Random)
table_sizes = st.integers(FEWEST_PLAYERS, MOST_PLAYERS)

# These are also Python, and divide only where that is exact, so a test can score them without the parser.
FORMULAS = {
    "made": ["10 + 2 * bid", "5 + 5 * bid", "10 + bid * bid", "10 * bid + 1", "cards + bid"],
    "made_zero": ["5", "5 + cards"],
    "missed": ["-2 * off", "taken", "-3 * taken", "-(10 + bid)", "-5 * off * (off + 1) / 2"],
    "missed_under": ["0", "-10 * off"],
}


# Every switch and every choice of words is drawn, so a new one joins in without being named here.
CHOICES = {
    field.name: st.booleans() if field.type is bool else st.sampled_from(get_args(field.type))
    for field in fields(Rules)
    if field.type is bool or isinstance(next(iter(get_args(field.type)), None), str)
} | {case: st.none() | st.sampled_from(usual) for case, usual in FORMULAS.items()}
TRUMPS = st.just("turned") | st.text("SHDCN", min_size=1, max_size=5)
POINTS = st.sampled_from([0, 5, 10])


@st.composite
def house_rules(draw, largest=None, players=MOST_PLAYERS):
    """Any combination that `players` or fewer can play. `largest` keeps hands small, for slow tests."""
    chosen = {name: draw(choice) for name, choice in CHOICES.items()}
    chosen["hook"] &= chosen["bidding"] == "in-turn"
    if chosen["deck"] == "eight-each" and players > 6:
        chosen["deck"] = "32"
    most = min(Rules(deck=chosen["deck"]).largest_hand(players), largest or 17)
    if draw(st.booleans()):
        chosen["schedule"] = str(draw(st.lists(st.integers(1, most), min_size=1, max_size=4)))[1:-1]
    else:
        chosen["cap"] = draw(st.integers(1, largest) if largest else st.none() | st.integers(1, 10))
    trump = draw(TRUMPS)
    if draw(st.booleans()):
        chosen["double"] = draw(st.text("SHDCNL", min_size=1, max_size=4))
    if draw(st.booleans()):
        chosen |= {
            "streak": draw(st.integers(2, 3)),
            "streak_bonus": draw(POINTS),
            "streak_penalty": draw(POINTS),
        }
    return Rules(hook_from=draw(st.integers(1, 4)), trump=trump, **chosen)


@st.composite
def tables(draw, largest=None):
    """Rules, and a number of players that they fit."""
    players = draw(table_sizes)
    return draw(house_rules(largest, players)), players


def random_game(game, rng):
    """Every position of a game played at random, the last included."""
    yield game
    while not game.over:
        if game.deal.over:
            game = game.next_deal(rng)
        else:
            game = game.move(rng.choice(game.deal.legal), rng.choice(game.waiting_for))
        yield game


def mid_game(deal, rng):
    """The deal as it might come in a game: perhaps the last, and with any runs behind it."""
    longest = (deal.rules.streak or 1) - 1
    return deal.in_game(rng.random() < 0.5, [rng.randint(-longest, longest) for _ in deal.dealt])


def streak_points(rules, made):
    """For the last of these bids, in hands of two cards or more. Written apart from the code under test."""
    *_, (was_made, alike) = ((each, len(list(run))) for each, run in groupby(made))
    if not rules.streak or alike % rules.streak:
        return 0
    return rules.streak_bonus if was_made else -rules.streak_penalty


def known_cards(deal, seat):
    """What the rules let a seat, or with None a watcher, know. Written apart from the code under test."""
    known = {deal.turnup, *deal.plays} - {None}
    if seat is None:
        return known
    blind = deal.rules.blind and len(deal.dealt[0]) == 1
    return known.union(*(hand for holder, hand in enumerate(deal.dealt) if (holder != seat) == blind))


def reshuffled(deal, seat, rng):
    """The deal with all that the seat cannot see drawn again: cards, undealt ones too, and secret bids."""
    known = known_cards(deal, seat)
    unseen = [card for card in deal.deck if card not in known]
    rng.shuffle(unseen)
    dealt = tuple(tuple(card if card in known else unseen.pop() for card in hand) for hand in deal.dealt)
    bids = deal.bids
    if deal.rules.bidding == "at-once" and None in bids:
        bids = tuple(
            bid if bid is None or n == seat else rng.randint(0, deal.cards) for n, bid in enumerate(bids)
        )
    return replace(deal, dealt=dealt, bids=bids)
