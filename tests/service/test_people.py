"""What a person does to all their tables at once."""

import asyncio

import pytest
from sqlalchemy import select, update

from ohhell.rooms.lifecycle import Tick
from ohhell.rooms.people import Person
from ohhell.rooms.room import HOUR
from ohhell.rules import Rules
from ohhell.service import merging
from ohhell.storage import forgetting, schema
from ohhell.table.guests import Join
from ohhell.table.play import Rematch, Start
from tests.support.databases import only_sqlite
from tests.support.evening import refused
from tests.support.playing import is_over, new_table, play_together, play_until

pytestmark = pytest.mark.anyio


async def merge(node, browser, into):
    await node.people.accept_transfer(browser, await node.people.begin_transfer(into), merge=True)


async def test_a_new_name_reaches_a_sleeping_table_without_waking_it(node, clock):
    table = await new_table(node, "Sam", friends=True)
    await node.rooms.command(table.id, "Sam", Start())
    clock.ahead = HOUR
    await node.rooms.submit(table.id, Tick())
    await node.people.rename("Sam", "Samantha")
    table = await node.rooms.load(table.id)
    assert (table.names[0], table.asleep) == ("Samantha", True)


async def test_a_name_chosen_after_a_solo_game_is_the_one_in_its_rematch(node):
    table = await new_table(node, "Sam")
    await play_until(node, table.id, "Sam", is_over)
    await node.people.rename("Sam", "Samantha")
    assert (await node.rooms.command(table.id, "Sam", Rematch(game=1))).room.names[0] == "Samantha"


async def test_a_damaged_table_stops_nobody_from_being_renamed_or_forgotten(node):
    sam = (await node.people.enrol("phone")).id
    await new_table(node, sam, friends=True)
    await node.database.write(lambda connection: connection.execute(update(schema.rooms).values(version=99)))
    await node.people.rename(sam, "Samantha")
    assert (await node.people.identify("phone")).name == "Samantha"
    await node.people.forget(sam)
    assert (await node.people.identify("phone")).name is None


async def test_a_transfer_that_was_cut_short_is_finished_at_the_next_start(node, start_node):
    old, new = [(await node.people.enrol(phone)).id for phone in ("old", "new")]
    table = await new_table(node, old)
    await node.database.write(merging.begin, old, new)
    await start_node()
    assert (await node.people.identify("old")).id == new
    assert (await node.rooms.load(table.id)).members == (new,)
    assert (await node.games.page(new)).resume.room_id == table.id


async def test_two_people_who_become_one_keep_both_keys_and_rules_that_shared_a_name(node):
    people = [(await node.people.enrol(phone)).id for phone in ("old", "new")]
    keys = [await node.people.replace_key(person) for person in people]
    for person, cap in zip(people, (3, 4), strict=True):
        await node.saved_rules.save(person, "Sunday", Rules(cap=cap))
    await merge(node, "old", people[1])
    for key in keys:
        await node.people.recover(key, key)
    assert [(await node.people.identify(key)).id for key in keys] == [people[1]] * 2
    assert await node.saved_rules.of_person(people[1]) == {"Sunday": Rules(cap=4), "Sunday 2": Rules(cap=3)}


@only_sqlite
async def test_someone_who_played_against_their_own_other_browser_is_forgotten_in_both_seats(
    node, monkeypatch
):
    laptop, phone = [(await node.people.enrol(browser)).id for browser in ("laptop", "phone")]
    table = await new_table(node, "Mum", friends=True, seats=3, rules={"schedule": "1"})
    for person in laptop, phone:
        await node.rooms.command(table.id, person, Join(name="Sam"))
    await node.rooms.command(table.id, "Mum", Start())
    await play_together(node, table.id, ["Mum", laptop, phone], is_over)
    monkeypatch.setattr(merging, "obstacle", lambda *_: None)  # As earlier releases allowed.
    await merge(node, "laptop", phone)
    await node.people.forget(phone)
    unnamed = ["Mum", "A former player", "A former player 2"]
    assert (await node.games.sheet("Mum", table.id, 1)).record.names == unnamed
    assert (await node.rooms.load(table.id)).names == unnamed


async def test_forgetting_many_games_takes_many_short_writes_between_which_others_move(node, monkeypatch):
    monkeypatch.setattr(forgetting, "AT_ONCE", 1)
    for _ in range(10):
        await new_table(node, "Sam")
    forgotten = asyncio.create_task(node.people.forget("Sam"))
    await new_table(node, "Jo")
    assert not forgotten.done()
    await forgotten
    assert (await node.games.page("Sam")).games == []


async def test_two_phones_that_take_each_others_links_at_once_become_one_and_lose_nothing(node):
    one, other = [(await node.people.enrol(phone)).id for phone in ("one", "other")]
    tables = {(await new_table(node, person)).id for person in (one, other)}
    await asyncio.gather(merge(node, "one", other), merge(node, "other", one))
    (both,) = {(await node.people.identify(phone)).id for phone in ("one", "other")}
    assert {game.room_id for game in (await node.games.page(both)).games} == tables


async def test_a_merge_that_comes_again_after_it_has_finished_changes_nothing(node):
    _, new = [(await node.people.enrol(phone)).id for phone in ("old", "new")]
    for _ in range(2):
        await merge(node, "old", new)
    assert (await node.people.identify("old")).id == new


async def test_a_damaged_club_keeps_nobody_from_their_others_nor_from_moving_or_being_forgotten(node):
    old, new = [(await node.people.enrol(phone)).id for phone in ("old", "new")]
    damaged, whole = [await node.clubs.found(Person(old, "Sam"), name, None, None) for name in "AB"]
    damage = update(schema.clubs).filter_by(id=damaged).values(state="{")
    await node.database.write(lambda connection: connection.execute(damage))
    assert [club.id for club in await node.clubs.of_person(old)] == [whole]
    await merge(node, "old", new)
    assert [club.id for club in await node.clubs.of_person(new)] == [whole]
    await node.people.forget(new)
    assert await node.clubs.of_person(new) == []


async def test_a_file_that_is_still_being_read_when_its_club_is_deleted_is_not_kept(node):
    club = await node.clubs.found(Person("Sam", "Sam"), "Ours", None, None)
    await node.people.forget("Sam")
    with refused("not_found"):
        await node.imports.read("Sam", club, b"Date,Sam,Jo\n2024-03-17,1,2")
    assert await node.database.read(lambda connection: connection.scalar(select(schema.club_imports))) is None
