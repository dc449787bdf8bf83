"""Starting the server, and the ways that can go wrong."""

import re
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
import typer

from ohhell.cli.options import as_origin
from ohhell.cli.welcome import welcome
from ohhell.storage.engine import open_engine
from ohhell.web.site import Site
from tests.support.command import ohhell
from tests.support.forked import Forked
from tests.support.player import ok
from tests.support.waiting import eventually


def one_line(*options):
    run = ohhell("serve", "--host", "127.0.0.1", *options)
    assert (run.exit_code, run.stdout, run.stderr.count("\n")) == (1, "", 1), run.stderr
    return run.stderr


def test_with_no_settings_games_are_kept_in_the_users_data_folder(tmp_path):
    settings = {"HOME": str(tmp_path), "OHHELL_HOST": "127.0.0.1", "OHHELL_PORT": "0"}
    (log := tmp_path / "log").touch()
    server = Forked("import ohhell.cli; ohhell.cli.main()", [], log, settings)
    try:
        kept_in = eventually(lambda: re.search("Games are kept in .*\n", log.read_text()))[0]
    finally:
        server.kill()
    (database,) = tmp_path.rglob("ohhell/ohhell.db")
    assert str(database) in kept_in


def test_a_host_can_give_the_game_a_polite_title_and_gets_a_qr_code_for_phones(start_server):
    server = start_server("--title", " Up & Down ", "--public-url", "cards.example")
    visitor = server.player()
    page = visitor.get("/").text
    assert "<title>Up &amp; Down" in page
    assert "Hell" not in page
    assert ok(visitor.get("/manifest.webmanifest"))["name"] == "Up & Down"
    assert "On a phone:        https://cards.example" in server.log
    assert "█" in server.log


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in one_line(
            "--port", port, "--database", f"sqlite:///{tmp_path}/games.db"
        )


def test_every_address_on_a_computer_without_ipv6_gets_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "has_ipv6", False)
    assert "no IPv6" in one_line("--host", "::", "--port", 0, "--database", tmp_path)


@pytest.mark.parametrize(
    ("database", "why"),
    [
        ("sqlite:games.db", "give a file, such as games.db"),
        (":memory:", "needs a file"),
        ("mysql://127.0.0.1/games", "only SQLite and PostgreSQL"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/games.db", "notes.txt"),
        ("postgresql://ohhell:secret@127.0.0.1:{closed}/games", "Connection refused"),
    ],
)
def test_an_unusable_database_gets_one_line(tmp_path, database, why):
    (tmp_path / "notes.txt").write_text("Not games at all. " * 20)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        said = one_line(
            "--port", 0, "--database", database.format(folder=tmp_path, closed=closed.getsockname()[1])
        )
    assert why in said
    assert "secret" not in said


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    file = tmp_path / "games.db"
    open_engine(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE ohhell_format SET version_num = '99'")
    before = file.read_bytes()
    assert "a newer release wrote it" in one_line("--port", 0, "--database", f"sqlite:///{file}")
    assert file.read_bytes() == before


def test_a_sqlite_that_is_too_old_gets_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    assert "the game needs 3.31" in one_line("--port", 0, "--database", tmp_path)


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("games.db", "games.db"),
        ("sqlite:///games.db", "games.db"),
        ("~/our games?.db", "our games?.db"),
        (".", "ohhell.db"),
        ("new/", "new/ohhell.db"),
    ],
)
def test_a_path_is_a_sqlite_file_that_only_its_owner_can_read(tmp_path, monkeypatch, typed, file):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    open_engine(typed).dispose()
    assert stat.filemode((tmp_path / file).stat().st_mode) == "-rw-------"


def test_the_welcome_says_once_that_the_address_has_changed_and_how_players_get_back_in(tmp_path, capsys):
    engine = open_engine(str(tmp_path))

    def start(host, port=8000):
        welcome(Site(listens_on=host), port, engine.url)
        return capsys.readouterr().out

    assert "changed" not in start("192.168.1.5") + start("192.168.1.5", 9000) + start("127.0.0.1")
    said = start("192.168.1.77")
    assert "The address has changed: last time it was http://192.168.1.5:9000." in said
    assert "I have a key" in said
    assert "ohhell transfer" in said
    assert "changed" not in start("192.168.1.77")
    engine.dispose()


def test_on_loopback_the_welcome_says_who_can_open_the_game_and_shows_no_qr_code(server):
    assert "Only this computer can open it" in server.log
    assert "█" not in server.log


def test_an_unknown_time_zone_gets_one_line():
    assert "no time zone called 'Mars'" in one_line("--timezone", "Mars")


def test_a_computer_whose_time_zone_has_no_name_gets_one_line(tmp_path):
    command = [sys.executable, "-m", "ohhell", "--host", "127.0.0.1", "--port", "0"]
    settings = {"HOME": str(tmp_path), "TZ": "CET-1CEST"}
    run = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr.count("\n"), "--timezone" in run.stderr) == (1, 1, True)


def test_a_proxy_given_by_name_is_refused_as_it_would_never_match():
    assert "'localhost' is not an address" in one_line("--trusted-proxy", "10.0.0.0/8, localhost")


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("Cards.example.org/", "https://cards.example.org"),
        ("HTTP://cards.example.org:80", "http://cards.example.org"),
        ("cards.example.org:443", "https://cards.example.org"),
        ("192.168.1.5:8000", "http://192.168.1.5:8000"),
        ("kitchen.local:8000", "http://kitchen.local:8000"),
    ],
)
def test_a_public_address_is_read_as_people_type_it(typed, origin):
    assert as_origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["cards.example/ohhell", "ftp://cards.example", "cards.example:port", "[::1"]
)
def test_a_public_address_that_cannot_work_is_refused(typed):
    with pytest.raises(typer.BadParameter):
        as_origin(typed)


def test_scripts_are_served_as_scripts(server):
    visitor = server.player()
    script = re.search(r'src="(/assets/[^"]+\.js)"', visitor.get("/").text)[1]
    assert visitor.get(script).headers["content-type"].startswith("text/javascript")
