/* The greatest element of each window. */
#include <string.h>

#include "ops/export.h"
#include "ops/pooling.h"
#include "ops/routine.h"

/* The elements of a volume at the places, per output and channel, that `choices` has. */
static tensor *chosen(call *c, tensor *volume, tensor *choices) {
    tensor *places = clamp(c, flattened(c, choices, 1, SPATIAL_DIMS), integer(c, 0), NULL);
    return reshaped(c, gather(c, flattened(c, volume, 1, SPATIAL_DIMS), 1, places), choices->ndim, choices->shape);
}

DERIVATIVE(max_pool, READS(1)) {
    tensor *choices = saved_input(c, n, 1);
    if (c->grad) {
        signature source = signature_of(n->edges[0]);
        tensor *sums = flattened(c, filled(c, &source, 0), 1, SPATIAL_DIMS);
        picks which = picks_along(c, sums, 1, clamp(c, flattened(c, choices, 1, SPATIAL_DIMS), integer(c, 0), NULL));
        put(c, sums, &which, flattened(c, zero_where(c, is_negative(c, choices), g), 1, SPATIAL_DIMS), true);
        return reshaped(c, sums, source.ndim, source.shape);
    }
    pooling_problem problem;
    memcpy(&problem, n->parameters, sizeof problem);
    problem.backward = true;
    problem.choices = dense_address(c, choices);
    return pooled(c, g, problem);
}

/* `*choices` is NULL unless they are wanted or needed. */
static tensor *by_routine(call *c, tensor *volume, pooling_problem problem, bool wants_choices, tensor **choices) {
    tensor *keys = is_real(volume->dtype) ? volume : cast(c, volume, WICK_FLOAT64);
    layout shape = volume_layout(c, problem.geometry.batch, problem.geometry.output, problem.channels);
    void *address = NULL;
    wants_choices |= keys != volume || (c->grad && is_tracked(volume));
    *choices = wants_choices ? output_new(c, keys->home, WICK_INT32, shape.ndim, shape.shape, &address) : NULL;
    problem.choices = address;
    tensor *result = pooled(c, keys, problem);
    if (keys != volume)
        return chosen(c, volume, *choices);
    node *n = RECORD(c, &max_pool_rule, result, POOLING_PARAMETERS, volume, *choices);
    if (n)
        memcpy(n->parameters, &problem, sizeof problem);
    return result;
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

/* For adaptive windows. */
static tensor *by_formula(call *c, tensor *volume, const windows *geometry, tensor **choices) {
    tensor *places = window_members(c, volume->home, geometry);
    tensor *members = /* [batch, output..., member, channels] */
        UNRECORDED(c, looked_up(c, flattened(c, volume, 1, SPATIAL_DIMS), 1, selected(c, places, SPATIAL_DIMS + 1, 0)));
    tensor *best = extreme_place(c, OUTPUT_MAX, members, 1U << CHANNEL_DIM);
    *choices = drop_dims(c, gather(c, expanded(c, places, members->ndim, members->shape), CHANNEL_DIM, best),
                         1U << CHANNEL_DIM, false);
    return chosen(c, volume, *choices);
}

static wick_error *return_maxima(call *c, const image *form, pooling_problem problem, wick_tensor *result,
                                 wick_tensor *indices) {
    tensor *values = &placeholder, *choices = &placeholder;
    if (!failed(c))
        values = problem.is_adaptive && !form->volume->home->table->routine.has_all_pools
                     ? by_formula(c, form->volume, &problem.geometry, &choices)
                     : by_routine(c, form->volume, problem, indices != NULL, &choices);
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
    windows geometry = windows_arg(c, &form, stride, padding, dilation, true);
    return return_maxima(c, &form, fixed_pooling(c, &form, geometry, kernel, ceil_mode), result, indices);
}

wick_error *wick_adaptive_max_pool(wick_context context, wick_tensor x, const int64_t *sizes, int64_t ndim,
                                   wick_tensor *result, wick_tensor *indices) {
    CALL_BEGIN(c, context);
    image form = image_arg(c, TENSOR(x), ndim);
    return return_maxima(c, &form, adaptive_pooling(c, &form, sizes), result, indices);
}
