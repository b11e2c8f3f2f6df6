/* Generators and random tensors. */
#include <math.h>

#include "creation.h"
#include "formula.h"

DEFINE_STEP(new_generator, (uint64_t seed), wick_generator_new(seed, &result))
DEFINE_STEP(default_generator, (void), wick_generator_default(WICK_CPU, &result))
DEFINE_INPLACE(randint, (word self, int64_t low, int64_t high, word generator), (self, low, high, generator))
DEFINE_OP(multinomial, (word weights, int64_t count, bool replacement, word generator),
          (weights, count, replacement, generator))
DEFINE_STEP(generator_state, (word generator), wick_generator_state(generator, &result))
DEFINE_INPLACE(geometric, (word self, double p, word generator), (self, p, generator))
DEFINE_OP(binomial, (word trials, word p, word generator), (trials, p, generator))
BINARY_ONLY(poisson)
BINARY_ONLY(standard_gamma)
BINARY_ONLY(dirichlet)

EXPORT(THSGenerator_new, (uint64_t seed, int64_t device_type UNUSED, int64_t index UNUSED), new_generator(seed))
EXPORT(THSGenerator_default_generator, (void), default_generator())
EXPORT(THSGenerator_manual_seed, (int64_t seed), (check(wick_manual_seed((uint64_t)seed)), default_generator()))
EXPORT_VOID(THSGenerator_gen_manual_seed, (word generator, int64_t seed),
            check(wick_generator_seed(generator, (uint64_t)seed)))

EXPORT(THSGenerator_get_rng_state, (word generator), generator_state(generator))
EXPORT_VOID(THSGenerator_set_rng_state, (word generator, word state), check(wick_generator_restore(generator, state)))

int64_t THSGenerator_initial_seed(word generator) {
    uint64_t seed = 0;
    check(wick_generator_initial_seed(generator, &seed));
    finish();
    return (int64_t)seed;
}

static void seed_gpus(int64_t seed, int32_t most) {
    wick_device kind = gpu_kind();
    int32_t count = 0;
    check(wick_device_count(kind, &count));
    for (int32_t i = 0; i < count && i < most; i++)
        check(wick_device_manual_seed(kind + i, (uint64_t)seed));
}

EXPORT_VOID(THSCuda_manual_seed, (int64_t seed), seed_gpus(seed, 1))
EXPORT_VOID(THSCuda_manual_seed_all, (int64_t seed), seed_gpus(seed, WICK_DEVICES_PER_KIND))

static word uniform(word tensor, word generator) {
    op_uniform_inplace(tensor, 0, 1, generator);
    return tensor;
}

static word normal(word tensor, word generator) {
    op_normal_inplace(tensor, 0, 1, generator);
    return tensor;
}

static word whole(word tensor, int64_t low, int64_t high, word generator) {
    op_randint_inplace(tensor, low, high, generator);
    return tensor;
}

static word one_element(wick_dtype dtype) {
    return op_zeros(NULL, 0, dtype, WICK_CPU);
}

#define SHAPED_BLANK op_zeros(address_in(sizes), ndim, DTYPE, DEVICE)
#define BLANK_LIKE_X op_full_like(x, integer(0), DTYPE, DEVICE)

EXPORT_FACTORY(THSTensor_rand, (word generator, word sizes, int32_t ndim, OPTIONS),
               (HOLD(generator), uniform(SHAPED_BLANK, generator)))
EXPORT_FACTORY(THSTensor_randn, (word generator, word sizes, int32_t ndim, OPTIONS),
               (HOLD(generator), normal(SHAPED_BLANK, generator)))
EXPORT_FACTORY(THSTensor_randint, (word generator, int64_t low, int64_t high, word sizes, int32_t ndim, OPTIONS),
               (HOLD(generator), whole(SHAPED_BLANK, low, high, generator)))
EXPORT_FACTORY(THSTensor_randperm, (word generator, int64_t count, OPTIONS),
               op_randperm(count, DTYPE, DEVICE, generator))
EXPORT_FACTORY(THSTensor_rand_like, (word x, OPTIONS), uniform(BLANK_LIKE_X, 0))
EXPORT_FACTORY(THSTensor_randn_like, (word x, OPTIONS), normal(BLANK_LIKE_X, 0))
EXPORT_FACTORY(THSTensor_randint_like, (word x, int64_t low, int64_t high, OPTIONS), whole(BLANK_LIKE_X, low, high, 0))
EXPORT(THSTensor_rand_out, (word sizes, int32_t ndim, word out), uniform(output("rand", out, sizes, ndim), 0))
EXPORT(THSTensor_randn_out, (word sizes, int32_t ndim, word out), normal(output("randn", out, sizes, ndim), 0))
EXPORT(THSTensor_randint_out, (int64_t high, word sizes, int32_t ndim, word out),
       whole(output("randint", out, sizes, ndim), 0, high, 0))
