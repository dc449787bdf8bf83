"""What a file would do to a club, given its keeper's choices."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from ohhell.rooms.names import clean_name
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import Message, paragraph, say

from ..club import MOST_NAMES
from ..games import ClubGame, GameResult, Score, placed, places_by
from ..identity import with_name
from ..limits import MOST_GAMES, MOST_PLAYERS, too_many_players
from ..spreadsheets.choices import ImportChoices, Memory
from ..spreadsheets.columns import Doubt
from ..spreadsheets.dates import is_date
from ..spreadsheets.reader import Reading
from ..spreadsheets.reading import ReadGame, Sheet, quoted
from ..spreadsheets.tables import has_score
from .matching import matched
from .mending import Entry

ONE_CELL_EACH = say(
    "Each player’s total needs a cell of its own. "
    "A finishing order, or several scores in one cell, cannot be read."
)


class Plan:
    def __init__(
        self, import_id: str, sheets: list[Sheet], choices: ImportChoices, memory: Memory, today: date
    ) -> None:
        self.id, self.memory, self._choices, self._today = import_id, memory, choices, today
        self.reading = reading = Reading(sheets, choices, memory)
        _check(reading, choices)
        self.problems = reading.found.problems + reading.calendar.problems
        self.everyone = memory.club
        """The club with every name in the file, even one that turns out to have no game."""
        self.players: dict[str, int | None] = {}
        """Who each name is, as the file first spells it. None for one that is left out."""
        self.counts = Counter[str]()
        self._spellings: dict[str, str] = {}
        listed = {self.players.get(self._name(text) or ""): gone for text, gone in reading.roster.items()}
        self.games = list(self._games())
        # A new name stays if it has a game or is on the file's roster, which also says who was removed.
        used = {score.player for game in self.games for score in game.given.scores}.union(listed)
        roster = (
            replace(each, removed=listed.get(each.number, False)) if each.import_id == import_id else each
            for each in self.everyone.roster
            if each.import_id != import_id or each.number in used
        )
        self.club = replace(self.everyone, roster=tuple(roster)).check_size()

    def entries(self, known: list[ClubGame], imported: set[int]) -> list[Entry]:
        """The file's games have numbers after the club's."""
        first = max((game.number for game in known), default=0) + 1
        games = [replace(game, number=number) for number, game in enumerate(self.games, first)]
        pairs, entries = matched(games, known, imported), []
        for new in games:
            old, action = pairs.get(new.number), None
            if old and old.number in imported and not (_same(new, old.given) or _same(new, old.result)):
                action = self._choices.changes.get(str(old.number), "keep" if old.correction else "replace")
            entries.append(Entry(new, old, action))
        return entries

    def unanswered(self) -> list[Message]:
        calendar = self.reading.calendar
        questions = [as_question(grid.doubt) for grid in self.reading.grids if grid.read and grid.doubt]
        if calendar.doubts and not calendar.order:
            written = quoted(calendar.doubts[0][0].written)
            questions.append(say("Say whether the day or the month comes first in {date}.", date=written))
        if (first := calendar.first_without_year) and not calendar.year:
            questions.append(say("In which year was {date}?", date=quoted(first.written)))
        return questions

    def _name(self, text: str) -> str | None:
        """As the file first spells it, so that "ann" is Ann. None if it cannot be a name."""
        if text not in self._spellings:
            try:
                name = clean_name(text)
            except Refused:
                return None
            name = self._spellings[text] = self._spellings.setdefault(name.casefold(), name)
            if name not in self.players:
                self.players[name] = self._player(name)
        return self._spellings[text]

    def _player(self, name: str) -> int | None:
        """The keeper's choice, or else the one made for an earlier file, or else the name's own."""
        if len(self.players) == MOST_NAMES:
            raise Refused("too_large", say("A file can have at most {most} names.", most=MOST_NAMES))
        key, wanted = self.everyone.scrambled(name), self._choices.names.get(name, name)
        earlier = 0 if name in self._choices.names else self.memory.earlier.get(key, 0)
        number = self.memory.club.numbers.get(earlier)
        if not number and wanted is not None and earlier is not None:
            self.everyone, player = with_name(self.everyone, clean_name(wanted), self.id)
            number = player.number
        self.memory.latest[key] = number
        return number

    def _games(self) -> Iterator[ClubGame]:
        for read in self.reading.games:
            game, names = read.game, [self._name(score.name) for score in read.game.scores]
            self.counts.update(filter(None, names))
            scores = [
                Score(number, score.total, score.place or 0, score.bids_made, score.hands)
                for name, score in zip(names, game.scores, strict=True)
                if name and (number := self.players[name])
            ]
            if fault := self._fault(read, names, scores):
                self.problems.append(read.place.remark(fault))
                continue
            has_places = all(score.place for score in scores)
            lowest_wins = self.reading.lowest_wins and not has_places
            if not has_places:
                places = places_by([score.total for score in scores], lowest_wins)
                scores = [score._replace(place=place) for score, place in zip(scores, places, strict=True)]
            mark = self.everyone.scrambled(" ".join(text for row in read.rows for text in row.cells.values()))
            given = GameResult(game.day, placed(scores) if has_places else tuple(scores))
            yield ClubGame(0, game.source, given, struck=game.struck, lowest_wins=lowest_wins, mark=mark)

    def _fault(self, read: ReadGame, names: list[str | None], scores: list[Score]) -> Message | None:
        if None in names:
            return say("“{text}” cannot be a name.", text=quoted(read.game.scores[names.index(None)].name))
        # A day's grace, for a keeper to the east of the server.
        if read.game.day and read.game.day > self._today + timedelta(1):
            return say("{date} is in the future.", date=quoted(read.written))
        if len(scores) < 2:
            return say("A game needs two scores or more.")
        if len(scores) > MOST_PLAYERS:
            return too_many_players()
        [(player, count)] = Counter(score.player for score in scores).most_common(1)
        if count > 1:
            return say("{name} has two scores in one game.", name=self.everyone.names[player])
        return None


def as_question(doubt: Doubt) -> Message:
    role, columns = doubt
    if not columns:
        roles = say("Choose the roles above the columns: two players or more, or a name and its score.")
        return paragraph(roles, ONE_CELL_EACH)
    return say("Which column is the score?") if role == "score" else say("Which column has the names?")


def _check(reading: Reading, choices: ImportChoices) -> None:
    if len(reading.games) > MOST_GAMES:
        raise Refused("too_large", say("A file can have at most {most} games.", most=MOST_GAMES))
    if reading.roster or choices.turned is not None:  # Whoever turned it must be able to turn it back.
        return
    rows = [row for grid in reading.grids for row in grid.table.rows]
    has_headings = any(grid.table.headings.cells for grid in reading.grids)
    if not rows or not (has_headings or (len(rows) > 1 and not is_date(rows[0].at(0)))):
        nothing = say(
            "No games were found. They need a row of headings above them: each player’s name, "
            "or “Player” and “Score”."
        )
        raise Refused("bad_file", nothing)
    if not any(map(has_score, rows)):
        raise Refused("bad_file", paragraph(say("There are no scores in this file."), ONE_CELL_EACH))


def _same(new: ClubGame, old: GameResult) -> bool:
    """In its day, and each player's total and place."""
    return new.given.day == old.day and {s[:3] for s in new.given.scores} == {s[:3] for s in old.scores}
