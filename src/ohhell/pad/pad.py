"""A score pad: who keeps it, its latest game, and any earlier one that is being corrected."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import Literal, Self, final

from ohhell.rooms.events import Event, GameChanged, GameCorrected
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.results import Participant
from ohhell.rooms.room import Context, Overview, Room

from .game import PadGame
from .view import OwnPadPart, SharedPadPart, game_view

REMEMBERED_ENTRIES = 3000
FINGERPRINT_LETTERS = 8


def fingerprint(game: int, entry_id: str) -> str:
    digest = blake2s(f"{game} {entry_id}".encode()).digest()
    return b64encode(digest).decode()[:FINGERPRINT_LETTERS]


@final
@dataclass(frozen=True, kw_only=True)
class Pad(Room, PadGame):
    form: Literal["pad"] = "pad"
    keeper: PersonId
    past_keepers: tuple[PersonId, ...] = ()
    """Of the latest game."""
    earlier_keepers: tuple[PersonId, ...] = ()
    """Of the games before it."""
    volunteers: tuple[Person, ...] = ()
    """Watchers who have offered to keep score."""
    declined: tuple[PersonId, ...] = ()
    earlier: PadGame | None = None
    fingerprints: str = ""
    """Of the latest entries, to know one that is sent again. One string, as that costs so little to store."""

    @property
    def members(self) -> tuple[PersonId, ...]:
        return (self.keeper,)

    @property
    def unused(self) -> bool:
        return self.game_number == 1 and not (self.fingerprints or self.folded)

    @property
    def keepers(self) -> tuple[PersonId, ...]:
        """Everyone who has kept this pad, in the order in which they last had it."""
        latest_first = dict.fromkeys(reversed((*self.earlier_keepers, *self.past_keepers, self.keeper)))
        return tuple(reversed(latest_first))

    def open_game(self, number: int) -> PadGame | None:
        return next((game for game in (self, self.earlier) if game and game.game_number == number), None)

    def has_had(self, game: int, entry_id: str) -> bool:
        return fingerprint(game, entry_id) in self.fingerprints

    def fingerprints_with(self, game: int, entry_ids: Iterable[str]) -> str:
        written = self.fingerprints + "".join(fingerprint(game, entry_id) for entry_id in entry_ids)
        return written[-REMEMBERED_ENTRIES * FINGERPRINT_LETTERS :]

    def merging(self, old: PersonId, new: PersonId) -> Self:
        def merged(people: Iterable[PersonId]) -> tuple[PersonId, ...]:
            return tuple(dict.fromkeys(new if person == old else person for person in people))

        keeper, *past_keepers = merged((self.keeper, *self.past_keepers))
        volunteers = (replace(p, id=new) if p.id == old else p for p in self.volunteers)
        return replace(
            self,
            keeper=keeper,
            past_keepers=tuple(past_keepers),
            earlier_keepers=merged(self.earlier_keepers),
            volunteers=tuple(person for person in volunteers if person.id != keeper),
            declined=merged(self.declined),
        )

    def forgetting(self, person: PersonId) -> Self:
        """A keeper who is forgotten hands the pad back to whoever had it before."""
        others = [keeper for keeper in self.keepers if keeper != person]
        if not others:
            return replace(self, closed=True)
        keeper = others[-1]
        return replace(
            self,
            keeper=keeper,
            past_keepers=tuple(other for other in self.past_keepers if other not in (person, keeper)),
            earlier_keepers=tuple(other for other in self.earlier_keepers if other != person),
            volunteers=tuple(other for other in self.volunteers if other.id not in (person, keeper)),
            declined=tuple(other for other in self.declined if other != person),
        )

    def events(self, before: Self | None) -> Iterator[Event]:
        yield from self.recognised_since(before)
        earlier = self.earlier
        if before is None or self._listing != before._listing:
            yield self._played()
        elif earlier and earlier is not before.earlier:
            # Only turning back to a game leaves its record as it was stored.
            if earlier.entries or before.open_game(earlier.game_number):
                yield GameCorrected(earlier.game_number, earlier.record)
        elif self.record != before.record:
            is_correction = self.paper.over and before.paper.over
            yield GameCorrected(self.game_number, self.record) if is_correction else self._played()

    @property
    def _listing(self) -> object:
        """Which game this is, and whose."""
        return self.game_number, self.keeper, self.past_keepers

    def _played(self) -> GameChanged:
        past = (Participant(person, seated=False) for person in self.past_keepers)
        return GameChanged(self.record, (Participant(self.keeper, seated=True), *past))

    def overview(self) -> Overview:
        names = [column.name for column in self.paper.staying]
        return Overview(names, away=[], open_seats=0, phase="over" if self.paper.over else "playing")

    def shared_view(self, context: Context) -> SharedPadPart:
        return {
            **game_view(self),
            "form": "pad",
            "id": self.id,
            "code": self.code,
            "invite": self.invite,
            "version": self.version,
            "volunteers": [person.name for person in self.volunteers],
        }

    def own_view(self, person: PersonId | None) -> OwnPadPart:
        keeps = person == self.keeper
        return {
            "keeper": keeps,
            "volunteered": any(volunteer.id == person for volunteer in self.volunteers),
            "declined": person in self.declined,
            "earlier": game_view(self.earlier) if keeps and self.earlier else None,
        }
