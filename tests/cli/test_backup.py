"""`ohhell backup` and `ohhell restore`, and the backups that a server makes by itself."""

import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event

from ohhell.storage.backups import Backups
from ohhell.storage.copying import copy_everything
from ohhell.storage.engine import open_engine
from ohhell.storage.migrate import FORMAT
from tests.support.command import ohhell
from tests.support.crowd import Crowd
from tests.support.player import ok
from tests.support.server import SAME_CARDS, Server, patched
from tests.support.waiting import eventually

FORMAT_2 = Path(__file__).parents[1] / "formats" / "format_2.sql"


def ask(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchone()[0]


def games_in(file):
    return ask(file, "SELECT count(*) FROM games")


def format_of(file):
    return int(ask(file, "SELECT version_num FROM ohhell_format"))


def readable_by_others(folder):
    kept = [*folder.rglob("*.db"), *folder.rglob("*.db-*"), *folder.rglob("*-backups")]
    return [path for path in kept if stat.S_IMODE(path.stat().st_mode) & 0o077]


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def old(tmp_path):
    """A database with games in it, as release 0.2.0 left it."""
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        database.executescript(FORMAT_2.read_text(encoding="utf-8"))
        database.execute("PRAGMA journal_mode = WAL")
    return tmp_path / "games.db"


@pytest.fixture
def backed_up(old):
    with closing(sqlite3.connect(old)) as connection:
        Backups(old).keep_daily(connection)
    return old


def test_a_backup_taken_in_mid_game_is_restored_into_the_other_kind_and_played_on(
    start_server, database_url, postgres, tmp_path
):
    server = start_server(database=database_url, pace=0.02)
    crowd, sam = Crowd([server], tables=1), server.player("Zoë")
    sam.open_table(level="easy", rules={"schedule": "1 2"})
    view = sam.play_until("scored")
    assert "Saved" in ohhell("backup", tmp_path / "backup.db", "--database", database_url).stdout
    assert crowd.finish() == {"lost": 0, "doubled": 0}

    other = postgres.new_database() if database_url.startswith("sqlite") else f"sqlite:///{tmp_path}/new.db"
    assert "Restored" in ohhell("restore", tmp_path / "backup.db", "--database", other).stdout
    sam.base_url = start_server(database=other, pace=0.02).url
    assert sam.view() == view
    sam.play_until("over")
    assert len(ok(sam.get(f"{sam.table}/games/1/sheet"))["lines"]) == 2
    assert not readable_by_others(tmp_path)


def test_a_backup_overwrites_nothing_and_nothing_empty_passes_for_one(old, tmp_path):
    file = tmp_path / "backup.db"
    assert ohhell("backup", file, "--database", old).exit_code == 0
    assert "already exists" in ohhell("backup", file, "--database", old).stderr
    assert "there is none at" in ohhell("backup", tmp_path, "--database", tmp_path / "typo.db").stderr
    assert set(tmp_path.glob("*.db")) == {file, old}


def test_a_folder_that_is_not_there_is_not_taken_for_the_name_of_a_file(old, tmp_path):
    assert "Cannot write" in ohhell("backup", f"{tmp_path}/usb/", "--database", old).stderr
    assert not (tmp_path / "usb").exists()


def test_postgresql_is_only_restored_into_when_empty(old, postgres):
    database = postgres.new_database()
    assert "no automatic backups" in ohhell("restore", "--database", database).stderr
    assert ohhell("restore", old, "--database", database).exit_code == 0
    assert "already holds games" in ohhell("restore", old, "--database", database).stderr


def test_postgresql_waits_for_a_slow_backup_however_long_it_takes_to_read(old, postgres):
    target, patience = open_engine(postgres.new_database(), up_to=2), []

    @event.listens_for(target, "commit")
    def note(connection):
        patience.append(connection.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar())

    copy_everything(open_engine(str(old), up_to=2), target)
    assert patience == ["0"]


@pytest.mark.parametrize("name", ["why?", "a%20b", "Zoë's #1"])
def test_any_folder_can_hold_a_backup_or_a_database(old, tmp_path, name):
    folder = tmp_path / "copies" / name
    folder.mkdir(parents=True)
    assert ohhell("backup", folder, "--database", old).exit_code == 0
    (backup,) = folder.iterdir()
    assert ohhell("restore", backup, "--database", folder).exit_code == 0
    assert games_in(folder / "ohhell.db") == games_in(old)
    assert list(folder.parent.iterdir()) == [folder]
    assert not readable_by_others(tmp_path)


def test_last_nights_games_come_back_after_the_database_is_lost(tmp_path):
    file = tmp_path / "games.db"
    with closing(Server(tmp_path, command=patched(SAME_CARDS)).start()) as server:
        sam = server.player("Sam")
        sam.open_table(level="easy", rules={"schedule": "2"})
        totals = sam.play_until("over")["totals"]
        server.stop()

        file.unlink()
        server.start()
        assert "It holds no games, but a backup does" in server.log
        assert "A server is using" in ohhell("restore", "--database", file).stderr
        file.unlink()
        assert "A server is using" in ohhell("restore", "--database", file).stderr
        server.stop()

        assert "Restored 1 game." in ohhell("restore", "--database", file, typing="\n").stdout
        server.start()
        assert sam.view()["totals"] == totals
    assert not readable_by_others(tmp_path)


def test_a_server_that_is_never_stopped_backs_up_what_is_played(start_server, tmp_path):
    often = "ohhell.storage.maintenance.BACKUP_SECONDS = ohhell.storage.maintenance.CHECKPOINT_SECONDS = 0.2"
    server = start_server(command=patched(often))
    sam = server.player("Wilhelmina")
    sam.open_table(level="easy", rules={"schedule": "1"})
    sam.play_until("over")

    def hold_her_name(pattern):
        try:
            return {b"Wilhelmina" in file.read_bytes() for file in tmp_path.glob(pattern)}
        except FileNotFoundError:
            return None

    eventually(lambda: hold_her_name("games-backups/*.db") == {True})
    assert sam.post("/api/me/forget").is_success
    eventually(lambda: hold_her_name("games.db*") == hold_her_name("games-backups/*.db") == {False})


@pytest.mark.parametrize("page", ["1", "rootpage"], ids=["its header", "a table"])
def test_a_damaged_database_is_replaced_and_kept(backed_up, page):
    games = games_in(backed_up)
    open_engine(str(backed_up)).dispose()
    start = ask(backed_up, f"SELECT ({page} - 1) * 4096 FROM sqlite_master WHERE name = 'rooms'")
    with backed_up.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * 4096)
    damaged = backed_up.read_bytes()
    assert (
        "ohhell restore"
        in ohhell("serve", "--port", 0, "--host", "127.0.0.1", "--database", backed_up).stderr
    )

    said = ohhell("restore", "--database", backed_up, typing="\n").stdout
    (replaced,) = Backups(backed_up).newest_first("replaced")
    assert str(replaced.file) in said
    assert (games_in(backed_up), replaced.file.read_bytes()) == (games, damaged)


