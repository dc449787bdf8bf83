"""A document comes to the very game that it was made of, and one that was tampered with is refused."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell.documents import file as files
from ohhell.documents.document import Document, GameId
from ohhell.documents.file import entries_in, text_of
from ohhell.documents.replay import replay
from ohhell.documents.writing import KeptGame, OwnPlay, document_of
from ohhell.rooms.refusal import Refused
from ohhell.rules.errors import Mistake
from ohhell.table.guests import Leave
from ohhell.table.play import EndGame
from tests.pad.test_generated_games import finished_pad
from tests.support.evening import Evening
from tests.support.strategies import tables

SAVED = (Path(__file__).parents[1] / "formats" / "games_1.json").read_bytes()
SOLO, FRIENDS, PAD, DAILY = range(4)


def as_seen_by(person, hand):
    if own := next((player for player in hand.players if player.person == person), None):
        by_computer = tuple(choice.trick for choice in hand.by_computer if choice.seat == own.seat)
        return OwnPlay(str(hand.deal), own.seat, hand.helped, own.minded, by_computer)
    return hand.line


def written(evening, person):
    record, seat = evening.records[1], evening.participants[1][person].seat
    hands = [*record.lines, *(as_seen_by(person, hand) for hand in evening.hands)]
    return text_of(document_of(KeptGame(GameId(evening.room.id, 1), 7, record, evening.now, seat, hands)))


def replayed(text, person="Sam"):
    return replay(Document.model_validate_json(text), person)


@settings(max_examples=40)
@given(tables(largest=2), st.integers(), st.sampled_from(["plays on", "leaves", "is ended"]))
def test_a_game_under_any_rules_comes_to_the_same_sheet_and_result(table, seed, what):
    (rules, seats), rng = table, Random(seed)
    rules = replace(rules, schedule=",".join(map(str, rules.sizes(seats)[:3])), cap=None)
    evening = Evening.game("Mum", "Sam", rules=rules.changes | {"preset": rules.preset}, seats=seats, rng=rng)
    evening.play_until(lambda table: table.phase == "over" or rng.random() < 0.1)
    if what != "plays on":
        evening.do(*(("Sam", Leave()) if what == "leaves" else ("Mum", EndGame(game=1))))
    evening.play_to("over")

    for person, part in evening.participants[1].items():
        record, owner, hands = replayed(written(evening, person), person)
        assert record == evening.records[1]
        assert owner == replace(part, seated=False, named=())
        assert [getattr(hand, "line", hand) for hand in hands] == [hand.line for hand in evening.hands]


@pytest.mark.parametrize("seed", range(20))
def test_a_score_pads_game_comes_to_the_same_sheet_and_result(seed):
    pad = finished_pad(Random(seed))
    record = pad.records[1]
    standings = tuple(replace(standing, key=key) for key, standing in enumerate(record.standings))
    assert replayed(written(pad, "keeper")).record == replace(record, standings=standings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_the_first_format_is_read_as_it_was_meant(encoding):
    """Never edit that file."""
    records = [replayed(entry.text).record for entry in entries_in(SAVED.decode().encode(encoding))]
    assert [(each.names, [one.total for one in each.standings], each.winners) for each in records] == [
        (["Zoë", "Ada", "Ben"], [-4, -5, 8], (2,)),
        (["Mum", "Cleo", "Ben"], [0, 22, 21], (1,)),
        (["Ann", "Bo", "Cy", "Di"], [0, 15, 20, 14], (2,)),
        (["Ben", "Cleo", "Zoë", "Ada"], [0, 0, 11, 0], (2,)),
    ]


def edited(game, path, value):
    file = json.loads(SAVED)
    *way, last = (int(step) if step.lstrip("-").isdecimal() else step for step in path.split("."))
    part = file["games"][game]
    for step in way:
        part = part[step]
    part[last] = value(part[last]) if callable(value) else value
    return json.dumps(file).encode()


def complaint(file):
    with pytest.raises((Refused, Mistake)) as caught:
        [replayed(entry.text) for entry in entries_in(file)]
    return str(caught.value.message)


@pytest.mark.parametrize(
    ("game", "path", "value", "cause"),
    [
        (SOLO, "hands.0.deal", lambda deal: deal[:-3], "Hand 1: This hand is not finished."),
        (SOLO, "hands.0.deal", lambda deal: f"{deal[:-5]}{deal[-2:]} {deal[-5:-3]}", "illegal move"),
        (SOLO, "hands.0.deal", lambda deal: deal + " | rules made=999", "“rules” is unknown or repeated"),
        (SOLO, "hands", lambda hands: hands[:-1], "Hand 3 is missing."),
        (SOLO, "hands", lambda hands: hands[::-1], "Hand 1: “cards”"),
        (SOLO, "hands", lambda hands: hands + hands[-1:], "Hand 4: The game is over."),
        (SOLO, "rules", lambda rules: rules + " trump=N", "Hand 1: “turnup”"),
        (SOLO, "rules", "hook=maybe", "“hook=maybe” is not a rule"),
        (SOLO, "seat", 9, "“seat”"),
        (SOLO, "ended_in", 1, "“ended_in”"),
        (SOLO, "day", "2025-01-01", "“day”"),
        (SOLO, "players.0.starting_score", 50, "“players”"),
        (SOLO, "players.0.name", "x" * 41, "at most 40 letters"),
        (SOLO, "players.1.level", "godlike", "game 1 in this file is damaged. games.0.players.1.level"),
        (SOLO, "totals", [99, 0, 0], "games.0.totals"),
        (SOLO, "played_at", float("inf"), "games.0.played_at"),
        (FRIENDS, "hands.-1.taken", [1, 1, 1], "That makes 3 tricks, but this hand has 1."),
        (FRIENDS, "hands.-1.dealer", lambda dealer: (dealer + 1) % 3, "“dealer”"),
        (FRIENDS, "players.1.shares.0.hands", [9], "“shares”"),
        (PAD, "hands.0.bids", [0], "“bids”"),
        (PAD, "playoff_winner", 7, "“playoff_winner”"),
        (DAILY, "rules", "schedule=7 made=100", "“rules”"),
        (DAILY, "hands", [], "“hands”"),
    ],
)
def test_a_game_that_was_tampered_with_is_refused_with_the_cause(game, path, value, cause):
    assert cause in complaint(edited(game, path, value))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"\n", "This file is empty."),
        (SAVED[:900], "cut short or damaged, at line"),
        (SAVED.replace(b'"format":1', b'"format":2'), "A newer release"),
        (SAVED.replace(b'"format":1', b'"format":"1"'), "its “format” or its “games”"),
        (b"Date,Ann,Bo\n", "not a file of Oh Hell games"),
        (b"PK\x03\x04\xff\xfe\x80", "not a file of Oh Hell games"),
        (b'{"games": []}', "not a file of Oh Hell games"),
        (b"[" * 200_000, "not a file of Oh Hell games"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(file, cause):
    assert cause in complaint(file)


def test_a_file_of_too_many_games_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MOST_GAMES", 3)
    assert "at most 3 games" in complaint(SAVED)
