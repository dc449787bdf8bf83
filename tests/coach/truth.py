"""What must be so for each kind of fact to be true, and to be a reason for the advised move.

It is written apart from the coach, and looks at the whole deal: a promise is held to the real cards.
"""

from dataclasses import dataclass

from ohhell.coach.estimates import percent
from ohhell.coach.facts import aims, bids, comparisons, ducking, forced, one_card, winning
from ohhell.coach.judgement import Judgement
from ohhell.rules import Deal, beats, rank_of, suit_of, winning_place
from tests.support.strategies import known_cards


@dataclass
class Turn:
    deal: Deal
    seat: int
    judgement: Judgement

    def __post_init__(self):
        deal, seat = self.deal, self.seat
        self.advised = self.judgement.advised
        self.move, self.hand, self.trump, self.trick = (
            self.advised.move,
            deal.hand(seat),
            deal.trump,
            deal.trick,
        )
        self.unseen = set(deal.deck) - known_cards(deal, seat)
        self.heard = {each: bid for each, bid in enumerate(deal.shown_bids(seat)) if bid is not None}
        self.later = [(seat + step) % deal.players for step in range(1, deal.players - len(deal.trick))]
        self.needed = (deal.bids[seat] or 0) - deal.taken[seat]
        self.is_lost = not 0 <= self.needed <= len(self.hand)

    def tops(self, card):
        return winning_place((*self.trick, card), self.trump) == len(self.trick)

    def beaters(self, card):
        """The cards really held by those still to play that would take the trick from this one."""
        return [
            other for seat in self.later for other in self.deal.hand(seat) if beats(other, card, self.trump)
        ]

    def threats(self, card, suits="CDHS"):
        """How many unseen cards would beat it, in suits that someone still to play has not run out of."""
        voids = self.deal.view(self.seat).voids
        live = {suit for suit in suits if any(suit not in voids[seat] for seat in self.later)}
        return sum(suit_of(other) in live and beats(other, card, self.trump) for other in self.unseen)

    def is_sure(self, card):
        return self.tops(card) and not self.beaters(card)

    def in_suit(self, card, cards):
        return [other for other in cards if suit_of(other) == suit_of(card)]

    def above(self, card, cards=None):
        cards = self.unseen if cards is None else cards
        return {other for other in self.in_suit(card, cards) if rank_of(other) > rank_of(card)}

    def below(self, card, cards=None):
        cards = self.unseen if cards is None else cards
        return {other for other in self.in_suit(card, cards) if rank_of(other) < rank_of(card)}

    def is_top_trump(self, card):
        return card in self.hand and suit_of(card) == self.trump and not self.above(card)

    def is_winning(self, named):
        place = winning_place(self.trick, self.trump)
        return named.card == self.trick[place] and named.card in self.deal.dealt[named.seat]

    def strength(self, card):
        return suit_of(card) == self.trump, rank_of(card)

    def keeps(self, card):
        return card in self.hand and card != self.move

    def of(self, move):
        return self.judgement.of(move)

    def score_steps(self):
        deal, taken = self.deal, self.deal.taken[self.seat]
        scores = [deal.rules.score(deal.bids[self.seat], n, deal.cards) for n in range(deal.cards + 1)]
        return [scores[n + 1] - scores[n] for n in range(taken, taken + len(self.hand))]

    def would_win_blind(self, card):
        deal = self.deal
        seats = [(deal.first_leader + step) % deal.players for step in range(deal.players)]
        trick = tuple(card if seat == self.seat else deal.dealt[seat][0] for seat in seats)
        return seats[winning_place(trick, self.trump)] == self.seat

    def blind_share(self, win):
        return sum(self.would_win_blind(card) == win for card in self.unseen) / len(self.unseen)

    def one_card_beaters(self):
        return sum(beats(other, self.hand[0], self.trump) for other in self.unseen)

    def sets_the_suit(self):
        return suit_of(self.hand[0]) == self.trump or self.deal.first_leader == self.seat


