"""Whole games of generated entries, sensible and not."""

import json
import subprocess
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from random import Random

import deno
import pytest
from pydantic import TypeAdapter

from ohhell.pad.record import paper_of, record_of
from ohhell.pad.view import MarksInfo, PadView
from ohhell.rooms.refusal import Refused
from tests.evenings.pad_referee import totals_of
from tests.pad.keeping import Keeping

HERE = Path(__file__).parent
VIEW = TypeAdapter(PadView)
SCORES = "bid", "takes", "result", "turns", "wagers", "adjusts", "unadjusts", "together"
SCORINGS = (
    {},
    {"scoring": "tricks"},
    {"scoring": "penalty", "first_bid": "dealer"},
    {"made": "10 + bid * bid", "made_zero": "5 + cards", "missed": "-(10 + bid)", "hook": False},
    {"made": "cards", "missed": "taken", "missed_under": "0", "hook_from": 3, "playoff": True},
    {"double": "HL", "streak": 2, "streak_bonus": 10, "streak_penalty": 5, "deck": "40"},
    {"double": "NL", "trump": "SN", "streak": 2, "streak_penalty": 7, "scoring": "five"},
)


def new_pad(rng):
    schedule = " ".join(str(rng.choice((1, 1, 2, 3, 5, 13, 26))) for _ in range(rng.randint(1, 4)))
    return Keeping(
        "ABCDEFGHIJKL"[: rng.choice((2, 3, 3, 4, 5, 12))], schedule=schedule, **rng.choice(SCORINGS)
    )


def tricks_of(rng, hand):
    """A true result, of which some is left out, and now and then something mistyped."""
    winners = rng.choices(hand["order"], k=hand["cards"])
    took = {key: winners.count(key) for key in hand["order"]}
    if rng.random() < 0.15:
        took[rng.choice(hand["order"])] = rng.randint(0, hand["cards"])
    kept = rng.choice((0, 0.7, 1, 1))
    return [
        {"player": key, "taken": n}
        for key, n in took.items()
        if n == hand["bids"].get(key) or rng.random() < kept
    ]


