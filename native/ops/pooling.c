/* Pooling, over fixed windows and over windows that adapt to the size asked for. */
#include <string.h>

#include "ops/export.h"
#include "ops/routine.h"
#include "ops/windows.h"

enum { CHANNEL_DIM = VOLUME_DIMS - 1 };

static bool require_poolable(call *c, const tensor *volume) {
    int64_t places = count_elements(c, SPATIAL_DIMS, volume->shape + 1);
    return REQUIRE(c, places && volume->shape[CHANNEL_DIM], WICK_ERROR_SHAPE,
                   "only the batch of the input may be empty") &&
           REQUIRE(c, places <= INT32_MAX, WICK_ERROR_LIMIT,
                   "an image has %" PRId64 " places, and the limit is 2^31 - 1", places) &&
           require_not_bool(c, volume);
}

static windows pooling_windows(call *c, const image *form, windows geometry, const int64_t *kernel, bool ceil_mode) {
    spatial_arg(c, form, "kernel size", kernel, 1, geometry.kernel);
    for (int d = 0; d < SPATIAL_DIMS; d++)
        if (geometry.padding[d] > geometry.kernel[d] / 2)
            fail(c, WICK_ERROR_ARGUMENT, "a padding of %" PRId64 " is more than half the kernel size %" PRId64,
                 geometry.padding[d], geometry.kernel[d]);
    if (require_poolable(c, form->volume))
        count_windows(c, &geometry, ceil_mode);
    return geometry;
}

/* The elements of a volume at the places, per output and channel, that `choices` has. */
static tensor *chosen(call *c, tensor *volume, tensor *choices) {
    tensor *places = clamp(c, flattened(c, choices, 1, SPATIAL_DIMS), integer(c, 0), NULL);
    return reshaped(c, gather(c, flattened(c, volume, 1, SPATIAL_DIMS), 1, places), choices->ndim, choices->shape);
}

DERIVATIVE(max_pool, READS(1)) {
    pooling_problem problem = {true, g->dtype, .channels = g->shape[CHANNEL_DIM]};
    memcpy(&problem.geometry, n->parameters, sizeof problem.geometry);
    signature source = signature_of(n->edges[0]);
    tensor *choices = saved_input(c, n, 1);
    if (c->grad || !g->numel) {
        tensor *sums = flattened(c, filled(c, &source, 0), 1, SPATIAL_DIMS);
        picks which = picks_along(c, sums, 1, clamp(c, flattened(c, choices, 1, SPATIAL_DIMS), integer(c, 0), NULL));
        put(c, sums, &which, flattened(c, zero_where(c, is_negative(c, choices), g), 1, SPATIAL_DIMS), true);
        return reshaped(c, sums, source.ndim, source.shape);
    }
    problem.output = dense_address(c, g);
    problem.choices = dense_address(c, choices);
    tensor *result = output_new(c, g->home, g->dtype, source.ndim, source.shape, &problem.input);
    return RUN_ROUTINE(c, g->home, pool, &problem) ? result : &placeholder;
}

/* `*choices` is NULL unless they are wanted or needed. */
static tensor *max_pool(call *c, tensor *volume, const windows *geometry, bool wants_choices, tensor **choices) {
    tensor *keys = is_real(volume->dtype) ? volume : cast(c, volume, WICK_FLOAT64);
    pooling_problem problem = {false, keys->dtype, *geometry, volume->shape[CHANNEL_DIM],
                               .input = dense_address(c, keys)};
    layout shape = volume_layout(c, geometry->batch, geometry->output, problem.channels);
    tensor *result = output_new(c, keys->home, keys->dtype, shape.ndim, shape.shape, &problem.output);
    void *address = NULL;
    wants_choices |= keys != volume || (c->grad && is_tracked(volume));
    *choices = wants_choices ? output_new(c, keys->home, WICK_INT32, shape.ndim, shape.shape, &address) : NULL;
    problem.choices = address;
    if (result->numel && !RUN_ROUTINE(c, keys->home, pool, &problem))
        return &placeholder;
    if (keys != volume)
        return chosen(c, volume, *choices);
    node *n = RECORD(c, &max_pool_rule, result, sizeof *geometry / sizeof(parameter), volume, *choices);
    if (n)
        memcpy(n->parameters, geometry, sizeof *geometry);
    return result;
}

static wick_error *return_pooled(call *c, const image *form, tensor *values, tensor *choices, wick_tensor *result,
                                 wick_tensor *indices) {
    values = image_result(c, form, values);
    if (!indices)
        return call_return(c, values, result);
    return call_return_pair(c, values, image_result(c, form, cast(c, choices, WICK_INT64)), result, indices);
}

