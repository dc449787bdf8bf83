from collections import Counter
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings

from ohhell import bots
from ohhell.arena.training.curriculum import draw_tables
from ohhell.arena.training.imitation import demonstrate
from ohhell.bots.kernel import library
from ohhell.bots.kernel.encoding import bits_of, opening, place_of, scoring_of
from ohhell.bots.kernel.records import MAX_MOVES, NO_BID, Chain, Example
from ohhell.bots.sharp.root import root_of
from ohhell.bots.sharp.styles import STRANGER, STYLES
from ohhell.bots.weights import load
from ohhell.rules import DECK, Deal, suit_of
from tests.bots.situations import fresh_deals, replayed, turns, view_of
from tests.support.strategies import reshuffled, seeds


@settings(max_examples=300)
@given(fresh_deals())
def test_the_kernel_agrees_with_the_rules_engine_on_random_play(deal):
    rng, order, position = Random(str(deal)), deal.order, opening(deal.view(0))
    position.hands[: deal.players] = [bits_of(deal.dealt[seat]) for seat in order]
    while not deal.over:
        assert order[position.seat] == deal.to_move
        move = rng.choice(deal.legal)
        deal = deal.move(move)
        assert library().make_move(position, place_of(move)) == bits_of(deal.legal)
        assert position.taken[: deal.players] == [deal.taken[seat] for seat in order]
    voids = deal.view(0).voids
    lacks = [bits_of(card for card in DECK if suit_of(card) in voids[seat]) for seat in order]
    assert position.lacks[: deal.players] == lacks
    assert position.tricks_left == 0
    scoring = scoring_of(deal.view(0))
    results = zip(position.bids, position.taken[: deal.players], scoring.streaks, strict=False)
    points = [scoring.table[bid][taken] + streak[bid == taken] for bid, taken, streak in results]
    assert points == [deal.points[seat] for seat in order]


@pytest.mark.parametrize(
    ("turnup", "plays", "distinct"),
    [("2H", "2C 3C", "7C 9C KC"), ("8C", "2C 3C", "7C KC"), ("2H", "8C 3C", "7C 9C KC")],
)
def test_cards_count_as_one_only_when_no_live_card_lies_between_them(turnup, plays, distinct):
    led = plays[:2]
    line = (
        f"{led} 2D 3D 4D 5D / 3C 2S 3S 4S 5S / 7C 9C TC KC AC | turnup {turnup} | bids 0 0 0 | plays {plays}"
    )
    assert root_of(view_of(line), load()).moves == bits_of(distinct.split())


def guesses(view, count, levels=()):
    chains = (Chain * count)()
    for number, chain in enumerate(chains):
        chain.guess.rng = number << 32
    assert library().try_moves(root_of(view, load(), levels), load().quick, chains, count, 0, 1)
    return [chain.guess for chain in chains]


def guessed_hands(view, count):
    """For each of many chains, the hidden cards that it gives each seat."""
    order = view.order
    return [
        [
            [card for card in DECK if guess.cards[order.index(seat)] >> place_of(card) & 1]
            for seat in range(view.players)
        ]
        for guess in guesses(view, count)
    ]


@settings(max_examples=100)
@given(turns(), seeds)
def test_within_a_guessed_deal_a_network_reads_nothing_that_its_seat_cannot_see(turn, rng):
    deal, seat = turn
    view, read = deal.view(seat), []
    for world in deal, reshuffled(deal, seat, rng):
        position = root_of(view, load()).knowledge.now
        position.hands[: deal.players] = [
            bits_of({*world.dealt[each]} - {*deal.plays}) for each in deal.order
        ]
        position.bids[: deal.players] = [
            NO_BID if (bid := world.bids[each]) is None else bid for each in deal.order
        ]
        inputs = Example()
        library().begin_example(inputs, position)
        read.append(bytes(inputs))
    assert read[0] == read[1]


@settings(max_examples=100)
@given(turns())
def test_every_guessed_deal_replays_legally_and_looks_the_same_from_the_seat(turn):
    deal, seat = turn
    view = deal.view(seat)
    known = [[card for card in hand if card in (*view.hand, *view.plays, *view.shown)] for hand in deal.dealt]
    for hidden in guessed_hands(view, 4):
        dealt = [sorted(a + b, key=DECK.index) for a, b in zip(known, hidden, strict=True)]
        assert replayed(deal, dealt).view(seat) == view


def test_undealt_cards_turn_up_in_hands_as_often_as_dealt_ones():
    deal = Deal.shuffle(4, 7, dealer=3, rng=Random(1))
    counts = Counter(card for hands in guessed_hands(deal.view(0), 2000) for hand in hands for card in hand)
    assert set(counts) == set(DECK) - {deal.turnup, *deal.dealt[0]}
    assert all(count / 2000 == pytest.approx(21 / 44, abs=0.045) for count in counts.values())


def trumps_guessed_after(bid):
    view = view_of(f"2C 3C 4C 5C 6C / 2D 3D 4D 5D 6D / 2S 3S 4S 5S 6S | turnup 9H | bids {bid}")
    return [sum(suit_of(card) == "H" for card in hands[0]) for hands in guessed_hands(view, 500)]


def test_a_high_bidder_is_guessed_to_hold_more_trumps():
    assert fmean(trumps_guessed_after(3)) > fmean(trumps_guessed_after(0)) + 1


def test_an_odd_bid_rules_out_no_hand():
    assert {0, 1, 2, 3} <= set(trumps_guessed_after(5))


def styles_guessed(level, levels=()):
    """How often each style is guessed for the rivals of seat 0, late in deals that they played at a level."""
    found = Counter()
    for seed in range(15):
        deal = Deal.shuffle(3, 12, dealer=2, rng=Random(seed))
        while len(deal.plays) < 27 or deal.to_move:
            deal = deal.move(bots.choose(level, deal.view(deal.to_move), seed + len(deal.plays), effort=0))
        for guess in guesses(deal.view(0), 8, levels):
            found.update(list(STYLES)[style] for style in guess.styles[1:3])
    return {style: found[style] / found.total() for style in STYLES}


@pytest.mark.parametrize(("level", "style"), [("easy", "easy"), ("normal", "normal"), ("sharp", "expert")])
def test_a_strangers_moves_give_away_their_style(level, style):
    assert styles_guessed(level)[style] > 1.5 * STRANGER.prior[style]


def test_a_computers_level_is_believed():
    assert styles_guessed("sharp", levels=(None, "normal", "normal"))["normal"] == 1


def test_practice_and_imitation_write_whole_examples():
    from_practice, from_imitation = (Example * (40 * MAX_MOVES))(), (Example * 100)()
    written = library().practise(from_practice, draw_tables(Random(1), 20), 20, load().quick, 40, 1)
    library().imitate(from_imitation, 100, demonstrate("easy", Random(1), 5), 5, 1)
    assert written > 40
    assert all(sum(map(bool, example.tried)) > 1 for example in from_practice[:written])
    assert all(example.tried[example.chosen[:].index(1)] for example in from_imitation)
