/* What the functions of matrices share. */
#ifndef WICK_OPS_MATRIX_H
#define WICK_OPS_MATRIX_H

#include "ops/export.h"
#include "ops/routine.h"

static inline bool require_matrices(call *c, const tensor *x) {
    return REQUIRE(c, x->ndim >= 2, WICK_ERROR_SHAPE, "expected matrices, but got the shape %s", SHAPE_OF(x));
}

/* The last two dimensions. */
static inline dim_set matrix_dims(const tensor *x) {
    return all_dims(x->ndim) ^ all_dims(x->ndim) >> 2;
}

static inline int64_t rows_of(const tensor *x) {
    return x->ndim > 1 ? x->shape[x->ndim - 2] : 0;
}

static inline int64_t columns_of(const tensor *x) {
    return x->ndim ? x->shape[x->ndim - 1] : 0;
}

/* For each place of a matrix of x, how far it lies above the main diagonal. */
static inline tensor *diagonal_numbers(call *c, const tensor *x) {
    return sub(c, counting(c, x->home, columns_of(x), 0), counting(c, x->home, rows_of(x), 1));
}

static inline tensor *identity_like(call *c, const tensor *x) {
    return cast(c, is_zero(c, diagonal_numbers(c, x)), x->dtype);
}

#endif
