// Guesses at the hidden cards and at each rival's style, which obey every void and explain the moves seen.
//
// Each guess is a step of a Markov chain: two holders pool some cards and have them dealt again, or a rival
// is given another style, and the change is kept by the Metropolis rule.
#pragma once

#include "knowledge.h"

enum { MOST_PASSES = 1000000 };  // a real deal needs a few dozen

static int draw_style(Rng *rng, const float *prior) {
    int style = 0;
    for (float rest = uniform(rng) - prior[0]; rest > 0 && style < STYLES - 1;) rest -= prior[++style];
    return style;
}

static Cards strays_in(const Guess *guess, const Knowledge *knowledge) {
    Cards strays = 0;
    for (int holder = 0; holder < HOLDERS; holder++) {
        strays |= guess->cards[holder] & ~knowledge->allowed[holder];
    }
    return strays;
}

// Swap a misplaced card for one of a holder who may have it, which never adds to the strays.
static bool pass_on(Guess *guess, const Knowledge *knowledge, int stray) {
    Cards offers = 0;
    for (int holder = 0; holder < HOLDERS; holder++) {
        if (holds(knowledge->allowed[holder], stray)) offers |= guess->cards[holder];
    }
    if (!offers) return false;
    Cards pair = only(stray) | only(pick(&guess->rng, offers));
    for (int holder = 0; holder < HOLDERS; holder++) {
        if (guess->cards[holder] & pair) guess->cards[holder] ^= pair;
    }
    return true;
}

// Deal at random, then pass on each card that breaks a void. False if no deal fits.
static bool first_guess(Guess *guess, const Knowledge *knowledge, const Quick *quick) {
    Cards undealt = knowledge->hidden, strays;
    for (int holder = 0; holder < HOLDERS; holder++) {
        guess->cards[holder] = draw(&guess->rng, undealt, knowledge->missing[holder]);
        undealt &= ~guess->cards[holder];
    }
    for (int passes = 0; (strays = strays_in(guess, knowledge)); passes++) {
        if (passes == MOST_PASSES || !pass_on(guess, knowledge, pick(&guess->rng, strays))) return false;
    }
    for (int seat = 0; seat < knowledge->now.players; seat++) {
        guess->styles[seat] = draw_style(&guess->rng, knowledge->priors[seat]);
    }
    for (int holder = 0; holder < HOLDERS; holder++) {
        guess->log_likelihoods[holder] = log_likelihood(guess, knowledge, quick, holder, -INFINITY);
    }
    return true;
}

static void exchange(Guess *guess, const Knowledge *knowledge, const Quick *quick, int seat, int partner) {
    Cards own = guess->cards[seat], theirs = guess->cards[partner];
    // Bold exchanges travel far, and small ones are accepted even when the evidence is strong.
    Cards stake = random_bits(&guess->rng) & 1 ? DECK : random_bits(&guess->rng);
    Cards pooled = (own | theirs) & knowledge->allowed[seat] & knowledge->allowed[partner] & stake;
    Cards changed = (own & pooled) ^ draw(&guess->rng, pooled, count(own & pooled));
    if (!changed) return;
    guess->cards[seat] ^= changed;
    guess->cards[partner] ^= changed;

    float *likelihoods = guess->log_likelihoods;
    float enough = likelihoods[seat] + likelihoods[partner] + logarithm(uniform(&guess->rng));
    float for_seat = log_likelihood(guess, knowledge, quick, seat, enough);
    float for_partner = log_likelihood(guess, knowledge, quick, partner, enough - for_seat);
    if (for_partner >= enough - for_seat) {
        likelihoods[seat] = for_seat;
        likelihoods[partner] = for_partner;
    } else {
        guess->cards[seat] = own;
        guess->cards[partner] = theirs;
    }
}

static void restyle(Guess *guess, const Knowledge *knowledge, const Quick *quick, int seat) {
    int former = guess->styles[seat], holder = holder_seen_by(knowledge, seat);
    guess->styles[seat] = draw_style(&guess->rng, knowledge->priors[seat]);
    if (guess->styles[seat] == former) return;
    float enough = guess->log_likelihoods[holder] + logarithm(uniform(&guess->rng));
    float found = log_likelihood(guess, knowledge, quick, holder, enough);
    if (found >= enough) guess->log_likelihoods[holder] = found;
    else guess->styles[seat] = former;
}

// Offer each seat an exchange with another holder, the larger more often, and perhaps a new style.
static void next_guess(Guess *guess, const Knowledge *knowledge, const Quick *quick) {
    for (int seat = 0; seat < knowledge->now.players; seat++) {
        Cards others = knowledge->hidden & ~guess->cards[seat];
        if (guess->cards[seat] && others) {
            int card = pick(&guess->rng, others), partner = 0;
            while (!holds(guess->cards[partner], card)) partner++;
            exchange(guess, knowledge, quick, seat, partner);
        }
        if (seat != knowledge->seat && random_bits(&guess->rng) & 1) restyle(guess, knowledge, quick, seat);
    }
}