AIMS = {
    aims.MakeTheBid: lambda f, t: (
        (f.bid, f.needed, f.left) == (t.deal.bids[t.seat], t.needed, len(t.hand)) and not t.is_lost
    ),
    aims.AvoidTooMany: lambda f, t: 0 < f.needed == t.needed < len(t.hand),
    aims.TakeMore: lambda f, t: (
        t.is_lost
        and f.is_over == (t.needed < 0)
        and min(t.score_steps()) > 0
        and (t.tops(t.move) or not any(map(t.tops, t.deal.legal)))
    ),
    aims.TakeFewer: lambda f, t: (
        t.is_lost
        and f.is_over == (t.needed < 0)
        and max(t.score_steps()) < 0
        and (not t.tops(t.move) or all(map(t.tops, t.deal.legal)))
    ),
    aims.Missed: lambda f, t: t.is_lost and f.is_over == (t.needed < 0),
    aims.Hopeless: lambda f, t: not t.is_lost and all(t.of(card).chance < 0.01 for card in t.deal.legal),
}

FOR_WINNING = {
    winning.SureWinner: lambda f, t: t.is_sure(f.card),
    winning.CheapestWinner: lambda f, t: (
        t.is_sure(f.card) and (t.later or not any(map(t.tops, t.below(f.card, t.deal.legal))))
    ),
    winning.WinsAndKeepsALowCard: lambda f, t: (
        t.is_sure(f.card)
        and t.keeps(f.kept)
        and t.strength(f.kept) < t.strength(f.card)
        and t.needed < len(t.hand)
    ),
    winning.Trumps: lambda f, t: (
        suit_of(f.card) == t.trump != f.led == suit_of(t.trick[0])
        and not t.in_suit(t.trick[0], t.hand)
        and t.tops(f.card)
        and t.is_winning(f.over)
    ),
    winning.OnlyATrumpBeats: lambda f, t: (
        t.trump not in (None, suit_of(f.card)) and t.tops(f.card) and not t.in_suit(f.card, t.beaters(f.card))
    ),
    winning.FewHigher: lambda f, t: t.tops(f.card) and set(f.higher) == t.above(f.card),
    winning.GoesOver: lambda f, t: t.tops(f.card) and t.is_winning(f.over),
    winning.HighLead: lambda f, t: (
        not t.trick
        and (f.lower, f.unseen) == (len(t.below(f.card)), len(t.in_suit(f.card, t.unseen)))
        and 2 * f.lower > f.unseen > 1
    ),
    winning.HarderToBeat: lambda f, t: (
        t.tops(f.card)
        and f.other in t.deal.legal
        and (f.beaters, f.others_beaters) == (t.threats(f.card), t.threats(f.other))
        and f.beaters < f.others_beaters
    ),
    winning.DrawsTrumps: lambda f, t: (
        not t.trick and suit_of(f.card) == t.trump and t.in_suit(f.card, t.unseen) and len(t.hand) > 1
    ),
    winning.FreesATrump: lambda f, t: (
        t.in_suit(f.card, t.hand) == [f.card] and any(suit_of(c) == t.trump for c in t.hand if c != f.card)
    ),
    winning.SavesHigherCards: lambda f, t: (
        not any(map(t.tops, t.deal.legal))
        and t.is_winning(f.under)
        and t.strength(f.card) == min(map(t.strength, t.deal.legal))
    ),
    winning.ShedsASpareWinner: lambda f, t: (
        not t.tops(f.card) and len(t.below(f.card)) > len(t.above(f.card)) and 0 < t.needed < len(t.hand)
    ),
    winning.HasEnoughSureTrumps: lambda f, t: (
        all(t.is_top_trump(card) and t.keeps(card) for card in f.trumps)
        and len(f.trumps) >= t.needed > 0
        and not (t.trick and t.tops(f.card))
    ),
    winning.KeepsAWinner: lambda f, t: (
        t.keeps(f.kept) and f.trump == t.trump and f.kept not in t.below(f.card, t.hand)
    ),
}

