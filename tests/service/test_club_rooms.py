"""A club's games when a request is repeated, when the clocks change, and when its record is damaged."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select, update

from ohhell.clubs.commands import AddName
from ohhell.pad.commands import NewPad, PlayAgain, Write
from ohhell.rooms.people import Person
from ohhell.storage.schema import club_games, clubs
from tests.support.evening import refused
from tests.support.playing import club_page

pytestmark = pytest.mark.anyio


async def club_with_pad(node):
    gran = (await node.people.enrol("phone")).id
    pad = (await node.rooms.create(gran, NewPad(names=["Gran", "Mei"], rules={"schedule": "1"}).opened)).room
    return gran, await node.clubs.found(Person(gran, "Gran"), "Ours", pad.id, None), pad.id


async def finish(node, keeper, pad, game):
    bids = [{"id": f"bid{key}", "what": "bid", "hand": 1, "player": key, "bid": 0} for key in (0, 1)]
    took = {"id": "took", "what": "result", "hand": 1, "took": [{"player": 0, "taken": 0}]}
    await node.rooms.command(pad, keeper, Write(game=game, entries=[*bids, took]))
    await node.rooms.command(pad, keeper, PlayAgain(game=game))


async def test_founding_a_club_again_with_the_same_key_leaves_it_as_it_has_become(node):
    gran = Person("gran", "Gran")
    club = await node.clubs.found(gran, "Ours", None, "key")
    await node.clubs.command(gran.id, club, AddName(name="Mei"))
    before = await node.clubs.as_member(gran.id, club)
    assert await node.clubs.found(gran, "Ours", None, "key") == club
    assert await node.clubs.as_member(gran.id, club) == before


async def test_a_second_club_cannot_take_a_pads_games(node):
    gran, club, pad = await club_with_pad(node)
    await finish(node, gran, pad, 1)
    other = await node.clubs.found(Person(gran, "Gran"), "Theirs", None, None)
    with refused("not_now"):
        await node.clubs.adopt(gran, other, pad)
    assert [(await club_page(node, gran, each)).games for each in (club, other)] == [1, 0]


async def test_a_pad_from_the_summer_dates_a_winter_game_by_winter_time(start_node, clock):
    clock.set(datetime(2027, 10, 29, 23, 30, tzinfo=UTC))
    node = await start_node(ZoneInfo("Europe/London"))
    gran, club, pad = await club_with_pad(node)
    await finish(node, gran, pad, 1)
    clock.set(datetime(2027, 11, 1, 23, 30, tzinfo=UTC))
    await finish(node, gran, pad, 2)
    days = sorted(game.day for game in (await node.clubs.games(gran, club, 0, None)).games)
    assert days == [date(2027, 10, 30), date(2027, 11, 1)]


@pytest.mark.parametrize("table", [clubs, club_games], ids=["roster", "game"])
async def test_a_damaged_club_stops_no_game_says_so_and_can_count_it_later(node, table, caplog):
    gran, club, pad = await club_with_pad(node)
    await finish(node, gran, pad, 1)
    whole = await node.database.read(lambda connection: connection.scalar(select(table.c.state)))

    async def store(state):
        await node.database.write(lambda connection: connection.execute(update(table).values(state=state)))

    await store("{")
    await finish(node, gran, pad, 2)
    assert await node.clubs.count_status(gran, pad, 2) == "damaged"
    assert "was not counted for its club" in caplog.text

    await store(whole)
    assert await node.clubs.count_status(gran, pad, 2) == "uncounted"
    await node.clubs.count(gran, club, pad, 2)
    assert (await club_page(node, gran, club)).games == 2
