"""Someone who has given no name is "You", in whichever language they read."""

import json

import pytest

from ohhell.service.tokens import hashed
from ohhell.table.play import Rematch
from ohhell.words import reading_in
from tests.formats.test_formats import fill

pytestmark = pytest.mark.anyio


async def first_names(node, person, language):
    """At their one table, and on its sheet."""
    (game,) = (await node.games.page(person)).games
    with reading_in(language):
        view = json.loads((await node.rooms.look(game.room_id, person)).json_for(person))
        return {view["names"][0], (await node.games.sheet(person, game.room_id, 1)).record.names[0]}


async def test_a_game_begun_in_spanish_in_format_4_follows_its_reader_and_a_real_name_stays(
    database_url, start_node, tmp_path
):
    """One player gave no name, and was stored as "Tú". The other is called Du."""
    fill(database_url, 4, tmp_path, "_no_name")
    node = await start_node()
    nameless, du = [(await node.people.identify(hashed(letter * 40))).id for letter in "ab"]
    assert await first_names(node, nameless, "nl") == {"Jij"}
    assert await first_names(node, nameless, "en") == {"You"}
    assert await first_names(node, du, "en") == {"Du"}


async def test_a_finished_game_of_format_4_is_played_again_with_no_name(database_url, start_node, tmp_path):
    fill(database_url, 4, tmp_path, "_no_name")
    node = await start_node()
    nameless = (await node.people.identify(hashed("a" * 40))).id
    (game,) = (await node.games.page(nameless)).games
    await node.rooms.command(game.room_id, nameless, Rematch(game=1))
    assert (await node.games.sheet(nameless, game.room_id, 2)).record.names[0] == "You"
