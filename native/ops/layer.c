/* The first values of parameters. */
#include "ops/export.h"
#include "ops/random.h"

static tensor *drawn_parameter(call *c, layout geometry, random_problem problem, wick_device id,
                               wick_generator source) {
    problem.dtype = dtype_arg(c, problem.dtype, WICK_FLOAT32);
    if (!REQUIRE(c, is_real(problem.dtype), WICK_ERROR_DTYPE, "a parameter must be floating-point, not %s",
                 dtype_name(problem.dtype)))
        return &placeholder;
    tensor *result = drawn(c, problem, device_arg(c, id), &geometry, source);
    if (!failed(c))
        result->is_variable = true;
    return result;
}

static random_problem by_fan_in(call *c, int64_t fan_in, wick_dtype dtype) {
    if (fan_in < 0)
        fail(c, WICK_ERROR_ARGUMENT, "fan_in must not be negative, but is %" PRId64, fan_in);
    double bound = fan_in > 0 ? 1 / sqrt((double)fan_in) : 0;
    return (random_problem){DISTRIBUTION_UNIFORM, dtype, .reals = {-bound, bound}};
}

static random_problem by_deviation(call *c, double deviation, wick_dtype dtype) {
    if (!isfinite(deviation) || deviation < 0)
        fail(c, WICK_ERROR_ARGUMENT, "the deviation must be finite and not negative, but is %g", deviation);
    return (random_problem){DISTRIBUTION_NORMAL, dtype, .reals = {0, deviation}};
}

EXPORT(parameter_uniform,
       (const int64_t *shape, int64_t ndim, int64_t fan_in, wick_dtype dtype, wick_device id, wick_generator source),
       drawn_parameter(c, layout_arg(c, shape, ndim), by_fan_in(c, fan_in, dtype), id, source))
EXPORT(parameter_normal,
       (const int64_t *shape, int64_t ndim, double deviation, wick_dtype dtype, wick_device id, wick_generator source),
       drawn_parameter(c, layout_arg(c, shape, ndim), by_deviation(c, deviation, dtype), id, source))
