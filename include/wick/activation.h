/** @file
 * Activations.
 */
#ifndef WICK_ACTIVATION_H
#define WICK_ACTIVATION_H

#include "base.h"

WICK_BEGIN

/** max(x, 0). */
WICK_API wick_error *wick_relu(WICK_OPTIONAL wick_context context, wick_tensor x,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_relu` in place. */
WICK_API wick_error *wick_relu_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** x where it is positive, else slope * x. */
WICK_API wick_error *wick_leaky_relu(WICK_OPTIONAL wick_context context, wick_tensor x, double slope,
                                     WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_leaky_relu` in place. */
WICK_API wick_error *wick_leaky_relu_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double slope);

/** As `wick_leaky_relu`, with one slope for all of x, or one for each place along its dimension 1. */
WICK_API wick_error *wick_prelu(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor slopes,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** `value` where x is at most `limit`, else x. */
WICK_API wick_error *wick_threshold(WICK_OPTIONAL wick_context context, wick_tensor x, wick_number limit,
                                    wick_number value, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_threshold` in place. */
WICK_API wick_error *wick_threshold_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_number limit,
                                            wick_number value);

/** Limits x to [low, high]. Unlike `wick_clamp`, it keeps the type, and passes no gradient at the limits. */
WICK_API wick_error *wick_hardtanh(WICK_OPTIONAL wick_context context, wick_tensor x, wick_number low, wick_number high,
                                   WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_hardtanh` in place. */
WICK_API wick_error *wick_hardtanh_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_number low,
                                           wick_number high);

/** (x + 3) / 6, limited to [0, 1]. */
WICK_API wick_error *wick_hardsigmoid(WICK_OPTIONAL wick_context context, wick_tensor x,
                                      WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_hardsigmoid` in place. */
WICK_API wick_error *wick_hardsigmoid_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** x * hardsigmoid(x). */
WICK_API wick_error *wick_hardswish(WICK_OPTIONAL wick_context context, wick_tensor x,
                                    WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_hardswish` in place. */
WICK_API wick_error *wick_hardswish_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** 0 where x is within `width` of 0, else x. */
WICK_API wick_error *wick_hardshrink(WICK_OPTIONAL wick_context context, wick_tensor x, double width,
                                     WICK_OUT WICK_OWNED wick_tensor *result);

/** x, moved toward 0 by up to `width`. */
WICK_API wick_error *wick_softshrink(WICK_OPTIONAL wick_context context, wick_tensor x, double width,
                                     WICK_OUT WICK_OWNED wick_tensor *result);

/** `scale` times: x where it is positive, else alpha * (exp(input_scale * x) - 1). */
WICK_API wick_error *wick_elu(WICK_OPTIONAL wick_context context, wick_tensor x, double alpha, double scale,
                              double input_scale, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_elu` in place. */
WICK_API wick_error *wick_elu_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double alpha, double scale,
                                      double input_scale);

/** log(1 + exp(beta * x)) / beta, or x where beta * x is above `limit`. */
WICK_API wick_error *wick_softplus(WICK_OPTIONAL wick_context context, wick_tensor x, double beta, double limit,
                                   WICK_OUT WICK_OWNED wick_tensor *result);

/** 1 / (1 + exp(-x)). */
WICK_API wick_error *wick_sigmoid(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_sigmoid` in place. */
WICK_API wick_error *wick_sigmoid_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** The logarithm of `wick_sigmoid`, computed stably. */
WICK_API wick_error *wick_log_sigmoid(WICK_OPTIONAL wick_context context, wick_tensor x,
                                      WICK_OUT WICK_OWNED wick_tensor *result);

/** x * sigmoid(x). */
WICK_API wick_error *wick_silu(WICK_OPTIONAL wick_context context, wick_tensor x,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_silu` in place. */
WICK_API wick_error *wick_silu_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** x times the normal distribution function of x, or its approximation by tanh. */
WICK_API wick_error *wick_gelu(WICK_OPTIONAL wick_context context, wick_tensor x, wick_bool approximate,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_gelu` in place. */
WICK_API wick_error *wick_gelu_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_bool approximate);

/** exp(x), scaled to sum to 1 along `dim`, computed in `dtype`. */
WICK_API wick_error *wick_softmax(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_dtype dtype,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** The logarithm of `wick_softmax`, computed stably. */
WICK_API wick_error *wick_log_softmax(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_dtype dtype,
                                      WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
