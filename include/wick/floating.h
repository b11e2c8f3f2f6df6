/** @file
 * The parts of floating-point numbers, and formulas that guard against overflow and against 0 times infinity.
 */
#ifndef WICK_FLOATING_H
#define WICK_FLOATING_H

#include "base.h"

WICK_BEGIN

/** The magnitude of a, with the sign of b. */
WICK_API wick_error *wick_copysign(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                   WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_copysign` in place. */
WICK_API wick_error *wick_copysign_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** Whether the sign bit is set, as it is in -0. */
WICK_API wick_error *wick_signbit(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** Replaces NaN and the two infinities with these numbers, or by default with 0 and the ends of the finite range. */
WICK_API wick_error *wick_nan_to_num(WICK_OPTIONAL wick_context context, wick_tensor x, WICK_OPTIONAL wick_number nan,
                                     WICK_OPTIONAL wick_number posinf, WICK_OPTIONAL wick_number neginf,
                                     WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_nan_to_num` in place. */
WICK_API wick_error *wick_nan_to_num_inplace(WICK_OPTIONAL wick_context context, wick_tensor self,
                                             WICK_OPTIONAL wick_number nan, WICK_OPTIONAL wick_number posinf,
                                             WICK_OPTIONAL wick_number neginf);

/** The floating-point number next to a, toward b. It has no derivative. */
WICK_API wick_error *wick_nextafter(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                    WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_nextafter` in place. */
WICK_API wick_error *wick_nextafter_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** Splits x into a mantissa, of magnitude from 1/2 to below 1, and an int32 power of two. */
WICK_API wick_error *wick_frexp(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_OUT WICK_OWNED wick_tensor *mantissa, WICK_OUT WICK_OWNED wick_tensor *exponent);

/** x times 2 to the power `exponent`. */
WICK_API wick_error *wick_ldexp(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor exponent,
                                WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_ldexp` in place. */
WICK_API wick_error *wick_ldexp_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_tensor exponent);

/** 0 where x is negative, 1 where it is positive, and otherwise `at_zero`, which is of the same type. It has no
 * derivative. */
WICK_API wick_error *wick_heaviside(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor at_zero,
                                    WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_heaviside` in place. */
WICK_API wick_error *wick_heaviside_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_tensor at_zero);

/** sqrt(a * a + b * b), without overflow on the way. */
WICK_API wick_error *wick_hypot(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** log(exp(a) + exp(b)), without overflow on the way. */
WICK_API wick_error *wick_logaddexp(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** As `wick_logaddexp`, in base 2. */
WICK_API wick_error *wick_logaddexp2(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                     WICK_OUT WICK_OWNED wick_tensor *result);

/** x * log(y), which is 0 where x is 0 unless y is NaN. */
WICK_API wick_error *wick_xlogy(WICK_OPTIONAL wick_context context, wick_operand x, wick_operand y,
                                WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_xlogy` in place. */
WICK_API wick_error *wick_xlogy_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand y);

/** As `wick_xlogy`, with log(1 + y). */
WICK_API wick_error *wick_xlog1py(WICK_OPTIONAL wick_context context, wick_operand x, wick_operand y,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** -x * log(x), which is 0 at 0 and minus infinity below. */
WICK_API wick_error *wick_entr(WICK_OPTIONAL wick_context context, wick_tensor x,
                               WICK_OUT WICK_OWNED wick_tensor *result);

/** sin(pi x) / (pi x), which is 1 at 0. */
WICK_API wick_error *wick_sinc(WICK_OPTIONAL wick_context context, wick_tensor x,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_sinc` in place. */
WICK_API wick_error *wick_sinc_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

WICK_END

#endif
