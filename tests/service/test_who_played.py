"""One game has one winner everywhere, and its sheet says who played which hands."""

import csv
from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import load_workbook

from ohhell.rooms.spreadsheet import sheet_as_csv, sheet_as_workbook
from ohhell.storage import reviews
from ohhell.storage.reviews import ReviewKey
from ohhell.table.play import MakeMove, Rematch, TakeBack
from tests.formats.test_formats import fill
from tests.service.test_my_games import give_sams_seat, with_mum_and_sam
from tests.support.databases import only_sqlite
from tests.support.evening import refused
from tests.support.playing import is_over, new_table, play_together, play_until

pytestmark = pytest.mark.anyio

# Tables in `format_4_latecomers.sql`. Mum and Sam began each, and all but the last have five hands.
JO_PLAYED_SAMS_LAST_HAND = "23rjaxq1n1j20oty"
JO_CAME_AFTER_TWO_HANDS = "1ydmqt9eynrhxiqb"
JO_PLAYED_A_COMPUTERS_LAST_HAND = "qchxdq3o7ee9ajob"
SAM_LEFT_AND_JO_WAITS = "wlkxfyphthh40lwp"
SIX_PLAYOFF_HANDS = "opq8sxlxnmlevxm6"


@pytest.fixture
async def upgraded(database_url, tmp_path, start_node):
    fill(database_url, 4, tmp_path, "_latecomers")
    return await start_node()


async def listed(node, person, room_id):
    return next(game for game in (await node.games.page(person)).games if game.room_id == room_id)


async def view(node, person, room_id):
    return await play_until(node, room_id, person, lambda view: True)


def played(record, seat):
    return [(share.player, share.hands) for share in record.standings[seat].shares]


@only_sqlite
async def test_a_latecomers_hand_is_under_their_name_and_the_result_under_anothers(node, clock):
    table = await with_mum_and_sam(node)
    await play_together(
        node, table.id, ["Mum", "Sam"], lambda view: view["points"] and view["hand_number"] == 2
    )
    await give_sams_seat(node, clock, table, "Jo", own=False)
    names = (await play_together(node, table.id, ["Jo", "Mum"], is_over))["names"]
    assert names[:2] == ["Mum", "Sam"]
    for person in "Mum", "Sam", "Jo":
        sheet, game = await node.games.sheet(person, table.id, 1), await listed(node, person, table.id)
        assert sheet.record.names == game.record.names == names
        assert sheet.played_most == game.played_most == (person != "Jo")

    record = replace(sheet.record, lines=sheet.lines)
    cells = load_workbook(BytesIO(sheet_as_workbook(record))).active.values
    for rows in csv.reader(sheet_as_csv(record).splitlines()), cells:
        assert [row[-1] for row in rows][:4] == ["Who played for Sam", "Sam", "Sam", "Jo"]

    await node.rooms.command(table.id, "Mum", Rematch(game=1))
    await node.people.forget("Jo")
    record = (await node.games.sheet("Mum", table.id, 1)).record
    assert played(record, 1) == [("Sam", (1, 2)), ("A former player", (3,))]


async def test_a_finished_game_that_is_taken_back_is_stored_as_it_is_played_again(node):
    table = await new_table(node, "Sam", rules={"schedule": "1", "hook": False})
    over = await play_until(node, table.id, "Sam", is_over)
    first = ReviewKey(table.id, 1, 1, 0, (await node.games.own_hand("Sam", table.id, 1, 1)).deal)
    await node.rooms.command(table.id, "Sam", TakeBack(turn=over["turn"]))
    page = await node.games.page("Sam")
    assert (page.finished, page.wins, page.hands, page.resume.room_id) == (0, 0, 0, table.id)
    with refused("not_found"):
        await node.games.own_hand("Sam", table.id, 1, 1)
    await node.rooms.command(table.id, "Sam", MakeMove(turn=over["turn"] + 1, move=1))
    await play_until(node, table.id, "Sam", is_over)
    assert (over["bids"][0], (await node.games.own_hand("Sam", table.id, 1, 1)).deal.bids[0]) == (0, 1)
    await node.database.write(reviews.save, first, "A review of the first attempt, finished late")
    assert await node.database.read(reviews.load, first) is None


async def test_an_older_formats_results_go_to_whoever_played_most(upgraded):
    sam, jo = [await listed(upgraded, person, JO_PLAYED_SAMS_LAST_HAND) for person in ("Sam", "Jo")]
    assert (sam.won, sam.played_most, jo.won, jo.played_most) == (True, True, False, False)
    assert played(jo.record, 1) == [("Sam", (1, 2, 3, 4)), ("Jo", (5,))]
    seen = await view(upgraded, "Jo", JO_PLAYED_SAMS_LAST_HAND)
    assert (seen["names"], seen["winners"], seen["seat"]) == (jo.record.names, [1], None)
    assert seen["names"] == ["Mum", "Sam", "Ben"]

    record = (await listed(upgraded, "Jo", JO_PLAYED_A_COMPUTERS_LAST_HAND)).record
    assert record.names == (await view(upgraded, "Mum", JO_PLAYED_A_COMPUTERS_LAST_HAND))["names"]
    assert played(record, 2) == [("A computer", (1, 2, 3, 4)), ("Jo", (5,))]

    await upgraded.people.forget("Sam")
    assert "Sam" not in repr((await listed(upgraded, "Jo", JO_PLAYED_SAMS_LAST_HAND)).record)


async def test_an_older_formats_club_has_a_guest_under_their_own_name(upgraded):
    """Mum founded it from the table where Jo played Sam's last hand, and Sam was listed as "Jo 2"."""
    (club,) = await upgraded.clubs.of_person("Mum")
    assert [(player.name, *player.people) for player in club.roster] == [(n, n) for n in ("Mum", "Jo", "Sam")]


async def test_an_older_formats_tables_play_on(upgraded):
    await play_together(upgraded, JO_CAME_AFTER_TWO_HANDS, ["Jo", "Mum"], is_over)
    jo = await listed(upgraded, "Jo", JO_CAME_AFTER_TWO_HANDS)
    assert (jo.record.names[1], played(jo.record, 1)) == ("Jo", [("Sam", (1, 2)), ("Jo", (3, 4, 5))])

    before = await view(upgraded, "Jo", SAM_LEFT_AND_JO_WAITS)
    assert (before["names"], before["asked_for"]) == (["Mum", "Sam", "Ben"], 2)
    after = await upgraded.rooms.command(SAM_LEFT_AND_JO_WAITS, "Mum", Rematch(game=1))
    assert after.room.names == ["Mother", "Ada", "Jo"]

    seen, game = (
        await view(upgraded, "Mum", SIX_PLAYOFF_HANDS),
        await listed(upgraded, "Mum", SIX_PLAYOFF_HANDS),
    )
    assert (seen["phase"], seen["winners"], game.record.winners, game.won) == ("over", [0, 1], (0, 1), True)
