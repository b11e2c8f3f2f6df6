/* Free blocks of device memory, by size. */
#ifndef WICK_CORE_BINS_H
#define WICK_CORE_BINS_H

#include "backends/backend.h"

enum { BIN_COUNT = 64 * 8 };

/* Eight bins to a power of two, each with the most recently freed block first. */
typedef struct block_bins {
    uint64_t occupied[BIN_COUNT / 64];
    block *first[BIN_COUNT];
    int64_t segments;        /* that name these bins */
    struct block_bins *heir; /* to which its segments move as their blocks are freed, or NULL */
} block_bins;

struct block {
    struct allocator *owner;
    block_bins *bins;
    char *data;
    size_t size;
    uint8_t stream, kind;
    bool is_free;
    block *before, *after;  /* its neighbours in the segment */
    block *previous, *next; /* in its bin */
};

static inline bool is_whole_segment(const block *self) {
    return !self->before && !self->after;
}

void shelve(block *self);
void unshelve(block *self);

/* Moves the free blocks to `heir`, and has the others follow. */
void bequeath(block_bins *self, block_bins *heir);

/* The smallest block of at least `size`, or NULL. A crowded bin is searched only in part, so a fit may be an eighth
 * off. */
block *best_fit(const block_bins *bins, size_t size);

/* Goes through the free blocks, from the largest bin down: give NULL first. It may be given a block that is then taken.
 */
block *next_free_block(const block_bins *bins, const block *previous);

#endif
