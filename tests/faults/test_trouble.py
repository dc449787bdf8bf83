"""One thing goes wrong on a node, and the rest carries on."""

import re
import resource
import socket
import sqlite3
from contextlib import closing

import psutil

from tests.support.crowd import Crowd
from tests.support.player import ok, pushed, refusal
from tests.support.server import patched
from tests.support.waiting import eventually

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")
# Left to itself, the kernel would hold megabytes for a socket, and the server would never have to wait.
SMALL_BUFFERS = patched(
    "socket.create_server = lambda *a, create=socket.create_server, **k: "
    "(s := create(*a, **k)).setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192) or s"
)


def test_a_full_disk_is_named_and_play_goes_on_once_there_is_room(start_server):
    server = start_server(pace=0.02)
    crowd, sam = Crowd([server]), server.player()
    sam.open_table(level="easy")
    view = sam.my_turn()

    process = psutil.Process(server.process.pid)
    process.rlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    answer = sam.send_command("moves", turn=view["turn"], move=view["legal"][0])
    assert refusal(answer) == (503, "unavailable")
    assert "disk is full" in answer.json()["message"]
    assert sam.view() == view
    assert refusal(sam.get("/api/health")) == (503, "unavailable")

    process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    assert sam.act(view)["turn"] == view["turn"] + 1
    ok(sam.get("/api/health"))
    assert crowd.finish() == {"lost": 0, "doubled": 0}


def test_a_socket_that_never_reads_holds_nobody_up_and_then_skips_to_the_present(start_server):
    server = start_server(command=SMALL_BUFFERS)
    host, deaf = server.player("Mum"), server.player()
    deaf.watch(host.open_table(friends=True))
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
    narrow.connect(("127.0.0.1", server.port))
    with deaf.socket(sock=narrow, max_queue=1) as unread, host.socket() as reading:
        changes = [host.do("react", reaction="ha")["version"] for _ in range(200)]
        assert pushed(reading, lambda view: view["version"] >= changes[-1])
        received = [pushed(unread)["version"]]
        while received[-1] < changes[-1]:
            received.append(pushed(unread)["version"])
    assert len(received) < len(changes) / 2


def test_a_damaged_row_is_logged_without_its_cards_and_other_tables_carry_on(start_server):
    server = start_server()
    unlucky, other = server.player(), server.player()
    view = unlucky.open_table(friends=True, level="easy")
    unlucky.do("start")
    unlucky.my_turn()
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database, database:
        database.execute("UPDATE rooms SET state = replace(state, 'dealer', 'x'), version = 99, claim_at = 0")

    assert refusal(unlucky.get(unlucky.table)) == (500, "damaged")
    assert unlucky.get(f"/join/{view['invite']}").status_code == 200
    other.open_table(level="easy", rules={"schedule": "2"})
    other.play_until("over")
    assert f"table {view['id']} cannot be read" in server.log
    assert not CARD.search(server.log)


def test_a_computer_that_throws_is_logged_and_its_game_still_finishes(start_server):
    server = start_server(command=patched("ohhell.bots.ladder.choose = lambda _, view, rng: {}[view.hand]"))
    sam = server.player()
    table = sam.open_table(level="easy", rules={"schedule": "2"})["id"]
    sam.play_until("over")
    assert eventually(lambda: f"The computer at table {table} failed with KeyError" in server.log)
    assert not CARD.search(server.log)
    assert sam.cookies["ohhell"] not in server.log
