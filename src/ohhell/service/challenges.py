"""Challenges: making a link of a finished game, and opening one. From then on each is a match."""

from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from ohhell.documents.writing import KeptGame
from ohhell.matches.challenge import Challenge, Play, attempt_marked
from ohhell.matches.challenge_link import challenge_in, code_of, match_id_of
from ohhell.matches.entrants import Entries
from ohhell.matches.match import AttemptHand, Match
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import Level, Rules
from ohhell.rules.message import say
from ohhell.storage import documents, matches
from ohhell.words import in_words
from ohhell.workers import Priority, Workers

from . import match_entries
from .matches import Matches
from .rooms import Rooms
from .snapshot import Snapshot


@dataclass(frozen=True)
class ChallengeLink:
    match: str
    code: str
    """What follows `/challenge#` on a server, and `#/challenge/` on the static site."""
    name: str
    """Its sender's, as the link has it. Empty if they have none."""


@dataclass(frozen=True)
class ChallengeInvitation:
    """It has no cards and no points."""

    match: str
    began: bool
    """Whether the reader has an attempt, and so may read the match."""
    names: list[str]
    """The challenger's, and in a reply the friend's."""
    rules: Rules
    levels: list[Level | None]
    sizes: list[int]


class Challenges:
    def __init__(self, rooms: Rooms, all_matches: Matches, workers: Workers) -> None:
        self._rooms, self._database, self._workers = rooms, rooms.database, workers
        self._matches = all_matches

    async def of_game(self, person: Person, room_id: str, game: int) -> ChallengeLink:
        """The same game always gives the same match."""
        found = await self._database.read(documents.kept, person.id, [(room_id, game)])
        if not found or found[0].record.kind != "solo":
            raise Refused("not_found", say("That is not one of your finished games against the computer."))
        made = await self._workers.run_for(
            person.id, Priority.QUICK, Challenge.of_game, found[0], person.name
        )
        code = await self._workers.run_for(person.id, Priority.QUICK, code_of, made)
        match, challenge = await self._opened(person.id, code)
        await self._keep(match, challenge.plays)
        await self._take_over(match, made.plays[0], person.id)
        return ChallengeLink(match.id, code, person.name)

    async def link_from(self, person: PersonId, match_id: str) -> ChallengeLink:
        """The challenge again, from whoever made it. From a friend who has finished, their reply."""
        entries = await self._matches.as_reader(person, match_id)
        return await self._workers.run_for(person, Priority.QUICK, _link, entries, person)

    async def knock(self, person: PersonId, link: str) -> ChallengeInvitation:
        """It begins nothing, and stores nothing unless the reader has played these cards."""
        match, challenge = await self._opened(person, link)
        if await self._recognises(match, challenge, person):
            await self._keep(match, challenge.plays)
        return await self._invitation(match, challenge, person)

    async def join(self, person: Person, link: str) -> Snapshot:
        match, challenge = await self._opened(person.id, link)
        await self._recognises(match, challenge, person.id)
        await self._keep(match, challenge.plays)
        return await self._matches.join(person, match.invite)

    async def claim(self, person: PersonId, link: str, player: int) -> ChallengeInvitation:
        """They say that they are one of the link's players, in another browser. It takes their attempt."""
        match, challenge = await self._opened(person, link)
        if player >= len(challenge.plays):
            raise Refused("bad_request", say("This link has no such player."))
        await self._keep(match, challenge.plays)
        await self._database.write(_enter_as, match.id, challenge.plays[player].mark, person)
        return await self._invitation(match, challenge, person)

    async def _opened(self, person: PersonId, link: str) -> tuple[Match, Challenge]:
        challenge = await self._workers.run_for(person, Priority.QUICK, challenge_in, link)
        match_id = await self._workers.run_for(person, Priority.QUICK, match_id_of, challenge)
        return Match(match_id, match_id, challenge.terms, self._rooms.clock()), challenge

    async def _keep(self, match: Match, plays: tuple[Play, ...]) -> None:
        """The challenger's comes first, as the computers' moves in it become the replies."""
        await self._matches.add(match)
        entries = await self._database.read(match_entries.read, match.id)
        for play in plays:
            if attempt_marked(entries, play.mark) is None:
                await self._matches.add_attempt(match, play.attempt_id, None, play.name, play.deals)

    async def _recognises(self, match: Match, challenge: Challenge, person: PersonId) -> bool:
        """Whether they have an attempt. A game of theirs with these cards becomes one."""
        if match.id in await self._database.read(matches.attempted_by, person):
            return True
        for game in await self._database.read(_games_like, person, challenge):
            if play := await self._workers.run_for(person, Priority.QUICK, challenge.played_in, game):
                await self._keep(match, challenge.plays)
                await self._keep(match, (play,))
                await self._take_over(match, play, person)
                return True
        return False

    async def _take_over(self, match: Match, play: Play, person: PersonId) -> None:
        hands = await self._workers.run_for(person, Priority.QUICK, match.terms.checked, play.deals)
        await self._database.write(_enter_as, match.id, play.mark, person, hands)

    async def _invitation(self, match: Match, challenge: Challenge, person: PersonId) -> ChallengeInvitation:
        terms, names, began = match.terms, [play.name for play in challenge.plays], False
        with suppress(Refused):  # It is not stored yet.
            entries = await self._database.read(match_entries.read, match.id)
            began = entries.attempt_of(person) is not None
            names = [_name_now(entries, play) for play in challenge.plays]
        shown = [name or in_words(say("Guest")) for name in names]
        sizes = list(terms.rules.sizes(len(terms.levels)))
        return ChallengeInvitation(match.id, began, shown, terms.rules, list(terms.levels), sizes)


def _link(entries: Entries, sender: PersonId) -> ChallengeLink:
    challenge = Challenge.as_sent_by(entries, sender)
    return ChallengeLink(entries.match.id, code_of(challenge), challenge.plays[-1].name)


def _name_now(entries: Entries, play: Play) -> str:
    """They may have changed it here, or been forgotten."""
    attempt = attempt_marked(entries, play.mark)
    return entries.name_of(attempt) if attempt else play.name


def _games_like(connection: Connection, person: PersonId, challenge: Challenge) -> list[KeptGame]:
    keys = documents.opening_with(connection, person, challenge.terms.deals[0].dealt)
    return documents.kept(connection, person, keys)


def _enter_as(
    connection: Connection,
    match_id: str,
    mark: int,
    person: PersonId,
    hands: tuple[AttemptHand, ...] = (),
) -> None:
    """Only someone who has the game, and so its `hands`, takes an attempt over. Anyone else looks on.

    Those replace the link's, as whoever has seen a reply can make another with the same mark.
    """
    matches.hold(connection, match_id)
    entries = match_entries.read(connection, match_id)
    attempt = attempt_marked(entries, mark)
    if attempt is None or entries.attempt_of(person):
        return
    if hands and attempt.person is None:
        matches.save_attempt(connection, match_id, replace(attempt, person=person, name=None, hands=hands))
    else:
        match_entries.add_onlooker(connection, match_id, attempt, person)
