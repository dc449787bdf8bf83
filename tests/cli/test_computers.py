import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from ohhell.arena.protocol import write_request
from ohhell.cli import app
from ohhell.rules import LEVELS, Deal


def run(*words, stdin=None):
    return CliRunner().invoke(app, list(map(str, words)), input=stdin, env={"COLUMNS": "200"})


def edge(result):
    assert result.exit_code == 0, result.output
    return re.search(r"Edge: (\S+ ± \S+)", result.output)[1]


@pytest.fixture
def program(tmp_path):
    def command(source):
        (tmp_path / "my bot.py").write_text(source)
        return shlex.join([sys.executable, str(tmp_path / "my bot.py")])

    return command


@pytest.mark.parametrize("options", [*(["--level", level] for level in LEVELS), ["--effort", "0"]])
def test_the_bot_gives_the_same_legal_move_to_the_same_request(options):
    view = Deal.shuffle(4, 3).view(1)
    first, second = run("bot", *options, stdin=2 * f"{write_request(view)}\n").stdout.splitlines()
    assert json.loads(first)["move"] in view.legal
    assert first == second


def test_duplicate_deals_give_a_player_no_edge_over_itself():
    result = run("arena", "normal", "Normal", "--deals", 10)
    assert edge(result) in ("+0.00 ± 0.00", "-0.00 ± 0.00")


def test_a_level_plays_the_same_through_the_line_protocol():
    command = shlex.join([sys.executable, "-m", "ohhell", "bot", "--level", "normal"])
    table = "--deals", 5, "--players", 8, "--cards", 4, "--rules", "deck=32 first_lead=dealer missed=-2*off"
    assert edge(run("arena", command, "easy", *table)) == edge(run("arena", "normal", "easy", *table))


def test_equal_players_share_whole_games_equally_even_through_play_offs():
    rules = "schedule=1,2 playoff=yes blind=yes scoring=penalty"
    result = run("arena", "normal", "normal", "--games", 30, "--players", 5, "--rules", rules)
    assert "Games won: 20.0% ± 0.0%" in result.output


def test_the_bot_in_the_manual_plays_a_match(program):
    manual = (Path(__file__).parents[2] / "docs/programmers/bots.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(source.splitlines()) <= 20
    assert edge(run("arena", program(source), "normal", "--deals", 20)).startswith("-")


@pytest.mark.parametrize(
    ("source", "account"),
    [
        ("raise SystemExit(3)", "exited with code 3"),
        ("input(); input()", "gave no reply"),
        ("input(); print('thinking…', flush=True)", "replied 'thinking…'. A reply is one line"),
        ("input(); print('x' * 1_000_000)", "A reply is one line"),
        ("input(); print('{\"move\": 99}')", "chose 99, which is not a legal move"),
        ("input(); print('{\"move\": true}')", "A reply is one line"),
    ],
)
def test_a_faulty_bot_is_reported_with_the_request_that_it_failed(program, source, account):
    patience = 0.05 if "no reply" in account else 30
    result = run("arena", program(source), "easy", "--timeout", patience)
    assert result.exit_code == 1
    assert account in result.stderr
    assert '{"players":4,"cards":7,' in result.stderr


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["arena", "shrap", "easy"], "“shrap” is not one of our players"),
        (["arena", "easy", "easy", "--players", 7, "--cards", 8], "One deck cannot"),
        (["arena", "easy", "easy", "--rules", "hok=no"], "not a rule"),
        (["bot", "--weights", __file__], "cannot be read as weights"),
        (["train", __file__], "exists"),
    ],
)
def test_a_mistake_on_the_command_line_gets_one_clear_line(words, complaint):
    result = run(*words)
    assert result.exit_code == 1
    assert complaint in result.stderr


def test_a_short_training_makes_weights_that_beat_untrained_ones(tmp_path):
    untrained, trained = tmp_path / "untrained.npy", tmp_path / "trained.npy"
    assert run("train", untrained, "--deals", 1).exit_code == 0
    assert run("train", trained, "--deals", 8000, "--start", untrained).exit_code == 0
    mean, margin = map(float, edge(run("arena", trained, untrained, "--deals", 200)).split(" ± "))
    assert mean > margin
