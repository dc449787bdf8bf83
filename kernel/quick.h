// The quick networks, run on bytes. They are those of network.h, as rounding.h has rounded them.
#pragma once

#include "network.h"
#include "vectors.h"

enum { QUICK_TABLE = 80, QUICK_CARD = 48 };  // the widest layer's inputs or units
enum { MOST_QUICK_WEIGHTS = 1 << 15, QUANTILES = 256 };

typedef struct {
    int16_t caps[QUICK_CARD], factors[QUICK_CARD];  // for pooling
    int32_t table_biases[MAX_COLUMNS], card_biases[MAX_COLUMNS];
    Byte table[QUICK_TABLE * MAX_COLUMNS], hand_to_table[QUICK_CARD * MAX_COLUMNS];
    Byte table_to_card[MAX_COLUMNS * QUICK_CARD], card[QUICK_CARD * QUICK_CARD];
} QuickLayer;

typedef struct {
    float table_scales[QUICK_TABLE], table_offsets[QUICK_TABLE];
    float card_scales[QUICK_CARD], card_offsets[QUICK_CARD];
    QuickLayer layers[MAX_DEPTH];
    int32_t rating_biases[MAX_COLUMNS];
    Byte rating[MAX_COLUMNS * MAX_COLUMNS];
    float rating_units[BID_RATINGS];  // the points that each sum counts in

    // One whose units run into thousands, to rate moves a point apart, loses too much. It runs on floats.
    bool too_coarse;
    float weights[MOST_QUICK_WEIGHTS];
} QuickNetwork;

typedef struct {
    QuickNetwork bidding, playing;
} QuickPair;

typedef struct {
    float gumbel[QUANTILES];  // of noise: the best of the noisy ratings is a draw from their softmax
    QuickPair pairs[];
} Quick;

typedef struct {
    Byte table[QUICK_TABLE], cards[MAX_CARDS][QUICK_CARD];
} QuickActivations;

// Of the cards' units, only those of the `wanted` slots are worked out.
SPECIALISED void run_quick_layer(QuickActivations *units, const QuickLayer *layer, Shape shape, int depth,
                                 int held, uint64_t wanted) {
    int table_inputs = depth ? shape.table_units : padded(shape.table_inputs);
    int card_inputs = depth ? shape.card_units : padded(shape.card_inputs);
    Byte hand[QUICK_CARD];
    Sums table, shared;
    pool(hand, (const Byte *)units->cards, QUICK_CARD, held, layer->caps, layer->factors, card_inputs);
    start_sums(&table, layer->table_biases, shape.table_units);
    multiply(&table, units->table, layer->table, table_inputs, shape.table_units);
    multiply(&table, hand, layer->hand_to_table, card_inputs, shape.table_units);
    activate(units->table, &table, shape.table_units);
    if (!wanted) return;

    start_sums(&shared, layer->card_biases, shape.card_units);
    multiply(&shared, units->table, layer->table_to_card, shape.table_units, shape.card_units);
    FOR_EACH(slot, wanted) {
        Sums card = shared;
        multiply(&card, units->cards[slot], layer->card, card_inputs, shape.card_units);
        activate(units->cards[slot], &card, shape.card_units);
    }
}

// Run every layer. The last skips the slots that are not `wanted`.
SPECIALISED void run_quickly(QuickActivations *units, const QuickNetwork *network, Shape shape,
                             const Features *features, int held, uint64_t wanted) {
    round_inputs(units->table, features->table.inputs, network->table_scales, network->table_offsets,
                 shape.table_inputs);
    for (int slot = 0; slot < held; slot++) {
        round_inputs(units->cards[slot], features->slots[slot].inputs, network->card_scales,
                     network->card_offsets, shape.card_inputs);
    }
    UNROLLED for (int depth = 0; depth < shape.depth; depth++) {
        uint64_t slots = depth == shape.depth - 1 ? wanted : only(held) - 1;
        run_quick_layer(units, &network->layers[depth], shape, depth, held, slots);
    }
}

SPECIALISED void read_quick_ratings(float *ratings, const QuickNetwork *network, const Byte *units, int rows,
                                    int columns) {
    Sums sums;
    start_sums(&sums, network->rating_biases, padded(columns));
    multiply(&sums, units, network->rating, rows, padded(columns));
    UNROLLED for (int each = 0; each < columns; each++) {
        ratings[each] = sums.parts[each / LANES][each % LANES] * network->rating_units[each];
    }
}

static void rate_bids(Ratings *ratings, const QuickNetwork *network, const Features *features, Cards hand) {
    QuickActivations units;
    run_quickly(&units, network, QUICK_BIDDING, features, count(hand), 0);
    read_quick_ratings(ratings->of, network, units.table, QUICK_BIDDING.table_units, BID_RATINGS);
}

static void rate_cards(Ratings *ratings, const QuickNetwork *network, const Features *features, Cards hand,
                       Cards wanted) {
    QuickActivations units;
    uint64_t slots = 0;
    FOR_EACH(card, wanted) slots |= only(slot_of(hand, card));
    run_quickly(&units, network, QUICK_PLAYING, features, count(hand), slots);
    FOR_EACH(card, wanted) {
        const Byte *own = units.cards[lowest(slots)];
        read_quick_ratings(&ratings->of[card], network, own, QUICK_PLAYING.card_units, 1);
        slots = without_lowest(slots);
    }
}

// Only these moves need be rated.
static void rate_quickly(Ratings *ratings, const Quick *quick, int pair, const Position *position,
                         Moves moves) {
    const QuickNetwork *network = position->bids_left ? &quick->pairs[pair].bidding : &quick->pairs[pair].playing;
    if (network->too_coarse) {
        const float *weights = network->weights;
        Network unrounded = next_network(&weights, position->bids_left ? QUICK_BIDDING : QUICK_PLAYING);
        rate(ratings, &unrounded, position);
        return;
    }
    Features features;
    describe(&features, position);
    if (position->bids_left) rate_bids(ratings, network, &features, visible_hand(position));
    else rate_cards(ratings, network, &features, visible_hand(position), moves);
}
