/* Random ops. They run at once, so that they take the generator's state in the order of the calls. */
#include "ops/random.h"

#include "backends/attention_dropout.h"
#include "ops/export.h"
#include "ops/replay.h"
#include "ops/routine.h"

generator *generator_arg(call *c, wick_generator handle, device *home) {
    return handle ? object_arg(c, handle, &generator_class) : &home->random;
}

tensor *drawn(call *c, random_problem problem, device *home, const layout *geometry, wick_generator source) {
    generator *from = generator_arg(c, source, home);
    tensor *result = tensor_new(c, home, problem.dtype, geometry);
    if (failed(c) || !result->numel)
        return result;
    problem.count = result->numel;
    problem.data = value_data(result->store->current);
    os_lock(&from->lock);
    if (is_capturing())
        begin_draw(from, home);
    wick_error *error = CALL_BACKEND(c, home, random, "random", &problem, &from->state);
    if (from->state.origin)
        end_draw(from);
    os_unlock(&from->lock);
    succeeds(c, error);
    return result;
}

static void draw_into(call *c, tensor *self, random_problem problem, wick_generator source) {
    layout geometry = dense_layout_like(self);
    problem.is_strided = !self->is_contiguous;
    overwrite(c, self, drawn(c, problem, self->home, &geometry, source));
}

static void uniform(call *c, tensor *self, double low, double high, wick_generator source) {
    if (require_real(c, self) &&
        REQUIRE(c, low <= high && isfinite(high - low), WICK_ERROR_ARGUMENT, "[%g, %g) is not a finite range", low,
                high) &&
        require_fits(c, number_of_real(low), self->dtype) && require_fits(c, number_of_real(high), self->dtype) &&
        require_fits(c, number_of_real(high - low), self->dtype))
        draw_into(c, self, (random_problem){DISTRIBUTION_UNIFORM, self->dtype, .reals = {low, high}}, source);
}

static void normal(call *c, tensor *self, double mean, double deviation, wick_generator source) {
    if (require_real(c, self) &&
        REQUIRE(c, deviation >= 0, WICK_ERROR_ARGUMENT, "the deviation must not be negative, but is %g", deviation))
        draw_into(c, self, (random_problem){DISTRIBUTION_NORMAL, self->dtype, .reals = {mean, deviation}}, source);
}

/* A whole number as `dtype` holds it, and the gap between that type's numbers there. */
static int64_t as_held(int64_t whole, wick_dtype dtype, int64_t *gap) {
    int digits = dtype == WICK_FLOAT64 ? 53 : dtype == WICK_FLOAT32 ? 24 : dtype == WICK_FLOAT16 ? 11 : 8;
    int bits = 64 - __builtin_clzll((whole < 0 ? -(uint64_t)whole : (uint64_t)whole) | 1);
    *gap = (int64_t)1 << (bits > digits ? bits - digits : 0);
    return number_of_lane(number_to_lane(number_of_integer(whole), dtype), dtype).integer;
}

/* Draws in an end that a floating-point type would round out of the range, by as much as PyTorch does. */
static random_problem whole_numbers(call *c, int64_t low, int64_t high, wick_dtype dtype) {
    int64_t gap, held;
    if (is_real(dtype) && (held = as_held(low + 1, dtype, &gap)) < low)
        low = held + gap;
    if (is_real(dtype) && (held = as_held(high - 1, dtype, &gap)) >= high)
        high = held - gap;
    if (low >= high)
        fail(c, WICK_ERROR_ARGUMENT, "the range is too narrow for %s", dtype_name(dtype));
    return (random_problem){DISTRIBUTION_INTEGER, WICK_INT64, .integers = {low, high}};
}

static void randint(call *c, tensor *self, int64_t low, int64_t high, wick_generator source) {
    bool is_unsigned = self->dtype == WICK_BOOL || self->dtype == WICK_UINT8;
    if (REQUIRE(c, low < high && !(is_unsigned && low < 0) && !(self->dtype == WICK_BOOL && high > 2),
                WICK_ERROR_ARGUMENT, "[%" PRId64 ", %" PRId64 ") is not a range of %s", low, high,
                dtype_name(self->dtype)) &&
        require_fits(c, number_of_integer(low), self->dtype) &&
        require_fits(c, number_of_integer(high - 1), self->dtype))
        draw_into(c, self, whole_numbers(c, low, high, self->dtype), source);
}

