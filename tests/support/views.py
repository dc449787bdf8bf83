"""Prints real views and answers as JSON, for the client's component tests to start from."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import to_json

from tests.pad.keeping import Keeping
from tests.support.evening import Evening
from tests.support.player import ok
from tests.support.server import Server


def views():
    solo = Evening.lobby("Sam", friends=False, level="normal")
    solo.play_to_turn_of("Sam")
    yield "bidding", solo.view("Sam")
    solo.play_to("playing")
    solo.play_to_turn_of("Sam")
    yield "playing", solo.view("Sam")
    for phase in "scored", "over":
        solo.play_to(phase)
        yield phase, solo.view("Sam")

    yield "lobby", Evening.lobby("Sam", "Mum").view("Sam")
    friends = Evening.game("Sam", "Mum")
    friends.play_to_turn_of("Sam")
    yield "friends", friends.view("Sam")
    yield "pad", Keeping().sheet


def answers():
    """For someone with one game in progress."""
    with TemporaryDirectory() as folder, closing(Server(Path(folder)).start()) as server:
        sam = server.player("Sam")
        yield "POST /api/tables", sam.open_table(level="easy")
        yield "POST /api/rules/preview", ok(sam.post("/api/rules/preview", json={"rules": {}, "seats": 4}))
        for path in "/api/me", "/api/games", "/api/daily", "/api/rules/saved":
            yield f"GET {path}", ok(sam.get(path))


if __name__ == "__main__":
    print(to_json(dict(views(), answers=dict(answers())), indent=1).decode())
