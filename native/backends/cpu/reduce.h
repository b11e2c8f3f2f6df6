/* Accumulates the tiles of a group. */
#ifndef WICK_CPU_REDUCE_H
#define WICK_CPU_REDUCE_H

#include "backends/cpu/tiling.h"

enum { CASCADE_LEVELS = 12, REDUCER_SCRATCH_BYTES = (CASCADE_LEVELS + 1) * TILE_ELEMENTS * 8 };

/* A cascade: like the digits of a counter, each level takes 16 terms and then passes its total to the next, so that
 * rounding errors grow with the logarithm of the count. A term is a vector, with an element for each result. */
typedef struct reducer {
    const tiling *tiles;
    primitive_loop combine, copy;
    fold_kernel fold, fold_down;
    int size;
    int64_t terms, pitch;
    char *scratch;
} reducer;

void reducer_init(reducer *self, const tiling *tiles, const program_output *output, char *scratch);

/* The results that a tile contributes to, as a window of the output. */
static inline window reduced_window(const tiling *tiles, const tile *at, const tiled_array *output) {
    return (window){tiles->rows.is_reduced ? 1 : at->rows, tiles->columns.is_reduced ? 1 : at->columns,
                    output->row_stride, output->column_stride};
}

void reducer_add_tile(reducer *self, const tile *at, const void *lanes);
void reducer_add_term(reducer *self, const void *term, int64_t width);

/* The total of at least one term, valid until the next is added. Starts afresh. */
const void *reducer_take(reducer *self, int64_t width);

#endif
