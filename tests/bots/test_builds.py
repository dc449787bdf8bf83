"""Every build of the kernel is sound, and gives the same answers. `benchmarks.computers exact` tries more."""

import os
import platform
import shutil
import subprocess
import sys
from unittest.mock import patch

import pytest

from kernel.build import SYSTEMS, build, build_one, host
from ohhell.bots import kernel, weights
from tests.bots.elsewhere import PYODIDE, ROOT, probe_with
from tests.bots.emulated import FOREIGN, OLDEST, emulating, using
from tests.bots.probe import probe

EFFORT = 0.1
SANITIZER_OPTIONS = "detect_leaks=0:malloc_context_size=0:handle_sigill=1:handle_sigtrap=1"
SANITIZED = [
    "tests/bots/test_kernel.py::test_the_kernel_agrees_with_the_rules_engine_on_random_play",
    "tests/bots/test_kernel.py::test_every_guessed_deal_replays_legally_and_looks_the_same_from_the_seat",
    "tests/bots/test_kernel.py::test_practice_and_imitation_write_whole_examples",
    "tests/bots/test_refusals.py::test_a_garbled_view_is_refused_or_gets_one_of_its_legal_moves",
]


def answers(count):
    return probe(0, count, EFFORT)[0]


def test_pyodide_gives_the_same_answers():
    assert probe_with(PYODIDE, 0, 30, EFFORT)[0] == answers(30)


def test_this_systems_plain_build_gives_the_same_answers(tmp_path):
    expected = answers(30)
    for name in "plain.so", "fast.so":
        shutil.copy(kernel.FOLDER / "plain.so", tmp_path / name)
    with using(tmp_path):
        assert answers(30) == expected


def test_old_and_new_processors_of_the_other_kind_choose_their_build_and_give_the_same_answers(tmp_path):
    build(SYSTEMS[f"linux_{FOREIGN}"], tmp_path)
    with patch.object(weights, "SURVEYED_DEALS", 3):  # emulated floats are slow
        with using(kernel.FOLDER):
            expected = answers(3)
        for processor, its_build in (OLDEST[FOREIGN], "plain"), ("max", "fast"):
            with emulating(FOREIGN, processor, tmp_path) as chosen:
                assert (chosen, answers(3)) == (its_build, expected)


@pytest.mark.parametrize("tag", [tag for tag in SYSTEMS if not tag.startswith("linux")])
def test_it_builds_for_the_other_systems_with_every_entry(tag, tmp_path):
    build_one(SYSTEMS[tag], SYSTEMS[tag].fast, tmp_path / "fast.so")
    library = (tmp_path / "fast.so").read_bytes()
    assert library.startswith(b"MZ" if "win" in tag else b"\xcf\xfa\xed\xfe")
    assert all(f"ohhell_{entry}\0".encode() in library for entry in kernel.ENTRIES)


def test_the_sanitizers_find_nothing_in_the_agreement_and_property_tests(tmp_path):
    checks = ["-fsanitize=undefined,float-cast-overflow,float-divide-by-zero", "-fsanitize-trap=all"]
    checks += ["-Xclang", "-fsanitize=address"]  # Zig has no runtime for this, and would drop it
    build_one(SYSTEMS[host()], SYSTEMS[host()].plain, tmp_path / "plain.so", ["-O1", *checks])
    assert b"__asan_report_load" in (tmp_path / "plain.so").read_bytes()
    shutil.copy(tmp_path / "plain.so", tmp_path / "fast.so")
    script = f"""
import pathlib, pytest, ohhell.bots.kernel
ohhell.bots.kernel.FOLDER = pathlib.Path({str(tmp_path)!r})
raise SystemExit(pytest.main(["-q", "--capture=sys", *{SANITIZED}]))
"""
    runtime = f"/usr/lib/{platform.machine()}-linux-gnu/libasan.so.8"
    settings = {"LD_PRELOAD": runtime, "ASAN_OPTIONS": SANITIZER_OPTIONS}
    settings |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=os.environ | settings, check=True)
