"""From a file's bytes to its games."""

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from .blocks import Block, blocks_in, looks_like_a_game
from .by_game import read_games
from .by_score import read_scores
from .cells import sheets_of
from .findings import Findings, quoted
from .reading import Reading
from .words import REMOVED, ROSTER, role_of, says


def read(file: bytes) -> Reading:
    findings = Findings()
    sheets = sheets_of(file)
    if not sheets:
        raise Refused("bad_file", say("There is nothing in this file."))
    blocks = blocks_in(sheets)
    for block in (block for block in blocks if block.rows):
        if block.headings is None:
            _read_loose_rows(block, findings)
        else:
            _note_unused_columns(block, findings)
            (read_scores if len(block.pairs) == 1 else read_games)(block, findings)
    if findings.roster or (any(block.headings for block in blocks) and (findings.games or findings.problems)):
        return findings.reading()
    raise Refused(
        "bad_file",
        say(
            "No games were found. They need a row of headings above them: “Date” and each player’s name, "
            "or “Date”, “Player” and “Score”."
        ),
    )


def _read_loose_rows(block: Block, findings: Findings) -> None:
    """Rows under no headings are a title, a roster, another kind of sheet, or games that have lost theirs."""
    first, *rest = block.rows
    if says(first.at(0), ROSTER) and says(first.at(1), REMOVED):
        for row in rest:
            with findings.noting_problems(row.place):
                findings.roster[findings.name(row.at(0))] = bool(row.at(1))
        return
    lists_players = role_of(first.at(0)) == "player"
    for row in block.rows:
        if looks_like_a_game(row) and not lists_players:
            findings.problems.append(row.place.remark(say("There is no row of headings above it.")))
        else:
            findings.pass_over(row)


def _note_unused_columns(block: Block, findings: Findings) -> None:
    assert block.headings
    for column, texts in block.values.items():
        if texts and column not in block.used:
            unused = say("The column “{text}” is not used.", text=quoted(block.heading(column) or texts[0]))
            findings.passed_over.append(block.headings.place.remark(unused))
