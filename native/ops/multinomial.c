/* Drawing places in proportion to weights. */
#include "ops/ordering.h"
#include "ops/random.h"

/* From [0, 1), in float64, so that even a very light place can be drawn. */
static tensor *fractions(call *c, device *home, int64_t rows, int64_t columns, wick_generator source) {
    layout geometry = layout_arg(c, (int64_t[]){rows, columns}, 2);
    return drawn(c, (random_problem){DISTRIBUTION_UNIFORM, WICK_FLOAT64, .reals = {0, 1}}, home, &geometry, source);
}

/* The first running total that passes each draw. */
static tensor *with_replacement(call *c, tensor *weights, int64_t count, wick_generator source) {
    int64_t width = weights->shape[1];
    tensor *totals = running(c, OUTPUT_SUM, weights, 1);
    totals = divide(c, totals, sliced(c, totals, 1, width - 1, 1, 1));
    return places_among(c, totals, fractions(c, weights->home, weights->shape[0], count, source), true);
}

/* Each place runs a race, in an exponential time with its weight for the rate. */
static tensor *without_replacement(call *c, tensor *weights, int64_t count, wick_generator source) {
    tensor *waits = neg(c, apply(c, OP_LOG, fractions(c, weights->home, weights->shape[0], weights->shape[1], source)));
    return sorted_places(c, where(c, is_zero(c, weights), real(c, -1), divide(c, weights, waits)), 1, count, true);
}

static tensor *multinomial(call *c, tensor *given, int64_t count, bool replacement, wick_generator source) {
    if (!require_real(c, given) || !REQUIRE(c, given->ndim == 1 || given->ndim == 2, WICK_ERROR_SHAPE,
                                            "expected a vector or a matrix, but got the shape %s", SHAPE_OF(given)))
        return &placeholder;
    tensor *weights = cast(c, given->ndim == 1 ? unsqueezed(c, given, 0) : given, WICK_FLOAT64);
    if (!REQUIRE(c, count > 0 && weights->shape[1] && (replacement || count <= weights->shape[1]), WICK_ERROR_ARGUMENT,
                 "cannot draw %" PRId64 " of %" PRId64 " places", count, weights->shape[1]))
        return &placeholder;
    tensor *totals = sum_over(c, where(c, is_negative(c, weights), real(c, NAN), weights), 1U << 1);
    tensor *is_valid = both(c, is_positive(c, totals), less(c, totals, real(c, INFINITY)));
    if (!REQUIRE(c, item_of(c, reduce(c, OUTPUT_PRODUCT, is_valid, WICK_BOOL, all_dims(2))).integer,
                 WICK_ERROR_ARGUMENT,
                 "the weights must be finite and not negative, and each row must have a positive one"))
        return &placeholder;
    tensor *places = (replacement && count > 1 ? with_replacement : without_replacement)(c, weights, count, source);
    return given->ndim == 1 ? reshaped(c, places, 1, &count) : places;
}

EXPORT(multinomial, (wick_tensor weights, int64_t count, wick_bool replacement, wick_generator source),
       UNRECORDED(c, multinomial(c, TENSOR(weights), count, replacement, source)))
