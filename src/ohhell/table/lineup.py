"""Who has played which hands of a game, and so whose each seat's result is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from ohhell.rooms.people import PersonId
from ohhell.rooms.results import Share, main_share

from .seat import Seat


@dataclass(frozen=True, kw_only=True)
class Stint(Share):
    """A share of a seat's hands, with what a game's record leaves out."""

    seat: int
    person: PersonId | None
    """Who played, or whose seat was minded."""
    made: tuple[int, ...] = ()
    """The hands in which the bid was made."""

    @classmethod
    def of(cls, number: int, seat: Seat, minded: bool = False) -> "Stint":
        level = seat.level if minded or seat.person is None else None
        return cls(seat.occupant.name, level, minded, hands=(), seat=number, person=seat.person)

    @property
    def share(self) -> Share:
        return Share(self.name, self.level, self.minded, self.hands)

    def is_by(self, seat: Seat) -> bool:
        """Whether its hands are the occupant's own. One computer is as good as another."""
        return self.person == seat.person and (self.level is None) == bool(seat.person) and not self.minded

    def continues(self, other: "Stint") -> bool:
        same = (self.seat, self.person, self.minded) == (other.seat, other.person, other.minded)
        return same and self.name is not None and other.name is not None


@dataclass(frozen=True)
class Lineup:
    stints: tuple[Stint, ...] = ()
    """Each seat's first is that of whoever began the game there, even if they finished no hand."""

    @classmethod
    def starting_with(cls, seats: Sequence[Seat]) -> "Lineup":
        return cls(tuple(Stint.of(number, seat) for number, seat in enumerate(seats)))

    def played_in(self, seat: int) -> list[Stint]:
        return [stint for stint in self.stints if stint.seat == seat and stint.hands]

    def owner(self, seat: int) -> Stint | None:
        """Whose the seat's result is. None if it is shared, as nobody played most of its hands."""
        if played := self.played_in(seat):
            return main_share(played)
        return next(stint for stint in self.stints if stint.seat == seat)

    def has_played(self, person: PersonId, hand: int) -> bool:
        return any(stint.person == person and hand in stint.hands for stint in self.stints)

    def adding(self, stints: Iterable[Stint]) -> "Lineup":
        """Each joins the earlier hands of its player in that seat, under their latest name."""
        joined = list(self.stints)
        for new in stints:
            place = next((place for place, stint in enumerate(joined) if new.continues(stint)), None)
            if place is None:
                joined.append(new)
            else:
                hands, made = sorted(joined[place].hands + new.hands), joined[place].made + new.made
                joined[place] = replace(new, hands=tuple(hands), made=made)
        return Lineup(tuple(joined))

    def without_hand(self, number: int) -> "Lineup":
        def others(hands: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(hand for hand in hands if hand != number)

        return Lineup(tuple(replace(s, hands=others(s.hands), made=others(s.made)) for s in self.stints))

    def renaming(self, person: PersonId, name: str) -> "Lineup":
        return self._changing(person, lambda stint: replace(stint, name=name))

    def merging(self, old: PersonId, new: PersonId) -> "Lineup":
        return self._changing(old, lambda stint: replace(stint, person=new))

    def forgetting(self, person: PersonId) -> "Lineup":
        return self._changing(person, lambda stint: replace(stint, person=None, name=None))

    def _changing(self, person: PersonId, change: Callable[[Stint], Stint]) -> "Lineup":
        return Lineup(tuple(change(stint) if stint.person == person else stint for stint in self.stints))
