"""Which automatic backups are kept, as the days go by."""

import shutil
import sqlite3
from datetime import datetime, timedelta

import pytest

from ohhell.storage.backups import KEPT, LIFE, Backups
from ohhell.storage.engine import open_engine
from ohhell.storage.errors import Unusable
from ohhell.storage.health import try_saving
from tests.support.databases import sqlite_at


class Host:
    def __init__(self, file):
        self.now = datetime(2027, 3, 1, 9)
        self.file = file
        self.connection = sqlite3.connect(file, isolation_level=None)
        self.connection.execute("CREATE TABLE note AS SELECT 'empty' AS text")
        self.restart()

    def restart(self):
        self.backups = Backups(self.file, lambda: self.now)

    def after(self, writing=None, **time):
        """Time passes, the database may change, and the server backs it up."""
        self.now += timedelta(**time)
        if writing:
            self.connection.execute("UPDATE note SET text = ?", [writing])
        self.backups.keep_daily(self.connection)

    def kept(self, kind="daily"):
        notes = []
        for backup in self.backups.newest_first(kind):
            connection = sqlite3.connect(backup.file)
            notes += connection.execute("SELECT text FROM note").fetchone()
            connection.close()
        return notes


@pytest.fixture
def host(tmp_path):
    sqlite_at(tmp_path / "games.db")
    host = Host(tmp_path / "games.db")
    yield host
    host.connection.close()


def test_each_day_has_one_backup_with_the_last_of_its_play(host):
    for text in ("morning", "noon", "night"):
        host.after(text, hours=4)
    host.after("next day", hours=12)
    assert host.kept() == ["next day", "night"]


def test_quiet_days_restarts_and_health_checks_make_no_more(host):
    host.after("played", hours=1)
    engine = open_engine(str(host.file))
    with engine.begin() as connection:
        try_saving(connection)
    engine.dispose()
    host.restart()
    host.after(days=400)
    assert host.kept() == ["played"]


def test_a_backup_from_before_the_start_is_not_replaced(host):
    host.after("good", hours=1)
    host.restart()
    host.after(minutes=1)
    host.after("spoilt", minutes=1)
    assert host.kept() == ["spoilt", "good"]


def test_only_a_few_are_kept_and_they_do_not_push_out_the_one_from_an_upgrade(host):
    host.backups.take(host.connection, "upgrade")
    for day in range(20):
        host.after(f"day {day}", days=1)
    assert host.kept() == [f"day {19 - back}" for back in range(KEPT)]
    assert host.kept("upgrade") == ["empty"]


def test_many_restarts_in_one_day_do_not_push_out_earlier_days(host):
    host.after("last night", hours=1)
    host.now += timedelta(days=1)
    for attempt in range(20):
        host.restart()
        host.after(f"attempt {attempt}", minutes=1)
    assert host.kept()[KEPT:] == ["last night"]


def test_a_restored_backup_is_not_backed_up_again(host):
    host.after("played", hours=1)
    host.connection.close()
    shutil.copyfile(host.backups.newest_first()[0].file, host.file)
    host.connection = sqlite3.connect(host.file)
    host.restart()
    host.after(hours=1)
    assert host.kept() == ["played"]


def test_a_forgotten_name_leaves_every_backup_though_nobody_plays_again(host):
    host.after("Sam", hours=1)
    host.backups.take(host.connection, "upgrade")
    host.after("forgotten", days=100)
    host.after(days=LIFE.days - 1)
    assert host.kept(None) == ["forgotten", "Sam", "Sam"]
    host.after(days=1)
    assert host.kept(None) == ["forgotten"]


def test_the_newest_is_kept_when_the_clock_is_a_year_behind(host):
    for day in range(KEPT):
        host.after(f"day {day}", days=1)
    host.after("newest", days=-365)
    assert host.kept()[:2] == ["newest", f"day {KEPT - 1}"]
    host.after(days=365)
    assert len(host.kept()) == KEPT


def test_a_damaged_database_pushes_out_no_backup(host):
    host.after("good", hours=1)
    host.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    host.connection.close()
    with host.file.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 40_000)
    host.connection = sqlite3.connect(host.file)
    with pytest.raises(Unusable, match="damaged"):
        host.after(hours=1)
    assert host.kept() == ["good"]


def test_a_backup_never_takes_the_last_of_the_disk(host, monkeypatch):
    nearly_full = shutil.disk_usage(host.file)._replace(free=host.file.stat().st_size * 3 // 2)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    with pytest.raises(Unusable, match="too little room"):
        host.after("played", hours=1)
    assert not list(host.backups.folder.iterdir())


def test_half_a_backup_from_a_killed_server_is_cleared_away_and_the_hosts_own_files_are_not(host):
    half, own = host.backups.folder / "draft-killed", host.backups.folder / "christmas.db"
    half.mkdir(parents=True)
    own.touch()
    with host.backups.draft() as still_being_made:
        host.after(minutes=1)
        assert (half.exists(), own.exists(), still_being_made.parent.exists()) == (False, True, True)
