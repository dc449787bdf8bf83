"""Who keeps a pad, and who can find it."""

import pytest

from ohhell.pad.commands import HandOn, PlayAgain, Volunteer
from ohhell.rooms.command import Forget, Watch
from ohhell.rooms.room import HOUR
from tests.pad.keeping import ANN, BO, Keeping
from tests.support.evening import refused


def test_only_the_keeper_writes_until_they_hand_the_pad_on():
    pad = Keeping()
    pad.do("viewer", Watch())
    with refused("not_keeper"):
        pad.write("bid", by="viewer", hand=1, player=ANN, bid=1)
    pad.do("viewer", Volunteer(name="Bo"))
    pad.do("keeper", HandOn(name="Bo"))
    assert pad.write("bid", by="viewer", hand=1, player=ANN, bid=1)
    with refused("not_keeper"):
        pad.write("bid", hand=1, player=BO, bid=1)


def test_a_pad_put_away_for_days_has_a_code_again_as_soon_as_it_is_opened():
    pad = Keeping()
    pad.play(1)
    pad.wait(48 * HOUR)
    assert pad.sheet["code"] is None
    pad.connect("keeper")
    assert len(pad.sheet["code"]) == 4


def test_a_follower_whose_offer_is_turned_down_is_told_until_they_offer_again():
    pad = Keeping()
    pad.do("viewer", Watch())
    pad.do("viewer", Volunteer(name="Bo"))
    pad.do("keeper", HandOn(name="Bo", granted=False))
    assert (pad.view("viewer")["declined"], pad.view("keeper")["declined"]) == (True, False)
    pad.do("viewer", Volunteer(name="Bo"))
    assert not pad.view("viewer")["declined"]


@pytest.mark.parametrize("played_again", [False, True])
def test_a_keeper_who_is_forgotten_hands_the_pad_back_and_the_last_one_closes_it(played_again):
    pad = Keeping(schedule="2")
    pad.play(1)
    pad.do("viewer", Watch())
    pad.do("viewer", Volunteer(name="Bo"))
    pad.do("keeper", HandOn(name="Bo"))
    if played_again:
        pad.do("viewer", PlayAgain(game=1))
    pad.do(None, Forget(person="viewer"))
    assert (pad.room.closed, pad.sheet["keeper"], pad.room.keepers) == (False, True, ("keeper",))
    pad.do(None, Forget(person="keeper"))
    assert pad.room.closed
