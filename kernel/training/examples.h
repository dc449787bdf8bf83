// Training examples, which Python reads as arrays.
#pragma once

#include "../network.h"

enum { SLOTS = BID_RATINGS };  // a move's slot is the bid, or the card's place in the hand

typedef struct {
    float tried[SLOTS];                // the example's weight, or 0 for a move that was not tried
    float edge[SLOTS], points[SLOTS];  // in standard points
    float chosen[SLOTS];               // by a player who is being imitated
} Targets;

typedef struct {
    Features features;
    Targets targets;
    int is_bid, held;
} Example;

static void begin_example(Example *example, const Position *position) {
    describe_fully(&example->features, position);
    example->targets = (Targets){0};
    example->is_bid = position->bids_left > 0;
    example->held = count(visible_hand(position));
}

static int slot_for(const Position *position, int move) {
    return position->bids_left ? move : slot_of(visible_hand(position), move);
}
