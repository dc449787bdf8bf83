"""Matches: one attempt each at the same cards, with the same replies."""

import asyncio
import json
import re
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select, update

from ohhell import bots
from ohhell.clubs.commands import AnswerClaim, Leave, RemovePlayer
from ohhell.matches.match import Attempt, Match, MatchTerms
from ohhell.matches.weekly import HANDS, week_ends
from ohhell.rooms.refusal import Refused
from ohhell.rooms.spreadsheet import sheet_as_csv
from ohhell.rules import Rules
from ohhell.service.people import as_player
from ohhell.service.scheduler import PUT_OFF
from ohhell.storage import club_games
from ohhell.storage import matches as stored
from ohhell.storage.schema import clubs, former_people, match_attempts, matches, metadata, replies
from ohhell.table.play import EndGame, Rematch, TakeBack
from tests.support.databases import only_sqlite
from tests.support.playing import is_over, play_until

pytestmark = pytest.mark.anyio

RULES = Rules(schedule="3 2")
WEDNESDAY = datetime(2027, 1, 6, 12, tzinfo=UTC)
WEEK = 7 * 24 * 3600
first, last = (lambda legal: legal[0]), (lambda legal: legal[-1])


@pytest.fixture(autouse=True)
def fickle_computers(monkeypatch):
    """They never choose by the position, as if each move were made by another release."""
    turns = count()
    monkeypatch.setattr(bots, "choose", lambda level, view, *_: view.legal[next(turns) % len(view.legal)])


async def person(node, name):
    return as_player(await node.people.rename((await node.people.enrol(name)).id, name))


async def new_match(node, starter, rules=RULES):
    match = Match.new(MatchTerms.shuffled(rules, 3, "sharp", Random(5)), node.rooms.clock(), Random())
    await node.matches.add(match := replace(match, started_by=starter.id))
    return match


async def play(node, match, player, choose=first, hands=None):
    table = (await node.matches.join(player, match.invite)).room

    def reached(view):
        return is_over(view) or (view["phase"] == "scored" and view["hand_number"] == hands)

    return await play_until(node, table.id, player.id, reached, choose)


async def grid(node, reader, match):
    return {row.name: row.points for row in (await node.matches.results(reader.id, match.id)).results}


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.reason


async def with_par(node, reader, match):
    async with asyncio.timeout(30):
        while len((found := await node.matches.results(reader.id, match.id)).par.points) < found.hands_played:
            await asyncio.sleep(0.01)
    return found


def rows(node, table):
    with node.database.engine.connect() as connection:
        return connection.execute(select(table)).all()


@pytest.mark.parametrize(
    "rules", [RULES, Rules.of(schedule="2 1", bidding="at-once", blind=True, playoff=True)]
)
async def test_the_same_moves_meet_the_same_replies_on_any_node(start_node, rules):
    one, other = await start_node(), await start_node()
    zoe, raj, mei = [await person(one, name) for name in ("Zoe", "Raj", "Mei")]
    match = await new_match(one, zoe, rules)
    await asyncio.gather(play(one, match, zoe), play(other, match, raj))
    view = await play(other, match, mei)
    found = await with_par(one, mei, match)
    assert [row.place for row in found.results] == [1, 1, 1]
    assert (view["hand_count"], view["hand_number"], view["totals"][0]) == (2, 2, found.results[0].total)
    for number in 1, 2:
        for row in found.results:
            assert (await one.matches.two_plays(mei.id, match.id, number, None, row.attempt)).parted is None


