/* Sums, products and extremes. */
#include "ops/export.h"

int64_t count_over(const tensor *x, dim_set dims) {
    int64_t count = 1;
    for (int d = 0; d < x->ndim; d++)
        count *= has_dim(dims, d) ? x->shape[d] : 1;
    return count;
}

tensor *drop_dims(call *c, tensor *x, dim_set dims, bool keep) {
    int64_t shape[WICK_MAX_DIMS];
    int ndim = 0;
    for (int d = 0; d < x->ndim; d++)
        if (keep || !has_dim(dims, d))
            shape[ndim++] = x->shape[d];
    return ndim == x->ndim ? x : reshaped(c, x, ndim, shape);
}

DERIVATIVE(sum, 0) {
    signature source = signature_of(n->edges[0]);
    return expanded(c, g, source.ndim, source.shape);
}

/* The product of all the others, without dividing by a zero. */
DERIVATIVE(prod, READS(0) | READS(1)) {
    dim_set dims = (dim_set)saved_number(c, n, 1).integer;
    tensor *x = wide(c, cast(c, saved_input(c, n, 0), g->dtype)), *zeros = is_zero(c, x);
    tensor *nonzero = where(c, zeros, integer(c, 1), x), *lone_zero = only_where(c, zeros, x);
    tensor *other_zeros = sub(c, reduce(c, OUTPUT_SUM, zeros, WICK_INT64, dims), cast(c, zeros, WICK_INT64));
    /* A single other zero enters as itself, which keeps the second derivative right. */
    tensor *factor =
        where(c, is_zero(c, other_zeros), integer(c, 1),
              only_where(c, equal(c, other_zeros, integer(c, 1)), sub(c, sum_over(c, lone_zero, dims), lone_zero)));
    return mul(c, mul(c, wide(c, g), divide(c, reduce(c, OUTPUT_PRODUCT, nonzero, x->dtype, dims), nonzero)), factor);
}

tensor *attains(call *c, tensor *x, tensor *extreme) {
    return is_real(x->dtype) ? either(c, equal(c, x, extreme), unequal(c, x, x)) : equal(c, x, extreme);
}

DERIVATIVE(extreme, READS(0) | READS(1) | READS_RESULT) {
    tensor *ties = attains(c, saved_input(c, n, 0), saved_result(c, n));
    return only_where(
        c, ties,
        divide(c, wide(c, g), reduce(c, OUTPUT_SUM, ties, working(g->dtype), (dim_set)saved_number(c, n, 1).integer)));
}

tensor *reduce(call *c, output_mode mode, tensor *x, wick_dtype dtype, dim_set dims) {
    const rule *how = mode == OUTPUT_SUM ? &sum_rule : mode == OUTPUT_PRODUCT ? &prod_rule : &extreme_rule;
    if (how == &extreme_rule && !count_over(x, dims))
        return REFUSE(c, WICK_ERROR_SHAPE, "the shape %s has no elements along the reduced dimensions", SHAPE_OF(x));
    return DERIVED(c, how, cast(c, reduced(c, mode, x, dtype, dims), dtype), x, integer(c, dims));
}

tensor *mean_over(call *c, tensor *x, dim_set dims) {
    return cast(c, divide(c, reduce(c, OUTPUT_SUM, x, working(x->dtype), dims), real(c, (double)count_over(x, dims))),
                x->dtype);
}

static tensor *total(call *c, output_mode mode, tensor *x, dim_set dims, wick_dtype dtype) {
    return reduce(c, mode, x, dtype_arg(c, dtype, is_real(x->dtype) ? ranged_dtype(c, x) : WICK_INT64), dims);
}

static tensor *mean(call *c, tensor *x, dim_set dims, wick_dtype dtype) {
    x = cast(c, x, dtype_arg(c, dtype, x->dtype));
    return require_real(c, x) ? mean_over(c, x, dims) : &placeholder;
}

/* PyTorch keeps uint8, which once stood for bool. */
static tensor *quantify(call *c, tensor *x, dim_set dims, bool every) {
    wick_dtype dtype = x->dtype == WICK_UINT8 ? WICK_UINT8 : WICK_BOOL;
    return cast(c, reduce(c, every ? OUTPUT_PRODUCT : x->numel ? OUTPUT_MAX : OUTPUT_SUM, x, WICK_BOOL, dims), dtype);
}

tensor *extreme_place(call *c, output_mode mode, tensor *x, dim_set dims) {
    layout weights;
    read_layout(x, &weights);
    for (int d = 0; d < x->ndim; d++)
        weights.shape[d] = has_dim(dims, d) ? x->shape[d] : 1;
    make_contiguous(&weights);
    tensor *ties = attains(c, x, UNRECORDED(c, reduce(c, mode, x, x->dtype, dims)));
    return reduce(c, OUTPUT_MIN, where(c, ties, positions(c, x->home, &weights), integer(c, INT64_MAX)), WICK_INT64,
                  dims);
}

static tensor *arg_extreme(call *c, output_mode mode, tensor *x, dim_set dims, int64_t count) {
    require_not_bool(c, x);
    return count > 1 ? REFUSE(c, WICK_ERROR_ARGUMENT, "expected at most one dimension, but got %" PRId64, count)
                     : extreme_place(c, mode, x, dims);
}

static wick_error *extreme_with_place(call *c, output_mode mode, tensor *x, int64_t dim, bool keep, wick_tensor *values,
                                      wick_tensor *indices) {
    dim_set dims = dims_arg(c, &dim, 1, x->ndim);
    tensor *places = extreme_place(c, mode, x, dims);
    return call_return_pair(c, drop_dims(c, gather(c, x, dim_arg(c, dim, x->ndim), places), dims, keep),
                            drop_dims(c, places, dims, keep), values, indices);
}

wick_error *wick_max(wick_context context, wick_tensor x, int64_t dim, wick_bool keep, wick_tensor *values,
                     wick_tensor *indices) {
    CALL_BEGIN(c, context);
    return extreme_with_place(c, OUTPUT_MAX, TENSOR(x), dim, keep, values, indices);
}

wick_error *wick_min(wick_context context, wick_tensor x, int64_t dim, wick_bool keep, wick_tensor *values,
                     wick_tensor *indices) {
    CALL_BEGIN(c, context);
    return extreme_with_place(c, OUTPUT_MIN, TENSOR(x), dim, keep, values, indices);
}

EXPORT_REDUCTION(sum, (, wick_dtype dtype), total(c, OUTPUT_SUM, x, dims, dtype))
EXPORT_REDUCTION(prod, (, wick_dtype dtype), total(c, OUTPUT_PRODUCT, x, dims, dtype))
EXPORT_REDUCTION(mean, (, wick_dtype dtype), mean(c, x, dims, dtype))
EXPORT_REDUCTION(amax, (), reduce(c, OUTPUT_MAX, x, x->dtype, dims))
EXPORT_REDUCTION(amin, (), reduce(c, OUTPUT_MIN, x, x->dtype, dims))
EXPORT_REDUCTION(any, (), quantify(c, x, dims, false))
EXPORT_REDUCTION(all, (), quantify(c, x, dims, true))
EXPORT_REDUCTION(argmax, (), arg_extreme(c, OUTPUT_MAX, x, dims, count))
EXPORT_REDUCTION(argmin, (), arg_extreme(c, OUTPUT_MIN, x, dims, count))