def single_entry(rng, view):
    """Mostly what comes next, but also corrections, adjustments and undo."""
    current = next((hand for hand in view["hands"] if not hand["scored"]), None)
    hand = current if current and rng.random() < 0.85 else rng.choice(view["hands"])
    unbid = [key for key in hand["order"] if key not in hand["bids"]]
    whose = {"hand": hand["number"], "player": rng.choice([*hand["order"], *hand["sitting_out"]])}
    roll, latest = rng.random(), view["entries"][-1:]
    if roll < 0.12 and latest and latest[0].what in SCORES:
        return {"what": "undo", "strikes": latest[0].id}
    if roll < 0.2:
        return {"what": "adjusts", **whose, "points": rng.randint(-9, 9), "note": rng.choice(("", "Wager"))}
    if roll < 0.23:
        return {"what": "unadjusts", **whose}
    if roll < 0.28:
        return {"what": "wagers", **whose, "player": rng.choice(hand["order"]), "on": rng.random() < 0.8}
    if hand["needs_suit"] and roll < (0.31 if hand["turned"] else 0.5):
        return {"what": "turns", "hand": hand["number"], "suit": rng.choice("SH")}
    if roll < 0.35 or (unbid and roll < 0.97):
        bid = rng.randint(0, min(hand["cards"], 1 + hand["cards"] // len(hand["order"])))
        return {"what": "bid", "hand": hand["number"], "player": (unbid or hand["order"])[0], "bid": bid}
    return {"what": "result", "hand": hand["number"], "took": tricks_of(rng, hand), "anyway": roll > 0.85}


def offline_entry(rng, view):
    roll = rng.random()
    hand = next((hand for hand in view["hands"] if not hand["scored"]), view["hands"][-1])
    if roll < 0.15:
        taken = rng.choice((None, 0, hand["cards"]))
        return {"what": "takes", "hand": hand["number"], "player": rng.choice(hand["order"]), "taken": taken}
    parts = [single_entry(rng, view) for _ in range(3 if roll < 0.25 else 1)]
    if len(parts) == 1 or any(part["what"] == "undo" for part in parts):
        return parts[0]
    return {"what": "together", "entries": [{"id": str(n), **part} for n, part in enumerate(parts)]}


def replanning(rng, view):
    hand, player = rng.randint(1, len(view["hands"])), rng.randrange(len(view["columns"]))
    return rng.choice(
        [
            {"what": "joins", "hand": hand, "name": "Zed", "after": player, "score": rng.randint(0, 9)},
            *({"what": what, "hand": hand, "player": player} for what in ("leaves", "sits-out", "deals")),
            *({"what": what, "hand": hand, "cards": rng.randint(1, 4)} for what in ("adds-hand", "resizes")),
            {"what": "shortens", "hand": hand},
        ]
    )


def write_some(pad, rng, entries):
    for _ in range(entries):
        with suppress(Refused):
            pad.write(**(replanning if rng.random() < 0.15 else offline_entry)(rng, pad.sheet))


def finished_pad(rng):
    pad = new_pad(rng)
    while not pad.sheet["winners"]:
        write_some(pad, rng, 1)
    if pad.room.rules.playoff:
        pad.write("wins-playoff", player=pad.sheet["columns"][pad.sheet["winners"][-1]]["key"])
    return pad


def as_json(pad):
    return VIEW.dump_python(pad.sheet, mode="json")


@pytest.fixture(scope="module")
def spells_offline():
    """The last view that a phone had, what was then written on it, and the view once the server had that."""
    spells = []
    for seed in range(36):
        rng = Random(seed)
        pad = new_pad(rng)
        for _ in range(3):
            write_some(pad, rng, rng.choice((3, 10, 10, 120 if seed % 6 == 0 else 20)))
            last_view, waiting = as_json(pad), []
            for _ in range(rng.randint(1, 12)):
                waiting.append({"id": next(pad.ids), **offline_entry(rng, pad.sheet)})
                pad.send(waiting[-1])
                spells.append((last_view, copy(waiting), as_json(pad)))
    return spells


def shown(game):
    parts = *MarksInfo.__annotations__, "barred_bid", "problem", "scored", "doubled"
    hands = [{part: hand[part] for part in parts} for hand in game["hands"]]
    return hands, game["columns"], game["winners"]


def test_a_phone_without_a_connection_checks_and_scores_as_the_server_will(spells_offline):
    command = [
        deno.find_deno_bin(),
        "run",
        "--quiet",
        "--config",
        HERE.parents[1] / "client/deno.json",
        HERE / "on_phone.ts",
    ]
    cases = json.dumps([spell[:2] for spell in spells_offline])
    on_phone = json.loads(
        subprocess.run(command, input=cases.encode(), stdout=subprocess.PIPE, check=True).stdout
    )

    for phone, (_, waiting, server) in zip(on_phone, spells_offline, strict=True):
        assert shown(phone) == shown(server), waiting
        assert phone["cells"][: len(server["lines"])] == [line["cells"] for line in server["lines"]], waiting

    # So that agreeing means something: every kind of problem came up, as did a finish and a long past.
    views = [server for *_, server in spells_offline]
    problems = {hand["problem"][:7] for view in views for hand in view["hands"] if hand["problem"]}
    assert problems == {"A bid i", "That ma", "That le", "This sc"}
    lines = [line for view in views for line in view["lines"] if line["scored"]]
    cells = [cell for line in lines for cell in line["cells"] if cell]
    assert {cell["streak"] for cell in cells} == {0, 10, -5, -7}
    assert any(cell["wager"] and cell["points"] for cell in cells)
    assert any(line["anyway"] for line in lines)
    assert any(line["doubled"] and line["turned"] and not line["last"] for line in lines)
    assert any(view["winners"] for view in views)
    assert any((hand["before_entries"] or {}).get("bids") for view in views for hand in view["hands"])


def test_the_referees_own_sums_agree_with_the_pad(spells_offline):
    for *_, view in spells_offline:
        assert [column["total"] for column in view["columns"]] == totals_of(view)


@pytest.mark.parametrize("seed", range(30))
def test_a_finished_game_reopened_from_its_record_is_the_same_and_is_corrected_alike(seed):
    rng = Random(seed)
    pad = finished_pad(rng)
    reopened = paper_of(pad.room.record)
    assert record_of(reopened) == pad.room.record

    hand = rng.choice(pad.sheet["hands"])
    took = dict.fromkeys(hand["order"], 0) | {hand["order"][0]: hand["cards"]}
    pad.result(hand["number"], took)
    corrected = record_of(reopened.after(pad.room.entries[-1]))
    assert replace(corrected, standings=(), winners=()) == replace(pad.room.record, standings=(), winners=())
    assert [standing.total for standing in corrected.standings] == pad.totals
