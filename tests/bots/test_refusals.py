"""Nothing that would mislead the kernel reaches it, and a kernel that cannot be used says why."""

import math
import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from typer.testing import CliRunner

from ohhell.bots import kernel, sharp, weights
from ohhell.cli import app
from ohhell.rules import DECK, Rules, Standings
from tests.bots.emulated import forget_the_kernel, using
from tests.bots.probe import position
from tests.bots.situations import view_of

VIEW = view_of("5C 2D 3D / 6C 4D 5D / 7C AC 2C | turnup 9H | bids 0 0 2 | plays 5C 6C")
NUMBERS = -1, 0, 1, 2, 3, 9, 10, 17, 18, 64, 2**32 + 1


def garbled(view, rng):
    def changed(items, choices):
        items, place = list(items), rng.randint(0, len(items))
        items[place : place + rng.randrange(2)] = rng.sample(choices, rng.randrange(2))
        return tuple(items)

    changes = {
        **{name: rng.choice(NUMBERS) for name in ("players", "cards", "dealer", "seat")},
        "rules": Rules.parse(
            rng.choice(["deck=32", "play=must-trump", "hook=no bidding=at-once", "blind=yes"])
        ),
        "turnup": rng.choice([None, "XX", *DECK]),
        "trump": rng.choice([None, "", "X", *"CDHS"]),
        "hand": changed(view.hand, [None, *DECK]),
        "bids": changed(view.bids, [None, *NUMBERS]),
        "plays": changed(view.plays, DECK),
        "legal": changed(view.legal, [0, 1, 70, *DECK]),
        "shown": changed(view.shown or [None] * view.players, [None, *DECK]),
        "standings": Standings(changed([50] * view.players, [-(10**9), 10**50]), ()),
    }
    return replace(view, **dict(rng.sample(list(changes.items()), rng.choice([1, 1, 2]))))


def test_a_garbled_view_is_refused_or_gets_one_of_its_legal_moves():
    outcomes, rng = Counter(), Random(1)
    for view, _ in map(position, range(40)):
        for wrong in (garbled(view, rng) for _ in range(8)):
            try:
                assert sharp.search(wrong, 0, effort=0.01) in wrong.legal
                outcomes["moved"] += 1
            except ValueError:
                outcomes["refused"] += 1
    assert outcomes["refused"] > outcomes["moved"] > 30


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 11}, "too many players"),
        ({"seat": 3}, "a seat is not there"),
        ({"bids": (0, 4, 2)}, "a bid is missing or impossible"),
        ({"bids": (0, 1, 2)}, "against the rules"),
        ({"hand": ("7C", "AC", "5C")}, "a card is repeated"),
        ({"hand": ("7C", "AC")}, "too few or too many cards"),
        ({"legal": ("7C",)}, "its legal moves"),
        ({"standings": Standings((1, 2), ())}, "a possible total for each seat"),
    ],
)
def test_an_impossible_view_is_refused_with_the_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        sharp.evaluate(replace(VIEW, **changes), 0)


def test_more_samples_than_can_be_counted_are_refused():
    with pytest.raises(ValueError, match="samples"):
        sharp.evaluate(VIEW, 0, samples=2**40)


@pytest.mark.parametrize("wrong", [math.nan, math.inf, 60_000])
def test_weights_that_could_overflow_are_refused(wrong, tmp_path):
    numbers = weights.read(weights.SHIPPED)
    numbers[-1] = wrong
    weights.save(numbers, tmp_path / "wrong.npy")
    with pytest.raises(weights.BadWeights, match="no training could give"):
        weights.load(tmp_path / "wrong.npy")


@pytest.mark.parametrize("damage", [lambda good: good[:-2], lambda good: good + b"00", lambda good: b""])
def test_a_file_of_weights_of_another_length_is_refused(damage, tmp_path):
    (tmp_path / "wrong.npy").write_bytes(damage(weights.SHIPPED.read_bytes()))
    with pytest.raises(weights.BadWeights, match="cannot be read as weights"):
        weights.load(tmp_path / "wrong.npy")


def test_weights_from_before_the_mimic_of_strangers_get_the_shipped_one(tmp_path):
    np.save(tmp_path / "earlier.npy", np.full(440_128, 0.5, np.float16))
    numbers = weights.read(tmp_path / "earlier.npy")
    assert set(numbers[:440_128]) == {0.5}
    assert numbers[440_128:] == weights.read(weights.SHIPPED)[-47_856:]


def test_a_browser_that_refuses_the_fast_build_gets_the_plain_one(tmp_path, monkeypatch):
    shutil.copy(kernel.FOLDER / "plain.so", tmp_path)
    (tmp_path / "fast.so").write_text("Not a library.")
    monkeypatch.setattr(kernel, "IN_BROWSER", True)
    with using(tmp_path) as chosen:
        assert chosen == "plain"


@pytest.mark.parametrize(
    "words", [["serve", "--host", "127.0.0.1", "--port", "0"], ["bot"], ["arena", "sharp", "easy"]]
)
def test_a_kernel_that_cannot_be_loaded_stops_the_program_with_the_cause(words, tmp_path, monkeypatch):
    (tmp_path / "plain.so").write_text("Not a library.")
    monkeypatch.setattr(kernel, "FOLDER", tmp_path)
    monkeypatch.setenv("OHHELL_DATABASE", str(tmp_path / "games.db"))
    forget_the_kernel()
    result = CliRunner().invoke(app, words)
    assert result.exit_code == 1
    assert f"Sharp's kernel cannot be loaded: {tmp_path}/plain.so: " in result.stderr
