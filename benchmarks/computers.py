"""The figures in docs/programmers/computers.md: python -m benchmarks.computers --help"""

import json
import shlex
import sys
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated, NamedTuple

import typer

from kernel.build import SYSTEMS, build
from ohhell.arena.match import Estimate, Match, Side
from ohhell.arena.players import level_of, seated
from ohhell.rules import LEVELS, Level, Rules
from tests.bots.elsewhere import PYODIDE, probe_with
from tests.bots.emulated import FOREIGN, OLDEST, emulating
from tests.bots.probe import probe

app = typer.Typer()

SEED = 2031
TIMEOUT = 600  # seconds
ISMCTS = shlex.join([sys.executable, str(Path(__file__).with_name("ismcts.py")), "1000"])
# Played only when `--player` gives their commands.
GUESTS = {"stranger", "previous"}
NAMED_GAMES = "boerenbridge", "romanian-whist", "nomination-whist", "judgement"


class Fixture(NamedTuple):
    hero: str
    others: str
    deals: int
    players: int = 4
    hands: int | str = 7
    """A number of cards under the standard rules, or a named game whose hands are dealt in turn."""
    less: tuple[str, ...] = ()
    """Other heroes to compare it with, on the same deals."""

    def __str__(self) -> str:
        return f"{self.hero}-{self.others}-{self.players}x{self.hands}"


FIXTURES = [
    Fixture("sharp", "normal", 1000),
    Fixture("sharp", "normal", 120, 2, 10),
    Fixture("sharp", "normal", 160, 10, 5),
    Fixture("previous", "stranger", 4000),
    Fixture("sharp", "stranger", 4000, less=("previous",)),
    Fixture("sharp", "ismcts", 60),
]
# By table, the deals of each step up the ladder, and of the last, which is Sharp's and far slower.
LADDER_DEALS: dict[tuple[int, int | str], tuple[int, int]] = {
    (4, 7): (1000, 500),
    (2, 10): (500, 60),
    (3, 17): (60, 8),
    (8, 6): (100, 250),
    **{(4, game): (240, 60) for game in NAMED_GAMES},
}


class Result(NamedTuple):
    """Of one deal, played from every seat. The times are the hero's, on the processor."""

    edge: float
    made: float
    others_made: float
    moves: int
    seconds: float
    slowest: float


def results(fixture: Fixture, folder: Path) -> list[Result]:
    file = folder / f"{fixture}.jsonl"
    return [Result(*json.loads(line)) for line in file.read_text().splitlines()] if file.exists() else []


def hands_of(players: int, hands: int | str) -> tuple[Rules, Sequence[int]]:
    """The rules, and the hand sizes to deal in turn."""
    if isinstance(hands, int):
        return Rules(), [hands]
    return Rules.of(hands), Rules.of(hands).sizes(players)


def play(fixture: Fixture, commands: dict[str, str], folder: Path) -> None:
    rules, sizes = hands_of(fixture.players, fixture.hands)
    first, second = (commands.get(name, name) for name in (fixture.hero, fixture.others))
    with seated(first, SEED, TIMEOUT, threads=1) as hero, seated(second, SEED, TIMEOUT, threads=1) as others:
        # The rotations of a deal often put the same position to the others.
        remembered = lru_cache(maxsize=1024)(others)
        for number in range(len(results(fixture, folder)), fixture.deals):
            ours = Side(hero, level_of(first), clock=process_time)
            theirs = Side(lambda view, levels: remembered(view), level_of(second))
            match = Match(ours, theirs, fixture.players, rules, Random(f"{SEED} {number}"))
            match.play_deal(sizes[number % len(sizes)], number % len(sizes) + 1)
            times = len(ours.seconds), sum(ours.seconds), max(ours.seconds)
            with (folder / f"{fixture}.jsonl").open("a") as file:
                print(
                    json.dumps(Result(*match.edges, fmean(ours.made), fmean(theirs.made), *times)), file=file
                )


def report(fixture: Fixture, folder: Path) -> None:
    if len(found := results(fixture, folder)) < 2:
        return
    edges, made, others_made, moves, seconds, slowest = zip(*found, strict=True)
    bids = f"{fmean(made):.0%} v {fmean(others_made):.0%}"
    times = f"{1000 * sum(seconds) / sum(moves):.1f} | {1000 * max(slowest):.0f}"
    deals = len(edges) if len(edges) == fixture.deals else f"{len(edges)} of {fixture.deals}"
    print(f"| {fixture} | {deals} | {Estimate.of(edges)} | {bids} | {times} |")
    for rival in fixture.less:
        pairs = zip(edges, results(fixture._replace(hero=rival), folder), strict=False)
        if len(gains := [edge - other.edge for edge, other in pairs]) > 1:
            print(f"| less {rival} | {len(gains)} | {Estimate.of(gains)} | | | |")


