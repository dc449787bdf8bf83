// All that the thinking seat knows, and how well a guess at the rest explains its rivals' moves.
#pragma once

#include "rollout.h"

enum { STOCK = MAX_SEATS, HOLDERS, STYLES = 7 };  // the undealt stock is a holder of cards too

// A rival's move.
typedef struct {
    Position before;
    int move;
} Observation;

// Its positions hold only the cards whose owner is known.
typedef struct {
    int seat;
    Position now;
    Style styles[STYLES];
    float priors[MAX_SEATS][STYLES];
    // How often each seat is taken to do anything at all, so that no odd move rules a guess out.
    float lapses[MAX_SEATS];

    Cards hidden, allowed[HOLDERS];
    int missing[HOLDERS];  // how many hidden cards each holder has
    int observed;
    Observation observations[MAX_MOVES];
} Knowledge;

typedef struct {
    Rng rng;
    Cards cards[HOLDERS];
    int styles[MAX_SEATS];
    float log_likelihoods[HOLDERS];  // of the moves that depend on each holder's cards
} Guess;

// Work out from the position which cards are hidden, and who may have how many.
static void take_stock(Knowledge *knowledge) {
    const Position *now = &knowledge->now;
    int held = 0;
    knowledge->hidden = DECK & ~now->seen;
    for (int steps = 0; steps < now->players; steps++) {
        int seat = seat_after(now, now->seat, steps);
        bool has_played = steps >= now->players - now->on_table;
        knowledge->hidden &= ~now->hands[seat];
        knowledge->missing[seat] = now->tricks_left - has_played - count(now->hands[seat]);
        knowledge->allowed[seat] = DECK & ~now->lacks[seat];
        held += knowledge->missing[seat];
    }
    knowledge->missing[STOCK] = count(knowledge->hidden) - held;
    knowledge->allowed[STOCK] = DECK;
}

// Set `position` to a known one with the guessed cards added.
static void determinize(Position *position, const Position *known, const Guess *guess) {
    *position = *known;
    for (int seat = 0; seat < MAX_SEATS; seat++) position->hands[seat] |= guess->cards[seat];
}

// Whose hidden cards a rival's moves depend on. In a blind deal it can see ours, and we cannot.
static int holder_seen_by(const Knowledge *knowledge, int rival) {
    return knowledge->now.blind ? knowledge->seat : rival;
}

static float chance_of(int move, const Position *position, const Quick *quick, Style style, float lapses) {
    Moves moves = distinct_moves(position);
    float share = 1.0f / count(equals(position, moves, move));
    if (!without_lowest(moves)) return share;
    Ratings ratings;
    rate_quickly(&ratings, quick, style.network, position, moves);
    float made = ratings.of[stand_in(moves, move)], odds = 0;
    FOR_EACH(other, moves) {
        odds += exponential(over(ratings.of[other] - made, temperature_of(style, position)));
    }
    return share * ((1 - lapses) / odds + lapses / count(moves));
}

// Of the moves that depend on a holder's cards. It stops early once it has fallen below `enough`, so the bid,
// whose network is the slowest, comes last.
static float log_likelihood(const Guess *guess, const Knowledge *knowledge, const Quick *quick, int holder,
                            float enough) {
    float total = 0;
    for (int index = knowledge->observed - 1; index >= 0 && total >= enough; index--) {
        const Observation *seen = &knowledge->observations[index];
        int rival = seen->before.seat;
        if (holder_seen_by(knowledge, rival) != holder) continue;
        Position position;
        determinize(&position, &seen->before, guess);
        Style style = knowledge->styles[guess->styles[rival]];
        total += logarithm(chance_of(seen->move, &position, quick, style, knowledge->lapses[rival]));
    }
    return total;
}

// Add up, by style, the log likelihood of the seat's own moves in a finished deal, from its opening.
// False if a move broke the rules.
static bool explain(float *totals, const Knowledge *knowledge, const int *moves, int number,
                    const Quick *quick) {
    Position position = knowledge->now;
    float lapses = knowledge->lapses[knowledge->seat];
    for (int turn = 0; turn < number; turn++) {
        if (!holds(legal_moves(&position), moves[turn])) return false;
        for (int style = 0; style < STYLES && position.seat == knowledge->seat; style++) {
            float chance = chance_of(moves[turn], &position, quick, knowledge->styles[style], lapses);
            totals[style] += logarithm(chance);
        }
        make_move(&position, moves[turn]);
    }
    return true;
}
