"""What the host's system does to a server: limits, closed terminals, and other event loops."""

import asyncio
import os
import pty
import resource
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import psutil

from ohhell.cli.listener import accept_forever
from ohhell.storage.backups import Backups
from ohhell.storage.engine import open_engine
from ohhell.storage.health import try_saving
from ohhell.storage.sqlite_file import count_games
from tests.support.player import Player, pushed
from tests.support.postgres import free_port, listening
from tests.support.server import patched
from tests.support.waiting import eventually


def test_closing_the_terminal_stops_the_server_cleanly_with_a_backup(tmp_path):
    file, port = tmp_path / "games.db", free_port()
    window, terminal = pty.openpty()
    options = ["--host", "127.0.0.1", "--port", str(port), "--pace", "0", "--database", file, "--no-browser"]
    # If these tests were run under nohup, the server would inherit its deafness to a hang-up.
    in_a_terminal = [
        "env",
        "--default-signal=HUP",
        "setsid",
        "--ctty",
        sys.executable,
        "-m",
        "ohhell",
        *options,
    ]
    with subprocess.Popen(in_a_terminal, stdin=terminal, stdout=terminal, stderr=terminal) as server:
        try:
            os.close(terminal)
            eventually(lambda: listening(port))
            with Player(f"http://127.0.0.1:{port}") as sam:
                sam.open_table(level="easy", rules={"schedule": "1"})
                sam.play_until("over")
            os.close(window)
            server.wait(30)
        finally:
            server.kill()
    assert not list(tmp_path.glob("games.db-*"))
    assert count_games(Backups(file).newest_first()[0].file) == 1


def test_under_nohup_the_server_outlives_its_terminal_and_ctrl_c_still_stops_it(start_server):
    as_nohup_does = "signal.signal(signal.SIGHUP, signal.SIG_IGN)"
    server = start_server(command=patched(as_nohup_does))
    server.process.send_signal(signal.SIGHUP)
    sam = server.player()
    sam.open_table(level="easy")
    sam.play_until("scored")
    server.stop(signal.SIGINT)
    assert (server.process.returncode, "Stopped" in server.log, "Traceback" in server.log) == (0, True, False)


def test_the_server_raises_its_limit_on_open_files_and_logs_reaching_it(start_server):
    server = start_server(command=patched("resource.setrlimit(resource.RLIMIT_NOFILE, (64, 200))"))
    assert psutil.Process(server.process.pid).rlimit(resource.RLIMIT_NOFILE) == (200, 200)
    with ExitStack() as crowd:
        for _ in range(200):
            last = crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
        eventually(lambda: "limit on open files is reached" in server.log)
        waiting = last.dup()
    with waiting:
        waiting.sendall(b"GET /api/health HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert waiting.recv(100).startswith(b"HTTP/1.1 200")
    assert server.log.count("limit on open files") == 1


def test_after_a_phone_drops_while_connecting_the_next_is_answered_without_delay():
    """On asyncio's own loop, with the error that Windows gives. Windows itself is not tried."""

    class Loop(asyncio.SelectorEventLoop):
        drops = 3

        async def sock_accept(self, listener):
            if self.drops:
                self.drops -= 1
                raise OSError(22, "The specified network name is no longer available")
            return await super().sock_accept(listener)

    async def no_delay():
        answer = asyncio.Future()

        class Protocol(asyncio.Protocol):
            def connection_made(self, transport):
                accepted = transport.get_extra_info("socket")
                answer.set_result(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
                transport.close()

        with socket.create_server(("127.0.0.1", 0)) as listener:
            accepting = asyncio.create_task(accept_forever(listener, Protocol))
            with socket.create_connection(listener.getsockname()):
                await asyncio.wait([answer, accepting], return_when=asyncio.FIRST_COMPLETED)
            accepting.cancel()
            await asyncio.wait([accepting])
        return answer.result()

    with asyncio.Runner(loop_factory=Loop) as runner:
        assert runner.run(no_delay())


def test_a_game_is_played_without_uvloop(start_server):
    server = start_server(command=patched("sys.modules['uvloop'] = None"))
    sam = server.player()
    sam.open_table(level="easy", rules={"schedule": "2"})
    with sam.socket() as live:
        totals = sam.play_until("over")["totals"]
        assert pushed(live, lambda view: view["phase"] == "over")["totals"] == totals
        assert "uvloop" not in "".join(part.path for part in psutil.Process(server.process.pid).memory_maps())
        server.stop()
    assert "Traceback" not in server.log


def test_the_log_stays_small_and_macos_is_asked_to_write_through(tmp_path):
    engine = open_engine(str(tmp_path / "games.db"))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        connection.exec_driver_sql("PRAGMA synchronous = OFF")
        for _ in range(400):
            try_saving(connection)
            connection.commit()
        assert (tmp_path / "games.db-wal").stat().st_size < 1_200_000
    engine.dispose()
