/* The few things that differ between compilers and systems. */
#ifndef HEYAWAKE_MACHINE_H
#define HEYAWAKE_MACHINE_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifndef HW_SANITIZE
#define HW_SANITIZE 0
#endif

static inline int hw_count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

/* `bits` must not be 0. */
static inline int hw_lowest_bit(uint64_t bits) {
#if defined(__GNUC__) || defined(__clang__)
    return __builtin_ctzll(bits);
#else
    return hw_count_bits(~bits & (bits - 1));
#endif
}

/* `bits` must not be 0. */
static inline int hw_highest_bit(uint64_t bits) {
#if defined(__GNUC__) || defined(__clang__)
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2) bits |= bits >> shift;
    return hw_count_bits(bits) - 1;
#endif
}

/* Eight bytes from any address, the first in the lowest place. */
static inline uint64_t hw_eight_bytes(const uint8_t *at) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    return bytes;
}

/* Between the order of four 16-bit numbers in memory and that of their places in a word. */
static inline uint64_t hw_in_order(uint64_t four) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    four = four << 32 | four >> 32;
    four = (four & 0x0000ffff0000ffffu) << 16 | (four >> 16 & 0x0000ffff0000ffffu);
#endif
    return four;
}

/* Four 16-bit numbers from any address, the first in the lowest place. */
static inline uint64_t hw_load_four(const uint16_t *at) {
    uint64_t four;
    memcpy(&four, at, sizeof four);
    return hw_in_order(four);
}

static inline void hw_store_four(uint16_t *at, uint64_t four) {
    four = hw_in_order(four);
    memcpy(at, &four, sizeof four);
}

/* The low bit of each of eight bytes. */
#define HW_LOW_BITS UINT64_C(0x0101010101010101)

#if defined(__wasi__)
/* WebAssembly has no longjmp: leaving is a trap, which the JavaScript caller catches. */
typedef int hw_exit;
#define HW_MARK_EXIT(place) ((void)(place), 0)
#define HW_TAKE_EXIT(place) ((void)(place), __builtin_trap())
#else
#include <setjmp.h>
typedef struct {
    jmp_buf saved;
} hw_exit;
#if defined(__APPLE__) /* there the plain pair saves the signal mask, by a system call */
#define HW_MARK_EXIT(place) _setjmp((place)->saved)
#define HW_TAKE_EXIT(place) _longjmp((place)->saved, 1)
#else
#define HW_MARK_EXIT(place) setjmp((place)->saved)
#define HW_TAKE_EXIT(place) longjmp((place)->saved, 1)
#endif
#endif

/* Call `task`, which may end early through `hw_leave`. */
static void hw_enter(hw_exit *place, void (*task)(void *), void *request) {
    if (!HW_MARK_EXIT(place)) task(request);
}

static inline void hw_leave(hw_exit *place) { HW_TAKE_EXIT(place); }

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>
#undef near /* a relic of 16-bit Windows, and a field name here */
static inline double hw_seconds(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (double)now.QuadPart / (double)rate.QuadPart;
}
static inline void *hw_swap(void **shared, void *value) {
    return InterlockedExchangePointer(shared, value);
}
#else
#include <time.h>
static inline void *hw_swap(void **shared, void *value) {
    return __atomic_exchange_n(shared, value, __ATOMIC_ACQ_REL);
}
static inline double hw_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
#endif

#endif
