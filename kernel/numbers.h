// Arithmetic that gives the same bits everywhere: it uses only operations that IEEE 754 defines exactly.
#pragma once

#include "system.h"

#define INFINITY __builtin_inff()
#define LN_2 0.6931472f

// Adding this to a float rounds it to a whole number, which is then in the sum's low bits.
#define ROUNDER 12582912.0f

typedef union {
    float value;
    uint32_t bits;
} FloatBits;

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }
static float least(float a, float b) { return a < b ? a : b; }
static float most(float a, float b) { return a > b ? a : b; }
static float magnitude(float x) { return __builtin_fabsf(x); }
static float square_root(float x) { return __builtin_sqrtf(x); }

// For numbers within two million of zero.
static int nearest(float x) { return (int)(x + ROUNDER - ROUNDER); }

// Division by a constant, without the cost of dividing.
static float over(float x, float constant) { return x * (1 / constant); }

// It levels off beyond ±80, so that sums of its results stay finite.
static float exponential(float x) {
    x = most(-80, least(80, x));
    int doublings = nearest(over(x, LN_2));
    float rest = x - doublings * LN_2, series = 1;
    for (int term = 6; term; term--) series = 1 + over(rest, term) * series;
    return series * (FloatBits){.bits = (uint32_t)(127 + doublings) << 23}.value;
}

// Of a positive number.
static float logarithm(float x) {
    int doublings = (int)((FloatBits){x * 1.4142135f}.bits >> 23) - 127;
    float rest = (FloatBits){.bits = (FloatBits){x}.bits - ((uint32_t)doublings << 23)}.value;
    float ratio = (rest - 1) / (rest + 1), series = 0;
    for (int term = 7; term > 0; term -= 2) series = over(2, term) + ratio * ratio * series;
    return doublings * LN_2 + ratio * series;
}
