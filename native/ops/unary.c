/* Elementwise functions of one tensor. */
#include "ops/export.h"

static tensor *no_gradient(call *c, node *n, UNUSED tensor *g, UNUSED int input) {
    return filled(c, &n->result, 0);
}

static tensor *same_gradient(UNUSED call *c, UNUSED node *n, tensor *g, UNUSED int input) {
    return g;
}

const rule constant_rule = {"a step function", .derive = no_gradient},
           identity_rule = {"copy", .derive = same_gradient};

static tensor *bell(call *c, tensor *x) {
    return times(c, apply(c, OP_EXP, neg(c, square(c, x))), M_2_SQRTPI);
}

// clang-format off
/* X(name, primitive, what the derivative reads as v, the input's gradient from the result's g) */
#define DIFFERENTIABLE(X) \
    X(abs,   ABS,   READS(0),     mul(c, g, apply(c, OP_SIGN, v))) \
    X(sqrt,  SQRT,  READS_RESULT, divide(c, g, times(c, v, 2))) \
    X(exp,   EXP,   READS_RESULT, mul(c, g, v)) \
    X(exp2,  EXP2,  READS_RESULT, times(c, mul(c, g, v), M_LN2)) \
    X(expm1, EXPM1, READS_RESULT, mul(c, g, plus(c, v, 1))) \
    X(log,   LOG,   READS(0),     divide(c, g, v)) \
    X(log2,  LOG2,  READS(0),     divide(c, g, times(c, v, M_LN2))) \
    X(log10, LOG10, READS(0),     divide(c, g, times(c, v, M_LN10))) \
    X(log1p, LOG1P, READS(0),     divide(c, g, plus(c, v, 1))) \
    X(sin,   SIN,   READS(0),     mul(c, g, apply(c, OP_COS, v))) \
    X(cos,   COS,   READS(0),     mul(c, g, neg(c, apply(c, OP_SIN, v)))) \
    X(tan,   TAN,   READS_RESULT, mul(c, g, plus(c, square(c, v), 1))) \
    X(asin,  ASIN,  READS(0),     mul(c, g, inverse_root(c, one_minus(c, square(c, v))))) \
    X(acos,  ACOS,  READS(0),     mul(c, g, neg(c, inverse_root(c, one_minus(c, square(c, v)))))) \
    X(atan,  ATAN,  READS(0),     divide(c, g, plus(c, square(c, v), 1))) \
    X(sinh,  SINH,  READS(0),     mul(c, g, apply(c, OP_COSH, v))) \
    X(cosh,  COSH,  READS(0),     mul(c, g, apply(c, OP_SINH, v))) \
    X(tanh,  TANH,  READS_RESULT, mul(c, g, one_minus(c, square(c, v)))) \
    X(asinh, ASINH, READS(0),     mul(c, g, inverse_root(c, plus(c, square(c, v), 1)))) \
    X(acosh, ACOSH, READS(0),     mul(c, g, inverse_root(c, plus(c, square(c, v), -1)))) \
    X(atanh, ATANH, READS(0),     divide(c, g, one_minus(c, square(c, v)))) \
    X(erf,   ERF,   READS(0),     mul(c, g, bell(c, v))) \
    X(erfc,  ERFC,  READS(0),     mul(c, g, neg(c, bell(c, v))))

/* These keep an integer's type, as abs and neg do. */
#define STEPWISE(X) X(sign, SIGN) X(floor, FLOOR) X(ceil, CEIL) X(round, ROUND) X(trunc, TRUNC)

#define X(name, op, reads, formula) \
    DERIVATIVE(name, reads) { \
        tensor *v = wide(c, (reads) == READS_RESULT ? saved_result(c, n) : saved_input(c, n, 0)); \
        g = wide(c, g); \
        return formula; \
    }
DIFFERENTIABLE(X)
#undef X

DERIVATIVE(neg, 0) {
    return neg(c, g);
}

static const rule *const rules[OP_COUNT] = {
#define X(name, op, ...) [OP_##op] = &name##_rule,
    DIFFERENTIABLE(X) X(neg, NEG, 0)
#undef X
};
// clang-format on

tensor *apply(call *c, opcode op, tensor *x) {
    bool keeps_type = op <= OP_TRUNC && op != OP_SQRT;
    if (keeps_type && op != OP_SIGN)
        require_not_bool(c, x);
    if (op >= OP_FLOOR && op <= OP_TRUNC && !is_real(x->dtype) && !is_number(x))
        return cloned(c, x);
    return DERIVED(c, rules[op] ? rules[op] : &constant_rule,
                   elementwise(c, op, keeps_type ? x->dtype : fractional(x->dtype), x, NULL, NULL), x);
}

DERIVATIVE(reciprocal, READS_RESULT) {
    return mul(c, neg(c, wide(c, g)), square(c, wide(c, saved_result(c, n))));
}

tensor *reciprocal(call *c, tensor *x) {
    return DERIVED(c, &reciprocal_rule, divide(c, real(c, 1), x), x);
}

DERIVATIVE(rsqrt, READS_RESULT) {
    tensor *y = wide(c, saved_result(c, n));
    return mul(c, times(c, wide(c, g), -0.5), mul(c, square(c, y), y));
}

tensor *inverse_root(call *c, tensor *x) {
    return DERIVED(c, &rsqrt_rule, cast(c, reciprocal(c, apply(c, OP_SQRT, wide(c, x))), fractional(x->dtype)), x);
}

/* The primitives that PyTorch's autocast computes in float32. */
static bool needs_range(opcode op) {
    return (op >= OP_EXP && op <= OP_LOG1P && op != OP_EXP2) || op == OP_TAN || op == OP_ASIN || op == OP_ACOS ||
           op == OP_SINH || op == OP_COSH;
}

// clang-format off
#define X(name, op) EXPORT_BOTH(name, (needs_range(OP_##op) ? ranged_arg : tensor_arg), (wick_tensor first), apply(c, OP_##op, x))
#define Y(name, op, ...) X(name, op)
DIFFERENTIABLE(Y) STEPWISE(X) X(neg, NEG)
EXPORT_BOTH(square, ranged_arg, (wick_tensor first), power(c, x, integer(c, 2)))
EXPORT_BOTH(reciprocal, ranged_arg, (wick_tensor first), reciprocal(c, x))
EXPORT_BOTH(rsqrt, ranged_arg, (wick_tensor first), inverse_root(c, x))
    // clang-format on
