/** @file
 * Comparisons, logic, bit operations and selection.
 */
#ifndef WICK_LOGIC_H
#define WICK_LOGIC_H

#include "base.h"

WICK_BEGIN

/** a == b. */
WICK_API wick_error *wick_eq(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_eq` in place. */
WICK_API wick_error *wick_eq_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a != b. */
WICK_API wick_error *wick_ne(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_ne` in place. */
WICK_API wick_error *wick_ne_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a < b. */
WICK_API wick_error *wick_lt(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_lt` in place. */
WICK_API wick_error *wick_lt_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a <= b. */
WICK_API wick_error *wick_le(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_le` in place. */
WICK_API wick_error *wick_le_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a > b. */
WICK_API wick_error *wick_gt(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_gt` in place. */
WICK_API wick_error *wick_gt_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a >= b. */
WICK_API wick_error *wick_ge(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_ge` in place. */
WICK_API wick_error *wick_ge_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** Whether each element is NaN. */
WICK_API wick_error *wick_isnan(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** Whether each element is infinite. */
WICK_API wick_error *wick_isinf(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** Whether each element is neither NaN nor infinite. */
WICK_API wick_error *wick_isfinite(WICK_OPTIONAL wick_context context, wick_tensor x,
                                   WICK_OUT WICK_OWNED wick_tensor *result);

/** Whether each element is zero. */
WICK_API wick_error *wick_logical_not(WICK_OPTIONAL wick_context context, wick_tensor x,
                                      WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_logical_not` in place. */
WICK_API wick_error *wick_logical_not_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** Whether both are nonzero. */
WICK_API wick_error *wick_logical_and(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                      WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_logical_and` in place. */
WICK_API wick_error *wick_logical_and_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** Whether either is nonzero. */
WICK_API wick_error *wick_logical_or(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                     WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_logical_or` in place. */
WICK_API wick_error *wick_logical_or_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** Whether exactly one is nonzero. */
WICK_API wick_error *wick_logical_xor(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                      WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_logical_xor` in place. */
WICK_API wick_error *wick_logical_xor_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** Flips the bits of integers, or negates truth values. */
WICK_API wick_error *wick_bitwise_not(WICK_OPTIONAL wick_context context, wick_tensor x,
                                      WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_bitwise_not` in place. */
WICK_API wick_error *wick_bitwise_not_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** a & b. */
WICK_API wick_error *wick_bitwise_and(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                      WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_bitwise_and` in place. */
WICK_API wick_error *wick_bitwise_and_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a | b. */
WICK_API wick_error *wick_bitwise_or(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                     WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_bitwise_or` in place. */
WICK_API wick_error *wick_bitwise_or_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** a ^ b. */
WICK_API wick_error *wick_bitwise_xor(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                      WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_bitwise_xor` in place. */
WICK_API wick_error *wick_bitwise_xor_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand b);

/** Puts `value` where the bool `mask` is true. */
WICK_API wick_error *wick_masked_fill(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor mask,
                                      wick_operand value, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_masked_fill` in place. */
WICK_API wick_error *wick_masked_fill_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_tensor mask,
                                              wick_operand value);

/** Takes `a` where the bool `condition` is true, and `b` elsewhere. */
WICK_API wick_error *wick_where(WICK_OPTIONAL wick_context context, wick_tensor condition, wick_operand a,
                                wick_operand b, WICK_OUT WICK_OWNED wick_tensor *result);

/** Whether |a - b| <= atol + rtol * |b|. */
WICK_API wick_error *wick_isclose(WICK_OPTIONAL wick_context context, wick_tensor a, wick_tensor b, double rtol,
                                  double atol, wick_bool equal_nan, WICK_OUT WICK_OWNED wick_tensor *result);

/** a << b, of integers. A count that is negative or beyond the type's width shifts all bits out. */
WICK_API wick_error *wick_bitwise_left_shift(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_bitwise_left_shift` in place. */
WICK_API wick_error *wick_bitwise_left_shift_inplace(WICK_OPTIONAL wick_context context, wick_tensor self,
                                                     wick_operand b);

/** a >> b, which keeps the sign. Counts are as for `wick_bitwise_left_shift`. */
WICK_API wick_error *wick_bitwise_right_shift(WICK_OPTIONAL wick_context context, wick_operand a, wick_operand b,
                                              WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_bitwise_right_shift` in place. */
WICK_API wick_error *wick_bitwise_right_shift_inplace(WICK_OPTIONAL wick_context context, wick_tensor self,
                                                      wick_operand b);

WICK_END

#endif
