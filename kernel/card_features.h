// What the networks are told about each card in the mover's hand. No other hand is read.
#pragma once

#include "evidence.h"

// Rivals are the other seats. Those behind have yet to play to the trick; hungry ones need tricks.
typedef struct {
    float is_trump, is_led, length, singleton, doubleton, top_height, bottom_height, outstanding;
    float void_chance;  // that any one rival has run out, unknown to us
    float rivals_void, hungry_ruffers, other_ruffers;
    float with_rivals, with_behind, with_hungry_behind;  // the chance that they have a given unseen card
} SuitFeatures;

typedef struct {
    SuitFeatures suit;
    float height;  // the share of its suit's unseen cards that it beats
    float trump_height, higher, lower, master, second, third, bottom, next_to_bottom;
    float unbeaten;  // the chance that no rival holds a higher card of the suit
    float unbeaten_trump;
    float undercut;  // the chance that any one rival holds a lower one
    float own_higher, own_lower, own_top, own_bottom, guarded, playable;
    float takes_lead;  // it would be the best card of the trick so far
    float keeps_lead;  // ...and nobody behind could beat it
    float keeps_from_hungry;
    float overtaken;  // ...and somebody behind would have to beat it
    CardEvidence evidence;
} CardFeatures;

// Roughly (1 - chance) to the power of `cards`, for far less work.
static float none_of(float cards, float chance) {
    float root = most(0, 1 - cards * over(chance * (1 + chance), 4));
    return (root * root) * (root * root);
}

static float height_of(int card, Cards unseen) {
    return (count(unseen & below(card)) + 0.5f) / (count(unseen & suit_of(card)) + 1);
}

static void describe_holders(SuitFeatures *out, const Position *position, Cards suit, float share) {
    int holders = 0, behind = 0, hungry_behind = 0, ruffers = 0, hungry_ruffers = 0;
    for (int steps = 1; steps < position->players; steps++) {
        int rival = seat_after(position, position->seat, steps);
        bool is_behind = steps < position->players - position->on_table;
        bool is_hungry = !position->bids_left && position->bids[rival] > position->taken[rival];
        bool may_hold = suit & ~position->lacks[rival];
        bool may_ruff = !may_hold && position->trumps & ~position->lacks[rival];
        holders += may_hold;
        behind += may_hold & is_behind;
        hungry_behind += may_hold & is_behind & is_hungry;
        ruffers += may_ruff;
        hungry_ruffers += may_ruff & is_hungry;
    }
    out->rivals_void = over(position->players - 1 - holders, 2);
    out->hungry_ruffers = hungry_ruffers;
    out->other_ruffers = ruffers - hungry_ruffers;
    out->with_rivals = holders * share;
    out->with_behind = behind * share;
    out->with_hungry_behind = hungry_behind * share;
}

// `share` is the part of the unseen cards that each rival holds.
static void describe_suit(SuitFeatures *out, const Position *position, Cards suit, float share) {
    Cards own = position->hands[position->seat] & suit, unseen = unseen_by_mover(position) & suit;
    int length = count(own);
    out->is_trump = suit == position->trumps;
    out->is_led = suit == position->led;
    out->length = over(length, 4);
    out->singleton = length == 1;
    out->doubleton = length == 2;
    out->top_height = height_of(highest(own), unseen);
    out->bottom_height = height_of(lowest(own), unseen);
    out->outstanding = over(count(unseen), 10);
    out->void_chance = none_of(count(unseen), share);
    describe_holders(out, position, suit, share);
}

// Fill in all but the evidence and `out->suit`, which must be there already.
static void describe_card(CardFeatures *out, const Position *position, int card, float share, Cards legal) {
    const SuitFeatures *suit = &out->suit;
    Cards hand = position->hands[position->seat], unseen = unseen_by_mover(position);
    int higher = count(unseen & above(card)), lower = count(unseen & below(card));
    out->height = height_of(card, unseen);
    out->trump_height = suit->is_trump * out->height;
    out->higher = over(higher, 6);
    out->lower = over(lower, 6);
    out->master = higher == 0;
    out->second = higher == 1;
    out->third = higher == 2;
    out->bottom = lower == 0;
    out->next_to_bottom = lower == 1;
    out->unbeaten = none_of(higher, suit->with_rivals);
    out->unbeaten_trump = suit->is_trump * out->unbeaten;
    out->undercut = 1 - none_of(lower, share);

    int own_higher = count(hand & above(card)), own_lower = count(hand & below(card));
    out->own_higher = over(own_higher, 3);
    out->own_lower = over(own_lower, 3);
    out->own_top = own_higher == 0;
    out->own_bottom = own_lower == 0;
    out->guarded = own_lower >= higher;

    Cards winners = position->on_table ? beating(position->best, position->trumps) : DECK;
    float cornered = 1 - out->undercut - suit->void_chance;
    out->playable = holds(legal, card);
    out->takes_lead = holds(legal & winners, card);
    out->keeps_lead = out->takes_lead * none_of(higher, suit->with_behind);
    out->keeps_from_hungry = out->takes_lead * none_of(higher, suit->with_hungry_behind);
    out->overtaken = out->takes_lead * (1 - none_of(suit->with_behind / share, cornered));
}
