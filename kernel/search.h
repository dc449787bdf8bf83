// The two steps of a search: taking in what a seat knows, and trying its moves on guessed deals.
#pragma once

#include "sampler.h"

enum {
    BURN_IN = 12,  // steps before a chain's first guess is used
    STEPS_BETWEEN_GUESSES = 2,
    WAIT = 0,  // the one move of a seat whose turn it is not
};

// What winning the game adds to a deal's utility.
typedef struct {
    float prize;  // in standard points; nothing while the end is far off
    float totals[MAX_SEATS];
    float swing;  // the scale of the luck still to come after this deal
} Stakes;

// What a search starts from.
typedef struct {
    Knowledge knowledge;
    Scoring scoring;
    Stakes stakes;
    Moves legal, moves;  // the second has only the distinct ones
    Ratings ratings;     // the deep network's
} Root;

// Sums over guessed deals, by move.
typedef struct {
    int made[MOVES][MAX_SEATS];
    double points[MOVES];
    double utility[MOVES];  // in standard points
} Tally;

typedef struct {
    Guess guess;
    bool burnt_in;
    Tally tally;
} Chain;

// Bring `knowledge.now` from the opening to the present, observing each rival's move, and rate it.
// False if a move broke the rules.
static bool catch_up(Root *root, const int *moves_made, int number, const float *weights) {
    Knowledge *knowledge = &root->knowledge;
    Position *now = &knowledge->now;
    for (int turn = 0; turn < number; turn++) {
        int move = moves_made[turn];
        if (!holds(legal_moves(now), move)) return false;
        if (now->seat != knowledge->seat) {
            Observation *observation = &knowledge->observations[knowledge->observed++];
            observation->before = *now;
            observation->move = move;
        }
        make_move(now, move);
    }
    if (now->bids_left) now->seat = knowledge->seat;  // when all bid at once, it need not be the first
    take_stock(knowledge);
    root->legal = now->seat == knowledge->seat ? legal_moves(now) : 0;
    root->moves = root->legal ? distinct_moves(now) : only(WAIT);
    if (without_lowest(root->moves)) rate_deeply(&root->ratings, weights, now);
    return true;
}

// The prize, times the chance of winning the game from the totals after this deal.
static float winnings(const Root *root, const Position *ending) {
    const Stakes *stakes = &root->stakes;
    if (stakes->prize == 0) return 0;
    int seat = root->knowledge.seat;
    float own = stakes->totals[seat] + points(ending, &root->scoring, seat), odds = 0;
    for (int each = 0; each < ending->players; each++) {
        float lead = stakes->totals[each] + points(ending, &root->scoring, each) - own;
        odds += exponential(lead / stakes->swing);
    }
    return stakes->prize / odds;
}

static void try_on_guess(const Root *root, const Quick *quick, Chain *chain, Moves moves) {
    const Knowledge *knowledge = &root->knowledge;
    const Scoring *scoring = &root->scoring;
    int seat = knowledge->seat, players = knowledge->now.players;
    uint64_t seed = random_bits(&chain->guess.rng);
    Style lineup[MAX_SEATS];
    for (int each = 0; each < players; each++) lineup[each] = knowledge->styles[chain->guess.styles[each]];
    lineup[seat] = (Style){0};

    Tally *tally = &chain->tally;
    FOR_EACH(move, moves) {
        Position ending;
        determinize(&ending, &knowledge->now, &chain->guess);
        if (ending.seat == seat) make_move(&ending, move);
        play_out(&ending, quick, lineup, seed);
        for (int each = 0; each < players; each++) {
            tally->made[move][each] += ending.bids[each] == ending.taken[each];
        }
        tally->points[move] += points(&ending, scoring, seat);
        tally->utility[move] += edge(&ending, scoring, seat) / scoring->scale + winnings(root, &ending);
    }
}

// Play out every move on a chain's next few guesses, and add the results to its tally.
// False if no deal of the hidden cards fits.
static bool try_moves(const Root *root, const Quick *quick, Chain *chain, Moves moves, int guesses) {
    if (!chain->burnt_in && !first_guess(&chain->guess, &root->knowledge, quick)) return false;
    while (guesses--) {
        int steps = chain->burnt_in ? STEPS_BETWEEN_GUESSES : BURN_IN;
        while (steps--) next_guess(&chain->guess, &root->knowledge, quick);
        chain->burnt_in = true;
        try_on_guess(root, quick, chain, moves);
    }
    return true;
}
