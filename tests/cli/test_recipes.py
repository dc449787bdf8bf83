"""The files in deploy/, as the hosting page uses them."""

import os
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.player import Player, ok, pushed
from tests.support.postgres import free_port, listening
from tests.support.waiting import eventually

DEPLOY = Path(__file__).parents[2] / "deploy"


class Caddy:
    """The documented Caddyfile, kept to loopback. For localhost, Caddy issues the certificate itself."""

    def __init__(self, game, folder):
        self.https, self.http = free_port(), free_port()
        self.url, self.log = f"https://localhost:{self.https}", folder / "caddy.log"
        ours = "admin off", "skip_install_trust", "default_bind 127.0.0.1"
        ours += f"http_port {self.http}", f"https_port {self.https}"
        recipe = (DEPLOY / "Caddyfile").read_text().replace("{", "\n".join(["{", *ours]), 1)
        (folder / "Caddyfile").write_text(recipe)
        settings = {"PATH": os.environ["PATH"], "HOME": folder}
        settings |= {"DOMAIN": "localhost", "GAME": f"127.0.0.1:{game.port}"}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(["caddy", "run"], cwd=folder, env=settings, stderr=log)
        self._root = folder / ".local/share/caddy/pki/authorities/local/root.crt"

    def wait(self):
        eventually(lambda: listening(self.https) and listening(self.http))
        self.trust = ssl.create_default_context(cafile=self._root)
        eventually(self._has_certificate)

    def _has_certificate(self):
        try:
            return httpx.get(f"{self.url}/api/health", verify=self.trust, trust_env=False).is_success
        except httpx.ConnectError:
            return False

    def player(self, name):
        return Player(self.url, name, verify=self.trust, headers={"Origin": self.url})


@pytest.fixture
def game(start_server):
    return start_server()


@pytest.fixture
def caddy(game, tmp_path):
    caddy = Caddy(game, tmp_path)
    with caddy.process:
        try:
            caddy.wait()
            yield caddy
        finally:
            caddy.process.kill()


def test_a_whole_game_works_through_caddy_with_no_options(caddy):
    with caddy.player("Mum") as mum, caddy.player("Sam") as sam:
        assert "Secure" in mum.get("/").headers["set-cookie"].split("; ")
        assert ok(mum.get("/api/me"))["address"] == caddy.url
        lobby = mum.open_table(friends=True, level="easy", rules={"schedule": "2 1"})
        assert f"{caddy.url}/preview.png" in sam.get(f"/join/{lobby['invite']}").text
        sam.join(lobby)
        with sam.socket(ssl=caddy.trust, origin=caddy.url) as socket:
            mum.do("start")
            totals = mum.play_until("over", others=[sam])["totals"]
            assert pushed(socket, lambda view: view["phase"] == "over")["totals"] == totals


def test_plain_http_is_redirected_and_no_link_is_logged_while_the_game_is_down(caddy, game):
    game.kill()
    with caddy.player("Mum") as mum:
        moved = mum.get(f"http://localhost:{caddy.http}/transfer/unspent")
        assert moved.headers["location"].startswith("https://localhost")
        assert mum.get("/transfer/unspent", headers={"Referer": "/transfer/unspent"}).status_code == 502
    eventually(lambda: "connection refused" in caddy.log.read_text())
    assert "unspent" not in caddy.log.read_text()


def test_systemd_accepts_the_unit(tmp_path):
    (tmp_path / ".local/bin").mkdir(parents=True)
    (tmp_path / ".local/bin/ohhell").symlink_to(Path(sys.executable).with_name("ohhell"))
    settings = {"PATH": os.environ["PATH"], "HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path}
    verify = ["systemd-analyze", "--user", "verify", DEPLOY / "ohhell.service"]
    run = subprocess.run(verify, env=settings, capture_output=True, text=True)
    assert (run.returncode, "ohhell.service" in run.stderr) == (0, False), run.stderr
