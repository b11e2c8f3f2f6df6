/* The smooth elementwise activations. */
#include "ops/export.h"

/* Defines NAME_rule, and NAME_of from two formulas in the widened `x`: the function and its slope. */
#define ACTIVATION(name, function, slope)                                                                              \
    DERIVATIVE(name, READS(0)) {                                                                                       \
        tensor *x = wide(c, saved_input(c, n, 0));                                                                     \
        return mul(c, wide(c, g), slope);                                                                              \
    }                                                                                                                  \
    static tensor *name##_value(call *c, tensor *x) {                                                                  \
        return function;                                                                                               \
    }                                                                                                                  \
    static tensor *name##_of(call *c, tensor *x) {                                                                     \
        require_real(c, x);                                                                                            \
        return DERIVED(c, &name##_rule, cast(c, name##_value(c, wide(c, x)), x->dtype), x);                            \
    }

static tensor *scaled(call *c, tensor *x, double factor) {
    return factor == 1 ? x : times(c, x, factor);
}

/* `factor` times the sigmoid of x, with no history. */
static tensor *logistic(call *c, tensor *x, tensor *factor) {
    return elementwise(c, OP_ODDS_GATE, x->dtype, apply(c, OP_EXP, neg(c, x)), factor, NULL);
}

DERIVATIVE(sigmoid, READS_RESULT) {
    tensor *y = wide(c, saved_result(c, n));
    return mul(c, mul(c, wide(c, g), one_minus(c, y)), y);
}

tensor *sigmoid(call *c, tensor *x) {
    wick_dtype dtype = fractional(x->dtype);
    return DERIVED(c, &sigmoid_rule, cast(c, logistic(c, cast(c, x, working(dtype)), integer(c, 1)), dtype), x);
}

static tensor *silu_slope(call *c, tensor *x) {
    tensor *gate = sigmoid(c, x);
    return mul(c, gate, multiply_add(c, real(c, 1), x, one_minus(c, gate)));
}

/* From a curve between -1 and 1, one between 0 and 1. */
static tensor *as_gate(call *c, tensor *curve) {
    tensor *half = real(c, 0.5);
    return multiply_add(c, half, curve, half);
}

/* x times that gate, with no history. */
static tensor *gated(call *c, tensor *x, tensor *curve) {
    return elementwise(c, OP_CURVE_GATE, x->dtype, curve, x, NULL);
}

static tensor *normal_curve(call *c, tensor *x) {
    return apply(c, OP_ERF, times(c, x, M_SQRT1_2));
}

tensor *normal_density(call *c, tensor *x) {
    return times(c, apply(c, OP_EXP, times(c, square(c, x), -0.5)), M_2_SQRTPI * M_SQRT1_2 / 2);
}

/* The tanh form's argument is x (GELU_LINEAR + GELU_CUBIC x^2). */
#define GELU_LINEAR (M_2_SQRTPI * M_SQRT1_2)
#define GELU_CUBIC (GELU_LINEAR * 0.044715)

static tensor *gelu_curve(call *c, tensor *x, tensor *squared) {
    return apply(c, OP_TANH, mul(c, x, multiply_add(c, real(c, GELU_LINEAR), squared, real(c, GELU_CUBIC))));
}

/* Where the curve is flat, its slope of 0 meets x before the cube can overflow. */
static tensor *gelu_tanh_slope(call *c, tensor *x) {
    tensor *squared = square(c, x), *curve = gelu_curve(c, x, squared);
    return multiply_add(c, as_gate(c, curve), mul(c, one_minus(c, square(c, curve)), x),
                        multiply_add(c, real(c, GELU_LINEAR / 2), squared, real(c, GELU_CUBIC * 1.5)));
}

