"""Whose each attempt is, and who has yet to play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ohhell.clubs.club import Club
from ohhell.rooms.names import distinct_name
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
    """A match with everyone in it."""

    match: Match
    attempts: Sequence[Attempt]
    """In the order begun."""
    people: Mapping[PersonId, Person]
    club: Club | None

    def attempt_of(self, person: PersonId) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.person == person), None)

    def check_reader(self, person: PersonId) -> None:
        if self.match.club_id:
            welcome = self.club is not None and self.club.has_member(person)
        else:
            welcome = person == self.match.started_by or self.attempt_of(person) is not None
        if not welcome:
            raise no_such_match()

    @property
    def entrants(self) -> list[Entrant]:
        """In a club each has their name on its roster, and those who were removed are left out."""
        entrants: list[Entrant] = []
        for attempt in self._one_for_each_name(self.club) if self.club else self.attempts:
            person = self.people.get(attempt.person or "")
            player = self.club.played_by(person.id) if self.club and person else None
            if self.club and player:
                name = self.club.names[player.number]
            else:
                name = distinct_name(_own_name(attempt, person), (other.name for other in entrants))
            face, number = person.face if person else None, player.number if player else None
            entrants.append(Entrant(attempt, name, face, number))
        return entrants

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

    def _one_for_each_name(self, club: Club) -> list[Attempt]:
        """A name has two people behind it once a keeper has let its owner in on a new phone."""
        standing: dict[int | str, Attempt] = {}
        for attempt in sorted(self.attempts, key=standing_first):
            if attempt.person is None:
                standing[attempt.id] = attempt
            elif (player := club.played_by(attempt.person)) and not player.removed:
                standing.setdefault(player.number, attempt)
        return sorted(standing.values(), key=lambda attempt: attempt.began_at)


def _own_name(attempt: Attempt, person: Person | None) -> str:
    if person is None and attempt.name is None:
        return in_words(say("A former player"))
    return (person.name if person else attempt.name) or in_words(say("Guest"))
