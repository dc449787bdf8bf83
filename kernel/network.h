// Networks that rate each move, in points, from what the mover can see. Here they run on floats.
//
// A layer has units for the table and units for each card in the hand. The table's read the sum of the
// cards', and each card's read the table's, so one set of weights serves any hand, and no suit or order is
// special.
#pragma once

#include "features.h"

#define POOLING 0.25f  // keeps the sum over a hand at about the size of one card's units

enum { BID_RATINGS = 20, MAX_DEPTH = 3, MAX_TABLE_WIDTH = ALL_INPUTS(PlayingFeatures), MAX_CARD_WIDTH = 80 };

// There may be any number of quick pairs. The first plays for whoever is thinking or learning.
enum { OWN_PAIR };

typedef struct {
    int table_inputs, card_inputs, table_units, card_units, depth;
    bool bids;  // its ratings read the table's units. Those of cards read each card's.
} Shape;

// The deep pair runs once for each move that Sharp makes, and a quick pair thousands of times in a search.
// A file of weights has the deep pair and then each quick one.
static const Shape
    DEEP_BIDDING = {ALL_INPUTS(BiddingFeatures), ALL_INPUTS(CardFeatures), 128, 64, 3, true},
    DEEP_PLAYING = {ALL_INPUTS(PlayingFeatures), ALL_INPUTS(CardFeatures), 128, 80, 3, false},
    QUICK_BIDDING = {BASIC_INPUTS(BiddingFeatures), BASIC_INPUTS(CardFeatures), 64, 32, 3, true},
    QUICK_PLAYING = {BASIC_INPUTS(PlayingFeatures), BASIC_INPUTS(CardFeatures), 48, 48, 2, false};

// A row for each input, and a column for each unit.
typedef struct {
    const float *weights;
    int rows, columns;
} Matrix;

typedef struct {
    Matrix table, hand_to_table, card, table_to_card;
} Layer;

typedef struct {
    Shape shape;
    Layer layers[MAX_DEPTH];
    Matrix rating;
} Network;

// What a layer reads, or gives.
typedef struct {
    int held;
    float table[MAX_TABLE_WIDTH], cards[MAX_CARDS][MAX_CARD_WIDTH];
    float hand[MAX_CARD_WIDTH];  // the cards', pooled
} Activations;

typedef struct {
    float of[MOVES];  // by move; only their differences mean anything
} Ratings;

static Matrix next_matrix(const float **weights, int rows, int columns) {
    Matrix matrix = {*weights, rows, columns};
    *weights += rows * columns;
    return matrix;
}

// The network with which `*weights` begins. That moves on to the next.
static Network next_network(const float **weights, Shape shape) {
    Network network = {.shape = shape};
    int table = shape.table_units, card = shape.card_units;
    for (int depth = 0; depth < shape.depth; depth++) {
        Layer *layer = &network.layers[depth];
        layer->table = next_matrix(weights, depth ? table : shape.table_inputs, table);
        layer->hand_to_table = next_matrix(weights, depth ? card : shape.card_inputs, table);
        layer->card = next_matrix(weights, depth ? card : shape.card_inputs, card);
        layer->table_to_card = next_matrix(weights, table, card);
    }
    network.rating = next_matrix(weights, shape.bids ? table : card, shape.bids ? BID_RATINGS : 1);
    return network;
}

// Many inputs are zero, and their rows are skipped.
static void add_product(float *restrict sums, const float *inputs, Matrix matrix) {
    for (int row = 0; row < matrix.rows; row++) {
        const float input = inputs[row], *weights = matrix.weights + row * matrix.columns;
        if (input == 0) continue;
        for (int column = 0; column < matrix.columns; column++) sums[column] += input * weights[column];
    }
}

static void rectify(float *out, const float *sums, int units) {
    for (int unit = 0; unit < units; unit++) out[unit] = most(sums[unit], 0);
}

static void pool_cards(Activations *units, int width) {
    memset(units->hand, 0, sizeof units->hand);
    for (int slot = 0; slot < units->held; slot++) {
        for (int unit = 0; unit < width; unit++) units->hand[unit] += POOLING * units->cards[slot][unit];
    }
}

static void read_position(Activations *units, const Position *position, Shape shape) {
    Features features;
    if (shape.card_inputs == ALL_INPUTS(CardFeatures)) describe_fully(&features, position);
    else describe(&features, position);
    units->held = count(visible_hand(position));
    memcpy(units->table, features.table.inputs, shape.table_inputs * sizeof(float));
    for (int slot = 0; slot < units->held; slot++) {
        memcpy(units->cards[slot], features.slots[slot].inputs, shape.card_inputs * sizeof(float));
    }
    pool_cards(units, shape.card_inputs);
}

static void run_layer(Activations *units, const Layer *layer) {
    float table[MAX_TABLE_WIDTH] = {0}, shared[MAX_CARD_WIDTH] = {0}, card[MAX_CARD_WIDTH];
    add_product(table, units->table, layer->table);
    add_product(table, units->hand, layer->hand_to_table);
    rectify(units->table, table, layer->table.columns);
    add_product(shared, units->table, layer->table_to_card);
    for (int slot = 0; slot < units->held; slot++) {
        memcpy(card, shared, sizeof card);
        add_product(card, units->cards[slot], layer->card);
        rectify(units->cards[slot], card, layer->card.columns);
    }
    pool_cards(units, layer->card.columns);
}

// From the last layer's units.
static void read_ratings(Ratings *ratings, const Activations *units, const Network *network, Cards hand) {
    *ratings = (Ratings){0};
    if (network->shape.bids) add_product(ratings->of, units->table, network->rating);
    FOR_EACH(card, network->shape.bids ? 0 : hand) {
        add_product(&ratings->of[card], units->cards[slot_of(hand, card)], network->rating);
    }
}

static void rate(Ratings *ratings, const Network *network, const Position *position) {
    Activations units;
    read_position(&units, position, network->shape);
    for (int depth = 0; depth < network->shape.depth; depth++) run_layer(&units, &network->layers[depth]);
    read_ratings(ratings, &units, network, visible_hand(position));
}

static void rate_deeply(Ratings *ratings, const float *weights, const Position *position) {
    Network network = next_network(&weights, DEEP_BIDDING);
    if (!position->bids_left) network = next_network(&weights, DEEP_PLAYING);
    rate(ratings, &network, position);
}
