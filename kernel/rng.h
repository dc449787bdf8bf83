// Seeded random numbers (SplitMix64) that depend on no thread's or process's state.
#pragma once

#include "bits.h"
#include "numbers.h"

typedef uint64_t Rng;

// 63 bits that look unrelated to this number.
static uint64_t hashed(uint64_t number) {
    uint64_t bits = number * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (bits ^ bits >> 31) >> 1;
}

static uint64_t random_bits(Rng *rng) { return hashed(++*rng); }
static int random_below(Rng *rng, int limit) { return (int)(random_bits(rng) % (uint64_t)limit); }

// Above 0, and at most 1.
static float uniform(Rng *rng) { return over((int)(random_bits(rng) >> 39) + 1, 1 << 24); }

// One of these cards.
static int pick(Rng *rng, Cards cards) {
    for (int skips = random_below(rng, count(cards)); skips; skips--) cards = without_lowest(cards);
    return lowest(cards);
}

// A set of `wanted` of these cards.
static Cards draw(Rng *rng, Cards cards, int wanted) {
    Cards drawn = 0;
    while (wanted--) drawn |= only(pick(rng, cards & ~drawn));
    return drawn;
}
