"""A match and the attempts at it. They are stored, so a new field needs a default."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self

from ohhell.rooms.codes import new_key
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Context
from ohhell.rules import Card, Deal, Game, Level, Rules
from ohhell.rules.message import say
from ohhell.table.given import GivenCards
from ohhell.table.opening import open_attempt
from ohhell.table.table import Table

MOST_ATTEMPTS = 500

Ending = Literal["usual", "early", "play-off"]


@dataclass(frozen=True)
class AttemptHand:
    bids: tuple[int, ...]
    plays: tuple[Card, ...]
    bid: int
    taken: int
    points: int

    @classmethod
    def of(cls, deal: Deal, seat: int) -> Self:
        bids = tuple(bid or 0 for bid in deal.bids)
        return cls(bids, deal.plays, bids[seat], deal.taken[seat], deal.points[seat])


@dataclass(frozen=True)
class Attempt:
    id: str
    """Its table's, unless it was `added`."""
    person: PersonId | None
    """None for someone who played elsewhere, or has been forgotten."""
    began_at: float
    hands: tuple[AttemptHand, ...] = ()
    finished_at: float | None = None
    late: bool = False
    """It was finished after the match had closed or its player had left the club, and takes no place."""
    added: bool = False
    """It came as a finished game, and has no table here."""
    name: str | None = None
    """Only of someone who played elsewhere."""
    same_as: str | None = None
    """It has no hands: its person says that they made this other attempt, in another browser."""


@dataclass(frozen=True)
class Source:
    """How the game that a challenge was made of differed from an attempt."""

    ending: Ending
    helped: tuple[int, ...]
    """The hands, from 1, that had a hint or a take-back."""


@dataclass(frozen=True)
class MatchTerms:
    """What every attempt is given. It never changes."""

    rules: Rules
    levels: tuple[Level | None, ...]
    """By seat, with None for the player's."""
    deals: tuple[GivenCards, ...]
    seed: int
    """The computers' chance comes from it."""
    source: Source | None = None

    @classmethod
    def shuffled(cls, rules: Rules, seats: int, level: Level, rng: Random) -> Self:
        first_dealer = rng.randrange(seats)
        deals = [
            Deal.shuffle(seats, cards, dealer=(first_dealer + n) % seats, rules=rules, number=n + 1, rng=rng)
            for n, cards in enumerate(rules.sizes(seats))
        ]
        return cls.given(rules, (None, *(level,) * (seats - 1)), deals, rng.getrandbits(48))

    @classmethod
    def given(cls, rules: Rules, levels: Sequence[Level | None], deals: Iterable[Deal], seed: int) -> Self:
        """There is no play-off, as not everyone would need one."""
        cards = tuple(map(GivenCards.of, deals))
        assert levels.count(None) == 1
        assert tuple(len(each.dealt[0]) for each in cards) == rules.sizes(len(levels))
        return cls(replace(rules, playoff=False), tuple(levels), cards, seed)

    @property
    def seat(self) -> int:
        return self.levels.index(None)

    def game_after(self, hands: Sequence[AttemptHand]) -> Game:
        """At the first bid of the next hand. A streak's points depend on the hands before."""
        game = self.deals[0].dealt_in(Game.start(len(self.levels), self.rules, Random(0)))
        for hand in hands:
            game = self._following(game, replace(game.deal, bids=hand.bids, plays=hand.plays))
        return game

    def as_played(self, hands: Sequence[AttemptHand]) -> list[Deal]:
        game, deals = self.game_after(()), []
        for hand in hands:
            deals.append(deal := replace(game.deal, bids=hand.bids, plays=hand.plays))
            game = self._following(game, deal)
        return deals

    def checked(self, deals: Sequence[Deal]) -> tuple[AttemptHand, ...]:
        """A whole attempt, from hands that were played elsewhere. Raises `IllegalMove` or `Refused`."""
        if tuple(map(GivenCards.of, deals)) != self.deals or not all(deal.over for deal in deals):
            raise Refused("bad_file", say("That game was not played with the same cards."))
        game, hands = self.game_after(()), []
        for played in deals:
            deal = game.deal
            for _, seat, move in played.history():
                deal = deal.move(move, seat)
            hands.append(AttemptHand.of(deal, self.seat))
            game = self._following(game, deal)
        return tuple(hands)

    def _following(self, game: Game, played: Deal) -> Game:
        """At the next hand, if there is one. What the game shuffles for it is not used."""
        if game.number == len(self.deals):
            return game
        return self.deals[game.number].dealt_in(replace(game, deal=played).next_deal(Random(0)))


@dataclass(frozen=True)
class Match:
    id: str
    invite: str
    terms: MatchTerms
    started_at: float
    started_by: PersonId | None = None
    club_id: str | None = None
    """A club's match is for its members, and is the only kind that ends."""
    ends_at: float | None = None
    closed: bool = False
    next_level: Level | None = None
    """Of the computers in the match that is dealt when this one closes, if one is."""
    par: tuple[AttemptHand, ...] = ()
    """Sharp's own hands from the player's seat, as far as they have been worked out."""

    @classmethod
    def new(cls, terms: MatchTerms, now: float, rng: Random) -> Self:
        return cls(new_key(rng), new_key(rng), terms, now)

    @property
    def hand_count(self) -> int:
        return len(self.terms.deals)

    def table_for(self, person: Person, context: Context) -> Table:
        terms = self.terms
        return open_attempt(
            self.id, terms.game_after(()), terms.deals[1:], terms.levels, terms.seed, person, context
        )


def standing_first(attempt: Attempt) -> tuple[bool, float, int, float]:
    """For sorting one player's attempts. The first result stands, as a later one knew the cards."""
    return attempt.finished_at is None, attempt.finished_at or 0, -len(attempt.hands), attempt.began_at


def no_such_match() -> Refused:
    """The same for a match that is missing and one that is other people's."""
    return Refused("not_found", say("That match is not one of yours. Ask for its link."))
