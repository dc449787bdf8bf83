"""Who sits where, who is the host, who is asking for a seat, and who has been removed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from ohhell.rooms.names import COMPUTER_NAMES, computer_name, distinct_name, same_name, shown_names
from ohhell.rooms.people import FaceName, Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import Level
from ohhell.rules.message import say

from .presence import Presence
from .seat import Computer, Request, Seat

MOST_REQUESTS = 6
MOST_REMOVED = 50


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    host: PersonId
    requests: tuple[Request, ...] = ()
    removed: tuple[Person, ...] = ()
    """They can neither join nor watch until a host lets them back in."""

    @cached_property
    def seated(self) -> dict[PersonId, int]:
        return {person: number for number, seat in enumerate(self.seats) if (person := seat.person)}

    @property
    def names(self) -> list[str]:
        return shown_names([seat.occupant.name for seat in self.seats])

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refused("bad_request", say("This table has only {seats} seats.", seats=len(self.seats)))
        return self.seats[number]

    def seat_of(self, person: PersonId | None) -> int:
        if person not in self.seated:
            raise Refused("not_seated", say("You are watching this table. Ask for a seat to play."))
        return self.seated[person]

    def name_of(self, person: PersonId | None) -> str:
        return self.names[self.seat_of(person)]

    def has_removed(self, person: PersonId) -> bool:
        return any(other.id == person for other in self.removed)

    def promised_seat(self, person: PersonId) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.promised_to == person), None)

    def asked_seat(self, person: PersonId) -> int | None:
        """The seat that they have asked for or been promised."""
        asked = (request.seat for request in self.requests if request.claim.person.id == person)
        return next(asked, self.promised_seat(person))

    def with_seat(self, number: int, **changes: Any) -> Self:
        return self._with(number, replace(self.seats[number], **changes))

    def with_every_seat(self, **changes: Any) -> Self:
        return replace(self, seats=tuple(replace(seat, **changes) for seat in self.seats))

    def with_wins(self, winners: Sequence[int], more: int) -> Self:
        seats = (replace(s, wins=s.wins + more) if n in winners else s for n, s in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def with_a_host(self, presence: Presence) -> Self:
        if self.host in self.seated or not self.seated:
            return self
        return replace(self, host=max(self.seated, key=presence.is_here))

    # Seats changing hands.

    def sitting(self, number: int, person: Person) -> Self:
        """Give a seat to someone new to it."""
        fresh = Seat(person, self.seats[number].level)
        return self.without_claims_of(person.id)._with(number, fresh)._named(number, person)

    def vacating(self, number: int) -> Self:
        """Hand a seat to a computer for good."""
        seat = self.seats[number]
        return self._with(number, Seat(self._stand_in(), seat.level, successor=seat.successor))

    def removing(self, person: Person) -> Self:
        return replace(self, removed=(*self.removed, person)[-MOST_REMOVED:])

    def rearranged(self, seats: Sequence[Seat]) -> Self:
        """Keep only these seats, in this order. A request follows the seat that it was for."""
        asked = ((request, self.seats[request.seat]) for request in self.requests)
        requests = (replace(request, seat=seats.index(seat)) for request, seat in asked if seat in seats)
        return replace(self, seats=tuple(seats), requests=tuple(requests))

    def resized(self, count: int, level: Level) -> Self:
        people, seats = len(self.seated), list(self.seats)
        if count < people:
            raise Refused(
                "seat_taken", say("{people} people are seated. Remove someone first.", people=people)
            )
        while len(seats) < count:
            seats.append(Seat(Computer(computer_name(seat.occupant.name for seat in seats)), level))
        spare = [number for number, seat in enumerate(seats) if not seat.person][count - people :]
        return self.rearranged([seat for number, seat in enumerate(seats) if number not in spare])

    # Requests.

    def with_request(self, request: Request) -> Self:
        """It replaces any other from the same person."""
        others = self.without_claims_of(request.claim.person.id).requests
        if len(others) >= MOST_REQUESTS:
            raise Refused(
                "too_many", say("Several people are already asking for seats. Try again in a moment.")
            )
        return replace(self, requests=(*others, request))

    def keeping_requests(self, stands: Callable[[Request], bool]) -> Self:
        return replace(self, requests=tuple(filter(stands, self.requests))) if self.requests else self

    def without_claims_of(self, person: PersonId) -> Self:
        """Withdraw whatever this person has asked for or been promised."""
        seating = self.keeping_requests(lambda request: request.claim.person.id != person)
        promised = self.promised_seat(person)
        return seating if promised is None else seating.with_seat(promised, successor=None)

    # Who is who.

    def renaming(self, person: PersonId, name: str) -> Self:
        for number, seat in enumerate(self.seats):
            if seat.occupant.who == "person" and seat.occupant.id == person:
                return self._named(number, replace(seat.occupant, name=name))
        return self._swapping(person, lambda was: replace(was, name=name))

    def with_face(self, person: PersonId, face: FaceName | None) -> Self:
        return self._swapping(person, lambda was: replace(was, face=face))

    def merging(self, old: PersonId, new: PersonId) -> Self:
        """One person has one place: a seat before a promised one, and otherwise that of `new`."""
        dropped, kept = sorted((old, new), key=lambda person: person in self.seated)
        seating = self.vacating(self.seated[dropped]) if dropped in self.seated else self
        seating = seating.without_claims_of(dropped).keeping_requests(lambda r: r.claim.person.id != old)
        if kept in self.seated:
            seating = seating._readmitting(old)._readmitting(new)
        seating = seating._swapping(old, lambda person: replace(person, id=new))
        if seating.has_removed(new):
            seating = seating.without_claims_of(new)
        return replace(seating, host=new) if self.host == old else seating

    def forgetting(self, person: PersonId) -> Self:
        seating = self.vacating(self.seated[person]) if person in self.seated else self
        return seating.without_claims_of(person)._readmitting(person)

    def _readmitting(self, person: PersonId) -> Self:
        return replace(self, removed=tuple(other for other in self.removed if other.id != person))

    def _swapping(self, person: PersonId, changed: Callable[[Person], Person]) -> Self:
        seats = []
        for seat in self.seats:
            if seat.occupant.who == "person" and seat.occupant.id == person:
                seats.append(replace(seat, occupant=changed(seat.occupant)))
            elif (claim := seat.successor) and claim.person.id == person:
                seats.append(replace(seat, successor=replace(claim, person=changed(claim.person))))
            else:
                seats.append(seat)
        removed = (changed(other) if other.id == person else other for other in self.removed)
        return replace(self, seats=tuple(seats), removed=tuple(removed))

    def _with(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _named(self, number: int, person: Person) -> Self:
        """Put a person's name on a seat. A computer that has the name takes another."""
        others = (self.names[seat] for seat in self.seated.values() if seat != number)
        name = distinct_name(person.name, others)
        seating = self.with_seat(number, occupant=replace(person, name=name))
        for other, seat in enumerate(seating.seats):
            if seat.person is None and same_name(seat.occupant.name, name):
                seating = seating.with_seat(other, occupant=seating._stand_in())
        return seating

    def _stand_in(self) -> Computer:
        """Named from further down the list than anyone here, so as not to bring back a forgotten name."""
        free = [not any(same_name(name, other) for other in self.names) for name in COMPUTER_NAMES]
        start = max((place for place, is_free in enumerate(free) if not is_free), default=0)
        places = (place % len(free) for place in range(start, start + len(free)))
        return Computer(next(COMPUTER_NAMES[place] for place in places if free[place]))
