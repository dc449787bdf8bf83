"""The address that links carry: on a home network, and behind the documented proxy."""

import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import ifaddr
import pytest
from starlette.datastructures import URL

from ohhell.web.site import Site, lan_addresses
from tests.support.player import Player, ok, pushed
from tests.support.postgres import free_port
from tests.support.waiting import eventually

DOCUMENTED = Path(__file__).parents[2] / "docs" / "nginx.conf"


def plug_in(monkeypatch, adapters):
    listed = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


@pytest.mark.parametrize(
    ("opened", "link"),
    [
        ("http://localhost:8000/", "http://192.168.1.5:8000"),
        ("http://127.0.0.1:8000/", "http://192.168.1.5:8000"),
        ("http://[::1]:8000/", "http://192.168.1.5:8000"),
        ("http://kitchen.local:8000/", "http://kitchen.local:8000"),
    ],
)
def test_f9_a_host_on_localhost_shares_an_address_that_phones_can_reach(monkeypatch, opened, link):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "192.168.1.5"}
    plug_in(monkeypatch, adapters)
    assert Site(listens_on="0.0.0.0").address(URL(opened)) == link


@pytest.mark.parametrize(
    "adapter", ["VirtualBox Host-Only Ethernet Adapter", "VMware Virtual Ethernet Adapter for VMnet8"]
)
def test_f9_on_windows_the_wi_fi_comes_before_a_virtual_machines_network(monkeypatch, adapter):
    plug_in(monkeypatch, {adapter: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.5"})
    assert lan_addresses("0.0.0.0") == ["10.0.0.5", "192.168.56.1"]


@pytest.fixture
def behind_nginx(start_server, tmp_path):
    port = free_port()
    public = f"https://localhost:{port}"
    server = start_server("--public-url", public, "--trusted-proxy", "127.0.0.1")
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(
        ["openssl", *f"{certificate} {files}".split()], cwd=tmp_path, check=True, capture_output=True
    )
    site = DOCUMENTED.read_text().replace("/etc/letsencrypt/live/cards.example.org", str(tmp_path))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{server.port}")
    folders = " ".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; pid nginx.pid; events {{}} http {{ {folders}\n{site} }}"
    )
    nginx = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "errors.log"]) as proxy:
        eventually(lambda: listening(port))
        yield public, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        proxy.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_f10_a_whole_game_works_behind_a_proxy_with_tls(behind_nginx):
    public, trust = behind_nginx
    with (
        Player(public, "Mum", verify=trust, headers={"Origin": public}) as mum,
        Player(public, "Sam", verify=trust, headers={"Origin": public}) as sam,
    ):
        assert mum.get("/").headers["set-cookie"].endswith("; Secure")
        assert ok(mum.get("/api/me"))["address"] == public
        lobby = mum.open_table(friends=True, level="easy", rules={"schedule": "2 1"})
        assert f"{public}/preview.png" in sam.get(f"/join/{lobby['invite']}").text
        sam.join(lobby)
        with sam.socket(ssl=trust, origin=public) as socket:
            mum.do("start")
            totals = mum.play_until("over", others=[sam])["totals"]
            assert pushed(socket, lambda view: view["phase"] == "over")["totals"] == totals
