// Sets of cards as integers. Each suit has sixteen bits: the lowest is its 2, the thirteenth its ace.
// A move is a bid or a card's place, and a set of moves is a set of bits either way.
#pragma once

#include "system.h"

typedef uint64_t Cards, Moves;

enum { SUITS = 4, SUIT_WIDTH = 16 };
#define ONE_SUIT ((Cards)0x1FFF)
#define DECK ((Cards)0x1FFF1FFF1FFF1FFF)

static int count(Cards cards) { return __builtin_popcountll(cards); }

// These two need a set that is not empty.
static int lowest(Cards cards) { return __builtin_ctzll(cards); }
static int highest(Cards cards) { return 63 - __builtin_clzll(cards); }

static Cards only(int card) { return (Cards)1 << card; }
static Cards up_to(int card) { return ((Cards)2 << card) - 1; }
static Cards without_lowest(Cards cards) { return cards & (cards - 1); }
static bool holds(Cards cards, int card) { return cards >> card & 1; }

// All the cards of this card's suit.
static Cards suit_of(int card) { return ONE_SUIT << (card & -SUIT_WIDTH); }
static Cards below(int card) { return suit_of(card) & (only(card) - 1); }
static Cards above(int card) { return suit_of(card) & ~up_to(card); }

// A card's place in a hand, from its lowest bit.
static int slot_of(Cards hand, int card) { return count(hand & (only(card) - 1)); }

// Runs a statement for each member of a set, from the lowest.
#define FOR_EACH(member, set) \
    for (Cards rest_ = (set), member; rest_ && (member = lowest(rest_), true); rest_ = without_lowest(rest_))
