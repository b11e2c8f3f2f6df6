/* The parts of floating-point numbers: signs, exponents, neighbours, and the values that are not finite. */
#include <float.h>

#include "ops/export.h"

static tensor *with_sign_of(call *c, wick_dtype dtype, tensor *a, tensor *b) {
    return elementwise(c, OP_COPYSIGN, dtype, a, b, NULL);
}

DERIVATIVE(copysign, READS(0) | READS_RESULT) {
    if (input)
        return filled(c, &n->result, 0);
    return mul(
        c, g,
        mul(c, apply(c, OP_SIGN, wide_as(c, saved_input(c, n, 0), g->dtype)), apply(c, OP_SIGN, saved_result(c, n))));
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
    tensor *even = elementwise(c, OP_FINITE, x->dtype, x, real(c, for_nan), real(c, above));
    bool is_even = below == -above && !signbit(below) != !signbit(above);
    return is_even ? even : where(c, equal(c, x, real(c, -INFINITY)), real(c, below), even);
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
    tensor *a = wide_as(c, from, dtype), *b = wide_as(c, toward, dtype);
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

EXPORT_BINARY(copysign, copy_sign)
EXPORT(signbit, (wick_tensor x), sign_bit(c, TENSOR(x)))
EXPORT_BOTH(nan_to_num, tensor_arg, (wick_tensor first, wick_number nan, wick_number posinf, wick_number neginf),
            finite_only(c, x, nan, posinf, neginf))
EXPORT_BINARY(nextafter, next_after)
EXPORT_BOTH(ldexp, tensor_arg, (wick_tensor first, wick_tensor b), load_exponent(c, x, TENSOR(b)))
EXPORT_BOTH(heaviside, tensor_arg, (wick_tensor first, wick_tensor b), heaviside(c, x, TENSOR(b)))
