"""Random house rules, and random play under them."""

from dataclasses import replace
from random import Random
from typing import get_args

from hypothesis import strategies as st

from ohhell.rules import DECK, Bidding, Play, Preset, Rules, Scoring

seeds = st.integers(0, 2**32).map(Random)
table_sizes = st.integers(3, 7)


@st.composite
def house_rules(draw, largest=None):
    """Any workable combination. `largest` keeps the hands small, for tests that play slowly."""
    bidding = draw(st.sampled_from(get_args(Bidding)))
    sizes = st.lists(st.integers(1, largest or 7), min_size=1, max_size=4).map(lambda typed: str(typed)[1:-1])
    schedule = draw(st.none() | sizes)
    caps = st.integers(1, largest) if largest else st.none() | st.integers(1, 10)
    return Rules(
        preset=draw(st.sampled_from(get_args(Preset))),
        schedule=schedule,
        cap=None if schedule else draw(caps),
        full_deck=draw(st.booleans()),
        hook=bidding == "in-turn" and draw(st.booleans()),
        hook_from=draw(st.integers(1, 4)),
        bidding=bidding,
        scoring=draw(st.sampled_from(get_args(Scoring))),
        zero_scores_five=draw(st.booleans()),
        trump=draw(st.just("turned") | st.text("SHDCN", min_size=1, max_size=5)),
        play=draw(st.sampled_from(get_args(Play))),
        blind=draw(st.booleans()),
        playoff=draw(st.booleans()),
    )


def random_game(game, rng):
    """Every position of a game played at random, the last included."""
    yield game
    while not game.over:
        if game.deal.over:
            game = game.next_deal(rng)
        else:
            game = game.move(rng.choice(game.deal.legal), rng.choice(game.waiting_for))
        yield game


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
    unseen = [card for card in DECK if card not in known]
    rng.shuffle(unseen)
    dealt = tuple(tuple(card if card in known else unseen.pop() for card in hand) for hand in deal.dealt)
    bids = deal.bids
    if deal.rules.bidding == "at-once" and None in bids:
        bids = tuple(
            bid if bid is None or n == seat else rng.randint(0, deal.cards) for n, bid in enumerate(bids)
        )
    return replace(deal, dealt=dealt, bids=bids)
