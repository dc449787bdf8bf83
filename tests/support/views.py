"""Prints real views as JSON, for the client's component tests to start from."""

from pydantic_core import to_json

from tests.pad.keeping import Keeping
from tests.support.evening import Evening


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


if __name__ == "__main__":
    print(to_json(dict(views()), indent=1).decode())
