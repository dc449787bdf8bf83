"""The referee notices a fault that is put in on purpose."""

from collections import Counter
from contextlib import nullcontext, suppress

import pytest

from ohhell.rules import Rules
from ohhell.table.lineup import Lineup
from tests.evenings.any_evening import AnyEvening
from tests.support.databases import sqlite_at


@pytest.mark.parametrize("faulty", [False, True])
def test_it_objects_if_a_seats_result_goes_to_its_last_player(faulty, tmp_path, monkeypatch, caplog):
    if faulty:
        monkeypatch.setattr(Lineup, "owner", lambda lineup, seat: lineup.played_in(seat)[-1])
    seen = Counter()
    night = AnyEvening(sqlite_at(tmp_path / "games.db"), seen, caplog)
    try:
        night.gather(rules=Rules.of(schedule="1 1 1 1 1"), seats=2, guests=1, clock=0, chance=1)
        with pytest.raises(AssertionError, match=r"another's|the wrong person") if faulty else nullcontext():
            night.a_latecomer_finishes_the_leaders_game(name="Jo")
            night.evening.raise_any_failure()
    finally:
        # An objection that nobody has read would be logged during some later test.
        for page in night.evening.pages:
            with suppress(AssertionError):
                page.raise_any_failure()
        night.teardown()
    assert faulty or seen["a latecomer in a winning seat"]
