"""Matches: starting one, each person's one attempt, and the results."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from sqlalchemy import Connection

from ohhell.matches import results
from ohhell.matches.entrants import Entries
from ohhell.matches.match import Attempt, Match, MatchTerms
from ohhell.matches.results import MatchResults, MatchSummary, TwoPlays
from ohhell.rooms.codes import new_key
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import Deal, Level, Move, Rules
from ohhell.rules.message import say
from ohhell.storage import matches
from ohhell.storage.errors import Conflict, Damaged
from ohhell.table.table import Table
from ohhell.workers import Priority, Workers

from . import match_entries
from .match_par import MatchPar
from .replies import Replies, replies_in
from .rooms import Rooms
from .snapshot import Snapshot
from .tasks import Tasks

MOST_LISTED = 10


class Matches:
    def __init__(self, rooms: Rooms, replies: Replies, tasks: Tasks, workers: Workers) -> None:
        self._rooms, self._database, self._replies, self._workers = rooms, rooms.database, replies, workers
        self.par = MatchPar(rooms.database, replies, tasks)

    async def start(
        self, person: PersonId, rules: Rules, seats: int, level: Level, key: str | None = None
    ) -> MatchSummary:
        """It takes nobody's attempt. The same key gives the same match."""
        rng = self._rooms.rng
        terms = await self._workers.run_for(
            person, Priority.QUICK, MatchTerms.shuffled, rules, seats, level, rng
        )
        match_id = new_key(Random(f"match {key}") if key else rng)
        await self.add(Match(match_id, new_key(rng), terms, self._rooms.clock(), person))
        return await self._database.read(summary_of, match_id, person)

    async def add(self, match: Match) -> bool:
        """False if there is one with that id already."""
        return await self._database.write(matches.add, match)

    async def add_attempt(
        self, match: Match, attempt_id: str, who: PersonId | None, name: str, deals: Sequence[Deal]
    ) -> bool:
        """A game that was played elsewhere. Its computers' moves become the replies, where there are none.

        `name` is kept only for someone who is nobody here. False if the match has this or another of theirs.
        """
        hands, now = await self._workers.run(Priority.QUICK, match.terms.checked, deals), self._rooms.clock()
        attempt = Attempt(attempt_id, who, now, hands, now, added=True, name=None if who else name)
        met = await self._workers.run(Priority.QUICK, replies_in, deals, match.terms.seat)
        return await self._database.write(match_entries.add_finished, match.id, attempt, met)

    async def invited_to(self, invite: str) -> Entries:
        if match_id := await self._database.read(matches.invited_to, invite):
            return await self._database.read(match_entries.read, match_id)
        raise Refused("wrong_code", say("This link leads to no match. It may be cut short."))

    async def preview(self, person: PersonId, invite: str) -> MatchSummary:
        entries = await self.invited_to(invite)
        match_entries.check_welcome(entries.match, entries.club, person)
        return await self._workers.run_for(
            person, Priority.QUICK, results.summary, entries.seen_by(person), person
        )

    async def join(self, person: Person, invite: str) -> Snapshot:
        """Begin their one attempt, or return to it."""
        entries = await self.invited_to(invite)
        match = entries.match
        match_entries.check_welcome(match, entries.club, person.id)
        if entries.attempt_of(person.id) is None:
            self.par.prepare(match, 1)
            with suppress(Conflict):  # They have just been joined to someone who had an attempt.
                table = partial(match.table_for, person)
                return await self._rooms.create(person.id, table, f"attempt {match.id} {person.id}")
            entries = await self.invited_to(invite)
        if (attempt := entries.attempt_of(person.id)) is None or attempt.added:
            raise Refused("not_now", say("You have played these cards, and that result stands."))
        return await self._rooms.look(attempt.id, person.id)

    async def of_person(self, person: PersonId) -> list[MatchSummary]:
        """Their clubs' open matches, and then the latest of their own."""
        return await self._database.read(_summaries, person)

    async def results(self, person: PersonId, match_id: str) -> MatchResults:
        entries = await self.as_reader(person, match_id)
        found = await self._workers.run_for(person, Priority.QUICK, results.results, entries, person)
        if found.began:
            self.par.prepare(entries.match, found.hands_played + 1)
        return found

    async def two_plays(
        self, person: PersonId, match_id: str, number: int, one: str | None, other: str
    ) -> TwoPlays:
        entries = await self.as_reader(person, match_id)
        compare = partial(results.two_plays, entries, person, number, one, other)
        return await self._workers.run_for(person, Priority.QUICK, compare)

    async def reply(self, table: Table, seat: int) -> Move:
        """Without the standings, so that a hand goes the same way whatever came before it."""
        assert table.match
        assert table.game
        levels = tuple(None if each.person else each.level for each in table.seats)
        return await self._replies.move(
            table.match, table.game.deal.view(seat), table.seed, levels, table.game.number
        )

    async def as_reader(self, person: PersonId, match_id: str) -> Entries:
        entries = await self._database.read(match_entries.read, match_id)
        entries.check_reader(person)
        return entries.seen_by(person)


def summary_of(connection: Connection, match_id: str, person: PersonId) -> MatchSummary:
    entries = match_entries.read(connection, match_id)
    entries.check_reader(person)
    return results.summary(entries.seen_by(person), person)


def _summaries(connection: Connection, person: PersonId) -> list[MatchSummary]:
    return readable(connection, matches.open_to(connection, person, MOST_LISTED), person)


def readable(connection: Connection, match_ids: Sequence[str], person: PersonId) -> list[MatchSummary]:
    found = []
    for match_id in match_ids:
        with suppress(Refused, Damaged):  # Refused if they are no longer in its club.
            found.append(summary_of(connection, match_id, person))
    return found
