/** @file
 * Losses.
 */
#ifndef WICK_LOSS_H
#define WICK_LOSS_H

#include "base.h"

WICK_BEGIN

/** How a loss combines its elements. */
typedef int32_t wick_reduction;
enum { WICK_REDUCTION_NONE = 0, WICK_REDUCTION_MEAN = 1, WICK_REDUCTION_SUM = 2 };

/** Minus the log-probability of each label. Classes lie along dimension 1, or 0 of a vector. */
WICK_API wick_error *wick_nll_loss(WICK_OPTIONAL wick_context context, wick_tensor log_probabilities,
                                   wick_tensor target, WICK_OPTIONAL wick_tensor weight, wick_reduction reduction,
                                   int64_t ignore_index, WICK_OUT WICK_OWNED wick_tensor *result);

/** The cross-entropy of logits against labels, or against probabilities of the logits' shape. */
WICK_API wick_error *wick_cross_entropy(WICK_OPTIONAL wick_context context, wick_tensor logits, wick_tensor target,
                                        WICK_OPTIONAL wick_tensor weight, wick_reduction reduction,
                                        int64_t ignore_index, double label_smoothing,
                                        WICK_OUT WICK_OWNED wick_tensor *result);

/** The cross-entropy of sigmoid(logits) against probabilities, computed stably. */
WICK_API wick_error *wick_binary_cross_entropy_with_logits(WICK_OPTIONAL wick_context context, wick_tensor logits,
                                                           wick_tensor target, WICK_OPTIONAL wick_tensor weight,
                                                           WICK_OPTIONAL wick_tensor positive_weight,
                                                           wick_reduction reduction,
                                                           WICK_OUT WICK_OWNED wick_tensor *result);

/** The squared difference. */
WICK_API wick_error *wick_mse_loss(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor target,
                                   wick_reduction reduction, WICK_OUT WICK_OWNED wick_tensor *result);

/** The absolute difference. */
WICK_API wick_error *wick_l1_loss(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor target,
                                  wick_reduction reduction, WICK_OUT WICK_OWNED wick_tensor *result);

/** Half the squared difference up to `delta`, which is positive, and from there a line with that slope. */
WICK_API wick_error *wick_huber_loss(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor target,
                                     double delta, wick_reduction reduction, WICK_OUT WICK_OWNED wick_tensor *result);

/**
 * Connectionist temporal classification, of log-probabilities of shape [steps, batch, classes] or [steps, classes].
 * `targets` is [batch, longest], or all the targets end to end. A mean first divides each loss by its target's length.
 * As in PyTorch, the gradient holds for inputs that come from a log-softmax, and has no derivative.
 */
WICK_API wick_error *wick_ctc_loss(WICK_OPTIONAL wick_context context, wick_tensor log_probabilities,
                                   wick_tensor targets, wick_tensor input_lengths, wick_tensor target_lengths,
                                   int64_t blank, wick_bool zero_infinity, wick_reduction reduction,
                                   WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
