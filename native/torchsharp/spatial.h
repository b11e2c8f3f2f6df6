/* What the exports for one, two and three spatial dimensions share. */
#ifndef WICK_TORCHSHARP_SPATIAL_H
#define WICK_TORCHSHARP_SPATIAL_H

#include "formula.h"

enum { MOST_SPATIAL_DIMS = 3 };

#define FOR_EACH_RANK(X) X(1) X(2) X(3)

/* A managed array, as two parameters. */
#define LIST(name) word name, int32_t name##_count

/* A value for each spatial dimension. */
typedef struct per_dim {
    int64_t at[MOST_SPATIAL_DIMS];
} per_dim;

/* Reads a LIST, in which one value may stand for all. */
#define PER_DIM(op, name, ndim) per_dim_from(op, #name, name, name##_count, ndim)
per_dim per_dim_from(const char *op, const char *name, word list, int32_t count, int64_t ndim);

/* The exports that are a linear op's backward pass run that op on `input` between these two, in any grad mode. */
typedef struct linear_map {
    word input;
    wick_context outer;
} linear_map;

linear_map begin_linear_map(const extents *sizes, word gradient);
word transposed_map(linear_map map, word output, word gradient);

DEFINE_OP(avg_pool,
          (word x, const int64_t *kernel, const int64_t *stride, const int64_t *padding, int64_t ndim, bool ceil_mode,
           bool count_padding, int64_t divisor),
          (x, kernel, stride, padding, ndim, ceil_mode, count_padding, divisor))
DEFINE_OP(grid_sample, (word x, word grid, wick_interpolation mode, wick_padding outside, bool align_corners),
          (x, grid, mode, outside, align_corners))
DEFINE_OP(adaptive_avg_pool, (word x, const int64_t *sizes, int64_t ndim), (x, sizes, ndim))

#endif
