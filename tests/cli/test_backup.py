"""Backing up while people play, and restoring into either kind of database."""

from tests.support.command import ohhell
from tests.support.crowd import Crowd
from tests.support.player import ok
from tests.support.server import WITHOUT_SHARP


def test_a_backup_taken_in_mid_game_is_restored_into_the_other_kind_and_played_on(
    start_server, database_url, postgres, tmp_path
):
    server = start_server(database=database_url, pace=0.02, command=WITHOUT_SHARP)
    crowd, sam = Crowd([server], tables=1), server.player("Zoë")
    sam.open_table(level="easy", rules={"schedule": "1 2"})
    view = sam.play_until("scored")
    assert "Saved" in ohhell("backup", tmp_path / "backup.db", "--database", database_url).stdout
    assert crowd.finish() == {"lost": 0, "doubled": 0}

    other = postgres.new_database() if database_url.startswith("sqlite") else f"sqlite:///{tmp_path}/new.db"
    assert "Restored" in ohhell("restore", tmp_path / "backup.db", "--database", other).stdout
    sam.base_url = start_server(database=other, pace=0.02, command=WITHOUT_SHARP).url
    assert sam.view() == view
    sam.play_until("over")
    assert len(ok(sam.get(f"{sam.table}/games/1/sheet"))["lines"]) == 2


def test_nothing_is_ever_overwritten_and_nothing_empty_passes_for_a_backup(server, tmp_path):
    server.player().open_table(level="easy")
    file = tmp_path / "backup.db"
    assert ohhell("backup", file, "--database", server.database).exit_code == 0
    assert "already exists" in ohhell("backup", file, "--database", server.database).stderr
    assert "already holds games" in ohhell("restore", file, "--database", server.database).stderr
    assert (
        "there is none at" in ohhell("backup", tmp_path, "--database", f"sqlite:///{tmp_path}/typo.db").stderr
    )
    assert list(tmp_path.iterdir()) == [file]
