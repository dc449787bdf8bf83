"""What a computer is told of its rivals."""

import pytest
from sqlalchemy import update

from ohhell import bots
from ohhell.bots import sharp
from ohhell.storage import games
from ohhell.storage.schema import deals
from tests.support.playing import is_over, new_table, play_until

pytestmark = pytest.mark.anyio


@pytest.fixture
def told(monkeypatch):
    """By the size of the hand, what the computer last knew of the person in seat 0."""
    known, choose = {}, bots.choose

    def spy(level, view, seed, effort, threads, levels):
        known[view.cards] = levels[0]
        return choose(level, view, seed, 0)

    monkeypatch.setattr(bots, "choose", spy)
    return known


async def against_sharp(node):
    return await new_table(node, "Sam", seats=2, level="sharp", rules={"schedule": "4 3 2"})


async def own_view(node, table, number):
    hand = await node.database.read(games.own_hand, "Sam", table.id, 1, number)
    return hand.deal.view(hand.seat)


async def test_sharp_remembers_a_persons_finished_hands_of_this_game_alone(node, told):
    for _ in range(2):
        table = await against_sharp(node)
        await play_until(node, table.id, "Sam", is_over)
        first, second = await own_view(node, table, 1), await own_view(node, table, 2)
        assert told == {4: None, 3: sharp.impression([first]), 2: sharp.impression([first, second])}


async def test_a_damaged_hand_is_forgotten_and_the_game_goes_on(node, told):
    table = await against_sharp(node)
    await play_until(node, table.id, "Sam", lambda view: view["phase"] == "scored")
    await node.database.write(lambda connection: connection.execute(update(deals).values(notation="?")))
    await play_until(node, table.id, "Sam", is_over)
    assert told[2] == sharp.impression([await own_view(node, table, 2)])
