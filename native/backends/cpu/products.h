/* The kernels of matrix products. */
#ifndef WICK_CPU_PRODUCTS_H
#define WICK_CPU_PRODUCTS_H

#include "backends/cpu/cpu.h"

/* A product of 32-bit lanes uses only the first half. */
enum { GEMM_SCRATCH_BYTES = 1 << 20 };

static inline matrix_operand transposed(matrix_operand matrix) {
    return (matrix_operand){matrix.data, matrix.batch_stride, matrix.column_stride, matrix.row_stride};
}

/* The size of the fewest and most even parts of `count` that have at most `most`, which is a multiple of `unit`. */
static inline int64_t even_share(int64_t count, int64_t most, int64_t unit) {
    return count <= most ? count : round_up(divide_up(count, divide_up(count, most)), unit);
}

/* c = a b + bias, for one pair of matrices of a lane's own dtype. */
typedef struct gemm {
    int64_t m, n, k;
    matrix_operand a, b;
    const void *bias;
    void *c;
    int64_t c_stride;
    bool accumulates; /* c stands in for the bias */
    bool is_packed;   /* b is one panel, which can be read in whole vectors */
} gemm;

/* In bytes: one into a product's a, and one into its b or c. */
typedef struct offset_pair {
    int64_t a, other;
} offset_pair;

/* Rows of memory that will be needed soon, in bytes. `done` is how much of the first has been fetched. */
typedef struct lookahead {
    const char *data;
    int64_t rows, bytes, pitch, done;
} lookahead;

/* c = start + a b, where b is a panel: its rows are `bytes` long, at most a few vectors, and can be read in whole
 * vectors. Pitches are in bytes. */
typedef struct panel_product {
    const char *a, *b;
    const char *start; /* one row for all, or NULL for c itself */
    char *c;
    int64_t a_row_pitch, a_column_pitch, b_pitch, c_pitch;
    int64_t rows, depth, bytes;
    /* Unless the depth is 1, the product works through this as it goes. A burst of fetches would stall it. */
    lookahead *next;
    bool fetches_rows; /* of a and c, ahead of their use; for a plain product */
    /* An indirect product finds its rows of a and c in a list, and sums over a list of segments of a and b, each
     * `depth` long. That makes a convolution a product with no copy of its input. */
    const offset_pair *row_list, *segments;
    int64_t segment_count;
} panel_product;

/* A panel's row of zeros. */
extern const char zero_row[];

typedef struct gemm_kernel {
    void (*multiply)(const gemm *problem, char *scratch);
    /* For reals only. In the second, a has a number for each column where the first has one for all. */
    void (*indirect)(const panel_product *product), (*indirect_by_column)(const panel_product *product);
    int rows, columns; /* of the block of c that it keeps in registers; a panel has at most those columns */
} gemm_kernel;

#endif
