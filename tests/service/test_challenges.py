"""Challenges, on one node and between nodes that share nothing."""

from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import UTC
from functools import partial
from itertools import count

import pytest
from sqlalchemy import select

from ohhell import bots
from ohhell.matches.challenge_link import challenge_in, code_of
from ohhell.matches.results import MatchChallenge
from ohhell.rooms.refusal import Refused
from ohhell.service.node import Node
from ohhell.service.people import as_player
from ohhell.storage.schema import match_attempts, matches
from ohhell.table.opening import NewTable, open_table
from ohhell.table.play import EndGame, NoteHint
from tests.support.databases import only_sqlite, quick_engine, sqlite_at
from tests.support.playing import is_over, play_until

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def fickle_computers(monkeypatch):
    """They never choose by the position, as if each move were made by another release."""
    turns = count()
    monkeypatch.setattr(bots, "choose", lambda level, view, *_: view.legal[next(turns) % len(view.legal)])


@pytest.fixture
async def new_phone(tmp_path, clock):
    async with AsyncExitStack() as phones:

        async def start(name):
            phone = Node(quick_engine(sqlite_at(tmp_path / f"{name}.db")), 0, UTC, clock)
            await phones.enter_async_context(phone.running())
            return phone, await person(phone, name)

        yield start


async def person(node, name):
    return as_player(await node.people.rename((await node.people.enrol(name)).id, name))


async def deal(node, player, **rules):
    wanted = NewTable(seats=3, rules={"schedule": "4 3", **rules})
    return (await node.rooms.create(player.id, partial(open_table, wanted, player))).room


async def challenge(node, player):
    view = await play_until(node, (await deal(node, player)).id, player.id, is_over)
    return await node.challenges.of_game(player, view["id"], 1), view["totals"][0]


async def answer(node, player, link, choose=lambda legal: legal[-1]):
    table = (await node.challenges.join(player, link.code)).room
    view = await play_until(node, table.id, player.id, is_over, choose)
    return await node.challenges.link_from(player.id, link.match), view["totals"][0]


async def totals(node, reader, link):
    found = await node.matches.results(reader.id, link.match)
    return {"You" if row.own else row.name: row.total for row in found.results}


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.reason


def rows(node, table):
    with node.database.engine.connect() as connection:
        return connection.execute(select(table)).all()


@only_sqlite
async def test_on_a_server_the_results_meet_and_each_has_one_attempt(node):
    zoe, raj, mei, chat = [await person(node, name) for name in ("Zoe", "Raj", "Mei", "Chat")]
    link, hers = await challenge(node, zoe)
    assert (await node.challenges.knock(zoe.id, link.code)).began
    assert await refusal(node.challenges.join(zoe, link.code)) == "not_now"
    invitation = await node.challenges.knock(raj.id, link.code)
    assert (invitation.began, invitation.names, invitation.sizes) == (False, ["Zoe"], [4, 3])
    assert await refusal(node.matches.results(raj.id, link.match)) == "not_found"

    table = (await node.challenges.join(raj, link.code)).room
    assert await refusal(node.challenges.link_from(raj.id, link.match)) == "not_now"
    await node.challenges.claim(raj.id, link.code, 0)
    assert await totals(node, raj, link) == {"Zoe": 0, "You": 0}, "Once begun, nobody can look ahead"
    (reply, his), (_, meis) = await answer(node, raj, link), await answer(node, mei, link)
    assert await refusal(node.challenges.of_game(raj, table.id, 1)) == "not_found"
    assert [each.finished for each in await node.matches.of_person(zoe.id)] == [["Raj", "Mei"]]
    await node.challenges.knock(zoe.id, reply.code)
    assert await totals(node, zoe, link) == {"You": hers, "Raj": his, "Mei": meis}

    assert not (await node.challenges.knock(chat.id, reply.code)).began
    assert (await node.challenges.claim(chat.id, reply.code, 0)).began
    assert await totals(node, chat, link) == await totals(node, zoe, link)
    assert await node.challenges.link_from(chat.id, link.match) == link
    assert await refusal(node.challenges.join(chat, link.code)) == "not_now"

    await node.people.forget(zoe.id)
    await node.challenges.knock(raj.id, reply.code)
    assert await totals(node, raj, link) == {"A former player": hers, "You": his, "Mei": meis}
    assert "Zoe" not in str(rows(node, match_attempts))
    fresh = await node.challenges.link_from(raj.id, link.match)
    assert (await node.challenges.knock("stranger", fresh.code)).names == ["A former player", "Raj"]


async def test_with_no_server_a_link_goes_out_and_one_comes_back_and_both_can_move_to_a_server(new_phone):
    (hers, zoe), (his, raj), (server, gran) = [await new_phone(name) for name in ("Zoe", "Raj", "Gran")]
    link, total = await challenge(hers, zoe)
    await his.challenges.knock(raj.id, link.code)
    assert rows(his, matches) == [], "Looking stores nothing"
    reply, same = await answer(his, raj, link, choose=lambda legal: legal[0])
    assert same == total
    assert not (await his.matches.results(raj.id, link.match)).challenge.by_someone_here
    for _ in range(2):
        assert (await hers.challenges.knock(zoe.id, reply.code)).began
    found = await hers.matches.results(zoe.id, link.match)
    assert [(row.name, row.place) for row in found.results] == [("Zoe", 1), ("Raj", 1)]
    for number in 1, 2:
        two = await hers.matches.two_plays(zoe.id, link.match, number, None, found.results[1].attempt)
        assert two.parted is None, "The same moves meet the same replies"

    await server.challenges.claim(gran.id, reply.code, 0)
    for phone, player in (his, raj), (hers, zoe):
        moved = await person(server, player.name)
        await server.documents.bring_in(moved.id, await phone.documents.export(player.id))
        assert (await server.challenges.knock(moved.id, link.code)).began
        (game,) = (await server.games.page(moved.id)).games
        assert await server.games.match_of(moved.id, game.room_id, 1) == link.match
        assert await totals(server, moved, link) == {"You": total, "Zoe" if player is raj else "Raj": total}
    assert [row.name for row in rows(server, match_attempts)] == [None] * 3


