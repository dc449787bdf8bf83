"""Daily results that were played elsewhere, and the days that a server once dealt for itself."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest
from sqlalchemy import insert, text

from ohhell import bots
from ohhell.daily.calendar import DailyScore
from ohhell.daily.world import world_deal
from ohhell.rooms.people import Person
from ohhell.rules import Deal
from ohhell.service.documents import BroughtIn
from ohhell.storage import replies, schema
from ohhell.storage.engine import open_engine
from ohhell.table.play import MakeMove
from tests.formats.test_formats import fill
from tests.service.test_documents import SAVED, enrolled
from tests.support.databases import only_sqlite
from tests.support.evening import refused
from tests.support.playing import is_over, play_until

pytestmark = pytest.mark.anyio

DAY = date(2027, 3, 1)
NOON, HOUR = datetime(2027, 3, 1, 12, tzinfo=UTC), 3600
ADDED, LEFT_OUT = BroughtIn(dailies=1), BroughtIn(dailies_left_out=1)


@pytest.fixture(autouse=True)
def noon_and_quick_computers(clock, monkeypatch):
    clock.set(NOON)
    monkeypatch.setattr(bots, "choose", lambda level, view, *_, **__: view.legal[0])


def result_of(daily=None, day=DAY, hours=-1, table="phone", choice=0):
    """A file with one attempt, begun so many hours from noon. Without a deal, it is of other cards."""
    file, began_at = json.loads(SAVED), NOON.timestamp() + hours * HOUR
    game = file["games"][-1] | {
        "id": table,
        "day": str(day),
        "began_at": began_at,
        "played_at": began_at + 60,
    }
    if daily:
        deal = daily.deal
        while not deal.over:
            deal = deal.move(deal.legal[choice])
        players = [{"name": f"P{n}"} | ({} if n == daily.seat else {"level": "sharp"}) for n in range(4)]
        game |= {"hands": [{"deal": str(deal)}], "seat": daily.seat, "players": players}
    return json.dumps(file | {"games": [game]}).encode()


async def begin(node, person, day=DAY):
    return (await node.daily.begin(Person(person, "Sam"), day)).room


async def test_a_result_of_the_days_cards_is_in_everyones_comparison_and_on_the_clubs_board_once(node):
    mum, sam, kit = [await enrolled(node, name) for name in ("Mum", "Sam", "Kit")]
    await play_until(node, (await begin(node, mum)).id, mum, is_over)
    for person in sam, kit:
        assert await node.documents.bring_in(person, result_of(world_deal(DAY))) == ADDED
    players = [(await node.daily.result(person, DAY)).comparison.players for person in (mum, sam, kit)]
    assert players == [2, 2, 3]

    club = await node.clubs.as_member(sam, await node.clubs.found(Person(sam, "Sam"), "Fridays", None, None))
    assert [row.name for row in (await node.club_daily.board(club, sam, DAY)).today] == ["Sam"]
    with refused("not_now"):
        await begin(node, sam)


@pytest.mark.parametrize("order", [1, -1])
@only_sqlite
async def test_of_two_phones_the_first_to_begin_stands_whichever_arrives_first(node, order):
    sam, daily = await enrolled(node, "Sam"), world_deal(DAY)
    files = [result_of(daily, hours=-3, table="first"), result_of(daily, hours=-2, table="second", choice=-1)]
    for file in files[::order] * 2:
        await node.documents.bring_in(sam, file)
    (kept,) = json.loads(await node.documents.export(sam))["games"]
    assert (kept["id"], kept["began_at"]) == ("first", NOON.timestamp() - 3 * HOUR)
    result = await node.daily.result(sam, DAY)
    assert (result.outcome.bid, result.comparison.players) == (0, 1)
    assert [game.id.table for game in await node.skill.latest_games(sam)] == ["first"]


@only_sqlite
async def test_an_attempt_here_gives_way_only_to_an_earlier_one_of_the_same_cards(node, clock):
    sam, daily = await enrolled(node, "Sam"), world_deal(DAY)
    table = await begin(node, sam)
    view = await play_until(node, table.id, sam, lambda view: view["legal"])
    await node.rooms.command(table.id, sam, MakeMove(turn=view["turn"], move=3))
    clock.ahead = 2 * HOUR
    later, before_its_day, of_other_cards = (
        result_of(daily, hours=1),
        result_of(daily, hours=-48),
        result_of(),
    )
    for file in later, before_its_day, of_other_cards, result_of(day=DAY + timedelta(2)):
        assert await node.documents.bring_in(sam, file) == LEFT_OUT

    assert await node.documents.bring_in(sam, result_of(daily)) == ADDED
    await play_until(node, table.id, sam, is_over)
    assert (await node.daily.result(sam, DAY)).outcome.bid == 0


async def test_a_hand_that_was_dealt_as_the_signal_went_gives_way_to_the_one_that_was_played(node, clock):
    sam = await enrolled(node, "Sam")
    await begin(node, sam)
    clock.ahead = 2 * HOUR
    assert await node.documents.bring_in(sam, result_of(world_deal(DAY), hours=1)) == ADDED


@only_sqlite
async def test_a_result_of_other_cards_is_compared_with_nobody_and_practised_as_it_was(node):
    mum, sam = await enrolled(node, "Mum"), await enrolled(node, "Sam")
    await node.documents.bring_in(mum, result_of(world_deal(DAY), table="mums"))
    await node.documents.bring_in(sam, file := result_of())
    (game,) = json.loads(file)["games"]
    deal = Deal.parse(game["hands"][0]["deal"])

    result = await node.daily.result(sam, DAY)
    assert (result.outcome, result.comparison.players) == (DailyScore.of(deal, game["seat"]), 1)
    assert (await node.daily.result(mum, DAY)).comparison.players == 1
    assert "sharp" in await node.daily.par(DAY, sam)
    assert await node.database.read(replies.reply, f"daily {DAY}", 1, "None None None None") is None
    again = await node.rooms.create(sam, await node.coach.replay(Person(sam, "Sam"), result.room_id, 1, 1))
    for table in again.room, (await node.daily.practise(Person(sam, "Sam"), DAY)).room:
        assert (table.day, table.game.deal.dealt) == (None, deal.dealt)


async def test_on_the_day_of_an_upgrade_a_server_keeps_its_deal_and_the_next_day_is_the_worlds(
    database_url, start_node, clock, tmp_path
):
    fill(database_url, 5, tmp_path)
    day, engine = date(2026, 12, 31), open_engine(database_url, up_to=5)
    with engine.begin() as connection:
        zoe = connection.scalar(text("SELECT person_id FROM daily_entries"))
        own = connection.execute(text("SELECT notation, seat, seed FROM dailies")).mappings().one()
        connection.execute(insert(schema.dailies).values(day=day - timedelta(4), **own))
    engine.dispose()
    clock.set(datetime(2026, 12, 31, 20, tzinfo=UTC))
    node = await start_node()

    table = await begin(node, "Sam", day)
    assert table.game.deal.dealt == Deal.parse(own["notation"]).dealt
    await play_until(node, table.id, "Sam", is_over)
    assert (await node.daily.result(zoe, day)).comparison.players == 2
    assert await node.daily.own_numbers() == {day - timedelta(4): 1, day: 5}
    tomorrow = day + timedelta(1)
    assert (await begin(node, zoe, tomorrow)).game.deal.dealt == world_deal(tomorrow).deal.dealt
