/* Elementwise functions of one tensor. */
#include <math.h>

#include "formula.h"

UNARY_ONLY(signbit)
DEFINE_OP(threshold, (word x, word limit, word value), (x, limit, value))
DEFINE_BOTH(nan_to_num, (word x, word nan, word above, word below), (x, nan, above, below))
DEFINE_PAIR_OP(frexp, (word x), (x))

#define RENAMED(torch_name, name) EXPORT_BOTH(torch_name, name, (word x), (x))
#define SAME_NAME(name) RENAMED(name, name)
#define NEVER_IN_PLACE(name) EXPORT(THSTensor_##name, (word x), op_##name(x))

UNARY_OPS(SAME_NAME)
UNARY_OPS_NEVER_IN_PLACE(NEVER_IN_PLACE)
NEVER_IN_PLACE(signbit)
RENAMED(arcsinh, asinh)
RENAMED(arccosh, acosh)
RENAMED(arctanh, atanh)
RENAMED(sgn, sign)
EXPORT(THSSpecial_erf, (word x), op_erf(x))
EXPORT(THSSpecial_erfc, (word x), op_erfc(x))
EXPORT(THSSpecial_exp2, (word x), op_exp2(x))
EXPORT(THSSpecial_expm1, (word x), op_expm1(x))
EXPORT(THSSpecial_expit, (word x), op_sigmoid(x))
EXPORT(THSTensor_isposinf, (word x), op_eq(as_floating(x), real(INFINITY)))
EXPORT(THSTensor_isneginf, (word x), op_eq(as_floating(x), real(-INFINITY)))
EXPORT(THSTensor_isreal, (word x), op_full_like(x, truth(true), WICK_BOOL, WICK_DEVICE_AUTO))

word THSTensor_positive(word x) {
    if (info_of(x).dtype == WICK_BOOL)
        fail("positive: bool tensors are not supported");
    return give(hold(x));
}

/* A real number is its own conjugate. */
EXPORT_VOID(THSTensor_conj_physical_, (word x), info_of(x))

word THSTensor_frexp(word x, word *exponent) {
    pair parts = op_frexp(x);
    return give_pair(parts.first, parts.second, exponent);
}

/* The sign of a real number, as an angle. It passes on a NaN, and gives a gradient of zero. */
word THSTensor_angle(word x) {
    word floors = op_floor(op_clamp(as_floating(x), 0, integer(0)));
    return give(op_threshold(floors, integer(-1), real(M_PI)));
}

static word rounded(word x, int64_t decimals) {
    word wide = widened("round", x);
    word scale = real(pow(10, fabs((double)decimals)));
    word result =
        decimals > 0 ? op_div(op_round(op_mul(wide, scale)), scale) : op_mul(op_round(op_div(wide, scale)), scale);
    return cast(result, info_of(x).dtype);
}

EXPORT(THSTensor_round, (word x, int64_t decimals), decimals ? rounded(hold(x), decimals) : op_round(x))

void THSTensor_round_(word x, int64_t decimals) {
    if (decimals) {
        HOLD(x);
        op_copy_inplace(x, rounded(x, decimals));
    } else {
        op_round_inplace(x);
    }
    finish();
}

static word whole_part(word x) {
    require_floating("frac", x);
    return op_trunc(x);
}

EXPORT(THSTensor_frac, (word x), (HOLD(x), op_sub(x, whole_part(x))))
EXPORT_VOID(THSTensor_frac_, (word x), (HOLD(x), op_sub_inplace(x, whole_part(x))))

static word logit(word x, const double *margin) {
    x = as_floating(x);
    word p = widened("logit", x);
    if (margin && *margin >= 0)
        p = op_clamp(p, real(*margin), real(1 - *margin));
    return cast(op_log(op_div(p, op_sub(integer(1), p))), info_of(x).dtype);
}

static word number_at(word place) {
    const double *value = address_in(place);
    return value ? real(*value) : 0;
}

EXPORT_BOTH(deg2rad, mul, (word x), (x, real(M_PI / 180)))
EXPORT_BOTH(rad2deg, mul, (word x), (x, real(180 / M_PI)))
EXPORT_BOTH(nan_to_num, nan_to_num, (word x, word nan, word above, word below),
            (x, number_at(nan), number_at(above), number_at(below)))
EXPORT_FORMULA(logit, (word x, word margin), NO_OTHERS, logit(x, address_in(margin)))
EXPORT(THSSpecial_logit, (word x), logit(x, NULL))
