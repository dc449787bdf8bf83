"""The few sentences that sum up a hand. Each is a fact about its decisions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ohhell.rules import Move
from ohhell.rules.cards import card_in_words
from ohhell.rules.message import Message, paragraph, say

from .decisions import Decision
from .estimates import percent
from .facts.fact import Fact, Names, beside
from .judgement import NOTICEABLE, SLIGHT

LONG_SHOT, SLIM = 0.4, 0.2  # chances of making a bid


def summary(decisions: Sequence[Decision], made: bool) -> Iterator[Fact]:
    own = [each for each in decisions if not each.by_computer]
    if not own:
        yield NothingToGrade()
        return
    if len(own) < len(decisions):
        yield PartlyByComputer()
    is_faulty = any(each.cost for each in own)
    if is_faulty:
        yield from _with_faults(own, made)
    else:
        yield _faultless(decisions, made)
    risks = [each for each in own if each.defence]
    yield from (Defended(bid) for bid in risks if not bid.trick)
    boldest = max((each for each in risks if each.trick), key=_given_up, default=None)
    # A fair risk is praise, which would sit oddly beside a mistake.
    if boldest and not is_faulty and _given_up(boldest) >= SLIGHT:
        yield Defended(boldest)


def costliest(decisions: Sequence[Decision]) -> Decision | None:
    return max((each for each in decisions if each.cost), key=lambda each: each.cost, default=None)


def _given_up(decision: Decision) -> float:
    return decision.best_chance - decision.chance


def _faultless(decisions: Sequence[Decision], made: bool) -> Fact:
    bid = decisions[0]
    if len(bid.position.legal) == 1:
        return NoChoice()
    if any(each.by_computer for each in decisions) or not _matches_the_coach(decisions):
        return NoClearFault()
    if made:
        return WellPlayed()
    if bid.chance < LONG_SHOT:
        return LongShot(bid.chance)
    return NoClearFault() if any(each.defence for each in decisions[1:]) else BadLuck()


def _with_faults(own: Sequence[Decision], made: bool) -> Iterator[Fact]:
    bids, cards = [each for each in own if not each.trick], [each for each in own if each.trick]
    worst, worst_card = costliest(own), costliest(cards)
    assert worst
    if made:
        yield MadeDespite(worst.trick, worst.move, worst.advice.move)
    else:
        yield CostMost(worst.trick, worst.move, worst.advice.move)
    if worst.trick:
        yield from (AlsoCost(bid.trick, bid.move, bid.advice.move) for bid in bids if bid.cost)
        yield from (BidWasSound() for bid in bids if not bid.cost)
    elif worst_card:
        yield AlsoCost(worst_card.trick, worst_card.move, worst_card.advice.move)
    elif cards and cards[0].advice.chance >= LONG_SHOT and _matches_the_coach(cards):
        yield CardsWerePlayedWell()
    elif cards and not made and max(worst.chance, cards[0].best_chance) < SLIM:
        yield LittleLeftToPlayFor()


def _matches_the_coach(decisions: Sequence[Decision]) -> bool:
    """Praise is held back when losses too small to name add up."""
    undefended = (each for each in decisions if not each.defence)
    return sum(max(0, each.advice.chance - each.chance) for each in undefended) < NOTICEABLE


@dataclass(frozen=True)
class NothingToGrade(Fact):
    def words(self, names: Names) -> Message:
        return say("A computer played this hand for you, so there is nothing to grade.")


@dataclass(frozen=True)
class PartlyByComputer(Fact):
    def words(self, names: Names) -> Message:
        return say("A computer played part of this hand for you. Only your own choices are graded.")


@dataclass(frozen=True)
class NoChoice(Fact):
    def words(self, names: Names) -> Message:
        return say("The hook left you only one bid, so there was nothing to choose.")


@dataclass(frozen=True)
class NoClearFault(Fact):
    def words(self, names: Names) -> Message:
        return say("None of your choices was clearly worse than the coach’s.")


@dataclass(frozen=True)
class WellPlayed(Fact):
    def words(self, names: Names) -> Message:
        return say("Well played. You chose as well as the coach would have.")


@dataclass(frozen=True)
class LongShot(Fact):
    chance: float

    def words(self, names: Names) -> Message:
        return say(
            "A hard hand: your bid’s chance was only {chance}%, and no other bid was clearly better.",
            chance=percent(self.chance),
        )


@dataclass(frozen=True)
class BadLuck(Fact):
    def words(self, names: Names) -> Message:
        return say("Bad luck, not bad play. You chose as well as the coach would have.")


@dataclass(frozen=True)
class MadeDespite(Fact):
    trick: int
    move: Move
    better: Move

    def words(self, names: Names) -> Message:
        if isinstance(self.move, int):
            return say("You made it, though a bid of {better} was the better bet.", better=self.better)
        return say(
            "You made it, though in trick {trick} the {better} was a better card than the {card}.",
            trick=self.trick,
            better=card_in_words(str(self.better)),
            card=beside(self.move, str(self.better)),
        )


@dataclass(frozen=True)
class CostMost(Fact):
    trick: int
    move: Move
    better: Move

    def words(self, names: Names) -> Message:
        if isinstance(self.move, int):
            return say(
                "The bid cost you most: {better} was better than {bid}.", better=self.better, bid=self.move
            )
        return say(
            "Playing the {card} in trick {trick} cost you most.",
            card=card_in_words(self.move),
            trick=self.trick,
        )


@dataclass(frozen=True)
class AlsoCost(Fact):
    trick: int
    move: Move
    better: Move

    def words(self, names: Names) -> Message:
        if isinstance(self.move, int):
            return say("A bid of {better} would have been better, too.", better=self.better)
        return say(
            "The play cost you too, above all the {card} in trick {trick}.",
            card=card_in_words(self.move),
            trick=self.trick,
        )


@dataclass(frozen=True)
class BidWasSound(Fact):
    def words(self, names: Names) -> Message:
        return say("The bid itself was sound.")


@dataclass(frozen=True)
class CardsWerePlayedWell(Fact):
    def words(self, names: Names) -> Message:
        return say("Your cards were played well.")


@dataclass(frozen=True)
class LittleLeftToPlayFor(Fact):
    def words(self, names: Names) -> Message:
        return say("After that, even the best play would seldom have made it.")


@dataclass(frozen=True)
class Defended(Fact):
    decision: Decision

    def words(self, names: Names) -> Message:
        trick, defence = self.decision.trick, self.decision.defence
        assert defence
        return (
            paragraph(say("You took a fair risk in trick {trick}.", trick=trick), defence)
            if trick
            else defence
        )
