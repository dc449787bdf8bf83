"""The list of entries: batches, repeats and Undo."""

from pydantic_core import to_json

from ohhell.pad.game import UNDO_DEPTH
from tests.pad.keeping import ANN, BO, CY, DI, NEWCOMER, Keeping
from tests.support.evening import refused


def test_undo_takes_back_one_entry_at_a_time_and_a_resent_entry_counts_once():
    pad = Keeping()
    pad.bids(1, {ANN: 2, BO: 1, CY: 3})
    first, second, third = (entry.id for entry in pad.sheet["entries"])
    pad.write("undo", id="once", strikes=third)
    assert pad.write("undo", id="once", strikes=third) is None
    assert pad.sheet["hands"][0]["bids"] == {ANN: 2, BO: 1}
    with refused("stale_turn"):
        pad.write("undo", strikes=first)
    pad.write("undo", strikes=second)
    assert pad.sheet["hands"][0]["bids"] == {ANN: 2}


def test_undoing_an_entry_that_never_arrived_strikes_out_nothing_else():
    pad = Keeping()
    pad.bids(1, {ANN: 2})
    pad.write("undo", strikes="lost")
    assert pad.sheet["hands"][0]["bids"] == {ANN: 2}


def test_each_entry_in_a_batch_is_checked_against_those_that_stand_before_it():
    joins = {"id": "eve", "what": "joins", "hand": 1, "name": "Eve", "after": DI}
    undo = {"id": "undo", "what": "undo", "strikes": "eve"}
    bids = {"id": "bid", "what": "bid", "hand": 1, "player": NEWCOMER, "bid": 2}
    pad = Keeping()
    for entries in [joins, undo, bids], [undo, joins, bids]:
        with refused("bad_entry"):
            pad.send(*entries)
    pad.send(joins, bids)
    assert pad.sheet["hands"][0]["bids"] == {NEWCOMER: 2}


def rebid(pad, times):
    for _ in range(times // 50):
        pad.send(
            *({"id": next(pad.ids), "what": "bid", "hand": 1, "player": BO, "bid": 1} for _ in range(50))
        )


def test_a_long_past_makes_the_view_no_larger_and_its_entries_still_count_once():
    pad = Keeping()
    wager = {"id": "wager", "what": "adjusts", "hand": 1, "player": ANN, "points": 5}
    pad.send(wager)
    rebid(pad, 200)
    size = len(to_json(pad.sheet))
    rebid(pad, 2700)
    assert len(to_json(pad.sheet)) < size * 1.05
    assert pad.send(wager) is None
    assert pad.totals[ANN] == 5
    with refused("stale_turn"):
        pad.write("undo", strikes="wager")


def test_undo_goes_back_a_hundred_entries_to_what_was_written_before_them():
    pad = Keeping()
    pad.bids(1, {BO: 4})
    rebid(pad, UNDO_DEPTH)
    for entry in reversed(pad.sheet["entries"]):
        pad.write("undo", strikes=entry.id)
    assert (pad.sheet["hands"][0]["bids"], pad.sheet["entries"]) == ({BO: 4}, ())


def test_entries_that_are_written_together_are_refused_and_undone_together():
    def wager(*players):
        return [{"id": str(key), "what": "adjusts", "hand": 1, "player": key, "points": 5} for key in players]

    pad = Keeping()
    with refused("bad_entry"):
        pad.write("together", entries=wager(ANN, NEWCOMER))
    pad.write("together", id="wager", entries=wager(ANN, CY))
    assert pad.totals == [5, 0, 5, 0]
    pad.write("undo", strikes="wager")
    assert pad.totals == [0] * 4
