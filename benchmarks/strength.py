"""The matches in docs/computers.md. Each deal's result is kept in a file, so a stopped run can go on."""

import argparse
import json
import shlex
import sys
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from ohhell.arena.match import Estimate, Match, Side
from ohhell.arena.players import level_of, seated
from ohhell.rules import Rules

SEED = 2031
TIMEOUT = 600  # seconds
ISMCTS = shlex.join([sys.executable, str(Path(__file__).with_name("strength_ismcts.py")), "1000"])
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


# With the deals that Sharp plays at each. Its edge is smallest among ten.
TABLES = {(2, 10): 120, (8, 6): 30, (10, 5): 160} | {(4, game): 60 for game in NAMED_GAMES}
FIXTURES = [
    Fixture("normal", "easy", 1000),
    Fixture("network", "normal", 1000),
    Fixture("sharp", "normal", 1000, less=("network",)),
    Fixture("network", "stranger", 2400),
    Fixture("previous", "stranger", 2400),
    Fixture("sharp", "stranger", 2400, less=("previous", "network")),
    Fixture("sharp", "previous", 80, 3, 10),
    Fixture("sharp", "previous", 40, 5, 10),
    Fixture("sharp", "previous", 50, 7, 7),
    *(Fixture("normal", "easy", 1200 // players, players, hands) for players, hands in TABLES),
    *(Fixture("sharp", "normal", deals, *table) for table, deals in TABLES.items()),
    Fixture("sharp", "normal", 8, 3, 17),
    Fixture("sharp", "ismcts", 60),
]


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the results; use a new one after changing a computer")
    parser.add_argument("words", nargs="*", help="only the matches whose names hold all of these")
    parser.add_argument("--player", action="append", default=[], metavar="NAME=COMMAND", help=str(GUESTS))
    parser.add_argument("--report", action="store_true", help="show the results so far, and play nothing")
    options = parser.parse_args()
    commands = {"ismcts": ISMCTS} | dict(player.split("=", 1) for player in options.player)
    options.folder.mkdir(parents=True, exist_ok=True)

    print("| Match | Deals | Edge | Bids made | ms a move | Slowest ms |\n" + "|---" * 6 + "|")
    for fixture in FIXTURES:
        if all(word in str(fixture) for word in options.words):
            absent = GUESTS.difference(commands) & {fixture.hero, fixture.others}
            if not options.report and not absent and len(results(fixture, options.folder)) < fixture.deals:
                play(fixture, commands, options.folder)
            report(fixture, options.folder)


if __name__ == "__main__":
    main()
