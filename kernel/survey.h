// How large each input and unit of a quick network gets, over some sample deals. Rounding needs to know.
#pragma once

#include "quick.h"

enum { ONE_CARD_IN = 6 };  // is surveyed, as a deal has far more cards than bids

typedef struct {
    int samples;
    float least[QUICK_TABLE], most[QUICK_TABLE], total[QUICK_TABLE];
} Ranges;

// By layer, what it reads. After the last comes what the ratings read.
typedef struct {
    Ranges table[MAX_DEPTH + 1], hand[MAX_DEPTH + 1], cards[MAX_DEPTH + 1];
} Survey;

static void widen(Ranges *restrict ranges, const float *values, int width) {
    ranges->samples++;
    for (int unit = 0; unit < width; unit++) {
        ranges->least[unit] = least(ranges->least[unit], values[unit]);
        ranges->most[unit] = most(ranges->most[unit], values[unit]);
        ranges->total[unit] += values[unit];
    }
}

// Gives the network's best move.
static int survey_position(Survey *survey, const Network *network, const Position *position) {
    Shape shape = network->shape;
    Activations units;
    read_position(&units, position, shape);
    for (int depth = 0; depth <= shape.depth; depth++) {
        int card_width = depth ? shape.card_units : shape.card_inputs;
        widen(&survey->table[depth], units.table, depth ? shape.table_units : shape.table_inputs);
        widen(&survey->hand[depth], units.hand, card_width);
        for (int slot = 0; slot < units.held; slot++) {
            widen(&survey->cards[depth], units.cards[slot], card_width);
        }
        if (depth < shape.depth) run_layer(&units, &network->layers[depth]);
    }
    Ratings ratings;
    read_ratings(&ratings, &units, network, visible_hand(position));
    int best = lowest(legal_moves(position));
    FOR_EACH(move, legal_moves(position)) {
        if (ratings.of[move] > ratings.of[best]) best = move;
    }
    return best;
}

// The pair of networks makes every bid and some of the plays. The other cards are played at random.
static void survey_deal(Survey *bids, Survey *cards, const Network *bidding, const Network *playing,
                        Position position, Rng *rng) {
    deal_out(&position, rng);
    while (position.bids_left) make_bid(&position, survey_position(bids, bidding, &position));
    while (position.tricks_left > 1) {
        if (random_below(rng, ONE_CARD_IN)) play_card(&position, pick(rng, legal_cards(&position)));
        else play_card(&position, survey_position(cards, playing, &position));
    }
}
