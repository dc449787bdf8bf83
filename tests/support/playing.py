"""Playing at a node in the same process."""

import asyncio
import json
from functools import partial

from ohhell.clubs.view import PAGE
from ohhell.rooms.people import Person
from ohhell.service.watchers import Watcher
from ohhell.table.opening import NewTable, open_table
from ohhell.table.play import MakeMove, Ready


async def new_table(node, player, **wanted):
    table = NewTable(**{"level": "easy", "rules": {"schedule": "2 1"}, **wanted})
    return (await node.rooms.create(player, partial(open_table, table, Person(player, player)))).room


async def club_page(node, member, club_id):
    return PAGE.validate_json(await node.clubs.page(member, club_id))


async def play_until(node, room_id, player, reached, choose=lambda legal: legal[0]):
    async with asyncio.timeout(120):
        with node.watchers.watch(await node.rooms.look(room_id, player), Watcher(player)) as watcher:
            while not reached(view := json.loads(await watcher.next_view())):
                if view["legal"]:
                    await node.rooms.command(
                        room_id, player, MakeMove(turn=view["turn"], move=choose(view["legal"]))
                    )
                elif view["phase"] == "scored":
                    await node.rooms.command(room_id, player, Ready(turn=view["turn"]))
    return view


async def play_together(node, room_id, players, reached):
    """Each with a socket of their own. Returns the first one's view."""
    return (await asyncio.gather(*(play_until(node, room_id, player, reached) for player in players)))[0]


def is_over(view):
    return view["phase"] == "over"