wick_error *wick_max_pool(wick_context context, wick_tensor x, const int64_t *kernel, const int64_t *stride,
                          const int64_t *padding, const int64_t *dilation, int64_t ndim, wick_bool ceil_mode,
                          wick_tensor *result, wick_tensor *indices) {
    CALL_BEGIN(c, context);
    image form = image_arg(c, TENSOR(x), ndim);
    windows geometry =
        pooling_windows(c, &form, windows_arg(c, &form, stride, padding, dilation, true), kernel, ceil_mode);
    tensor *choices, *values = max_pool(c, form.volume, &geometry, indices != NULL, &choices);
    return return_pooled(c, &form, values, choices, result, indices);
}

/* How many elements each window has, of the input alone or of its padding too. */
static tensor *window_sizes(call *c, device *home, const windows *geometry, bool count_padding) {
    tensor *sizes = NULL;
    int64_t whole = 1;
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        int64_t padding = geometry->padding[d], low = count_padding ? 0 : padding,
                high = geometry->input[d] + (count_padding ? 2 : 1) * padding;
        if (!low && (geometry->output[d] - 1) * geometry->stride[d] + geometry->kernel[d] <= high) {
            whole *= geometry->kernel[d];
            continue;
        }
        tensor *start =
            mul(c, counting(c, home, geometry->output[d], SPATIAL_DIMS - d), integer(c, geometry->stride[d]));
        tensor *size = sub(c, clamp(c, add(c, start, integer(c, geometry->kernel[d])), NULL, integer(c, high)),
                           clamp(c, start, integer(c, low), NULL));
        sizes = sizes ? mul(c, sizes, size) : size;
    }
    return sizes ? mul(c, sizes, integer(c, whole)) : integer(c, whole);
}

/* Integers divide toward zero. */
static tensor *mean_of_sums(call *c, tensor *sums, tensor *divisor, wick_dtype dtype) {
    return cast(c, arithmetic(c, OP_DIV, sums->dtype, sums, divisor), dtype);
}

static tensor *avg_pool(call *c, tensor *volume, const windows *geometry, bool count_padding, int64_t divisor) {
    dim_set kernel = all_dims(SPATIAL_DIMS) << VOLUME_DIMS;
    tensor *parts = windows_of(c, volume, geometry);
    if (failed(c))
        return &placeholder;
    tensor *sums = drop_dims(c, reduce(c, OUTPUT_SUM, parts, working(volume->dtype), kernel), kernel, false);
    return mean_of_sums(c, sums, divisor ? integer(c, divisor) : window_sizes(c, volume->home, geometry, count_padding),
                        volume->dtype);
}

wick_error *wick_avg_pool(wick_context context, wick_tensor x, const int64_t *kernel, const int64_t *stride,
                          const int64_t *padding, int64_t ndim, wick_bool ceil_mode, wick_bool count_padding,
                          int64_t divisor, wick_tensor *result) {
    CALL_BEGIN(c, context);
    image form = image_arg(c, TENSOR(x), ndim);
    windows geometry =
        pooling_windows(c, &form, windows_arg(c, &form, stride, padding, NULL, false), kernel, ceil_mode);
    return call_return(c, image_result(c, &form, avg_pool(c, form.volume, &geometry, count_padding, divisor)), result);
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/* True if the sizes divide the input's, so that the windows are all alike. */
static bool adaptive_windows(call *c, const image *form, const int64_t *sizes, windows *geometry) {
    *geometry = (windows){form->volume->shape[0], .dilation = {1, 1, 1}};
    spatial_arg(c, form, "size", sizes, 1, geometry->output);
    bool is_even = require_poolable(c, form->volume) && require_real(c, form->volume);
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        int64_t size = geometry->input[d] = form->volume->shape[d + 1], count = geometry->output[d];
        geometry->stride[d] = size / count;
        geometry->kernel[d] = (size + 2 * count - common_divisor(size, count) - 1) / count; /* the longest */
        is_even &= size % count == 0;
    }
    return is_even;
}

/* Uneven windows along one dimension. */
typedef struct spans {
    tensor *first, *last; /* the places at the ends of each window */
    tensor *members;      /* places from the first on, which go past the last in a short window */
} spans;

/* The windows lie along the dimension that has `windows_after` after it, and the members likewise. */
static spans spans_along(call *c, device *home, const windows *geometry, int d, int windows_after, int members_after) {
    tensor *count = integer(c, geometry->output[d]);
    tensor *scaled = mul(c, counting(c, home, geometry->output[d], windows_after), integer(c, geometry->input[d]));
    spans found = {arithmetic(c, OP_DIV, WICK_INT64, scaled, count),
                   .last =
                       arithmetic(c, OP_DIV, WICK_INT64, add(c, scaled, integer(c, geometry->input[d] - 1)), count)};
    found.members = add(c, found.first, counting(c, home, geometry->kernel[d], members_after));
    return found;
}

