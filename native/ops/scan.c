/* Running sums, products and extremes. */
#include "ops/ordering.h"

static tensor *scanned(call *c, output_mode mode, tensor *x, int dim, bool is_logarithmic) {
    tensor *terms = in_lane(c, x);
    scan_problem problem = {mode,
                            terms->dtype,
                            count_over(x, all_dims(dim)),
                            size_along(x, dim),
                            count_over(x, all_dims(x->ndim) & ~all_dims(dim + 1)),
                            .x = dense_address(c, terms),
                            .is_logarithmic = is_logarithmic};
    tensor *result = output_like(c, terms, &problem.y);
    if (result->numel)
        (void)RUN_ROUTINE(c, x->home, scan, &problem);
    return cast(c, result, x->dtype);
}

static tensor *sums_from_end(call *c, tensor *x, int dim) {
    return flipped(c, running(c, OUTPUT_SUM, flipped(c, x, 1U << dim), dim), 1U << dim);
}

DERIVATIVE(cumsum, READS(1)) {
    return sums_from_end(c, g, (int)saved_number(c, n, 1).integer);
}

/* The first zero gets what the products would be without it, and later elements get nothing. */
DERIVATIVE(cumprod, READS(0) | READS(1) | READS_RESULT) {
    int dim = (int)saved_number(c, n, 1).integer;
    tensor *x = wide(c, saved_input(c, n, 0)), *zeros = is_zero(c, x);
    g = wide(c, g);
    tensor *shares = sums_from_end(c, mul(c, g, saved_result(c, n)), dim);
    if (!may_have(c, zeros))
        return divide(c, shares, x);
    tensor *is_first = both(c, zeros, equal(c, running(c, OUTPUT_SUM, cast(c, zeros, WICK_INT64), dim), integer(c, 1)));
    tensor *at_first =
        sums_from_end(c, mul(c, g, running(c, OUTPUT_PRODUCT, where(c, is_first, integer(c, 1), x), dim)), dim);
    return where(c, is_first, at_first, divide(c, shares, where(c, zeros, integer(c, 1), x)));
}

tensor *running(call *c, output_mode mode, tensor *x, int dim) {
    return DERIVED(c, mode == OUTPUT_SUM ? &cumsum_rule : &cumprod_rule, scanned(c, mode, x, dim, false), x,
                   integer(c, dim));
}

static tensor *cumulative(call *c, output_mode mode, tensor *x, int64_t dim, wick_dtype dtype) {
    return running(c, mode, cast(c, x, dtype_arg(c, dtype, is_real(x->dtype) ? ranged_dtype(c, x) : WICK_INT64)),
                   dim_arg(c, dim, x->ndim));
}

tensor *latest_place(call *c, tensor *flags, int dim) {
    tensor *places = flags->ndim ? counting(c, flags->home, flags->shape[dim], flags->ndim - 1 - dim) : integer(c, 0);
    return scanned(c, OUTPUT_MAX, only_where(c, flags, places), dim, false);
}

static wick_error *running_extreme(call *c, output_mode mode, tensor *x, int64_t dim, wick_tensor *values,
                                   wick_tensor *indices) {
    int along = dim_arg(c, dim, x->ndim);
    tensor *dense = UNRECORDED(c, contiguous(c, x));
    tensor *places = latest_place(c, attains(c, dense, scanned(c, mode, dense, along, false)), along);
    return call_return_pair(c, gather_known(c, x, along, places), places, values, indices);
}

wick_error *wick_cummax(wick_context context, wick_tensor x, int64_t dim, wick_tensor *values, wick_tensor *indices) {
    CALL_BEGIN(c, context);
    return running_extreme(c, OUTPUT_MAX, TENSOR(x), dim, values, indices);
}

wick_error *wick_cummin(wick_context context, wick_tensor x, int64_t dim, wick_tensor *values, wick_tensor *indices) {
    CALL_BEGIN(c, context);
    return running_extreme(c, OUTPUT_MIN, TENSOR(x), dim, values, indices);
}

static tensor *running_log_sum(call *c, tensor *x, int dim);

/* The sums, from the end, of g * exp(x - y) over the positive part of g. They are made of logarithms, or would
 * overflow.
 */
static tensor *positive_shares(call *c, tensor *g, tensor *x, tensor *y, int dim) {
    tensor *counts = is_positive(c, g);
    tensor *logs =
        where(c, counts, sub(c, apply(c, OP_LOG, where(c, counts, g, integer(c, 1))), y), real(c, -INFINITY));
    return apply(c, OP_EXP, add(c, flipped(c, running_log_sum(c, flipped(c, logs, 1U << dim), dim), 1U << dim), x));
}

DERIVATIVE(logcumsumexp, READS(0) | READS(1) | READS_RESULT) {
    int dim = (int)saved_number(c, n, 1).integer;
    tensor *x = saved_input(c, n, 0), *y = saved_result(c, n);
    return sub(c, positive_shares(c, g, x, y, dim), positive_shares(c, neg(c, g), x, y, dim));
}

static tensor *running_log_sum(call *c, tensor *x, int dim) {
    return DERIVED(c, &logcumsumexp_rule, scanned(c, OUTPUT_SUM, x, dim, true), x, integer(c, dim));
}

static tensor *logcumsumexp(call *c, tensor *x, int64_t dim) {
    require_real(c, x);
    return cast(c, running_log_sum(c, wide(c, x), dim_arg(c, dim, x->ndim)), x->dtype);
}

EXPORT(cumsum, (wick_tensor x, int64_t dim, wick_dtype dtype), cumulative(c, OUTPUT_SUM, TENSOR(x), dim, dtype))
EXPORT(cumprod, (wick_tensor x, int64_t dim, wick_dtype dtype), cumulative(c, OUTPUT_PRODUCT, TENSOR(x), dim, dtype))
EXPORT(logcumsumexp, (wick_tensor x, int64_t dim), logcumsumexp(c, TENSOR(x), dim))
