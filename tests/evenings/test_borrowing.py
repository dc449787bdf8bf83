"""The referee notices if a borrowed phone makes two people one."""

from collections import Counter
from contextlib import nullcontext

import pytest

from ohhell.rules import Rules
from ohhell.service import merging, sign_in
from tests.evenings.any_evening import AnyEvening
from tests.support.databases import sqlite_at


@pytest.mark.parametrize("faulty", [False, True])
def test_it_objects_if_a_key_merges_unasked(faulty, tmp_path, monkeypatch, caplog):
    if faulty:
        become = sign_in._become
        monkeypatch.setattr(merging, "obstacle", lambda *_: None)
        monkeypatch.setattr(sign_in, "_become", lambda *who: become(*who[:3], merge=True, unsent=0))
    night = AnyEvening(sqlite_at(tmp_path / "games.db"), Counter(), caplog)
    evening = night.evening
    try:
        night.gather(rules=Rules.of(schedule="1 1"), seats=2, guests=1, clock=0, chance=1)
        night.play(seconds=1)
        with pytest.raises(AssertionError, match="unasked") if faulty else nullcontext():
            evening.servers.run(evening.recover(*evening.browsers[:2]))
    finally:
        night.teardown()
    assert faulty or evening.seen["two people kept apart"]