/* [output..., member, 1]: the place of each member, where a short window repeats its last. */
static tensor *window_members(call *c, device *home, const windows *geometry) {
    tensor *places = NULL;
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        if (geometry->input[d] == 1 && geometry->output[d] == 1)
            continue;
        spans along = spans_along(c, home, geometry, d, 2 * SPATIAL_DIMS - d, SPATIAL_DIMS - d);
        tensor *own = clamp(c, along.members, NULL, along.last);
        places = places ? add(c, mul(c, places, integer(c, geometry->input[d])), own) : own;
    }
    const int64_t *output = geometry->output;
    return reshaped(c, places,
                    SIZES(output[0], output[1], output[2], count_elements(c, SPATIAL_DIMS, geometry->kernel), 1));
}

/* [batch, output..., member, channels] */
static tensor *members_of(call *c, tensor *volume, tensor *places) {
    return looked_up(c, flattened(c, volume, 1, SPATIAL_DIMS), 1, selected(c, places, SPATIAL_DIMS + 1, 0));
}

/* Sums along one dimension at a time, so that each pass has less to read than the one before. */
static tensor *adaptive_mean(call *c, tensor *volume, const windows *geometry) {
    tensor *sums = wide(c, volume), *sizes = integer(c, 1);
    for (int d = 0; d < SPATIAL_DIMS && !failed(c); d++) {
        if (geometry->input[d] == geometry->output[d])
            continue;
        int after = SPATIAL_DIMS - d;
        spans along = spans_along(c, volume->home, geometry, d, after + 1, after);
        tensor *places = clamp(c, along.members, NULL, along.last);
        tensor *terms = looked_up(c, sums, d + 1, reshaped(c, places, SIZES(geometry->output[d], geometry->kernel[d])));
        terms = only_where(c, at_most(c, along.members, along.last), terms);
        sums = drop_dims(c, sum_over(c, terms, 4U << d), 4U << d, false);
        sizes = mul(c, sizes, selected(c, sub(c, add(c, along.last, integer(c, 1)), along.first), 1, 0));
    }
    return mean_of_sums(c, sums, sizes, volume->dtype);
}

/* Where the channels lie first, it saves moving them last. */
static tensor *global_mean(call *c, tensor *x, const image *form) {
    if (!x->is_contiguous || channel_order_of(c, x) != CHANNELS_FIRST)
        return mean_over(c, form->volume, all_dims(SPATIAL_DIMS) << 1);
    return reshaped(c, mean_over(c, x, all_dims(form->spatial_dims) << (x->ndim - form->spatial_dims)),
                    SIZES(form->volume->shape[0], 1, 1, 1, form->volume->shape[CHANNEL_DIM]));
}

wick_error *wick_adaptive_avg_pool(wick_context context, wick_tensor x, const int64_t *sizes, int64_t ndim,
                                   wick_tensor *result) {
    CALL_BEGIN(c, context);
    tensor *input = TENSOR(x);
    image form = image_arg(c, input, ndim);
    windows geometry;
    bool is_even = adaptive_windows(c, &form, sizes, &geometry);
    tensor *means = is_even && count_elements(c, SPATIAL_DIMS, geometry.output) == 1 ? global_mean(c, input, &form)
                    : is_even ? avg_pool(c, form.volume, &geometry, true, 0)
                              : adaptive_mean(c, form.volume, &geometry);
    return call_return(c, image_result(c, &form, means), result);
}

static tensor *adaptive_max(call *c, tensor *volume, const windows *geometry, tensor **choices) {
    if (failed(c))
        return *choices = &placeholder;
    tensor *places = window_members(c, volume->home, geometry);
    tensor *members = UNRECORDED(c, members_of(c, volume, places));
    tensor *best = extreme_place(c, OUTPUT_MAX, members, 1U << CHANNEL_DIM);
    *choices = drop_dims(c, gather(c, expanded(c, places, members->ndim, members->shape), CHANNEL_DIM, best),
                         1U << CHANNEL_DIM, false);
    return chosen(c, volume, *choices);
}

wick_error *wick_adaptive_max_pool(wick_context context, wick_tensor x, const int64_t *sizes, int64_t ndim,
                                   wick_tensor *result, wick_tensor *indices) {
    CALL_BEGIN(c, context);
    image form = image_arg(c, TENSOR(x), ndim);
    windows geometry;
    tensor *choices, *values = adaptive_windows(c, &form, sizes, &geometry)
                                   ? max_pool(c, form.volume, &geometry, indices != NULL, &choices)
                                   : adaptive_max(c, form.volume, &geometry, &choices);
    return return_pooled(c, &form, values, choices, result, indices);
}
