"""`ohhell bot`, `ohhell arena` and `ohhell train`. Each imports what it needs, to keep start-up quick."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from ohhell.rules import FEWEST_PLAYERS, LEVELS, MOST_CARDS, MOST_PLAYERS, Level, Rules

from .options import fail

Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
Threads = Annotated[int | None, typer.Option(min=1, help="For Sharp's search.", show_default="all cores")]
NEW_WEIGHTS = Path("weights.npy")
PLAYER_HELP = f"{', '.join(LEVELS)}, network, a .npy file of weights, or a command in quotes."


def bot(
    level: Annotated[Level, typer.Option(case_sensitive=False, help="Which computer plays.")] = "sharp",
    effort: Annotated[
        float, typer.Option(min=0, max=1000, help="Scales Sharp's search. At 0 its network plays alone.")
    ] = 1.0,
    weights: Annotated[Path | None, typer.Option(help="For Sharp, made by `ohhell train`.")] = None,
    threads: Threads = None,
    seed: Seed = 0,
) -> None:
    """Play as a bot: one JSON request a line in, one move a line out."""
    from ohhell.arena.players import computer
    from ohhell.arena.protocol import answer

    with _plain_errors():
        player = computer(level, seed, effort, weights, threads)
    for reply in answer(player, sys.stdin.buffer):
        print(reply, flush=True)


def arena(
    hero: Annotated[str, typer.Argument(help=f"Takes each seat in turn: {PLAYER_HELP}")],
    field: Annotated[str, typer.Argument(help="Takes all the other seats.")],
    players: Annotated[int, typer.Option(min=FEWEST_PLAYERS, max=MOST_PLAYERS, help="At the table.")] = 4,
    cards: Annotated[int, typer.Option(min=1, max=MOST_CARDS, help="In each hand.")] = 7,
    deals: Annotated[int, typer.Option(min=2, help="Each is played once per seat.")] = 200,
    games: Annotated[int | None, typer.Option(min=2, help="Play whole games instead of deals.")] = None,
    rules: Annotated[str, typer.Option(help='House rules, such as "scoring=penalty hook=no".')] = "",
    timeout: Annotated[float, typer.Option(min=0.01, max=86_400, help="Seconds for a command's move.")] = 10,
    threads: Threads = None,
    seed: Seed = 1,
) -> None:
    """Measure one player against another, on duplicate deals."""
    from rich.console import Console
    from rich.progress import track

    from ohhell.arena.match import Match, Side
    from ohhell.arena.players import level_of, seated
    from ohhell.arena.report import report

    with _plain_errors():
        house = Rules.parse(rules)
        with seated(hero, seed, timeout, threads) as first, seated(field, seed, timeout, threads) as second:
            match = Match(
                Side(first, level_of(hero)), Side(second, level_of(field)), players, house, Random(seed)
            )
            for _ in track(range(games or deals), "Playing", console=Console(stderr=True), transient=True):
                match.play_game() if games else match.play_deal(cards)
    Console().print(report(match, hero, field))


def train(
    output: Annotated[Path, typer.Argument(dir_okay=False, help="Saved after every 1%.")] = NEW_WEIGHTS,
    deals: Annotated[int, typer.Option(min=1, help="How many to practise on.")] = 6_000_000,
    start: Annotated[Path | None, typer.Option(help="Go on from these weights, not random ones.")] = None,
    minutes: Annotated[float | None, typer.Option(min=0.1, help="Practise less, to end in time.")] = None,
    keep_levels: Annotated[bool, typer.Option(help="With --start, leave Tough's play as it is.")] = False,
    seed: Seed = 1,
) -> None:
    """Teach Sharp's networks by self-play."""
    # The matrices are so small that more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from rich.console import Console
    from rich.progress import Progress

    from ohhell.arena.training import trainer
    from ohhell.bots import weights

    with _plain_errors(), Progress(console=Console(stderr=True)) as progress:
        if output.exists() and not (start and output.samefile(start)):
            raise ValueError(f"{output} exists. Name another file, or go on from it with --start {output}.")
        task = progress.add_task("Training", total=1)
        first = weights.read(start) if start else None
        for done, learned in trainer.train(deals, seed, first, 60 * (minutes or inf), keep_levels):
            weights.save(learned, output)
            progress.update(task, completed=done)
    print(f"Saved {output}. Compare it with Sharp's own: ohhell arena {output} network --deals 5000")


@contextmanager
def _plain_errors() -> Iterator[None]:
    from ohhell.arena.external import BotFault

    try:
        yield
    except (BotFault, OSError, ValueError) as error:
        fail(str(error))