async def test_a_game_with_a_hint_that_was_ended_early_says_so_and_its_answer_can_be_saved(new_phone):
    (hers, zoe), (his, raj) = await new_phone("Zoe"), await new_phone("Raj")
    table = await deal(hers, zoe, double="L", schedule="2 2 1")
    turn = (await play_until(hers, table.id, zoe.id, lambda view: view["legal"]))["turn"]
    await hers.rooms.command(table.id, zoe.id, NoteHint(turn=turn))
    await play_until(hers, table.id, zoe.id, lambda view: view["hand_number"] == 2)
    assert await refusal(hers.challenges.of_game(zoe, table.id, 1)) == "not_found"
    await hers.rooms.command(table.id, zoe.id, EndGame(game=1))
    link = await hers.challenges.of_game(zoe, table.id, 1)
    assert (await hers.challenges.of_game(replace(zoe, name="Z"), table.id, 1)).match == link.match

    await answer(his, raj, link)
    found = await his.matches.results(raj.id, link.match)
    assert (found.sizes, found.challenge) == ([2], MatchChallenge("Zoe", False, False, "early", [1]))
    assert (await hers.documents.bring_in(zoe.id, await his.documents.export(raj.id))).games == 1

    await hers.people.forget(zoe.id)
    assert rows(hers, matches) == rows(hers, match_attempts) == []


@only_sqlite
async def test_someone_who_only_says_that_a_link_is_theirs_can_have_its_name_forgotten(node, new_phone):
    (phone, zoe), raj, chat = await new_phone("Zoe"), await person(node, "Raj"), await person(node, "Chat")
    link, _ = await challenge(phone, zoe)
    await answer(node, raj, link)
    await node.challenges.claim(chat.id, link.code, 0)
    await node.people.forget(chat.id)
    await node.challenges.knock(raj.id, link.code)
    assert (await totals(node, raj, link)).keys() == {"A former player", "You"}
    assert "Zoe" not in str(rows(node, match_attempts))


async def test_a_forged_reply_puts_no_result_under_the_name_of_someone_who_brings_their_game(new_phone):
    (server, zoe), (his, raj), (other, cheat) = [await new_phone(name) for name in ("Zoe", "Raj", "Cheat")]
    link, _ = await challenge(server, zoe)
    reply, _ = await answer(his, raj, link, choose=lambda legal: legal[0])
    real, forged = challenge_in(reply.code), challenge_in((await answer(other, cheat, link))[0].code)
    forged = replace(real, plays=(real.plays[0], real.plays[1]._replace(deals=forged.plays[1].deals)))
    await server.challenges.claim((await person(server, "Cheat")).id, code_of(forged), 1)

    moved = await person(server, "Raj")
    await server.documents.bring_in(moved.id, await his.documents.export(raj.id))
    await server.challenges.knock(moved.id, reply.code)
    assert (await server.challenges.link_from(moved.id, link.match)).code == reply.code != code_of(forged)


async def test_ones_own_challenge_played_as_a_stranger_counts_for_no_skill_after_a_merge(node):
    zoe, twin = await person(node, "Zoe"), await person(node, "Twin")
    link, _ = await challenge(node, zoe)
    (first,) = await node.skill.latest_games(zoe.id)
    await answer(node, twin, link)
    await node.people.accept_transfer("Twin", await node.people.begin_transfer(zoe.id), merge=True)
    assert [game.id for game in await node.skill.latest_games(zoe.id)] == [first.id]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("first_is", ["on the server", "sent later", "another person's"])
async def test_cards_played_again_on_a_phone_count_for_skill_once(node, new_phone, first_is):
    (phone, on_phone), zoe = await new_phone("Zoe"), await person(node, "Zoe")
    home, at_home = (node, zoe) if first_is == "on the server" else await new_phone("Tablet")
    link, _ = await challenge(home, at_home)
    (first,) = await home.skill.latest_games(at_home.id)
    await answer(phone, on_phone, link)

    await node.documents.bring_in(zoe.id, await phone.documents.export(on_phone.id))
    if first_is == "sent later":
        await node.documents.bring_in(zoe.id, await home.documents.export(at_home.id))
    elif first_is == "another person's":
        await node.documents.bring_in(
            (await person(node, "Twin")).id, await home.documents.export(at_home.id)
        )
        await node.people.accept_transfer("Twin", await node.people.begin_transfer(zoe.id), merge=True)
    assert [game.id for game in await node.skill.latest_games(zoe.id)] == [first.id]
    assert len((await node.games.page(zoe.id)).games) == 2


async def test_a_challenge_begun_on_the_server_and_played_again_on_a_phone_counts_for_its_new_hands(
    node, new_phone
):
    (phone, on_phone), raj = await new_phone("Raj"), await person(node, "Raj")
    link, _ = await challenge(node, await person(node, "Zoe"))
    table = (await node.challenges.join(raj, link.code)).room
    await play_until(node, table.id, raj.id, lambda view: view["phase"] == "scored")
    await answer(phone, on_phone, link)
    await node.documents.bring_in(raj.id, await phone.documents.export(on_phone.id))
    counted = [key for game in await node.skill.latest_games(raj.id) for key in game.hands]
    assert sorted((key.number, key.room_id == table.id) for key in counted) == [(1, True), (2, False)]
