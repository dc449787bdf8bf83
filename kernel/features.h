// A position as the networks' inputs, from what the mover can see.
#pragma once

#include "bidding_features.h"
#include "playing_features.h"

// Each part ends with its evidence, so that the quick networks can stop short of it.
#define ALL_INPUTS(Part) ((int)(sizeof(Part) / sizeof(float)))
#define BASIC_INPUTS(Part) ((int)(offsetof(Part, evidence) / sizeof(float)))

typedef struct {
    union {
        BiddingFeatures bidding;
        PlayingFeatures playing;
        float inputs[ALL_INPUTS(PlayingFeatures)];
    } table;
    union {
        CardFeatures card;
        float inputs[ALL_INPUTS(CardFeatures)];
    } slots[MAX_CARDS];
} Features;

// Fill in what the quick networks read.
static void describe(Features *out, const Position *position) {
    float share = (float)position->tricks_left / max(1, count(unseen_by_mover(position)));
    if (position->bids_left) describe_bidding(&out->table.bidding, position);
    else describe_playing(&out->table.playing, position, share);

    Cards hand = visible_hand(position), legal = position->bids_left ? hand : legal_cards(position);
    for (int slot = 0; hand;) {
        Cards suit = suit_of(lowest(hand));
        SuitFeatures shared;
        describe_suit(&shared, position, suit, share);
        FOR_EACH(card, hand & suit) {
            out->slots[slot].card.suit = shared;
            describe_card(&out->slots[slot++].card, position, card, share, legal);
        }
        hand &= ~suit;
    }
}

static void describe_fully(Features *out, const Position *position) {
    memset(out, 0, sizeof *out);
    describe(out, position);
    if (position->bids_left) describe_rivals(&out->table.bidding.evidence, position);
    else describe_rivals(&out->table.playing.evidence, position);
    int slot = 0;
    FOR_EACH(card, visible_hand(position)) {
        describe_rivals_in_suit(&out->slots[slot++].card.evidence, position, card);
    }
}
