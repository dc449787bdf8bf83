"""Saving a person's games to a file, and bringing a file's games in."""

import pickle
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlalchemy import Connection

from ohhell.daily.calendar import PlayedElsewhere
from ohhell.documents.document import Document, GameId
from ohhell.documents.file import Entry, bad_game, entries_in, file_of, text_of, too_large
from ohhell.documents.replay import replay
from ohhell.documents.writing import document_of
from ohhell.rooms.codes import new_key
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import FinishedHand
from ohhell.rules.deal import SECURE
from ohhell.rules.errors import Mistake
from ohhell.rules.message import say
from ohhell.storage import documents, games, second_plays
from ohhell.storage.documents import Copy, Held
from ohhell.workers import Crashed, Priority, Workers

from . import daily_copies
from .rooms import Rooms

SMALL_FILE = 32 * 1024
"""Replayed in less time than a process takes to start."""
REPLAYED_AT_ONCE = 200
READ_AT_ONCE = 10
WRITTEN_AT_ONCE = 3

Fate: TypeAlias = Literal["games", "dailies", "updated", "known", "dailies_left_out"]


@dataclass(frozen=True)
class BroughtIn:
    games: int = 0
    """How many were added."""
    dailies: int = 0
    updated: int = 0
    """Games that were brought in before, and have had a take-back or a correction since."""
    known: int = 0
    """Those that the caller had already."""
    dailies_left_out: int = 0
    """Of a day on which the caller began another attempt first, or which has not come yet."""


class Documents:
    def __init__(self, rooms: Rooms, workers: Workers) -> None:
        self._database, self._clock, self._workers = rooms.database, rooms.clock, workers

    async def export(self, person: PersonId, only: GameId | None = None) -> bytes:
        async with self._workers.turn(person, Priority.BULK):
            keys, texts = await self._database.read(documents.finished, person, only), []
            if only and not keys:
                raise Refused("not_found", say("That is not one of your finished games."))
            for start in range(0, len(keys), READ_AT_ONCE):
                texts += await self._database.read(_texts, person, keys[start : start + READ_AT_ONCE])
            return file_of(texts)

    async def bring_in(self, person: PersonId, file: bytes) -> BroughtIn:
        """Nothing is stored unless every new game passes. If storing is cut short, a repeat finishes it."""
        async with self._workers.turn(person, Priority.BULK):
            try:
                known, copies = await self._checked(person, file)
            except Crashed:
                raise too_large() from None
            fates = Counter[Fate](known=known)
            for start in range(0, len(copies), WRITTEN_AT_ONCE):
                some = copies[start : start + WRITTEN_AT_ONCE]
                fates.update(await self._database.write(_store, person, some, self._clock()))
            if replayed := await self._database.read(second_plays.unmarked, person):
                await self._database.write(second_plays.mark, replayed)
            return BroughtIn(**{str(fate): count for fate, count in fates.items()})

    async def _checked(self, person: PersonId, file: bytes) -> tuple[int, list[bytes]]:
        """How many games they have already, and the rest."""
        entries = await self._workers.run_for(person, _priority(len(file)), entries_in, file)
        held = await self._database.read(documents.held, person)
        new = [entry for entry in entries if _is_news(entry.version, held.get(entry.id))]
        copies = []
        for start in range(0, len(new), REPLAYED_AT_ONCE):
            some = new[start : start + REPLAYED_AT_ONCE]
            priority = _priority(sum(len(entry.text) for entry in some))
            copies += await self._workers.run_for(person, priority, _replayed, some, person, self._clock())
        return len(entries) - len(new), copies


def _priority(size: int) -> Priority:
    return Priority.QUICK if size <= SMALL_FILE else Priority.PROCESS


def _is_news(version: int, held: Held | None) -> bool:
    """A game that was played here is never replaced by a file's word."""
    return held is None or (held.is_copy and version > held.version)


def _texts(connection: Connection, person: PersonId, keys: Sequence[tuple[str, int]]) -> list[str]:
    return [text_of(document_of(game)) for game in documents.kept(connection, person, keys)]


def _replayed(entries: Sequence[Entry], person: PersonId, now: float) -> list[bytes]:
    """Packed, so that a large file's games take little memory while they wait for the last to be checked."""
    copies = []
    for entry in entries:
        try:
            copy = _copy(Document.model_validate_json(entry.text), person, now)
        except (Mistake, Refused) as fault:
            raise bad_game(entry.place, fault.message) from None
        copies.append(zlib.compress(pickle.dumps(copy)))
    return copies


def _copy(document: Document, person: PersonId, now: float) -> Copy:
    record, owner, hands = replay(document, person)
    played_at, daily = min(document.played_at, now), None
    own = [hand for hand in hands if isinstance(hand, FinishedHand)]
    if record.day:
        began_at = min(document.began_at or played_at, played_at)
        daily = PlayedElsewhere(record.day, own[0].deal, own[0].players[0].seat, began_at)
    return Copy(
        document.game_id,
        document.version,
        game=games.game_row(record, played_at),
        participant=games.participant_row(record, owner, played_at),
        deals=[games.deal_row(hand) for hand in hands],
        hands_played=[row for hand in own for row in games.player_rows(hand)],
        daily=daily,
    )


def _store(connection: Connection, person: PersonId, packed: Sequence[bytes], now: float) -> list[Fate]:
    if not documents.lock_if_current(connection, person):
        raise Refused("not_now", say("This browser has changed player. Bring the file in again."))
    return [_store_one(connection, person, pickle.loads(zlib.decompress(each)), now) for each in packed]


def _store_one(connection: Connection, person: PersonId, copy: Copy, now: float) -> Fate:
    held = documents.held_as(connection, person, copy.id)
    if not _is_news(copy.version, held):
        return "known"
    if held is None:
        room_id = new_key(SECURE)
        if copy.daily and not daily_copies.admit(connection, person, copy.daily, copy.id.table, room_id, now):
            return "dailies_left_out"
        documents.add(connection, room_id, copy, removed=False)
        return "dailies" if copy.daily else "games"
    # A first attempt stands, and a friend's copy of a game is no later version of one's own.
    if copy.daily or (held.kind, held.seat) != (copy.participant["kind"], copy.participant["seat"]):
        return "known"
    games.erase(connection, [(held.room_id, copy.id.game)])
    documents.add(connection, held.room_id, copy, held.removed)
    return "updated"
