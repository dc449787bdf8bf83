"""What keeps the server safe on the open internet."""

from contextlib import ExitStack, closing
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ohhell.web.limits import LARGEST_BODY, LARGEST_MESSAGE, SOCKETS_PER_BROWSER, Caller, Limits
from tests.support.evening import refused
from tests.support.player import ok, pushed, refusal
from tests.support.server import SAME_CARDS, Server, patched

addresses = (f"203.0.113.{number}" for number in count(1))


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """A server whose limits no other test has spent. Callers name their address as a proxy would."""
    with closing(Server(tmp_path_factory.mktemp("proxied"), command=patched(SAME_CARDS)).start()) as server:
        yield server


def test_the_page_sets_a_cookie_that_scripts_cannot_read_and_renews_it(server):
    browser = server.player()
    first, again = (browser.get("/").headers["set-cookie"] for _ in range(2))
    assert first == again
    assert set(first.split("; ")[1:]) == {"Max-Age=34560000", "Path=/", "HttpOnly", "SameSite=lax"}


def test_the_page_allows_only_its_own_scripts_and_cannot_be_framed(server):
    policy = server.player().get("/table/anything").headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_commands_and_sockets_from_another_sites_page_are_refused(server, origin):
    sam = server.player()
    sam.open_table(level="easy")
    view = sam.my_turn()
    move = {"turn": view["turn"], "move": view["legal"][0]}
    assert refusal(sam.post(f"{sam.table}/moves", json=move, headers={"Origin": origin})) == (
        403,
        "other_site",
    )
    with pytest.raises(InvalidStatus, match="403"), sam.socket(origin=origin):
        pass
    assert sam.view() == view
    ok(sam.post(f"{sam.table}/moves", json=move, headers={"Origin": server.url}))


@pytest.mark.parametrize(
    "body", [b" " * (LARGEST_BODY + 1), iter([b" " * LARGEST_BODY, b"{}"])], ids=["whole", "chunked"]
)
def test_an_oversized_body_is_refused(server, body):
    answer = server.player().post("/api/tables", content=body, headers={"content-type": "application/json"})
    assert refusal(answer) == (413, "too_large")


def test_an_oversized_message_closes_the_socket(server):
    sam = server.player()
    sam.open_table(level="easy")
    with sam.socket() as socket:
        socket.send("x" * (LARGEST_MESSAGE + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            pushed(socket, lambda view: False)


def test_one_browser_cannot_hold_sockets_without_end(server):
    sam = server.player()
    sam.open_table(level="easy")
    with ExitStack() as sockets:
        for _ in range(SOCKETS_PER_BROWSER):
            pushed(sockets.enter_context(sam.socket()))
        with sam.socket() as one_more, pytest.raises(ConnectionClosed, match="4429"):
            pushed(one_more)


def test_one_browser_cannot_open_tables_without_end(server):
    sam = server.player()
    answers = [sam.post("/api/tables", json={"friends": True}) for _ in range(210)]
    assert {answer.status_code for answer in answers[:200]} == {200}
    assert refusal(answers[-1]) == (429, "too_many")


def test_wrong_codes_stop_the_guesser_but_not_their_household_nor_links(proxied):
    home = {"X-Forwarded-For": next(addresses)}
    lobby = proxied.player("Mum").open_table(friends=True)
    child, parent = proxied.player("Kit", headers=home), proxied.player("Dad", headers=home)
    reasons = [refusal(child.post("/api/join", json={"code": "BBBB"}))[1] for _ in range(100)]
    assert (set(reasons[:10]), reasons[-1]) == ({"wrong_code"}, "too_many")
    assert refusal(child.post("/api/join", json={"code": lobby["code"]})) == (429, "too_many")
    assert parent.join(lobby)["seat"] == 1
    assert ok(child.post("/api/join", json={"invite": lobby["invite"]}))["seat"] == 2


def guess_with_new_cookies(guesser, headers):
    for _ in range(80):
        guesser.cookies.clear()
        answer = guesser.post("/api/knock", json={"code": "BBBB"}, headers=headers())
    return refusal(answer)[1]


def test_a_guesser_who_drops_their_cookie_is_stopped_by_address(proxied):
    home = {"X-Forwarded-For": next(addresses)}
    assert guess_with_new_cookies(proxied.player(), lambda: home) == "too_many"
    elsewhere = proxied.player(headers={"X-Forwarded-For": next(addresses)})
    assert refusal(elsewhere.post("/api/knock", json={"code": "BBBB"}))[1] == "wrong_code"


def test_a_flood_of_requests_is_refused_for_that_browser_alone():
    limits, flooder = Limits(), Caller("flooder", "203.0.113.1", local=False)
    with refused("too_many"):
        for _ in range(1_000_000):
            limits.requests.spend(flooder)
    limits.requests.spend(flooder._replace(browser="someone else in the house"))


def test_mistaken_paths_get_errors_and_not_the_page(server):
    visitor = server.player()
    assert refusal(visitor.get("/api/nothing")) == (404, "not_found")
    assert refusal(visitor.get("/api/tables"))[0] == 405
    assert [visitor.get(path).status_code for path in ("/assets/gone.js", "/%2e%2e/app.py")] == [404, 404]


def test_a_host_name_too_long_to_be_one_is_refused(server):
    answer = server.player().get("/api/qr.svg?path=/", headers={"Host": "a" * 4000})
    assert refusal(answer) == (422, "bad_request")
