"""The steps of an import: reading, previewing, confirming and undoing.

Each can be slow, so each takes and gives what is cheap to pass between processes: text, and not games.
"""

import json
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from ..club import Club
from ..commands import players_in
from ..games import ClubGame, already_among, of_file
from ..ledger import StoredClub, as_stored
from ..limits import MOST_GAMES
from .plan import ImportChoices, Matches, Plan, plan
from .reading import Reading
from .view import Draft, draft

READING = TypeAdapter(Reading)
MATCHES = TypeAdapter(Matches)
DRAFT = TypeAdapter(Draft)


class Pending(NamedTuple):
    """A file that has been read, and the club that it is for."""

    id: str
    reading: str
    stored: StoredClub
    earlier_matches: Sequence[str]
    """Of the club's earlier imports, oldest first."""


class Addition(NamedTuple):
    """What confirming an import stores."""

    club: Club
    added: int
    games: str
    """A JSON object of the games as they are stored, by number."""
    matches: str


def reading_of(file: bytes) -> str:
    # Imported here, so that the server starts without the libraries that read spreadsheets.
    from .reader import read

    return READING.dump_json(read(file), exclude_defaults=True).decode()


def preview(pending: Pending, choices: ImportChoices, today: date) -> bytes:
    """A `Draft` as JSON, in its reader's language."""
    reading = READING.validate_json(pending.reading)
    planned = _planned(pending, reading, choices, today)
    _, results = of_file(planned.club, planned.games, pending.id)
    there = already_among(pending.stored.games(), results)
    return DRAFT.dump_json(draft(pending.id, pending.stored.club, reading, planned, there))


def addition(pending: Pending, choices: ImportChoices, today: date) -> Addition:
    """The file's games, except those that the club has already."""
    planned = _planned(pending, READING.validate_json(pending.reading), choices, today)
    if planned.question and choices.dates is None:
        doubt = say("Say whether the day or the month comes first in {date}.", date=planned.question.written)
        raise Refused("needs_answer", doubt)
    club, results = of_file(planned.club, planned.games, pending.id)
    known = pending.stored.games()
    compared = zip(planned.games, results, already_among(known, results), strict=True)
    new = [(game, result) for game, result, there in compared if not there]
    if new and len(known) + len(new) > MOST_GAMES:
        raise Refused(
            "too_large", say("An import can bring a club to at most {most} games.", most=MOST_GAMES)
        )
    first = max((game.number for game in known), default=0) + 1
    games = {
        number: as_stored(ClubGame(number, game.source, result, struck=game.struck))
        for number, (game, result) in enumerate(new, first)
    }
    return Addition(club, len(games), json.dumps(games), MATCHES.dump_json(planned.matches).decode())


def undone(left: StoredClub, import_id: str) -> Club:
    """The club without the names that an import brought, unless they are in the games that are left."""
    roster = left.club.roster
    brought = {player.number for player in roster if player.import_id == import_id and not player.people}
    return left.club.without(*brought - players_in(left.games()))


def _planned(pending: Pending, reading: Reading, choices: ImportChoices, today: date) -> Plan:
    earlier: Matches = {}
    for matches in pending.earlier_matches:
        earlier |= MATCHES.validate_json(matches)
    return plan(pending.stored.club, pending.id, reading, choices, earlier, today)
