"""Facts about how two moves came out when the hand was played through many times."""

from dataclasses import dataclass

from ohhell.rules import Card, Move
from ohhell.rules.cards import card_in_words
from ohhell.rules.message import Message, paragraph, say

from ..estimates import Estimate, percent
from ..judgement import NOTICEABLE, SLIGHT, TOSS_UP, Judgement
from .fact import Fact, Names


def defence(judgement: Judgement, move: Estimate) -> Fact | None:
    """What a sound move gets in return, if it gives up some of the chance of making the bid."""
    likeliest, best = judgement.likeliest, judgement.for_own_score
    if judgement.spoils_clearly(move) and judgement.gives_up_chance(move):
        seat, _ = judgement.most_spoiled(move, best)
        before, after = best.made[seat], move.made[seat]
        return SpoilsAtARisk(str(move.move), str(likeliest.move), not move.chance, seat, before, after)
    is_worth_a_risk = judgement.gives_up_chance(best) and judgement.gives_up_chance(move)
    if is_worth_a_risk and move.points - likeliest.points > SLIGHT * judgement.stake:
        return ScoresMore(move.move, likeliest.move, gives_up_the_bid=not move.chance)
    if judgement.is_risky(move) and not judgement.cost(move):
        return ScoresAsMuch(move.move, likeliest.move)
    return None


def comparison(judgement: Judgement, fault: Estimate | None) -> Fact:
    """The case for the advised move when nothing in the position makes it."""
    advised = judgement.advised
    other = fault or judgement.worst_fault or min(judgement.estimates, key=lambda each: each.points)
    if advised.chance - other.chance > TOSS_UP:
        return MadeMoreOften(advised.move, other.move)
    if advised.points - other.points > (0 if judgement.cost(other) else TOSS_UP * judgement.stake):
        return MorePoints(advised.move, other.move)
    return spoiling(judgement) or CloseCall()


def spoiling(judgement: Judgement) -> Fact | None:
    """The rival's bid that the advised card hurts most."""
    advised = judgement.advised
    other = max(judgement.estimates, key=lambda each: judgement.most_spoiled(advised, each)[1])
    seat, fall = judgement.most_spoiled(advised, other)
    if judgement.view.bidding or fall < NOTICEABLE:
        return None
    return Spoils(str(advised.move), str(other.move), seat, other.made[seat], advised.made[seat])


def _risk(card: Card, likelier: Card, gives_up_the_bid: bool) -> Message:
    named = {"card": card_in_words(card), "other": card_in_words(likelier)}
    if gives_up_the_bid:
        return say("The {card} gives up your bid, which the {other} would keep alive.", **named)
    return say("The {card} is riskier for your bid than the {other}.", **named)


@dataclass(frozen=True)
class ScoresMore(Fact):
    move: Move
    likelier: Move
    gives_up_the_bid: bool

    def words(self, names: Names) -> Message:
        if isinstance(self.move, int):
            return say(
                "A bid of {other} is made more often, but {bid} scores more on average.",
                other=self.likelier,
                bid=self.move,
            )
        gain = say("But it scores more on average, since a miss is scored by its tricks.")
        return paragraph(_risk(self.move, str(self.likelier), self.gives_up_the_bid), gain)


@dataclass(frozen=True)
class ScoresAsMuch(Fact):
    move: Move
    likelier: Move

    def words(self, names: Names) -> Message:
        if isinstance(self.move, int):
            return say(
                "A bid of {other} is made more often, but {bid} scores about as much on average.",
                other=self.likelier,
                bid=self.move,
            )
        return say(
            "The {other} makes your bid more often, but the {card} scores about as much on average.",
            card=card_in_words(self.move),
            other=card_in_words(str(self.likelier)),
        )


@dataclass(frozen=True)
class SpoilsAtARisk(Fact):
    move: Card
    likelier: Card
    gives_up_the_bid: bool
    rival: int
    before: float
    after: float

    def words(self, names: Names) -> Message:
        gain = say(
            "But it cuts {name}’s chance from {before}% to {after}%, which is worth more.",
            name=names[self.rival],
            before=percent(self.before),
            after=percent(self.after),
        )
        return paragraph(_risk(self.move, self.likelier, self.gives_up_the_bid), gain)


@dataclass(frozen=True)
class Spoils(Fact):
    move: Card
    other: Card
    rival: int
    before: float
    after: float

    def words(self, names: Names) -> Message:
        return say(
            "Play to spoil {name}’s bid: its chance is {after}% after the {card}, "
            "and {before}% after the {other}.",
            card=card_in_words(self.move),
            other=card_in_words(self.other),
            name=names[self.rival],
            before=percent(self.before),
            after=percent(self.after),
        )


@dataclass(frozen=True)
class MadeMoreOften(Fact):
    move: Move
    other: Move

    def words(self, names: Names) -> Message:
        if isinstance(self.move, int):
            return say(
                "Over many tries of this hand, a bid of {bid} is made more often than {other}.",
                bid=self.move,
                other=self.other,
            )
        return say(
            "Over many tries of this hand, the {card} makes your bid more often than the {other}.",
            card=card_in_words(self.move),
            other=card_in_words(str(self.other)),
        )


@dataclass(frozen=True)
class MorePoints(Fact):
    move: Move
    other: Move

    def words(self, names: Names) -> Message:
        if isinstance(self.move, int):
            return say("A bid of {bid} scores more on average than {other}.", bid=self.move, other=self.other)
        return say(
            "By the end of the hand, the {card} should leave you a better score than the {other}.",
            card=card_in_words(self.move),
            other=card_in_words(str(self.other)),
        )


@dataclass(frozen=True)
class CloseCall(Fact):
    def words(self, names: Names) -> Message:
        return say("There is little between your choices here.")
