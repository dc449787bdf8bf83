"""A real `ohhell` process on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import replace

from ohhell.rooms.step import Step
from ohhell.storage import rooms
from ohhell.storage.engine import open_engine

from .forked import Forked
from .player import Player
from .waiting import eventually


class Server:
    def __init__(self, folder, *options, database=None, pace=0, command=(sys.executable, "-m", "ohhell")):
        folder.mkdir(parents=True, exist_ok=True)
        self.database = database or f"sqlite:///{folder / 'games.db'}"
        self._command = command
        self._options = [
            "--host",
            "127.0.0.1",
            "--database",
            self.database,
            "--pace",
            str(pace),
            *options,
        ]
        self._log = folder / f"server-{time.monotonic_ns()}.log"
        self._players = []
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        """Start, or start again on the same port."""
        already = len(self.log) if self._log.exists() else 0
        settings = {name: value for name, value in os.environ.items() if not name.startswith("OHHELL_")}
        options = [*map(str, self._options), "--port", str(self.port)]
        with self._log.open("a") as log:
            if isinstance(self._command, Patched):
                self.process = Forked(self._command[-1], options, self._log, settings)
            else:
                self.process = subprocess.Popen(
                    [*self._command, *options], stdout=log, stderr=log, env=settings
                )

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"On this computer: +http://\S+:(\d+)\n", self.log[already:])

        self.port = int(eventually(announced)[1])
        assert self.player().get("/api/health").status_code == 200
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(how)
        self.process.wait(20)

    def kill(self):
        self.process.kill()
        self.process.wait(20)

    def close(self):
        for player in self._players:
            player.close()
        self.kill()

    def age(self, room_id, seconds):
        """Make a table's waiting that much older, so that a test need not sit through it."""
        engine = open_engine(self.database)

        def aged():
            with engine.begin() as connection:
                table = rooms.load(connection, room_id, None)
                table = replace(
                    table.with_clock(waiting_since=table.clock.waiting_since - seconds),
                    version=table.version + 1,
                )
                row = rooms.row_for(Step(table, (), None), time.time())
                return rooms.save(connection, table, row | {"claim_at": 0})

        eventually(aged)
        engine.dispose()

    def player(self, name=None, **options):
        """A new browser, as far as the API can tell."""
        self._players.append(Player(self.url, name, **options))
        return self._players[-1]


class Patched(tuple):
    """A command that `Server` forks, with the game imported. As a plain tuple, it starts a new Python."""


def patched(*statements):
    """The command for a server with faults planted in it, as in "ohhell.bots.ladder.choose = None"."""
    modules = [re.match(r"[a-z_.]+(?=\.)", statement)[0] for statement in statements]
    lines = [f"import {', '.join(['ohhell.cli', *modules])}", *statements, "ohhell.cli.main()"]
    return Patched((sys.executable, "-c", "; ".join(lines)))


def client_from(static):
    """For `patched`: the server gives out this copy of the built client."""
    return (
        f"ohhell.web.pages.STATIC = ohhell.web.pages.Path({str(static)!r}); "
        f"ohhell.web.pages.assets.app.all_directories = [{str(static / 'assets')!r}]"
    )


SAME_CARDS = "tests.support.same_cards.plant()"
