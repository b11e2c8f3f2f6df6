/** @file
 * Elementwise arithmetic. Operands broadcast and promote; an in-place result must fit its tensor's shape and kind.
 */
#ifndef WICK_ARITHMETIC_H
#define WICK_ARITHMETIC_H

#include "base.h"

WICK_BEGIN

/** a + b. */
WICK_API wick_error *wick_add(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_add` in place. */
WICK_API wick_error *wick_add_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a - b. */
WICK_API wick_error *wick_sub(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_sub` in place. */
WICK_API wick_error *wick_sub_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a + alpha * b. */
WICK_API wick_error *wick_add_scaled(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                     wick_number alpha, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_add_scaled` in place. */
WICK_API wick_error *wick_add_scaled_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b,
                                             wick_number alpha);

/** a - alpha * b. */
WICK_API wick_error *wick_sub_scaled(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                     wick_number alpha, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_sub_scaled` in place. */
WICK_API wick_error *wick_sub_scaled_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b,
                                             wick_number alpha);

/** a * b. */
WICK_API wick_error *wick_mul(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_mul` in place. */
WICK_API wick_error *wick_mul_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a / b. Integers give float32. */
WICK_API wick_error *wick_div(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_div` in place. */
WICK_API wick_error *wick_div_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a / b, rounded toward zero. On the CPU, an integer divisor of 0 is an error. */
WICK_API wick_error *wick_div_trunc(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                    WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_div_trunc` in place. */
WICK_API wick_error *wick_div_trunc_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a / b, rounded down. On the CPU, an integer divisor of 0 is an error. */
WICK_API wick_error *wick_div_floor(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                    WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_div_floor` in place. */
WICK_API wick_error *wick_div_floor_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** The remainder of `wick_div_floor`, with the sign of b. */
WICK_API wick_error *wick_remainder(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                    WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_remainder` in place. */
WICK_API wick_error *wick_remainder_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** The remainder of `wick_div_trunc`, with the sign of a. */
WICK_API wick_error *wick_fmod(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_fmod` in place. */
WICK_API wick_error *wick_fmod_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a to the power b. */
WICK_API wick_error *wick_pow(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_pow` in place. */
WICK_API wick_error *wick_pow_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** The angle of the point (b, a). */
WICK_API wick_error *wick_atan2(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_atan2` in place. */
WICK_API wick_error *wick_atan2_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** The greater of a and b; NaN if either is. */
WICK_API wick_error *wick_maximum(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** The lesser of a and b; NaN if either is. */
WICK_API wick_error *wick_minimum(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** x + value * a * b. */
WICK_API wick_error *wick_addcmul(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor a, wick_tensor b,
                                  wick_number value, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_addcmul` in place. */
WICK_API wick_error *wick_addcmul_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_tensor a,
                                          wick_tensor b, wick_number value);

/** x + value * a / b. */
WICK_API wick_error *wick_addcdiv(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor a, wick_tensor b,
                                  wick_number value, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_addcdiv` in place. */
WICK_API wick_error *wick_addcdiv_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_tensor a,
                                          wick_tensor b, wick_number value);

/** x + weight * (end - x). */
WICK_API wick_error *wick_lerp(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor end, wick_operand weight,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_lerp` in place. */
WICK_API wick_error *wick_lerp_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_tensor end,
                                       wick_operand weight);

/** Limits x to [low, high]. One of the two may be absent. */
WICK_API wick_error *wick_clamp(WICK_OPTIONAL wick_context context, wick_tensor x, WICK_OPTIONAL wick_operand low,
                                WICK_OPTIONAL wick_operand high, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_clamp` in place. */
WICK_API wick_error *wick_clamp_inplace(WICK_OPTIONAL wick_context context, wick_tensor self,
                                        WICK_OPTIONAL wick_operand low, WICK_OPTIONAL wick_operand high);

/** The greatest common divisor of integers. */
WICK_API wick_error *wick_gcd(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_gcd` in place. */
WICK_API wick_error *wick_gcd_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** The least common multiple of integers. */
WICK_API wick_error *wick_lcm(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_lcm` in place. */
WICK_API wick_error *wick_lcm_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

WICK_END

#endif
