"""A follower whose keeper has gone goes on from a copy of the pad."""

from functools import partial

from ohhell.pad.commands import copy_of
from ohhell.rooms.lifecycle import UNUSED_LIFE
from tests.clubs.club import finish_pad, open_pad, write
from tests.pad.keeping import Keeping
from tests.support.evening import Evening
from tests.support.player import ok, refusal


def test_a_follower_can_copy_an_unfinished_pad_and_the_first_stays_as_it_was(server):
    keeper, follower = server.player(), server.player()
    open_pad(keeper, ["Ann", "Bo"])
    assert refusal(follower.post(f"{keeper.table}/copy")) == (404, "not_found")
    write(keeper, {"what": "adjusts", "hand": 1, "player": 1, "points": 7})
    first = follower.watch(write(keeper, {"what": "bid", "hand": 1, "player": 1, "bid": 0}))

    copy = ok(follower.post(f"{keeper.table}/copy"))
    assert (copy["keeper"], copy["columns"], copy["lines"]) == (True, first["columns"], first["lines"])
    follower.watch(copy)
    finish_pad(follower, {"Ann": 0, "Bo": 17})
    assert [game["id"] for game in ok(follower.get("/api/games"))["games"]] == [copy["id"]]
    assert keeper.view()["hands"] == first["hands"]
    assert refusal(follower.send_command("copy")) == (409, "not_now")


def test_a_copy_is_kept_though_nothing_more_is_written_on_it():
    pad, blank = Keeping(), Keeping()
    pad.play(1, 2)
    copy = Evening("follower", partial(copy_of, pad.room))
    for each in copy, blank:
        each.wait(2 * UNUSED_LIFE)
    assert (copy.room.closed, blank.room.closed) == (False, True)


def test_a_card_table_is_not_copied(server):
    host = server.player("Sam")
    table = host.open_table(friends=True)
    assert refusal(host.post(f"/api/pads/{table['id']}/copy")) == (404, "not_found")
