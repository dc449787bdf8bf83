"""People drop out, come back, arrive late and stop early."""

import pytest

from ohhell.rooms.command import Forget
from ohhell.rooms.events import GameChanged
from ohhell.rooms.room import HOUR
from ohhell.table.clock import BETWEEN_HANDS
from ohhell.table.guests import AnswerRequest, Join, Leave, Mind, React
from ohhell.table.hosting import ChangeSettings, OrderSeats, Unseat
from ohhell.table.play import ComputerMove, EndGame, MakeMove, Ready, Rematch
from ohhell.table.presence import SOCKET_VISIT, Visit
from tests.support.evening import Evening, happened, refused, without_sam_on_his_turn


def test_the_table_sees_who_has_vanished_and_waits_with_no_clock():
    evening = without_sam_on_his_turn()
    evening.wait(HOUR)
    view = evening.view("Mum")
    assert (view["waiting_for"], view["seats"][1]["away"], view["seconds_left"]) == ((1,), True, None)


def test_a_computer_minds_the_seat_until_its_player_returns():
    evening = without_sam_on_his_turn()
    evening.do("Mum", Mind(seat=1))
    evening.play_to("scored")
    evening.connect("Sam")
    assert not evening.view("Mum")["seats"][1]["minded"]
    evening.play_to_turn_of("Sam")
    evening.wait(60)
    assert evening.view("Sam")["legal"]


def test_a_move_thought_of_for_a_minded_seat_is_dropped_if_its_player_is_back():
    evening = without_sam_on_his_turn()
    evening.do("Mum", Mind(seat=1))
    evening.connect("Sam")
    move = evening.view("Sam")["legal"][0]
    assert evening.do(None, ComputerMove(game=1, turn=evening.room.turn, seat=1, move=move)) is None


def test_a_guest_cannot_have_someone_minded_who_is_here():
    with refused("not_host"):
        Evening.game("Mum", "Sam", "Jo").do("Jo", Mind(seat=1))


def test_a_reload_does_not_show_as_dropping_out():
    evening = Evening.game("Mum", "Sam")
    evening.connected = frozenset(["Mum"])
    evening.connect()
    evening.wait(1)
    assert not evening.view("Mum")["seats"][1]["away"]


def test_a_dead_node_leaves_no_ghosts():
    evening = Evening.game("Mum", "Sam")
    evening.room.presence.visits["Sam"] = Visit("dead node", evening.now + SOCKET_VISIT)
    evening.connected = frozenset(["Mum"])
    evening.wait(SOCKET_VISIT + 1)
    assert [seat["away"] for seat in evening.view("Mum")["seats"][:2]] == [False, True]


def test_when_everyone_is_away_the_table_sleeps_and_can_be_finished_tomorrow():
    evening = without_sam_on_his_turn()
    evening.do("Mum", Mind(seat=1))
    evening.do("Mum", Mind(seat=0))
    evening.drop("Mum")
    turn = evening.room.turn
    evening.wait(20 * HOUR)
    assert evening.room.turn == turn
    evening.connect("Mum", "Sam")
    evening.play_to("over")


def test_a_clock_moves_for_someone_who_takes_too_long():
    evening = Evening.game("Mum", "Sam")
    evening.play_to_turn_of("Sam")
    evening.do("Mum", ChangeSettings(clock=30))
    evening.wait(29)
    assert evening.view("Sam")["legal"]
    evening.wait(3)
    assert evening.view("Sam")["has_bid"][1]
    assert evening.view("Sam")["news"][-1]["text"] == "Time ran out, so a computer moved for Sam."


@pytest.mark.parametrize("reconnects_first", [True, False])
def test_the_clock_does_not_run_while_the_servers_laptop_is_shut(reconnects_first):
    evening = Evening.game("Mum", "Sam", seats=3)
    evening.play_to_turn_of("Sam")
    evening.do("Mum", ChangeSettings(clock=30))
    timed_out = ComputerMove(game=1, turn=evening.room.turn, seat=1, move=evening.view("Sam")["legal"][0])
    evening.now += HOUR
    if reconnects_first:
        evening.connect()
    evening.do(None, timed_out)
    evening.connect()
    view = evening.view("Sam")
    assert (bool(view["legal"]), view["paused"], view["seconds_left"]) == (True, True, None)


