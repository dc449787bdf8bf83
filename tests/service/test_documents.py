"""Games that travel by file: they arrive whole, once, and change nothing of anyone else's."""

import asyncio
import json
from datetime import UTC
from pathlib import Path

import pytest

from ohhell.service import documents
from ohhell.service.documents import BroughtIn
from ohhell.service.node import Node
from ohhell.table.guests import Join, Leave
from ohhell.table.play import EndGame, Ready, Rematch, Start, TakeBack
from tests.support.databases import only_sqlite, quick_engine, sqlite_at
from tests.support.evening import refused
from tests.support.playing import is_over, new_table, play_together, play_until

pytestmark = pytest.mark.anyio

SAVED = (Path(__file__).parents[1] / "formats" / "games_1.json").read_bytes()


@pytest.fixture
async def phone(tmp_path, clock):
    node = Node(quick_engine(sqlite_at(tmp_path / "phone.db")), 0, UTC, clock, threads=False)
    async with node.running():
        yield node


async def enrolled(node, browser):
    return (await node.people.enrol(browser)).id


async def played(node, person, **wanted):
    table = await new_table(node, person, **wanted)
    return await play_until(node, table.id, person, is_over)


async def history(node, person):
    """All that their list, its figures and its sheets say, but for tables' ids and who is still seated."""
    page = await node.games.page(person)
    sheets = [await node.games.sheet(person, game.room_id, game.game) for game in page.games]
    listed = [game._replace(room_id="", seated=False, origin=None) for game in page.games]
    return (
        page.model_dump(exclude={"games", "resume"}),
        listed,
        [each._replace(played_at=0) for each in sheets],
    )


@only_sqlite
async def test_games_arrive_whole_with_their_reviews_and_a_second_import_adds_nothing(node, phone):
    sam = await enrolled(node, "Sam’s browser")
    first = await played(phone, "Sam", rules={"schedule": "2 1", "scoring": "penalty", "trump": "SN"})
    await phone.rooms.command(first["id"], "Sam", Rematch(game=1))
    await play_until(phone, first["id"], "Sam", lambda view: view["phase"] == "scored")
    await phone.rooms.command(first["id"], "Sam", EndGame(game=2))
    before = await history(phone, "Sam")
    await new_table(phone, "Sam")  # Unfinished, so it stays behind.
    file = await phone.documents.export("Sam")

    both = await asyncio.gather(*(node.documents.bring_in(sam, file) for _ in range(2)))
    assert both == [BroughtIn(games=2), BroughtIn(known=2)]
    assert await history(node, sam) == before
    assert await node.documents.export(sam) == file
    copy = (await node.games.page(sam)).games[1]
    there = await phone.games.own_hand("Sam", first["id"], 1, 1)
    assert await node.games.own_hand(sam, copy.room_id, 1, 1) == there
    while (progress := await node.progress.page(sam)).status != "ready":
        pass
    assert progress.hands == 3
    assert len((await node.progress.report(sam, copy.room_id, 1)).hands) == 2


async def test_a_take_back_at_final_scores_replaces_the_copy_and_an_older_file_does_not(node, phone):
    sam, view = await enrolled(node, "Sam’s browser"), await played(phone, "Sam")
    older = await phone.documents.export("Sam")
    await node.documents.bring_in(sam, older)
    address = (await node.games.page(sam)).games[0].room_id
    await phone.rooms.command(view["id"], "Sam", TakeBack(turn=view["turn"]))
    await play_until(phone, view["id"], "Sam", is_over, choose=lambda legal: legal[-1])

    assert await node.documents.bring_in(sam, await phone.documents.export("Sam")) == BroughtIn(updated=1)
    assert await node.documents.bring_in(sam, older) == BroughtIn(known=1)
    assert await history(node, sam) == await history(phone, "Sam")
    (exported,) = json.loads(await node.documents.export(sam))["games"]
    assert [hand.get("helped") for hand in exported["hands"]] == [None, True]

    await node.games.remove(sam, address, 1)
    assert await node.documents.bring_in(sam, older) == BroughtIn(known=1)
    assert (await node.games.page(sam)).games == []


@only_sqlite
async def test_a_file_changes_nothing_of_a_game_among_friends_that_was_played_here(node):
    mum, sam, kit = [await enrolled(node, browser) for browser in ("Mum", "Sam", "Kit")]
    table = await new_table(node, "Mum", friends=True, seats=3, rules={"schedule": "1 1 1"})
    await node.rooms.command(table.id, sam, Join(name="Sam"))
    await node.rooms.command(table.id, "Mum", Start())
    view = await play_together(node, table.id, ["Mum", sam], lambda view: view["phase"] == "scored")
    await node.rooms.command(table.id, sam, Leave())
    await node.rooms.command(table.id, "Mum", Ready(turn=view["turn"]))
    await play_until(node, table.id, "Mum", is_over)
    mums, sams = await history(node, "Mum"), await history(node, sam)

    file = json.loads(await node.documents.export(sam))
    assert ["deal" in hand for hand in file["games"][0]["hands"]] == [True, False, False]
    assert await node.documents.bring_in(kit, json.dumps(file).encode()) == BroughtIn(games=1)
    assert await history(node, kit) == sams
    with refused("not_found"):
        await node.games.sheet(kit, table.id, 1)

    file["games"][0]["version"] += 1
    file["games"][0]["players"][0]["name"] = "Forged"
    assert await node.documents.bring_in(sam, json.dumps(file).encode()) == BroughtIn(known=1)
    assert await node.documents.bring_in(mum, json.dumps(file).encode()) == BroughtIn(games=1)
    await node.people.forget(mum)
    assert [await history(node, person) for person in ("Mum", sam, kit)] == [mums, sams, sams]
    with refused("not_now"):
        await node.documents.bring_in(mum, SAVED)


async def test_two_who_turn_out_to_be_one_have_each_game_once(node):
    old, new = await enrolled(node, "old"), await enrolled(node, "new")
    await played(node, old)
    await node.documents.bring_in(old, SAVED)
    before = await history(node, old)
    await node.documents.bring_in(new, await node.documents.export(old))
    await node.people.recover("old", await node.people.replace_key(new), merge=True)
    assert await history(node, new) == before
    assert (await node.games.page(new)).games[0].origin is None


async def test_one_bad_game_in_a_large_file_keeps_them_all_out(phone, monkeypatch):
    monkeypatch.setattr(documents, "REPLAYED_AT_ONCE", 2)
    sam, file = await enrolled(phone, "Sam"), json.loads(SAVED)
    file["games"][-1]["rules"] = "hook=maybe"
    with refused("bad_file"):
        await phone.documents.bring_in(sam, json.dumps(file).encode())
    assert json.loads(await phone.documents.export(sam))["games"] == []
