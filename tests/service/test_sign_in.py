"""Who is at a browser after a recovery key or a transfer link."""

import asyncio
from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from ohhell.clubs.commands import CLUB_COMMANDS
from ohhell.rooms.people import Person
from ohhell.rules import Rules
from ohhell.service.sign_in import NeedsAnswer
from ohhell.service.tokens import hashed
from ohhell.service.watchers import Watcher
from ohhell.storage import forgetting, people, schema
from ohhell.table.commands import TABLE_COMMANDS
from ohhell.table.guests import Join
from tests.support.databases import only_sqlite
from tests.support.evening import refused
from tests.support.playing import club_page, is_over, new_table, play_together, play_until

pytestmark = pytest.mark.anyio


async def someone(node, name):
    """At a browser that has their name."""
    person = (await node.people.enrol(name)).id
    await node.people.rename(person, name)
    return person


async def games_of(node, person):
    return {game.room_id for game in (await node.games.page(person)).games}


async def table_for(node, host, *guests):
    table = await new_table(node, host, friends=True, seats=3, rules={"schedule": "1"})
    for guest in guests:
        await node.rooms.command(table.id, guest, Join(name="Guest"))
    return table.id


@pytest.mark.parametrize("is_known", [True, False])
@only_sqlite
async def test_a_game_that_is_only_on_the_phone_calls_for_the_question(node, is_known):
    key = await node.people.replace_key(gran := await someone(node, "Gran"))
    if is_known:
        await someone(node, "lent")
    with pytest.raises(NeedsAnswer) as asked:
        await node.people.recover("lent", key, unsent=1)
    assert asked.value.holdings == (1, 0, 0, 0)
    assert (await node.people.identify("lent")).id != gran

    await node.people.recover("lent", key, merge=True)
    assert (await node.people.identify("lent")).id == gran


async def test_a_browser_with_only_a_name_just_becomes_the_person_and_leaves_no_namesake(node):
    gran, _ = await someone(node, "Gran"), await someone(node, "gran")
    await node.people.recover("gran", await node.people.replace_key(gran))
    assert await node.people.identify("gran") == (gran, "Gran", None)
    assert [listed.person for listed in await node.database.read(people.everyone)] == [gran]


@pytest.mark.parametrize("kept", ["a game", "a club", "house rules"])
@only_sqlite
async def test_a_browser_with_anything_in_it_is_asked_and_the_link_still_works(node, kept):
    ann, gran = await someone(node, "Ann"), await someone(node, "Gran")
    match kept:
        case "a game":
            await new_table(node, ann)
        case "a club":
            await node.clubs.found(Person(ann, "Ann"), "Ours", None, None)
        case "house rules":
            await node.saved_rules.save(ann, "Sunday", Rules(cap=3))
    link, anns_key = await node.people.begin_transfer(gran), await node.people.replace_key(ann)
    with pytest.raises(NeedsAnswer) as asked:
        await node.people.accept_transfer("Ann", link)
    assert (asked.value.name, sum(asked.value.holdings), asked.value.obstacle) == ("Ann", 1, None)

    await node.people.accept_transfer("Ann", link, merge=False)
    assert await node.people.identify("Ann") == (gran, "Gran", None)
    assert not any(await node.database.read(people.holdings, gran))
    await node.people.forget(gran)
    await node.people.recover("Ann", anns_key)
    assert await node.people.identify("Ann") == (ann, "Ann", None)
    assert await node.database.read(people.holdings, ann) == asked.value.holdings


async def test_two_who_share_a_hand_are_never_merged_from_its_deal_on_and_the_link_is_not_spent(node):
    ann, gran = await someone(node, "Ann"), await someone(node, "Gran")
    table, link = await table_for(node, ann, gran), await node.people.begin_transfer(gran)
    await node.rooms.command(table, ann, TABLE_COMMANDS["start"]())
    with refused("different_people"):
        await node.people.accept_transfer("Ann", link, merge=True)
    await play_together(node, table, [ann, gran], is_over)
    with refused("different_people"):
        await node.people.accept_transfer("Ann", link, merge=True)
    await node.people.accept_transfer("Ann", link, merge=False)