FOR_DUCKING = {
    ducking.NothingGoesUnder: lambda f, t: not t.trick and t.above(f.card) and not t.below(f.card),
    ducking.LowLead: lambda f, t: (
        not t.trick
        and (f.higher, f.unseen) == (len(t.above(f.card)), len(t.in_suit(f.card, t.unseen)))
        and 2 * f.higher > f.unseen > 1
    ),
    ducking.ShedsWhileBeatable: lambda f, t: t.later and f.higher == len(t.above(f.card)) > 0,
    ducking.EasierToBeat: lambda f, t: (
        t.later
        and t.tops(f.other)
        and f.higher == len(t.above(f.card)) > 1
        and f.higher > t.threats(f.other, suit_of(f.other))
    ),
    ducking.LowestOver: lambda f, t: (
        all(map(t.tops, t.deal.legal))
        and t.later
        and t.is_winning(f.over)
        and not t.below(f.card, t.deal.legal)
    ),
    ducking.WinsAnyway: lambda f, t: all(map(t.is_sure, t.deal.legal)) and not t.above(f.card, t.deal.legal),
    ducking.HighestUnder: lambda f, t: (
        not t.tops(f.card) and t.is_winning(f.under) and all(map(t.tops, t.above(f.card, t.hand)))
    ),
    ducking.StaysUnder: lambda f, t: not t.tops(f.card) and t.is_winning(f.under),
    ducking.ThrowsAwayADanger: lambda f, t: not t.tops(f.card) and not t.in_suit(t.trick[0], t.hand),
    ducking.EmptiesASuit: lambda f, t: not t.tops(f.card) and t.in_suit(f.card, t.hand) == [f.card],
    ducking.KeepsALowCard: lambda f, t: (
        t.keeps(f.kept)
        and len(t.above(f.kept)) >= len(t.below(f.kept))
        and f.kept not in t.above(f.card, t.hand)
    ),
}

FOR_BIDS = {
    bids.SureTricks: lambda f, t: len(f.trumps) == t.move and all(map(t.is_top_trump, f.trumps)),
    bids.BestHopes: lambda f, t: (
        len(set(f.cards) & set(t.hand)) == t.move
        and f.trump == t.trump
        and (t.advised.chance >= 0.5 or not f.are_likely)
        and all(t.above(card, t.hand) <= set(f.cards) for card in f.cards)
    ),
    bids.Strength: lambda f, t: (
        f.bid == t.move
        and f.trumps == sum(suit_of(card) == t.trump for card in t.hand)
        and f.high_cards
        == sum(suit_of(card) != t.trump and rank_of(card) >= rank_of("QS") for card in t.hand)
    ),
    bids.NoLikelyWinner: lambda f, t: t.move == 0 and not any(map(t.is_top_trump, t.hand)),
    bids.MainDanger: lambda f, t: (
        t.move == 0 and f.card in t.hand and f.has_lower == bool(t.below(f.card, t.hand))
    ),
    bids.TooHopeful: lambda f, t: f.other > t.move and f.card in t.hand and not t.is_top_trump(f.card),
    bids.MayBeTrumped: lambda f, t: (
        f.other > t.move and f.card in t.hand and t.trump not in (None, suit_of(f.card))
    ),
    bids.TooModest: lambda f, t: f.other < t.move and f.card in t.hand,
    bids.Hooked: lambda f, t: f.barred == t.deal.barred_bid and abs(f.barred - t.move) == 1,
    bids.TricksAreSpokenFor: lambda f, t: f.total == sum(t.heard.values()) >= f.tricks == t.deal.cards,
    bids.TricksGoingSpare: lambda f, t: (
        t.heard and t.move > 0 and f.total == sum(t.heard.values()) < f.tricks == t.deal.cards
    ),
    one_card.NeedsItsSuitLed: lambda f, t: t.move == 0 and (f.card,) == t.hand and not t.sets_the_suit(),
    one_card.Unbeatable: lambda f, t: t.move == 1 and t.sets_the_suit() and not t.one_card_beaters(),
    one_card.FewBeatIt: lambda f, t: (
        t.move == 1
        and t.sets_the_suit()
        and f.is_trump == (suit_of(f.card) == t.trump)
        and (f.beaters, f.unseen) == (t.one_card_beaters(), len(t.unseen))
        and 2 * f.beaters < f.unseen
    ),
    one_card.OthersExpectToWin: lambda f, t: (
        t.move == 0 and t.one_card_beaters() and f.seats and all(t.heard[seat] == 1 for seat in f.seats)
    ),
    one_card.ManyBeatIt: lambda f, t: t.move == 0 and f.beaters == t.one_card_beaters() > 0,
    one_card.BidsTellYourCard: lambda f, t: (
        t.move == f.wins
        and set(f.seats) == set(t.heard) != set()
        and t.advised.chance > t.blind_share(f.wins)
    ),
    one_card.MostCardsWould: lambda f, t: (
        t.move == f.win
        and f.possible == len(t.unseen)
        and f.count / f.possible == t.blind_share(f.win) >= 0.5
    ),
    one_card.BidsShiftTheChance: lambda f, t: (
        t.heard
        and abs(f.by_the_cards - t.blind_share(t.move)) < 1e-9
        and f.is_raised == (t.advised.chance > f.by_the_cards)
    ),
}

