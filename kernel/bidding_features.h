// What the networks are told about the table before a bid, from the mover's seat.
#pragma once

#include "evidence.h"
#include "setting_features.h"

typedef struct {
    Setting setting;
    float players[7], cards[4];
    float hook, at_once, blind, blind_chance, leads, plays_last, bids_last, lateness, unheard;
    float excess;  // of the bids heard, over their fair share
    float unclaimed, unclaimed_exactly[5], zero_bids, highest_bid, leaders_bid;
    TableEvidence evidence;
} BiddingFeatures;

// The share of the cards the mover might hold that would take the trick from those it can see.
static float blind_chance(const Position *position) {
    Cards visible = 0, trumps = position->trumps;
    for (int seat = 0; seat < position->players; seat++) {
        if (seat != position->seat) visible |= position->hands[seat];
    }
    Cards possible = DECK & ~position->seen & ~visible;
    if (position->seat != position->first_leader) {
        int best = lowest(position->hands[position->first_leader]);
        while (visible & beating(best, trumps)) best = lowest(visible & beating(best, trumps));
        return (float)count(possible & beating(best, trumps)) / count(possible);
    }
    int winners = 0;
    FOR_EACH(lead, possible) winners += !(visible & beating(lead, trumps));
    return (float)winners / count(possible);
}

static void describe_bidding(BiddingFeatures *out, const Position *position) {
    int players = position->players, cards = position->cards, seat = position->seat;
    int leader = position->first_leader;
    describe_setting(&out->setting, position);
    ONE_HOT(out->players, players - 2);
    ONE_HOT(out->cards, cards - 1);
    out->hook = position->hook;
    out->at_once = position->at_once;
    out->blind = position->blind;
    out->blind_chance = position->blind ? 3 * blind_chance(position) : 0;
    out->leads = seat == leader;
    out->plays_last = seat_after(position, seat, 1) == leader;
    out->bids_last = seat == players - 1;
    out->lateness = (float)seat / (players - 1);

    int heard = position->at_once ? 0 : seat, total = 0, zeros = 0, highest_bid = 0;
    for (int each = 0; each < heard; each++) {
        total += position->bids[each];
        zeros += position->bids[each] == 0;
        highest_bid = max(highest_bid, position->bids[each]);
    }
    out->unheard = over(players - 1 - heard, 3);
    out->excess = over(total - (float)(heard * cards) / players, 2);
    out->unclaimed = over(cards - total, 5);
    ONE_HOT(out->unclaimed_exactly, cards - total + 1);
    out->zero_bids = over(zeros, 2);
    out->highest_bid = over(highest_bid, 4);
    out->leaders_bid = leader < heard ? over(position->bids[leader], 3) : 0;
}
