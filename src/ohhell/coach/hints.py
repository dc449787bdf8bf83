"""A hint: the advised move, and the facts that argue for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from ohhell.bots import Levels
from ohhell.rules import Card, Move, SeatView
from ohhell.words import Words

from .estimates import Estimate, estimate, has_missed, tricks_needed
from .facts import bids, ducking, winning
from .facts.aims import AvoidTooMany, Hopeless, MakeTheBid, Missed, Wants, aim_after_a_miss
from .facts.card_sense import CardSense
from .facts.comparisons import comparison, defence, spoiling
from .facts.fact import Fact, Names, told
from .facts.forced import forced
from .facts.one_card import for_one_card
from .judgement import TOSS_UP, Judgement

NO_HOPE = 0.01


@dataclass(frozen=True)
class Hint:
    move: Move
    chance: float
    """Of making the bid."""
    reason: Words


def hint(view: SeatView, names: Names, levels: Levels = ()) -> Hint:
    return advice(Judgement(view, estimate(view, levels)), names)


def advice(judgement: Judgement, names: Names, chosen: Move | None = None) -> Hint:
    advised = judgement.advised
    return Hint(advised.move, advised.chance, told(reasons(judgement, chosen), names))


def reasons(judgement: Judgement, chosen: Move | None = None) -> tuple[Fact, ...]:
    """Why the advised move, and above all why not the `chosen` one, if that was a fault."""
    if len(judgement.estimates) == 1:
        return (forced(judgement.view),)
    fault = next((each for each in judgement.estimates if each.move == chosen and judgement.cost(each)), None)
    if judgement.view.bidding:
        return _for_a_bid(judgement, fault)
    return _for_a_card(judgement, fault or judgement.worst_fault)


def _for_a_bid(judgement: Judgement, fault: Estimate | None) -> tuple[Fact, ...]:
    view, advised = judgement.view, judgement.advised
    bid, traded = int(advised.move), defence(judgement, advised)
    if view.cards == 1:
        return (traded,) if traded else tuple(for_one_card(view, advised)) or (comparison(judgement, fault),)
    against = list(bids.against(view, bid, int(fault.move))) if fault else []
    if against and not bid and not traded:
        return tuple(against)  # A card that is too weak for the other bid should not also be called a danger.
    asides = chain([traded] if traded else (), against, bids.for_the_table(view, bid))
    return (*bids.for_the_hand(view, advised), *islice(asides, 1)) or (comparison(judgement, fault),)


def _for_a_card(judgement: Judgement, fault: Estimate | None) -> tuple[Fact, ...]:
    view, sense, card = judgement.view, CardSense(judgement.view), str(judgement.advised.move)
    if traded := defence(judgement, judgement.advised):
        return (traded,)
    if judgement.likeliest.chance < NO_HOPE:
        return _for_a_lost_bid(judgement, sense, fault)
    needed = tricks_needed(view)
    may_duck = sense.has_winners_to_spare and len(sense.sure_trumps) < needed
    if may_duck and (fact := _telling_fact(sense, card, "no tricks", fault)):
        return AvoidTooMany(needed), fact
    aim = MakeTheBid(view.bids[view.seat] or 0, needed, len(view.hand))
    return aim, _telling_fact(sense, card, aim.wants, fault) or comparison(judgement, fault)


def _for_a_lost_bid(judgement: Judgement, sense: CardSense, fault: Estimate | None) -> tuple[Fact, ...]:
    """An aim is stated only if the card serves it. Otherwise the card is there to spoil, or for nothing."""
    view, advised = judgement.view, judgement.advised
    card, aim = str(advised.move), aim_after_a_miss(view)
    lost = Missed(is_over=tricks_needed(view) < 0) if has_missed(view) else Hopeless()
    if advised != judgement.for_own_score and (spoils := spoiling(judgement)):
        return lost, spoils
    matters = advised.points - min(each.points for each in judgement.estimates) > TOSS_UP * judgement.stake
    if aim and matters and any(_in_favour(sense, card, aim.wants)):
        return aim, _telling_fact(sense, card, aim.wants, fault) or comparison(judgement, fault)
    return lost, comparison(judgement, fault)


def _telling_fact(sense: CardSense, card: Card, wants: Wants, fault: Estimate | None) -> Fact | None:
    """The best fact in the card's favour that could not be said of the faulty card as well."""
    if fault is None:
        return next(_in_favour(sense, card, wants), None)
    other = str(fault.move)
    shared = set(map(type, _in_favour(sense, other, wants)))
    telling = (fact for fact in _in_favour(sense, card, wants) if type(fact) not in shared)
    return next(chain(telling, _against(sense, card, wants, other)), None)


def _in_favour(sense: CardSense, card: Card, wants: Wants) -> Iterator[Fact]:
    if wants == "no tricks":
        return ducking.for_ducking(sense, card)
    return winning.for_winning(sense, card, wants)


def _against(sense: CardSense, card: Card, wants: Wants, other: Card) -> Iterator[Fact]:
    """Keeping the other card back is a reason only if this trick can be spared, or goes the same way."""
    can_keep = wants == "some tricks" or sense.tops(card) == sense.tops(other)
    if wants != "no tricks" and can_keep:
        yield from winning.keeping_a_winner(sense, card, other)
    if wants != "no tricks":
        yield from winning.likelier_to_win(sense, card, other)
    if wants != "every trick" and can_keep:
        yield from ducking.keeping_a_low_card(sense, card, other)
    if wants == "no tricks":
        yield from ducking.likelier_to_lose(sense, card, other)
