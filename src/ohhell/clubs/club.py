"""A club and its roster. They are stored, so a new field needs a default."""

import hashlib
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import chain
from typing import Any, Self

from ohhell.rooms.names import distinct_name, same_name, shown_names
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import Rules
from ohhell.rules.message import say
from ohhell.words import LANGUAGES, readers_language, reading_in

from .seasons import Season

MOST_NAMES = 500
MOST_OTHER_NAMES = 20


@dataclass(frozen=True)
class Player:
    """A name on the roster. Its owner need never have opened the game."""

    number: int
    name: str | None
    """None once its owner has been forgotten."""
    member: PersonId | None = None
    """Who has claimed it, and so may see the club."""
    keeper: bool = False
    guests: tuple[PersonId, ...] = ()
    """Whose online games count under this name, although nobody has let them into the club."""
    removed: bool = False
    """Left out of the standings. Their games stay, so that nobody else's places change."""
    other_names: tuple[str, ...] = ()
    """From before a renaming or a merge, as an old spreadsheet or an open pad may still use them."""
    other_numbers: tuple[int, ...] = ()
    """Of the names that were merged into this one, as stored games still use them."""
    import_id: str | None = None
    """The import that brought this name."""
    past_guests: tuple[PersonId, ...] = ()
    """Who played under this name and were then let in under another, so that it is forgotten with them."""
    removed_on: date | None = None
    """If it is known. They keep their places in the seasons that had ended by then."""
    celebrated: date | None = None
    """The last day of the latest season whose champion they have been shown."""

    @property
    def is_unclaimed(self) -> bool:
        return self.name is not None and not (self.member or self.removed)

    @property
    def people(self) -> tuple[PersonId, ...]:
        return (self.member, *self.guests) if self.member else self.guests


@dataclass(frozen=True)
class Claim:
    """Someone with the link who waits to be let in."""

    number: int
    person: PersonId
    name: str


@dataclass(frozen=True)
class OwnLink:
    """Lets one person in as this player."""

    player: int
    secret: str
    """The hash of its token."""
    maker: int
    """The keeper's own number."""


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    invite: str
    rules: Rules
    roster: tuple[Player, ...] = ()
    claims: tuple[Claim, ...] = ()
    last_number: int = 0
    """Of players and claims, so that no number is used twice."""
    forgotten_names: tuple[tuple[str, int], ...] = ()
    """Each scrambled, with its player, in the order forgotten. An old pad may still have it written down."""
    seasons: tuple[Season, ...] = ()
    """Those that a keeper has set, in order."""
    own_links: tuple[OwnLink, ...] = ()

    @property
    def names(self) -> dict[int, str]:
        """For the reader, as those who were forgotten have words in place of a name."""
        return self._names_by_language[readers_language()]

    @cached_property
    def _names_by_language(self) -> dict[str, dict[int, str]]:
        by_language = {}
        for language in LANGUAGES:
            with reading_in(language):
                shown = shown_names([player.name for player in self.roster])
            by_language[language] = {p.number: name for p, name in zip(self.roster, shown, strict=True)}
        return by_language

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Whose each number is, since the merges."""
        return {
            old: player.number for player in self.roster for old in (player.number, *player.other_numbers)
        }

    @cached_property
    def season_starts(self) -> set[date]:
        return {season.first for season in self.seasons}

    @property
    def members(self) -> list[Player]:
        return [player for player in self.roster if player.member]

    @property
    def people(self) -> set[PersonId]:
        """Everyone whom "Forget me" has to find here."""
        asking = {claim.person for claim in self.claims}
        return asking.union(*(player.people + player.past_guests for player in self.roster))

    def player(self, number: int) -> Player:
        for player in self.roster:
            if player.number == self.numbers.get(number):
                return player
        raise Refused("not_found", say("That name is no longer on the roster."))

    def called(self, name: str) -> Player | None:
        """By a name or an old one, or by the words for a forgotten one in any language."""
        shown = self._names_by_language.values()
        known_as = chain(
            ((player, player.name) for player in self.roster if player.name),
            ((p, names[p.number]) for p in self.roster if not p.name for names in shown),
            ((player, other) for player in self.roster for other in player.other_names),
        )
        return next((player for player, known in known_as if same_name(name, known)), None)

    def scrambled(self, name: str) -> str:
        """To know a name again without keeping it."""
        return hashlib.sha256(f"{self.id} {name.casefold()}".encode()).hexdigest()[:16]

    def played_by(self, person: PersonId) -> Player | None:
        return next((player for player in self.roster if person in player.people), None)

    def has_member(self, person: PersonId) -> bool:
        return any(player.member == person for player in self.roster)

    def own_player(self, person: PersonId) -> Player:
        for player in self.roster:
            if player.member == person:
                return player
        raise no_such_club()

    def check_keeper(self, person: PersonId) -> None:
        if not self.own_player(person).keeper:
            raise Refused("not_keeper", say("Only the club’s keepers can do that."))

    def check_size(self) -> Self:
        if len(self.roster) > MOST_NAMES:
            raise Refused("too_large", say("A club can have at most {most} names.", most=MOST_NAMES))
        return self

    def adding(self, name: str, **fields: Any) -> tuple[Self, Player]:
        player = Player(self.last_number + 1, distinct_name(name, self.names.values()), **fields)
        return replace(self, roster=(*self.roster, player), last_number=player.number), player

    def including(self, player: Player) -> tuple[Self, Player]:
        known = player.number in self.numbers
        return self if known else replace(self, roster=(*self.roster, player)), player

    def with_player(self, number: int, **changes: Any) -> Self:
        roster = (replace(player, **changes) if player.number == number else player for player in self.roster)
        return replace(self, roster=tuple(roster))

    def without(self, *numbers: int) -> Self:
        return replace(self, roster=tuple(player for player in self.roster if player.number not in numbers))

    def without_claim_of(self, person: PersonId) -> Self:
        return replace(self, claims=tuple(claim for claim in self.claims if claim.person != person))


def no_such_club() -> Refused:
    """The same for a club that is missing and one that is other people's."""
    return Refused("not_found", say("Only its members can see a club. Ask one of them for its link."))
