/* Resampling, one dimension at a time. Places are worked out in the type that PyTorch uses, so that the same samples
 * are taken. */
#include "ops/export.h"
#include "ops/lookup.h"
#include "ops/remap.h"
#include "ops/windows.h"

typedef struct axis {
    int dim;
    int64_t from, to; /* the sizes */
    double scale;     /* old places per new one */
} axis;

static tensor *nearest_index(call *c, const axis *along, tensor *place) {
    return clamp(c, cast(c, place, WICK_INT64), integer(c, 0), integer(c, along->from - 1));
}

static tensor *slices_at(call *c, tensor *x, int dim, tensor *index) {
    picks which = picks_of_slices(c, x, dim, index);
    return picked_known(c, x, &which, 1U << dim);
}

static tensor *sample_at(call *c, tensor *x, const axis *along, tensor *place) {
    return slices_at(c, x, along->dim, nearest_index(c, along, place));
}

static tensor *new_places(call *c, const tensor *x, const axis *along, wick_dtype dtype, double shift) {
    return times(c, plus(c, cast(c, counting(c, x->home, along->to, 0), dtype), shift), along->scale);
}

static tensor *nearest(call *c, tensor *x, const axis *axes, int count, bool exact) {
    tensor *places[WICK_MAX_DIMS] = {0};
    for (int i = 0; i < count; i++) {
        axis along = axes[i];
        if (!exact && along.to == along.from)
            continue;
        along.scale = !exact && along.to == 2 * along.from ? 0.5 : along.scale;
        places[along.dim] = nearest_index(c, &along, new_places(c, x, &along, WICK_FLOAT32, exact ? 0.5 : 0));
    }
    tensor *result = remapped(c, x, places);
    for (int i = 0; i < count && !result; i++)
        x = places[axes[i].dim] ? slices_at(c, x, axes[i].dim, places[axes[i].dim]) : x;
    return result ? result : x;
}

/* Keys's kernel, within 1 of a sample and beyond that. */
static tensor *cubic_weight(call *c, tensor *distance, double a, bool is_near) {
    if (is_near)
        return plus(c, mul(c, mul(c, plus(c, times(c, distance, a + 2), -(a + 3)), distance), distance), 1);
    return plus(c, mul(c, plus(c, mul(c, plus(c, times(c, distance, a), -5 * a), distance), 8 * a), distance), -4 * a);
}

static tensor *blended(call *c, tensor *x, axis along, bool cubic, bool align_corners) {
    if (along.to == along.from && !cubic)
        return x;
    tensor *place =
        align_corners ? new_places(c, x, &along, x->dtype, 0) : plus(c, new_places(c, x, &along, x->dtype, 0.5), -0.5);
    place = cubic ? place : clamp(c, place, integer(c, 0), NULL);
    tensor *before = clamp(c, apply(c, OP_FLOOR, place), NULL, integer(c, along.from - 1)), *sum = NULL;
    tensor *fraction = clamp(c, sub(c, place, before), integer(c, 0), integer(c, 1));
    fraction = followed_by(c, fraction, x->ndim - 1 - along.dim);
    before = cast(c, before, WICK_INT64);
    for (int tap = cubic ? -1 : 0; tap <= (cubic ? 2 : 1); tap++) {
        tensor *distance = tap > 0 ? sub(c, integer(c, tap), fraction) : plus(c, fraction, -tap);
        tensor *weight = cubic ? cubic_weight(c, distance, -0.75, tap == 0 || tap == 1)
                         : tap ? fraction
                               : one_minus(c, fraction);
        tensor *term = mul(c, sample_at(c, x, &along, tap ? add(c, before, integer(c, tap)) : before), weight);
        sum = sum ? add(c, sum, term) : term;
    }
    return sum;
}

