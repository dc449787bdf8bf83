"""The address that links carry, who can open them, and whose word is taken for a caller's address."""

import httpx
import ifaddr
import pytest
from starlette.datastructures import URL

from ohhell.web.site import Site, lan_addresses
from tests.support.player import ok, refusal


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
def test_a_host_on_localhost_shares_an_address_that_phones_can_reach(monkeypatch, opened, link):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "192.168.1.5"}
    plug_in(monkeypatch, adapters)
    assert Site(listens_on="0.0.0.0").address(URL(opened)) == link


@pytest.mark.parametrize(
    "adapter", ["VirtualBox Host-Only Ethernet Adapter", "VMware Virtual Ethernet Adapter for VMnet8"]
)
def test_on_windows_the_wi_fi_comes_before_a_virtual_machines_network(monkeypatch, adapter):
    plug_in(monkeypatch, {adapter: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.5"})
    assert lan_addresses("0.0.0.0") == ["10.0.0.5", "192.168.56.1"]


@pytest.mark.parametrize(
    ("site", "opened", "reach"),
    [
        (Site(listens_on="127.0.0.1"), "http://localhost:8000/", "this-computer"),
        (Site(listens_on="0.0.0.0"), "http://localhost:8000/", "network"),
        (Site(listens_on="0.0.0.0"), "http://kitchen.local:8000/", "network"),
        (Site(listens_on="::"), "http://[fd00::5]:8000/", "network"),
        (Site(listens_on="127.0.0.1"), "https://cards.example.org/", "anyone"),
        (Site(public_url="https://laptop.example.ts.net"), "http://localhost:8000/", "anyone"),
    ],
)
def test_a_host_is_told_who_can_open_their_links(monkeypatch, site, opened, reach):
    plug_in(monkeypatch, {"wlan0": "192.168.1.5"})
    assert site.reach(URL(opened)) == reach


def test_forwarded_headers_are_believed_only_from_this_computer_and_named_proxies(start_server):
    server = start_server("--trusted-proxy", "127.0.0.2")

    def address_through(proxy):
        forwarded = {"Host": "cards.example.org", "X-Forwarded-Proto": "https"}
        visitor = server.player(transport=httpx.HTTPTransport(local_address=proxy), headers=forwarded)
        return ok(visitor.get("/api/me"))["address"]

    assert address_through("127.0.0.1") == address_through("127.0.0.2") == "https://cards.example.org"
    assert address_through("127.0.0.3") == "http://cards.example.org"


def test_made_up_addresses_do_not_dodge_the_limit_on_wrong_codes_and_links_still_work(start_server):
    server = start_server()
    lobby, guesser = server.player("Mum").open_table(friends=True), server.player()
    reasons = []
    for number in range(250):
        guesser.cookies.clear()
        made_up = {"X-Forwarded-For": f"203.0.113.{number}"}
        reasons.append(refusal(guesser.post("/api/join", json={"code": "BBBB"}, headers=made_up))[1])
    assert set(reasons[:200]) == {"wrong_code"}
    assert "too_many" in reasons
    assert ok(server.player().post("/api/join", json={"invite": lobby["invite"]}))["seat"] == 1
