"""A plan as its keeper sees it."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from ohhell.rules.message import say, say_count

from ..games import GameResult
from ..spreadsheets.limits import MOST_REMARKS
from ..spreadsheets.reader import Grid
from ..spreadsheets.reading import Remark, quoted
from ..spreadsheets.words import plain
from . import view
from .mending import Entry
from .plan import Plan, as_question

SHOWN_ROWS = 4
NEAR, SHORTEST_NICKNAME = 0.8, 3


def draft(plan: Plan, entries: list[Entry], moved: int) -> view.Draft:
    reading, calendar, names = plan.reading, plan.reading.calendar, plan.everyone.names
    questions = (
        view.ColumnsQuestion(grid.id, doubt[0], [column.id for column in doubt[1]], as_question(doubt))
        for grid in reading.grids
        if grid.read and (doubt := grid.doubt)
    )
    dates = (view.DateQuestion(quoted(game.written), *day[:3]) for game, day in calendar.doubts)
    passed_over = [
        row.place.remark(say("“{text}” is not a game.", text=quoted(", ".join(row.cells.values()))))
        for row in reading.found.passed_over[: MOST_REMARKS + 1]
    ]
    problems = _problems(plan)
    return view.Draft(
        id=plan.id,
        tables=[view.DraftTable(grid.id, grid.read, len(grid.table.rows)) for grid in reading.grids],
        columns=[column for grid in reading.grids for column in _columns(grid)],
        turned=reading.turned,
        lowest_wins=reading.lowest_wins,
        columns_question=next(questions, None),
        date_question=next(dates, None),
        dates=calendar.order,
        year_question=calendar.first_without_year and quoted(calendar.first_without_year.written),
        year=calendar.year,
        games=[_game(entry, names) for entry in entries],
        moved=moved,
        problems=_remarks(problems, len(problems)),
        passed_over=_remarks(passed_over, len(reading.found.passed_over)),
        names=list(_names(plan)),
        roster=list(plan.memory.club.names.values()),
    )


def _columns(grid: Grid) -> Iterator[view.DraftColumn]:
    for column in grid.columns:
        cells = [quoted(row.at(column.index)) for row in grid.table.rows[:SHOWN_ROWS]]
        yield view.DraftColumn(column.id, grid.id, quoted(column.heading), column.role or "ignored", cells)


def _game(entry: Entry, names: dict[int, str]) -> view.DraftGame:
    new, old, action = entry
    change = None
    if old and action:
        change = view.DraftChange(old.number, _result(old.result, names), bool(old.correction), action)
    there = old is not None and action in (None, "keep")
    return view.DraftGame(
        **vars(_result(new.given, names)), already_there=there, struck=new.struck, change=change
    )


def _result(result: GameResult, names: dict[int, str]) -> view.DraftResult:
    scores = sorted(result.scores, key=lambda score: score.place)
    winners = [names[score.player] for score in scores if score.place == 1]
    return view.DraftResult(result.day, {names[score.player]: score.total for score in scores}, winners)


def _names(plan: Plan) -> Iterator[view.DraftName]:
    """A new name may be near an earlier one, unless the two have played each other."""
    met: defaultdict[int, set[int]] = defaultdict(set)
    for players in {frozenset(score.player for score in game.given.scores) for game in plan.games}:
        for player in players:
            met[player] |= players
    names = plan.everyone.names
    for name, number in plan.players.items():
        near = None
        if number and number not in plan.memory.club.numbers:
            others = {
                plain(names[each]): names[each] for each in names if each < number and each not in met[number]
            }
            near = _nearest(plain(names[number]), others)
        yield view.DraftName(name, plan.counts[name], names[number] if number else None, near)


def _nearest(name: str, others: dict[str, str]) -> str | None:
    """Spelt almost alike, or one the start of the other, as with Sam and Samuel."""
    pairs = ((other, *sorted((name, other), key=len)) for other in others)
    cut = [
        other for other, short, long in pairs if len(short) >= SHORTEST_NICKNAME and long.startswith(short)
    ]
    return next((others[other] for other in get_close_matches(name, others, 1, NEAR) + cut if other), None)


def _problems(plan: Plan) -> list[Remark]:
    problems, calendar = [*plan.problems], plan.reading.calendar
    if calendar.doubts and not calendar.order:
        first, _ = calendar.doubts[0]
        doubt = say_count(
            "In {date} the day or the month could come first. Say which, to read {count} game.",
            "In {date} the day or the month could come first. Say which, to read {count} games.",
            len(calendar.doubts),
            date=quoted(first.written),
        )
        problems.append(first.place.remark(doubt))
    return sorted(problems, key=lambda problem: (problem.place.sheet or "", problem.place.row))


def _remarks(remarks: list[Remark], count: int) -> list[view.DraftRemark]:
    listed = remarks[:MOST_REMARKS]
    if rest := count - len(listed):
        more = say_count("And {count} more row.", "And {count} more rows.", rest)
        listed.append(Remark(remarks[MOST_REMARKS].place, more))
    return [view.DraftRemark(place.sheet, place.row, message) for place, message in listed]
