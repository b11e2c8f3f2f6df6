/* The elements at given ranks: medians and quantiles. */
#include <float.h>

#include "ops/ordering.h"

wick_error *wick_kthvalue(wick_context context, wick_tensor handle, int64_t k, int64_t dim, wick_bool keep,
                          wick_tensor *values, wick_tensor *indices) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(handle), *places = &placeholder;
    int along = dim_arg(c, dim, x->ndim);
    if (REQUIRE(c, k >= 1 && k <= size_along(x, along), WICK_ERROR_ARGUMENT,
                "there is no element number %" PRId64 " among %" PRId64, k, size_along(x, along)))
        places = place_of_rank(c, x, along, k - 1);
    return call_return_pair(c, drop_dims(c, gather_known(c, x, along, places), 1U << along, keep),
                            drop_dims(c, places, 1U << along, keep), values, indices);
}

static tensor *is_nan(call *c, tensor *x) {
    return unequal(c, x, x);
}

/* The rank of the greatest element that is not NaN, or 0 if there is none. */
static tensor *last_rank(call *c, tensor *x, int dim) {
    tensor *count = reduce(c, OUTPUT_SUM, equal(c, x, x), WICK_INT64, 1U << dim);
    return clamp(c, sub(c, count, integer(c, 1)), integer(c, 0), NULL);
}

static tensor *middle(call *c, tensor *x, int dim, bool skip_nan) {
    int64_t size = size_along(x, dim);
    bool has_nan = is_real(x->dtype) && may_have(c, is_nan(c, x));
    if (skip_nan && has_nan) {
        tensor *rank = arithmetic(c, OP_DIV, WICK_INT64, last_rank(c, x, dim), integer(c, 2));
        return gather_known(c, x, dim, gather_known(c, sorted_places(c, x, dim, (size + 1) / 2, false), dim, rank));
    }
    tensor *found = gather_known(c, x, dim, place_of_rank(c, x, dim, (size - 1) / 2));
    if (!has_nan)
        return found;
    tensor *greatest = reduce(c, OUTPUT_MAX, x, x->dtype, 1U << dim);
    return where(c, is_nan(c, greatest), greatest, found);
}

DERIVATIVE(median, READS(0) | READS(1) | READS_RESULT) {
    tensor *x = saved_input(c, n, 0), *y = saved_result(c, n);
    tensor *ties = either(c, equal(c, x, y), both(c, is_nan(c, x), is_nan(c, y)));
    tensor *count = reduce(c, OUTPUT_SUM, ties, working(g->dtype), 1U << saved_number(c, n, 1).integer);
    return only_where(c, ties, divide(c, wide(c, g), count));
}

static tensor *median(call *c, tensor *x, int64_t dim, bool keep, bool skip_nan) {
    int along = dim_arg(c, dim, x->ndim);
    if (!require_elements_along(c, x, along))
        return &placeholder;
    return drop_dims(c, DERIVED(c, &median_rule, middle(c, x, along, skip_nan), x, integer(c, along)), 1U << along,
                     keep);
}

static bool require_fractions(call *c, const tensor *x, tensor *q) {
    if (!REQUIRE(c, x->dtype == WICK_FLOAT32 || x->dtype == WICK_FLOAT64, WICK_ERROR_DTYPE,
                 "expected float32 or float64, but got %s", dtype_name(x->dtype)) ||
        !require_same_dtype(c, x, q) || !require_same_device(c, x, q) ||
        !REQUIRE(c, q->ndim <= 1, WICK_ERROR_SHAPE, "q must be a number or a vector, but has the shape %s",
                 SHAPE_OF(q)))
        return false;
    tensor *fits = both(c, at_most(c, integer(c, 0), q), at_most(c, q, integer(c, 1)));
    bool all_fit = item_of(c, reduce(c, OUTPUT_PRODUCT, fits, WICK_BOOL, 1)).integer;
    return REQUIRE(c, all_fit, WICK_ERROR_ARGUMENT, "q must lie from 0 to 1");
}

/* From the nearer end, so that both ends are exact. */
static tensor *between(call *c, tensor *low, tensor *high, tensor *weight) {
    tensor *is_low = less(c, weight, real(c, 0.5));
    return add(c, where(c, is_low, low, high),
               mul(c, where(c, is_low, weight, plus(c, weight, -1)), sub(c, high, low)));
}

/* The quantiles of each row, in a row. */
static tensor *row_quantiles(call *c, tensor *rows, tensor *q, bool skip_nan) {
    int dim = rows->ndim - 1;
    int64_t size = rows->shape[dim];
    tensor *order = sorted_places(c, rows, dim, size, false), *last = last_rank(c, rows, dim);
    /* Ranks are in q's own type, as in PyTorch, for as long as that can count them. */
    tensor *rank = mul(c, cast(c, q, size > 1L << FLT_MANT_DIG ? WICK_FLOAT64 : q->dtype), last);
    if (!skip_nan) {
        tensor *has_nan = is_nan(c, gather(c, rows, dim, sliced(c, order, dim, size - 1, 1, 1)));
        rank = where(c, has_nan, integer(c, size - 1), rank);
    }
    tensor *below = cast(c, rank, WICK_INT64), *above = cast(c, apply(c, OP_CEIL, rank), WICK_INT64);
    return between(c, gather(c, rows, dim, gather(c, order, dim, below)),
                   gather(c, rows, dim, gather(c, order, dim, above)), cast(c, sub(c, rank, below), rows->dtype));
}

static tensor *quantile(call *c, tensor *x, tensor *q, int64_t dim, bool keep, bool skip_nan) {
    int along = dim_arg(c, dim, x->ndim);
    if (!REQUIRE(c, x->numel, WICK_ERROR_SHAPE, "the shape %s has no elements", SHAPE_OF(x)) ||
        !require_fractions(c, x, q))
        return &placeholder;
    tensor *rows = x->ndim ? moved_dim(c, x, along, x->ndim - 1) : as_vector(c, x);
    int last = rows->ndim - 1;
    tensor *found = failed(c) ? rows : moved_dim(c, row_quantiles(c, rows, as_vector(c, q), skip_nan), last, 0);
    found = keep && x->ndim ? unsqueezed(c, found, along + 1) : found;
    return drop_dims(c, found, 1, q->ndim);
}

EXPORT(median, (wick_tensor x, int64_t dim, wick_bool keep, wick_bool skip_nan),
       median(c, TENSOR(x), dim, keep, skip_nan))
EXPORT(quantile, (wick_tensor x, wick_tensor q, int64_t dim, wick_bool keep, wick_bool skip_nan),
       quantile(c, TENSOR(x), TENSOR(q), dim, keep, skip_nan))
