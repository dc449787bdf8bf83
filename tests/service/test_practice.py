"""A run that is kept, and positions that are ready. Every fresh position here is the same made-up one."""

import asyncio
from random import Random

import pytest

from ohhell.coach.estimates import Estimate
from ohhell.coach.practice.dealing import Dealt
from ohhell.coach.practice.standing import Standing
from ohhell.rooms.refusal import Refused
from ohhell.service import practice_stock
from ohhell.service.sign_in import NeedsAnswer
from ohhell.storage import practice
from tests.support.databases import only_sqlite
from tests.support.playing import is_over, new_table, play_until

pytestmark = pytest.mark.anyio

WRONG, BEST, SOUND = 0, 1, 2
ESTIMATES = Estimate(WRONG, 0, 0), Estimate(BEST, 0.5, 5.5), Estimate(SOUND, 0.45, 5.4)


@pytest.fixture(autouse=True)
def searched(monkeypatch):
    steps = []

    def search(step, topic, rng):
        yield None
        steps.append(step)
        yield Dealt("AH 5C / 2C 3C / 2D 3D / 2S 3S | turnup 9H", ESTIMATES, step)

    monkeypatch.setattr(practice_stock, "search", search)
    return steps


def give_skill(node, skill):
    async def skill_of(person):
        return skill

    node.practice._skill_of = skill_of


async def practised(node, browser, *moves):
    person = (await node.people.enrol(browser)).id
    for move in moves:
        await node.practice.answer(person, "all", (await node.practice.exercise(person, "all")).id, move)
    return person


@only_sqlite
async def test_a_run_and_its_open_position_outlast_a_restart(node, start_node):
    sam = await practised(node, "Sam", BEST, SOUND, BEST, BEST, WRONG, BEST)
    before = await node.practice.exercise(sam, "all")
    assert before.standing == Standing(step=2, climbed=1, run=1, best_run=4)
    await node.practice.exercise(sam, "bids")
    assert await (await start_node()).practice.exercise(sam, "all") == before


async def test_two_tabs_get_one_position_and_only_its_first_legal_answer_counts(node):
    sam = await practised(node, "Sam")
    one, other = await asyncio.gather(*(node.practice.exercise(sam, "all") for _ in range(2)))
    assert one == other
    with pytest.raises(Refused, match="moves"):
        await node.practice.answer(sam, "all", one.id, "AH")
    for move in BEST, BEST, WRONG:
        await node.practice.answer(sam, "all", one.id, move)
        assert (await node.practice.exercise(sam, "all")).standing == one.if_right


@only_sqlite
async def test_it_starts_from_skill_and_has_the_next_ready_for_either_answer(node, searched, monkeypatch):
    give_skill(node, 4.6)
    assert (await node.practice.exercise(await practised(node, "Sam"), "all")).difficulty == 5
    while searched != [5, 5, 4, 5, 6]:
        await asyncio.sleep(0.01)
    monkeypatch.setattr(practice_stock, "MOST_TRIES", 0)
    monkeypatch.setattr(practice_stock.Stock, "prepare", lambda *_: None)
    sam = await practised(node, "Sam", BEST, BEST, BEST)
    assert (await node.practice.exercise(sam, "all")).difficulty == 6


@only_sqlite
async def test_a_two_card_mistake_returns_until_it_is_right_but_not_to_a_strong_player(node, monkeypatch):
    monkeypatch.setattr("ohhell.service.practice.OWN_SHARE", 1)
    node.rooms.rng = node.mistakes._rng = Random(1)
    sam = await practised(node, "Sam")
    table = await new_table(node, sam, rules={"schedule": "2 2 2 2"})
    await play_until(node, table.id, sam, is_over, choose=max)
    while (await node.progress.report(sam, table.id, 1)).status != "ready":
        pass
    give_skill(node, 5)
    assert not (await node.practice.exercise(sam, "all")).is_own

    give_skill(node, 4)
    assert not (await node.practice.exercise(sam, "underbidding")).is_own
    left = [len(await node.mistakes._unsolved(sam, "all"))]
    for pick in max, min:
        own = await node.practice.exercise(sam, "bids")
        assert own.is_own
        await node.practice.answer(sam, "bids", own.id, pick(own.answers, key=lambda each: each.cost).move)
        left.append(len(await node.mistakes._unsolved(sam, "all")))
    assert left[0] == left[1] == left[2] + 1


@only_sqlite
async def test_each_of_a_reports_costliest_choices_comes_back_even_to_the_weakest_player(node, monkeypatch):
    monkeypatch.setattr("ohhell.service.practice.OWN_SHARE", 1)
    node.rooms.rng = node.mistakes._rng = Random(1)
    sam = await practised(node, "Sam")
    table = await new_table(node, sam, rules={"schedule": "1 3 1"})
    await play_until(node, table.id, sam, is_over, choose=max)
    while (report := await node.progress.report(sam, table.id, 1)).status != "ready":
        pass
    give_skill(node, 1)
    asked = []
    while (own := await node.practice.exercise(sam, "all")).is_own:
        asked.append(own.answers)
        await node.practice.answer(sam, "all", own.id, min(own.answers, key=lambda each: each.cost).move)
    assert [mistake.answers in asked for mistake in report.costliest] == [True] * 3
    assert own.standing == Standing(1, climbed=0, run=len(asked), best_run=len(asked))


@only_sqlite
async def test_a_best_run_is_asked_about_on_a_lent_phone_and_is_merged_and_forgotten(node):
    ann = await practised(node, "Ann's phone", BEST, BEST)
    sam = await practised(node, "Sam's phone", BEST, WRONG)
    key = await node.people.replace_key(sam)
    with pytest.raises(NeedsAnswer):
        await node.people.recover("Ann's phone", key)
    await node.people.recover("Ann's phone", key, merge=True)
    assert await node.practice.standing(sam) == Standing(step=1, climbed=0, run=0, best_run=2)

    await node.people.forget(sam)
    with pytest.raises(Refused):
        await node.practice.exercise(sam, "all")
    for person in ann, sam:
        assert await node.database.read(practice.of_person, person) == practice.Kept()
