/** @file
 * Reverse-mode differentiation.
 */
#ifndef WICK_AUTOGRAD_H
#define WICK_AUTOGRAD_H

#include "base.h"

WICK_BEGIN

/** Sets whether backward computes a gradient for a floating-point leaf. */
WICK_API wick_error *wick_set_requires_grad(wick_tensor tensor, wick_bool enabled);

/** A view of the same elements with no history. */
WICK_API wick_error *wick_detach(wick_tensor x, WICK_OUT WICK_OWNED wick_tensor *result);

/** The gradient accumulated so far, or 0 if there is none. */
WICK_API wick_error *wick_grad(wick_tensor tensor, WICK_OUT WICK_OWNED wick_tensor *result);

/** Replaces the accumulated gradient with a tensor of the same shape, type and device, or clears it. */
WICK_API wick_error *wick_set_grad(wick_tensor tensor, WICK_OPTIONAL wick_tensor gradient);

/** Options of a backward pass, to be combined with |. */
typedef uint32_t wick_backward_flags;
enum {
    WICK_RETAIN_GRAPH = 1, /**< Keeps what the graph saved, for another pass. */
    WICK_CREATE_GRAPH = 2, /**< Records the pass itself, for higher derivatives. */
    WICK_CHECK_NAN = 4     /**< Fails, naming the op, at the first derivative that gives a NaN. It is slow. */
};

/**
 * Adds the gradients of `outputs` to those of `inputs`, or of every leaf if there are none. `seeds` holds the gradient
 * of each output; it, or an entry, may be absent for one-element outputs.
 */
WICK_API wick_error *wick_backward(WICK_OPTIONAL wick_context context, WICK_COUNT(count) const wick_tensor *outputs,
                                   WICK_OPTIONAL WICK_COUNT(count) const wick_tensor *seeds, int64_t count,
                                   WICK_COUNT(input_count) const wick_tensor *inputs, int64_t input_count,
                                   wick_backward_flags flags);

/** As `wick_backward`, but returns the gradients and accumulates nothing. An input that was not used gets 0. */
WICK_API wick_error *wick_gradients(WICK_OPTIONAL wick_context context, WICK_COUNT(count) const wick_tensor *outputs,
                                    WICK_OPTIONAL WICK_COUNT(count) const wick_tensor *seeds, int64_t count,
                                    WICK_COUNT(input_count) const wick_tensor *inputs, int64_t input_count,
                                    wick_backward_flags flags,
                                    WICK_OUT WICK_OWNED WICK_COUNT(input_count) wick_tensor *results);

/** Scales the tensors' gradients down, if need be, so that their joint norm of order `p` is at most `limit`. Gives that
 * norm as it was. */
WICK_API wick_error *wick_clip_grad_norm(WICK_COUNT(count) const wick_tensor *tensors, int64_t count, double limit,
                                         double p, WICK_OUT WICK_OWNED wick_tensor *result);

/** Limits each element of the tensors' gradients to [-limit, limit]. */
WICK_API wick_error *wick_clip_grad_value(WICK_COUNT(count) const wick_tensor *tensors, int64_t count, double limit);

WICK_END

#endif
