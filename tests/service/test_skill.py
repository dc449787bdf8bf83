"""Which hands count for skill, and that a phone and its server agree on it."""

import asyncio
from datetime import UTC
from random import Random

import pytest
from sqlalchemy import select, update

from ohhell.coach.skill import Evidence
from ohhell.rooms.people import Person
from ohhell.service.node import Node
from ohhell.storage.schema import deals, hands_played, participants
from ohhell.table.play import NoteHint
from tests.formats.test_formats import fill
from tests.support.databases import only_sqlite, quick_engine, sqlite_at
from tests.support.playing import is_over, new_table, play_until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def phone(tmp_path, clock):
    node = Node(quick_engine(sqlite_at(tmp_path / "phone.db")), 0, UTC, clock, Random(1), threads=False)
    async with node.running():
        yield node


async def played(node, person, schedule="2 2", **table):
    room = await new_table(node, person, seats=3, rules={"schedule": schedule}, **table)
    return await play_until(node, room.id, person, is_over)


async def ready(node, person, earlier=None):
    while (page := await node.skill.page(person, earlier)).status != "ready":
        pass
    return page


def counted(page):
    return [each.id for each in page.history]


async def test_helped_hands_hands_played_again_and_removed_games_do_not_count(phone):
    hinted = await new_table(phone, "Sam", rules={"schedule": "2"})
    view = await play_until(phone, hinted.id, "Sam", lambda view: view["legal"])
    await phone.rooms.submit(hinted.id, NoteHint(turn=view["turn"]))
    await play_until(phone, hinted.id, "Sam", is_over)
    assert (await ready(phone, "Sam")).evidence == Evidence()

    plain = await played(phone, "Sam", "2")
    again = await phone.rooms.create("Sam", await phone.coach.replay(Person("Sam", "Sam"), plain["id"], 1, 1))
    await play_until(phone, again.room.id, "Sam", is_over)
    assert counted(await ready(phone, "Sam")) == [plain["id"]]
    await phone.games.remove("Sam", plain["id"], 1)
    assert (await ready(phone, "Sam")).history == []


async def test_a_deal_that_an_upgrade_found_damaged_keeps_no_other_hand_waiting(phone):
    game = await played(phone, "Sam")
    damage = update(deals).filter_by(number=2).values(notation="?", line=None)
    ungrade = update(hands_played).values(grade=None, evidence=None)
    await phone.database.write(lambda connection: [connection.execute(each) for each in (damage, ungrade)])
    async with asyncio.timeout(60):
        while (page := await phone.progress.page("Sam")).status != "ready":
            pass
    report = await phone.progress.report("Sam", game["id"], 1)
    assert (page.hands, report.status, counted(await ready(phone, "Sam"))) == (1, "ready", [game["id"]])


async def test_a_level_is_ticked_by_a_win_against_it(phone):
    levels = "gentle", "easy", "steady", "normal", "keen", "tough"
    views = {level: await played(phone, "Sam", "1", level=level) for level in levels}
    won = [level for level, view in views.items() if view["seat"] in view["winners"]]
    assert 0 < len(won) < len(levels)
    assert (await ready(phone, "Sam")).beaten == won


@only_sqlite
async def test_a_phone_carries_on_from_its_server_and_the_server_then_agrees(node, phone):
    sam = (await node.people.enrol("Sam’s browser")).id
    on_server, sent = await played(node, sam), await played(phone, "Sam")
    await node.documents.bring_in(sam, await phone.documents.export("Sam"))
    servers = await ready(node, sam)
    assert await ready(phone, "Sam", servers) == servers

    unsent = await played(phone, "Sam", "3 2 2")
    unfinished = await new_table(phone, "Sam")
    await play_until(phone, unfinished.id, "Sam", lambda view: view["phase"] == "scored")
    offline = await ready(phone, "Sam", servers)
    assert counted(offline) == [on_server["id"], sent["id"], unsent["id"]]
    await node.documents.bring_in(sam, await phone.documents.export("Sam"))
    assert await ready(node, sam) == offline
    assert (await node.progress.page(sam)).skill == await node.skill.of(sam) == offline.skill


async def test_stored_games_count_after_an_upgrade_and_keep_their_grades(database_url, tmp_path, start_node):
    fill(database_url, 5, tmp_path)
    node = await start_node()

    def rows(connection, *columns):
        return sorted(map(tuple, connection.execute(select(*columns))), key=str)

    hand, part = hands_played.c, participants.c
    kept = hand.person_id, hand.room_id, hand.game, hand.number, hand.grade, hand.faults, hand.unsolved_since
    graded = [row for row in await node.database.read(rows, *kept) if row[4]]
    page = await ready(node, graded[0][0])
    assert page.evidence != Evidence()
    assert set(graded) <= set(await node.database.read(rows, *kept))
    levels = await node.database.read(rows, part.kind, part.level)
    assert {kind for kind, level in levels if level} == {"solo"}
    assert ("solo", None) not in levels
