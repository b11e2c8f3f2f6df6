/* Where the flags are set. They are taken several at a time, with no branch that depends on how they fall. */
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { BLOCK = 64, GROUP = 4 };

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

/* Lists the set flags of a block that starts at `first`, and may write up to GROUP places past them. */
static inline void list_block(const uint8_t *flags, int64_t first, int64_t *restrict places) {
    /* For each way that a group can be set: which are, and how many. */
    static const int64_t members[][GROUP] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                             {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                             {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (int i = 0; i < BLOCK; i += 8) {
        uint64_t bits = truths_at(flags + i) * 0x0102040810204080U >> 56;
        for (int half = 0; half < 8; half += GROUP) {
            uint64_t set = bits >> half & 15;
            for (int k = 0; k < GROUP; k++)
                places[k] = first + i + half + members[set][k];
            places += counts[set];
        }
    }
}

int64_t cpu_find(const uint8_t *flags, int64_t count, int64_t *places, int64_t room) {
    int64_t found = 0, at = 0, spare[BLOCK + GROUP];
    for (; at + BLOCK <= count; at += BLOCK) {
        int64_t more = count_in_block(flags + at);
        if (more && found + more <= room) {
            bool is_last = found + more + GROUP > room;
            list_block(flags + at, at, is_last ? spare : places + found);
            if (is_last)
                memcpy(places + found, spare, (size_t)more * sizeof *places);
        }
        found += more;
    }
    for (; at < count; at++) {
        if (flags[at] && found < room)
            places[found] = at;
        found += flags[at] != 0;
    }
    return found;
}
