"""Removing someone, and what a view says that its reader may do."""

from random import Random

import pytest

from ohhell.rooms.command import Forget, Merge, Watch
from ohhell.rooms.refusal import Refused
from ohhell.table.clock import PATIENCE
from ohhell.table.guests import AskForSeat, Join, Mind
from ohhell.table.hosting import Readmit, Unseat
from ohhell.table.play import Start
from tests.support.evening import Evening, refused


def without_sam(phase):
    evening = Evening.lobby("Mum", "Sam", "Jo")
    if phase != "lobby":
        evening.do("Mum", Start())
        evening.play_to(phase)
    evening.do("Mum", Unseat(seat=1))
    return evening


@pytest.mark.parametrize("phase", ["lobby", "playing", "over"])
def test_someone_removed_can_neither_join_nor_watch_until_the_host_lets_them_back(phase):
    evening = without_sam(phase)
    assert not evening.room.knows("Sam")
    for coming_back in Join(name="Samuel"), Watch():
        with refused("removed"):
            evening.do("Sam", coming_back)
    assert [evening.view(person)["removed"] for person in ("Mum", "Jo")] == [["Sam"], []]
    with refused("not_host"):
        evening.do("Jo", Readmit(name="Sam"))
    evening.do("Mum", Readmit(name="Sam"))
    assert evening.do("Sam", Watch()).room.knows("Sam")


def test_a_removal_follows_someone_to_their_other_browser_and_goes_when_they_are_forgotten():
    evening = without_sam("lobby")
    evening.ask("tablet", 1, "Sam")
    evening.do(None, Merge(old="Sam", new="tablet"))
    assert (evening.room.knows("tablet"), evening.view("Mum")["requests"]) == (False, [])
    with refused("removed"):
        evening.do("tablet", Watch())
    evening.do(None, Forget(person="tablet"))
    assert "Sam" not in repr((evening.room.seating, evening.room.news))


def takes_effect(evening, person, command):
    try:
        return command.apply(evening.room, evening.context(person)) != evening.room
    except Refused:
        return False


@pytest.mark.parametrize("seed", range(30))
def test_a_view_offers_just_what_the_table_allows(seed):
    rng, people = Random(seed), ["Mum", "Sam", "Jo"]
    evening = Evening.lobby(*people, rng=rng)
    evening.do("TV", Watch())
    if (phase := rng.choice(["lobby", "playing", "scored", "over"])) != "lobby":
        evening.do("Mum", Start())
        evening.play_to(phase)
    evening.drop(*rng.sample(people, rng.randrange(3)))
    evening.wait(rng.choice([0, PATIENCE]))
    for person in [*people, "TV"]:
        view = evening.view(person)
        for seat in range(4):
            assert takes_effect(evening, person, Mind(seat=seat)) == (seat in view["may_mind"])
            assert takes_effect(evening, person, AskForSeat(seat=seat, name="Kit")) == (
                seat in view["may_ask_for"]
            )
            if seat != evening.room.seating.seated.get(person):
                assert takes_effect(evening, person, Unseat(seat=seat)) == (seat in view["may_remove"])
