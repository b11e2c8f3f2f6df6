/* Powers of square matrices, and their exponentials. */
#include "ops/matrix.h"

static bool require_square(call *c, const tensor *x) {
    return REQUIRE(c, x->ndim >= 2 && rows_of(x) == columns_of(x), WICK_ERROR_SHAPE,
                   "expected square matrices, but got the shape %s", SHAPE_OF(x));
}

static tensor *matrix_power(call *c, tensor *x, int64_t exponent) {
    if (!require_square(c, x) ||
        !REQUIRE(c, exponent >= 0, WICK_ERROR_ARGUMENT,
                 "the negative power %" PRId64 " needs an inverse, which Wick does not compute", exponent))
        return &placeholder;
    if (exponent <= 1) {
        tensor *copy = contiguous(c, cloned(c, x));
        if (!exponent)
            overwrite(c, copy, identity_like(c, x));
        return copy;
    }
    tensor *product = NULL;
    for (; exponent; exponent /= 2) {
        if (exponent % 2)
            product = product ? matmul(c, product, x) : x;
        if (exponent > 1)
            x = matmul(c, x, x);
    }
    return product;
}

/* Up to a norm of 1, the terms after these are below float64's precision. */
enum { BLOCK_TERMS = 4, TAYLOR_TERMS = 5 * BLOCK_TERMS };

/* By Horner's rule in the fourth power, which takes 7 products where term by term takes 18. */
static tensor *taylor_series(call *c, tensor *x) {
    tensor *powers[BLOCK_TERMS + 1] = {identity_like(c, x), x}, *total = NULL;
    for (int i = 2; i <= BLOCK_TERMS; i++)
        powers[i] = matmul(c, powers[i - 1], x);
    double factorial = tgamma(TAYLOR_TERMS);
    for (int i = TAYLOR_TERMS - 1; i >= 0; factorial /= i ? i : 1, i--) {
        tensor *term = divide(c, powers[i % BLOCK_TERMS], real(c, factorial));
        total = total ? add(c, total, term) : term;
        if (i && i % BLOCK_TERMS == 0)
            total = matmul(c, powers[BLOCK_TERMS], total);
    }
    return total;
}

/* How often each matrix has to be halved for a norm of at most 1. A norm that is not finite gives NaN in any case. */
static tensor *halvings_of(call *c, tensor *x) {
    tensor *norm = reduce(c, OUTPUT_MAX, vector_norm(c, x, 1U << (x->ndim - 2), 1), x->dtype, matrix_dims(x));
    tensor *halvings = apply(c, OP_CEIL, apply(c, OP_LOG2, norm));
    return only_where(c, both(c, is_positive(c, halvings), less(c, halvings, real(c, INFINITY))), halvings);
}

/* exp(x) is the square of exp(x / 2). */
static tensor *matrix_exp(call *c, tensor *x) {
    if (!require_square(c, x) || !require_real(c, x))
        return &placeholder;
    if (!x->numel || rows_of(x) == 1)
        return apply(c, OP_EXP, x);
    tensor *y = wide(c, x), *halvings = UNRECORDED(c, halvings_of(c, y));
    int64_t most = item_of(c, reduce(c, OUTPUT_MAX, halvings, y->dtype, all_dims(x->ndim))).integer;
    size_t mark = c->held_count;
    y = taylor_series(c, mul(c, y, apply(c, OP_EXP2, neg(c, halvings))));
    for (int64_t i = 0; i < most && !failed(c); i++)
        y = call_keep_only(c, mark, where(c, less(c, integer(c, i), halvings), matmul(c, y, y), y));
    return contiguous(c, cast(c, y, x->dtype));
}

EXPORT(matrix_power, (wick_tensor x, int64_t exponent), matrix_power(c, LOWERED(x), exponent))
EXPORT(matrix_exp, (wick_tensor x), matrix_exp(c, TENSOR(x)))
