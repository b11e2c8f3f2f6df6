/* The inner loops. The files in vector/ are compiled once for each vector level, and one level fills this table. */
#ifndef WICK_CPU_KERNELS_H
#define WICK_CPU_KERNELS_H

#include "backends/cpu/chain.h"
#include "backends/cpu/products.h"
#include "backends/cpu/routine_kernels.h"
#include "backends/twister_state.h"

enum {
    DTYPE_COUNT = WICK_FLOAT64 + 1,
    MOST_FOLDED_ROWS = 64, /* keeps each chain of roundings short */
    WIDEST_VECTOR = 64     /* in bytes */
};

/* Rows and columns of an array. Strides are in elements. */
typedef struct window {
    int64_t rows, columns, row_stride, column_stride;
} window;

/* Copies a window to dense lanes, and may write up to a vector past them. */
typedef void (*load_kernel)(void *lanes, const void *array, const window *from);
typedef void (*store_kernel)(void *array, const void *lanes, const window *to);

/* result[i] is the reduction of the i-th dense row. */
typedef void (*fold_kernel)(void *result, const void *lanes, int64_t rows, int64_t columns);

/* Moves between `dense` and the elements that lie `offsets` beyond those of a window. A negative offset reads 0, and
 * writes nothing. */
typedef void (*lookup_kernel)(void *array, const window *area, const void *offsets, void *dense);

typedef struct lookup_kernels {
    /* Each index times `stride`. False, with the results undefined, unless all are from 0 up to `size`. */
    bool (*scale_indices)(int64_t count, int64_t *result, const void *indices, int64_t size, int64_t stride);
    lookup_kernel gather[sizeof(lane_value) + 1], scatter[sizeof(lane_value) + 1]; /* by the size of an element */
    lookup_kernel scatter_add[LANE_COUNT];
    /* With one offset for each row, and a column stride of 1. */
    void (*gather_rows)(const void *array, const window *area, const void *offsets, void *dense, int size);
    lookup_kernel add_rows[LANE_COUNT];
    /* The offset of each of a window's elements, plus `first`. */
    void (*positions)(int64_t *result, int64_t first, const window *area);
} lookup_kernels;

/* For the instruction that multiplies two pairs of bfloat16 and adds both products to a float32. A lane of a or b is
 * such a pair, from neighbouring terms of the sum, with 0 after an odd last term. All are NULL without it. */
typedef struct pair_kernels {
    gemm_kernel gemm;
    load_kernel pair_rows, pair_columns; /* of a window whose rows are dense */
} pair_kernels;

/* The elementwise loops also work when the result is exactly an argument of the same width. */
typedef struct kernel_table {
    primitive_loop primitives[OP_COUNT][LANE_COUNT];
    primitive_loop convert[LANE_COUNT][LANE_COUNT]; /* from, to */
    primitive_loop narrow[DTYPE_COUNT];
    chain_kernel chain;
    load_kernel load[DTYPE_COUNT];
    store_kernel store[DTYPE_COUNT];
    fold_kernel fold[OUTPUT_MIN + 1][LANE_COUNT];
    fold_kernel fold_down[OUTPUT_MIN + 1][LANE_COUNT]; /* of each column, for up to MOST_FOLDED_ROWS */
    /* Copies between two windows of one shape, with elements of `size` bytes. */
    void (*move)(void *to, const window *target, const void *from, const window *source, int size);
    lookup_kernels lookup;
    /* These copy rows to a panel, where each is filled out to whole vectors with zeros. The second takes the rows at
     * the list's `other` offsets, and changes those to offsets in the panel. */
    void (*pack_panel)(void *panel, const void *array, const window *from, int size);
    void (*pack_listed)(void *panel, const void *array, offset_pair *list, int64_t count, int64_t bytes);
    gemm_kernel gemm[LANE_COUNT];
    pair_kernels pairs;
    routine_kernels routine;
    /* Advances a Mersenne twister by TWISTER_WORDS. */
    void (*twist)(uint32_t *state);
    void (*temper)(uint32_t *words, const uint32_t *state, int64_t count);
    int vector_bytes;
} kernel_table;

extern kernel_table kernels;

void install_baseline(kernel_table *table);
void install_avx2(kernel_table *table);
void install_avx512(kernel_table *table);

#endif
