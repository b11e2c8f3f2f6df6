/* The elementwise primitives, each written once. These rows feed the CPU's vector loops and the GPU's kernel source.
 *
 * A primitive computes in one lane type T (see program.h), from the arguments a, b and c. U is T's unsigned twin, and
 * MATH(f) is C's function f for T. A body is the inside of a function; NONE marks a primitive that is never given that
 * kind of lane. Every body is total: no input traps or is undefined. */
#ifndef WICK_BACKENDS_PRIMITIVES_H
#define WICK_BACKENDS_PRIMITIVES_H

/* The types of a primitive's arguments and result. */
typedef enum primitive_rule {
    RULE_SAME,    /* T from Ts */
    RULE_COMPARE, /* an int32 0 or 1 from Ts */
    RULE_SELECT   /* T from an int32 and two Ts */
} primitive_rule;

// clang-format off
/* X(name, arity, rule, floating-point body, integer body). The rows from MAXIMUM to XOR, and from EQ to WHERE, give
 * nothing that needs rounding to a narrow type. */
#define SIMPLE_PRIMITIVES(X) \
    X(NEG,       1, RULE_SAME,    return -a;,                      return (T)(0 - (U)a);) \
    X(ABS,       1, RULE_SAME,    return MATH(fabs)(a);,           return a < 0 ? (T)(0 - (U)a) : a;) \
    X(SIGN,      1, RULE_SAME,    return (T)((a > 0) - (a < 0));,  return (T)((a > 0) - (a < 0));) \
    X(SQRT,      1, RULE_SAME,    return MATH(sqrt)(a);,           NONE) \
    X(FLOOR,     1, RULE_SAME,    return MATH(floor)(a);,          return a;) \
    X(CEIL,      1, RULE_SAME,    return MATH(ceil)(a);,           return a;) \
    X(ROUND,     1, RULE_SAME,    return MATH(rint)(a);,           return a;) \
    X(TRUNC,     1, RULE_SAME,    return MATH(trunc)(a);,          return a;) \
    X(ADD,       2, RULE_SAME,    return a + b;,                   return (T)((U)a + (U)b);) \
    X(SUB,       2, RULE_SAME,    return a - b;,                   return (T)((U)a - (U)b);) \
    X(MUL,       2, RULE_SAME,    return a * b;,                   return (T)((U)a * (U)b);) \
    X(DIV,       2, RULE_SAME,    return a / b;,                   return b == 0 ? 0 : b == -1 ? (T)(0 - (U)a) : a / b;) \
    X(MOD,       2, RULE_SAME,    return MATH(fmod)(a, b);,        return b == 0 || b == -1 ? 0 : a % b;) \
    X(MAXIMUM,   2, RULE_SAME,    return a != a || a > b ? a : b;, return a > b ? a : b;) \
    X(MINIMUM,   2, RULE_SAME,    return a != a || a < b ? a : b;, return a < b ? a : b;) \
    X(CLAMP,     3, RULE_SAME,                                     \
      T raised = a <= b ? b : a; T within = raised >= c ? c : raised; return (b != b) | (c != c) ? b + c : within;, \
      T raised = a > b ? a : b; return raised < c ? raised : c;)   \
    X(IF_ABOVE,  3, RULE_SAME,    return a <= b ? 0 : c;,          NONE) \
    X(IF_BEYOND, 3, RULE_SAME,    return MATH(fabs)(a) <= b ? 0 : c;, NONE) \
    X(AND,       2, RULE_SAME,    NONE,                            return a & b;) \
    X(OR,        2, RULE_SAME,    NONE,                            return a | b;) \
    X(XOR,       2, RULE_SAME,    NONE,                            return a ^ b;) \
    X(INT_POW,   2, RULE_SAME,    NONE,                            \
      if (b < 0) return a == 1 || a == -1 ? (b & 1 ? a : 1) : 0;   \
      U power = 1;                                                 \
      for (U base = (U)a; b > 0; b >>= 1) {                        \
          power *= b & 1 ? base : 1;                               \
          base *= base;                                            \
      }                                                            \
      return (T)power;)                                            \
    X(GCD,       2, RULE_SAME,    NONE,                            \
      U first = a < 0 ? 0 - (U)a : (U)a;                           \
      for (U second = b < 0 ? 0 - (U)b : (U)b; second;) {          \
          U rest = first % second;                                 \
          first = second;                                          \
          second = rest;                                           \
      }                                                            \
      return (T)first;)                                            \
    X(SHIFT_UP,  2, RULE_SAME,    NONE,                            return (U)b < 8 * sizeof(T) ? (T)((U)a << b) : 0;) \
    X(SHIFT_DOWN, 2, RULE_SAME,   NONE,                            return (U)b < 8 * sizeof(T) ? a >> b : -(T)(a < 0);) \
    X(COPYSIGN,  2, RULE_SAME,    return MATH(copysign)(a, b);,    NONE) \
    X(NEXTAFTER, 2, RULE_SAME,    return MATH(nextafter)(a, b);,   NONE) \
    X(MANTISSA,  1, RULE_SAME,    int power; return MATH(frexp)(a, &power);, NONE) \
    X(EXPONENT,  1, RULE_SAME,    int power; (void)MATH(frexp)(a, &power); return a - a == 0 ? (T)power : 0;, NONE) \
    X(EQ,        2, RULE_COMPARE, return a == b;,                  return a == b;) \
    X(NE,        2, RULE_COMPARE, return a != b;,                  return a != b;) \
    X(LT,        2, RULE_COMPARE, return a < b;,                   return a < b;) \
    X(LE,        2, RULE_COMPARE, return a <= b;,                  return a <= b;) \
    X(WHERE,     3, RULE_SELECT,  return a ? b : c;,               return a ? b : c;)

