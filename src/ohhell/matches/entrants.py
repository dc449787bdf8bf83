"""Whose each attempt is, and who has yet to play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from ohhell.clubs.club import Club
from ohhell.rooms.names import distinct_names
from ohhell.rooms.people import FaceName, Person, PersonId
from ohhell.rules.message import say
from ohhell.words import in_words

from .match import Attempt, Match, no_such_match, standing_first


class Entrant(NamedTuple):
    attempt: Attempt
    name: str
    face: FaceName | None
    player: int | None = None
    """On a club's roster."""


@dataclass(frozen=True)
class Entries:
    """A match with everyone in it, for one request, as it keeps names in its reader's language."""

    match: Match
    attempts: Sequence[Attempt]
    """In the order begun."""
    people: Mapping[PersonId, Person]
    club: Club | None

    @property
    def starter(self) -> str | None:
        """Their name, if they have one."""
        person = self.people.get(self.match.started_by or "")
        return (person.name or None) if person else None

    def attempt_of(self, person: PersonId) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.person == person), None)

    def seen_by(self, reader: PersonId) -> Self:
        """Someone who looks on from another browser has the attempt for their own, without its table."""
        onlooker = self.attempt_of(reader)
        own = next((each for each in self.attempts if onlooker and each.id == onlooker.same_as), None)
        if own is None:
            return self
        there = self.people.get(own.person or "")
        here = Person(reader, self.given_name(own), there.face if there else None)
        attempts = [
            replace(each, person=reader, added=True) if each is own else each
            for each in self.attempts
            if each is not onlooker
        ]
        return replace(self, attempts=attempts, people={**self.people, reader: here})

    def given_name(self, attempt: Attempt) -> str:
        """Empty if they have none, or have been forgotten."""
        person = self.people.get(attempt.person or "")
        return person.name if person else attempt.name or ""

    def name_of(self, attempt: Attempt) -> str:
        return next(entrant.name for entrant in self.entrants if entrant.attempt.id == attempt.id)

    def check_reader(self, person: PersonId) -> None:
        if self.match.club_id:
            welcome = self.club is not None and self.club.has_member(person)
        else:
            welcome = person == self.match.started_by or self.attempt_of(person) is not None
        if not welcome:
            raise no_such_match()

    @cached_property
    def entrants(self) -> list[Entrant]:
        """In a club each has their name on its roster, and those who were removed are left out."""
        attempts = self._one_for_each_name() if self.club else [a for a in self.attempts if not a.same_as]
        names = distinct_names(map(self._name, attempts))
        people = [self.people.get(attempt.person or "") for attempt in attempts]
        return [
            Entrant(attempt, name, person.face if person else None, self._players.get(attempt.person))
            for attempt, name, person in zip(attempts, names, people, strict=True)
        ]

    def yet_to_finish(self, reader: PersonId) -> list[str]:
        """The others for whom the match is waiting."""
        if self.match.closed:
            return []
        entrants = self.entrants
        if self.club is None:
            return [e.name for e in entrants if not e.attempt.finished_at and e.attempt.person != reader]
        done = {entrant.player for entrant in entrants if entrant.attempt.finished_at}
        return [
            self.club.names[p.number]
            for p in self.club.members
            if p.number not in done and p.member != reader
        ]

    @cached_property
    def _players(self) -> dict[PersonId | None, int]:
        roster = self.club.roster if self.club else ()
        return {person: player.number for player in roster if not player.removed for person in player.people}

    def _one_for_each_name(self) -> list[Attempt]:
        """A name has two people behind it once a keeper has let its owner in on a new phone."""
        standing: dict[int | str, Attempt] = {}
        for attempt in sorted(self.attempts, key=standing_first):
            if attempt.person is None or attempt.person in self._players:
                standing.setdefault(self._players.get(attempt.person, attempt.id), attempt)
        return sorted(standing.values(), key=lambda attempt: attempt.began_at)

    def _name(self, attempt: Attempt) -> str:
        if self.club and attempt.person in self._players:
            return self.club.names[self._players[attempt.person]]
        if person := self.people.get(attempt.person or ""):
            return person.name or in_words(say("Guest"))
        return attempt.name or in_words(say("A former player") if attempt.name is None else say("Guest"))
