// For vectors.h, on processors that multiply groups of bytes themselves.
#pragma once

#if defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#else
#include <wasm_simd128.h>
#endif

static int place_in_block(int row, int column) { return column * GROUP + row; }

SPECIALISED Lanes dot(Lanes sums, const Byte *inputs, Block weights) {
    int32_t group;
    __builtin_memcpy(&group, inputs, GROUP);
    Block repeated = (Block)((Lanes){0} + group);
#if defined(__aarch64__)
    return vdotq_s32(sums, weights, repeated);
#elif defined(__x86_64__)
    return sums + (Lanes)_mm256_madd_epi16(_mm256_maddubs_epi16(repeated, weights), _mm256_set1_epi16(1));
#else
    return wasm_i32x4_relaxed_dot_i8x16_i7x16_add(weights, repeated, sums);
#endif
}
