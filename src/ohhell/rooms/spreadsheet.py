"""A score sheet as CSV, or as a workbook."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO

from ohhell.rules.message import Message, in_series, say, say_as
from ohhell.words import in_words

from .results import GameRecord
from .sheet import Adjustment, Cell, Line
from .workbook import Value, workbook

FORMULA_SIGNS = "=+-@＝＋－＠"


def sheet_as_csv(record: GameRecord) -> str:
    rows = _rows(record)
    text, width = StringIO(), len(rows[0])
    csv.writer(text).writerows([*map(_as_text, row), *[None] * (width - len(row))] for row in rows)
    return text.getvalue()


def sheet_as_workbook(record: GameRecord) -> bytes:
    return workbook({in_words(say("Scores")): _rows(record)})


def _rows(record: GameRecord) -> list[list[Value]]:
    names, standings = record.names, record.standings
    notes = [_notes(line, names) for line in record.lines]
    shared = [name for name, standing in zip(names, standings, strict=True) if standing.shares]
    headings = _headings(names) + [say_as("heading", "Who played for {name}", name=name) for name in shared]
    rows: list[list[Value]] = [headings + ([say("Notes")] if any(notes) else [])]
    if any(standing.starting_score for standing in standings):
        rows.append(_in_total_columns(say_as("score", "Start"), (s.starting_score for s in standings)))
    for line, note in zip(record.lines, notes, strict=True):
        parts = (part for cell in line.cells for part in _parts(cell, line))
        hand = say("Play-off") if line.playoff else line.number
        shares = [standing.played_by(line.number) for standing in standings]
        players = (
            share.player if share else None
            for share, each in zip(shares, standings, strict=True)
            if each.shares
        )
        dealer = share.player if (share := shares[line.dealer]) else names[line.dealer]
        rows.append([hand, line.cards, dealer, *parts, *players, *([note] if note else [])])
    rows.append(_in_total_columns(say("Total"), (standing.total for standing in standings)))
    if any(standing.rank for standing in standings):
        rows.append(_in_total_columns(say("Place"), (standing.rank for standing in standings)))
    return rows


def _headings(names: list[str]) -> list[Value]:
    headings: list[Value] = [say("Hand"), say("Cards"), say("Dealer")]
    for name in names:
        headings += [
            say_as("heading", "{name} bid", name=name),
            say_as("heading", "{name} taken", name=name),
            say_as("heading", "{name} points", name=name),
            say_as("heading", "{name} total", name=name),
        ]
    return headings


def _parts(cell: Cell | None, line: Line) -> list[int | None]:
    if cell is None:
        return [None] * 4
    return [cell.bid, cell.taken, cell.points if line.scored or cell.adjustments else None, cell.total]


def _notes(line: Line, names: list[str]) -> Value:
    notes = [] if line.scored else [say("Not scored")]
    if line.anyway:
        notes.append(say("Scored although the tricks do not add up"))
    if line.doubled and not line.playoff:
        notes.append(say("Double points"))
    for name, cell in zip(names, line.cells, strict=True):
        if cell:
            notes += _reasons(name, cell)
    return in_series(notes) if notes else None


def _reasons(name: str, cell: Cell) -> Iterator[Message]:
    if cell.wager:
        yield say("{name} {points} ({note})", name=name, points="×2", note=say("wager"))
    if cell.streak:
        points = f"{cell.streak:+}"
        yield say("{name} {points} ({note})", name=name, points=points, note=say("streak"))
    yield from (_adjusted(name, adjustment) for adjustment in cell.adjustments)


def _adjusted(name: str, adjustment: Adjustment) -> Message:
    points = f"{adjustment.points:+}"
    if adjustment.note:
        return say("{name} {points} ({note})", name=name, points=points, note=adjustment.note)
    return say("{name} {points}", name=name, points=points)


def _in_total_columns(label: Message, values: Iterable[int | None]) -> list[Value]:
    return [label, None, None, *(part for value in values for part in (None, None, None, value))]


def _as_text(value: Value) -> Value:
    """An apostrophe stops a spreadsheet from reading a name as a formula, a number or a date."""
    text = in_words(value) if isinstance(value, Message) else value
    looks_computed = isinstance(text, str) and (text[0] in FORMULA_SIGNS or text[0].isdigit())
    return f"'{text}" if looks_computed else text
