import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from zlib import crc32

import pytest
from hypothesis import given, settings

from ohhell.bots import sharp, weights
from ohhell.rules import Deal, Game, Rules
from tests.bots.situations import turns, view_of

OPENING = Deal.shuffle(4, 5, dealer=0, rng=Random(3)).bid(1).view(2)


def by_move(view, **options):
    return {candidate.move: candidate for candidate in sharp.evaluate(view, seed=0, **options)}


@settings(max_examples=60)
@given(turns())
def test_every_legal_move_is_evaluated_with_the_best_first(turn):
    deal, seat = turn
    candidates = sharp.evaluate(deal.view(seat), seed=0, samples=32)
    assert sorted(candidate.move for candidate in candidates) == sorted(deal.legal)
    assert all(0 <= candidate.chance <= 1 for candidate in candidates)
    gaps = [candidate.behind for candidate in candidates]
    assert gaps == sorted(gaps)
    assert gaps[0] == candidates[0].behind_error == 0


def test_a_certain_bid_and_an_impossible_one_have_no_uncertainty():
    bids = by_move(view_of("AH KH / 2C 3C / 2D 3D | turnup 9H"))
    assert (bids[2].chance, bids[2].points, bids[2].points_error) == (1, 12, 0)
    assert (bids[0].chance, bids[0].points, bids[0].points_error) == (0, 0, 0)


@pytest.mark.parametrize(
    ("scoring", "made", "missed"), [("squared", 14, -2), ("tens", 20, 0), ("tricks", 12, 2)]
)
def test_points_follow_the_tables_scoring(scoring, made, missed):
    bids = by_move(view_of(f"AH KH / 2C 3C / 2D 3D | turnup 9H | rules scoring={scoring}"))
    assert (bids[2].points, bids[0].points) == (made, missed)


def test_the_chance_of_a_one_card_bid_is_the_true_one():
    # Nine of the fifty unseen cards beat the five of trumps, and two of the fifty are dealt.
    bid = by_move(view_of("5H / 2C / 2D | turnup 2H"), samples=8000)[1]
    assert bid.chance == pytest.approx(41 / 50 * 40 / 49, abs=3 * bid.chance_error)
    assert bid.chance_error < 0.01


def test_a_forced_card_is_evaluated_too():
    (card,) = sharp.evaluate(view_of("5C 2D / 4C AH / 3C 3D | turnup 9H | bids 0 1 0 | plays 5C"), seed=0)
    assert (card.move, card.chance) == ("4C", 1)


def test_equal_cards_are_no_mistake():
    cards = by_move(view_of("KH QH 4H / 2C 3C 4C / 2D 3D 4D | turnup 9H | bids 3 0 1"))
    assert replace(cards["KH"], move="QH") == cards["QH"]
    assert cards["KH"].behind == 0


def test_stated_errors_match_the_spread_between_seeds():
    best = sharp.evaluate(OPENING, seed=0)[0].move
    runs = [next(c for c in sharp.evaluate(OPENING, seed, 128) if c.move == best) for seed in range(40)]
    assert stdev(run.chance for run in runs) == pytest.approx(
        fmean(run.chance_error for run in runs), rel=0.35
    )


def test_the_result_depends_on_the_seed_and_not_on_threads_or_load():
    with ThreadPoolExecutor(4) as pool:
        results = set(pool.map(lambda threads: sharp.evaluate(OPENING, 5, threads=threads), [1, 2, 3, 40]))
    assert len(results) == 1
    assert sharp.evaluate(OPENING, 6) not in results


def test_samples_go_to_the_close_choices():
    bids = by_move(OPENING)
    assert bids[5].samples < max(bid.samples for bid in bids.values()) / 2


def test_a_view_that_no_deal_fits_is_refused():
    deal = Deal.shuffle(3, 17, dealer=2, rules=Rules(trump="N"), rng=Random(0)).bid(5).bid(5).bid(5)
    lead, discards = deal.dealt[0][0], (deal.dealt[1][-1], deal.dealt[2][-1])
    # Both rivals show out of clubs, and the one undealt card cannot be all the rest.
    view = replace(deal.view(0), hand=deal.dealt[0][1:], plays=(lead, *discards))
    with pytest.raises(ValueError, match="No deal"):
        sharp.evaluate(view, seed=0)


