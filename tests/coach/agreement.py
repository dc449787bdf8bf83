"""What it means for a review to agree with itself. The suite and a benchmark both hold reviews to it."""

from ohhell.coach import summary as said
from ohhell.coach.facts.comparisons import defence
from ohhell.coach.facts.fact import told
from ohhell.coach.hints import reasons
from ohhell.coach.judgement import Judgement
from ohhell.coach.reviews import review
from tests.coach.hands import NAMES
from tests.coach.truth import TRADES, Turn, check_reasons

PRAISE = {said.WellPlayed, said.BadLuck, said.LongShot, said.NoClearFault, said.NoChoice}


def check_review(hand, analysis):
    """Returns the review, and the facts that it states."""
    found = review(hand, analysis, NAMES)
    befores = [
        before
        for before, mover, _ in hand.deal.history()
        if mover == hand.seat and (before.bidding or len(before.legal) > 1)
    ]
    stated = []
    for before, estimates, decision in zip(befores, analysis.estimates, found.decisions, strict=True):
        turn = Turn(before, hand.seat, Judgement(before.view(hand.seat), estimates))
        stated += check_decision(decision, turn)
    check_bars(found)
    return found, [*stated, *check_summary(found, hand)]


def check_decision(decision, turn):
    chosen, advised = turn.of(decision.move), turn.advised
    facts = reasons(turn.judgement, decision.move)
    check_reasons(facts, turn)
    assert (decision.advice.move, decision.advice.reason) == (advised.move, told(facts, NAMES))
    assert str(decision.advice.reason).endswith(".")
    assert (decision.chance, decision.advice.chance) == (chosen.chance, advised.chance)
    assert (decision.verdict == "best") == (decision.move == advised.move)
    assert (decision.verdict in ("slip", "mistake")) == (decision.cost > 0) == (decision.points_lost > 0)
    assert decision.position.hand == (() if turn.deal.blind else turn.hand)
    if decision.cost:
        assert advised.points > chosen.points or advised.behind < chosen.behind
    if decision.defence:
        trade = defence(turn.judgement, chosen)
        assert TRADES[type(trade)](trade, turn), trade
        return [*facts, trade]
    assert decision.cost or decision.by_computer or not is_glaring(decision)
    return list(facts)


def is_glaring(decision):
    given_up = decision.best_chance - decision.chance
    return given_up > 0.08 or given_up > max(0.02, decision.chance)


def check_bars(found):
    bid, bars = found.decisions[0], {bar.move: bar for bar in found.bids}
    assert list(bars) == sorted(bid.position.legal)
    assert (bars[bid.move].chance, bars[bid.advice.move].chance) == (bid.chance, bid.advice.chance)
    assert max(bar.chance for bar in found.bids) == bid.best_chance
    assert bars[bid.advice.move].cost == 0
    assert bid.by_computer or bars[bid.move].cost == bid.cost


def check_summary(found, hand):
    made = hand.deal.bids[hand.seat] == hand.deal.taken[hand.seat]
    facts = list(said.summary(found.decisions, made))
    kinds, (bid, *cards) = set(map(type, facts)), found.decisions
    own = [each for each in found.decisions if not each.by_computer]
    faults = [each for each in own if each.cost]
    assert found.summary == told(facts, NAMES)
    assert (found.grade == "Flawless") == (found.accuracy == 100) == (not faults)
    assert bool(kinds & PRAISE) == (bool(own) and not faults)
    defended = [fact.decision for fact in facts if isinstance(fact, said.Defended)]
    assert (bid in defended) == bool(bid.defence)
    assert not faults or not any(each.trick for each in defended)
    assert faults or defended or all(each.best_chance - each.chance < 0.03 for each in cards if each.defence)

    blamed = [fact for fact in facts if isinstance(fact, said.MadeDespite | said.CostMost | said.AlsoCost)]
    assert {(fact.trick, fact.move) for fact in blamed} <= {(each.trick, each.move) for each in faults}
    assert {fact.trick > 0 for fact in blamed} == {each.trick > 0 for each in faults}
    if faults:
        assert blamed[0].trick == found.costliest.trick
        assert found.costliest.cost == max(each.cost for each in faults)
        assert isinstance(blamed[0], said.MadeDespite) == made
    if said.CardsWerePlayedWell in kinds:
        assert sum(each.advice.chance - each.chance for each in own[1:] if not each.defence) < 0.08
    assert said.LittleLeftToPlayFor not in kinds or (bid.cost and bid.chance < 0.2 and not made)
    assert said.BidWasSound not in kinds or not bid.cost
    assert made or said.WellPlayed not in kinds
    assert not made or not kinds & {said.BadLuck, said.LongShot}
    if found.luck:
        assert (found.luck.change > 0) == made
        assert made or -found.luck.change >= sum(each.advice.chance - each.chance for each in own)
    return facts
