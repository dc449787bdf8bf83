"""Facts in favour of a card, for a seat that wants no more tricks."""

from collections.abc import Iterator
from dataclasses import dataclass

from ohhell.rules import Card, suit_of
from ohhell.rules.cards import card_in_words, suit_in_words
from ohhell.rules.message import Message, say, say_count

from ..estimates import has_missed
from .card_sense import CardSense, Winning
from .fact import Fact, Names, beside


def for_ducking(sense: CardSense, card: Card) -> Iterator[Fact]:
    """The most telling first."""
    if not sense.view.trick:
        yield from _leading(sense, card)
    elif sense.tops(card):
        yield from _going_over(sense, card)
    else:
        yield from _staying_under(sense, card)


def likelier_to_lose(sense: CardSense, card: Card, other: Card) -> Iterator[Fact]:
    more, fewer = len(sense.higher(card)), len(sense.higher(other))
    if sense.tops(card) and sense.tops(other) and more > max(fewer, 1):
        yield EasierToBeat(card, other, more)


def keeping_a_low_card(sense: CardSense, card: Card, kept: Card) -> Iterator[Fact]:
    value = sense.odds.trick_value
    if value(kept) < value(card) and not sense.is_high(kept):
        yield KeepsALowCard(card, kept)


def _leading(sense: CardSense, card: Card) -> Iterator[Fact]:
    higher, unseen = len(sense.higher(card)), sense.odds.outstanding(suit_of(card))
    if higher and higher == unseen:
        yield NothingGoesUnder(card)
    if higher and sense.is_low(card):
        yield LowLead(card, higher, unseen)
    elif higher and not has_missed(sense.view):
        yield ShedsWhileBeatable(card, higher)


def _going_over(sense: CardSense, card: Card) -> Iterator[Fact]:
    if all(map(sense.tops, sense.legal)):
        if card == sense.legal[0] and sense.threats(card):
            yield LowestOver(card, sense.winning)
        if card == sense.legal[-1] and not sense.threats(sense.legal[0]):
            yield WinsAnyway(card)
    if sense.higher(card) and card != sense.legal[0] and not has_missed(sense.view):
        yield ShedsWhileBeatable(card, len(sense.higher(card)))


def _staying_under(sense: CardSense, card: Card) -> Iterator[Fact]:
    view, losers = sense.view, [each for each in sense.legal if not sense.tops(each)]
    if suit_of(card) == suit_of(view.trick[0]):
        if len(losers) > 1 and card == losers[-1]:
            yield HighestUnder(card, sense.winning)
    else:
        if sense.is_high(card) or suit_of(card) == view.trump:
            yield ThrowsAwayADanger(card)
        if sense.is_last_of_suit(card) and len(view.hand) > 2:
            yield EmptiesASuit(card)
    yield StaysUnder(card, sense.winning)


@dataclass(frozen=True)
class NothingGoesUnder(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say("Anyone who follows suit must go over the {card}.", card=card_in_words(self.card))


@dataclass(frozen=True)
class LowLead(Fact):
    card: Card
    higher: int
    unseen: int

    def words(self, names: Names) -> Message:
        return say(
            "Lead the {card}, which is lower than {higher} of the {unseen} unseen {suit}.",
            card=card_in_words(self.card),
            higher=self.higher,
            unseen=self.unseen,
            suit=suit_in_words(suit_of(self.card)),
        )


@dataclass(frozen=True)
class ShedsWhileBeatable(Fact):
    card: Card
    higher: int

    def words(self, names: Names) -> Message:
        return say_count(
            "Be rid of the {card} now, while a higher card of its suit may still beat it.",
            "Be rid of the {card} now, while {count} higher cards of its suit may still beat it.",
            self.higher,
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class EasierToBeat(Fact):
    card: Card
    other: Card
    higher: int

    def words(self, names: Names) -> Message:
        return say(
            "The {card} is easier to lose with than the {other}: {higher} unseen {suit} are higher.",
            card=card_in_words(self.card),
            other=beside(self.other, self.card),
            higher=self.higher,
            suit=suit_in_words(suit_of(self.card)),
        )


@dataclass(frozen=True)
class LowestOver(Fact):
    card: Card
    over: Winning

    def words(self, names: Names) -> Message:
        return say(
            "You cannot get under {name}’s {theirs}, so play low with the {card} and hope to be beaten.",
            name=names[self.over.seat],
            theirs=card_in_words(self.over.card),
            card=beside(self.card, self.over.card),
        )


@dataclass(frozen=True)
class WinsAnyway(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "This one is yours anyway, so be rid of the strongest card that you may play, the {card}.",
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class HighestUnder(Fact):
    card: Card
    under: Winning

    def words(self, names: Names) -> Message:
        return say(
            "Of the cards that you may play, the {card} is the highest that loses to {name}’s {theirs}.",
            card=card_in_words(self.card),
            name=names[self.under.seat],
            theirs=beside(self.under.card, self.card),
        )


@dataclass(frozen=True)
class StaysUnder(Fact):
    card: Card
    under: Winning

    def words(self, names: Names) -> Message:
        return say(
            "The {card} is sure to lose to {name}’s {theirs}.",
            card=card_in_words(self.card),
            name=names[self.under.seat],
            theirs=beside(self.under.card, self.card),
        )


@dataclass(frozen=True)
class ThrowsAwayADanger(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "The {card} cannot win this trick, so throw it away before it wins another.",
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class EmptiesASuit(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "Throw away the {card}. With no {suit} left, you can shed another card when they are led.",
            card=card_in_words(self.card),
            suit=suit_in_words(suit_of(self.card)),
        )


@dataclass(frozen=True)
class KeepsALowCard(Fact):
    card: Card
    kept: Card

    def words(self, names: Names) -> Message:
        return say(
            "Play the {card} now, and keep the {kept} for ducking later.",
            card=card_in_words(self.card),
            kept=beside(self.kept, self.card),
        )
