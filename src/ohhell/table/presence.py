"""Who is at a friends' table now. It is kept in the row, so that every node knows."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from ohhell.rooms.people import PersonId
from ohhell.rooms.room import Context

SOCKET_VISIT = 150
"""How long a node's word for its sockets lasts."""
RENEW_AFTER = 60
"""Up to twice this, by table, so that those who reconnected together do not all renew together."""
COMMAND_VISIT = 60
"""How long a command counts as presence, for someone with no socket."""
RELOAD_GRACE = 3


@dataclass(frozen=True)
class Visit:
    """Evidence that a person is here. It lapses unless renewed, so a dead node leaves no ghosts."""

    node: str | None
    """The node that holds their socket, or None if they were only just heard from."""
    until: float


@dataclass(frozen=True)
class Presence:
    tracked: bool
    """If not, everyone always counts as here."""
    visits: dict[PersonId, Visit] = field(default_factory=dict)

    def is_here(self, person: PersonId | None) -> bool:
        return person in self.visits or (person is not None and not self.tracked)

    def has_none_of(self, people: Iterable[PersonId]) -> bool:
        return self.tracked and self.visits.keys().isdisjoint(people)

    def has_word_from(self, node: str) -> bool:
        return any(visit.node == node for visit in self.visits.values())

    @property
    def next_lapse(self) -> float | None:
        return min((visit.until for visit in self.visits.values()), default=None)

    def is_up_to_date(self, node: str, people: frozenset[PersonId], now: float, seed: int) -> bool:
        """Whether it agrees with the sockets that this node holds, and will for a while yet."""
        if any(visit.node == node and person not in people for person, visit in self.visits.items()):
            return False
        renew_by = now + SOCKET_VISIT - RENEW_AFTER - seed % RENEW_AFTER
        return all(visit and visit.node and visit.until >= renew_by for visit in map(self.visits.get, people))

    def reported(self, people: frozenset[PersonId], context: Context) -> Self:
        """Once a node has said whose sockets it holds."""
        leaving = Visit(None, context.now + RELOAD_GRACE * context.pace)
        visits = {
            person: leaving if visit.node == context.node else visit for person, visit in self.visits.items()
        }
        return replace(
            self, visits=visits | dict.fromkeys(people, Visit(context.node, context.now + SOCKET_VISIT))
        )

    def hearing_from(self, person: PersonId, now: float) -> Self:
        if not self.tracked or ((visit := self.visits.get(person)) and visit.node):
            return self
        return replace(self, visits=self.visits | {person: Visit(None, now + COMMAND_VISIT)})

    def as_of(self, now: float) -> Self:
        # Nodes' clocks differ a little, so only a visit far ahead is from before a jump.
        latest = now + 2 * SOCKET_VISIT
        visits = {person: visit for person, visit in self.visits.items() if now < visit.until <= latest}
        return self if len(visits) == len(self.visits) else replace(self, visits=visits)

    def merging(self, old: PersonId, new: PersonId) -> Self:
        return replace(self, visits={new if who == old else who: visit for who, visit in self.visits.items()})

    def forgetting(self, person: PersonId) -> Self:
        return replace(self, visits={who: visit for who, visit in self.visits.items() if who != person})
