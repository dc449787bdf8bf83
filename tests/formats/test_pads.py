"""Score pads of formats 2 and 4, in today's format."""

import json
from contextlib import contextmanager

from sqlalchemy import text

from ohhell.pad.commands import Write
from ohhell.pad.view import game_view
from ohhell.rooms.room import Context
from ohhell.storage import rooms
from ohhell.storage.engine import open_engine
from tests.formats.test_formats import HERE, fill


@contextmanager
def connected(database_url, **options):
    engine = open_engine(database_url, **options)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def test_pads_of_format_4_keep_their_sit_outs_trumps_and_keepers(database_url, tmp_path):
    fill(database_url, 4, tmp_path, "_pads")
    then = json.loads((HERE / "format_4_pads.json").read_text(encoding="utf-8"))
    with connected(database_url, up_to=4) as connection:
        for room, state in ("cut", '{"form":"pad","entr'), ("bare", '{"form":"pad"}'):
            damaged = text("INSERT INTO rooms (id, version, state) VALUES (:room, 1, :state)")
            connection.execute(damaged, {"room": room, "state": state})
    with connected(database_url) as connection:
        sat_out, handed_on, reopened = (
            rooms.load(connection, then[name].rpartition("/")[2], None)
            for name in ("sat_out", "handed_on", "reopened")
        )

    view = game_view(sat_out)
    assert view["columns"] == then["columns"]
    assert [(hand["cards"], list(hand["sitting_out"]), hand["scored"]) for hand in view["hands"]] == [
        (hand["cards"], hand["sitting_out"], hand["scored"]) for hand in then["hands"]
    ]
    assert handed_on.forgetting(handed_on.keeper).keeper == sat_out.keeper
    assert [(hand.cards, hand.trump) for hand in reopened.earlier.paper.hands] == [(10, None)]


def test_entries_that_format_2_kept_undone_are_gone_and_still_count_once(database_url, tmp_path):
    fill(database_url, 2, tmp_path)
    undo = {"id": "undo", "what": "undo", "strikes": "4"}
    with connected(database_url, up_to=2) as connection:
        [(room, state)] = connection.execute(
            text("""SELECT id, state FROM rooms WHERE state LIKE '%"pad"%'""")
        )
        entries = [*json.loads(state)["entries"], undo]
        undone = {"room": room, "state": json.dumps(json.loads(state) | {"entries": entries})}
        connection.execute(text("UPDATE rooms SET state = :state WHERE id = :room"), undone)
    with connected(database_url) as connection:
        pad = rooms.load(connection, room, None)

    assert [entry.id for entry in pad.entries] == ["0", "1", "2", "3"]
    again = Write.model_validate({"game": 1, "entries": entries})
    assert again.apply(pad, Context(pad.keeper, now=0, rng=None, pace=0)) is pad