static bool require_probability(call *c, double p) {
    return REQUIRE(c, p >= 0 && p <= 1, WICK_ERROR_ARGUMENT, "a probability must be from 0 to 1, but is %g", p);
}

static random_problem coin(call *c, double p) {
    require_probability(c, p);
    return (random_problem){DISTRIBUTION_BERNOULLI, WICK_BOOL, .reals = {p}};
}

static tensor *randperm(call *c, int64_t count, wick_dtype dtype, device *home, wick_generator source) {
    layout geometry = layout_arg(c, &count, 1);
    if (!failed(c) && count) {
        number last = number_of_integer(count - 1);
        if (number_of_lane(number_to_lane(last, dtype), dtype).integer != last.integer)
            fail(c, WICK_ERROR_ARGUMENT, "%s cannot hold the numbers below %" PRId64, dtype_name(dtype), count);
    }
    return cast(c, drawn(c, (random_problem){DISTRIBUTION_PERMUTATION, .dtype = WICK_INT64}, home, &geometry, source),
                dtype);
}

tensor *dropout(call *c, tensor *x, double p, dim_set shared, wick_generator source) {
    generator_arg(c, source, x->home);
    if (!require_probability(c, p) || p == 0 || !x->numel)
        return x;
    if (p == 1)
        return mul(c, x, integer(c, 0));
    require_real(c, x);
    layout geometry = dense_layout_like(x);
    for (int d = 0; d < x->ndim; d++)
        geometry.shape[d] = has_dim(shared, d) ? 1 : x->shape[d];
    if (shared)
        make_contiguous(&geometry);
    tensor *kept = drawn(c, coin(c, 1 - p), x->home, &geometry, source);
    return mul(c, x, divide(c, cast(c, kept, x->dtype), real(c, 1 - p)));
}

static tensor *channel_dropout(call *c, tensor *x, double p, wick_generator source) {
    if (!REQUIRE(c, x->ndim >= 2, WICK_ERROR_SHAPE, "expected a batch and channels, but got the shape %s", SHAPE_OF(x)))
        return &placeholder;
    return dropout(c, x, p, all_dims(x->ndim) & ~all_dims(2), source);
}

static uint64_t next_seed(generator *from) {
    return dropout_row_key(from->state.seed, ++from->state.counter);
}

uint64_t fresh_seed(call *c, device *home, wick_generator source) {
    generator *from = generator_arg(c, source, home);
    if (failed(c))
        return 0;
    os_lock(&from->lock);
    uint64_t seed = next_seed(from);
    note_seed(from, home, seed);
    os_unlock(&from->lock);
    return seed;
}

wick_error *wick_manual_seed(uint64_t seed) {
    CALL_BEGIN(c, 0);
    if (!failed(c))
        device_seed_all(seed);
    return call_end(c);
}

wick_error *wick_device_manual_seed(wick_device id, uint64_t seed) {
    CALL_BEGIN(c, 0);
    device *home = device_arg(c, id);
    if (!failed(c))
        generator_seed(&home->random, seed);
    return call_end(c);
}

wick_error *wick_generator_default(wick_device id, wick_generator *result) {
    CALL_BEGIN(c, 0);
    device *home = device_arg(c, id);
    return call_return(c, failed(c) ? NULL : hold(c, retain(&home->random)), result);
}

EXPORT_EFFECT(uniform, (wick_tensor first, double low, double high, wick_generator source),
              uniform(c, self, low, high, source))
EXPORT_EFFECT(normal, (wick_tensor first, double mean, double deviation, wick_generator source),
              normal(c, self, mean, deviation, source))
EXPORT_EFFECT(randint, (wick_tensor first, int64_t low, int64_t high, wick_generator source),
              randint(c, self, low, high, source))
EXPORT_EFFECT(bernoulli, (wick_tensor first, double p, wick_generator source), draw_into(c, self, coin(c, p), source))
EXPORT(randperm, (int64_t count, wick_dtype dtype, wick_device id, wick_generator source),
       randperm(c, count, dtype_arg(c, dtype, WICK_INT64), device_arg(c, id), source))
EXPORT(dropout, (wick_tensor x, double p, wick_generator source), dropout(c, TENSOR(x), p, 0, source))

EXPORT(channel_dropout, (wick_tensor x, double p, wick_generator source), channel_dropout(c, TENSOR(x), p, source))
