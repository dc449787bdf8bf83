"""What any release stored still opens.

Each format has a dump of a database in use, and what its server answered then. Never edit them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ohhell.storage.copying import copy_everything
from ohhell.storage.engine import file_of, open_engine, read_address
from ohhell.storage.migrate import FORMAT, stored_format
from tests.support.command import ohhell
from tests.support.player import ok, refusal
from tests.support.postgres import drop_tables
from tests.support.waiting import eventually

HERE = Path(__file__).parent
TOKENS = "a" * 40, "b" * 40


def fill(database_url, number, folder, variety=""):
    """Makes the database as the release that wrote this format would have left it."""
    own_file = file_of(read_address(database_url))
    file = own_file or folder / "dump.db"
    file.unlink(missing_ok=True)
    with closing(sqlite3.connect(file)) as dump:
        dump.executescript((HERE / f"format_{number}{variety}.sql").read_text(encoding="utf-8"))
    if not own_file:
        drop_tables(database_url)
        copy_everything(*(open_engine(url, up_to=number) for url in (str(file), database_url)))


def format_of(database_url):
    engine = open_engine(database_url, up_to=0)
    with engine.connect() as connection:
        number = stored_format(connection)
    engine.dispose()
    return number


def as_far_as(then, now):
    """An answer without the fields that have been added since."""
    if isinstance(then, dict):
        return {name: as_far_as(field, now[name]) for name, field in then.items()}
    if isinstance(then, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def when_ready(player, path):
    """The coach may have to grade a game first."""
    return eventually(lambda: (found := ok(player.get(path))).get("status") != "working" and found)


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_stored_database_opens_whole_and_plays_on(number, database_url, start_server, tmp_path):
    fill(database_url, number, tmp_path)
    then = json.loads((HERE / f"format_{number}.json").read_text(encoding="utf-8"))
    server = start_server(database=database_url)
    zoe, sam = (server.player(cookies={"ohhell": token}) for token in TOKENS)

    for path, fields in then["answers"].items():
        assert as_far_as(fields, when_ready(zoe, path)) == fields, path
    assert [saved["rules"]["trump"] for saved in ok(zoe.get("/api/rules/saved"))] == ["SHDCN"]
    if key := then.get("recovery_key"):
        assert ok(zoe.post("/api/me/key/show"))["others"]
        assert ok(server.player().post("/api/me/recover", json={"key": key}))["name"] == "Zoë"

    zoe.table = sam.table = then["unfinished"]
    with zoe.socket():
        assert zoe.play_until("over", others=[sam])["winners"]


def test_a_busy_familys_results_go_to_the_people_who_played_them(database_url, start_server, tmp_path):
    """Mum had two browsers, at one table. Kit left a finished game, and Jo was crowned in it unplayed."""
    fill(database_url, 2, tmp_path, "_busy")
    then = json.loads((HERE / "format_2_busy.json").read_text(encoding="utf-8"))
    server, rooms = start_server(database=database_url), then["rooms"]
    names = "laptop", "phone", "sam", "jo", "kit", "tv"
    browsers = {name: server.player(cookies={"ohhell": str(n) * 40}) for n, name in enumerate(names, 1)}
    laptop, phone, sam, jo, kit, tv = browsers.values()

    for name, answers in then["answers"].items():
        for path, fields in answers.items():
            assert as_far_as(fields, ok(browsers[name].get(path))) == fields, (name, path)
    assert ok(laptop.get("/api/games")) == ok(phone.get("/api/games"))
    assert {saved["rules"]["cap"] for saved in ok(phone.get("/api/rules/saved"))} == {3, 4}
    assert (ok(kit.get(rooms["pad"]))["keeper"], ok(jo.get(rooms["pad"]))["volunteered"]) == (True, True)

    finished = ok(tv.get(rooms["finished"]))
    assert finished["names"] == ["Sam", "Kit", "A former player", "Cleo"]
    assert [seat["who"] for seat in finished["seats"]] == ["person", "left", "left", "computer"]
    sam.table = rooms["finished"]
    assert sam.do("rematch", game=1)["names"][3] == "Jo"

    phone.table = jo.table = kit.table = rooms["unfinished"]
    assert ok(jo.get(f"{jo.table}/games/1/sheet"))["own_hands"] == [2]
    with phone.socket():
        assert phone.play_until("over", others=[jo])["seats"][3]["heir"] == "Kit"
    assert ok(laptop.get(f"{phone.table}/games/1/sheet"))["own_hands"] == [1, 2, 3]


def test_a_damaged_row_does_not_stop_the_rest_from_being_migrated(start_server, tmp_path):
    fill(f"sqlite:///{tmp_path}/games.db", 2, tmp_path)
    with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        database.execute("UPDATE rooms SET state = '{' WHERE id = '17ygrhe7gez0fgjq'")
        database.execute("UPDATE deals SET notation = '?' WHERE room_id = '17ygrhe7gez0fgjq'")
        database.execute("UPDATE games SET record = '[]' WHERE room_id = 'pz6643rsci4lc4tq'")
    zoe = start_server().player(cookies={"ohhell": TOKENS[0]})
    assert len(ok(zoe.get("/api/games"))["games"]) == 3
    assert refusal(zoe.get("/api/tables/17ygrhe7gez0fgjq")) == (500, "damaged")


def test_a_backup_and_a_restore_change_no_format(database_url, tmp_path):
    fill(database_url, 1, tmp_path)
    backup, restored = tmp_path / "backup.db", f"sqlite:///{tmp_path}/restored.db"
    assert "Saved 4 games" in ohhell("backup", backup, "--database", database_url).stdout
    assert "Restored 4 games" in ohhell("restore", backup, "--database", restored).stdout
    assert list(map(format_of, (database_url, f"sqlite:///{backup}", restored))) == [1, 1, 1]
