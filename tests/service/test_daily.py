"""The Daily Deal: one deal a day, one attempt each, and the same replies for all."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from itertools import groupby
from zoneinfo import ZoneInfo

import pytest

from ohhell import bots
from ohhell.daily.calendar import DailyScore, best_streak, compare, day_at, day_ends, streak
from ohhell.daily.world import FIRST_DAY, world_deal
from ohhell.rooms.people import Person
from ohhell.service.people import as_player
from tests.support.databases import only_sqlite
from tests.support.evening import refused
from tests.support.playing import is_over, play_until

pytestmark = pytest.mark.anyio

ROME = ZoneInfo("Europe/Rome")


@pytest.fixture(autouse=True)
def one_day(clock):
    clock.set(datetime(2027, 3, 1, 12, tzinfo=UTC))


@pytest.mark.parametrize(
    "zone", ["Pacific/Auckland", "Europe/Rome", "America/Los_Angeles", "America/Santiago"]
)
def test_no_day_is_skipped_or_doubled_across_a_year_of_clock_changes(zone):
    zone, start = ZoneInfo(zone), datetime(2027, 1, 2, tzinfo=UTC).timestamp()
    days = [
        day for day, _ in groupby(day_at(start + half_hours * 1800, zone) for half_hours in range(48 * 365))
    ]
    assert days == [days[0] + timedelta(n) for n in range(len(days))]
    for day in days:
        assert [day_at(day_ends(day, zone) + step, zone) for step in (-1, 0)] == [day, day + timedelta(1)]


def test_a_streak_survives_until_today_is_missed():
    days = {date(2027, 1, n) for n in (1, 2, 3, 5, 6)}
    assert [streak(days, date(2027, 1, today)) for today in (5, 6, 7, 8)] == [2, 2, 2, 0]
    assert best_streak(days | {date.min}) == 3


def test_the_comparison_counts_bids_and_ties():
    everyone = {DailyScore(3, 3): 1, DailyScore(2, 2): 4, DailyScore(2, 3): 2, DailyScore(1, 0): 3}
    comparison = compare(DailyScore(2, 2), everyone)
    assert (comparison.players, comparison.ahead, comparison.level, comparison.behind) == (10, 1, 4, 5)
    assert [(share.players, share.made) for share in comparison.bids[:4]] == [(0, 0), (3, 0), (6, 4), (1, 1)]


@pytest.mark.parametrize(
    ("day", "seat", "deal"),
    [
        (
            "2026-01-01",
            1,
            "6C AC 8H 9H AH 8S AS / 9C 4D 7D 9D JD JH QH / "
            "2C 7C TC QD 2H 4H 5S / JC TD TH 2S TS QS KS | dealer 0 | turnup 8D",
        ),
        (
            "2028-02-29",
            2,
            "3C 5C 5H 7H AH 5S 9S / 7C TC JC 2D 3D 8D 3H / "
            "AC 7D 9D QD JH 7S TS / 4C 8C 4D JD 9H 2S 3S | dealer 1 | turnup AS",
        ),
    ],
)
def test_a_date_has_these_cards_for_ever(day, seat, deal):
    daily = world_deal(date.fromisoformat(day))
    assert (daily.seat, str(daily.deal)) == (seat, deal)


def test_no_release_changes_the_days_of_any_year():
    """Never update this: other servers, and every phone's site, deal by it."""
    dailies = [world_deal(FIRST_DAY + timedelta(37 * step)) for step in range(100)]
    written = " ".join(f"{each.day} {each.deal} {each.seat} {each.seed}" for each in dailies)
    assert sha256(written.encode()).hexdigest()[:16] == "dced981de3d22205"


async def test_any_day_that_is_today_somewhere_can_be_begun_and_no_other(node, clock):
    sam, day = Person("Sam", "Sam"), date(2027, 3, 27)
    # Honolulu's yesterday and Kiritimati's tomorrow overlap for two hours.
    for hour, steps in (9, {-1, 0}), (11, {-1, 0, 1}), (12, {0, 1}):
        clock.set(datetime(2027, 3, 27, hour, 1, tzinfo=UTC))
        for step in range(-2, 3):
            asked = day + timedelta(step)
            assert node.daily.today(asked) == (asked if step in steps else day)
            if step in steps:
                table = (await node.daily.begin(sam, asked)).room
                assert (table.day, table.game.deal.dealt) == (asked, world_deal(asked).deal.dealt)
            else:
                with refused("bad_request"):
                    await node.daily.begin(sam, asked)


async def test_whoever_has_practised_a_day_cannot_then_play_it_for_real(node, clock):
    sam, day = Person("Sam", "Sam"), date(2027, 3, 27)
    clock.set(datetime(2027, 3, 27, 20, tzinfo=UTC))
    with refused("attempt_open"):
        await node.daily.practise(sam, day)
    await node.daily.practise(sam, day, today=day + timedelta(1))
    with refused("not_now"):
        await node.daily.begin(sam, day)
    assert (await node.daily.begin(sam, day + timedelta(1))).room.kind == "daily"


async def test_two_nodes_deal_the_same_hand_and_the_same_moves_meet_the_same_replies(start_node, monkeypatch):
    here, there = await start_node(), await start_node()
    first, second = await asyncio.gather(
        here.daily.begin(Person("Sam", "Sam")), there.daily.begin(Person("Jo", "Jo"))
    )
    sams = await play_until(here, first.room.id, "Sam", is_over)
    # Even a node whose Sharp would choose otherwise, on other hardware or a later release.
    monkeypatch.setattr(bots, "choose", lambda level, view, *_, **__: view.legal[-1])
    jos = await play_until(there, second.room.id, "Jo", is_over)
    for same in "seat", "dealer", "turnup", "bids", "plays":
        assert sams[same] == jos[same]
    assert (await here.daily.result("Sam", first.room.day)).comparison.level == 2


async def test_one_attempt_counts_for_the_day_it_began_and_moves_with_its_player(start_node, clock):
    node, day = await start_node(ROME), date(2027, 3, 27)
    clock.set(datetime(2027, 3, 27, 23, 59, tzinfo=ROME))
    old, new = [as_player(await node.people.enrol(phone)) for phone in ("old", "new")]
    tabs = await asyncio.gather(*(node.daily.begin(old) for _ in range(3)))
    (table,) = {snapshot.room.id for snapshot in tabs}

    clock.set(datetime(2027, 3, 28, 0, 5, tzinfo=ROME))
    for closed_day in day, day + timedelta(1):
        with refused("attempt_open"):
            await node.daily.practise(old, closed_day)
    with refused("not_found"):
        await node.daily.practise(old, day + timedelta(2))

    # It is finished after midnight, by the person that the old phone has become.
    await node.people.accept_transfer("old", await node.people.begin_transfer(new.id), merge=True)
    await play_until(node, table, new.id, is_over)
    attempts = await node.daily.attempts(new.id)
    assert (list(attempts), streak(attempts, node.daily.today())) == ([day], 1)


@only_sqlite
async def test_practice_is_outside_the_standings_and_ones_own_attempt_is_no_rival(node):
    sam = Person("Sam", "Sam")
    table = (await node.daily.begin(sam)).room
    await play_until(node, table.id, "Sam", is_over)
    practice = (await node.daily.practise(sam, table.day)).room
    await play_until(node, practice.id, "Sam", is_over)
    assert (await node.daily.result("Sam", table.day)).comparison.players == 1
    assert (await node.daily.practice_result("Sam", table.day, practice.id)).comparison.players == 0
