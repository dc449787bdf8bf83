"""Backups and restores that are cut short, and what a backup is said to hold."""

import signal
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC
from pathlib import Path

import pytest

from ohhell.cli.backup import DRAFT
from ohhell.service.node import Node
from ohhell.service.tokens import hashed
from ohhell.storage import copying
from ohhell.storage.backups import Backups
from ohhell.storage.sqlite_file import count_games
from tests.support.command import ohhell
from tests.support.databases import quick_engine

FORMAT_4 = Path(__file__).parents[1] / "formats" / "format_4.sql"
ZOE, SAM = hashed("a" * 40), hashed("b" * 40)


def run(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def back_up(file):
    with closing(sqlite3.connect(file)) as database:
        return Backups(file).take(database, "daily").file


@asynccontextmanager
async def running(file):
    node = Node(quick_engine(str(file)), 0, UTC)
    async with node.running():
        yield node


@pytest.fixture
def live(tmp_path):
    run(tmp_path / "games.db", FORMAT_4.read_text(encoding="utf-8") + "PRAGMA journal_mode = WAL")
    return tmp_path / "games.db"


def test_at_every_moment_of_a_restore_there_is_a_whole_database(live, monkeypatch):
    backup, restored = back_up(live), count_games(live)
    run(live, "DELETE FROM club_games; DELETE FROM games WHERE rowid > 1")
    after_each_move, replace = [], Path.replace

    def watched(file, to):
        replace(file, to)
        after_each_move.append(live.exists() and count_games(live))

    monkeypatch.setattr(Path, "replace", watched)
    ohhell("restore", backup, "--database", live)
    assert after_each_move == [1, restored]


def test_a_backup_with_only_a_clubs_imported_games_is_counted_and_offered(live, tmp_path):
    run(live, "DELETE FROM games; DELETE FROM club_games")
    for number in range(3):
        run(live, f"INSERT INTO club_games (club_id, number, state) VALUES ('ours', {number}, '')")
    back_up(live)
    assert "Saved 3 games" in ohhell("backup", tmp_path / "copy.db", "--database", live).stdout
    live.unlink()
    assert "Restored 3 games" in ohhell("restore", "--database", live, typing="\n").stdout


def test_a_game_that_counts_for_a_club_is_counted_once(live):
    run(live, "DELETE FROM club_games WHERE room_id IS NULL")
    with_the_club = count_games(live)
    run(live, "DELETE FROM club_games")
    assert count_games(live) == with_the_club


def test_a_backup_that_is_told_to_stop_leaves_nothing_and_clears_away_one_that_was_killed(live, monkeypatch):
    stick = live.with_name("stick")
    (stick / f"{DRAFT}killed").mkdir(parents=True)
    (stick / "draft-of-my-novel").mkdir()
    monkeypatch.setattr(copying, "copy_everything", lambda *_: signal.raise_signal(signal.SIGTERM))
    assert ohhell("backup", stick, "--database", live).exit_code == 128 + signal.SIGTERM
    assert [path.name for path in stick.iterdir()] == ["draft-of-my-novel"]


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
@pytest.mark.parametrize("lost", [False, True], ids=["the database knows", "a later backup knows"])
async def test_whoever_was_forgotten_since_a_backup_is_forgotten_again_under_each_id(live, lost):
    """The backup is from before an upgrade, and from before Zoë moved to another phone."""
    backup = back_up(live)
    async with running(live) as node:
        new = (await node.people.enrol("new phone")).id
        await node.people.accept_transfer(ZOE, await node.people.begin_transfer(new), merge=True)
        await node.people.forget(new)
    if lost:
        back_up(live)
        live.unlink()
    assert ohhell("restore", backup, "--database", live).exit_code == 0
    async with running(live) as node:
        sam = await node.people.identify(SAM)
        names = {name for game in (await node.games.page(sam.id)).games for name in game.record.names}
        assert ((await node.people.identify(ZOE)).name, sam.name) == (None, "Sam")
        assert ("Zoë" in names, "A former player" in names) == (False, True)
