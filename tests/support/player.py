"""Someone using the API, with their own cookie."""

import json

import httpx
from websockets.sync.client import connect

from .waiting import eventually


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """A failure's status and reason, having checked that it has a sentence for people."""
    assert response.json().get("message"), response.text
    return response.status_code, response.json()["reason"]


class Player(httpx.Client):
    def __init__(self, url, name=None, **options):
        super().__init__(base_url=url, timeout=90, trust_env=False, **{"verify": False, **options})
        self.name = name
        self.table = None

    def open_table(self, **body):
        return self._at(ok(self.post("/api/tables", json={"name": self.name, **body})))

    def join(self, view):
        return self._at(ok(self.post("/api/join", json={"code": view["code"], "name": self.name})))

    def watch(self, view):
        return self._at(ok(self.post("/api/watch", json={"code": view["code"]})))

    def join_match(self, match):
        return self._at(
            ok(self.post("/api/matches/join", json={"invite": match["invite"], "name": self.name}))
        )

    def play_daily(self):
        return self._at(ok(self.post("/api/daily")))

    def _at(self, view):
        self.table = f"/api/{view['form']}s/{view['id']}"
        return view

    def view(self):
        return ok(self.get(self.table))

    def send_command(self, command, /, **body):
        return self.post(f"{self.table}/{command}", json=body or None)

    def do(self, command, /, **body):
        return ok(self.send_command(command, **body))

    def until(self, wanted):
        """The first view of which `wanted` is true."""
        return eventually(lambda: wanted(view := self.view()) and view, pause=0.04)

    def my_turn(self):
        return self.until(lambda view: view["legal"])

    def act(self, view):
        """Do what the view asks for, if anything: the first legal move, or going on to the next hand."""
        if view["legal"]:
            return self.do("moves", turn=view["turn"], move=view["legal"][0])
        if view["phase"] == "scored":
            return self.do("next", turn=view["turn"])
        return view

    def play_until(self, *phases, others=()):
        """Play on, for any others at the table too, until one of these phases."""

        def reached():
            if (view := self.view())["phase"] in phases:
                return view
            self.act(view)
            for other in others:
                if (theirs := other.view())["phase"] not in phases:
                    other.act(theirs)
            return None

        return eventually(reached, 120)

    def socket(self, query="", **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        address = str(self.base_url.join(f"{self.table}/live{query}")).replace("http", "ws", 1)
        return connect(
            address, additional_headers={"Cookie": cookies}, proxy=None, **{"max_queue": None, **options}
        )


def pushed(socket, wanted=lambda view: True):
    """The first view pushed down a socket of which `wanted` is true."""
    while not wanted(view := json.loads(socket.recv(60))):
        pass
    return view


def reply(socket, command, body=None, key=None):
    """Send a command on a socket. Returns its reply, and the views that came first."""
    socket.send(json.dumps({"id": 7, "command": command, "body": body, "key": key}))
    views = []
    while "form" in (message := json.loads(socket.recv(60))):
        views.append(message)
    return message, views
