/* The mean of each window. */
#include <string.h>

#include "ops/export.h"
#include "ops/pooling.h"

/* The routine sums along a side one element after another. Longer sums are the more accurate as reductions. */
enum { LONGEST_SIDE = 64 };

static tensor *by_routine(call *c, tensor *from, pooling_problem problem);

/* The map is linear, so each direction is the other's derivative. */
DERIVATIVE(avg_pool, 0) {
    pooling_problem problem;
    memcpy(&problem, n->parameters, sizeof problem);
    problem.backward = !problem.backward;
    return by_routine(c, g, problem);
}

/* A caller that wants just the backward pass gives zeros, which need no pooling. */
static tensor *by_routine(call *c, tensor *from, pooling_problem problem) {
    tensor *result;
    if (!problem.backward && problem.divisor >= 0 && is_all_zeros(from)) {
        layout shape = volume_layout(c, problem.geometry.batch, problem.geometry.output, problem.channels);
        result = filled(c, &(signature){from->home, from->dtype, shape.ndim, shape.shape}, 0);
    } else {
        result = pooled(c, from, problem);
    }
    node *n = RECORD(c, &avg_pool_rule, result, POOLING_PARAMETERS, from);
    if (n)
        memcpy(n->parameters, &problem, sizeof problem);
    return result;
}

static bool suits_routine(const tensor *volume, const windows *geometry) {
    for (int d = 0; d < SPATIAL_DIMS; d++)
        if (geometry->kernel[d] > LONGEST_SIDE)
            return false;
    return is_real(volume->dtype) && volume->home->table->routine.has_all_pools;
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

static tensor *fixed_mean(call *c, tensor *volume, const pooling_problem *problem) {
    dim_set kernel = all_dims(SPATIAL_DIMS) << VOLUME_DIMS;
    tensor *parts = windows_of(c, volume, &problem->geometry);
    if (failed(c))
        return &placeholder;
    tensor *sums = drop_dims(c, reduce(c, OUTPUT_SUM, parts, working(volume->dtype), kernel), kernel, false);
    tensor *sizes = problem->divisor ? integer(c, problem->divisor)
                                     : window_sizes(c, volume->home, &problem->geometry, problem->counts_padding);
    return mean_of_sums(c, sums, sizes, volume->dtype);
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

static tensor *means(call *c, tensor *volume, pooling_problem problem) {
    problem.averages = true;
    return failed(c)                                  ? &placeholder
           : suits_routine(volume, &problem.geometry) ? by_routine(c, volume, problem)
           : problem.is_adaptive                      ? adaptive_mean(c, volume, &problem.geometry)
                                                      : fixed_mean(c, volume, &problem);
}

wick_error *wick_avg_pool(wick_context context, wick_tensor x, const int64_t *kernel, const int64_t *stride,
                          const int64_t *padding, int64_t ndim, wick_bool ceil_mode, wick_bool count_padding,
                          int64_t divisor, wick_tensor *result) {
    CALL_BEGIN(c, context);
    image form = image_arg(c, TENSOR(x), ndim);
    pooling_problem problem =
        fixed_pooling(c, &form, windows_arg(c, &form, stride, padding, NULL, false), kernel, ceil_mode);
    problem.counts_padding = count_padding;
    problem.divisor = divisor;
    return call_return(c, image_result(c, &form, means(c, form.volume, problem)), result);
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
    pooling_problem problem = adaptive_pooling(c, &form, sizes);
    bool is_global = count_elements(c, SPATIAL_DIMS, problem.geometry.output) == 1 && !failed(c);
    return call_return(
        c, image_result(c, &form, is_global ? global_mean(c, input, &form) : means(c, form.volume, problem)), result);
}
