"""The steps of an import: reading, previewing, confirming and undoing.

Each can be slow, so each takes and gives what is cheap to pass between processes: text, and not games.
The libraries that read spreadsheets are imported where they are used, so that the server starts without them.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import TypeAdapter

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from ..club import Club, Player
from ..games import ClubGame
from ..ledger import StoredClub, as_stored
from ..limits import MOST_GAMES
from ..spreadsheets.choices import ImportChoices, Memory
from ..spreadsheets.reading import Sheet
from . import mending
from .view import Draft

if TYPE_CHECKING:
    from .plan import Plan


@dataclass(frozen=True)
class Receipt:
    """What is kept of an import once it is confirmed."""

    answers: dict[str, Any]
    changed: int = 0
    dropped: tuple[Player, ...] = ()
    """Whom it left without a game, such as an old spelling, and took off the roster."""


SHEETS, RECEIPT, DRAFT = TypeAdapter(list[Sheet]), TypeAdapter(Receipt), TypeAdapter(Draft)


class Pending(NamedTuple):
    """A file's cells, and the club that it is for."""

    id: str
    sheets: str
    stored: StoredClub
    imported: set[int]
    """The numbers of the games that imports brought."""
    receipts: Sequence[str]
    """Of the club's earlier imports, oldest first."""


class Changes(NamedTuple):
    """What confirming or undoing an import stores."""

    club: Club
    games: str
    """A JSON object of the new and the changed as they are stored, by number."""
    touched: int
    receipt: str = ""


def cells_of(file: bytes) -> str:
    from ..spreadsheets.cells import sheets_of

    return SHEETS.dump_json(sheets_of(file)).decode()


def preview(pending: Pending, choices: ImportChoices, today: date) -> bytes:
    """A `Draft` as JSON, in its reader's language."""
    from .preview import draft

    plan = _plan(pending, choices, today)
    entries = plan.entries(pending.stored.games(), pending.imported)
    written = {game.number for game in mending.written(entries, pending.imported, pending.id)}
    moved = sum(old is not None and not action and old.number in written for _, old, action in entries)
    return DRAFT.dump_json(draft(plan, entries, moved))


def confirmed(pending: Pending, choices: ImportChoices, today: date) -> Changes:
    plan = _plan(pending, choices, today)
    if questions := plan.unanswered():
        raise Refused("needs_answer", questions[0])
    before = {game.number: game for game in pending.stored.games()}
    entries = plan.entries(list(before.values()), pending.imported)
    games = mending.written(entries, pending.imported, pending.id)
    after = before | {game.number: game for game in games}
    if len(after) > max(MOST_GAMES, len(before)):
        raise Refused(
            "too_large", say("An import can bring a club to at most {most} games.", most=MOST_GAMES)
        )
    dropped = mending.left_without_games(plan.club, before.values(), after.values())
    receipt = Receipt(plan.memory.latest, sum(game.number in before for game in games), dropped)
    club = plan.club.without(*(player.number for player in dropped))
    return Changes(club, _as_stored(games), len(games), RECEIPT.dump_json(receipt).decode())


def undone(left: StoredClub, import_id: str, receipt: str) -> Changes:
    """`left` lacks the games that the import added."""
    club, games = mending.undone(left, import_id, RECEIPT.validate_json(receipt).dropped)
    return Changes(club, _as_stored(games), len(games))


def without_names(receipt: str) -> str:
    """Undoing the import then gives their games back to former players."""
    return RECEIPT.dump_json(replace(RECEIPT.validate_json(receipt), dropped=())).decode()


def _plan(pending: Pending, choices: ImportChoices, today: date) -> "Plan":
    from .plan import Plan

    earlier: dict[str, Any] = {}
    for receipt in pending.receipts:
        earlier |= RECEIPT.validate_json(receipt).answers
    memory = Memory(pending.stored.club, earlier)
    return Plan(pending.id, SHEETS.validate_json(pending.sheets), choices, memory, today)


def _as_stored(games: Iterable[ClubGame]) -> str:
    return json.dumps({game.number: as_stored(game) for game in games})
