/* The steps and outputs that work on offsets, one tile at a time. `array` is the address of the tile's first element.
 */
#ifndef WICK_CPU_INDEXING_H
#define WICK_CPU_INDEXING_H

#include "backends/cpu/kernels.h"

/* Offsets for a tile: one for each element, for each row, or for all. They may be a user's, and have no alignment. */
typedef struct offsets {
    const void *values;
    bool is_uniform;
    bool is_by_row;
} offsets;

typedef struct index_fault {
    bool occurred;
    int64_t index, size;
} index_fault;

static inline void tile_positions(int64_t *result, int64_t first, const window *area) {
    kernels.lookup.positions(result, first, area);
}

/* OP_BOUND, with arguments as for a primitive_loop. Records a bad index unless `fault` already has one. */
void tile_bound(int64_t count, int64_t *result, const void *const *args, unsigned uniform, index_fault *fault);

void tile_gather(void *lanes, const char *array, wick_dtype dtype, const window *area, offsets where);
void tile_scatter(char *array, wick_dtype dtype, const window *area, offsets where, const void *lanes, bool adds);

#endif
