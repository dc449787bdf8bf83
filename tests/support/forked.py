"""Processes that begin with the game already imported, which saves each of them over a second of CPU."""

import multiprocessing
import os
import signal
import subprocess
import sys

# Not uvloop, so that a test can take it away.
PRELOADED = [
    __name__,
    "alembic.command",
    "ohhell.cli.server",
    "psycopg",
    "sqlalchemy.dialects.postgresql.psycopg",
    "tests.support.warm",
    "uvicorn.protocols.http.httptools_impl",
    "uvicorn.protocols.websockets.auto",
]


def _run(code, arguments, log, environment):
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in sys.stdout, sys.stderr:
        os.dup2(output, stream.fileno())
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["-c", *arguments]
    exec(code, {})


class Forked:
    """`python -c CODE ARGUMENTS`, with as much of `Popen` as tests use. It is a real process."""

    def __init__(self, code, arguments, log, environment):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED)
        self._process = context.Process(target=_run, args=(code, arguments, log, environment))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)
        return self.returncode
