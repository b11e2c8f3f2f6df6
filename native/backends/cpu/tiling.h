/* Cuts a program's space into tiles that fit the first-level cache, and walks over them. */
#ifndef WICK_CPU_TILING_H
#define WICK_CPU_TILING_H

#include "backends/cpu/kernels.h"

enum {
    TILE_ELEMENTS = 1024,
    MOST_ARRAYS = PROGRAM_MAX_INPUTS + PROGRAM_MAX_OUTPUTS /* numbered with the inputs first */
};

typedef struct tiled_array {
    char *data;
    wick_dtype dtype;
    int64_t row_stride, column_stride;
} tiled_array;

/* A direction in which tiles follow one another. */
typedef struct axis {
    int64_t tiles;
    int64_t steps[MOST_ARRAYS]; /* in bytes, or in elements for an array with no data */
} axis;

/* One of the two dimensions that a tile spans. */
typedef struct tile_side {
    int64_t length, last_length;
    int axis;
    bool is_reduced;
} tile_side;

/* The tiles that reduce or scatter to the same elements form a group, and are consecutive. Otherwise each tile is a
 * group. Nothing here depends on the number of threads. */
typedef struct tiling {
    tile_side rows, columns;
    int64_t groups, tiles_per_group;
    int array_count, axis_count;
    tiled_array arrays[MOST_ARRAYS];
    axis axes[WICK_MAX_DIMS];
} tiling;

typedef struct tile {
    int64_t rows, columns;
    int64_t offsets[MOST_ARRAYS]; /* of its first element, in the units of the steps */
    int64_t position[WICK_MAX_DIMS];
} tile;

static inline bool is_reduction(output_mode mode) {
    return mode >= OUTPUT_SUM && mode <= OUTPUT_MIN;
}

static inline bool is_scatter(output_mode mode) {
    return mode >= OUTPUT_SCATTER;
}

/* Whether a program only copies elements as they are, or fills. A bool that is loaded becomes 0 or 1. */
static inline bool is_move(const program *work) {
    const program_output *output = work->outputs;
    const step *only = work->steps;
    return work->step_count == 1 && work->output_count == 1 && output->mode == OUTPUT_STORE &&
           (only->op == OP_CONSTANT || (only->op == OP_LOAD && output->array.dtype != WICK_BOOL &&
                                        work->inputs[only->source].dtype == output->array.dtype));
}

void tiling_init(tiling *tiles, const program *work);

/* Whether, in every tile, the array's elements are consecutive; or are all one element. */
bool tiling_is_dense(const tiling *tiles, int array);
bool tiling_is_uniform(const tiling *tiles, int array);
/* Whether every tile starts at the same element of the array. */
bool tiling_is_invariant(const tiling *tiles, int array);

void tile_seek(tile *at, const tiling *tiles, int64_t index);
/* The last tile is followed by the first. */
void tile_advance(tile *at, const tiling *tiles);

static inline window tile_window(const tile *at, const tiled_array *array) {
    return (window){at->rows, at->columns, array->row_stride, array->column_stride};
}

#endif