/* Likewise: short formulas, for ops that would otherwise spend their time going from step to step.
 * In a 16-bit op, they get a scalar operand with float32's precision. */
#define COMPOUND_PRIMITIVES(X) \
    X(MUL_ADD,   3, RULE_SAME,    return a + b * c;,               return (T)((U)a + (U)b * (U)c);) \
    X(THRESHOLD, 3, RULE_SAME,    return a <= b ? c : a;,          return a <= b ? c : a;) \
    X(LEAKY,     3, RULE_SAME,    return a > 0 ? b : b * c;,       NONE) \
    /* b times a gate from 0 to 1: of a ramp, of a curve from -1 to 1, and of the odds against. */ \
    X(HARD_GATE, 2, RULE_SAME,    return b * ((MATH(fabs)(a) > 3 ? MATH(copysign)((T)3, a) : a) + 3) / 6;, NONE) \
    X(CURVE_GATE, 2, RULE_SAME,   return b * ((T)0.5 + a * (T)0.5);, NONE) \
    X(ODDS_GATE, 2, RULE_SAME,    return b / (1 + a);,             NONE) \
    X(FINITE,    3, RULE_SAME,                                     \
      T end = MATH(copysign)((T)1, a) * c; T other = a == a ? end : b; return a - a == 0 ? a : other;, NONE) \
    /* From the nearer end, so that both ends are exact. */        \
    X(LERP,      3, RULE_SAME,                                     \
      return MATH(fabs)(c) < (T)0.5 ? a + (b - a) * c : b + (b - a) * (c - 1);, NONE) \
    /* For a remainder a of the divisor b: 1 where rounding down goes further than toward 0, and the remainder then. */ \
    X(STRADDLES, 2, RULE_SAME,    return a * MATH(copysign)((T)1, b) < 0 ? 1 : 0;,     return a != 0 && (a ^ b) < 0;) \
    X(WRAP,      2, RULE_SAME,    return a * MATH(copysign)((T)1, b) < 0 ? a + b : a;, return a != 0 && (a ^ b) < 0 ? a + b : a;) \
    /* a / b rounded down, from a c that is all but that. */       \
    X(WHOLE_QUOTIENT, 3, RULE_SAME,                                \
      T below = MATH(floor)(c);                                    \
      return b == 0 ? a / b : c == 0 ? MATH(copysign)((T)0, a / b) : c - below > (T)0.5 ? below + 1 : below;, NONE)

#define BASIC_PRIMITIVES(X) SIMPLE_PRIMITIVES(X) COMPOUND_PRIMITIVES(X)

/* X(name, arity, C's function): floating-point lanes only, RULE_SAME, computed by the back end's math library. */
#define LIBRARY_PRIMITIVES(X) \
    X(EXP, 1, exp)     X(EXP2, 1, exp2)   X(EXPM1, 1, expm1) \
    X(LOG, 1, log)     X(LOG2, 1, log2)   X(LOG10, 1, log10) X(LOG1P, 1, log1p) \
    X(SIN, 1, sin)     X(COS, 1, cos)     X(TAN, 1, tan) \
    X(ASIN, 1, asin)   X(ACOS, 1, acos)   X(ATAN, 1, atan) \
    X(SINH, 1, sinh)   X(COSH, 1, cosh)   X(TANH, 1, tanh) \
    X(ASINH, 1, asinh) X(ACOSH, 1, acosh) X(ATANH, 1, atanh) \
    X(ERF, 1, erf)     X(ERFC, 1, erfc) \
    X(POW, 2, pow)     X(ATAN2, 2, atan2) X(HYPOT, 2, hypot)

/* Likewise, but computed in double precision by the functions in special/. */
#define SPECIAL_PRIMITIVES(X) \
    X(LGAMMA, 1, log_gamma)     X(DIGAMMA, 1, digamma)       X(TRIGAMMA, 1, trigamma) \
    X(POLYGAMMA, 2, polygamma)  X(ZETA, 2, hurwitz_zeta) \
    X(IGAMMA, 2, lower_gamma)   X(IGAMMAC, 2, upper_gamma)   X(GAMMA_SLOPE, 2, gamma_quantile_slope) \
    X(ERFINV, 1, inverse_error) X(ERFCX, 1, scaled_erfc)     X(AIRY_AI, 1, airy_ai) \
    X(NDTR, 1, normal_integral) X(NDTRI, 1, normal_quantile) \
    X(BESSEL_J0, 1, bessel_j0)  X(BESSEL_J1, 1, bessel_j1)   X(BESSEL_Y0, 1, bessel_y0) X(BESSEL_Y1, 1, bessel_y1) \
    X(BESSEL_I0, 1, bessel_i0)  X(BESSEL_I1, 1, bessel_i1) \
    X(SCALED_BESSEL_I0, 1, scaled_bessel_i0) X(SCALED_BESSEL_I1, 1, scaled_bessel_i1) \
    X(BESSEL_K, 2, bessel_k)    X(SCALED_BESSEL_K, 2, scaled_bessel_k) \
    X(POLYNOMIAL, 3, orthogonal_polynomial)

#define MATH_PRIMITIVES(X) LIBRARY_PRIMITIVES(X) SPECIAL_PRIMITIVES(X)
// clang-format on

#endif
