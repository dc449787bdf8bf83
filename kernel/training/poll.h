// Examples of what a whole population would do.
#pragma once

#include "selfplay.h"

// Play a deal as far as any turn, where each of the first few quick pairs votes for its best move.
// False if that turn has no choice.
static bool poll(Example *example, const PracticeTable *table, const Quick *quick, int voters, Rng *rng) {
    Position position = table->start;
    deal_out(&position, rng);
    uint64_t noise = random_bits(rng);
    for (int turn = random_below(rng, position.players * position.cards); turn; turn--) {
        make_move(&position, next_move(&position, quick, table->lineup, noise));
    }
    Moves moves = distinct_moves(&position);
    if (!without_lowest(moves)) return false;

    begin_example(example, &position);
    FOR_EACH(move, moves) example->targets.tried[slot_for(&position, move)] = 1;
    Style lineup[MAX_SEATS];
    for (int voter = 0; voter < voters; voter++) {
        lineup[position.seat] = (Style){.network = voter};
        int vote = next_move(&position, quick, lineup, noise);
        example->targets.chosen[slot_for(&position, vote)] += 1.0f / voters;
    }
    return true;
}
