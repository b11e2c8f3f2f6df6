/* Distributions whose parameters are tensors. All are drawn in float64. */
#include <float.h>

#include "ops/export.h"
#include "ops/random.h"
#include "ops/routine.h"

/* A GPU would have to stop for this check, so there a bad parameter gives NaN. */
static void require_not_negative(call *c, const char *name, tensor *x) {
    if (!require_real(c, x) || !x->numel || !x->home->table->is_host)
        return;
    double least = item_of(c, reduce(c, OUTPUT_MIN, x, working(x->dtype), all_dims(x->ndim))).real;
    if (!(least >= 0))
        fail(c, WICK_ERROR_ARGUMENT, "a %s must not be negative, but one is %g", name, least);
}

/* Contiguous, in the shape of `first`. The second parameter may be NULL. */
static tensor *sampled(call *c, distribution kind, tensor *first, tensor *second, wick_generator source) {
    layout geometry = layout_arg(c, first->shape, first->ndim);
    random_problem problem = {kind, .dtype = WICK_FLOAT64};
    tensor *parameters[] = {first, second};
    for (int i = 0; i < 2 && parameters[i] && first->numel; i++)
        problem.parameters[i] = dense_address(c, copy_as(c, parameters[i], first->home, WICK_FLOAT64, &geometry));
    return drawn(c, problem, first->home, &geometry, source);
}

static tensor *poisson(call *c, tensor *rates, wick_generator source) {
    pause_grad(c);
    require_not_negative(c, "rate", rates);
    tensor *counts = cast(c, sampled(c, DISTRIBUTION_POISSON, rates, NULL, source), rates->dtype);
    return with_history(c, &constant_rule, after_pause(c, counts), TENSORS(rates));
}

DERIVATIVE(binomial, 0) {
    return no_derivative(c, "binomial");
}

static tensor *binomial(call *c, tensor *trials, tensor *p, wick_generator source) {
    if (!require_real(c, trials) || !require_same_dtype(c, trials, p) ||
        (!goes_anywhere(p) && !require_same_device(c, trials, p)) ||
        !REQUIRE(c, broadcasts_to(p, trials->ndim, trials->shape), WICK_ERROR_SHAPE,
                 "the shape %s does not broadcast to %s", SHAPE_OF(p), SHAPE_OF(trials)))
        return &placeholder;
    return DERIVED(c, &binomial_rule, cast(c, sampled(c, DISTRIBUTION_BINOMIAL, trials, p, source), trials->dtype),
                   trials, p);
}

/* A sample stays inside its distribution's open range, so that it has a logarithm. */
static tensor *least_normal(call *c, wick_dtype dtype) {
    return real(c, dtype == WICK_FLOAT64 ? DBL_MIN : dtype == WICK_FLOAT16 ? 0x1p-14 : FLT_MIN);
}

static tensor *gamma_sample(call *c, tensor *shapes, wick_dtype dtype, wick_generator source) {
    require_real(c, shapes);
    return cast(c, clamp(c, sampled(c, DISTRIBUTION_GAMMA, shapes, NULL, source), least_normal(c, dtype), NULL), dtype);
}

DERIVATIVE(gamma_slope, 0) {
    return no_derivative(c, "the gamma distribution's gradient");
}

/* The sample moves so that its quantile stays. */
DERIVATIVE(standard_gamma, READS(0) | READS_RESULT) {
    tensor *shapes = saved_input(c, n, 0), *x = saved_result(c, n);
    tensor *slope = elementwise(c, OP_GAMMA_SLOPE, working(x->dtype), shapes, x, NULL);
    return mul(c, wide(c, g), with_history(c, &gamma_slope_rule, slope, TENSORS(shapes, x)));
}

static tensor *standard_gamma(call *c, tensor *shapes, wick_generator source) {
    return DERIVED(c, &standard_gamma_rule, gamma_sample(c, shapes, shapes->dtype, source), shapes);
}

DERIVATIVE(dirichlet, 0) {
    return no_derivative(c, "dirichlet");
}

static tensor *shares(call *c, tensor *concentrations, wick_generator source) {
    static const double epsilons[] = {
        [WICK_FLOAT16] = 0x1p-10, [WICK_BFLOAT16] = 0x1p-7, [WICK_FLOAT32] = FLT_EPSILON, [WICK_FLOAT64] = DBL_EPSILON};
    wick_dtype dtype = concentrations->dtype;
    tensor *parts = gamma_sample(c, concentrations, WICK_FLOAT64, source);
    parts = divide(c, parts, sum_over(c, parts, parts->ndim ? (dim_set)1 << (parts->ndim - 1) : 0));
    return cast(c, clamp(c, parts, least_normal(c, dtype), real(c, 1 - epsilons[dtype] / 2)), dtype);
}

static tensor *dirichlet(call *c, tensor *concentrations, wick_generator source) {
    return DERIVED(c, &dirichlet_rule, shares(c, concentrations, source), concentrations);
}

static void geometric(call *c, tensor *self, double p, wick_generator source) {
    if (!require_not_bool(c, self) ||
        !REQUIRE(c, p > 0 && p < 1, WICK_ERROR_ARGUMENT, "the probability must be between 0 and 1, but is %g", p))
        return;
    layout geometry = dense_layout_like(self);
    random_problem fractions = {DISTRIBUTION_UNIFORM, WICK_FLOAT64, .reals = {0, 1}};
    tensor *logarithms = apply(c, OP_LOG, drawn(c, fractions, self->home, &geometry, source));
    overwrite(c, self, apply(c, OP_CEIL, divide(c, logarithms, real(c, log1p(-p)))));
}

EXPORT(poisson, (wick_tensor rates, wick_generator source), poisson(c, TENSOR(rates), source))
EXPORT(binomial, (wick_tensor trials, wick_tensor p, wick_generator source),
       binomial(c, TENSOR(trials), TENSOR(p), source))
EXPORT(standard_gamma, (wick_tensor shapes, wick_generator source), standard_gamma(c, TENSOR(shapes), source))
EXPORT(dirichlet, (wick_tensor concentrations, wick_generator source), dirichlet(c, TENSOR(concentrations), source))
EXPORT_EFFECT(geometric, (wick_tensor first, double p, wick_generator source), geometric(c, self, p, source))
