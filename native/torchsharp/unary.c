/* Elementwise functions of one tensor. */
#include <float.h>
#include <math.h>

#include "formula.h"

UNARY_ONLY(signbit)
DEFINE_PAIR_OP(frexp, (word x), (x))

#define RENAMED(torch_name, name)                                                                                      \
    EXPORT(THSTensor_##torch_name, (word x), op_##name(x))                                                             \
    EXPORT_VOID(THSTensor_##torch_name##_, (word x), op_##name##_inplace(x))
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
    x = as_floating(x);
    word half_turns = op_where(op_isnan(x), x, op_relu(op_neg(op_sign(x))));
    return give(op_mul(half_turns, real(M_PI)));
}

static word rounded(word x, int64_t decimals) {
    if (decimals == 0)
        return op_round(x);
    word wide = widened("round", x);
    word scale = real(pow(10, fabs((double)decimals)));
    word result =
        decimals > 0 ? op_div(op_round(op_mul(wide, scale)), scale) : op_mul(op_round(op_div(wide, scale)), scale);
    return cast(result, info_of(x).dtype);
}

static word fraction(word x) {
    word wide = widened("frac", x);
    return cast(op_sub(wide, op_trunc(wide)), info_of(x).dtype);
}

static word logit(word x, const double *margin) {
    x = as_floating(x);
    word p = widened("logit", x);
    if (margin && *margin >= 0)
        p = op_clamp(p, real(*margin), real(1 - *margin));
    return cast(op_log(op_div(p, op_sub(integer(1), p))), info_of(x).dtype);
}

static word finite_only(word x, const double *for_nan, const double *for_above, const double *for_below) {
    static const double largest[] = {
        [WICK_FLOAT16] = 65504, [WICK_BFLOAT16] = 0x1.FEp127, [WICK_FLOAT32] = FLT_MAX, [WICK_FLOAT64] = DBL_MAX};
    wick_dtype dtype = info_of(x).dtype;
    if (!is_floating(dtype))
        return op_clone(x);
    word result = filled_where(x, op_isnan(x), real(for_nan ? *for_nan : 0));
    result = filled_where(result, op_eq(x, real(INFINITY)), real(for_above ? *for_above : largest[dtype]));
    return filled_where(result, op_eq(x, real(-INFINITY)), real(for_below ? *for_below : -largest[dtype]));
}

EXPORT_FORMULA(round, (word x, int64_t decimals), NO_OTHERS, rounded(x, decimals))
EXPORT_FORMULA(frac, (word x), NO_OTHERS, fraction(x))
EXPORT_FORMULA(deg2rad, (word x), NO_OTHERS, op_mul(x, real(M_PI / 180)))
EXPORT_FORMULA(rad2deg, (word x), NO_OTHERS, op_mul(x, real(180 / M_PI)))
EXPORT_FORMULA(logit, (word x, word margin), NO_OTHERS, logit(x, address_in(margin)))
EXPORT_FORMULA(nan_to_num, (word x, word for_nan, word for_above, word for_below), NO_OTHERS,
               finite_only(x, address_in(for_nan), address_in(for_above), address_in(for_below)))
EXPORT(THSSpecial_logit, (word x), logit(x, NULL))
