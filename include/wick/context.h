/** @file
 * Contexts: the modes that ops run under. Wick keeps no mode in thread-local state.
 */
#ifndef WICK_CONTEXT_H
#define WICK_CONTEXT_H

#include "base.h"

WICK_BEGIN

/** Makes a context with gradients on and the CPU as its device. */
WICK_API wick_error *wick_context_new(WICK_OUT WICK_OWNED wick_context *result);

/** Makes a context with the modes that another has now. */
WICK_API wick_error *wick_context_copy(WICK_OPTIONAL wick_context context, WICK_OUT WICK_OWNED wick_context *result);

/** Sets whether ops record what backward needs. */
WICK_API wick_error *wick_context_set_grad(wick_context context, wick_bool enabled);

/** Tells whether ops record what backward needs. */
WICK_API wick_error *wick_context_grad(WICK_OPTIONAL wick_context context, WICK_OUT wick_bool *enabled);

/**
 * Turns inference mode on and gradients off, or the reverse. While it is on, gradients stay off. Tensors made in it,
 * and their views, cannot be saved for backward, nor be changed in place outside it; their clones can.
 */
WICK_API wick_error *wick_context_set_inference(wick_context context, wick_bool enabled);

/** Tells whether inference mode is on. */
WICK_API wick_error *wick_context_inference(WICK_OPTIONAL wick_context context, WICK_OUT wick_bool *enabled);

/** Sets where tensors are made for `WICK_DEVICE_AUTO`. */
WICK_API wick_error *wick_context_set_device(wick_context context, wick_device device);

/** Tells where tensors are made for `WICK_DEVICE_AUTO`. */
WICK_API wick_error *wick_context_device(WICK_OPTIONAL wick_context context, WICK_OUT wick_device *device);

/**
 * Sets the 16-bit type that matrix products, convolutions, attention and recurrence convert to on one kind of device,
 * while ops that need the range convert to float32. `WICK_DTYPE_AUTO` turns this off, as it is at first.
 */
WICK_API wick_error *wick_context_set_autocast(wick_context context, wick_device kind, wick_dtype dtype);

/** Tells what `wick_context_set_autocast` set. */
WICK_API wick_error *wick_context_autocast(WICK_OPTIONAL wick_context context, wick_device kind,
                                           WICK_OUT wick_dtype *dtype);

WICK_END

#endif