async def test_a_player_who_has_left_can_ask_for_an_opponents_seat_but_not_as_that_opponent(node, clock):
    ann, gran, mum = [await someone(node, name) for name in ("Ann", "Gran", "Mum")]
    table = await table_for(node, ann, gran, mum)
    await node.rooms.command(table, ann, TABLE_COMMANDS["start"]())
    await play_together(node, table, [ann, gran, mum], is_over)
    await node.rooms.command(table, gran, TABLE_COMMANDS["leave"]())
    clock.ahead = 600
    with refused("different_people"):
        await node.rooms.command(table, gran, TABLE_COMMANDS["ask"](seat=0, name="Ann", own=True))
    assert (await node.people.identify("Gran")).name == "Gran"
    await node.rooms.command(table, gran, TABLE_COMMANDS["ask"](seat=0, name="Gran"))


async def test_someone_in_a_lobby_twice_can_become_one(node):
    laptop, phone = await someone(node, "laptop"), await someone(node, "phone")
    table = await table_for(node, laptop, phone)
    await node.people.recover("laptop", await node.people.replace_key(phone), merge=True)
    assert (await node.rooms.load(table)).members == (phone,)


async def test_two_members_of_one_club_are_never_merged(node):
    ann, gran = await someone(node, "Ann"), await someone(node, "Gran")
    club = await node.clubs.found(Person(ann, "Ann"), "Ours", None, None)
    asked = await node.clubs.ask(gran, (await club_page(node, ann, club)).invite, "Gran")
    await node.clubs.command(ann, club, CLUB_COMMANDS["answer"](claim=asked.claims[0].number, granted=True))
    with refused("different_people"):
        await node.people.recover("Ann", await node.people.replace_key(gran), merge=True)


@pytest.mark.parametrize("first", ["tablet", "phone"])
@only_sqlite
async def test_the_first_daily_result_stands_whichever_browser_has_the_key(node, clock, first):
    clock.set(datetime(2027, 3, 1, 9, tzinfo=UTC))
    browsers, rooms = {name: await someone(node, name) for name in ("tablet", "phone")}, []
    for clock.ahead, name in zip((0, 600), sorted(browsers, key=first.__ne__), strict=True):
        rooms.append((await node.daily.begin(Person(browsers[name], name))).room.id)
        await play_until(node, rooms[-1], browsers[name], is_over)
    await node.people.recover("tablet", await node.people.replace_key(browsers["phone"]), merge=True)
    (attempt,) = (await node.daily.attempts(browsers["phone"])).values()
    assert attempt.room_id == rooms[0]


async def test_one_link_on_two_browsers_at_once_lets_in_one(node):
    gran = await someone(node, "Gran")
    link = await node.people.begin_transfer(gran)
    await asyncio.gather(*(node.people.accept_transfer(each, link) for each in "AB"), return_exceptions=True)
    assert (await node.people.safeguards(gran)).browsers == 2


async def test_a_socket_on_another_node_is_shut_out_after_a_switch(node, start_node):
    other, ann, gran = await start_node(), await someone(node, "Ann"), await someone(node, "Gran")
    table = await other.rooms.look(await table_for(node, ann, gran), ann)
    with (
        other.watchers.watch(table, Watcher(ann, "Ann")) as lent,
        other.watchers.watch(table, Watcher(gran, "Gran")) as own,
    ):
        await node.people.recover("Ann", await node.people.replace_key(gran), merge=False)
        await other.watchers.recheck_browsers()
        assert (lent.shut_out, own.shut_out) == (True, False)


async def test_forgetting_that_was_cut_short_is_finished_at_the_next_start(node, start_node):
    ann = await someone(node, "Ann")
    await new_table(node, ann)
    await node.database.write(forgetting.begin, ann)
    await start_node()
    assert ((await node.people.identify("Ann")).name, await games_of(node, ann)) == (None, set())


async def test_forgetting_that_a_damaged_game_holds_up_does_not_stop_a_start(node, start_node, caplog):
    ann, gran = await someone(node, "Ann"), await someone(node, "Gran")
    table = await table_for(node, ann, gran)
    damage = (
        update(schema.games).values(record="{"),
        update(schema.rooms).filter_by(id=table).values(state="{"),
    )
    await node.database.write(lambda connection: list(map(connection.execute, damage)))
    await node.database.write(forgetting.begin, ann)
    assert (await (await start_node()).people.identify("Gran")).id == gran
    assert "finishing merges and erasures" in caplog.text


async def test_two_tabs_that_ask_at_once_are_shown_one_key(node):
    sam = await someone(node, hashed("cookie"))
    first, second = await asyncio.gather(*(node.people.show_key("cookie", sam) for _ in range(2)))
    assert first == second
    assert (await node.people.key_holder(first.key)).id == sam