FORCED = {
    forced.OnlyBid: lambda f, t: (f.bid, f.barred) == (t.move, t.deal.barred_bid),
    forced.LastCard: lambda f, t: t.hand == (f.card,),
    forced.OnlyPlainCard: lambda f, t: (
        not t.trick and [card for card in t.hand if suit_of(card) != t.trump] == [f.card]
    ),
    forced.OnlyCardOfTheSuit: lambda f, t: t.in_suit(t.trick[0], t.hand) == [f.card],
    forced.OnlyTrump: lambda f, t: (
        f.led == suit_of(t.trick[0])
        and not t.in_suit(t.trick[0], t.hand)
        and [card for card in t.hand if suit_of(card) == t.trump] == [f.card]
    ),
}

TRADES = {
    comparisons.ScoresMore: lambda f, t: (
        percent(t.of(f.move).chance) < percent(t.of(f.likelier).chance)
        and t.of(f.move).points > t.of(f.likelier).points
        and f.gives_up_the_bid == (t.of(f.move).chance == 0)
    ),
    comparisons.ScoresAsMuch: lambda f, t: (
        t.of(f.move).chance < t.of(f.likelier).chance
        and t.of(f.likelier).points - t.of(f.move).points <= 0.051 * t.judgement.stake
    ),
    comparisons.SpoilsAtARisk: lambda f, t: (
        t.of(f.move).chance < t.of(f.likelier).chance
        and f.gives_up_the_bid == (t.of(f.move).chance == 0)
        and f.rival != t.seat
        and f.after == t.of(f.move).made[f.rival] < f.before - 0.099
    ),
}

COMPARISONS = {
    comparisons.Spoils: lambda f, t: (
        f.rival != t.seat and f.after == t.of(f.move).made[f.rival] < f.before == t.of(f.other).made[f.rival]
    ),
    comparisons.MadeMoreOften: lambda f, t: t.of(f.move).chance > t.of(f.other).chance,
    comparisons.MorePoints: lambda f, t: t.of(f.move).points > t.of(f.other).points,
    comparisons.CloseCall: lambda f, t: not any(map(t.judgement.cost, t.judgement.estimates)),
}

TRUE_IF = AIMS | FOR_WINNING | FOR_DUCKING | FOR_BIDS | FORCED | TRADES | COMPARISONS


def check_reasons(facts, turn):
    kinds = set(map(type, facts))
    for fact in facts:
        assert TRUE_IF[type(fact)](fact, turn), (fact, str(turn.deal))
        if type(fact) not in FOR_BIDS:
            assert getattr(fact, "card", getattr(fact, "move", turn.move)) == turn.move, fact
    assert kinds - set(AIMS), "An aim alone is no reason."
    assert (kinds <= set(FORCED)) == (len(turn.judgement.estimates) == 1)

    wants = next((fact.wants for fact in facts if isinstance(fact, aims.Aim)), None)
    assert wants in ("every trick", "some tricks") or not kinds & set(FOR_WINNING), facts
    assert wants in ("no tricks", "some tricks") or not kinds & set(FOR_DUCKING), facts

    given_up = max(each.chance for each in turn.judgement.estimates) - turn.advised.chance
    same_bars = percent(turn.judgement.likeliest.chance) == percent(turn.judgement.advised.chance)
    assert (same_bars if turn.deal.bidding else given_up <= 0.02) or kinds & set(TRADES), facts
