"""`ohhell site`."""

from pathlib import Path
from typing import Annotated

import typer

from .options import fail, giving_up

Folder = Annotated[
    Path, typer.Argument(metavar="FOLDER", help="A new or empty folder, or one with an earlier site in it.")
]
Title = Annotated[str, typer.Option(envvar="OHHELL_TITLE", help="What the pages call the game.")]


def site(folder: Folder, title: Title = "Oh Hell") -> None:
    """Write the game as a static site, which needs no server."""
    from ohhell.web.site import plain_title
    from ohhell.web.static_site import MARK, site_files

    folder = folder.expanduser()
    page = folder / "index.html"
    with giving_up("Cannot write the site"):
        is_ours = page.exists() and MARK.encode() in page.read_bytes()
        if (
            folder.exists()
            and not is_ours
            and any(not file.name.startswith(".") for file in folder.iterdir())
        ):
            fail(f"{folder} has other files in it. Give a new or empty folder.")
        files = {folder / name: contents for name, contents in site_files(plain_title(title)).items()}
        for file, contents in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents)
        for outdated in {*folder.glob("assets/*-*.*"), *folder.glob("engine/*.*")} - files.keys():
            outdated.unlink()
    typer.echo(f"The site is in {folder}. Put it on any file host that has https.")
    typer.echo(f'To try it, run `python -m http.server -d "{folder}" 8080` and open http://localhost:8080')
