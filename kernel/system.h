// All that depends on the system. No C library is linked, so one compiler builds for every system.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define ENTRY __declspec(dllexport)
#else
#define ENTRY __attribute__((visibility("default")))
#endif

// Compiled again at each call, where its sizes are constants.
#define SPECIALISED static inline __attribute__((always_inline))

// The compiler calls these to copy and to clear large records.

void *memcpy(void *restrict target, const void *restrict source, size_t size) {
    for (size_t each = 0; each < size; each++) ((char *)target)[each] = ((const char *)source)[each];
    return target;
}

void *memmove(void *target, const void *source, size_t size) {
    for (size_t step = 0; step < size; step++) {
        size_t each = (uintptr_t)target < (uintptr_t)source ? step : size - 1 - step;
        ((char *)target)[each] = ((const char *)source)[each];
    }
    return target;
}

void *memset(void *target, int byte, size_t size) {
    for (size_t each = 0; each < size; each++) ((char *)target)[each] = (char)byte;
    return target;
}

#ifdef _WIN32
int DllMainCRTStartup(void *library, unsigned reason, void *reserved) {
    (void)library, (void)reason, (void)reserved;
    return true;
}

// Windows grows a stack a page at a time. The compiler calls this before it takes a frame of %rax bytes.
__attribute__((naked)) void ___chkstk_ms(void) {
    __asm__("push %rax; push %rcx; mov %rsp, %rcx\n"
            "1: sub $4096, %rcx; test %rax, (%rcx); sub $4096, %rax; jg 1b\n"
            "pop %rcx; pop %rax; ret");
}
#endif

// Whether this processor has the instructions that build.py allows the fast build.
#if defined(__x86_64__)
#include <cpuid.h>

static bool runs_fast_build(void) {
    const unsigned basic = bit_POPCNT | bit_OSXSAVE | bit_AVX, extended = bit_BMI | bit_AVX2 | bit_BMI2;
    const unsigned wide_registers = 6;
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basic) != basic) return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));  // the registers that the system preserves
    if ((a & wide_registers) != wide_registers) return false;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & extended) == extended;
}
#elif defined(__aarch64__) && defined(__linux__)
unsigned long getauxval(unsigned long kind);  // the process that loads us has it

static bool runs_fast_build(void) {
    enum { CAPABILITIES = 16, DOT_PRODUCT = 1 << 20 };
    return getauxval(CAPABILITIES) & DOT_PRODUCT;
}
#else
// Every Arm Mac does. A browser that does not will refuse to load it.
static bool runs_fast_build(void) { return true; }
#endif
