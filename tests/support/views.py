"""Prints real views and answers as JSON, for the client's component tests to start from."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter
from pydantic_core import to_json

from ohhell.coach.estimates import Estimate
from ohhell.coach.judgement import Judgement
from ohhell.coach.puzzles import Puzzle, puzzle
from ohhell.pad.commands import HandOn, PlayAgain, Reopen, Volunteer
from ohhell.rooms.command import Watch
from ohhell.rules import Deal
from ohhell.table.clock import PATIENCE
from ohhell.table.guests import AnswerRequest, Leave, Mind, React
from ohhell.table.hosting import ChangeSettings
from ohhell.table.play import EndGame, Ready, Resume
from tests.pad.keeping import ANN, BO, CY, DI, Keeping
from tests.support.evening import Evening, without_sam_on_his_turn
from tests.support.player import ok
from tests.support.server import Server

GUIDES = "/api/guides", "/api/guides/hook", "/api/guides/spoiling"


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
    yield from finished_pad_views()
    yield from handover_views()
    yield from waiting_views()
    yield from minding_views()
    yield from asking_views()
    yield from talking_views()
    yield from leaving_views()
    yield "puzzle", bid_puzzle()


def pad_views():
    yield "pad", Keeping().sheet
    yield "pad that counts misses", Keeping(scoring="penalty").sheet
    yield "pad of 11 cards", Keeping(schedule="11").sheet
    stakes = Keeping(double="H", streak=2, streak_bonus=5, streak_penalty=3)
    yield "pad with hearts doubled and streaks of two", stakes.sheet
    pad = Keeping()
    pad.play(*range(1, 8))
    yield "pad at hand 8", pad.sheet
    stakes = Keeping(schedule="3 " * 12, double="H", streak=2, streak_bonus=5)
    yield "pad of short hands with stakes", stakes.sheet


def finished_pad_views():
    tied = Keeping(schedule="2", playoff=True)
    tied.play(1)
    yield "pad with a tie to play off", tied.sheet
    tied.write("wins-playoff", player=CY)
    yield "pad won in a play-off", tied.sheet

    pad = Keeping()
    pad.play(1)
    pad.write("joins", hand=2, name="Eve", after=DI, score=25)
    pad.play(2)
    pad.write("leaves", hand=3, player=BO)
    pad.play(3)
    pad.write("shortens", hand=3)
    yield "pad that Eve joined and Bo left", pad.sheet

    pad = Keeping(schedule="7", scoring="penalty")
    pad.bids(1, dict(enumerate([2, 1, 3, 3])))
    pad.result(1, {ANN: 2, BO: 1, CY: 3})
    yield "finished pad", pad.sheet
    pad.do("keeper", PlayAgain(game=1))
    yield "pad in game 2", pad.sheet
    stored = pad.context("keeper")._replace(earlier_game=(pad.records[1], pad.now))
    pad.room = Reopen(game=1).apply(pad.room, stored)
    yield "pad turned back to game 1", pad.sheet


def handover_views():
    pad = Keeping()
    pad.do("Bo", Watch())
    yield "followed pad", pad.view("Bo")
    pad.play(1, 2, 3)
    yield "followed pad at hand 4", pad.view("Bo")
    pad.do("Bo", Volunteer(name="Bo"))
    yield "pad with an offer", pad.sheet
    yield "followed pad with an offer", pad.view("Bo")
    pad.do("keeper", HandOn(name="Bo", granted=False))
    yield "followed pad with an offer declined", pad.view("Bo")
    pad.do("Bo", Volunteer(name="Bo"))
    pad.do("keeper", HandOn(name="Bo"))
    yield "pad that was handed on", pad.sheet
    yield "pad that was taken over", pad.view("Bo")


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


def minding_views():
    """At Mum's table."""
    evening = without_sam_on_his_turn()
    yield "Mum, with Sam away", evening.view("Mum")
    evening.do("Mum", Mind(seat=1))
    yield "Mum, with Sam minded", evening.view("Mum")
    evening.connect("Sam")
    yield "Mum, with Sam back", evening.view("Mum")
    yield "Sam, back", evening.view("Sam")
    evening.do("Sam", Mind(seat=1))
    yield "Sam, minded", evening.view("Sam")

    evening = Evening.game("Mum", "Sam")
    evening.play_to_turn_of("Mum")
    yield "Sam, waiting", evening.view("Sam")
    evening.wait(PATIENCE + 1)
    yield "Sam, waiting for two minutes", evening.view("Sam")
    evening.do("Sam", Mind(seat=0))
    yield "Sam, with Mum minded", evening.view("Sam")


def asking_views():
    """At Mum's table, from a phone that has no seat."""
    evening = Evening.lobby("Mum", "Sam")
    evening.drop("Sam")
    evening.do("phone", Watch())
    yield "watching the lobby", evening.view("phone")

    evening = without_sam_on_his_turn()
    evening.do("phone", Watch())
    yield "watching, with Sam away", evening.view("phone")
    request = evening.ask("phone", 1, "Sam", own=True)
    yield "asking for Sam’s seat", evening.view("phone")
    yield "Mum, asked for Sam’s seat", evening.view("Mum")
    evening.do("Mum", AnswerRequest(request=request, granted=True))
    yield "promised Sam’s seat", evening.view("phone")
    yield "Mum, having given Sam’s seat", evening.view("Mum")

    evening = Evening.game("Mum", "Sam")
    evening.play_to("over")
    evening.do("phone", Watch())
    yield "watching final scores", evening.view("phone")
    request = evening.ask("phone", 2, "Lee")
    yield "Mum, asked for the next game", evening.view("Mum")
    evening.do("Mum", AnswerRequest(request=request, granted=True))
    yield "promised the next game", evening.view("phone")


def talking_views():
    """Mum's, at her table, which has a clock."""
    evening = Evening.game("Mum", "Sam")
    evening.do("Mum", ChangeSettings(clock=60))
    evening.play_to_turn_of("Sam")
    yield "on the clock", evening.view("Mum")
    evening.do("Sam", React(reaction="thinking"))
    yield "Sam says hmm", evening.view("Mum")
    evening.play_to("scored")
    evening.do("Sam", Ready(turn=evening.room.turn))
    evening.do("Sam", React(reaction="oh-hell"))
    yield "Sam is ready, and swears", evening.view("Mum")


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
        yield "a sheet", ok(sam.get(f"{sam.table}/games/1/sheet"))
        for path in "/api/me", "/api/games", "/api/daily", "/api/rules/saved", *GUIDES:
            yield f"GET {path}", ok(sam.get(path))


if __name__ == "__main__":
    print(to_json(dict(views(), answers=dict(answers())), indent=1).decode())
