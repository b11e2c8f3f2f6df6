/* Elementwise functions of several operands. Wick takes a number wherever it takes a tensor. */
#include <string.h>

#include "formula.h"

#define OF_TWO(torch_name, name) EXPORT_BOTH(torch_name, name, (word a, word b), (a, b))
#define OF_THREE(torch_name, name) EXPORT_BOTH(torch_name, name, (word a, word b, word c), (a, b, c))
#define SAME_NAME(name) OF_TWO(name, name)
#define NEVER_IN_PLACE(name) EXPORT(THSTensor_##name, (word a, word b), op_##name(a, b))
#define WITH_SCALAR_FORM(name) OF_TWO(name, name) OF_TWO(name##_scalar, name)

/* clang-format off */
#define OWN_OPS(X) \
    X(bitwise_left_shift) X(bitwise_right_shift) X(copysign) X(gcd) X(lcm) X(heaviside) X(ldexp) X(nextafter)
#define OWN_OPS_NEVER_IN_PLACE(X) X(hypot) X(logaddexp) X(logaddexp2)

OWN_OPS(BINARY) OWN_OPS_NEVER_IN_PLACE(BINARY_ONLY) BINARY(xlogy)
DEFINE_BOTH(addcmul, (word x, word a, word b, word value), (x, a, b, value))
DEFINE_BOTH(addcdiv, (word x, word a, word b, word value), (x, a, b, value))
DEFINE_OP(isclose, (word a, word b, double rtol, double atol, bool equal_nan), (a, b, rtol, atol, equal_nan))

BINARY_OPS(SAME_NAME) OWN_OPS(SAME_NAME) OWN_OPS_NEVER_IN_PLACE(NEVER_IN_PLACE)
BINARY_OPS_WITH_SCALAR_FORM(WITH_SCALAR_FORM) WITH_SCALAR_FORM(xlogy)
OF_TWO(true_divide, div) OF_TWO(true_divide_scalar, div)
OF_TWO(floor_divide, div_floor) OF_TWO(floor_divide_scalar, div_floor)
OF_THREE(add, add_scaled) OF_THREE(add_scalar, add_scaled) OF_THREE(lerp, lerp)
OF_THREE(clamp, clamp) OF_THREE(clamp_tensor, clamp) OF_THREE(masked_fill, masked_fill)
EXPORT_BOTH(clamp_min, clamp, (word x, word low), (x, low, 0))
EXPORT_BOTH(clamp_max, clamp, (word x, word high), (x, 0, high))
EXPORT_BOTH(addcmul, addcmul, (word x, word a, word b, word value), (x, a, b, value))
EXPORT_BOTH(addcdiv, addcdiv, (word x, word a, word b, word value), (x, a, b, value))
EXPORT(THSTensor_max_elementwise, (word a, word b), op_maximum(a, b))
EXPORT(THSTensor_min_elementwise, (word a, word b), op_minimum(a, b))
EXPORT(THSTensor_where, (word condition, word a, word b), op_where(condition, a, b))
EXPORT(THSTensor_isclose, (word a, word b, double rtol, double atol, flag equal_nan),
       op_isclose(a, b, rtol, atol, equal_nan))

typedef struct division {
    /* clang-format on */
    word (*apply)(word a, word b);
    void (*apply_in_place)(word a, word b);
} division;

static division division_for(text rounding) {
    if (rounding && strcmp(rounding, "trunc") == 0)
        return (division){op_div_trunc, op_div_trunc_inplace};
    if (rounding && strcmp(rounding, "floor") == 0)
        return (division){op_div_floor, op_div_floor_inplace};
    if (rounding)
        fail("div: the rounding mode must be \"trunc\" or \"floor\", but is \"%s\"", rounding);
    return (division){op_div, op_div_inplace};
}

EXPORT(THSTensor_div, (word a, word b, text rounding), division_for(rounding).apply(a, b))
EXPORT(THSTensor_div_scalar, (word a, word b, text rounding), division_for(rounding).apply(a, b))
EXPORT_VOID(THSTensor_div_, (word a, word b, text rounding), division_for(rounding).apply_in_place(a, b))
EXPORT_VOID(THSTensor_div_scalar_, (word a, word b, text rounding), division_for(rounding).apply_in_place(a, b))

/* The first operand, where it wins the comparison or the second is NaN. */
static word preferring_numbers(word (*wins)(word a, word b), word a, word b) {
    HOLD(a), HOLD(b);
    word is_first = wins(a, b);
    return op_where(is_floating(info_of(b).dtype) ? op_logical_or(is_first, op_isnan(b)) : is_first, a, b);
}

EXPORT(THSTensor_fmax, (word a, word b), preferring_numbers(op_ge, a, b))
EXPORT(THSTensor_fmin, (word a, word b), preferring_numbers(op_le, a, b))
EXPORT(THSTensor_float_power, (word a, word b),
       (HOLD(a), HOLD(b), op_pow(cast(a, WICK_FLOAT64), cast(b, WICK_FLOAT64))))

void THSTensor_float_power_(word a, word b) {
    HOLD(a), HOLD(b);
    if (info_of(a).dtype != WICK_FLOAT64)
        fail("float_power_: a result of float64 cannot be stored in %s", dtype_name(info_of(a).dtype));
    op_pow_inplace(a, cast(b, WICK_FLOAT64));
    finish();
}

static bool are_identical(word a, word b) {
    extents a_sizes = sizes_of(a);
    extents b_sizes = sizes_of(b);
    return are_equal(&a_sizes, &b_sizes) && !is_any(op_ne(a, b));
}

EXPORT_VALUE(flag, THSTensor_equal, (word a, word b), are_identical(a, b))
EXPORT_VALUE(flag, THSTensor_allclose, (word a, word b, double rtol, double atol, flag equal_nan),
             !is_any(op_logical_not(op_isclose(a, b, rtol, atol, equal_nan))))
