"""Facts in favour of a card, for a seat that wants tricks."""

from collections.abc import Iterator
from dataclasses import dataclass

from ohhell.rules import Card, Suit, suit_of
from ohhell.rules.cards import card_in_words, suit_in_words
from ohhell.rules.message import Message, say, say_count

from ..estimates import tricks_needed
from .aims import Wants
from .card_sense import CardSense, Winning
from .fact import Fact, Names, beside, card_or_trump, ranks_in_words

FEW = 2
PROMISING = 0.3  # a card's chance of taking a trick at some point


def for_winning(sense: CardSense, card: Card, wants: Wants) -> Iterator[Fact]:
    """The most telling first."""
    if wants == "some tricks" and _can_leave_it_to_trumps(sense, card):
        yield HasEnoughSureTrumps(card, sense.sure_trumps)
    if sense.tops(card):
        yield from _taking_it(sense, card, wants)
    if not sense.view.trick:
        yield from _leading(sense, card, wants)
    elif not any(map(sense.tops, sense.legal)):
        yield from _unable_to_win(sense, card, wants)
    elif not sense.tops(card) and wants == "some tricks":
        yield from _waiting(sense, card)


def likelier_to_win(sense: CardSense, card: Card, other: Card) -> Iterator[Fact]:
    fewer, more = len(sense.threats(card)), len(sense.threats(other))
    if sense.tops(card) and sense.tops(other) and 0 < fewer < more:
        yield HarderToBeat(card, other, fewer, more)


def keeping_a_winner(sense: CardSense, card: Card, kept: Card) -> Iterator[Fact]:
    value = sense.odds.trick_value
    saves_a_trump = suit_of(kept) == sense.view.trump != suit_of(card)
    if saves_a_trump or value(kept) > max(value(card), PROMISING):
        yield KeepsAWinner(card, kept, sense.view.trump)


def _can_leave_it_to_trumps(sense: CardSense, card: Card) -> bool:
    view, sure = sense.view, sense.sure_trumps
    passes = bool(sense.threats(card)) if not view.trick else not sense.tops(card)
    return passes and card not in sure and len(sure) >= tricks_needed(view)


def _taking_it(sense: CardSense, card: Card, wants: Wants) -> Iterator[Fact]:
    view, threats, higher = sense.view, sense.threats(card), sense.higher(card)
    if not threats:
        sure = [each for each in sense.legal if sense.tops(each) and not sense.threats(each)]
        if view.trick and len(sure) > 1 and card == sure[0]:
            yield CheapestWinner(card)
        if view.trick and card != sure[0] and wants == "some tricks" and not sense.is_high(sure[0]):
            yield WinsAndKeepsALowCard(card, sure[0])
        yield SureWinner(card)
    elif view.trick and suit_of(card) != suit_of(view.trick[0]):
        yield Trumps(card, suit_of(view.trick[0]), sense.winning)
    elif not higher:
        yield OnlyATrumpBeats(card)
    elif len(higher) <= FEW and sense.is_high(card):
        yield FewHigher(card, higher)
    if view.trick:
        yield GoesOver(card, sense.winning)


def _leading(sense: CardSense, card: Card, wants: Wants) -> Iterator[Fact]:
    view, odds, suit = sense.view, sense.odds, suit_of(card)
    if sense.frees_a_trump(card):
        yield FreesATrump(card)
    if suit == view.trump and sense.higher(card) and tricks_needed(view) > 1:
        yield DrawsTrumps(card)
    if sense.is_high(card) and sense.higher(card):
        yield HighLead(card, odds.outstanding(suit) - odds.higher(card), odds.outstanding(suit))
    elif sense.is_low(card) and wants == "some tricks":
        yield from _waiting(sense, card)


def _unable_to_win(sense: CardSense, card: Card, wants: Wants) -> Iterator[Fact]:
    if card == sense.legal[0]:
        yield SavesHigherCards(card, sense.winning)
    if sense.frees_a_trump(card):
        yield FreesATrump(card)
    if wants == "some tricks":
        yield from _shedding(sense, card)


def _waiting(sense: CardSense, card: Card) -> Iterator[Fact]:
    view, odds = sense.view, sense.odds
    others = [each for each in view.hand if each != card]
    if view.trick:
        yield from _shedding(sense, card)
    yield from keeping_a_winner(sense, card, max(filter(sense.tops, others), key=odds.trick_value))


