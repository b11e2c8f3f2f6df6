/* The inner loops of the routines. */
#ifndef WICK_CPU_ROUTINE_KERNELS_H
#define WICK_CPU_ROUTINE_KERNELS_H

#include "backends/cpu/cpu.h"

/* Attention's scores for some keys and queries: a row for each key, and `columns` lanes, which are whole vectors, for
 * the queries. So nothing is ever summed across a vector. Arrays "per query" are one such row. */
typedef struct score_tile {
    int64_t rows, columns, first_key, first_query;
    double scale;
    bool is_causal;
    void *scores;         /* the products of keys and queries, which become the weights */
    const void *mask;     /* added to the scaled scores, or NULL */
    bool is_mask_boolean; /* then 0 hides a score, and nothing is added */
    const void *kept;     /* what dropout multiplies the weights by, or NULL */
    /* Per query. Forward: the greatest score so far, and the sum of exponentials relative to it. Backward: the log of
     * the denominator, and the output's dot product with its gradient. */
    void *greatest, *sums;
    void *totals; /* forward: the weighed sums of values so far, which shrink as the greatest score grows */
    int64_t total_rows;
    void *slopes; /* backward: the gradients of the weights, which become those of the products */
} score_tile;

typedef struct attention_kernels {
    void (*weigh)(const score_tile *tile);
    /* After the last tile: divides the totals by the sums, and turns `greatest` into the log of the denominator. */
    void (*finish)(const score_tile *tile);
    void (*weigh_backward)(const score_tile *tile);
    void (*dot_columns)(void *result, const void *a, const void *b, int64_t rows, int64_t columns);
    /* Fills `kept`, from a dropout_row_key for each column. */
    void (*drop)(const score_tile *tile, const uint64_t *row_keys, double probability, void *kept);
} attention_kernels;

/* Some rows and columns of one step of a float32 recurrence. Each address is of the first of those, and any may be NULL
 * where the cell has no use for it. */
typedef struct cell_block {
    cell_kind kind;
    int64_t rows, columns, width;
    float *gates; /* rows of 4 * width: forward, the hidden state's shares, which become what backward needs */
    const float *input_gates, *hidden_before, *cell_before, *hidden_gradient;
    float *hidden, *cell;
    /* From the later steps; they become the shares of the earlier state's gradients that pass through no weight. */
    float *hidden_carry, *cell_carry;
    float *input_gate_gradient, *hidden_gate_gradient;
} cell_block;

/* What a window sees along one dimension: `count` places from `first`. Its `share` is a factor of a mean's divisor. */
typedef struct window_span {
    int32_t first, count, share;
} window_span;

/* From one batch of volumes with channels last to another, which has a span for each place along each dimension. */
typedef struct pool_pass {
    const window_span *spans[SPATIAL_DIMS];
    int64_t from_sizes[SPATIAL_DIMS], to_sizes[SPATIAL_DIMS], channels;
    const void *from;
    void *to;
    int64_t gaps[SPATIAL_DIMS]; /* of maxima, as is the next */
    int32_t *choices;
    double divisor; /* of means: times the shares, or 0 for plain sums */
} pool_pass;

/* For the lines of results from `begin` up to `end`, where a line runs along the last dimension. */
typedef void (*pool_kernel)(const pool_pass *pass, int64_t begin, int64_t end);

typedef struct pool_kernels {
    pool_kernel maxima, means;
} pool_kernels;

/* What joining two sets of elements adds to the sums of their squared distances from their means, per squared distance
 * between those. */
static inline double joining_weight(int64_t count, int64_t other_count) {
    return (double)count * (double)other_count / (double)(count + other_count);
}

typedef struct routine_kernels {
    /* Indexed by lane, for the reals. */
    attention_kernels attention[LANE_COUNT];
    pool_kernels pool[LANE_COUNT];
    /* For some points, counted through all images. It adds to the input's gradient. */
    void (*warp[LANE_COUNT])(const warp_problem *problem, int64_t begin, int64_t end);
    /* A layer norm adds to its weight's and bias's gradients. */
    void (*norm[LANE_COUNT])(const rows_problem *problem, int64_t begin, int64_t end);
    /* For some rows of one matrix, counted through all. The first adds to [2][width] `sums`, which for moments are of
     * the elements, and of their squared distances from their mean. */
    void (*sum_columns[LANE_COUNT])(const columns_problem *problem, int64_t begin, int64_t end, double *sums);
    void (*blend_columns[LANE_COUNT])(const columns_problem *problem, int64_t begin, int64_t end);

    /* For some rows of the result, with a thread's scratch. */
    void (*remap)(const remap_problem *problem, int64_t begin, int64_t end, char *scratch);

    /* These are for float32. */
    void (*softmax)(const rows_problem *problem, int64_t begin, int64_t end);
    void (*cell)(const cell_block *cells), (*cell_backward)(const cell_block *cells);
} routine_kernels;

#endif
