// Examples from recorded deals of Easy's or Normal's.
#pragma once

#include "examples.h"

typedef struct {
    Position start;
    int moves[MAX_MOVES];
    int choices[MAX_MOVES];  // what the level would have done at each turn
} Demonstration;

// Fill an example from any turn of a deal. The last trick has no choices.
static void imitate(Example *example, const Demonstration *deal, Rng *rng) {
    Position position = deal->start;
    int turn = random_below(rng, position.players * position.cards);
    for (int earlier = 0; earlier < turn; earlier++) make_move(&position, deal->moves[earlier]);

    Moves moves = distinct_moves(&position);
    begin_example(example, &position);
    example->targets.chosen[slot_for(&position, stand_in(moves, deal->choices[turn]))] = 1;
    FOR_EACH(move, moves) example->targets.tried[slot_for(&position, move)] = 1;
}
