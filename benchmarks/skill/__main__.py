"""The figures for skill in docs/programmers/inside-the-coach.md: python -m benchmarks.skill --help

Both commands keep their games in a file, and go on from it. Delete it when Sharp or a level has changed.
"""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from ohhell.arena.players import Player, computer, seated
from ohhell.bots import Levels
from ohhell.coach.estimates import estimate
from ohhell.coach.judgement import Judgement
from ohhell.rules import LEVELS, Move, SeatView

from . import tables
from .figures import report
from .fitting import refit
from .games import LINE, GradedGame, Table, graded_games, stored

app = typer.Typer()

SEED = 100
TIMEOUT = 600  # seconds
LAPSES = 0.2


def levels() -> dict[str, Player]:
    return {level: computer(level, SEED + step, threads=1) for step, level in enumerate(LEVELS)}


def others() -> dict[str, Player]:
    """They go wrong in ways that no level does."""
    network = computer("sharp", SEED, effort=0)

    def careless(view: SeatView, levels: Levels = ()) -> Move:
        rng = Random(repr(view))
        return rng.choice(view.legal) if rng.random() < LAPSES else network(view, levels)

    def as_hinted(view: SeatView, levels: Levels = ()) -> Move:
        return Judgement(view, estimate(view, levels)).advised.move

    return {"network": network, "careless": careless, "as hinted": as_hinted}


def played(file: Path, wanted: Mapping[Table, Mapping[str, Player]]) -> list[GradedGame]:
    games = {(game.table, game.player): game for game in stored(file)}
    for table, players in wanted.items():
        missing = {name: player for name, player in players.items() if (table, name) not in games}
        for game in graded_games(table, missing):
            games[table, game.player] = game
            with file.open("ab") as lines:
                lines.write(LINE.dump_json(game, exclude_defaults=True) + b"\n")
    return [games[table, name] for table, players in wanted.items() for name in players]


@app.command()
def fit(file: Path, games: int = 85) -> None:
    """Rewrite coach/care.py."""
    refit(played(file, dict.fromkeys([*tables.standard("fit", games), *tables.UNUSUAL_FOR_FIT], levels())))


@app.command()
def measure(
    file: Path,
    games: int = 105,
    player: Annotated[list[str], typer.Option(metavar="NAME=COMMAND", help="An outside bot")] = [],  # noqa: B006
) -> None:
    """On other games than those of the fit."""
    with ExitStack() as programs:
        guests = others()
        for name, _, command in (each.partition("=") for each in player):
            guests[name] = programs.enter_context(seated(command, SEED, TIMEOUT))
        ours = levels()
        wanted = {
            table: ours | (guests if table.seats == 4 else {}) for table in tables.standard("test", games)
        }
        unusual = {table: ours for some in tables.UNUSUAL.values() for table in some}
        report(played(file, wanted | unusual))


app()
