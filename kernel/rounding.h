// Rounding the quick networks to bytes. Each input and unit gets the finest scale that its range allows.
#pragma once

#include "survey.h"

#define HEADROOM 1.1f       // beyond the largest value surveyed
#define LEAST_RANGE 0.5f    // for a unit that the survey never saw at work
#define LEAST_WEIGHT 1e-6f
#define COARSEST_STEP 2     // the most that one step of a unit may move a rating

// How some values are held: each byte is the value times its scale, plus its zero.
typedef struct {
    float scales[QUICK_TABLE], zeros[QUICK_TABLE];
    const Ranges *ranges;
} Coding;

// One of the matrices that add up to a layer's sums.
typedef struct {
    Matrix matrix;
    const Coding *inputs;
    Byte *rounded;
} Term;

// Scales are whole numbers, so that the many inputs that are 0 or 1 are exact.
static void code_inputs(Coding *coding, float *scales, float *offsets, const Ranges *ranges, int width) {
    coding->ranges = ranges;
    for (int each = 0; each < width; each++) {
        float low = HEADROOM * ranges->least[each], high = most(1, HEADROOM * ranges->most[each]);
        scales[each] = coding->scales[each] = (int)(FULL / (high - low));
        coding->zeros[each] = nearest(-low * scales[each]);
        offsets[each] = ROUNDER + coding->zeros[each];
    }
}

static void code_hand(Coding *hand, QuickLayer *layer, const Coding *cards, const Ranges *ranges, int width) {
    *hand = (Coding){.ranges = ranges};
    for (int unit = 0; unit < width; unit++) {
        float largest_total = HEADROOM * ranges->most[unit] / POOLING * cards->scales[unit];
        int factor = (int)((FULL << SHIFT) / least(most(largest_total, FULL), FULL * MAX_CARDS));
        layer->factors[unit] = (int16_t)factor;
        layer->caps[unit] = (int16_t)((FULL << SHIFT) / factor);
        hand->scales[unit] = cards->scales[unit] / POOLING * factor / (1 << SHIFT);
    }
}

static float weight_of(const Term *term, int row, int column) {
    return term->matrix.weights[row * term->matrix.columns + column] / term->inputs->scales[row];
}

// The scale at which a column's largest weight fills a byte.
static float finest_scale(const Term *terms, int number, int column) {
    float largest = LEAST_WEIGHT;
    for (const Term *term = terms; term < terms + number; term++) {
        for (int row = 0; row < term->matrix.rows; row++) {
            largest = most(largest, magnitude(weight_of(term, row, column)));
        }
    }
    return FULL / largest;
}

// Gives the column's bias, which takes out its inputs' zeros and the mean error of its rounding.
static int round_column(const Term *terms, int number, int column, float scale) {
    float bias = 0;
    for (const Term *term = terms; term < terms + number; term++) {
        const Coding *inputs = term->inputs;
        for (int row = 0; row < term->matrix.rows; row++) {
            float weight = weight_of(term, row, column) * scale;
            float mean = inputs->scales[row] * inputs->ranges->total[row] / max(1, inputs->ranges->samples);
            int rounded = nearest(weight);
            term->rounded[place_in_matrix(row, column, padded(term->matrix.columns))] = (Byte)rounded;
            bias += (weight - rounded) * mean - rounded * inputs->zeros[row];
        }
    }
    return nearest(bias);
}

static Coding round_units(const Term terms[2], int32_t *biases, const Ranges *ranges) {
    Coding units = {.ranges = ranges};
    for (int unit = 0; unit < terms->matrix.columns; unit++) {
        float range = most(LEAST_RANGE, HEADROOM * ranges->most[unit]);
        float scale = least(finest_scale(terms, 2, unit), (FULL << SHIFT) / range);
        biases[unit] = round_column(terms, 2, unit, scale) + (1 << (SHIFT - 1));
        units.scales[unit] = scale / (1 << SHIFT);
    }
    return units;
}

static void round_network(QuickNetwork *out, const Network *network, const Survey *survey) {
    Shape shape = network->shape;
    Coding table, cards, hand;
    code_inputs(&table, out->table_scales, out->table_offsets, survey->table, shape.table_inputs);
    code_inputs(&cards, out->card_scales, out->card_offsets, survey->cards, shape.card_inputs);
    for (int depth = 0; depth < shape.depth; depth++) {
        const Layer *layer = &network->layers[depth];
        QuickLayer *quick = &out->layers[depth];
        code_hand(&hand, quick, &cards, &survey->hand[depth], layer->card.rows);
        Term to_table[] = {{layer->table, &table, quick->table},
                           {layer->hand_to_table, &hand, quick->hand_to_table}};
        table = round_units(to_table, quick->table_biases, &survey->table[depth + 1]);
        Term to_card[] = {{layer->card, &cards, quick->card},
                          {layer->table_to_card, &table, quick->table_to_card}};
        cards = round_units(to_card, quick->card_biases, &survey->cards[depth + 1]);
    }
    Term rating = {network->rating, shape.bids ? &table : &cards, out->rating};
    for (int column = 0; column < rating.matrix.columns; column++) {
        float scale = finest_scale(&rating, 1, column);
        out->rating_biases[column] = round_column(&rating, 1, column, scale);
        out->rating_units[column] = 1 / scale;
        out->too_coarse |= FULL / scale > COARSEST_STEP;
    }
    const float *first = network->layers->table.weights;
    const float *end = rating.matrix.weights + rating.matrix.rows * rating.matrix.columns;
    memcpy(out->weights, first, (end - first) * sizeof(float));
}

// `weights` are the pair's own. One deal is surveyed from each of the openings.
static void round_pair(Quick *quick, int pair, const float *weights, const Position *openings, int deals) {
    Network bidding = next_network(&weights, QUICK_BIDDING);
    Network playing = next_network(&weights, QUICK_PLAYING);
    Survey bids = {0}, cards = {0};
    Rng rng = 0;
    for (int deal = 0; deal < deals; deal++) {
        survey_deal(&bids, &cards, &bidding, &playing, openings[deal], &rng);
    }
    QuickPair *out = &quick->pairs[pair];
    memset(out, 0, sizeof *out);
    round_network(&out->bidding, &bidding, &bids);
    round_network(&out->playing, &playing, &cards);
    for (int each = 0; each < QUANTILES; each++) {
        quick->gumbel[each] = -logarithm(-logarithm((each + 0.5f) / QUANTILES));
    }
}
