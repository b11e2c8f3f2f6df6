/** @file
 * The host's code in the backward pass: functions with derivatives of their own, and hooks on gradients.
 *
 * A callback runs on the thread of the pass with no lock held, so it may call anything, another pass too. The handles
 * that it is given are borrowed until it returns; those that it writes become Wick's, even if it fails. Its `context`
 * has the modes of the pass, with gradients on only under `WICK_CREATE_GRAPH`. An error that it returns fails the pass.
 * It must not change a gradient that it is given.
 */
#ifndef WICK_FUNCTION_H
#define WICK_FUNCTION_H

#include "tensor.h"

WICK_BEGIN

/**
 * Gives the gradients of a function's inputs from those of its outputs, which are zeros for an output that was not
 * used. A result may stay 0, for no gradient, and is ignored unless it is `needed`. It has its input's shape, or one
 * that this broadcasts to.
 */
typedef wick_error *(*wick_derivative)(WICK_OPTIONAL void *state, wick_context context,
                                       WICK_COUNT(output_count) const wick_tensor *gradients, int64_t output_count,
                                       WICK_COUNT(saved_count) const wick_tensor *saved, int64_t saved_count,
                                       WICK_COUNT(input_count) const wick_bool *needed,
                                       WICK_OUT WICK_OWNED WICK_COUNT(input_count) wick_tensor *results,
                                       int64_t input_count);

/**
 * Records that the host has computed `outputs` from `inputs`, with gradients off. The `results` share the outputs'
 * elements, and have the function as their history if gradients are on and an input requires one. Use them from then
 * on. A result that is an input or a view cannot be changed in place. `name` is UTF-8 and not empty, for messages.
 *
 * `derive` gets the `saved` tensors, which may be inputs, outputs or others. The pass fails if one has been changed in
 * place, or if an earlier pass without `WICK_RETAIN_GRAPH` has freed them. The deleter runs once, on any thread, when
 * the history is gone: during this call if nothing is recorded, and never if this call fails.
 */
WICK_API wick_error *wick_function_record(WICK_OPTIONAL wick_context context, const char *name,
                                          WICK_COUNT(input_count) const wick_tensor *inputs, int64_t input_count,
                                          WICK_COUNT(output_count) const wick_tensor *outputs, int64_t output_count,
                                          WICK_COUNT(saved_count) const wick_tensor *saved, int64_t saved_count,
                                          wick_derivative derive, WICK_OPTIONAL wick_deleter deleter,
                                          WICK_OPTIONAL void *state,
                                          WICK_OUT WICK_OWNED WICK_COUNT(output_count) wick_tensor *results);

/** Options of a function, to be combined with |. */
typedef int32_t wick_function_flags;
enum {
    WICK_FUNCTION_NO_ZEROS = 1,   /**< The gradient of an output that was not used is the handle 0. */
    WICK_FUNCTION_KEEPS_SAVED = 2 /**< No pass frees the saved tensors. */
};

/**
 * As `wick_function_record`, with options. An output that `is_dirty` is an input that the host has changed in place:
 * if the function is recorded, that tensor itself is the result, and gets the new history. One that `is_constant` has
 * no gradient.
 */
WICK_API wick_error *wick_function_record_marked(WICK_OPTIONAL wick_context context, const char *name,
                                                 WICK_COUNT(input_count) const wick_tensor *inputs, int64_t input_count,
                                                 WICK_COUNT(output_count) const wick_tensor *outputs,
                                                 WICK_OPTIONAL WICK_COUNT(output_count) const wick_bool *is_dirty,
                                                 WICK_OPTIONAL WICK_COUNT(output_count) const wick_bool *is_constant,
                                                 int64_t output_count, WICK_COUNT(saved_count) const wick_tensor *saved,
                                                 int64_t saved_count, wick_function_flags flags, wick_derivative derive,
                                                 WICK_OPTIONAL wick_deleter deleter, WICK_OPTIONAL void *state,
                                                 WICK_OUT WICK_OWNED WICK_COUNT(output_count) wick_tensor *results);

/** Sees a gradient. It may write a `replacement` of the same shape, type and device, or leave that 0. */
typedef wick_error *(*wick_hook)(WICK_OPTIONAL void *state, wick_context context, wick_tensor gradient,
                                 WICK_OUT WICK_OWNED wick_tensor *replacement);

/**
 * Has each pass call `hook` as soon as it has the whole gradient of a tensor that requires one. Hooks run in the order
 * of their adding, and a leaf accumulates what the last one leaves, at once. A hook on another tensor stays with the
 * value that this has now, through in-place ops.
 *
 * The deleter runs once, on any thread, when the hook has been removed and is not running, or when the tensor and its
 * history are gone; never if this call fails.
 */
WICK_API wick_error *wick_add_hook(wick_tensor tensor, wick_hook hook, WICK_OPTIONAL wick_deleter deleter,
                                   WICK_OPTIONAL void *state, WICK_OUT int64_t *id);

/** Removes a hook that was added to this tensor, if it is still there. A hook may remove itself, or another. */
WICK_API wick_error *wick_remove_hook(wick_tensor tensor, int64_t id);

/** Has a tensor that is not a leaf accumulate its gradient too, after its hooks, for `wick_grad`. */
WICK_API wick_error *wick_retain_grad(wick_tensor tensor);

/** Tells whether a tensor that is not a leaf accumulates its gradient. */
WICK_API wick_error *wick_retains_grad(wick_tensor tensor, WICK_OUT wick_bool *retains);

WICK_END

#endif
