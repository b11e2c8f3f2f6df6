/** @file
 * Starting a model: its parameters, and the device to put them on.
 */
#ifndef WICK_LAYER_H
#define WICK_LAYER_H

#include "base.h"

WICK_BEGIN

/**
 * A leaf that requires a gradient, uniform within 1 / sqrt(`fan_in`) of 0, as the weights and biases of PyTorch's
 * linear and convolution layers start. `fan_in` counts the inputs of one output. It is float32 by default.
 */
WICK_API wick_error *wick_parameter_uniform(WICK_OPTIONAL wick_context context, WICK_COUNT(ndim) const int64_t *shape,
                                            int64_t ndim, int64_t fan_in, wick_dtype dtype, wick_device device,
                                            WICK_OPTIONAL wick_generator generator,
                                            WICK_OUT WICK_OWNED wick_tensor *result);

/** A leaf that requires a gradient, from a normal distribution around 0. It is float32 by default. */
WICK_API wick_error *wick_parameter_normal(WICK_OPTIONAL wick_context context, WICK_COUNT(ndim) const int64_t *shape,
                                           int64_t ndim, double deviation, wick_dtype dtype, wick_device device,
                                           WICK_OPTIONAL wick_generator generator,
                                           WICK_OUT WICK_OWNED wick_tensor *result);

/** The first usable GPU, or else the CPU. Makes no context. */
WICK_API wick_error *wick_device_best(WICK_OUT wick_device *device);

WICK_END

#endif
