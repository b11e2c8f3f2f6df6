/* Where the flags are set. They are taken 64 at a time, so the cost follows the number found, not how they fall. */
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { BLOCK = 64 };

/* Eight flags, each as a byte that is 0 or 1. The first is the lowest. */
static inline uint64_t truths_at(const uint8_t *flags) {
    const uint64_t low_bits = 0x7F7F7F7F7F7F7F7FU;
    uint64_t bytes;
    memcpy(&bytes, flags, sizeof bytes);
    return ((((bytes & low_bits) + low_bits) | bytes) & ~low_bits) >> 7;
}

static inline int64_t count_in_block(const uint8_t *flags) {
    uint64_t sums = 0;
    for (int i = 0; i < BLOCK; i += 8)
        sums += truths_at(flags + i);
    return (int64_t)(sums * 0x0101010101010101U >> 56);
}

static inline uint64_t bits_of_block(const uint8_t *flags) {
    uint64_t bits = 0;
    for (int i = 0; i < BLOCK; i += 8)
        bits |= truths_at(flags + i) * 0x0102040810204080U >> 56 << i;
    return bits;
}

int64_t cpu_find(const uint8_t *flags, int64_t count, int64_t *places) {
    int64_t found = 0, at = 0;
    for (; at + BLOCK <= count; at += BLOCK)
        if (places)
            for (uint64_t bits = bits_of_block(flags + at); bits; bits &= bits - 1)
                places[found++] = at + __builtin_ctzll(bits);
        else
            found += count_in_block(flags + at);
    for (; at < count; at++) {
        if (places && flags[at])
            places[found] = at;
        found += flags[at] != 0;
    }
    return found;
}
