/* The parts of floating-point numbers, and formulas that guard against overflow and against 0 times infinity. */
#include <float.h>

#include "ops/export.h"

/* An operand as a tensor of the type that a formula for `dtype` is worked in. */
static tensor *term(call *c, tensor *x, wick_dtype dtype) {
    return wide(c, in_type(c, x, dtype));
}

static tensor *with_sign_of(call *c, wick_dtype dtype, tensor *a, tensor *b) {
    return elementwise(c, OP_COPYSIGN, dtype, a, b, NULL);
}

DERIVATIVE(copysign, READS(0) | READS_RESULT) {
    if (input)
        return filled(c, &n->result, 0);
    return mul(
        c, g,
        mul(c, apply(c, OP_SIGN, term(c, saved_input(c, n, 0), g->dtype)), apply(c, OP_SIGN, saved_result(c, n))));
}

static tensor *copy_sign(call *c, tensor *a, tensor *b) {
    return DERIVED(c, &copysign_rule, with_sign_of(c, fractional(promoted(a, b, NULL)), a, b), a, b);
}

static tensor *sign_bit(call *c, tensor *x) {
    return is_negative(c, is_real(x->dtype) ? with_sign_of(c, x->dtype, real(c, 1), x) : x);
}

static const double largest[] = {
    [WICK_FLOAT16] = 65504, [WICK_BFLOAT16] = 0x1.FEp127, [WICK_FLOAT32] = FLT_MAX, [WICK_FLOAT64] = DBL_MAX};

DERIVATIVE(nan_to_num, READS(0)) {
    return only_where(c, is_finite(c, saved_input(c, n, 0)), g);
}

static double given_or(call *c, wick_number given, double usual) {
    return given ? NUMBER(given)->constant.real : usual;
}

static tensor *replace_extremes(call *c, tensor *x, double for_nan, double above, double below) {
    tensor *even = compound(c, OP_FINITE, x->dtype, x, real(c, for_nan), real(c, above));
    return below == -above ? even : where(c, equal(c, x, real(c, -INFINITY)), real(c, below), even);
}

static tensor *finite_only(call *c, tensor *x, wick_number nan, wick_number posinf, wick_number neginf) {
    double for_nan = given_or(c, nan, 0), above = given_or(c, posinf, largest[x->dtype]),
           below = given_or(c, neginf, -largest[x->dtype]);
    return is_real(x->dtype) ? DERIVED(c, &nan_to_num_rule, replace_extremes(c, x, for_nan, above, below), x)
                             : cloned(c, x);
}

/* No lane has 16 bits. But 5/8 of epsilon, times a number, is from 5/8 to 5/4 of the gap to either neighbour, so that
 * the sum rounds to that neighbour. */
static tensor *narrow_neighbour(call *c, wick_dtype dtype, tensor *from, tensor *toward) {
    bool is_half = dtype == WICK_FLOAT16;
    double epsilon = is_half ? 0x1p-10 : 0x1p-7, least = is_half ? 0x1p-24 : 0x1p-133;
    tensor *a = term(c, from, dtype), *b = term(c, toward, dtype);
    tensor *gap = clamp(c, times(c, apply(c, OP_ABS, a), epsilon * 5 / 8), real(c, least), NULL);
    tensor *next = add(c, a, with_sign_of(c, a->dtype, gap, sub(c, b, a)));
    next = where(c, is_infinite(c, a), real(c, largest[dtype]), next);
    next = with_sign_of(c, a->dtype, next, where(c, is_zero(c, a), b, a));
    next = where(c, either(c, equal(c, a, b), unequal(c, b, b)), b, next);
    return in_layout_of(c, cast(c, next, dtype), TENSORS(from, toward));
}

DERIVATIVE(nextafter, 0) {
    return no_derivative(c, "nextafter");
}

static tensor *next_after(call *c, tensor *a, tensor *b) {
    wick_dtype dtype = promoted_real(c, a, b);
    return DERIVED(c, &nextafter_rule,
                   is_lane_dtype(dtype) ? elementwise(c, OP_NEXTAFTER, dtype, a, b, NULL)
                                        : narrow_neighbour(c, dtype, a, b),
                   a, b);
}

static tensor *exponent_of(call *c, tensor *x) {
    return elementwise(c, OP_EXPONENT, working(x->dtype), x, NULL, NULL);
}

DERIVATIVE(frexp, READS(1)) {
    return divide(c, wide(c, g), apply(c, OP_EXP2, cast(c, saved_input(c, n, 1), working(g->dtype))));
}

