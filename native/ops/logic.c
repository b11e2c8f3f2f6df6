/* Comparisons, logic and bit operations. None has a gradient. */
#include "ops/export.h"

#define COMPARISON(name, op)                                                                                           \
    tensor *name(call *c, tensor *a, tensor *b) {                                                                      \
        return elementwise(c, op, promoted(a, b, NULL), a, b, NULL);                                                   \
    }
#define LOGICAL(name, op)                                                                                              \
    tensor *name(call *c, tensor *a, tensor *b) {                                                                      \
        return elementwise(c, op, WICK_BOOL, a, b, NULL);                                                              \
    }
#define BITWISE(name, op)                                                                                              \
    static tensor *name(call *c, tensor *a, tensor *b) {                                                               \
        wick_dtype dtype = promoted(a, b, NULL);                                                                       \
        if (is_real(dtype))                                                                                            \
            return REFUSE(c, WICK_ERROR_DTYPE, "expected integers or bools, but got %s", dtype_name(dtype));           \
        return elementwise(c, op, dtype, a, b, NULL);                                                                  \
    }

// clang-format off
COMPARISON(equal, OP_EQ)
COMPARISON(unequal, OP_NE)
COMPARISON(less, OP_LT)
COMPARISON(at_most, OP_LE)

LOGICAL(both, OP_AND)
LOGICAL(either, OP_OR)
static LOGICAL(just_one, OP_XOR)
BITWISE(bitwise_and, OP_AND)
BITWISE(bitwise_or, OP_OR)
BITWISE(bitwise_xor, OP_XOR)

tensor *is_infinite(call *c, tensor *x) {
    // clang-format on
    return is_real(x->dtype) ? equal(c, UNRECORDED(c, apply(c, OP_ABS, x)), real(c, INFINITY)) : unequal(c, x, x);
}

tensor *on_integers(call *c, opcode op, tensor *a, tensor *b) {
    wick_dtype dtype = promoted(a, b, NULL);
    if (dtype_category(dtype) != 1)
        return REFUSE(c, WICK_ERROR_DTYPE, "expected integers, but got %s", dtype_name(dtype));
    return elementwise(c, op, dtype, a, b, NULL);
}

static tensor *greater(call *c, tensor *a, tensor *b) {
    return in_layout_of(c, less(c, b, a), TENSORS(a, b));
}

static tensor *at_least(call *c, tensor *a, tensor *b) {
    return in_layout_of(c, at_most(c, b, a), TENSORS(a, b));
}

static tensor *is_nan(call *c, tensor *x) {
    return unequal(c, x, x);
}

tensor *is_finite(call *c, tensor *x) {
    return is_real(x->dtype) ? less(c, UNRECORDED(c, apply(c, OP_ABS, x)), real(c, INFINITY)) : equal(c, x, x);
}

static tensor *is_close(call *c, tensor *a, tensor *b, double rtol, double atol, bool equal_nan) {
    require_same_dtype(c, a, b);
    if (!REQUIRE(c, rtol >= 0 && atol >= 0, WICK_ERROR_ARGUMENT,
                 "the tolerances must not be negative, but are %g and %g", rtol, atol))
        return &placeholder;
    tensor *same = equal_nan ? either(c, equal(c, a, b), both(c, is_nan(c, a), is_nan(c, b))) : equal(c, a, b);
    tensor *reference = cast(c, b, fractional(b->dtype));
    tensor *error = apply(c, OP_ABS, sub(c, cast(c, a, reference->dtype), reference));
    tensor *allowed = plus(c, apply(c, OP_ABS, times(c, reference, rtol)), atol);
    return either(c, same, both(c, is_finite(c, error), at_most(c, error, allowed)));
}

/* In place, both operands get a gradient of zero. */
#define EXPORT_COMPARISON(name, function)                                                                              \
    EXPORT(name, (wick_operand a, wick_operand b), function(c, OPERAND(a), OPERAND(b)))                                \
    EXPORT_EFFECT(name, (wick_tensor first, wick_operand second), tensor *b = OPERAND(second);                         \
                  update(c, self, DERIVED(c, &constant_rule, cast(c, function(c, self, b), self->dtype), self, b)))

EXPORT_COMPARISON(eq, equal)
EXPORT_COMPARISON(ne, unequal)
EXPORT_COMPARISON(lt, less)
EXPORT_COMPARISON(le, at_most)
EXPORT_COMPARISON(gt, greater)
EXPORT_COMPARISON(ge, at_least)
EXPORT_BINARY(logical_and, both)
EXPORT_BINARY(logical_or, either)
EXPORT_BINARY(logical_xor, just_one)
EXPORT_BINARY(bitwise_and, bitwise_and)
EXPORT_BINARY(bitwise_or, bitwise_or)
EXPORT_BINARY(bitwise_xor, bitwise_xor)
EXPORT_BOTH(bitwise_left_shift, operand_arg, (wick_operand first, wick_operand b),
            on_integers(c, OP_SHIFT_UP, x, OPERAND(b)))
EXPORT_BOTH(bitwise_right_shift, operand_arg, (wick_operand first, wick_operand b),
            on_integers(c, OP_SHIFT_DOWN, x, OPERAND(b)))
EXPORT_UNARY(logical_not, is_zero(c, x))
EXPORT_UNARY(bitwise_not, x->dtype == WICK_BOOL ? is_zero(c, x) : bitwise_xor(c, x, integer(c, -1)))
EXPORT(isnan, (wick_tensor x), is_nan(c, TENSOR(x)))
EXPORT(isinf, (wick_tensor x), is_infinite(c, TENSOR(x)))
EXPORT(isfinite, (wick_tensor x), is_finite(c, TENSOR(x)))
EXPORT(isclose, (wick_tensor a, wick_tensor b, double rtol, double atol, wick_bool equal_nan),
       UNRECORDED(c, is_close(c, TENSOR(a), TENSOR(b), rtol, atol, equal_nan)))