def test_a_restore_can_be_undone(backed_up):
    with closing(sqlite3.connect(backed_up)) as database, database:
        database.execute("DELETE FROM games WHERE rowid > 1")
    ohhell("restore", "--database", backed_up, typing="1\n")
    assert games_in(backed_up) > 1
    assert "what a restore replaced" in ohhell("restore", "--database", backed_up, typing="1\n").stdout
    assert games_in(backed_up) == 1


def test_a_restore_is_refused_while_an_older_release_has_the_database_open(backed_up):
    with closing(sqlite3.connect(backed_up)) as older_server:
        older_server.execute("SELECT count(*) FROM games").fetchall()
        assert "A server is using" in ohhell("restore", "--database", backed_up, typing="\n").stderr


def test_a_wrong_choice_or_a_bad_file_changes_nothing(backed_up, tmp_path):
    before = backed_up.read_bytes()
    bad = {
        "is damaged": before[: len(before) // 2],
        "not a database": b"Notes. " * 99,
        "holds no Oh Hell": b"",
    }
    for why, contents in bad.items():
        (tmp_path / "bad.db").write_bytes(contents)
        assert why in ohhell("restore", tmp_path / "bad.db", "--database", backed_up).stderr
    assert "'9' is not a number from" in ohhell("restore", "--database", backed_up, typing="9\n").stderr
    assert ohhell("restore", "--database", backed_up).exit_code == 1
    assert "no backups in" in ohhell("restore", "--database", tmp_path / "typo.db").stderr
    assert backed_up.read_bytes() == before
    assert len(list(Backups(backed_up).folder.iterdir())) == 1


def test_an_upgrade_is_backed_up_first_and_can_be_gone_back_on(tmp_path):
    file = tmp_path / "games.db"
    open_engine(str(file), up_to=FORMAT - 1).dispose()
    assert not Backups(file).newest_first()
    open_engine(str(file)).dispose()
    assert format_of(file) == FORMAT
    assert "from before an upgrade" in ohhell("restore", "--database", file, typing="1\n").stdout
    assert format_of(file) == FORMAT - 1


def test_a_database_that_cannot_be_backed_up_is_not_upgraded(tmp_path):
    file = tmp_path / "games.db"
    open_engine(str(file), up_to=FORMAT - 1).dispose()
    Backups(file).folder.write_text("A file in the folder's way.")
    assert "must be backed up before it is upgraded" in ohhell("transfer", "--database", file).stderr
    assert format_of(file) == FORMAT - 1
