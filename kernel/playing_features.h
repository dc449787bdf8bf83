// What the networks are told about the table before a card, from the mover's seat.
#pragma once

#include "card_features.h"
#include "setting_features.h"

// How a seat stands to its bid.
typedef struct {
    float over, content, needs_one, needs_all, urgency;
} Need;

// How many of some seats still need tricks, have just enough, or can no longer make their bid.
typedef struct {
    float hungry, content, lost;
} Crowd;

typedef struct {
    Setting setting;
    float tricks_left[3];
    Need own;
    float own_need, needs_two, one_to_spare, falls_short, own_bid;
    Need left, second_left, right, winner;
    Crowd rivals, behind;
    float demand;  // the tricks that everyone needs, less the tricks left
    float demand_exactly[5];
    float leads, plays_last, follows, trump_led, ruffed, winner_holds, ruff_threat, hungry_ruff_threat;
    float rivals_trumpless;
    TableEvidence evidence;
} PlayingFeatures;

static Need describe_need(int need, int tricks_left) {
    return (Need){
        .over = need < 0,
        .content = need == 0,
        .needs_one = need == 1,
        .needs_all = need == tricks_left,
        .urgency = least(over(max(need, 0), tricks_left), 1.5f),
    };
}

static int need_after(const Position *position, int steps) {
    return need_of(position, seat_after(position, position->seat, steps));
}

// Count the first few seats to the mover's left.
static Crowd describe_crowd(const Position *position, int seats) {
    int hungry = 0, content = 0;
    for (int steps = 1; steps <= seats; steps++) {
        int need = need_after(position, steps);
        hungry += (need > 0) & (need <= position->tricks_left);
        content += need == 0;
    }
    return (Crowd){over(hungry, 2), over(content, 2), over(seats - hungry - content, 2)};
}

static void describe_trick(PlayingFeatures *out, const Position *position, float share) {
    Cards unseen = unseen_by_mover(position), led = position->led, trumps = position->trumps;
    bool begun = position->on_table > 0;
    int behind = position->players - 1 - position->on_table;
    out->leads = !begun;
    out->plays_last = behind == 0;
    out->follows = (position->hands[position->seat] & led) != 0;
    out->trump_led = (led & trumps) != 0;
    out->ruffed = begun && !holds(led, position->best);
    out->winner_holds = begun * none_of(count(unseen & above(position->best)), behind * share);

    out->ruff_threat = out->hungry_ruff_threat = 0;
    if (!begun || led & trumps) return;
    float void_chance = none_of(count(unseen & led), share);
    float trump_chance = 1 - none_of(count(unseen & trumps), share);
    for (int steps = 1; steps <= behind; steps++) {
        Cards lacks = position->lacks[seat_after(position, position->seat, steps)];
        float threat = lacks & trumps ? 0 : trump_chance * (lacks & led ? 1 : void_chance);
        out->ruff_threat += threat;
        out->hungry_ruff_threat += threat * (need_after(position, steps) > 0);
    }
}

// `share` is the part of the unseen cards that each rival holds.
static void describe_playing(PlayingFeatures *out, const Position *position, float share) {
    int seat = position->seat, rivals = position->players - 1, left = position->tricks_left;
    describe_setting(&out->setting, position);
    ONE_HOT(out->tricks_left, left - 2);

    int need = need_of(position, seat);
    out->own = describe_need(need, left);
    out->own_need = over(max(need, 0), 3);
    out->needs_two = need == 2;
    out->one_to_spare = need == left - 1;
    out->falls_short = need > left;
    out->own_bid = over(position->bids[seat], 4);

    out->left = describe_need(need_after(position, 1), left);
    out->second_left = describe_need(need_after(position, 2), left);
    out->right = describe_need(need_after(position, rivals), left);
    out->winner = describe_need(position->on_table ? need_of(position, position->winner) : -1, left);
    out->rivals = describe_crowd(position, rivals);
    out->behind = describe_crowd(position, rivals - position->on_table);

    int demand = -left, trumpless = 0;
    for (int each = 0; each < position->players; each++) {
        demand += max(need_of(position, each), 0);
        trumpless += (each != seat) & ((position->lacks[each] & position->trumps) != 0);
    }
    out->demand = over(demand, 3);
    ONE_HOT(out->demand_exactly, demand + 2);
    out->rivals_trumpless = over(trumpless, 2);
    describe_trick(out, position, share);
}
