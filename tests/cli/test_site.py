"""`ohhell site`, and the same engine from a server."""

import json
import re

from tests.support.command import ohhell
from tests.support.player import ok


def test_a_site_names_only_its_own_files_and_by_relative_addresses(tmp_path):
    assert ohhell("site", tmp_path / "new/site", "--title", "Oh <Heck>!").exit_code == 0
    site = tmp_path / "new/site"
    page = (site / "index.html").read_text(encoding="utf-8")
    manifest = json.loads((site / "manifest.webmanifest").read_text())
    assert "<title>Oh &lt;Heck&gt;</title>" in page
    for address in *re.findall(r'(?:src|href)="([^"]+)"', page), *(icon["src"] for icon in manifest["icons"]):
        assert not address.startswith("/")
        assert (site / address).is_file()

    licences = (site / "licences.txt").read_text(encoding="utf-8")
    for name in (
        "Pyodide",
        "Python Software Foundation",
        "pydantic_core",
        "preact",
        "SIL Open Font",
        "nanotar",
    ):
        assert name in licences
    assert sum(file.stat().st_size for file in site.glob("engine/*")) <= 12e6


def test_a_site_replaces_an_earlier_one_and_nothing_else(tmp_path):
    (tmp_path / "index.html").write_text("My holidays")
    refused = ohhell("site", tmp_path)
    assert (refused.exit_code, "other files" in refused.output) == (1, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["My holidays"]
    assert "Cannot write the site" in ohhell("site", tmp_path / "index.html").output

    (tmp_path / "index.html").unlink()
    ohhell("site", tmp_path)
    own, outdated = tmp_path / "CNAME", tmp_path / "engine/ohhell.tar-0.bin"
    own.touch()
    outdated.touch()
    assert ohhell("site", tmp_path).exit_code == 0
    assert (own.exists(), outdated.exists()) == (True, False)


def test_a_server_gives_out_the_engine_that_its_page_names_and_no_other(server):
    sam = server.player()
    release = re.search(r'name="engine" content="(\w+)"', sam.get("/").text)[1]
    assert release in sam.get("/sw.js").text
    for file in ok(sam.get(f"/engine/{release}.json")):
        assert len(sam.get(f"/engine/{file['name']}").content) == file["size"]
    assert sam.get(f"/engine/{'0' * 16}.json").status_code == 404
