"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from functools import cached_property
from pathlib import Path

import psycopg

from ohhell.storage.engine import open_engine


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name):
    """Debian keeps PostgreSQL's server programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[4]))
    found = str(debian[-1]) if debian else shutil.which(name)
    assert found, f"These tests need PostgreSQL's {name}"
    return found


def drop_tables(url):
    with psycopg.connect(url) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")


class Postgres:
    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="ohhell-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--auth=trust", "--username=ohhell", "--encoding=UTF8", "--locale=C", "--no-sync")
        # Only the role "guarded" needs a password.
        who_may = self.folder / "data" / "pg_hba.conf"
        who_may.write_text(f"host all guarded 127.0.0.1/32 scram-sha-256\n{who_may.read_text()}")

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        options += " -c fsync=off"  # It may be killed, but its computer never loses power.
        self._run("pg_ctl", "start", "--wait", "--log", str(self.folder / "log"), "--options", options)
        return self

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def close(self):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def url(self, name="postgres"):
        return f"postgresql://ohhell@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template1"):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    @cached_property
    def migrated(self):
        """A template in today's format. Copying it saves the migrations' two hundred statements."""
        url = self.new_database()
        open_engine(url).dispose()
        return url.rpartition("/")[2]

    def _run(self, name, *arguments):
        command = [program(name), "--pgdata", str(self.folder / "data"), *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, user=self._user, cwd=self.folder)
