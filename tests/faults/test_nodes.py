"""Nodes die, freeze and restart while tables play. Nothing acknowledged is lost, and every game finishes."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from ohhell.service.rooms import LEASE
from ohhell.service.scheduler import SWEEP_SECONDS
from tests.support.crowd import Crowd
from tests.support.player import ok, pushed
from tests.support.server import patched

WHOLE = {"lost": 0, "doubled": 0}
PACE = 0.02


@pytest.fixture
def nodes(start_server, postgres):
    """Two nodes, started at the same moment on an empty database."""
    database = postgres.new_database()
    with ThreadPoolExecutor(2) as both:
        return list(both.map(lambda _: start_server(database=database, pace=PACE), range(2)))


@pytest.fixture
def crowd(nodes):
    playing = Crowd(nodes)
    playing.plays_on()
    return playing


def test_the_only_node_is_killed(start_server):
    node = start_server(pace=PACE)
    crowd = Crowd([node])
    crowd.plays_on()
    node.kill()
    node.start()
    assert crowd.finish() == WHOLE


def test_one_of_two_nodes_is_killed_for_good(nodes, crowd):
    nodes[0].kill()
    crowd.plays_on()
    assert crowd.finish() == WHOLE


def test_a_node_is_frozen_past_its_lease_and_then_resumed(nodes, crowd):
    nodes[0].process.send_signal(signal.SIGSTOP)
    leases_end = time.monotonic() + LEASE + SWEEP_SECONDS
    while time.monotonic() < leases_end:
        crowd.plays_on()
    nodes[0].process.send_signal(signal.SIGCONT)
    assert crowd.finish() == WHOLE


def test_a_rolling_restart_shuts_each_node_down_cleanly(nodes, crowd):
    for node in nodes:
        node.stop()
        assert "Stopped" in node.log
        assert "Traceback" not in node.log
        node.start()
    assert crowd.finish() == WHOLE


def test_postgresql_crashes_and_is_restarted(nodes, crowd, postgres):
    postgres.stop("immediate")
    try:
        assert nodes[0].player().get("/api/health").status_code == 503
    finally:
        postgres.start()
    assert crowd.finish() == WHOLE


@pytest.mark.parametrize(
    "fault",
    ["ohhell.storage.notify.Notifier.tell = lambda *_: None", "ohhell.service.watchers.POLL_SECONDS = 3600"],
    ids=["notifications are lost", "by notifications alone"],
)
def test_a_change_on_one_node_reaches_a_socket_on_another(start_server, postgres, fault):
    database = postgres.new_database(postgres.migrated)
    here, there = (start_server(database=database, command=patched(fault)) for _ in range(2))
    host = here.player("Mum")
    lobby = host.open_table(friends=True)
    with host.socket() as socket:
        pushed(socket, lambda view: view["version"] > lobby["version"])
        ok(there.player().post("/api/join", json={"code": lobby["code"], "name": "Sam"}))
        assert pushed(socket, lambda view: "Sam" in view["names"])
