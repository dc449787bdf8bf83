// Playing a deal to its end, each seat by a quick network that sees only that seat's cards.
#pragma once

#include "quick.h"

// A way of playing: a softmax of one quick network's ratings. A blank one is Sharp's, with no noise.
typedef struct {
    int network;
    float bid_temperature, card_temperature;
} Style;

typedef struct {
    float table[MAX_CARDS + 1][MAX_CARDS + 1];  // by bid and tricks taken
    float scale;  // its points for one standard point, which is the unit of every rating
    float streaks[MAX_SEATS][2];  // by seat: what a run of bids adds when this one is missed, and when made
} Scoring;

static float temperature_of(Style style, const Position *position) {
    return position->bids_left ? style.bid_temperature : style.card_temperature;
}

// With the same seed a move gets the same noise in any line of play. `lineup` has a style for each seat.
static int next_move(const Position *position, const Quick *quick, const Style *lineup, uint64_t seed) {
    Moves moves = distinct_moves(position);
    int best = lowest(moves);
    if (!without_lowest(moves)) return best;
    Style style = lineup[position->seat];
    Ratings ratings;
    rate_quickly(&ratings, quick, style.network, position, moves);

    int moment = position->tricks_left + (position->bids_left ? MAX_CARDS + position->seat : 0);
    float best_rating = -INFINITY;
    FOR_EACH(move, moves) {
        float noise = quick->gumbel[hashed(seed + moment * MOVES + move) % QUANTILES];
        float rating = ratings.of[move] + temperature_of(style, position) * noise;
        best = rating > best_rating ? (int)move : best;
        best_rating = most(rating, best_rating);
    }
    return best;
}

static void play_out(Position *position, const Quick *quick, const Style *lineup, uint64_t seed) {
    while (position->tricks_left) make_move(position, next_move(position, quick, lineup, seed));
}

static float points(const Position *position, const Scoring *scoring, int seat) {
    int bid = position->bids[seat], taken = position->taken[seat];
    return scoring->table[bid][taken] + scoring->streaks[seat][bid == taken];
}

// A seat's points for a finished deal, less the mean of its rivals'.
static float edge(const Position *position, const Scoring *scoring, int seat) {
    float own = points(position, scoring, seat), total = 0;
    for (int each = 0; each < position->players; each++) total += points(position, scoring, each);
    return own - (total - own) / (position->players - 1);
}