/* As `blended`, with the filter as wide as the old samples that a new one stands for. */
static tensor *filtered(call *c, tensor *x, axis along, bool cubic) {
    if (along.to == along.from)
        return x;
    double width = fmax(along.scale, 1), reach = cubic ? 2 * width : width;
    int64_t taps = (int64_t)fmin(2 * ceil(reach) + 1, (double)along.from);
    tensor *centre = unsqueezed(c, new_places(c, x, &along, x->dtype, 0.5), 1);
    tensor *place = add(c, relu(c, apply(c, OP_TRUNC, plus(c, centre, 0.5 - reach))), counting(c, x->home, taps, 0));
    tensor *distance = apply(c, OP_ABS, times(c, plus(c, sub(c, place, centre), 0.5), 1 / width));
    tensor *weight = !cubic ? one_minus(c, distance)
                            : where(c, less(c, distance, integer(c, 1)), cubic_weight(c, distance, -0.5, true),
                                    cubic_weight(c, distance, -0.5, false));
    tensor *end = clamp(c, apply(c, OP_TRUNC, plus(c, centre, 0.5 + reach)), NULL, integer(c, along.from));
    tensor *counts = less(c, place, end);
    weight = only_where(c, both(c, counts, less(c, distance, integer(c, cubic ? 2 : 1))), weight);
    weight = divide(c, weight, sum_over(c, weight, 1U << 1));
    weight = followed_by(c, weight, x->ndim - 1 - along.dim);
    counts = followed_by(c, counts, x->ndim - 1 - along.dim);
    tensor *terms = only_where(c, counts, mul(c, sample_at(c, x, &along, place), weight));
    return drop_dims(c, sum_over(c, terms, 2U << along.dim), 2U << along.dim, false);
}

static tensor *interpolate(call *c, tensor *x, const int64_t *sizes, const double *scales, int64_t ndim,
                           wick_interpolation mode, bool align_corners) {
    bool blends = mode >= WICK_LINEAR, cubic = mode == WICK_CUBIC || mode == WICK_CUBIC_ANTIALIASED;
    if (!REQUIRE_ARRAY(c, sizes, ndim, SPATIAL_DIMS) ||
        !REQUIRE(c, mode >= WICK_NEAREST && mode <= WICK_CUBIC_ANTIALIASED, WICK_ERROR_ARGUMENT,
                 "%d is not a kind of interpolation", mode) ||
        !REQUIRE(c, ndim && x->ndim == ndim + 2, WICK_ERROR_SHAPE, "%" PRId64 " sizes do not fit an input of shape %s",
                 ndim, SHAPE_OF(x)) ||
        (x->dtype != WICK_UINT8 && !require_real(c, x)))
        return &placeholder;
    channel_order order = channel_order_of(c, x);
    tensor *y = in_order(c, blends ? cast(c, x, working(fractional(x->dtype))) : x, order);
    /* The last dimension is looked up an element at a time, so it is done while the others are at their smallest. */
    bool shrinks = sizes[0] < x->shape[2];
    axis axes[SPATIAL_DIMS];
    for (int done = 0; done < ndim; done++) {
        int i = shrinks ? done : (int)ndim - 1 - done;
        axis along = {dim_in_order(i + 2, x->ndim, order), x->shape[i + 2], sizes[i], 0};
        if (!REQUIRE(c, along.from > 0 && along.to > 0 && x->shape[1], WICK_ERROR_SHAPE,
                     "cannot resample the shape %s to the sizes %s", SHAPE_OF(x), format_shape((int)ndim, sizes).text))
            return &placeholder;
        along.scale = scales && scales[i] > 0 ? 1 / scales[i] : (double)along.from / (double)along.to;
        if (blends && align_corners)
            along.scale = along.to > 1 ? (double)(along.from - 1) / (double)(along.to - 1) : 0;
        axes[done] = along;
    }
    for (int i = 0; i < ndim && blends; i++)
        y = mode >= WICK_LINEAR_ANTIALIASED ? filtered(c, y, axes[i], cubic)
                                            : blended(c, y, axes[i], cubic, align_corners);
    if (!blends)
        y = nearest(c, y, axes, (int)ndim, mode == WICK_NEAREST_EXACT);
    if (blends && !is_real(x->dtype))
        y = apply(c, OP_FLOOR, plus(c, clamp(c, y, integer(c, 0), integer(c, UINT8_MAX)), 0.5));
    return out_of_order(c, cloned(c, cast(c, y, x->dtype)), order);
}

EXPORT(interpolate,
       (wick_tensor x, const int64_t *sizes, const double *scales, int64_t ndim, wick_interpolation mode,
        wick_bool align_corners),
       interpolate(c, TENSOR(x), sizes, scales, ndim, mode, align_corners))