async def test_results_stop_where_the_reader_has_and_no_card_is_sent_ahead(node):
    zoe, raj, mei = [await person(node, name) for name in ("Zoe", "Raj", "Mei")]
    match = await new_match(node, zoe)
    assert await grid(node, zoe, match) == {}, "Starting a match takes no attempt"
    await play(node, match, zoe)
    whole = (await grid(node, zoe, match))["Zoe"]
    assert (await node.matches.preview(raj.id, match.invite)).finished == ["Zoe"]
    assert await refusal(node.matches.results(raj.id, match.id)) == "not_found"

    opened = await asyncio.gather(*(node.matches.join(raj, match.invite) for _ in range(2)))
    assert len({each.room.id for each in opened}) == 1
    cards = match.terms.deals[0]
    shown = set(re.findall(r'"([2-9TJQKA][SHDC])"', json.dumps(json.loads(opened[0].json_for(raj.id)))))
    assert shown == {*cards.dealt[0], cards.turnup}
    assert await grid(node, raj, match) == {"Zoe": [], "Raj": []}
    assert await refusal(node.matches.two_plays(raj.id, match.id, 1, None, "par")) == "attempt_open"

    view = await play(node, match, raj, last, hands=1)
    await node.matches.join(mei, match.invite)
    found = await with_par(node, raj, match)
    by_name = {row.name: row for row in found.results}
    assert (by_name["Zoe"].points, by_name["Zoe"].total, by_name["Mei"].place) == (whole[:1], whole[0], None)
    assert (by_name["Raj"].points, len(found.par.points)) == ([view["points"][0]], 1)
    hers = by_name["Zoe"].attempt
    plays = await node.matches.two_plays(raj.id, match.id, 1, None, hers)
    assert (plays.parted.trick, plays.parted.seat) == (0, 0)
    assert plays.parted.moves == [by_name["Raj"].bids[0], by_name["Zoe"].bids[0]]
    assert await refusal(node.matches.two_plays(raj.id, match.id, 2, hers, "par")) == "attempt_open"
    assert await refusal(node.coach.review(raj.id, hers, 1, 2)) == "not_found"
    assert await refusal(node.coach.review(raj.id, view["id"], 1, 2)) == "not_found"
    assert json.loads(await node.documents.export(raj.id))["games"] == []
    assert [game["kind"] for game in json.loads(await node.documents.export(zoe.id))["games"]] == ["solo"]


@only_sqlite
async def test_there_is_no_help_and_no_second_go(node):
    zoe = await person(node, "Zoe")
    match = await new_match(node, zoe)
    view = await play(node, match, zoe, hands=1)
    assert await refusal(node.coach.hint(zoe.id, view["id"], view["turn"])) == "no_hints"
    for command in TakeBack(turn=view["turn"]), EndGame(game=1):
        assert await refusal(node.rooms.command(view["id"], zoe.id, command)) == "not_now"
    assert (await node.games.page(zoe.id)).resume.room_id == view["id"]
    assert (await play(node, match, zoe))["id"] == view["id"]
    assert await refusal(node.rooms.command(view["id"], zoe.id, Rematch(game=1))) == "not_now"
    assert (await node.matches.join(zoe, match.invite)).room.phase == "over"


async def test_outscoring_the_computers_is_no_win_here_or_where_the_game_is_taken(node):
    zoe, elsewhere = await person(node, "Zoe"), await person(node, "Elsewhere")
    match = await new_match(node, zoe, Rules.of(schedule="1", made="5", missed="5"))
    view = await play(node, match, zoe)
    assert view["totals"][0] == max(view["totals"])
    await node.documents.bring_in(elsewhere.id, await node.documents.export(zoe.id))
    for player, its_match in (zoe, match.id), (elsewhere, None):
        page = await node.games.page(player.id)
        (game,) = page.games
        assert (page.finished, page.wins, game.record.kind, game.record.winners) == (1, 0, "match", ())
        assert "Place" not in sheet_as_csv(game.record)
        assert (await node.progress.report(player.id, game.room_id, 1)).rank is None
        assert [(each.won, each.finished) for each in (await node.progress.page(player.id)).results] == [
            (0, 0)
        ]
        assert (await node.skill.page(player.id)).beaten == []
        assert await node.games.match_of(player.id, game.room_id, 1) == its_match


@only_sqlite
async def test_a_game_from_elsewhere_becomes_an_attempt_and_gives_the_replies(node):
    raj, terms = await person(node, "Raj"), MatchTerms.shuffled(RULES, 3, "sharp", Random(5))
    deals = []
    for cards in terms.deals:
        deal = replace(terms.game_after(()).deal, **vars(cards))
        while not deal.over:
            deal = deal.move(deal.legal[0])
        deals.append(deal)
    match = Match("given", "invite", MatchTerms.given(RULES, terms.levels, deals, seed=1), 0)
    assert [await node.matches.add(match) for _ in range(2)] == [True, False]
    assert await refusal(node.matches.add_attempt(match, "hers", None, "Zoe", deals[::-1])) == "bad_file"
    assert [await node.matches.add_attempt(match, "hers", None, "Zoe", deals) for _ in range(2)] == [
        True,
        False,
    ]
    await play(node, match, raj)
    points = [deal.points[0] for deal in deals]
    assert await grid(node, raj, match) == {"Zoe": points, "Raj": points}
    assert (await node.matches.two_plays(raj.id, match.id, 1, None, "hers")).parted is None


