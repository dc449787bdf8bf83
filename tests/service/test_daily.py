"""The Daily Deal: one deal a day, one attempt each, and the same replies for all."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from random import Random
from zoneinfo import ZoneInfo

import pytest

from ohhell import bots
from ohhell.daily.calendar import DailyScore, best_streak, compare, day_at, day_ends, streak
from ohhell.daily.draw import ENOUGH_CHOICES, draw, real_choices
from ohhell.rooms.people import Person
from ohhell.rules import Deal
from ohhell.service.people import as_player
from tests.support.evening import refused
from tests.support.playing import is_over, play_until

pytestmark = pytest.mark.anyio

ROME = ZoneInfo("Europe/Rome")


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
    assert [streak(days, date(2027, 1, today)) for today in (6, 7, 8)] == [2, 2, 0]
    assert best_streak(days) == 3


def test_the_comparison_counts_bids_and_ties():
    everyone = {DailyScore(3, 3): 1, DailyScore(2, 2): 4, DailyScore(2, 3): 2, DailyScore(1, 0): 3}
    comparison = compare(DailyScore(2, 2), everyone)
    assert (comparison.players, comparison.ahead, comparison.level, comparison.behind) == (10, 1, 4, 5)
    assert [(share.players, share.made) for share in comparison.bids[:4]] == [(0, 0), (3, 0), (6, 4), (1, 1)]


def test_a_deal_with_an_obvious_bid_is_skipped():
    others = "2C 3C 4C 5C 6C 7C 8C / 2D 3D 4D 5D 6D 7D 8D / 2H 3H 4H 5H 6H 7H 8H"
    assert real_choices(Deal.parse(f"8S 9S TS JS QS KS AS / {others} | turnup 2S"), seat=0, seed=1) == 0


def test_the_deal_that_is_drawn_has_cards_that_matter_and_does_not_follow_from_its_date():
    drawn = [draw(date(2027, 1, 1), Random(seed)) for seed in (1, 2)]
    assert all(real_choices(daily.deal, daily.seat, daily.seed) >= ENOUGH_CHOICES for daily in drawn)
    assert drawn[0].deal != drawn[1].deal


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
    assert (list(attempts), streak(attempts, (await node.daily.days()).today)) == ([day], 1)


async def test_practice_is_outside_the_standings_and_ones_own_attempt_is_no_rival(node):
    sam = Person("Sam", "Sam")
    table = (await node.daily.begin(sam)).room
    await play_until(node, table.id, "Sam", is_over)
    practice = (await node.daily.practise(sam, table.day)).room
    await play_until(node, practice.id, "Sam", is_over)
    assert (await node.daily.result("Sam", table.day)).comparison.players == 1
    assert (await node.daily.practice_result("Sam", table.day, practice.id)).comparison.players == 0


async def test_a_server_that_boots_a_year_behind_renumbers_no_daily(node, clock):
    for day in 1, 2:
        clock.set(datetime(2027, 3, day, 12, tzinfo=UTC))
        await node.daily.begin(Person("Sam", "Sam"))
    clock.set(datetime(2026, 3, 3, 12, tzinfo=UTC))
    assert (await node.daily.begin(Person("Jo", "Jo"))).room.day == date(2027, 3, 2)
    clock.set(datetime(2027, 3, 3, 12, tzinfo=UTC))
    assert await node.daily.days() == (date(2027, 3, 1), date(2027, 3, 3))