# Sharp, in the last seat, can discard now and be sure of its one trick later. Or it can trump, and lead its
# spade: that risks a second trick, but may force one on the leader, who bid none and has shown a spade.
LAST_HAND = "4C 7C / KS AS / QD 7S | dealer 2 | turnup 4D | bids 0 0 1 | plays 4C KS"


def winners_after(card, totals):
    game = Game(Deal.parse(LAST_HAND).play(card), number=13, banked=totals, seats=(0, 1, 2))
    while not game.over:
        game = game.move(game.deal.legal[0])
    return game.winners


def test_in_the_last_hand_it_gives_up_points_to_stop_the_leader_and_win():
    totals = (60, 85, 80)
    view = view_of(LAST_HAND, totals)
    cards = by_move(view)
    assert cards["QD"].points < cards["7S"].points - 3
    assert sharp.search(view, seed=0) == "QD"
    assert (winners_after("7S", totals), winners_after("QD", totals)) == ((1,), (2,))


@pytest.mark.parametrize(("totals", "to_come"), [((60, 80, 85), ()), ((60, 85, 80), (3, 4, 5, 6, 7))])
def test_it_takes_the_sure_points_when_it_leads_or_the_end_is_far_off(totals, to_come):
    assert sharp.search(view_of(LAST_HAND, totals, to_come), seed=0) == "7S"


@pytest.mark.parametrize("level", [None, "easy", "normal"])
def test_needing_both_tricks_with_two_trumps_it_leads_the_higher(level):
    """Sharps are left out: against them, the ten makes this bid more often than the queen does."""
    view = view_of("TH QH / 2S JH / 3S JC / 6D JD | dealer 3 | turnup 8H | bids 2 1 0 0")
    assert {sharp.search(view, seed, levels=[level] * 4) for seed in range(20)} == {"QH"}


def test_every_seats_chance_is_given_by_the_views_seats():
    (card,) = sharp.evaluate(view_of("2C / 2D / AH | dealer 1 | turnup 9H | bids 1 0 1"), seed=0)
    assert card.made == (0, 1, 1)


def test_multiplying_every_score_changes_no_choice_and_multiplies_every_gap():
    hundredfold = replace(OPENING, rules=Rules(made="1000 + 100 * bid"))
    for plain, scaled in zip(sharp.evaluate(OPENING, 0), sharp.evaluate(hundredfold, 0), strict=True):
        assert (scaled.move, scaled.behind) == (plain.move, pytest.approx(100 * plain.behind, rel=0.001))


def test_where_a_miss_pays_better_it_bids_to_miss():
    view = view_of("AH KH / 2C 3C / 2D 3D | turnup 9H | rules made=0 missed=10*off")
    assert sharp.search(view, seed=0) == 0


def test_levels_for_the_wrong_number_of_seats_are_refused():
    with pytest.raises(ValueError, match="each of the 4 seats"):
        sharp.search(OPENING, seed=0, levels=["easy"])


def test_the_search_has_its_signature():
    """Whatever changes how Sharp plays changes this. Replace it only once the change has won its matches."""
    found = []
    for players, cards, rules in (
        (4, 5, Rules()),
        (2, 6, Rules.of("romanian-whist")),
        (8, 2, Rules.of("rikiki")),
    ):
        deal = Deal.shuffle(players, cards, rules=rules, rng=Random(1))
        levels = [None, "easy", "normal", "sharp"] * 2
        while not deal.over:
            view = deal.view(deal.to_move)
            best = sharp.evaluate(view, seed=1, samples=64, levels=levels[:players])[0]
            deal = deal.move(sharp.search(view, seed=1, effort=0.2, levels=levels[:players]))
            found.append(best.chance)
        found.append(str(deal))
    assert crc32(repr(found).encode()) == 2753706997


def test_the_shipped_weights_are_small():
    assert weights.SHIPPED.stat().st_size < 2_000_000


def test_the_outlook_is_the_chance_of_the_bid_while_another_seat_is_to_play():
    deal = Deal.parse("2C 3C / AH KH / 2D 3D | turnup 9H | bids 0 2 1")
    assert sharp.outlook(deal.view(1), seed=0) == 1
    assert sharp.outlook(deal.view(2), seed=0) < 0.5


def test_the_example_in_the_manual_runs(capsys):
    manual = (Path(__file__).parents[2] / "docs/programmers/computers.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    assert capsys.readouterr().out.startswith("2: made")
