"""A table's rows as games, once each column has its role."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from ohhell.rules.message import Message, paragraph, say

from ..games import NamedGame, NamedScore, not_a_date
from .choices import ColumnRole
from .columns import BESIDE_A_SCORE, Column
from .dates import day_in
from .reading import Findings, ReadGame, Row, quoted
from .words import DITTOS, means_absent, means_total, number_in, role_of, source_in, sums_up


class Line(NamedTuple):
    """A row with scores, and its date and game, which may have been written further up."""

    row: Row
    date: str
    game: str
    scores: list[tuple[str, str]]
    """Each name and total, as written."""
    strays: bool = False

    @property
    def who(self) -> str:
        return " ".join(self.scores[0][0].casefold().split())

    @property
    def occasion(self) -> tuple[object, object]:
        return day_in(self.date) or self.date, number_in(self.game) or self.game


class RowReader:
    def __init__(self, columns: list[Column], found: Findings) -> None:
        self._found = found
        self._at = {role: [c.index for c in columns if c.role == role] for role in get_args(ColumnRole)}
        self._players = {each.index: each.heading for each in columns if each.role == "player"}
        self._pairs = list(zip(self._at["name"], self._at["score"], strict=False))
        self._by_score = len(self._pairs) == 1 and not self._players
        """Whether each score has a row, and not each game."""

    def games(self, rows: list[Row]) -> list[ReadGame]:
        lines, games = list(self._lines(rows)), list[ReadGame]()
        for occasion in _occasions(lines) if self._by_score else ([line] for line in lines):
            each_game = _games_in(occasion) if self._by_score else [occasion]
            if not each_game:
                unclear = say(
                    "A name comes twice in rows {first} to {last}, and it is not clear where each game ends. "
                    "Number the games in a column headed “Game”.",
                    first=occasion[0].row.place.row,
                    last=occasion[-1].row.place.row,
                )
                self._found.problems.append(occasion[0].row.place.remark(unclear))
            for game in each_game:
                whole = say("Its whole game is left out.") if len(game) > 1 else None
                faults = [line.row.place.remark(paragraph(f, whole)) for line in game if (f := _fault(line))]
                self._found.problems += faults
                games += [] if faults else [self._game(game)]
        return games

    def _cell(self, row: Row, role: ColumnRole) -> str:
        return row.at(*self._at[role])

    def _lines(self, rows: list[Row]) -> Iterator[Line]:
        above: dict[ColumnRole, str] = {"date": "", "game": ""}
        # Where every score has its date, one that lacks it could be in either of two games.
        repeated = {role for role in above if 2 * sum(bool(self._cell(r, role)) for r in rows) > len(rows)}
        sums, count = Counter[str](), 0
        for row in rows:
            scores = self._written(row)
            totals = Counter({} if self._pairs else {name: number_in(text) or 0 for name, text in scores})
            is_sum = count > 1 and totals and totals == sums and not self._cell(row, "date")
            if is_sum or not scores or self._is_no_game(row, scores):
                self._found.passed_over.append(row)
                continue
            sums.update(totals)
            count += 1
            for role in above:
                text = self._cell(row, role)
                if text.casefold() not in DITTOS and (text or (self._by_score and role in repeated)):
                    above[role] = text
            if scores := [(name, text) for name, text in scores if not (text and means_absent(text))]:
                yield Line(row, above["date"], above["game"], scores)

    def _written(self, row: Row) -> list[tuple[str, str]]:
        """An empty cell is an absence only under a player's name."""
        own = [(name, text) for at, name in self._players.items() if not means_absent(text := row.at(at))]
        pairs = ((row.at(name), row.at(score)) for name, score in self._pairs)
        return own + [(name, text) for name, text in pairs if text or not means_absent(name)]

    def _is_no_game(self, row: Row, scores: list[tuple[str, str]]) -> bool:
        label = self._cell(row, "date") or self._cell(row, "game")
        if self._by_score and all(scores[0]):  # Someone with a place is a player, whatever they are called.
            return (means_total(scores[0][0]) and not self._cell(row, "place")) or sums_up(label)
        sums = any(
            sums_up(text) or role_of(text) in ("other", "place") for text in (label, row.at(min(row.cells)))
        )
        return not day_in(label) and (sums or all(number_in(text) is None for _, text in scores))

    def _game(self, lines: list[Line]) -> ReadGame:
        scores, first = [], lines[0]
        for line in lines:
            place, made, hands = (number_in(self._cell(line.row, role)) for role in BESIDE_A_SCORE[:3])
            bids = (made, hands) if made is not None and hands is not None and 0 <= made <= hands else ()
            place = place if place and place > 0 else None
            scores += [NamedScore(name, number_in(text) or 0, place, *bids) for name, text in line.scores]
        source, struck = source_in(self._cell(first.row, "source")), bool(self._cell(first.row, "struck"))
        game = NamedGame(None, tuple(scores), source or "import", struck)
        return ReadGame(
            first.row.place, [line.row for line in lines], game, first.date, number_in(first.game)
        )


def _fault(line: Line) -> Message | None:
    if line.date and not day_in(line.date):
        return not_a_date(quoted(line.date))
    if line.strays:
        return say("It seems to be part of the game beside it, but its date or number differs.")
    for name, text in line.scores:
        if not text:
            return say("{name} has no score. Put a dash for someone who did not play.", name=quoted(name))
        if not name:
            return say("A score has no name.")
        if number_in(text) is None:
            return say("{name} has “{text}”, which is not a score.", text=quoted(text), name=quoted(name))
    return None


def _occasions(lines: list[Line]) -> Iterable[list[Line]]:
    """A row that would be alone joins a game beside it that lacks its player, to hold that game back."""
    sizes = Counter(line.occasion for line in lines)
    present = {(line.occasion, line.who) for line in lines}

    def may_belong(line: Line, other: Line) -> bool:
        alike = line.date == other.date or (not day_in(line.date) and line.game == other.game)
        return alike and (other.occasion, line.who) not in present

    occasions: dict[object, list[Line]] = {}
    for at, line in enumerate(lines):
        beside = lines[max(0, at - 1) : at + 2] if sizes[line.occasion] == 1 else ()
        host = next(
            (other for other in beside if sizes[other.occasion] > 1 and may_belong(line, other)), line
        )
        occasions.setdefault(host.occasion, []).append(line._replace(strays=host is not line))
    return occasions.values()


def _games_in(occasion: list[Line]) -> list[list[Line]]:
    """Several games on one day with no numbers show in a name that comes again. None, if that is unclear."""
    by_player: dict[str, list[Line]] = {}
    for line in occasion:
        by_player.setdefault(line.who, []).append(line)
    if len(set(map(len, by_player.values()))) == 1:
        return list(map(list, zip(*by_player.values(), strict=True)))
    games = _runs(occasion)
    backwards = [run[::-1] for run in _runs(occasion[::-1])][::-1]
    return games if games == backwards or len({game[0].who for game in games}) == 1 else []


def _runs(lines: list[Line]) -> list[list[Line]]:
    runs: list[dict[str, Line]] = [{}]
    for line in lines:
        if line.who in runs[-1]:
            runs.append({})
        runs[-1][line.who] = line
    return [list(run.values()) for run in runs]