def _shedding(sense: CardSense, card: Card) -> Iterator[Fact]:
    """A high card is spare if the hand has as many better ones as it needs tricks."""
    view, value = sense.view, sense.odds.trick_value
    better = sum(value(each) > value(card) for each in view.hand)
    if sense.is_high(card) and card != sense.legal[0] and better >= tricks_needed(view):
        yield ShedsASpareWinner(card)


@dataclass(frozen=True)
class SureWinner(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say("The {card} is sure to win this one.", card=card_in_words(self.card))


@dataclass(frozen=True)
class CheapestWinner(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "Of the cards that you may play, the {card} is the lowest that is sure to win.",
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class WinsAndKeepsALowCard(Fact):
    card: Card
    kept: Card

    def words(self, names: Names) -> Message:
        return say(
            "Win this one with the {card}, and keep the {kept}, which is easier to lose with later.",
            card=card_in_words(self.card),
            kept=beside(self.kept, self.card),
        )


@dataclass(frozen=True)
class Trumps(Fact):
    card: Card
    led: Suit
    over: Winning

    def words(self, names: Names) -> Message:
        return say(
            "You have no {suit}, so you can trump with the {card} and beat {name}’s {theirs}.",
            suit=suit_in_words(self.led),
            card=card_in_words(self.card),
            name=names[self.over.seat],
            theirs=beside(self.over.card, self.card),
        )


@dataclass(frozen=True)
class OnlyATrumpBeats(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say("Only a trump can beat the {card}.", card=card_in_words(self.card))


@dataclass(frozen=True)
class FewHigher(Fact):
    card: Card
    higher: tuple[Card, ...]

    def words(self, names: Names) -> Message:
        return say_count(
            "Try the {card}: in its suit, only the {higher} is higher and unseen.",
            "Try the {card}: in its suit, only the {higher} are higher and unseen.",
            len(self.higher),
            card=card_in_words(self.card),
            higher=ranks_in_words(self.higher),
        )


@dataclass(frozen=True)
class GoesOver(Fact):
    card: Card
    over: Winning

    def words(self, names: Names) -> Message:
        return say(
            "The {card} beats {name}’s {theirs}, which gives you a chance of this one.",
            card=card_in_words(self.card),
            name=names[self.over.seat],
            theirs=beside(self.over.card, self.card),
        )


@dataclass(frozen=True)
class HighLead(Fact):
    card: Card
    lower: int
    unseen: int

    def words(self, names: Names) -> Message:
        return say(
            "Try the {card}, which beats {lower} of the {unseen} unseen {suit}.",
            card=card_in_words(self.card),
            lower=self.lower,
            unseen=self.unseen,
            suit=suit_in_words(suit_of(self.card)),
        )


@dataclass(frozen=True)
class HarderToBeat(Fact):
    card: Card
    other: Card
    beaters: int
    others_beaters: int

    def words(self, names: Names) -> Message:
        return say_count(
            "The {card} is harder to beat than the {other}: one unseen card can, against {more}.",
            "The {card} is harder to beat than the {other}: {count} unseen cards can, against {more}.",
            self.beaters,
            card=card_in_words(self.card),
            more=self.others_beaters,
            other=beside(self.other, self.card),
        )


@dataclass(frozen=True)
class DrawsTrumps(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "Leading the {card} draws out trumps that could beat your other cards.",
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class FreesATrump(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "Once the {card} is gone, you can trump when {suit} are led.",
            card=card_in_words(self.card),
            suit=suit_in_words(suit_of(self.card)),
        )


@dataclass(frozen=True)
class SavesHigherCards(Fact):
    card: Card
    under: Winning

    def words(self, names: Names) -> Message:
        return say(
            "You cannot beat {name}’s {theirs}, so give up the weakest card that you may play, the {card}.",
            name=names[self.under.seat],
            theirs=card_in_words(self.under.card),
            card=beside(self.card, self.under.card),
        )


@dataclass(frozen=True)
class ShedsASpareWinner(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "The {card} could win you one too many, and this is a safe trick to lose it on.",
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class HasEnoughSureTrumps(Fact):
    card: Card
    trumps: tuple[Card, ...]

    def words(self, names: Names) -> Message:
        return say(
            "Your {ranks} of trumps will see to that later, so play the {card} now.",
            ranks=ranks_in_words(self.trumps),
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class KeepsAWinner(Fact):
    card: Card
    kept: Card
    trump: Suit | None

    def words(self, names: Names) -> Message:
        return say(
            "Play the {card} now, and keep the {kept} to win with later.",
            card=card_or_trump(self.card, self.trump),
            kept=card_or_trump(self.kept, self.trump),
        )
