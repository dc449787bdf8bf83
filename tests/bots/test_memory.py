from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from ohhell import bots
from ohhell.arena.match import Match, Side
from ohhell.bots import sharp
from ohhell.bots.sharp.styles import STRANGER
from ohhell.rules import Deal, Rules
from tests.bots.situations import turns


def finished(deal, level):
    while not deal.over:
        deal = deal.move(bots.choose(level, deal.view(deal.to_move), seed=len(deal.plays)))
    return deal


def hands_of(level, count, seed=0):
    rng = Random(seed)
    return [
        finished(Deal.shuffle(4, 7, dealer=rng.randrange(4), rng=rng), level).view(0) for _ in range(count)
    ]


def test_someone_who_has_played_no_hand_is_a_stranger():
    assert sharp.impression([]).prior == pytest.approx(STRANGER.prior)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_few_hands_show_how_someone_plays(level):
    prior = sharp.impression(hands_of(level, 8)).prior
    assert prior[level] > 0.6
    assert min(prior.values()) > 0


def test_old_hands_are_forgotten():
    lately = hands_of("normal", 12)
    assert sharp.impression(hands_of("easy", 3) + lately) == sharp.impression(lately)


def test_the_search_expects_what_it_remembers():
    view = Deal.shuffle(2, 7, dealer=0, rng=Random(1)).view(1)

    def expected(known):
        return sharp.evaluate(view, seed=0, samples=64, levels=[known, None])

    assert expected(STRANGER._replace(prior={"easy": 1})) == expected("easy") != expected(None)


@settings(max_examples=25)
@given(turns())
def test_any_finished_hand_can_be_remembered(turn):
    deal, seat = turn
    prior = sharp.impression([finished(deal, "easy").view(seat)]).prior
    assert sum(prior.values()) == pytest.approx(1)


def test_a_hand_that_is_unfinished_or_impossible_is_refused():
    deal = Deal.parse("AH 2C / 3H 4C | turnup 9S | bids 1 0")
    with pytest.raises(ValueError, match="Only a finished hand"):
        sharp.impression([deal.view(0)])
    revoked = replace(finished(deal, "easy").view(0), plays=("AH", "4C", "2C", "3H"))
    with pytest.raises(ValueError, match="against the rules"):
        sharp.impression([revoked])


def test_in_the_arena_a_player_with_no_level_is_remembered():
    told = {}

    def hero(view, levels):
        told[view.cards] = levels[view.seat], levels[1 - view.seat]
        return view.legal[0]

    stranger = Side(lambda view, levels: bots.choose("easy", view, seed=0))
    Match(Side(hero, "sharp"), stranger, 2, Rules(schedule="7,7,7,6"), Random(1)).play_game()
    assert told[6][0] == "sharp"
    assert told[6][1].prior["easy"] > 0.3
