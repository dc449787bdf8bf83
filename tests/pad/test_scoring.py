"""A hand's bids, tricks and points, and how the sheet gives them."""

import pytest

from tests.pad.keeping import ANN, BO, CY, DI, Keeping
from tests.support.evening import refused


def test_the_pad_says_who_deals_who_bids_and_what_the_dealer_may_not_bid():
    pad = Keeping()
    pad.bids(1, {ANN: 2, BO: 1, CY: 1})
    first, second = pad.sheet["hands"][:2]
    assert (first["cards"], first["order"], first["barred_bid"]) == (7, (ANN, BO, CY, DI), 3)
    assert (second["cards"], second["order"]) == (6, (BO, CY, DI, ANN))


def test_a_result_needs_only_those_who_made_their_bids():
    pad = Keeping()
    pad.bids(1, {ANN: 2, BO: 1, CY: 1, DI: 1})
    assert pad.result(1, {ANN: 2, BO: 1})["scored"]
    assert pad.totals == [12, 11, 0, 0]


def test_scoring_that_counts_misses_works_out_a_lone_one_and_asks_for_the_rest():
    pad = Keeping(scoring="penalty")
    pad.bids(1, {ANN: 2, BO: 1, CY: 1, DI: 1})
    assert "needs the tricks" in pad.result(1, {ANN: 2, BO: 1})["problem"]
    assert pad.result(1, {ANN: 2, BO: 1, CY: 1})["scored"]
    assert pad.totals == [12, 11, 11, -2]


def test_correcting_an_earlier_hand_leaves_the_current_one_alone():
    pad = Keeping()
    pad.play(*range(1, 8))
    pad.bids(8, {DI: 1, ANN: 0})
    pad.write("bid", hand=3, player=ANN, bid=5)
    pad.write("bid", hand=3, player=BO, bid=1)
    assert pad.totals == [15, 60, 70, 70]
    assert pad.ranks == [4, 3, 1, 1]
    assert pad.sheet["hands"][7]["bids"] == {DI: 1, ANN: 0}


@pytest.mark.parametrize(
    ("took", "problem"),
    [
        ({ANN: 2, BO: 1, CY: 1, DI: 1}, "That makes 5 tricks, but this hand has 7."),
        ({ANN: 6, BO: 2}, "That makes 8 tricks, but this hand has 7."),
        ({ANN: 4, BO: 1, CY: 1}, "That leaves 1 trick, so someone else must have made their bid too."),
    ],
)
def test_tricks_that_do_not_add_up_are_kept_and_named(took, problem):
    pad = Keeping()
    pad.bids(1, {ANN: 2, BO: 1, CY: 1, DI: 1})
    hand = pad.result(1, took)
    assert (hand["problem"], hand["result"], hand["scored"], pad.totals) == (
        problem,
        took,
        False,
        [0] * 4,
    )


def test_names_stay_text_in_a_spreadsheet_and_scores_stay_numbers():
    pad = Keeping(names=["=1+1", 'Zoë, "Z"', "李娜", "@x", "1/2"], schedule="2", scoring="penalty")
    pad.play(1)
    head, hand, total, _ = pad.csv
    assert head[3::4] == ["'=1+1 bid", 'Zoë, "Z" bid', "李娜 bid", "'@x bid", "'1/2 bid"]
    assert hand[:7] == ["1", "2", "'1/2", "0", "2", "-2", "-2"]
    assert total[6::4] == ["-2", "10", "10", "10", "10"]


def test_a_hand_that_no_longer_adds_up_stays_in_the_lines_and_the_spreadsheet_and_says_so():
    pad = Keeping(schedule="2 2")
    pad.play(1, 2)
    pad.result(1, {ANN: 2, BO: 1})
    assert [line.scored for line in pad.sheet["lines"]] == [False, True]
    head, first, second, *_ = pad.csv
    assert (head[-1], first[-1], second[-1]) == ("Notes", "Not scored", "")
    assert first[3:7] == ["0", "2", "", "0"]


def test_lines_tell_no_trump_from_a_turned_card_that_was_not_recorded():
    pad = Keeping(schedule="12 13")
    pad.play(1, 2)
    assert [(line.trump, line.turned) for line in pad.sheet["lines"]] == [(None, True), (None, False)]


def test_when_the_dealer_bids_first_the_hook_falls_on_their_right():
    pad = Keeping(first_bid="dealer")
    pad.bids(1, {DI: 2, ANN: 1, BO: 1})
    hand = pad.sheet["hands"][0]
    assert (hand["order"], hand["dealer"], hand["leader"], hand["barred_bid"]) == (
        (DI, ANN, BO, CY),
        DI,
        ANN,
        3,
    )
    pad.bids(1, {CY: 0})
    pad.result(1, {DI: 2})
    assert pad.csv[1][2] == "Di"


def test_a_formula_scores_each_hand_by_its_own_cards_and_the_view_carries_its_points():
    pad = Keeping(schedule="3 2", made="10 + bid * bid", made_zero="5 + cards", missed="-2 * off")
    pad.play(1, 2)
    assert pad.totals == [-10, 15, 15, 15]
    sheet = pad.sheet
    assert [sheet["points"][hand["points_table"]][0][:2] for hand in sheet["hands"]] == [(8, -2), (7, -2)]
    assert len(Keeping().sheet["points"]) == 1


def test_adjustments_count_at_once_add_up_and_can_be_removed():
    pad = Keeping()
    pad.write("adjusts", hand=1, player=BO, points=-10, note="Misdeal")
    assert pad.totals == [0, -10, 0, 0]
    pad.play(1)
    pad.write("adjusts", hand=1, player=BO, points=3)
    pad.write("adjusts", hand=1, player=CY, points=5, note=" A\nwager ")
    assert pad.totals == [0, 3, 15, 10]
    assert pad.csv[1][7:11] + pad.csv[1][-1:] == [
        "0",
        "0",
        "3",
        "3",
        "Bo -10 (Misdeal), Bo +3, Cy +5 (A wager)",
    ]
    pad.write("unadjusts", hand=1, player=BO)
    assert pad.totals == [0, 10, 15, 10]


def test_ticks_score_nothing_and_give_way_to_the_result():
    pad = Keeping()
    pad.bids(1, {ANN: 2, BO: 1, CY: 1, DI: 1})
    for player, taken in (ANN, 2), (BO, 1), (ANN, None):
        pad.write("takes", hand=1, player=player, taken=taken)
    assert (pad.sheet["hands"][0]["tally"], pad.totals) == ({BO: 1}, [0] * 4)
    with refused("bad_entry"):
        pad.write("takes", hand=1, player=CY, taken=8)
    assert pad.result(1, {BO: 1})["tally"] is None
    pad.write("undo", strikes=pad.sheet["entries"][-1].id)
    assert pad.sheet["hands"][0]["tally"] == {BO: 1}