def test_the_next_hand_starts_when_everyone_present_is_ready():
    evening = Evening.game("Mum", "Sam", "Jo")
    evening.play_to("scored")
    for player in "Mum", "Sam":
        evening.do(player, Ready(turn=evening.room.turn))
    assert evening.room.phase == "scored"
    evening.drop("Jo")
    assert evening.view("Mum")["hand_number"] == 2


def test_the_next_hand_starts_after_a_fair_pause_if_there_is_a_clock():
    evening = Evening.game("Mum", "Sam")
    evening.do("Mum", ChangeSettings(clock=30))
    evening.play_to("scored")
    evening.wait(BETWEEN_HANDS - 1)
    assert evening.room.phase == "scored"
    evening.wait(1)
    assert evening.room.phase == "bidding"


def test_a_player_in_a_new_browser_gets_their_seat_back_by_approval_and_cannot_peek():
    evening = without_sam_on_his_turn()
    with refused("already_begun"):
        evening.do("new phone", Join(name="Sam"))
    request = evening.ask("new phone", 1, "Sam")
    with refused("not_seated"):
        evening.do("new phone", AnswerRequest(request=request, granted=True))

    evening.do("Mum", AnswerRequest(request=request, granted=True))
    waiting = evening.view("new phone")
    assert (waiting["seat"], waiting["hand"], waiting["asked_for"]) == (None, (), 1)
    assert waiting["news"][-1]["text"] == "Mum gave Sam their seat back, from the next hand."

    evening.play_to("scored")
    view = evening.view("new phone")
    assert (view["seat"], view["names"].count("Sam"), view["seats"][1]["minded"]) == (1, 1, False)
    assert not evening.room.knows("Sam")


def test_nobody_can_ask_for_the_seat_of_someone_who_is_here():
    with refused("seat_taken"):
        Evening.game("Mum", "Sam").ask("stranger", 1, "Sam")


def test_a_promised_seat_stays_with_its_player_if_they_come_back_first():
    evening = without_sam_on_his_turn()
    evening.do("Mum", AnswerRequest(request=evening.ask("stranger", 1, "Sam"), granted=True))
    evening.connect("Sam")
    evening.play_to("scored")
    assert (evening.view("Sam")["seat"], evening.view("stranger")["seat"]) == (1, None)


def test_a_promised_seat_stays_with_its_player_if_their_move_arrives_before_their_socket():
    evening = without_sam_on_his_turn()
    evening.do("Mum", AnswerRequest(request=evening.ask("stranger", 1, "Sam"), granted=True))
    evening.do("Sam", MakeMove(turn=evening.room.turn, move=evening.view("Sam")["legal"][0]))
    assert evening.view("stranger")["asked_for"] is None


def test_a_request_follows_its_seat_round_the_lobby_and_goes_when_the_seat_does():
    evening = Evening.lobby("Mum", "Sam", seats=5)
    evening.drop("Sam")
    sams, last = evening.ask("new phone", 1, "Sam"), evening.ask("Jo", 4, "Jo")
    evening.do("Mum", ChangeSettings(seats=4))
    assert evening.do("Mum", AnswerRequest(request=last, granted=True)) is None
    evening.do("Mum", OrderSeats(names=evening.view("Mum")["names"][::-1]))
    evening.do("Mum", AnswerRequest(request=sams, granted=True))
    assert (evening.view("new phone")["seat"], evening.room.knows("Sam")) == (2, False)


def test_a_latecomer_takes_over_a_computer_from_the_next_hand_unless_turned_down():
    evening = Evening.game("Mum")
    evening.do("Mum", AnswerRequest(request=evening.ask("Jo", 2, "Jo"), granted=False))
    assert evening.view("Jo")["asked_for"] is None
    evening.do("Mum", AnswerRequest(request=evening.ask("Jo", 2, "Jo"), granted=True))
    assert evening.view("Jo")["seat"] is None
    evening.play_to_turn_of("Jo")
    assert (evening.view("Jo")["hand_number"], evening.view("Jo")["names"][2]) == (2, "Jo")


def test_the_host_can_hand_a_seat_to_a_computer_for_good():
    evening = Evening.game("Mum", "Sam")
    evening.do("Mum", Unseat(seat=1))
    assert not evening.room.knows("Sam")
    evening.play_to("over")


