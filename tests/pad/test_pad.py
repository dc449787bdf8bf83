"""The score pad."""

import pytest
from pydantic_core import to_json

from ohhell.pad.commands import HandOn, PlayAgain, Volunteer
from ohhell.pad.game import UNDO_DEPTH
from ohhell.pad.record import paper_of
from ohhell.rooms.command import Forget, Watch
from ohhell.rooms.room import HOUR
from tests.pad.keeping import ANN, BO, CY, DI, NEWCOMER, Keeping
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


def test_one_player_joins_at_hand_5_and_another_leaves_at_hand_7():
    pad = Keeping(schedule="12 11 10 9 12 12 12 3")
    pad.play(1, 2, 3, 4)
    earlier = pad.sheet["hands"][:4]
    pad.write("joins", hand=5, name="Eve", after=DI, score=25)
    pad.play(5, 6)
    pad.write("leaves", hand=7, player=BO)
    pad.bids(7, {DI: 3, NEWCOMER: 3, ANN: 3})
    hands = pad.sheet["hands"]
    assert hands[:4] == earlier
    assert [(hand["cards"], hand["order"][-1]) for hand in hands[4:]] == [
        (10, DI),
        (10, NEWCOMER),
        (12, ANN),
        (3, CY),
    ]
    pad.write("deals", hand=7, player=CY)
    assert pad.sheet["hands"][6]["barred_bid"] == 3
    assert pad.totals == [0, 60, 60, 60, 45]
    assert pad.ranks == [4, None, 1, 1, 3]


def test_someone_who_has_left_cannot_be_put_back_into_earlier_hands_by_leaving_again():
    pad = Keeping()
    pad.write("leaves", hand=1, player=BO)
    pad.play(1, 2)
    with refused("bad_entry"):
        pad.write("leaves", hand=3, player=BO)


def test_someone_who_joins_before_hand_1_does_not_move_the_hand_without_trump():
    pad = Keeping(preset="pshaw", full_deck=True)
    pad.write("joins", hand=1, name="Eve", after=DI)
    assert [hand["number"] for hand in pad.sheet["hands"] if hand["trump"] is None] == [13]


def test_players_come_and_go_only_between_hands_and_leave_two_at_least():
    pad = Keeping(names=["Ann", "Bo"])
    with refused("bad_entry"):
        pad.write("leaves", hand=1, player=BO)
    pad.bids(1, {ANN: 1})
    with refused("bad_entry"):
        pad.write("joins", hand=1, name="Eve", after=ANN)


def test_seventeen_tricks_and_then_a_second_game_from_hand_1():
    pad = Keeping(names=["Ann", "Bo", "Cy"], schedule="17")
    pad.bids(1, {ANN: 17, BO: 0, CY: 1})
    pad.result(1, {ANN: 17, BO: 0})
    assert (pad.totals, pad.sheet["winners"]) == ([27, 10, 0], (0,))
    pad.do("keeper", PlayAgain(game=1))
    assert (pad.sheet["game"], pad.totals, pad.sheet["lines"]) == (2, [0, 0, 0], ())
    assert pad.sheet["hands"][0]["order"] == (BO, CY, ANN)


def test_a_typed_list_of_hands_shrinks_to_fit_a_second_game_with_more_players():
    pad = Keeping(schedule="2 12")
    pad.write("joins", hand=1, name="Eve", after=ANN)
    pad.play(1, 2)
    pad.do("keeper", PlayAgain(game=1))
    assert pad.sizes == [2, 10]


def test_undo_takes_back_one_entry_at_a_time_and_a_resent_entry_counts_once():
    pad = Keeping()
    pad.bids(1, {ANN: 2, BO: 1, CY: 3})
    first, second, third = (entry.id for entry in pad.sheet["entries"])
    pad.write("undo", id="once", strikes=third)
    assert pad.write("undo", id="once", strikes=third) is None
    assert pad.sheet["hands"][0]["bids"] == {ANN: 2, BO: 1}
    with refused("stale_turn"):
        pad.write("undo", strikes=first)
    pad.write("undo", strikes=second)
    assert pad.sheet["hands"][0]["bids"] == {ANN: 2}


def test_undoing_an_entry_that_never_arrived_strikes_out_nothing_else():
    pad = Keeping()
    pad.bids(1, {ANN: 2})
    pad.write("undo", strikes="lost")
    assert pad.sheet["hands"][0]["bids"] == {ANN: 2}


def test_a_game_can_be_shortened_but_not_past_a_hand_that_was_played():
    pad = Keeping()
    pad.play(1, 2)
    with refused("bad_entry"):
        pad.write("shortens", hand=1)
    pad.write("shortens", hand=2)
    assert pad.sheet["winners"] == (1, 2, 3)


