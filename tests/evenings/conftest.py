import logging
from collections import Counter
from functools import partial

import pytest
from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from ohhell.service import grading
from tests.support.databases import sqlite_at

MOST_BATCHES = 12


@pytest.fixture
def try_evenings(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(
        grading, "estimate", partial(grading.estimate, samples=1)
    )  # No referee reads a grade.
    caplog.set_level(logging.WARNING)
    seen, database = Counter(), tmp_path / "games.db"

    def run(machine, untried, examples, steps):
        # Shrinking a failure would take many minutes, so its steps are printed as they are.
        size = settings(max_examples=examples, stateful_step_count=steps, phases=[Phase.generate])

        def new_evening():
            caplog.clear()
            database.unlink(missing_ok=True)
            return machine(sqlite_at(database), seen, caplog)

        # More batches are run for as long as something has not come up.
        for batch in range(MOST_BATCHES):
            run_state_machine_as_test(seed(batch)(new_evening), settings=size)
            if not (untried := untried - set(seen)):
                break
        assert not untried

    return run
