"""Backups and restores that are cut short, and what a backup is said to hold."""

import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ohhell.cli.backup import DRAFT
from ohhell.storage import copying
from ohhell.storage.backups import Backups
from ohhell.storage.sqlite_file import count_games
from tests.support.command import ohhell

FORMAT_4 = Path(__file__).parents[1] / "formats" / "format_4.sql"


def run(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def back_up(file):
    with closing(sqlite3.connect(file)) as database:
        return Backups(file).take(database, "daily").file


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
