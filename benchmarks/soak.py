"""Kill nodes at random while tables play, then count the lost moves: python -m benchmarks.soak"""

import random
import time
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from rich.progress import track

from tests.support.crowd import Crowd
from tests.support.postgres import Postgres
from tests.support.server import SAME_CARDS, Server, patched


def main(kills: int = 100, tables: int = 4, postgresql: bool = False) -> None:
    """One node on SQLite, or two on PostgreSQL."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = stack.enter_context(closing(Postgres().start())).new_database() if postgresql else None
        nodes = [
            Server(folder, database=url, pace=0.02, command=patched(SAME_CARDS))
            for _ in range(1 + postgresql)
        ]
        for node in nodes:
            stack.enter_context(closing(node.start()))
        crowd = Crowd(nodes, tables)
        for _ in track(range(kills), "Killing"):
            time.sleep(random.uniform(0.1, 1))
            node = random.choice(nodes)
            node.kill()
            node.start()
        found = crowd.finish()
    print(
        f"{kills} kills, {crowd.dropped} sockets cut in mid-command, {crowd.moves} acknowledged moves: "
        f"{found['lost']} lost, {found['doubled']} doubled"
    )
    raise typer.Exit(any(found.values()))


if __name__ == "__main__":
    typer.run(main)
