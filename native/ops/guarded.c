/* Formulas that guard against overflow, and against 0 times infinity. */
#include "ops/export.h"

DERIVATIVE(hypot, READS(0) | READS_RESULT, READS(1) | READS_RESULT) {
    return mul(c, wide(c, g), divide(c, wide_as(c, saved_input(c, n, input), g->dtype), wide(c, saved_result(c, n))));
}

static tensor *hypotenuse(call *c, tensor *a, tensor *b) {
    return DERIVED(c, &hypot_rule, elementwise(c, OP_HYPOT, promoted_real(c, a, b), a, b, NULL), a, b);
}

/* `exponential` is OP_EXP or OP_EXP2. */
static tensor *log_of_sum(call *c, opcode exponential, tensor *first, tensor *second) {
    wick_dtype dtype = promoted_real(c, first, second);
    tensor *a = wide_as(c, first, dtype), *b = wide_as(c, second, dtype);
    tensor *larger = elementwise(c, OP_MAXIMUM, working(dtype), a, b, NULL);
    tensor *smaller = elementwise(c, OP_MINIMUM, working(dtype), a, b, NULL);
    /* Equal infinities differ by NaN. */
    tensor *lag = only_above(c, sub(c, smaller, larger), larger, smaller);
    tensor *extra = apply(c, OP_LOG1P, apply(c, exponential, lag));
    tensor *total = exponential == OP_EXP ? add(c, larger, extra) : multiply_add(c, larger, extra, real(c, M_LOG2E));
    return cast(c, total, dtype);
}

static tensor *share_of_sum(call *c, opcode exponential, node *n, tensor *g, int input) {
    tensor *own = wide_as(c, saved_input(c, n, input), g->dtype),
           *other = wide_as(c, saved_input(c, n, !input), g->dtype);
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
    tensor *x = wide_as(c, saved_input(c, n, 0), g->dtype), *y = wide_as(c, saved_input(c, n, 1), g->dtype);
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
    tensor *x = wide_as(c, first, dtype), *y = wide_as(c, second, dtype);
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
    x = wide_as(c, x, dtype);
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
    tensor *t = times(c, wide_as(c, x, dtype), M_PI);
    return cast(c, where(c, is_zero(c, t), real(c, 1), divide(c, apply(c, OP_SIN, t), t)), dtype);
}

EXPORT(hypot, (wick_operand a, wick_operand b), hypotenuse(c, OPERAND(a), OPERAND(b)))
EXPORT(logaddexp, (wick_operand a, wick_operand b), log_add_exp(c, OP_EXP, OPERAND(a), OPERAND(b)))
EXPORT(logaddexp2, (wick_operand a, wick_operand b), log_add_exp(c, OP_EXP2, OPERAND(a), OPERAND(b)))
EXPORT_BOTH(xlogy, operand_arg, (wick_operand first, wick_operand y), weighted_log(c, OP_LOG, x, OPERAND(y)))
EXPORT(xlog1py, (wick_operand x, wick_operand y), weighted_log(c, OP_LOG1P, OPERAND(x), OPERAND(y)))
EXPORT(entr, (wick_tensor x), entropy_term(c, TENSOR(x)))
EXPORT_UNARY(sinc, DERIVED(c, &sinc_rule, sinc_value(c, x), x))