/* Inputs 1 to 3 are the factors of the positive side, of the negative side, and of the latter's argument. */
DERIVATIVE(elu, READS(0) | READS(1) | READS(2) | READS(3)) {
    tensor *x = wide(c, saved_input(c, n, 0));
    double rate = saved_number(c, n, 3).real;
    /* An overflow on the side not taken would make a second derivative NaN. */
    tensor *decay = apply(c, OP_EXP, scaled(c, clamp(c, x, NULL, real(c, 0)), rate));
    tensor *slope =
        where(c, is_positive(c, x), saved_input(c, n, 1), scaled(c, decay, saved_number(c, n, 2).real * rate));
    return arithmetic(c, OP_MUL, x->dtype, g, slope);
}

static tensor *elu_value(call *c, tensor *x, double above, double below, double rate) {
    tensor *curve = apply(c, OP_EXPM1, scaled(c, x, rate));
    return where(c, is_positive(c, x), scaled(c, x, above), scaled(c, curve, below));
}

static tensor *elu(call *c, tensor *x, double alpha, double scale, double rate) {
    require_real(c, x);
    return DERIVED(c, &elu_rule, cast(c, elu_value(c, wide(c, x), scale, alpha * scale, rate), x->dtype), x,
                   real(c, scale), real(c, alpha * scale), real(c, rate));
}

DERIVATIVE(softplus, READS(0) | READS(1) | READS(2)) {
    tensor *x = scaled(c, wide(c, saved_input(c, n, 0)), saved_number(c, n, 1).real);
    return arithmetic(c, OP_MUL, x->dtype, g, where(c, less(c, saved_input(c, n, 2), x), real(c, 1), sigmoid(c, x)));
}

static tensor *softplus_value(call *c, tensor *x, double beta, tensor *limit) {
    tensor *steep = scaled(c, x, beta), *curve = apply(c, OP_LOG1P, apply(c, OP_EXP, steep));
    return where(c, less(c, limit, steep), x, beta == 1 ? curve : divide(c, curve, real(c, beta)));
}

static tensor *softplus(call *c, tensor *x, double beta, tensor *limit) {
    require_real(c, x);
    return DERIVED(c, &softplus_rule, cast(c, softplus_value(c, wide(c, x), beta, limit), x->dtype), x, real(c, beta),
                   limit);
}

static tensor *log_sigmoid_formula(call *c, tensor *x) {
    tensor *minus_size = elementwise(c, OP_COPYSIGN, x->dtype, x, real(c, -1), NULL);
    return sub(c, clamp(c, x, NULL, real(c, 0)), apply(c, OP_LOG1P, apply(c, OP_EXP, minus_size)));
}

// clang-format off
ACTIVATION(silu, logistic(c, x, x), silu_slope(c, x))
ACTIVATION(gelu, gated(c, x, normal_curve(c, x)), multiply_add(c, as_gate(c, normal_curve(c, x)), x, normal_density(c, x)))
ACTIVATION(gelu_tanh, gated(c, x, gelu_curve(c, x, square(c, x))), gelu_tanh_slope(c, x))
ACTIVATION(log_sigmoid, log_sigmoid_formula(c, x), sigmoid(c, neg(c, x)))

tensor *log_sigmoid(call *c, tensor *x) {
    // clang-format on
    return log_sigmoid_of(c, x);
}

EXPORT_UNARY(sigmoid, sigmoid(c, x))
EXPORT_UNARY(silu, silu_of(c, x))
EXPORT(log_sigmoid, (wick_tensor x), contiguous(c, log_sigmoid(c, TENSOR(x))))
EXPORT(softplus, (wick_tensor x, double beta, double limit), softplus(c, TENSOR(x), beta, real(c, limit)))
EXPORT_BOTH(elu, tensor_arg, (wick_tensor first, double alpha, double scale, double input_scale),
            elu(c, x, alpha, scale, input_scale))
EXPORT_BOTH(gelu, tensor_arg, (wick_tensor first, wick_bool approximate),
            approximate ? gelu_tanh_of(c, x) : gelu_of(c, x))
