"""Whatever an earlier release stored can be saved to a file, and brought in again unchanged."""

from dataclasses import replace
from datetime import UTC

import pytest
from sqlalchemy import select

from ohhell.service.node import Node
from ohhell.storage.engine import open_engine
from ohhell.storage.schema import participants
from tests.formats.test_formats import fill

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


async def finished_games(node, person):
    found = {}
    for game in (await node.games.page(person)).games:
        if game.record.status == "over":
            sheet = await node.games.sheet(person, game.room_id, game.game)
            standings = [replace(standing, key=None) for standing in sheet.record.standings]
            sheet = sheet._replace(record=replace(sheet.record, standings=standings), played_at=0)
            found[game.origin or game.room_id, game.game] = sheet, game.hands, game.won
    return found


@pytest.mark.parametrize(
    ("number", "variety"), [(1, ""), (2, "_busy"), (3, ""), (4, ""), (4, "_latecomers"), (4, "_pads")]
)
async def test_every_finished_game_of_everyones_travels(number, variety, tmp_path):
    fill(url := f"sqlite:///{tmp_path}/old.db", number, tmp_path, variety)
    node = Node(open_engine(url), 1, UTC, threads=False)
    async with node.running():
        everyone = select(participants.c.person_id).where(participants.c.is_over).distinct()
        people = await node.database.read(lambda connection: connection.scalars(everyone).all())
        assert people
        for person in people:
            heir = (await node.people.enrol(f"after {person}")).id
            await node.documents.bring_in(heir, await node.documents.export(person))
            assert await finished_games(node, heir) == await finished_games(node, person)
            assert len(await node.daily.attempts(heir)) == sum(
                bool(attempt.outcome) for attempt in (await node.daily.attempts(person)).values()
            )
