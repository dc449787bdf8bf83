"""A table waits for people, and somebody can always move it on."""

import pytest

from ohhell.rooms.command import Watch
from ohhell.rooms.lifecycle import Tick
from ohhell.rooms.room import HOUR
from ohhell.table.clock import PATIENCE
from ohhell.table.guests import Join, Leave, Mind, React
from ohhell.table.hosting import ChangeSettings, Unseat
from ohhell.table.play import ComputerMove, EndGame, Ready, Rematch, Resume, Start
from tests.support.evening import Evening, refused, without_sam_on_his_turn

WEEK = 7 * 24 * HOUR


def with_a_clock_on_sams_turn():
    evening = Evening.game("Mum", "Sam", "Jo", seats=3)
    evening.play_to_turn_of("Sam")
    evening.do("Mum", ChangeSettings(clock=30))
    return evening


def test_after_two_minutes_anyone_seated_can_have_a_host_who_walked_off_minded_and_take_charge():
    evening = Evening.game("Mum", "Sam")
    evening.play_to_turn_of("Mum")
    evening.now = evening.room.clock.waiting_since
    evening.wait(PATIENCE - 1)
    with refused("not_host"):
        evening.do("Sam", Mind(seat=0))
    evening.wait(1)
    assert evening.view("Sam")["overdue"]
    evening.do("Sam", Mind(seat=0))
    evening.wait(5)
    assert not evening.view("Sam")["overdue"]
    assert evening.do("Sam", EndGame(game=1))


@pytest.mark.parametrize(("phase", "going_on"), [("lobby", Start()), ("over", Rematch(game=1))])
def test_after_two_minutes_anyone_seated_can_deal_for_a_host_who_walked_off(phase, going_on):
    evening = Evening.lobby("Mum", "Sam")
    if phase == "over":
        evening.do("Mum", Start())
        evening.play_to("over")
    with refused("not_host"):
        evening.do("Sam", going_on)
    evening.wait(PATIENCE)
    assert evening.do("Sam", going_on).room.phase == "bidding"


def test_a_table_with_a_clock_that_wakes_waits_until_someone_says_to_go_on():
    evening = with_a_clock_on_sams_turn()
    turn = evening.room.turn
    evening.drop("Mum", "Sam", "Jo")
    evening.wait(20 * HOUR)
    evening.connect("Jo")
    evening.wait(HOUR)
    assert (evening.room.turn, evening.view("Jo")["paused"]) == (turn, True)
    evening.do("Jo", Resume())
    evening.wait(35)
    assert evening.room.turn == turn + 1


@pytest.mark.parametrize("minded", [False, True])
def test_a_forgotten_tab_pauses_the_table_and_does_not_play_the_game_out(minded):
    evening = with_a_clock_on_sams_turn()
    evening.drop("Mum", "Jo")
    for seat in range(3 if minded else 0):
        evening.do("Sam", Mind(seat=seat))
    turn = evening.room.turn
    evening.wait(HOUR)
    view = evening.view("Sam")
    assert (view["paused"], view["idle"], view["hand_number"]) == (True, True, 1)
    assert view["phase"] == "scored" if minded else view["turn"] - turn in (3, 4)
    evening.do("Sam", Resume())
    evening.wait(40)
    assert evening.room.turn > view["turn"]


def test_the_clock_goes_on_moving_for_others_while_one_person_plays():
    evening = with_a_clock_on_sams_turn()
    evening.drop("Mum", "Jo")
    evening.play_to("over")


def test_the_clock_stops_when_the_last_person_present_leaves_for_good():
    evening = with_a_clock_on_sams_turn()
    evening.drop("Mum", "Sam")
    evening.do("Jo", Leave())
    evening.connect("Mum")
    assert evening.view("Mum")["paused"]


@pytest.mark.parametrize("back", [(), ("Sam",)], ids=["nobody connected", "one is back first"])
def test_a_restarted_server_does_not_run_the_clock_on_the_old_ones_word(back):
    evening = with_a_clock_on_sams_turn()
    turn = evening.room.turn
    evening.now, evening.node, evening.connected = evening.now + 40, "restarted", frozenset()
    evening.connect(*back)
    evening.do(None, Tick())
    evening.wait(HOUR)
    assert (evening.room.turn, evening.room.clock.paused) == (turn, True)


