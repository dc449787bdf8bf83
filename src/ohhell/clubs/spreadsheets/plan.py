"""What a file would add to a club, given its keeper's choices."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta

from pydantic import Field

from ohhell.rooms.body import Body
from ohhell.rooms.names import clean_name
from ohhell.rooms.setup import Typed
from ohhell.rules.message import say, say_count

from ..club import MOST_NAMES, Club
from ..games import NamedGame
from ..identity import with_name
from ..limits import MOST_PLAYERS, too_many_players
from .reading import DateOrder, ReadGame, Reading, Remark, fault_in

Matches = dict[str, int | None]
"""Whose each of a file's names was taken to be, if anyone's. Names are hashed, as they may be forgotten."""


class ImportChoices(Body):
    dates: DateOrder | None = None
    """Needed where the file does not show whether the day or the month comes first."""
    names: dict[Typed, Typed | None] = Field(default_factory=dict, max_length=MOST_NAMES)
    """For any of the file's names, the name that it is to have in the club, or null to leave it out."""


@dataclass(frozen=True)
class DateQuestion:
    """One of the dates that can be read both ways."""

    written: str
    day_first: date
    month_first: date


@dataclass(frozen=True)
class Plan:
    club: Club
    """With the names that are new to it."""
    names: dict[str, str | None]
    """What each of the file's names is in the club."""
    matches: Matches
    games: list[NamedGame]
    problems: list[Remark]
    question: DateQuestion | None


def plan(
    club: Club, import_id: str, reading: Reading, choices: ImportChoices, earlier: Matches, today: date
) -> Plan:
    numbers: dict[str, int | None] = dict.fromkeys(games_by_name(reading))
    for name in numbers:
        if wanted := _wanted(club, name, choices.names, earlier):
            club, player = with_name(club, wanted, import_id)
            numbers[name] = player.number
    names = {name: club.names[number] if number else None for name, number in numbers.items()}
    games, problems = _games(reading, choices.dates, names, today)
    listed = {names[name]: removed for name, removed in reading.roster.items()}
    matches = {club.scrambled(name): number for name, number in numbers.items()}
    doubts = (
        DateQuestion(r.written, r.game.day or today, r.month_first) for r in reading.games if r.in_doubt
    )
    return Plan(_settled(club, import_id, games, listed), names, matches, games, problems, next(doubts, None))


def games_by_name(reading: Reading) -> Counter[str]:
    counts = Counter(dict.fromkeys(reading.roster, 0))
    counts.update(score.name for read in reading.games for score in read.game.scores)
    return counts


def _wanted(club: Club, name: str, chosen: Mapping[str, str | None], earlier: Matches) -> str | None:
    """The keeper's choice, or else the one made for an earlier file, or else the name itself."""
    if name in chosen:
        return None if (choice := chosen[name]) is None else clean_name(choice)
    number = earlier.get(club.scrambled(name), 0)
    if number is None:
        return None
    return club.names[club.numbers[number]] if number in club.numbers else name


def _games(
    reading: Reading, order: DateOrder | None, names: dict[str, str | None], today: date
) -> tuple[list[NamedGame], list[Remark]]:
    games, doubtful, problems = [], [], list(reading.problems)
    for read in (game.dated(order) for game in reading.games):
        scores = tuple(replace(s, name=name) for s in read.game.scores if (name := names[s.name]))
        if read.in_doubt:
            doubtful.append(read)
        # A day's grace, for a keeper to the east of the server.
        elif (read.game.day or today) > today + timedelta(1):
            problems.append(read.place.remark(say("{date} is in the future.", date=read.written)))
        # Not while the file is read, as its keeper may yet say that some columns are no players.
        elif len(scores) > MOST_PLAYERS:
            problems.append(read.place.remark(too_many_players()))
        elif fault := fault_in(scores):
            problems.append(read.place.remark(fault))
        else:
            games.append(replace(read.game, scores=scores))
    if doubtful:
        problems.append(_doubt(doubtful))
    return games, sorted(problems, key=lambda problem: (problem.place.sheet or "", problem.place.row))


def _settled(club: Club, import_id: str, games: list[NamedGame], listed: dict[str | None, bool]) -> Club:
    """A new name stays if it has a game or is on the file's roster, which also says who was removed."""
    used = {score.name for game in games for score in game.scores}.union(listed)
    roster = (
        replace(player, removed=listed.get(player.name, False)) if player.import_id == import_id else player
        for player in club.roster
        if player.import_id != import_id or player.name in used
    )
    return replace(club, roster=tuple(roster)).check_size()


def _doubt(games: list[ReadGame]) -> Remark:
    doubt = say_count(
        "In {date} the day or the month could come first. Say which, to read {count} game.",
        "In {date} the day or the month could come first. Say which, to read {count} games.",
        len(games),
        date=games[0].written,
    )
    return games[0].place.remark(doubt)