Folder = Annotated[Path, typer.Argument(help="For the results. Use a new one after changing a computer.")]
Playing = Annotated[bool, typer.Option("--play/--report", help="Or only show the results so far.")]


@app.command()
def strength(
    folder: Folder,
    words: Annotated[
        list[str] | None, typer.Argument(help="Only matches whose names hold all these.")
    ] = None,
    player: Annotated[list[str] | None, typer.Option(help="stranger=COMMAND, or previous=COMMAND")] = None,
    playing: Playing = True,
) -> None:
    """Duplicate matches. Each deal's result is kept in a file, so a stopped run can go on."""
    commands = {"ismcts": ISMCTS} | dict(each.split("=", 1) for each in player or ())
    folder.mkdir(parents=True, exist_ok=True)
    print("| Match | Deals | Edge | Bids made | ms a move | Slowest ms |\n" + "|---" * 6 + "|")
    for fixture in FIXTURES:
        if all(word in str(fixture) for word in words or ()):
            absent = GUESTS.difference(commands) & {fixture.hero, fixture.others}
            if playing and not absent and len(results(fixture, folder)) < fixture.deals:
                play(fixture, commands, folder)
            report(fixture, folder)


def step_up_to(level: Level, table: tuple[int, int | str]) -> Fixture:
    below = LEVELS[LEVELS.index(level) - 1]
    return Fixture(level, below, LADDER_DEALS[table][level == "sharp"], *table)


@app.command()
def ladder(
    folder: Folder,
    levels: Annotated[list[str] | None, typer.Argument(help="Play only the steps up to these.")] = None,
    playing: Playing = True,
) -> None:
    """Each level against the one below. Like `strength`, it goes on from where it was stopped."""
    folder.mkdir(parents=True, exist_ok=True)
    print("| Table |", " | ".join(LEVELS[1:]), "|\n" + "|---" * len(LEVELS) + "|")
    for table in LADDER_DEALS:
        cells = []
        for fixture in (step_up_to(level, table) for level in LEVELS[1:]):
            if playing and fixture.hero in (levels or LEVELS):
                play(fixture, {}, folder)
            edges = [result.edge for result in results(fixture, folder)]
            cells.append(f"{Estimate.of(edges)} ({len(edges)})" if len(edges) > 1 else "")
        print("| {} × {} |".format(*table), " | ".join(cells), "|")


Previous = Annotated[str | None, typer.Option(help="The Python of another installed release, to compare.")]


@app.command()
def speed(positions: int = 600, turns: int = 2, previous: Previous = None) -> None:
    """Processor time for Sharp's move. The Pythons take turns at the same positions."""
    pythons = {"Here": [sys.executable], "Pyodide": PYODIDE} | ({"Previous": [previous]} if previous else {})
    seconds, size = dict.fromkeys(pythons, 0.0), positions // turns
    for turn in range(turns):
        for name, python in pythons.items():
            seconds[name] += probe_with(python, turn * size, size, effort=1)[1]
    for name, total in seconds.items():
        print(f"{name}: {1000 * total / (turns * size):.1f} ms a move, {total / seconds['Here']:.2f} of here")


@app.command()
def exact(positions: int = 10_000, emulated: int = 100, effort: float = 0.1) -> None:
    """Whether Pyodide and the other kind of processor give the same moves and chances, to the last digit."""
    expected, _ = probe(0, positions, effort)
    found = {"Pyodide": probe_with(PYODIDE, 0, positions, effort)[0]}
    with TemporaryDirectory() as folder:
        build(SYSTEMS[f"linux_{FOREIGN}"], Path(folder))
        for processor in OLDEST[FOREIGN], "max":
            with emulating(FOREIGN, processor, Path(folder)) as chosen:
                found[f"{FOREIGN}, {chosen}"], _ = probe(0, min(positions, emulated), effort)
    for name, answers in found.items():
        differing = [number for number, answer in enumerate(answers) if answer != expected[number]]
        print(f"{name}: {len(differing)} of {len(answers):,} positions differ", *differing[:10])
    raise typer.Exit(any(answers != expected[: len(answers)] for answers in found.values()))


if __name__ == "__main__":
    app()
