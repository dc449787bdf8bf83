"""My games, its figures, and whose hands can be reviewed."""

import pytest

from ohhell.rooms.command import Watch
from ohhell.rooms.lifecycle import Tick
from ohhell.rooms.room import HOUR
from ohhell.service import games
from ohhell.table.guests import AnswerRequest, AskForSeat, Join, Leave
from ohhell.table.play import EndGame, MakeMove, Rematch, Start
from tests.support.databases import only_sqlite
from tests.support.evening import refused
from tests.support.playing import is_over, new_table, play_together, play_until

pytestmark = pytest.mark.anyio


async def listed(node, person):
    return [(game.room_id, game.game) for game in (await node.games.page(person)).games]


async def bid(node, table, person="Sam"):
    view = await play_until(node, table.id, person, lambda view: view["legal"])
    await node.rooms.command(table.id, person, MakeMove(turn=view["turn"], move=view["legal"][0]))


async def with_mum_and_sam(node):
    table = await new_table(node, "Mum", friends=True, seats=3, rules={"schedule": "1 1 1"})
    await node.rooms.command(table.id, "Sam", Join(name="Sam"))
    await node.rooms.command(table.id, "Mum", Start())
    return table


async def give_sams_seat(node, clock, table, person, own):
    clock.ahead += HOUR
    await node.rooms.submit(table.id, Tick())
    await node.rooms.command(table.id, person, Watch())
    asked = await node.rooms.command(table.id, person, AskForSeat(seat=1, name=person, own=own))
    await node.rooms.command(
        table.id, "Mum", AnswerRequest(request=asked.room.seating.requests[0].number, granted=True)
    )


def is_scored(view):
    return view["phase"] == "scored"


async def test_continue_opens_the_game_last_played_and_a_new_name_dates_none(node):
    older, newer = await new_table(node, "Sam"), await new_table(node, "Sam")
    assert (await node.games.page("Sam")).resume.room_id == newer.id
    await bid(node, older)
    before = await node.games.page("Sam")
    await node.people.rename("Sam", "Samantha")
    after = await node.games.page("Sam")
    assert (after.resume.room_id, after.resume.record.names[0]) == (older.id, "Samantha")
    assert [game.played_at for game in after.games] == [game.played_at for game in before.games]


async def test_playing_a_game_that_was_removed_lists_it_again(node):
    table = await new_table(node, "Sam")
    await node.games.remove("Sam", table.id, 1)
    assert await listed(node, "Sam") == []
    await bid(node, table)
    assert await listed(node, "Sam") == [(table.id, 1)]


async def test_a_game_ended_early_is_listed_and_is_neither_finished_nor_won(node):
    table = await new_table(node, "Sam")
    await play_until(node, table.id, "Sam", is_scored)
    await node.rooms.command(table.id, "Sam", EndGame(game=1))
    page = await node.games.page("Sam")
    assert (len(page.games), page.resume, page.finished, page.wins, page.hands) == (1, None, 0, 0, 1)


async def test_the_list_comes_in_pages_and_continue_looks_past_the_first(node, monkeypatch):
    monkeypatch.setattr(games, "PAGE_SIZE", 2)
    unfinished, *ended = [await new_table(node, "Sam") for _ in range(3)]
    for table in ended:
        await node.rooms.command(table.id, "Sam", EndGame(game=1))
    first, second = [await node.games.page("Sam", skip) for skip in (0, 2)]
    assert [game.room_id for game in first.games + second.games] == [ended[1].id, ended[0].id, unfinished.id]
    assert (first.more, second.more, first.resume.room_id) == (True, False, unfinished.id)


@only_sqlite
async def test_two_who_shared_a_seat_each_review_only_the_hands_that_they_played(node, clock):
    table = await with_mum_and_sam(node)
    await play_together(node, table.id, ["Mum", "Sam"], is_scored)
    await give_sams_seat(node, clock, table, "Jo", own=False)
    await play_together(node, table.id, ["Mum", "Jo"], is_over)
    for person, own, others in ("Sam", [1], 2), ("Jo", [2, 3], 1):
        assert (await node.games.sheet(person, table.id, 1)).own_hands == own
        assert (await node.games.own_hand(person, table.id, 1, own[0])).seat == 1
        assert (await node.games.page(person)).hands == len(own)
        with refused("not_seated"):
            await node.games.own_hand(person, table.id, 1, others)


@only_sqlite
async def test_being_recognised_at_a_table_brings_the_results_there_and_no_others(node, clock):
    table, elsewhere = await with_mum_and_sam(node), await new_table(node, "Sam")
    await play_together(node, table.id, ["Mum", "Sam"], is_over)
    await node.rooms.command(table.id, "Mum", Rematch(game=1))
    await play_together(node, table.id, ["Mum", "Sam"], is_over)
    await give_sams_seat(node, clock, table, "new phone", own=True)
    assert await listed(node, "new phone") == [(table.id, 2), (table.id, 1)]
    assert (await node.games.sheet("new phone", table.id, 1)).own_hands == [1, 2, 3]
    assert await listed(node, "Sam") == [(elsewhere.id, 1)]


async def test_leaving_keeps_a_game_only_if_a_hand_of_it_was_played_and_never_under_continue(node):
    unplayed, played = await with_mum_and_sam(node), await with_mum_and_sam(node)
    await play_together(node, played.id, ["Mum", "Sam"], is_scored)
    for table in unplayed, played:
        await node.rooms.command(table.id, "Sam", Leave())
    assert (await listed(node, "Sam"), (await node.games.page("Sam")).resume) == ([(played.id, 1)], None)

    await node.people.forget("Mum")
    assert (await node.games.sheet("Sam", played.id, 1)).record.names[0] == "A former player"
