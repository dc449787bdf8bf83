"""The `ohhell` command: the one place where the parts are wired together."""

import sys
from importlib.metadata import version

import typer

from .backup import backup
from .computers import arena, bot, train
from .restore import restore
from .serve import serve
from .site import site
from .transfer import transfer

app = typer.Typer(
    help="Play Oh Hell in a browser. With no command, `ohhell` starts the server.",
    epilog="For the server's options, see `ohhell serve --help`. `ohhell --version` prints the version.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Its boxes cut long options short in an 80-column terminal.
)
for command in (serve, site, transfer, backup, restore, bot, arena, train):
    app.command()(command)


def main() -> None:
    match sys.argv[1:]:
        case ["--version"]:
            print(f"ohhell {version('ohhell')}")
        case [first, *_] as args if first in ("-h", "--help") or not first.startswith("-"):
            app(args, prog_name="ohhell")
        case args:
            app(["serve", *args], prog_name="ohhell")
