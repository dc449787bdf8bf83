"""Facts in favour of a bid in a hand of one card, blind or not."""

from collections.abc import Iterator
from dataclasses import dataclass

from ohhell.bots.odds import Odds
from ohhell.rules import Card, SeatView, beats, suit_of
from ohhell.rules.cards import card_in_words, rank_in_words, suit_in_words
from ohhell.rules.message import Message, listed, say, say_count

from ..estimates import Estimate, percent
from .fact import Fact, Names

TELLING = 0.15  # how far the bids must move a blind card's chance to be the reason
WORTH_A_WORD = 0.05  # a smaller gap between that chance and the count of cards may be sampling noise


def for_one_card(view: SeatView, advised: Estimate) -> Iterator[Fact]:
    bid = int(advised.move)
    yield from _blind(view, bid, advised.chance) if view.shown else _seen(view, bid)


def _seen(view: SeatView, bid: int) -> Iterator[Fact]:
    (card,), odds = view.hand, Odds(view)
    beaters = sum(beats(other, card, view.trump) for other in odds.unseen)
    is_trump, leads = suit_of(card) == view.trump, view.first_leader == view.seat
    claimants = tuple(seat for seat in view.order if view.bids[seat])
    if not (is_trump or leads):
        if not bid:
            yield NeedsItsSuitLed(card)
    elif bid and not beaters:
        yield Unbeatable(card)
    elif bid and 2 * beaters < len(odds.unseen):
        yield FewBeatIt(card, is_trump, beaters, len(odds.unseen))
    elif not bid and beaters and claimants:
        yield OthersExpectToWin(card, claimants)
    elif not bid and beaters:
        yield ManyBeatIt(card, beaters)


def _blind(view: SeatView, bid: int, chance: float) -> Iterator[Fact]:
    odds = Odds(view)
    possible, winners = odds.unseen, sum(map(odds.wins_against_shown, odds.unseen))
    by_the_cards = winners / len(possible) if bid else 1 - winners / len(possible)
    bidders = tuple(seat for seat in view.order if view.bids[seat] is not None)
    if bidders and chance - by_the_cards >= TELLING:
        yield BidsTellYourCard(bidders, wins=bool(bid))
    elif by_the_cards >= 0.5:
        yield MostCardsWould(winners if bid else len(possible) - winners, len(possible), win=bool(bid))
        if bidders and abs(chance - by_the_cards) >= WORTH_A_WORD:
            yield BidsShiftTheChance(by_the_cards, is_raised=chance > by_the_cards)


@dataclass(frozen=True)
class NeedsItsSuitLed(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say(
            "Your {card} can win only if {suit} are led, and you are not leading.",
            card=card_in_words(self.card),
            suit=suit_in_words(suit_of(self.card)),
        )


@dataclass(frozen=True)
class Unbeatable(Fact):
    card: Card

    def words(self, names: Names) -> Message:
        return say("Nothing can beat your {card}.", card=card_in_words(self.card))


@dataclass(frozen=True)
class FewBeatIt(Fact):
    card: Card
    is_trump: bool
    beaters: int
    unseen: int

    def words(self, names: Names) -> Message:
        if self.is_trump:
            return say_count(
                "Only one of the {unseen} unseen cards beats your {rank} of trumps.",
                "Only {count} of the {unseen} unseen cards beat your {rank} of trumps.",
                self.beaters,
                unseen=self.unseen,
                rank=rank_in_words(self.card),
            )
        return say_count(
            "You lead, and only one of the {unseen} unseen cards beats your {card}.",
            "You lead, and only {count} of the {unseen} unseen cards beat your {card}.",
            self.beaters,
            unseen=self.unseen,
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class OthersExpectToWin(Fact):
    card: Card
    seats: tuple[int, ...]

    def words(self, names: Names) -> Message:
        return say_count(
            "{names} has bid to win, and may well hold a card that beats your {card}.",
            "{names} have bid to win, and may well hold a card that beats your {card}.",
            len(self.seats),
            names=listed([names[seat] for seat in self.seats]),
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class ManyBeatIt(Fact):
    card: Card
    beaters: int

    def words(self, names: Names) -> Message:
        return say_count(
            "One unseen card beats your {card}, and it may have been dealt.",
            "Your {card} loses to {count} unseen cards, and it takes only one of them.",
            self.beaters,
            card=card_in_words(self.card),
        )


@dataclass(frozen=True)
class BidsTellYourCard(Fact):
    seats: tuple[int, ...]
    wins: bool

    def words(self, names: Names) -> Message:
        bidders = listed([names[seat] for seat in self.seats])
        if self.wins:
            return say_count(
                "{names} can see your card, and has bid as if it wins.",
                "{names} can see your card, and have bid as if it wins.",
                len(self.seats),
                names=bidders,
            )
        return say_count(
            "{names} can see your card, and has bid as if it loses.",
            "{names} can see your card, and have bid as if it loses.",
            len(self.seats),
            names=bidders,
        )


@dataclass(frozen=True)
class MostCardsWould(Fact):
    count: int
    possible: int
    win: bool

    def words(self, names: Names) -> Message:
        if self.count == self.possible:
            if self.win:
                return say("Whatever your card is, it beats what you can see.")
            return say("Whatever your card is, it loses to one that you can see.")
        if self.win:
            return say(
                "Of the {possible} cards that you could be holding, {most} would win this trick.",
                possible=self.possible,
                most=self.count,
            )
        return say(
            "Of the {possible} cards that you could be holding, {most} would lose this trick.",
            possible=self.possible,
            most=self.count,
        )


@dataclass(frozen=True)
class BidsShiftTheChance(Fact):
    by_the_cards: float
    is_raised: bool

    def words(self, names: Names) -> Message:
        if self.is_raised:
            return say(
                "That alone gives {chance}%. "
                "But the others can see your card, and the bids raise your chance.",
                chance=percent(self.by_the_cards),
            )
        return say(
            "That alone gives {chance}%. But the others can see your card, and the bids lower your chance.",
            chance=percent(self.by_the_cards),
        )