def test_minding_a_slow_player_by_way_of_another_node_does_not_stop_the_clock():
    evening = with_a_clock_on_sams_turn()
    evening.wait(20)
    turn, evening.node = evening.room.turn, "holds no socket"
    evening.do("Mum", Mind(seat=1))
    evening.do(None, ComputerMove(game=1, turn=turn, seat=1, move=evening.room.game.deal.legal[0]))
    assert (evening.room.turn, evening.room.clock.paused) == (turn + 1, False)


def test_with_no_clock_the_scores_stay_until_a_slow_reader_is_ready_or_minded():
    evening = Evening.game("Mum", "Sam", "Jo")
    evening.play_to("scored")
    for player in "Mum", "Jo":
        evening.do(player, Ready(turn=evening.room.turn))
    evening.wait(HOUR)
    assert (evening.room.phase, evening.view("Sam")["seconds_left"]) == ("scored", None)
    assert evening.do("Jo", Mind(seat=1)).room.phase == "bidding"


def test_whoever_takes_charge_can_remove_a_host_who_has_gone():
    evening = Evening.game("Mum", "Sam", "Jo")
    evening.drop("Mum")
    evening.do("Jo", Unseat(seat=0))
    assert (evening.view("Jo")["host"], evening.view("Jo")["seats"][0]["who"]) == (2, "computer")


def test_minding_ends_with_the_game():
    evening = Evening.game("Mum", "Sam")
    evening.drop("Sam")
    evening.do("Mum", Mind(seat=1))
    evening.play_to("over")
    evening.do("Mum", Rematch(game=1))
    evening.play_until(lambda table: table.play.waiting_for == (1,))
    evening.wait(60)
    assert evening.room.play.waiting_for == (1,)


def test_a_resent_next_hand_does_not_take_back_a_seat_that_has_been_minded_since():
    evening = Evening.game("Mum", "Sam", "Jo")
    evening.play_to("scored")
    ready = Ready(turn=evening.room.turn)
    evening.do("Sam", ready, "tap")
    evening.do("Sam", Mind(seat=1))
    assert evening.do("Sam", ready, "tap") is None


def test_a_request_for_a_seat_lapses_when_its_player_returns():
    evening = without_sam_on_his_turn()
    evening.ask("Jo", 1, "Jo")
    evening.connect("Sam")
    assert (evening.view("Mum")["requests"], evening.view("Jo")["asked_for"]) == ([], None)


@pytest.mark.parametrize(("unseat", "key"), [(Unseat(seat=1), "tap"), (Unseat(seat=1, name="Sam"), None)])
def test_a_resent_removal_leaves_whoever_has_sat_down_since(unseat, key):
    evening = Evening.lobby("Mum", "Sam")
    evening.do("Mum", unseat, key)
    evening.do("Jo", Join(name="Jo"))
    assert evening.do("Mum", unseat, key) is None


@pytest.mark.parametrize(("key", "seconds_later"), [("tap", 30), (None, 1)])
def test_a_resent_reaction_shows_once(key, seconds_later):
    evening = Evening.game("Mum", "Sam")
    evening.do("Sam", React(reaction="ha"), key)
    evening.wait(seconds_later)
    assert evening.do("Sam", React(reaction="ha"), key) is None


def test_play_goes_on_when_the_clock_goes_back_an_hour():
    evening = Evening.game("Mum")
    evening.play_until(lambda table: table.play.waiting_for not in ((), (0,)))
    turn = evening.room.turn
    evening.now -= HOUR
    evening.do(None, Tick())
    evening.connect()
    evening.wait(6)
    assert evening.room.turn > turn


def test_an_occupied_lobby_stays_with_its_code_when_the_clock_goes_forward_a_week():
    evening = Evening.lobby("Mum")
    evening.do("TV", Watch())
    code = evening.room.code
    evening.now += WEEK + HOUR
    evening.do(None, Tick())
    evening.wait(HOUR)
    assert (evening.room.closed, evening.room.code) == (False, code)
