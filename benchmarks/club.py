"""How long a move waits while the largest club is imported, previewed, read and exported.

python -m benchmarks.club --help
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import cycle
from random import Random

import httpx
import typer
import uvloop
from pydantic_core import from_json

from ohhell.clubs.club import MOST_NAMES
from ohhell.clubs.limits import MOST_GAMES, MOST_PLAYERS
from ohhell.table.opening import NewTable
from tests.clubs.club import Member
from tests.support.player import Player
from tests.support.server import Server

from .driver import Party, seated, servers, settled
from .stock import played, stock

YEARS = 8
TABLES, MOVES_A_SECOND = 100, 20
ALLOWED_SHARE = 1 / 20

Job = Callable[[], httpx.Response]


def results(games: int, players: int, names: int, rng: Random) -> bytes:
    """A CSV file with a row for each game, up to yesterday."""
    roster = [f"Player{number}x" for number in range(names)]
    lines = [",".join(["Date", *["Player,Score"] * players])]
    for number in reversed(range(games)):
        day = date.today() - timedelta(1 + number * 365 * YEARS // games)
        scores = (f"{name},{rng.randrange(150)}" for name in rng.sample(roster, players))
        lines.append(",".join([day.isoformat(), *scores]))
    return "\n".join(lines).encode()


def patient(server: Server, name: str) -> Player:
    player = server.player(name)
    player.timeout = None
    return player


def keeper_of_new_club(server: Server) -> Member:
    return Member.founding(patient(server, "Player0x"))


def upload(keeper: Member, file: bytes) -> str:
    """The path of its draft."""
    draft = keeper.player.post(f"{keeper.path}/imports", content=file).raise_for_status()
    # Its id comes first, and parsing the rest would hold up this process's own moves.
    return f"{keeper.path}/imports/{from_json(draft.content[:100], allow_partial=True)['id']}"


def jobs(server: Server, file: bytes) -> dict[str, Job]:
    """Each is a different person's, and nothing that they ask for has been worked out before."""
    importer, previewer, keeper = (keeper_of_new_club(server) for _ in range(3))
    exporter = keeper.let_in(patient(server, "Player1x"))
    keeper.player.post(f"{upload(keeper, file)}/confirm").raise_for_status()
    draft = upload(previewer, file)
    server.stop()
    server.start()
    return {
        "Importing": lambda: importer.player.post(f"{upload(importer, file)}/confirm"),
        "Previewing": partial(previewer.player.post, f"{draft}/preview"),
        "The first page after a restart": partial(keeper.player.get, keeper.path),
        "Exporting": partial(exporter.player.get, f"{keeper.path}/export.xlsx"),
    }


async def waits_during(work: asyncio.Future[object], parties: list[Party]) -> list[float]:
    """One move after another, so that any stall catches one."""
    waits, in_turn = [], cycle(parties)
    while not work.done():
        party = next(in_turn)
        if (seat := party.mover) is not None:
            waits.append(await party.move(seat))
        await asyncio.sleep(1 / MOVES_A_SECOND)
    return waits


def main(
    games: int = MOST_GAMES, players: int = MOST_PLAYERS, names: int = MOST_NAMES, postgresql: bool = False
) -> None:
    """Fails if any move waits for more than a twentieth of the time that the jobs take."""
    rng = Random(1)

    async def timed(label: str, job: Job) -> None:
        began = time.perf_counter()
        (await asyncio.to_thread(job)).raise_for_status()
        print(f"{label}: {time.perf_counter() - began:.1f} s", flush=True)

    async def run(server: Server, slow: dict[str, Job]) -> float:
        tables = stock(engine, [played(NewTable(friends=True), 0, rng) for _ in range(TABLES)], rng)
        await settled([server])
        async with seated(tables, [server]) as parties:
            before = await waits_during(asyncio.ensure_future(asyncio.sleep(5)), parties)
            began = time.perf_counter()
            work = asyncio.gather(*(timed(label, job) for label, job in slow.items()))
            waits = await waits_during(work, parties)
            await work
            seconds = time.perf_counter() - began
        for label, each in ("Moves before", before), ("Moves meanwhile", waits):
            median = statistics.median(each)
            print(f"{label}: {median:.1f} ms (median of {len(each)}), {max(each):.0f} ms (worst)")
        share = max(waits) / 1000 / seconds
        print(f"The worst is 1/{1 / share:.0f} of the jobs’ {seconds:.1f} s")
        return share

    with servers(postgresql=postgresql) as (engine, (server,)):
        share = uvloop.run(run(server, jobs(server, results(games, players, names, rng))))
    sys.exit(share > ALLOWED_SHARE)


if __name__ == "__main__":
    typer.run(main)
