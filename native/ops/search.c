/* Finding where values belong, and counting them there. None of these has a gradient. */
#include "ops/ordering.h"

tensor *places_among(call *c, tensor *sorted, tensor *values, bool right) {
    if (!sorted->numel || !values->numel)
        return filled(c, &(signature){sorted->home, WICK_INT64, values->ndim, values->shape}, 0);
    int64_t width = size_along(sorted, sorted->ndim - 1), rows = sorted->numel / width;
    void *address;
    tensor *places = output_new(c, sorted->home, WICK_INT64, values->ndim, values->shape, &address);
    search_problem problem = {dtype_of_lane(lane_of(sorted->dtype)),
                              right,
                              rows,
                              width,
                              values->numel / rows,
                              dense_address(c, in_lane(c, sorted)),
                              dense_address(c, in_lane(c, values)),
                              address};
    (void)RUN_ROUTINE(c, sorted->home, search, &problem);
    return places;
}

static tensor *searchsorted(call *c, tensor *sorted, tensor *values, bool right) {
    bool fits = sorted->ndim == 1 || (sorted->ndim && sorted->ndim == values->ndim);
    for (int d = 0; fits && d < sorted->ndim - 1; d++)
        fits = sorted->shape[d] == values->shape[d];
    if (!REQUIRE(c, fits, WICK_ERROR_SHAPE, "values of shape %s cannot be looked for in the shape %s", SHAPE_OF(values),
                 SHAPE_OF(sorted)) ||
        !(is_number(values) || require_same_device(c, sorted, values)))
        return &placeholder;
    wick_dtype dtype = promoted(sorted, values, NULL);
    layout geometry = layout_arg(c, values->shape, values->ndim);
    return places_among(c, cast(c, sorted, dtype), copy_as(c, values, sorted->home, dtype, &geometry), right);
}

static tensor *isin(call *c, tensor *x, tensor *members) {
    if (!require_not_bool(c, x) || !require_not_bool(c, members) || !require_same_device(c, x, members) ||
        !members->numel)
        return filled(c, &(signature){x->home, WICK_BOOL, x->ndim, x->shape}, 0);
    wick_dtype dtype = promoted(x, members, NULL);
    x = contiguous(c, cast(c, x, dtype));
    members = as_vector(c, cast(c, members, dtype));
    members = gather_known(c, members, 0, sorted_places(c, members, 0, members->numel, false));
    /* Whatever is greater than all the others is compared with the last. */
    tensor *places = places_among(c, sliced(c, members, 0, 0, members->numel - 1, 1), x, false);
    return equal(c, x, looked_up(c, members, 0, places));
}

/* The sum of the weights in each bin. Every element of `bins` is below `count`, and a negative one is passed over. */
static tensor *tallied(call *c, tensor *bins, tensor *weights, int64_t count, wick_dtype dtype) {
    tensor *totals = filled(c, &(signature){bins->home, dtype, 1, &count}, 0);
    if (bins->numel)
        scatter_into(c, OUTPUT_SCATTER_ADD, tensor_alias(c, totals, &(layout){1, 0, {bins->numel}, {0}}),
                     as_vector(c, bins), weights ? as_vector(c, weights) : integer(c, 1));
    return totals;
}

static bool require_weights(call *c, const tensor *x, const tensor *weights) {
    return !weights ||
           (require_shape(c, weights, "the weights", x->ndim, x->shape) && require_same_device(c, x, weights));
}

static tensor *bincount(call *c, tensor *x, tensor *weights, int64_t length) {
    if (!REQUIRE(c, x->ndim == 1 && dtype_category(x->dtype) == 1, WICK_ERROR_ARGUMENT,
                 "expected a vector of integers, but got %s of shape %s", dtype_name(x->dtype), SHAPE_OF(x)) ||
        !REQUIRE(c, length >= 0, WICK_ERROR_ARGUMENT, "the least length is negative: %" PRId64, length))
        return &placeholder;
    if (!x->numel)
        return tallied(c, x, NULL, length, WICK_INT64);
    int64_t least = item_of(c, reduce(c, OUTPUT_MIN, x, x->dtype, 1)).integer;
    int64_t greatest = item_of(c, reduce(c, OUTPUT_MAX, x, x->dtype, 1)).integer;
    if (!require_weights(c, x, weights) || !REQUIRE(c, least >= 0 && greatest < MAX_ELEMENTS, WICK_ERROR_ARGUMENT,
                                                    "there can be no bin for %" PRId64, least < 0 ? least : greatest))
        return &placeholder;
    wick_dtype dtype = !weights ? WICK_INT64 : weights->dtype == WICK_FLOAT32 ? WICK_FLOAT32 : WICK_FLOAT64;
    return tallied(c, x, weights, greatest < length ? length : greatest + 1, dtype);
}

static tensor *histogram(call *c, tensor *x, tensor *edges, tensor *weights) {
    if (!require_real(c, x) || !require_same_dtype(c, x, edges) || !require_same_device(c, x, edges) ||
        !require_weights(c, x, weights) || (weights && !require_same_dtype(c, x, weights)) ||
        !REQUIRE(c, edges->ndim == 1 && edges->numel > 1, WICK_ERROR_SHAPE,
                 "the edges must be a vector of at least two, but have the shape %s", SHAPE_OF(edges)))
        return &placeholder;
    int64_t count = edges->numel - 1;
    tensor *bins = sub(c, places_among(c, sliced(c, edges, 0, 0, count, 1), x, true), integer(c, 1));
    bins = where(c, at_most(c, x, selected(c, edges, 0, count)), bins, integer(c, -1));
    return cast(c, tallied(c, bins, weights, count, weights ? WICK_FLOAT64 : WICK_INT64), x->dtype);
}

EXPORT(searchsorted, (wick_tensor sorted, wick_operand values, wick_bool right),
       UNRECORDED(c, searchsorted(c, TENSOR(sorted), OPERAND(values), right)))
EXPORT(isin, (wick_tensor x, wick_tensor members), UNRECORDED(c, isin(c, TENSOR(x), TENSOR(members))))
EXPORT(bincount, (wick_tensor x, wick_tensor weights, int64_t least_length),
       UNRECORDED(c, bincount(c, TENSOR(x), OPTIONAL(weights), least_length)))
EXPORT(histogram, (wick_tensor x, wick_tensor edges, wick_tensor weights),
       UNRECORDED(c, histogram(c, TENSOR(x), TENSOR(edges), OPTIONAL(weights))))
