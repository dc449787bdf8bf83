"""What one person may do at a table. Commands check it, and their view repeats it."""

from dataclasses import dataclass
from functools import cached_property

from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from .game_state import GameState
from .kinds import Kind
from .presence import Presence
from .seat import Seat
from .seating import Seating


@dataclass(frozen=True)
class Permissions:
    person: PersonId | None
    offers: Kind
    seating: Seating
    presence: Presence
    play: GameState
    overdue: bool
    unused: bool

    @property
    def seated(self) -> bool:
        return self.person in self.seating.seated

    @cached_property
    def host(self) -> bool:
        """Anyone seated stands in for a host who has gone, or has long been the only one who could go on."""
        if self.person == self.seating.host:
            return True
        return self.seated and (self._host_has_gone or (self.overdue and not self.play.under_way))

    def check_host(self) -> None:
        if not self.host:
            name = self.seating.name_of(self.seating.host)
            raise Refused("not_host", say("Only the host, {name}, can do that.", name=name))

    @property
    def leave(self) -> bool:
        """The last person keeps their seat in a game, so that it can be finished later."""
        return self.seated and (len(self.seating.seated) > 1 or self.play.phase == "lobby")

    @property
    def take_back(self) -> bool:
        if not (self.offers.take_back and self.seated):
            return False
        return self.play.has_move_to_take_back(self.seating.seat_of(self.person))

    def can_be_minded(self, seat: Seat) -> bool:
        """Whoever asks."""
        return bool(self.offers.among_friends and self.play.under_way and seat.person and not seat.successor)

    @property
    def seats_to_mind(self) -> list[int]:
        """Their own and those of people who are away; any friend's for a host, or after a long wait."""
        if not self.seated:
            return []
        anyones, seats = self.host or self.overdue, self.seating.seats
        return [
            number
            for player, number in self.seating.seated.items()
            if self.can_be_minded(seats[number])
            and (anyones or player == self.person or not self.presence.is_here(player))
        ]

    def remove(self, number: int) -> bool:
        player = self.seating.seats[number].person
        if not self.host or player in (None, self.person):
            return False
        # A host who has only stepped out of the lobby to send the link has not gone.
        return player != self.seating.host or (self._host_has_gone and (self.overdue or not self.unused))

    @property
    def set_levels(self) -> bool:
        return self.host and self.offers.among_friends and self.play.phase != "over"

    def is_free(self, number: int) -> bool:
        seat = self.seating.seat(number)
        return not (seat.successor or self.presence.is_here(seat.person))

    @property
    def ask(self) -> bool:
        """Whether they may ask for a seat that is free."""
        return self.person is not None and not self.seated and self.seating.promised_seat(self.person) is None

    @property
    def _host_has_gone(self) -> bool:
        host = self.seating.host
        return not self.presence.is_here(host) or self.seating.seats[self.seating.seat_of(host)].minded