def test_only_the_keeper_writes_until_they_hand_the_pad_on():
    pad = Keeping()
    pad.do("viewer", Watch())
    with refused("not_keeper"):
        pad.write("bid", by="viewer", hand=1, player=ANN, bid=1)
    pad.do("viewer", Volunteer(name="Bo"))
    pad.do("keeper", HandOn(name="Bo"))
    assert pad.write("bid", by="viewer", hand=1, player=ANN, bid=1)
    with refused("not_keeper"):
        pad.write("bid", hand=1, player=BO, bid=1)


def test_names_stay_text_in_a_spreadsheet_and_scores_stay_numbers():
    pad = Keeping(names=["=1+1", 'Zoë, "Z"', "李娜", "@x", "1/2"], schedule="2", scoring="penalty")
    pad.play(1)
    head, hand, total, _ = pad.csv
    assert head[3::4] == ["'=1+1 bid", 'Zoë, "Z" bid', "李娜 bid", "'@x bid", "'1/2 bid"]
    assert hand[:7] == ["1", "2", "'1/2", "0", "2", "-2", "-2"]
    assert total[6::4] == ["-2", "10", "10", "10", "10"]


def test_a_pad_put_away_for_days_has_a_code_again_as_soon_as_it_is_opened():
    pad = Keeping()
    pad.play(1)
    pad.wait(48 * HOUR)
    assert pad.sheet["code"] is None
    pad.connect("keeper")
    assert len(pad.sheet["code"]) == 4


def test_each_entry_in_a_batch_is_checked_against_those_that_stand_before_it():
    joins = {"id": "eve", "what": "joins", "hand": 1, "name": "Eve", "after": DI}
    undo = {"id": "undo", "what": "undo", "strikes": "eve"}
    bids = {"id": "bid", "what": "bid", "hand": 1, "player": NEWCOMER, "bid": 2}
    pad = Keeping()
    for entries in [joins, undo, bids], [undo, joins, bids]:
        with refused("bad_entry"):
            pad.send(*entries)
    pad.send(joins, bids)
    assert pad.sheet["hands"][0]["bids"] == {NEWCOMER: 2}


def test_a_leader_who_leaves_just_before_the_end_takes_no_place_and_the_newcomer_plays_next_time():
    pad = Keeping()
    pad.play(1)
    pad.write("adjusts", hand=1, player=BO, points=5)
    pad.write("leaves", hand=2, player=BO)
    pad.write("joins", hand=2, name="Eve", after=DI, score=99)
    pad.write("shortens", hand=1)
    assert (pad.ranks, pad.sheet["winners"]) == ([3, None, 1, 1, None], (2, 3))
    pad.do("keeper", PlayAgain(game=1))
    assert [column["name"] for column in pad.sheet["columns"]] == ["Ann", "Cy", "Di", "Eve"]
    assert pad.sheet["hands"][0]["dealer"] == 3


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


def test_twelve_can_play_hands_of_26_and_are_told_how_many_decks_that_takes():
    pad = Keeping(names="ABCDEFGHIJKL", schedule="4 5 26")
    assert [hand["decks"] for hand in pad.sheet["hands"]] == [1, 2, 6]
    pad.play(1, 2, 3)
    with refused("bad_entry"):
        Keeping(names="ABCDEFGHIJKL").write("joins", hand=1, name="Thirteen", after=ANN)


def test_a_game_planned_for_two_decks_does_not_shrink_for_a_newcomer():
    pad = Keeping(schedule="12 15")
    pad.write("joins", hand=1, name="Eve", after=ANN)
    assert pad.sizes == [12, 15]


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


def test_someone_who_sits_out_keeps_their_column_and_place_and_their_deal_passes_on():
    pad = Keeping(schedule="2 2 2")
    pad.play(1, taker=BO)
    pad.bids(2, {ANN: 2})
    pad.write("sits-out", hand=2, player=ANN)
    second, third = pad.sheet["hands"][1:]
    assert (second["order"], second["sitting_out"], second["bids"]) == ((CY, DI, BO), (ANN,), {})
    assert (third["dealer"], len(third["order"]), pad.ranks) == (CY, 4, [1, 4, 1, 1])
    pad.play(2, taker=BO)
    assert pad.totals == [10, 0, 20, 20]
    assert pad.csv[2][3:7] == [""] * 4
    with refused("bad_entry"):
        pad.write("sits-out", hand=2, player=ANN, out=False)