wick_error *wick_frexp(wick_context context, wick_tensor first, wick_tensor *mantissa, wick_tensor *exponent) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(first);
    require_real(c, x);
    tensor *powers = cast(c, exponent_of(c, x), WICK_INT32);
    tensor *fractions = DERIVED(c, &frexp_rule, elementwise(c, OP_MANTISSA, x->dtype, x, NULL, NULL), x, powers);
    return call_return_pair(c, fractions, powers, mantissa, exponent);
}

/* As in PyTorch, the base is a number for integers and float32, and otherwise a 0-dim tensor of x's type. */
static tensor *load_exponent(call *c, tensor *x, tensor *exponent) {
    tensor *two = real(c, 2);
    return mul(c, x, power(c, fractional(x->dtype) == WICK_FLOAT32 ? two : in_type(c, two, x->dtype), exponent));
}

DERIVATIVE(heaviside, 0) {
    return no_derivative(c, "heaviside");
}

static tensor *unit_step(call *c, tensor *x, tensor *at_zero) {
    tensor *chosen = where(c, is_zero(c, x), at_zero, cast(c, is_positive(c, x), x->dtype));
    return in_layout_of(c, chosen, TENSORS(x, at_zero));
}

static tensor *heaviside(call *c, tensor *x, tensor *at_zero) {
    require_same_dtype(c, x, at_zero);
    return DERIVED(c, &heaviside_rule, unit_step(c, x, at_zero), x, at_zero);
}

DERIVATIVE(hypot, READS(0) | READS_RESULT, READS(1) | READS_RESULT) {
    return mul(c, wide(c, g), divide(c, term(c, saved_input(c, n, input), g->dtype), wide(c, saved_result(c, n))));
}

static tensor *hypotenuse(call *c, tensor *a, tensor *b) {
    return DERIVED(c, &hypot_rule, elementwise(c, OP_HYPOT, promoted_real(c, a, b), a, b, NULL), a, b);
}

/* `exponential` is OP_EXP or OP_EXP2. */
static tensor *log_of_sum(call *c, opcode exponential, tensor *first, tensor *second) {
    wick_dtype dtype = promoted_real(c, first, second);
    tensor *a = term(c, first, dtype), *b = term(c, second, dtype);
    tensor *larger = elementwise(c, OP_MAXIMUM, working(dtype), a, b, NULL);
    tensor *smaller = elementwise(c, OP_MINIMUM, working(dtype), a, b, NULL);
    /* Equal infinities differ by NaN. */
    tensor *lag = only_above(c, sub(c, smaller, larger), larger, smaller);
    tensor *extra = apply(c, OP_LOG1P, apply(c, exponential, lag));
    tensor *total = exponential == OP_EXP ? add(c, larger, extra) : multiply_add(c, larger, extra, real(c, M_LOG2E));
    return cast(c, total, dtype);
}

static tensor *share_of_sum(call *c, opcode exponential, node *n, tensor *g, int input) {
    tensor *own = term(c, saved_input(c, n, input), g->dtype), *other = term(c, saved_input(c, n, !input), g->dtype);
    return divide(c, wide(c, g), plus(c, apply(c, exponential, sub(c, other, own)), 1));
}

DERIVATIVE(logaddexp, READS(0) | READS(1), READS(0) | READS(1)) {
    return share_of_sum(c, OP_EXP, n, g, input);
}

DERIVATIVE(logaddexp2, READS(0) | READS(1), READS(0) | READS(1)) {
    return share_of_sum(c, OP_EXP2, n, g, input);
}

static tensor *log_add_exp(call *c, opcode exponential, tensor *a, tensor *b) {
    return DERIVED(c, exponential == OP_EXP ? &logaddexp_rule : &logaddexp2_rule, log_of_sum(c, exponential, a, b), a,
                   b);
}

static tensor *weighted_log(call *c, opcode logarithm, tensor *x, tensor *y);

static tensor *weighted_log_gradient(call *c, opcode logarithm, node *n, tensor *g, int input) {
    tensor *x = term(c, saved_input(c, n, 0), g->dtype), *y = term(c, saved_input(c, n, 1), g->dtype);
    tensor *argument = logarithm == OP_LOG ? y : plus(c, y, 1);
    if (input)
        return divide(c, mul(c, wide(c, g), x), argument);
    tensor *is_flat = both(c, is_zero(c, x), at_most(c, argument, integer(c, 0)));
    return zero_where(c, is_flat, weighted_log(c, logarithm, wide(c, g), y));
}

DERIVATIVE(xlogy, READS(0) | READS(1), READS(0) | READS(1)) {
    return weighted_log_gradient(c, OP_LOG, n, g, input);
}

