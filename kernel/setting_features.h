// What the networks are told about the table, both when they bid and when they play.
#pragma once

#include "position.h"

typedef struct {
    float one;  // gives every layer its bias
    float incentives[INCENTIVES];
    float must_trump, trump_locked, no_trump, players, two_players, unseen, fair_share, length, shortness;
    float dealt_out;  // the part of the unseen cards that rivals hold
    float own_trumps, trumpless, rival_trumps, own_voids;
} Setting;

// Set one of an array's choices, the nearest if `choice` is out of range, and clear the others.
#define ONE_HOT(choices, choice) one_hot(choices, sizeof choices / sizeof(float), choice)

static void one_hot(float *choices, int size, int choice) {
    for (int each = 0; each < size; each++) choices[each] = 0;
    choices[min(max(choice, 0), size - 1)] = 1;
}

static void describe_setting(Setting *out, const Position *position) {
    Cards hand = visible_hand(position), unseen = unseen_by_mover(position), trumps = position->trumps;
    int players = position->players, left = position->tricks_left, voids = 0;
    out->one = 1;
    for (int each = 0; each < INCENTIVES; each++) out->incentives[each] = position->incentives[each];
    out->must_trump = position->must_trump;
    out->trump_locked = position->trump_locked;
    out->no_trump = !trumps;
    out->players = over(players - 4, 3);
    out->two_players = players == 2;
    out->unseen = over(count(unseen), 40);
    out->fair_share = (float)left / (2 * players);
    out->length = over(left, 8);
    out->shortness = 2.0f / left;
    out->dealt_out = (float)((players - 1) * left - position->on_table) / max(1, count(unseen));
    out->own_trumps = over(count(hand & trumps), 3);
    out->trumpless = !(hand & trumps);
    out->rival_trumps = over(count(unseen & trumps), 4) * out->dealt_out;
    for (int suit = 0; suit < SUITS; suit++) voids += !((hand | trumps) & suit_of(suit * SUIT_WIDTH));
    out->own_voids = over(voids, 2);
}
