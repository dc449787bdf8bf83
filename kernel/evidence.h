// What rivals' bids and cards say about their hands. Only the deep networks take the time to read it.
#pragma once

#include "position.h"

// Any number of rivals is summed up in these groups, which overlap.
enum { LEFT, SECOND_LEFT, RIGHT, HUNGRY, CONTENT, YET_TO_PLAY, GROUPS };

// Sums over a group of rivals.
typedef struct {
    float members, bid, need, hungry, content, bid_lateness, hooked, led_first, winning, voids;
    float trumps_played, likely_trumps, likely_top_trump;
} Conduct;

typedef struct {
    Conduct groups[GROUPS];
} TableEvidence;

// Sums over a group of rivals, for the suit of one of the mover's cards.
typedef struct {
    float voids, likely_higher, likely_lower, played, played_higher, led;
} SuitConduct;

typedef struct {
    float gap_above, gap_below;  // the unseen cards between this one and its neighbours in the hand
    SuitConduct groups[GROUPS];
} CardEvidence;

// A group's seats, as bits.
static uint64_t members_of(const Position *position, int group) {
    uint64_t seats = 0;
    for (int steps = 1; steps < position->players; steps++) {
        int rival = seat_after(position, position->seat, steps), need = need_of(position, rival);
        bool belongs[GROUPS] = {
            [LEFT] = steps == 1,
            [SECOND_LEFT] = steps == 2,
            [RIGHT] = steps == position->players - 1,
            [HUNGRY] = need > 0,
            [CONTENT] = need == 0,
            [YET_TO_PLAY] = steps < position->players - position->on_table,
        };
        if (belongs[group]) seats |= only(rival);
    }
    return seats;
}

static Cards likely_with(const Position *position, int rival) {
    return unseen_by_mover(position) & ~(position->lacks[rival] | position->unlikely[rival]);
}

static void add_conduct(Conduct *out, const Position *position, int rival, float weight) {
    int need = need_of(position, rival);
    Cards unseen_trumps = unseen_by_mover(position) & position->trumps;
    Cards likely_trumps = likely_with(position, rival) & position->trumps;
    out->members += weight;
    out->bid += weight * over(need + position->taken[rival], 3);
    out->need += weight * over(need, 3);
    out->hungry += weight * (need > 0);
    out->content += weight * (need == 0);
    out->bid_lateness += weight * rival / position->players;
    out->hooked += weight * (position->hook && rival == position->players - 1);
    out->led_first += weight * (rival == position->first_leader);
    out->winning += weight * (position->on_table && rival == position->winner);
    out->voids += weight * over(count(position->lacks[rival]), 13);
    out->trumps_played += weight * over(count(position->played[rival] & position->trumps), 2);
    out->likely_trumps += weight * over(count(likely_trumps), 8);
    out->likely_top_trump += weight * (likely_trumps > (unseen_trumps ^ likely_trumps));
}

// Add to `out`, which starts at zero.
static void describe_rivals(TableEvidence *out, const Position *position) {
    for (int group = 0; group < GROUPS; group++) {
        uint64_t members = members_of(position, group);
        FOR_EACH(rival, members) {
            add_conduct(&out->groups[group], position, rival, 1 / square_root(count(members)));
        }
    }
}

static void add_suit_conduct(SuitConduct *out, const Position *position, int rival, int card, float weight) {
    Cards suit = suit_of(card), likely = likely_with(position, rival);
    out->voids += weight * ((position->lacks[rival] & suit) != 0);
    out->likely_higher += weight * square_root(over(count(likely & above(card)), 4));
    out->likely_lower += weight * square_root(over(count(likely & below(card)), 4));
    out->played += weight * over(count(position->played[rival] & suit), 2);
    out->played_higher += weight * count(position->played[rival] & above(card));
    out->led += weight * count(position->leads[rival] & suit);
}

// Add to `out`, which starts at zero.
static void describe_rivals_in_suit(CardEvidence *out, const Position *position, int card) {
    Cards hand = position->hands[position->seat], unseen = unseen_by_mover(position);
    Cards higher = hand & above(card), lower = hand & below(card);
    out->gap_above = over(count(unseen & above(card) & (higher ? below(lowest(higher)) : DECK)), 4);
    out->gap_below = over(count(unseen & below(card) & (lower ? above(highest(lower)) : DECK)), 4);
    for (int group = 0; group < GROUPS; group++) {
        uint64_t members = members_of(position, group);
        FOR_EACH(rival, members) {
            add_suit_conduct(&out->groups[group], position, rival, card, 1 / square_root(count(members)));
        }
    }
}
