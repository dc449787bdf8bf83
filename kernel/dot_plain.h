// For vectors.h, on any processor. Each half of a block has two rows, whose products have 16 bits.
#pragma once

#if defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__x86_64__)
#include <emmintrin.h>
#else
#include <wasm_simd128.h>
#endif

static int place_in_block(int row, int column) { return row / 2 * 2 * LANES + column * 2 + row % 2; }

SPECIALISED Lanes dot(Lanes sums, const Byte *inputs, Block weights) {
    int32_t group;
    __builtin_memcpy(&group, inputs, GROUP);
    Block four = (Block)((Lanes){0} + group);
    Block pairs = __builtin_shufflevector(four, four, 0, 1, 0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 2, 3, 2, 3);
#if defined(__aarch64__)
    int16x8_t low = vmull_s8(vget_low_s8(weights), vget_low_s8(pairs));
    return vpadalq_s16(sums, vmlal_high_s8(low, weights, pairs));
#elif defined(__x86_64__)
    __m128i zero = _mm_setzero_si128();
    __m128i low = _mm_srai_epi16(_mm_unpacklo_epi8(weights, weights), 8);
    __m128i high = _mm_srai_epi16(_mm_unpackhi_epi8(weights, weights), 8);
    return sums + (Lanes)_mm_madd_epi16(low, _mm_unpacklo_epi8(pairs, zero)) +
           (Lanes)_mm_madd_epi16(high, _mm_unpackhi_epi8(pairs, zero));
#else
    v128_t low = wasm_i16x8_extmul_low_i8x16(weights, pairs);
    v128_t high = wasm_i16x8_extmul_high_i8x16(weights, pairs);
    return sums + wasm_i32x4_extadd_pairwise_i16x8(wasm_i16x8_add(low, high));
#endif
}