EXPORT(THSTensor_randperm_out, (word generator, int64_t count, word out),
       (HOLD(out), stored("randperm", out, op_randperm(count, info_of(out).dtype, info_of(out).device, generator))))

static int64_t one_integer(int64_t low, int64_t high, word generator) {
    HOLD(generator);
    return item_of(whole(one_element(WICK_INT64), low, high, generator)).integer;
}

static double one_real(word (*fill)(word tensor, word generator), word generator) {
    HOLD(generator);
    return item_of(fill(one_element(WICK_FLOAT64), generator)).real;
}

EXPORT_VALUE(double, THSTensor_rand_float, (word generator), one_real(uniform, generator))
EXPORT_VALUE(double, THSTensor_randn_float, (word generator), one_real(normal, generator))
EXPORT_VALUE(int32_t, THSTensor_randint_bool, (word generator), one_integer(0, 2, generator))
EXPORT_VALUE(int32_t, THSTensor_randint_int, (word generator, int32_t low, int32_t high),
             one_integer(low, high, generator))
EXPORT_VALUE(int64_t, THSTensor_randint_long, (word generator, int64_t low, int64_t high),
             one_integer(low, high, generator))

EXPORT_VOID(THSTensor_uniform_, (word self, double low, double high, word generator),
            op_uniform_inplace(self, low, high, generator))
EXPORT_VOID(THSTensor_normal_, (word self, double mean, double deviation, word generator),
            op_normal_inplace(self, mean, deviation, generator))
EXPORT_VOID(THSTensor_bernoulli_0, (word self, double p, word generator), op_bernoulli_inplace(self, p, generator))

void THSTensor_random_(word self, double low, double high, word generator) {
    if (fabs(low) < 0x1p63 && fabs(high) < 0x1p63)
        op_randint_inplace(self, (int64_t)low, (int64_t)high, generator);
    else
        fail("random_: the range from %g to %g does not fit in int64", low, high);
    finish();
}

/* Uniform numbers from [0, 1) in the shape of `x`, and in at least float32. */
static word noise_like(const char *op, word x, word generator) {
    HOLD(generator);
    return uniform(op_full_like(widened(op, x), integer(0), WICK_DTYPE_AUTO, WICK_DEVICE_AUTO), generator);
}

static word trials(word p, word generator) {
    if (is_any(op_logical_not(op_logical_and(op_ge(p, integer(0)), op_le(p, integer(1))))))
        fail("bernoulli: every probability must be from 0 to 1");
    return op_lt(noise_like("bernoulli", p, generator), p);
}

word THSTensor_bernoulli(word p, word generator) {
    HOLD(p), HOLD(generator);
    return give(cast(trials(p, generator), info_of(p).dtype));
}

void THSTensor_bernoulli_1(word self, word p, word generator) {
    HOLD(self), HOLD(p), HOLD(generator);
    extents sizes = sizes_of(self);
    op_copy_inplace(self, trials(op_expand(p, sizes.at, sizes.count), generator));
    finish();
}

void THSTensor_exponential_(word self, double rate, word generator) {
    HOLD(self);
    if (!(rate > 0))
        fail("exponential_: the rate must be positive, but is %g", rate);
    op_copy_inplace(self, op_div(op_log1p(op_neg(noise_like("exponential_", self, generator))), real(-rate)));
    finish();
}

void THSTensor_cauchy_(word self, double median, double scale, word generator) {
    HOLD(self);
    if (!(scale > 0))
        fail("cauchy_: the scale must be positive, but is %g", scale);
    word angle = op_mul(op_sub(noise_like("cauchy_", self, generator), real(0.5)), real(M_PI));
    op_copy_inplace(self, op_add(op_mul(op_tan(angle), real(scale)), real(median)));
    finish();
}

void THSTensor_log_normal_(word self, double mean, double deviation, word generator) {
    HOLD(self);
    op_normal_inplace(self, mean, deviation, generator);
    op_exp_inplace(self);
    finish();
}

EXPORT(THSTensor_multinomial, (word weights, int64_t count, flag replacement, word generator),
       op_multinomial(weights, count, replacement, generator))
EXPORT_VOID(THSTensor_geometric_, (word self, double p, word generator), op_geometric_inplace(self, p, generator))
EXPORT(THSTensor_poisson, (word rates, word generator), op_poisson(rates, generator))
EXPORT(THSTensor_binomial, (word counts, word p, word generator), op_binomial(counts, p, generator))
EXPORT(THSTensor_standard_gamma_, (word shapes, word generator), op_standard_gamma(shapes, generator))
EXPORT(THSTensor_sample_dirichlet_, (word concentrations, word generator), op_dirichlet(concentrations, generator))
