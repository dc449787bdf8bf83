"""A block with a row for each player's score. The rows of one game share a date, and any game number."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ohhell.rules.message import paragraph, say

from ..games import NamedScore
from .blocks import Block
from .cells import Row
from .dates import day_in
from .findings import Findings, Unreadable, day_of, total_of
from .words import means_absent, means_total, number_in, source_in, sums_up


class ScoreRow(NamedTuple):
    row: Row
    date: str
    game: str
    who: str
    """The name without its capitals."""
    strays: bool = False

    @property
    def occasion(self) -> tuple[object, str]:
        return day_in(self.date) or self.date, self.game


def read_scores(block: Block, findings: Findings) -> None:
    for occasion in _occasions(list(_entries(block, findings))):
        with findings.noting_problems(occasion[0].row.place):
            for game in _games_in(occasion):
                _read_game(block, game, findings)


def _entries(block: Block, findings: Findings) -> Iterator[ScoreRow]:
    [(names, scores)] = block.pairs
    numbers = block.column("game")
    rows = []
    for row in block.rows:
        if _is_no_score(block, row):
            findings.pass_over(row)
        else:
            rows.append(row)
    dates_once, numbers_once = _written_once(rows, block.date), _written_once(rows, numbers)
    date = game = ""
    for row in rows:
        date = row.at(block.date) or (date if dates_once else "")
        game = row.at(numbers) or (game if numbers_once else "")
        if not (row.at(scores) and means_absent(row.at(scores))):
            yield ScoreRow(row, date, game, " ".join(row.at(names).casefold().split()))


def _written_once(rows: list[Row], column: int | None) -> bool:
    """Whether a date or number is given on a game's first row only."""
    return 2 * sum(bool(row.at(column)) for row in rows) <= len(rows)


def _is_no_score(block: Block, row: Row) -> bool:
    [(names, scores)] = block.pairs
    name, score = row.at(names), row.at(scores)
    # Someone with a place is a player, whatever they are called.
    if means_total(name) and not row.at(block.column("place")):
        return True
    if day_in(row.at(block.date)):
        return not (name or score)
    if name and score:
        return sums_up(row.at(block.date))
    return block.is_summary(row) or number_in(score) is None


def _occasions(entries: list[ScoreRow]) -> Iterable[list[ScoreRow]]:
    """A row with a spoilt date or number joins a game beside it that lacks its player, to hold it back."""
    present = {(entry.occasion, entry.who) for entry in entries}
    regulars = {entry.who for entry in entries if day_in(entry.date)}
    sizes = Counter(entry.occasion for entry in entries)

    def may_belong(entry: ScoreRow, other: ScoreRow) -> bool:
        if not day_in(entry.date):
            return entry.who in regulars and entry.game == other.game
        return entry.date == other.date and sizes[entry.occasion] == 1 < sizes[other.occasion]

    occasions: dict[object, list[ScoreRow]] = {}
    for at, entry in enumerate(entries):
        beside = (other.occasion for other in entries[max(0, at - 1) : at + 2] if may_belong(entry, other))
        occasion = next((each for each in beside if (each, entry.who) not in present), entry.occasion)
        occasions.setdefault(occasion, []).append(entry._replace(strays=occasion != entry.occasion))
    return occasions.values()


def _games_in(occasion: list[ScoreRow]) -> list[list[ScoreRow]]:
    """Several games on one day with no numbers show in a name that comes again."""
    turns = Counter(entry.who for entry in occasion)
    if len(set(turns.values())) == 1:
        return _by_turn(occasion)
    games = _runs(occasion)
    from_the_end = [run[::-1] for run in _runs(reversed(occasion))][::-1]
    if games == from_the_end or len({game[0].who for game in games}) == 1:
        return games
    rows = {"first": occasion[0].row.place.row, "last": occasion[-1].row.place.row}
    raise Unreadable(
        say(
            "A name comes twice in rows {first} to {last}, and it is not clear where each game ends. "
            "Number the games in a column headed “Game”.",
            **rows,
        )
    )


def _by_turn(occasion: list[ScoreRow]) -> list[list[ScoreRow]]:
    games: dict[int, list[ScoreRow]] = {}
    turns = Counter[str]()
    for entry in occasion:
        turns[entry.who] += 1
        games.setdefault(turns[entry.who], []).append(entry)
    return list(games.values())


def _runs(entries: Iterable[ScoreRow]) -> list[list[ScoreRow]]:
    runs: list[dict[str, ScoreRow]] = [{}]
    for entry in entries:
        if entry.who in runs[-1]:
            runs.append({})
        runs[-1][entry.who] = entry
    return [list(run.values()) for run in runs]


def _read_game(block: Block, game: list[ScoreRow], findings: Findings) -> None:
    scores = []
    for entry in game:
        try:
            scores.append(_score(block, entry, findings))
        except Unreadable as unreadable:
            cause = paragraph(unreadable.cause, say("Its whole game is left out.") if len(game) > 1 else None)
            findings.problems.append(entry.row.place.remark(cause))
    if len(scores) < len(game):
        return
    first = game[0].row
    source = source_in(first.at(block.column("source")))
    if not (source or _placed_by_total(scores)):
        scores = [replace(score, place=None) for score in scores]
    with findings.noting_problems(first.place):
        struck = bool(first.at(block.column("struck")))
        findings.add_game(first.place, game[0].date, scores, source or "import", struck)


def _score(block: Block, entry: ScoreRow, findings: Findings) -> NamedScore:
    [(names, scores)] = block.pairs
    day_of(entry.date)
    if entry.strays:
        raise Unreadable(say("It has the date of the game beside it, but not its number."))
    name = findings.name(entry.row.at(names))
    place, made, hands = (
        number_in(entry.row.at(block.column(role))) for role in ("place", "bids_made", "hands")
    )
    if made is None or hands is None or not 0 <= made <= hands:
        made = hands = None
    return NamedScore(
        name, total_of(name, entry.row.at(scores)), place if place and place > 0 else None, made, hands
    )


def _placed_by_total(scores: list[NamedScore]) -> bool:
    """A family's own places may break a tie, or favour low scores. Any others are probably seats."""
    places = [score.place or 0 for score in scores]
    totals = [score.total for score in sorted(scores, key=lambda score: score.place or 0)]
    return min(places) == 1 and totals in (sorted(totals), sorted(totals, reverse=True))
