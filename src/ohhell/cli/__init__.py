"""The `ohhell` command: the one place where the parts are wired together."""

import sys
from importlib.metadata import version

import typer

from .backup import backup, restore
from .computers import arena, bot, train
from .serve import serve
from .transfer import transfer

app = typer.Typer(
    help="Play Oh Hell in a browser. With no command, `ohhell` starts the server.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
for command in (serve, transfer, backup, restore, bot, arena, train):
    app.command()(command)


def main() -> None:
    match sys.argv[1:]:
        case ["--version"]:
            print(f"ohhell {version('ohhell')}")
        case [first, *_] as args if first in ("-h", "--help") or not first.startswith("-"):
            app(args, prog_name="ohhell")
        case args:
            app(["serve", *args], prog_name="ohhell")
