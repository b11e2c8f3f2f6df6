#include "ops/pooling.h"

#include "ops/export.h"
#include "ops/routine.h"

static bool require_poolable(call *c, const tensor *volume) {
    int64_t places = count_elements(c, SPATIAL_DIMS, volume->shape + 1);
    return REQUIRE(c, places && volume->shape[CHANNEL_DIM], WICK_ERROR_SHAPE,
                   "only the batch of the input may be empty") &&
           REQUIRE(c, places <= INT32_MAX, WICK_ERROR_LIMIT,
                   "an image has %" PRId64 " places, and the limit is 2^31 - 1", places) &&
           require_not_bool(c, volume);
}

pooling_problem fixed_pooling(call *c, const image *form, windows geometry, const int64_t *kernel, bool ceil_mode) {
    spatial_arg(c, form, "kernel size", kernel, 1, geometry.kernel);
    for (int d = 0; d < SPATIAL_DIMS; d++)
        if (geometry.padding[d] > geometry.kernel[d] / 2)
            fail(c, WICK_ERROR_ARGUMENT, "a padding of %" PRId64 " is more than half the kernel size %" PRId64,
                 geometry.padding[d], geometry.kernel[d]);
    if (require_poolable(c, form->volume))
        count_windows(c, &geometry, ceil_mode);
    return (pooling_problem){.geometry = geometry, .channels = form->volume->shape[CHANNEL_DIM]};
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

pooling_problem adaptive_pooling(call *c, const image *form, const int64_t *sizes) {
    const int64_t *shape = form->volume->shape;
    pooling_problem problem = {.geometry = {shape[0], .dilation = {1, 1, 1}}, .channels = shape[CHANNEL_DIM]};
    windows *geometry = &problem.geometry;
    spatial_arg(c, form, "size", sizes, 1, geometry->output);
    if (!require_poolable(c, form->volume) || !require_real(c, form->volume))
        return problem;
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        int64_t size = geometry->input[d] = shape[d + 1], count = geometry->output[d];
        geometry->stride[d] = size / count;
        geometry->kernel[d] = (size + 2 * count - common_divisor(size, count) - 1) / count;
        problem.is_adaptive |= size % count != 0;
    }
    return problem;
}

tensor *pooled(call *c, tensor *from, pooling_problem problem) {
    const int64_t *sizes = problem.backward ? problem.geometry.input : problem.geometry.output;
    void *source = dense_address(c, from), *target;
    tensor *result = output_new(c, from->home, from->dtype,
                                SIZES(from->shape[0], sizes[0], sizes[1], sizes[2], problem.channels), &target);
    problem.dtype = from->dtype;
    problem.input = problem.backward ? target : source;
    problem.output = problem.backward ? source : target;
    return !result->numel || RUN_ROUTINE(c, from->home, pool, &problem) ? result : &placeholder;
}

spans spans_along(call *c, device *home, const windows *geometry, int d, int windows_after, int members_after) {
    tensor *count = integer(c, geometry->output[d]);
    tensor *scaled = mul(c, counting(c, home, geometry->output[d], windows_after), integer(c, geometry->input[d]));
    spans found = {arithmetic(c, OP_DIV, WICK_INT64, scaled, count),
                   .last =
                       arithmetic(c, OP_DIV, WICK_INT64, add(c, scaled, integer(c, geometry->input[d] - 1)), count)};
    found.members = add(c, found.first, counting(c, home, geometry->kernel[d], members_after));
    return found;
}
