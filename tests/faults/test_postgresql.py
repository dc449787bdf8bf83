"""The way to PostgreSQL is cut, or its rows are locked, and the node says so and recovers."""

import psycopg
import pytest
from sqlalchemy import make_url

from ohhell.storage.engine import open_engine
from ohhell.storage.notify import Notifier
from tests.support.cable import Cable
from tests.support.player import ok, refusal
from tests.support.server import patched
from tests.support.waiting import eventually


@pytest.fixture
def cable(postgres):
    with Cable(postgres.port) as cable:
        cable.database = postgres.new_database(postgres.migrated).replace(
            f":{postgres.port}/", f":{cable.port}/"
        )
        yield cable


def test_a_silently_dropped_connection_costs_one_refusal(start_server, cable):
    server = start_server(database=cable.database)
    sam = server.player()
    sam.open_table(level="easy")
    view = sam.my_turn()
    cable.lose_packets()
    assert refusal(sam.send_command("moves", turn=view["turn"], move=view["legal"][0])) == (
        503,
        "unavailable",
    )
    assert sam.act(view)["turn"] > view["turn"]
    ok(sam.get("/api/health"))


def test_a_database_that_never_answers_fails_the_health_check_and_cannot_keep_a_node_from_stopping(
    start_server, cable
):
    server = start_server(database=cable.database, command=patched("ohhell.cli.server.LONGEST_STOP = 1"))
    cable.stall()
    assert refusal(server.player().get("/api/health")) == (503, "unavailable")
    server.stop()
    assert "Stopped without waiting" in server.log


def test_a_lock_times_out(start_server, postgres):
    server = start_server(database=postgres.new_database(postgres.migrated))
    sam = server.player()
    sam.open_table(level="easy")
    view = sam.my_turn()
    with psycopg.connect(server.database) as someone:
        someone.execute("LOCK rooms IN SHARE MODE")
        answer = sam.send_command("moves", turn=view["turn"], move=view["legal"][0])
        assert refusal(answer) == (503, "unavailable")
    assert sam.act(view)["turn"] > view["turn"]


def test_nodes_hear_each_other_when_the_password_has_a_space(postgres):
    address = make_url(postgres.new_database(postgres.migrated)).set(
        username="guarded", password="open sesame+1"
    )
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute("CREATE ROLE guarded SUPERUSER LOGIN PASSWORD 'open sesame+1'")
    engine, heard = open_engine(address.render_as_string(hide_password=False)), []
    here, there = Notifier(engine, print), Notifier(engine, heard.append)
    try:
        assert eventually(lambda: here.tell("table", 7) or heard)[0] == {"table": 7}
    finally:
        here.close()
        there.close()
        engine.dispose()