@only_sqlite
async def test_two_people_who_become_one_keep_the_attempt_that_was_finished(node):
    zoe, twin = await person(node, "Zoe"), await person(node, "Twin")
    match = await new_match(node, twin)
    dropped = await play(node, match, zoe, hands=1)
    kept = await play(node, match, twin, last)
    await node.people.accept_transfer("Twin", await node.people.begin_transfer(zoe.id), merge=True)
    found = await node.matches.results(zoe.id, match.id)
    assert [(row.name, row.attempt, row.own) for row in found.results] == [("Zoe", kept["id"], True)]
    assert (await node.rooms.look(dropped["id"], zoe.id)).room.record.ended_early
    assert [game.id.table for game in await node.skill.latest_games(zoe.id)] == [kept["id"]]
    assert twin.id not in str(rows(node, matches) + rows(node, match_attempts))


async def test_the_forgotten_leave_a_result_with_no_name_and_the_last_leaves_nothing(node):
    zoe, raj = await person(node, "Zoe"), await person(node, "Raj")
    match = await new_match(node, zoe)
    await asyncio.gather(play(node, match, zoe), play(node, match, raj))
    await with_par(node, raj, match)
    await node.people.forget(zoe.id)
    assert (await grid(node, raj, match)).keys() == {"A former player", "Raj"}
    stored = str([rows(node, table) for table in metadata.tables.values() if table is not former_people])
    assert not re.search(f"{zoe.id}|Zoe", stored)
    await node.people.forget(raj.id)
    assert rows(node, matches) + rows(node, match_attempts) + rows(node, replies) == []


@pytest.mark.parametrize(("day", "monday"), [(22, 29), (27, 29), (28, 36)])
def test_a_week_ends_after_sunday_by_the_clock_on_the_wall(day, monday):
    """The clocks go forward on the 28th."""
    rome = ZoneInfo("Europe/Rome")
    ends = datetime.fromtimestamp(week_ends(datetime(2027, 3, day, tzinfo=rome).timestamp(), rome), rome)
    assert ((ends.date() - date(2027, 2, 28)).days, ends.hour) == (monday, 0)


async def club_of(node, keeper, *members):
    club_id = await node.clubs.found(keeper, "The Okafors", None, None)
    invite = (await node.clubs.as_member(keeper.id, club_id)).invite
    for member in members:
        claim = (await node.clubs.ask(member.id, invite, member.name)).claims[0]
        await node.clubs.command(keeper.id, club_id, AnswerClaim(claim=claim.number, granted=True))
    return club_id


