"""A challenge: a match made of someone's game against the computer, as it travels in a link."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple, Self

from ohhell.documents.document import GameId
from ohhell.documents.writing import KeptGame, OwnPlay
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import DECK, Deal, Rules
from ohhell.rules.house import LONGEST_ROTATION
from ohhell.rules.message import say

from .entrants import Entries
from .match import Attempt, Ending, MatchTerms, Source

MARK_BYTES = 6
FROM_A_LINK = "link-"


class Play(NamedTuple):
    """One person's whole attempt."""

    mark: int
    """Stands for their game on every node, and does not give its table away."""
    name: str
    deals: tuple[Deal, ...]

    @property
    def attempt_id(self) -> str:
        return f"{FROM_A_LINK}{self.mark}"


@dataclass(frozen=True)
class Challenge:
    terms: MatchTerms
    """Its seed is the challenger's mark."""
    plays: tuple[Play, ...]
    """The challenger's, and in a reply the friend's."""

    @classmethod
    def of_game(cls, game: KeptGame, name: str) -> Self:
        """The hands that were finished, without any play-off."""
        record = game.record
        own = [hand for hand in game.hands if isinstance(hand, OwnPlay)]
        levels = [standing.level for standing in record.standings]
        if not own or len(own) < len(game.hands) or levels.count(None) != 1:
            raise Refused("not_now", say("This game has no finished hand that a friend could play."))
        planned = len(record.rules.sizes(len(levels)))
        rules, deals = record.rules, [_sorted(Deal.parse(hand.notation)) for hand in own[:planned]]
        if len(deals) < planned or not _give_the_trumps(rules, deals):
            rules, deals = _cut_short(rules, deals)
        ending: Ending = "early" if len(deals) < planned else "play-off" if len(own) > planned else "usual"
        helped = tuple(number for number, hand in enumerate(own[: len(deals)], 1) if hand.helped)
        play = Play(mark_of_game(game.id), name, tuple(deals))
        terms = MatchTerms.given(rules, levels, deals, play.mark)
        return cls(replace(terms, source=Source(ending, helped)), (play,))

    @classmethod
    def as_sent_by(cls, entries: Entries, sender: PersonId) -> Self:
        """The challenger's own link, or a friend's reply."""
        terms, own, first = entries.match.terms, entries.attempt_of(sender), challenger_in(entries)
        if not (first and own and own.finished_at):
            raise Refused("not_now", say("There is a link to send once you have played every hand."))
        plays = (
            Play(mark_of(attempt), entries.given_name(attempt), tuple(terms.as_played(attempt.hands)))
            for attempt in dict.fromkeys((first, own))
        )
        return cls(terms, tuple(plays))

    def played_in(self, game: KeptGame) -> Play | None:
        """If that was a game with these very cards."""
        try:
            other = self.of_game(game, "")
        except Refused:
            return None
        alike = replace(other.terms, seed=self.terms.seed, source=self.terms.source) == self.terms
        return other.plays[0] if alike else None


def mark_of_game(game: GameId) -> int:
    return int.from_bytes(sha256(f"{game.table} {game.game}".encode()).digest()[:MARK_BYTES], "big")


def mark_of(attempt: Attempt) -> int:
    if attempt.id.startswith(FROM_A_LINK):
        return int(attempt.id.removeprefix(FROM_A_LINK))
    return mark_of_game(GameId(attempt.id, 1))


def attempt_ids(game: GameId) -> tuple[str, str]:
    """A game's id as an attempt: if it was played here, and if it came as a finished game."""
    return game.table, f"{FROM_A_LINK}{mark_of_game(game)}"


def attempt_marked(entries: Entries, mark: int) -> Attempt | None:
    return next((attempt for attempt in entries.attempts if mark_of(attempt) == mark), None)


def challenger_in(entries: Entries) -> Attempt | None:
    """None if the match is no challenge."""
    terms = entries.match.terms
    return attempt_marked(entries, terms.seed) if terms.source else None


def _sorted(deal: Deal) -> Deal:
    return replace(deal, dealt=tuple(tuple(sorted(hand, key=DECK.index)) for hand in deal.dealt))


def _cut_short(rules: Rules, deals: list[Deal]) -> tuple[Rules, list[Deal]]:
    """Rules for only these hands. The last was never reached, so none is doubled for being that."""
    rules = replace(
        rules,
        schedule=" ".join(str(deal.cards) for deal in deals),
        cap=None,
        full_deck=False,
        double=rules.double.replace("L", ""),
    )
    if _give_the_trumps(rules, deals):
        return rules, deals
    # A list of sizes cannot say that a full deck's largest hand has no trump, so every trump is named.
    named = [replace(deal, turnup=None) for deal in deals[:LONGEST_ROTATION]]
    return _cut_short(replace(rules, trump="".join(deal.trump or "N" for deal in named)), named)


def _give_the_trumps(rules: Rules, deals: list[Deal]) -> bool:
    return all(
        rules.trump_in(number, deal.cards, deal.players) == ("turned" if deal.turnup else deal.trump)
        for number, deal in enumerate(deals, 1)
    )
