"""The server under load, on loopback: python -m benchmarks.load --help"""

import resource
import statistics
import subprocess
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer
import uvloop
from sqlalchemy import Engine

from ohhell.table.opening import NewTable
from tests.support.server import Server, patched

from .driver import drive, memory_kb, seated, servers, settled
from .stock import played, stock

app = typer.Typer(add_completion=False)


@app.command()
def tables(
    count: int = 1000,
    rate: int = 300,
    seconds: int = 70,
    nodes: int = 1,
    postgresql: bool = False,
    tuned: bool = True,
) -> None:
    """Four people at each table, at every stage of a standard game.

    With --no-tuned, the garbage collector keeps Python's own settings.
    """
    rng = Random(1)

    async def run(engine: Engine, started: list[Server]) -> None:
        stocked = stock(
            engine, [played(NewTable(friends=True), rng.randrange(230), rng) for _ in range(count)], rng
        )
        await settled(started)
        empty = memory_kb(started)
        async with seated(stocked, started) as parties:
            await settled(started)
            each = (memory_kb(started) - empty) / (4 * count)
            print(f"{4 * count} idle sockets: {each:.0f} KB each, their tables included")
            print(await drive(parties, started, rate, seconds))

    untuned = {"command": tuple(patched("ohhell.cli.server.tune_collector = lambda: None"))}
    with servers(nodes, postgresql, **({} if tuned else untuned)) as (engine, started):
        uvloop.run(run(engine, started))


@app.command()
def against(checkout: Path, runs: int = 5, seconds: int = 70) -> None:
    """`tables` here and in another installed checkout, such as the last release's, turn and turn about."""
    for _ in range(runs):
        for folder in checkout, Path.cwd():
            command = [folder / ".venv/bin/python", "-m", "benchmarks.load", "tables", f"--seconds={seconds}"]
            printed = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
            print(f"{folder.name}: {'; '.join(printed.splitlines())}", flush=True)


@app.command()
def start(times: int = 5) -> None:
    """From starting the command to the first page."""
    for label, fresh in ("a new database", True), ("an existing one", False):
        seconds = []
        with TemporaryDirectory() as folder:
            for number in range(times + 1):
                began = time.perf_counter()
                with closing(Server(Path(folder, str(number * fresh))).start()) as server:
                    server.player().get("/").raise_for_status()
                    seconds.append(time.perf_counter() - began)
        print(
            f"With {label}: {statistics.median(seconds[1:]):.2f} s (median), {max(seconds[1:]):.2f} s (worst)"
        )


if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    app()