DERIVATIVE(xlog1py, READS(0) | READS(1), READS(0) | READS(1)) {
    return weighted_log_gradient(c, OP_LOG1P, n, g, input);
}

static tensor *weighted_log_value(call *c, opcode logarithm, tensor *first, tensor *second) {
    wick_dtype dtype = fractional(promoted(first, second, NULL));
    tensor *x = term(c, first, dtype), *y = term(c, second, dtype);
    tensor *product = zero_where(c, both(c, is_zero(c, x), equal(c, y, y)), mul(c, x, apply(c, logarithm, y)));
    return in_layout_of(c, cast(c, product, dtype), TENSORS(first, second));
}

/* `logarithm` is OP_LOG or OP_LOG1P. */
static tensor *weighted_log(call *c, opcode logarithm, tensor *x, tensor *y) {
    return DERIVED(c, logarithm == OP_LOG ? &xlogy_rule : &xlog1py_rule, weighted_log_value(c, logarithm, x, y), x, y);
}

DERIVATIVE(entr, READS(0)) {
    return mul(c, wide(c, g), neg(c, plus(c, apply(c, OP_LOG, wide(c, saved_input(c, n, 0))), 1)));
}

static tensor *entropy_value(call *c, tensor *x) {
    wick_dtype dtype = fractional(x->dtype);
    x = term(c, x, dtype);
    tensor *inside = only_above(c, mul(c, neg(c, x), apply(c, OP_LOG, x)), x, real(c, 0));
    return cast(c, where(c, is_negative(c, x), real(c, -INFINITY), inside), dtype);
}

static tensor *entropy_term(call *c, tensor *x) {
    return DERIVED(c, &entr_rule, entropy_value(c, x), x);
}

/* (cos(t) - sin(t) / t) / t cancels for a small t, where its series takes over. */
DERIVATIVE(sinc, READS(0)) {
    tensor *t = times(c, wide(c, saved_input(c, n, 0)), M_PI), *squared = square(c, t), *series = real(c, 1);
    tensor *is_small = less(c, squared, real(c, 1));
    squared = only_where(c, is_small, squared);
    for (int k = t->dtype == WICK_FLOAT64 ? 8 : 4; k > 0; k--)
        series = one_minus(c, mul(c, times(c, squared, 1.0 / (2 * k * (2 * k + 3))), series));
    tensor *far = where(c, is_small, real(c, 1), t);
    tensor *direct = divide(c, sub(c, apply(c, OP_COS, far), divide(c, apply(c, OP_SIN, far), far)), far);
    return mul(c, times(c, wide(c, g), M_PI), where(c, is_small, mul(c, times(c, t, -1.0 / 3), series), direct));
}

static tensor *sinc_value(call *c, tensor *x) {
    wick_dtype dtype = fractional(x->dtype);
    tensor *t = times(c, term(c, x, dtype), M_PI);
    return cast(c, where(c, is_zero(c, t), real(c, 1), divide(c, apply(c, OP_SIN, t), t)), dtype);
}

EXPORT_BINARY(copysign, copy_sign)
EXPORT(signbit, (wick_tensor x), sign_bit(c, TENSOR(x)))
EXPORT_BOTH(nan_to_num, tensor_arg, (wick_tensor first, wick_number nan, wick_number posinf, wick_number neginf),
            finite_only(c, x, nan, posinf, neginf))
EXPORT_BINARY(nextafter, next_after)
EXPORT_BOTH(ldexp, tensor_arg, (wick_tensor first, wick_tensor b), load_exponent(c, x, TENSOR(b)))
EXPORT_BOTH(heaviside, tensor_arg, (wick_tensor first, wick_tensor b), heaviside(c, x, TENSOR(b)))
EXPORT(hypot, (wick_operand a, wick_operand b), hypotenuse(c, OPERAND(a), OPERAND(b)))
EXPORT(logaddexp, (wick_operand a, wick_operand b), log_add_exp(c, OP_EXP, OPERAND(a), OPERAND(b)))
EXPORT(logaddexp2, (wick_operand a, wick_operand b), log_add_exp(c, OP_EXP2, OPERAND(a), OPERAND(b)))
EXPORT_BOTH(xlogy, operand_arg, (wick_operand first, wick_operand y), weighted_log(c, OP_LOG, x, OPERAND(y)))
EXPORT(xlog1py, (wick_operand x, wick_operand y), weighted_log(c, OP_LOG1P, OPERAND(x), OPERAND(y)))
EXPORT(entr, (wick_tensor x), entropy_term(c, TENSOR(x)))
EXPORT_UNARY(sinc, DERIVED(c, &sinc_rule, sinc_value(c, x), x))