def test_a_game_ended_early_keeps_the_scores_as_they_stand():
    evening = Evening.game("Mum", "Sam")
    evening.play_to("scored")
    totals = evening.room.game.totals
    evening.play_to_turn_of("Sam")
    bid = evening.view("Sam")["legal"][0]
    evening.do("Mum", EndGame(game=1))
    view = evening.view("Sam")
    assert (view["phase"], view["totals"], view["legal"]) == ("over", totals, ())
    assert view["winners"] == tuple(seat for seat, total in enumerate(totals) if total == max(totals))
    with refused("out_of_turn"):
        evening.do("Sam", MakeMove(turn=view["turn"], move=bid))


def test_a_secret_bid_in_a_game_ended_early_is_not_taken_for_one_in_the_rematch():
    evening = Evening.game("Mum", "Sam", "Jo", seats=3, rules={"bidding": "at-once"})
    old_bid = MakeMove(turn=evening.room.turn, move=1)
    evening.do("Sam", old_bid)
    evening.do("Mum", EndGame(game=1))
    evening.do("Mum", Rematch(game=1))
    with refused("stale_turn"):
        evening.do("Jo", old_bid)
    evening.do("Sam", MakeMove(turn=evening.room.turn, move=1))
    assert evening.view("Sam")["bids"] == (None, 1, None)


@pytest.mark.parametrize(("by", "goes"), [("Sam", Leave()), ("Mum", Unseat(seat=1))])
def test_a_finished_game_keeps_its_players_when_one_gives_up_their_seat(by, goes):
    evening = Evening.game("Mum", "Sam")
    evening.play_to("over")
    assert not happened(GameChanged, evening.do(by, goes).events)
    assert evening.view("Mum")["names"][1] == "Sam"
    evening.do("Mum", Rematch(game=1))
    assert "Sam" not in evening.view("Mum")["names"]


def test_someone_who_left_a_finished_game_can_still_be_forgotten_there():
    evening = Evening.game("Mum", "Sam")
    evening.play_to("over")
    evening.do("Sam", Leave())
    evening.do(None, Forget(person="Sam"))
    assert "Sam" not in repr(evening.room)


def test_a_rematch_keeps_the_group_the_link_and_the_evenings_wins():
    evening = Evening.game("Mum", "Sam")
    evening.play_to("over")
    before = evening.view("Sam")
    evening.do("Mum", Rematch(game=1))
    assert evening.do("Mum", Rematch(game=1)) is None
    after = evening.view("Sam")
    assert [after[same] for same in ("code", "invite", "names")] == [
        before[same] for same in ("code", "invite", "names")
    ]
    assert [seat["wins"] for seat in after["seats"]] == [seat in before["winners"] for seat in range(4)]


def test_a_reaction_reaches_everyone_and_voids_no_move():
    evening = Evening.game("Mum", "Sam")
    evening.play_to_turn_of("Sam")
    view = evening.view("Sam")
    evening.do("Mum", React(reaction="nice-one"))
    assert evening.view("Sam")["news"][-1].items() >= {"seat": 0, "reaction": "nice-one"}.items()
    assert evening.do("Sam", MakeMove(turn=view["turn"], move=view["legal"][0]))


def test_each_hand_remembers_which_moves_a_minding_computer_made():
    evening = Evening.game("Mum", "Sam", "Kit", seats=3)
    evening.play_to("playing")
    evening.do("Sam", Mind(seat=1))
    evening.drop("Sam")
    evening.play_to("scored")
    assert evening.room.play.by_computer == ((1, 1), (1, 2))  # the last card played itself
    evening.connect("Sam")
    evening.play_to("over")
    assert evening.room.play.by_computer == ()


def test_the_rematch_of_a_game_ended_early_is_listed_from_its_first_bid():
    evening = Evening.game("Mum", "Sam")
    evening.do("Mum", EndGame(game=1))
    evening.do("Mum", Rematch(game=1))
    assert [record.status for record in evening.records.values()] == ["over", "playing"]


def test_a_forgotten_players_final_score_is_not_given_to_a_computer():
    evening = Evening.game("Mum", "Sam", "Jo", seats=3)
    evening.play_to("over")
    for player in ("Sam", "Jo"):
        evening.do(None, Forget(person=player))
    assert evening.view("Mum")["names"] == ["Mum", "A former player", "A former player 2"]
    evening.do("Mum", Rematch(game=1))
    assert not any("former" in name for name in evening.view("Mum")["names"])


def test_the_table_is_told_who_follows_a_host_who_leaves():
    evening = Evening.game("Mum", "Sam")
    evening.do("Mum", Leave())
    assert evening.view("Sam")["news"][-1]["text"] == "Mum has left the table. Sam is the host now."
