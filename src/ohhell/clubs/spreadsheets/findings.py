"""Gathering a file's games and problems, whichever way its rows are laid out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ohhell.rooms.names import clean_name, same_name
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import Message, paragraph, say, say_count

from ..club import MOST_NAMES
from ..games import NamedGame, NamedScore, Source, not_a_date
from ..limits import MOST_GAMES
from .cells import Row
from .dates import Day, day_in
from .limits import MOST_REMARKS
from .reading import DateOrder, Place, ReadGame, Reading, Remark, fault_in
from .words import number_in

LONGEST_QUOTE = 40


class Unreadable(Exception):
    def __init__(self, cause: Message) -> None:
        self.cause = cause


def quoted(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= LONGEST_QUOTE else f"{words[:LONGEST_QUOTE]}…"


def day_of(text: str) -> Day:
    if day := day_in(text):
        return day
    if not text:
        raise Unreadable(say("It has no date."))
    raise Unreadable(not_a_date(quoted(text)))


def total_of(name: str, text: str) -> int:
    if (total := number_in(text)) is not None:
        return total
    if not text:
        raise Unreadable(say("{name} has no score. Put a dash for someone who did not play.", name=name))
    raise Unreadable(say("{name} has “{text}”, which is not a score.", text=quoted(text), name=name))


@dataclass
class Findings:
    games: list[ReadGame] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    passed_over: list[Remark] = field(default_factory=list)
    roster: dict[str, bool] = field(default_factory=dict)
    _orders: set[DateOrder] = field(default_factory=set)
    _names: list[str] = field(default_factory=list)
    _spelled: dict[str, str] = field(default_factory=dict)

    @contextmanager
    def noting_problems(self, place: Place) -> Iterator[None]:
        try:
            yield
        except Unreadable as unreadable:
            self.problems.append(place.remark(unreadable.cause))

    def pass_over(self, row: Row) -> None:
        text = quoted(", ".join(row.cells.values()))
        self.passed_over.append(row.place.remark(say("“{text}” is not a game.", text=text)))

    def name(self, text: str) -> str:
        """Each name as the file first spells it, so that "ann" is Ann."""
        if text not in self._spelled:
            self._spelled[text] = self._first_spelling(text)
        return self._spelled[text]

    def _first_spelling(self, text: str) -> str:
        try:
            name = clean_name(text)
        except Refused:
            cause = (
                say("“{text}” cannot be a name.", text=quoted(text)) if text else say("A score has no name.")
            )
            raise Unreadable(cause) from None
        if earlier := next((other for other in self._names if same_name(name, other)), None):
            return earlier
        if len(self._names) == MOST_NAMES:
            raise Refused("too_large", say("A file can have at most {most} names.", most=MOST_NAMES))
        self._names.append(name)
        return name

    def add_game(
        self,
        place: Place,
        written: str,
        scores: Sequence[NamedScore],
        source: Source = "import",
        struck: bool = False,
    ) -> None:
        day = day_of(written)
        if fault := fault_in(scores):
            raise Unreadable(fault)
        if len(self.games) == MOST_GAMES:
            raise Refused("too_large", say("A file can have at most {most} games.", most=MOST_GAMES))
        if day.shows:
            self._orders.add(day.shows)
        game = NamedGame(day.day_first, tuple(scores), source, struck)
        self.games.append(ReadGame(place, game, quoted(written), day.month_first))

    def reading(self) -> Reading:
        if len(self.problems) > MOST_REMARKS:
            hopeless = say("More than {most} rows cannot be read.", most=MOST_REMARKS)
            raise Refused("bad_file", paragraph(hopeless, self.problems[0].message))
        passed_over, unlisted = self.passed_over[:MOST_REMARKS], self.passed_over[MOST_REMARKS:]
        if unlisted:
            rest = say_count("{count} more row is no game.", "{count} more rows are no games.", len(unlisted))
            passed_over.append(Remark(unlisted[0].place, rest))
        order = next(iter(self._orders)) if len(self._orders) == 1 else None
        games = tuple(game.dated(order) for game in self.games)
        return Reading(games, tuple(self.problems), tuple(passed_over), self.roster)