def test_a_hand_still_to_come_can_be_added_or_resized_but_not_one_that_is_played():
    pad = Keeping(schedule="3 2")
    pad.play(1)
    pad.write("adds-hand", hand=2, cards=20)
    pad.write("resizes", hand=3, cards=1)
    assert pad.sizes == [3, 20, 1]
    pad.bids(2, {ANN: 9})
    for what, hand, cards in ("resizes", 1, 4), ("resizes", 2, 8), ("adds-hand", 2, 5), ("adds-hand", 5, 5):
        with refused("bad_entry"):
            pad.write(what, hand=hand, cards=cards)
    pad.play(2, 3)
    pad.write("adds-hand", hand=4, cards=2)
    assert (pad.sizes, pad.sheet["winners"]) == ([3, 20, 1, 2], ())


def test_a_follower_whose_offer_is_turned_down_is_told_until_they_offer_again():
    pad = Keeping()
    pad.do("viewer", Watch())
    pad.do("viewer", Volunteer(name="Bo"))
    pad.do("keeper", HandOn(name="Bo", granted=False))
    assert (pad.view("viewer")["declined"], pad.view("keeper")["declined"]) == (True, False)
    pad.do("viewer", Volunteer(name="Bo"))
    assert not pad.view("viewer")["declined"]


def rebid(pad, times):
    for _ in range(times // 50):
        pad.send(
            *({"id": next(pad.ids), "what": "bid", "hand": 1, "player": BO, "bid": 1} for _ in range(50))
        )


def test_a_long_past_makes_the_view_no_larger_and_its_entries_still_count_once():
    pad = Keeping()
    wager = {"id": "wager", "what": "adjusts", "hand": 1, "player": ANN, "points": 5}
    pad.send(wager)
    rebid(pad, 200)
    size = len(to_json(pad.sheet))
    rebid(pad, 2700)
    assert len(to_json(pad.sheet)) < size * 1.05
    assert pad.send(wager) is None
    assert pad.totals[ANN] == 5
    with refused("stale_turn"):
        pad.write("undo", strikes="wager")


def test_undo_goes_back_a_hundred_entries_to_what_was_written_before_them():
    pad = Keeping()
    pad.bids(1, {BO: 4})
    rebid(pad, UNDO_DEPTH)
    for entry in reversed(pad.sheet["entries"]):
        pad.write("undo", strikes=entry.id)
    assert (pad.sheet["hands"][0]["bids"], pad.sheet["entries"]) == ({BO: 4}, ())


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


def test_entries_that_are_written_together_are_refused_and_undone_together():
    def wager(*players):
        return [{"id": str(key), "what": "adjusts", "hand": 1, "player": key, "points": 5} for key in players]

    pad = Keeping()
    with refused("bad_entry"):
        pad.write("together", entries=wager(ANN, NEWCOMER))
    pad.write("together", id="wager", entries=wager(ANN, CY))
    assert pad.totals == [5, 0, 5, 0]
    pad.write("undo", strikes="wager")
    assert pad.totals == [0] * 4


def test_a_planned_sit_out_stays_with_its_hand_when_another_is_added_before_it():
    pad = Keeping(schedule="1 2 3")
    pad.write("sits-out", hand=1, player=ANN)
    pad.write("sits-out", hand=2, player=BO)
    pad.write("adds-hand", hand=2, cards=9)
    planned = [(hand["cards"], hand["sitting_out"]) for hand in pad.sheet["hands"]]
    assert planned == [(1, (ANN,)), (9, ()), (2, (BO,)), (3, ())]


def test_a_hand_without_trump_that_shrank_for_a_newcomer_has_none_when_its_game_is_reopened():
    pad = Keeping(schedule="13")
    pad.write("joins", hand=1, name="Eve", after=DI)
    pad.play(1)
    [reopened] = paper_of(pad.room.record).hands
    assert (reopened.cards, reopened.trump) == (10, None)


@pytest.mark.parametrize("played_again", [False, True])
def test_a_keeper_who_is_forgotten_hands_the_pad_back_and_the_last_one_closes_it(played_again):
    pad = Keeping(schedule="2")
    pad.play(1)
    pad.do("viewer", Watch())
    pad.do("viewer", Volunteer(name="Bo"))
    pad.do("keeper", HandOn(name="Bo"))
    if played_again:
        pad.do("viewer", PlayAgain(game=1))
    pad.do(None, Forget(person="viewer"))
    assert (pad.room.closed, pad.sheet["keeper"], pad.room.keepers) == (False, True, ("keeper",))
    pad.do(None, Forget(person="keeper"))
    assert pad.room.closed
