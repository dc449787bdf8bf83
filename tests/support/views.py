"""Prints real views and answers as JSON, for the client's component tests to start from."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter
from pydantic_core import to_json

from ohhell.coach.estimates import Estimate
from ohhell.coach.judgement import Judgement
from ohhell.coach.puzzles import Puzzle, puzzle
from ohhell.rules import Deal
from ohhell.table.clock import PATIENCE
from ohhell.table.guests import Leave
from ohhell.table.hosting import ChangeSettings
from ohhell.table.play import EndGame, Ready, Resume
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

    blind = Evening.lobby("Sam", friends=False, rules={"schedule": "1", "blind": True})
    blind.play_to_turn_of("Sam")
    yield "blind", blind.view("Sam")

    yield "lobby", Evening.lobby("Sam", "Mum").view("Sam")
    friends = Evening.game("Sam", "Mum")
    friends.play_to_turn_of("Sam")
    yield "friends", friends.view("Sam")
    yield from pad_views()
    yield from waiting_views()
    yield from leaving_views()
    yield "puzzle", bid_puzzle()


def pad_views():
    yield "pad", Keeping().sheet
    yield "pad that counts misses", Keeping(scoring="penalty").sheet
    yield "pad of 11 cards", Keeping(schedule="11").sheet
    stakes = Keeping(double="H", streak=2, streak_bonus=5, streak_penalty=3)
    yield "pad with hearts doubled and streaks of two", stakes.sheet


def waiting_views():
    """Sam's, at Mum's table."""
    evening = Evening.lobby("Mum", "Sam")
    yield "guest", evening.view("Sam")
    evening.drop("Mum")
    yield "host away", evening.view("Sam")

    evening = Evening.game("Mum", "Sam")
    evening.play_to("scored")
    evening.do("Sam", Ready(turn=evening.room.turn))
    yield "ready", evening.view("Sam")
    evening.wait(PATIENCE)
    yield "ready for two minutes", evening.view("Sam")

    evening = Evening.game("Mum", "Sam")
    evening.play_to_turn_of("Sam")
    evening.do("Mum", ChangeSettings(clock=60))
    evening.drop("Mum", "Sam")
    evening.connect("Sam")
    yield "paused", evening.view("Sam")
    evening.do("Sam", Resume())
    yield "resumed", evening.view("Sam")


def leaving_views():
    """Sam's, at his own table."""
    evening = Evening.game("Sam", "Mum")
    evening.do("Sam", EndGame(game=1))
    yield "ended early", evening.view("Sam")

    evening = Evening.game("Sam", "Mum")
    evening.play_to("over")
    yield "friends over", evening.view("Sam")
    evening.do("Sam", Leave())
    yield "left", evening.view("Sam")


def bid_puzzle():
    to_bid = Deal.parse("AH 5C / 2C 3C / 2D 3D | turnup 9H").view(0)
    estimates = Estimate(0, 0, 0), Estimate(1, 0.5, 5.5), Estimate(2, 0.45, 5.4)
    posed = puzzle(Judgement(to_bid, estimates), ["Sam", "Ada", "Ben"])
    return TypeAdapter(Puzzle).dump_python(posed, mode="json")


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
