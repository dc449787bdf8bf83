// The quick networks' arithmetic, on many small integers at once. Only `dot` differs between processors.
//
// An input or a unit is from 0 to 127 and a weight from -127 to 127. So two products fit in 16 bits, no
// instruction saturates, and every processor gets the same sums.
#pragma once

#include "numbers.h"

typedef int8_t Byte;

enum {
    FULL = 127,
    SHIFT = 8,         // a unit is its sum, less this many bits
    GROUP = 4,         // the rows that are multiplied at once
    CHUNK = 8,         // every width is padded to a multiple of this
    MAX_COLUMNS = 64,
};

#define VECTOR(Element, length) \
    Element __attribute__((vector_size(sizeof(Element) * (length)), aligned(1), may_alias))
#define CONVERT __builtin_convertvector
#define UNROLLED _Pragma("clang loop unroll(full)")

#ifdef __AVX2__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

typedef VECTOR(int32_t, LANES) Lanes;  // a sum for each of a few columns
typedef VECTOR(Byte, LANES * GROUP) Block;

// `dot` adds, to each column's sum, the products of a group of inputs and that column's weights.
// `place_in_block` says where it wants each weight.
#if defined(__ARM_FEATURE_DOTPROD) || defined(__AVX2__) || defined(__wasm_relaxed_simd__)
#include "dot_fast.h"
#else
#include "dot_plain.h"
#endif

typedef struct {
    Lanes parts[MAX_COLUMNS / LANES];
} Sums;

static int padded(int width) { return (width + CHUNK - 1) / CHUNK * CHUNK; }

// Where `multiply` looks for a weight.
static int place_in_matrix(int row, int column, int columns) {
    int block = row / GROUP * (columns / LANES) + column / LANES;
    return block * (int)sizeof(Block) + place_in_block(row % GROUP, column % LANES);
}

SPECIALISED void start_sums(Sums *sums, const int32_t *biases, int columns) {
    UNROLLED for (int part = 0; part < columns / LANES; part++) {
        sums->parts[part] = ((const Lanes *)biases)[part];
    }
}

// Add the product of some inputs and a matrix.
SPECIALISED void multiply(Sums *sums, const Byte *inputs, const Byte *matrix, int rows, int columns) {
    const Block *block = (const Block *)matrix;
    for (int row = 0; row < rows; row += GROUP) {
        UNROLLED for (int part = 0; part < columns / LANES; part++) {
            sums->parts[part] = dot(sums->parts[part], inputs + row, *block++);
        }
    }
}

typedef VECTOR(float, CHUNK) Floats;
typedef VECTOR(int32_t, CHUNK) Ints;
typedef VECTOR(int16_t, CHUNK) Shorts;
typedef VECTOR(Byte, CHUNK) Bytes;

// The nearest numbers from 0 to FULL. Compilers know the first two steps as one instruction.
SPECIALISED Bytes clamped(Shorts numbers) {
    numbers = __builtin_elementwise_min(numbers, (Shorts){0} + FULL);
    numbers = __builtin_elementwise_max(numbers, (Shorts){0} - FULL - 1);
    return __builtin_elementwise_max(CONVERT(numbers, Bytes), (Bytes){0});
}

SPECIALISED void activate(Byte *units, const Sums *sums, int columns) {
    UNROLLED for (int chunk = 0; chunk < columns / CHUNK; chunk++) {
        ((Bytes *)units)[chunk] = clamped(CONVERT(((const Ints *)sums)[chunk] >> SHIFT, Shorts));
    }
}

// Each input times its scale, plus its offset, which includes ROUNDER. The padding is cleared.
SPECIALISED void round_inputs(Byte *out, const float *inputs, const float *scales, const float *offsets,
                              int width) {
    if (width % CHUNK) ((Bytes *)out)[width / CHUNK] = (Bytes){0};
    UNROLLED for (int chunk = 0; chunk < padded(width) / CHUNK; chunk++) {
        int first = min(chunk * CHUNK, width - CHUNK);
        Floats scaled = *(const Floats *)(inputs + first) * *(const Floats *)(scales + first);
        Ints rounded = (Ints)(scaled + *(const Floats *)(offsets + first));
        *(Bytes *)(out + first) = clamped(CONVERT(rounded, Shorts));
    }
}

// Add up some rows. Each total is cut off at its cap, and its factor then brings it within FULL.
SPECIALISED void pool(Byte *out, const Byte *rows, int stride, int held, const int16_t *caps,
                      const int16_t *factors, int width) {
    Shorts totals[MAX_COLUMNS / CHUNK] = {0};
    for (int row = 0; row < held; row++) {
        const Bytes *units = (const Bytes *)(rows + row * stride);
        UNROLLED for (int chunk = 0; chunk < width / CHUNK; chunk++) {
            totals[chunk] += CONVERT(units[chunk], Shorts);
        }
    }
    UNROLLED for (int chunk = 0; chunk < width / CHUNK; chunk++) {
        Shorts capped = __builtin_elementwise_min(totals[chunk], ((const Shorts *)caps)[chunk]);
        Shorts scaled = capped * ((const Shorts *)factors)[chunk] + (1 << (SHIFT - 1));
        ((Bytes *)out)[chunk] = CONVERT(scaled >> SHIFT, Bytes);
    }
}
