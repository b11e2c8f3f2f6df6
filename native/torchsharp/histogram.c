/* Counting elements in bins. */
#include <math.h>

#include "formula.h"

DEFINE_OP(bincount, (word x, word weights, int64_t least_length), (x, weights, least_length))
DEFINE_OP(histogram, (word x, word edges, word weights), (x, edges, weights))

EXPORT(THSTensor_bincount, (word x, word weights, int64_t least_length), op_bincount(x, weights, least_length))

/* Rounded to the type, and infinite if it does not fit. */
static word constant_like(word x, double value) {
    return cast(op_full(NULL, 0, real(value), WICK_FLOAT64, info_of(x).device), info_of(x).dtype);
}

typedef struct interval {
    double low, high;
} interval;

/* The outer edges: `range` if there is one, and otherwise those of the elements. Equal ones move `margin` apart, each
 * way. */
static interval outer_edges(const char *op, word x, int64_t bins, const double *range, double margin) {
    require_floating(op, x);
    if (bins < 1)
        fail("%s: the number of bins must be positive, but is %lld", op, (long long)bins);
    double low = range ? range[0] : item_of(op_amin(x, NULL, 0, false)).real;
    double high = range ? range[1] : item_of(op_amax(x, NULL, 0, false)).real;
    if (!isfinite(high - low) || high < low)
        fail("%s: the range must be finite and ascending", op);
    return low == high ? (interval){low - margin, high + margin} : (interval){low, high};
}

/* The bin is worked out in the elements' type, as libtorch does, so that those on an edge go the same way. */
word THSTensor_histc(word x, int64_t bins, int64_t least, int64_t greatest) {
    suspend_grad();
    x = op_flatten(x, 0, -1);
    wick_tensor_info info = info_of(x);
    interval ends = outer_edges(
        "histc", x, bins, least != greatest || !info.numel ? (double[]){(double)least, (double)greatest} : NULL, 1);
    word low = constant_like(x, ends.low), high = constant_like(x, ends.high);
    word places = op_div(op_mul(op_sub(x, low), constant_like(x, (double)bins)), op_sub(high, low));
    places = op_clamp(cast(places, WICK_INT64), integer(0), integer(bins - 1));
    word counts = op_zeros(&bins, 1, WICK_INT64, info.device);
    op_scatter_inplace(counts, 0, places, cast(op_logical_and(op_ge(x, low), op_le(x, high)), WICK_INT64), true);
    return give(cast(counts, info.dtype));
}

/* As libtorch's linspace: the step is rounded to the type, and each half counts from its own end. */
static word even_edges(word x, int64_t bins, const double *range) {
    wick_tensor_info info = info_of(x);
    interval ends = outer_edges("histogram", x, bins, range || info.numel ? range : (double[]){0, 1}, 0.5);
    if (!ok())
        return 0;
    word low = constant_like(x, ends.low), high = constant_like(x, ends.high);
    word step = op_div(op_sub(high, low), integer(bins));
    word i = cast(positions(bins < INT64_MAX ? bins + 1 : bins, x), WICK_FLOAT64);
    word rising = op_add(low, op_mul(i, step)), falling = op_add(high, op_mul(op_sub(i, integer(bins)), step));
    return cast(op_where(op_lt(i, integer(bins - bins / 2)), rising, falling), info.dtype);
}

/* The counts and the edges. With no `edges`, there are `bins` even ones. */
static pair histogram(word x, word edges, int64_t bins, word range, word weights, bool as_density) {
    HOLD(x), HOLD(weights);
    suspend_grad();
    edges = edges ? op_contiguous(op_clone(edges)) : even_edges(x, bins, address_in(range));
    word counts = op_histogram(op_flatten(x, 0, -1), edges, weights ? op_flatten(weights, 0, -1) : 0);
    if (weights && info_of(weights).ndim != 1)
        require_one_shape("histogram", x, weights);
    if (!as_density)
        return (pair){counts, edges};
    word widths = op_sub(op_slice(edges, 0, 1, INT64_MAX, 1), op_slice(edges, 0, 0, -1, 1));
    return (pair){op_div(op_div(counts, op_sum(counts, NULL, 0, false, WICK_DTYPE_AUTO)), widths), edges};
}

/* The `out` form gives the caller each result twice. */
#define HISTOGRAM(kind, parameters, ...)                                                                               \
    word THSTensor_histogram_##kind(word x, UNPACK parameters, word weights, int32_t as_density, word *found_edges) {  \
        pair found = histogram(x, __VA_ARGS__, weights, as_density);                                                   \
        return give_pair(found.first, found.second, found_edges);                                                      \
    }                                                                                                                  \
    word THSTensor_histogram_out_##kind(word x, UNPACK parameters, word weights, int32_t as_density, word *out_counts, \
                                        word *out_edges, word *found_edges) {                                          \
        pair found = histogram(x, __VA_ARGS__, weights, as_density);                                                   \
        word results[] = {found.first, found.second, hold(found.first), hold(found.second)};                           \
        give_all(results, 4);                                                                                          \
        *found_edges = results[1];                                                                                     \
        *out_counts = results[2];                                                                                      \
        *out_edges = results[3];                                                                                       \
        return results[0];                                                                                             \
    }

HISTOGRAM(t, (word edges), edges, 0, 0)
HISTOGRAM(i, (int64_t bins, word range, int32_t range_length UNUSED), 0, bins, range)