async def test_a_clubs_match_closes_into_its_record_once_and_the_next_appears(start_node, clock, monkeypatch):
    monkeypatch.setitem(HANDS, "schedule", "1 1")
    clock.set(WEDNESDAY)
    node, other = await start_node(), await start_node()
    zoe, raj, gran, mei, sam, tom = [
        await person(node, name) for name in ["Zoe", "Raj", "Gran", "Mei", "Sam", "Tom"]
    ]
    club_id = await club_of(node, zoe, raj, gran, mei, sam)
    weekly = node.weekly_matches
    assert await refusal(weekly.switch(raj.id, club_id, True, "easy")) == "not_keeper"
    await asyncio.gather(
        *(each.weekly_matches.switch(zoe.id, club_id, True, "easy") for each in (node, other))
    )
    (match,) = await node.matches.of_person(raj.id)
    assert match.waiting_for == ["Zoe", "Gran", "Mei", "Sam"]
    assert await refusal(node.matches.join(tom, match.invite)) == "not_found"

    await asyncio.gather(*(play(node, match, each) for each in (zoe, raj, mei)))
    await asyncio.gather(*(play(node, match, each, hands=1) for each in (gran, sam)))
    club = await node.clubs.as_member(zoe.id, club_id)
    await node.clubs.command(zoe.id, club_id, RemovePlayer(player=club.own_player(mei.id).number))
    await node.clubs.command(sam.id, club_id, Leave())
    assert await refusal(node.matches.results(mei.id, match.id)) == "not_found"
    await play_until(node, (await node.games.page(sam.id)).resume.room_id, sam.id, is_over)
    assert (await node.database.read(club_games.stored, club_id)).texts == []

    clock.ahead = WEEK
    await asyncio.gather(weekly.sweep(), other.weekly_matches.sweep())
    await play(node, match, gran)
    found = await node.matches.results(zoe.id, match.id)
    assert {row.name: row.place for row in found.results} == {"Zoe": 1, "Raj": 1, "Gran": None, "Sam": None}
    (game,) = map(club_games.parsed, (await node.database.read(club_games.stored, club_id)).texts)
    assert (game.source, game.result.day) == ("match", date(2027, 1, 10))
    scores = {(club.names[score.player], score.total, score.place) for score in game.result.scores}
    assert scores == {(row.name, row.total, 1) for row in found.results if row.place}

    now = await weekly.of_club(gran.id, club_id)
    assert (now.previous.id, now.current.ends_at, now.level) == (match.id, match.ends_at + WEEK, "easy")
    clock.ahead = 2 * WEEK
    await weekly.sweep()
    assert len(rows(node, matches)) == 2, "One that nobody played is not kept"
    for weeks in 52, 2:  # The clock is wrong for a while.
        clock.ahead = weeks * WEEK
        await weekly.sweep()
    assert (await weekly.of_club(gran.id, club_id)).current.ends_at == match.ends_at + 2 * WEEK
    await weekly.switch(zoe.id, club_id, False, "easy")
    assert (await weekly.of_club(gran.id, club_id)).current is None
    for member in zoe, raj, gran:
        await node.people.forget(member.id)
    assert rows(node, matches) + rows(node, match_attempts) == []


@pytest.mark.parametrize("damaged", [matches.c.terms, match_attempts.c.hands])
async def test_a_damaged_week_is_logged_once_and_the_next_is_dealt(start_node, clock, caplog, damaged):
    clock.set(WEDNESDAY)
    node = await start_node()
    zoe, weekly = await person(node, "Zoe"), node.weekly_matches
    club_id = await club_of(node, zoe)
    await weekly.switch(zoe.id, club_id, True, "easy")
    (match,) = await node.matches.of_person(zoe.id)
    await node.database.write(stored.save_attempt, match.id, Attempt("hers", zoe.id, 0))
    await node.database.write(lambda db: db.execute(update(damaged.table).values({damaged: "?"})))
    await weekly.switch(zoe.id, club_id, True, "keen")
    assert (await weekly.of_club(zoe.id, club_id)).level == "keen"
    clock.ahead = WEEK
    for _ in range(2):
        await weekly.sweep()
    assert (await weekly.of_club(zoe.id, club_id)).current.ends_at == match.ends_at + WEEK
    assert caplog.text.count("cannot be read") == 1
    caplog.clear()


async def test_a_damaged_club_is_not_logged_at_every_sweep_and_its_week_closes_once_mended(
    node, clock, caplog
):
    zoe, weekly = await person(node, "Zoe"), node.weekly_matches
    club_id = await club_of(node, zoe)
    await weekly.switch(zoe.id, club_id, True, "easy")
    (match,), (whole,) = await node.matches.of_person(zoe.id), rows(node, clubs)
    await node.database.write(lambda db: db.execute(update(clubs).values(state="?")))
    clock.ahead = WEEK
    for _ in range(3):
        await weekly.sweep()
    assert caplog.text.count("cannot be read") in (1, 2), "The node's own sweep may coincide with the first"
    caplog.clear()
    await node.database.write(lambda db: db.execute(update(clubs).values(state=whole.state)))
    clock.ahead += PUT_OFF
    await weekly.sweep()
    assert (await weekly.of_club(zoe.id, club_id)).current.ends_at == match.ends_at + WEEK
