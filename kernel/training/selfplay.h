// Examples from self-play: at each choice, other moves are played out on the same cards.
#pragma once

#include "../rollout.h"
#include "examples.h"

// A move rated this many points below the chosen one is tried about a third as often as an equal one.
#define BID_CURIOSITY 1.5f
#define CARD_CURIOSITY 0.7f
#define LONG_SHOTS 0.03f  // how often even the worst-rated move is tried, so that no rating goes unchecked
#define LONG_HAND 8       // a longer one is slow to play out, so only about this many tricks are practised

// Most trials end as the ratings said and teach little, so few of those are kept, with weights to make up.
#define SURPRISE 7.0f  // an error of this many points is always kept
#define LEAST_KEPT 0.1f

// Before the cards are dealt.
typedef struct {
    Position start;
    Style lineup[MAX_SEATS];
    int learners;  // the seats whose choices are practised, as bits
    Scoring scoring;
} PracticeTable;

typedef struct {
    const PracticeTable *table;
    const Quick *quick;
    Rng *rng;
    uint64_t noise;  // the seed of every seat's noise, so that lines of play differ only by the move tried
    Position position;
    Position ending;  // if nobody departs from their choices
} Practice;

static bool is_practised(const Practice *practice) {
    const Position *position = &practice->position;
    if (!holds(practice->table->learners, position->seat)) return false;
    if (!without_lowest(distinct_moves(position))) return false;
    return position->bids_left || uniform(practice->rng) * position->cards < LONG_HAND;
}

static void note_result(Targets *targets, const Practice *practice, int move, const Position *ending) {
    const Scoring *scoring = &practice->table->scoring;
    int slot = slot_for(&practice->position, move), seat = practice->position.seat;
    targets->tried[slot] = 1;
    targets->edge[slot] = edge(ending, scoring, seat) / scoring->scale;
    targets->points[slot] = points(ending, scoring, seat) / scoring->scale;
}

// How far the results were from the ratings. For two moves, it is the error in their gap.
static float error_of(const Ratings *ratings, const Targets *targets, const Position *position, Moves tried) {
    float total = 0, squares = 0;
    FOR_EACH(move, tried) {
        float error = targets->edge[slot_for(position, move)] - ratings->of[move];
        total += error;
        squares += error * error;
    }
    return square_root(2 * most(0, squares - total * total / count(tried)));
}

// Whether an example came of it.
static bool try_others(Example *example, const Practice *practice, int chosen) {
    const Position *position = &practice->position;
    Moves moves = distinct_moves(position), tried = only(chosen);
    Ratings ratings;
    Targets targets = {0};
    rate_quickly(&ratings, practice->quick, OWN_PAIR, position, moves);
    note_result(&targets, practice, chosen, &practice->ending);
    float curiosity = position->bids_left ? BID_CURIOSITY : CARD_CURIOSITY;
    FOR_EACH(move, moves & ~only(chosen)) {
        float interest = LONG_SHOTS + exponential((ratings.of[move] - ratings.of[chosen]) / curiosity);
        if (uniform(practice->rng) > interest) continue;
        Position detour = *position;
        make_move(&detour, move);
        play_out(&detour, practice->quick, practice->table->lineup, practice->noise);
        note_result(&targets, practice, move, &detour);
        tried |= only(move);
    }

    float kept = least(1, LEAST_KEPT + error_of(&ratings, &targets, position, tried) / SURPRISE);
    if (!without_lowest(tried) || uniform(practice->rng) > kept) return false;
    for (int slot = 0; slot < SLOTS; slot++) targets.tried[slot] /= kept;
    begin_example(example, position);
    example->targets = targets;
    return true;
}

// Play one deal, and give the number of examples written, which is below MAX_MOVES.
static int practise(Example *examples, const PracticeTable *table, const Quick *quick, Rng *rng) {
    Practice practice = {table, quick, rng, .noise = random_bits(rng), .position = table->start};
    deal_out(&practice.position, rng);
    practice.ending = practice.position;
    int moves[MAX_MOVES], written = 0;
    for (int turn = 0; practice.ending.tricks_left; turn++) {
        moves[turn] = next_move(&practice.ending, quick, table->lineup, practice.noise);
        make_move(&practice.ending, moves[turn]);
    }
    for (int turn = 0; practice.position.tricks_left; turn++) {
        if (is_practised(&practice)) written += try_others(&examples[written], &practice, moves[turn]);
        make_move(&practice.position, moves[turn]);
    }
    return written;
}
