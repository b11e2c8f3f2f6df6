/** @file
 * Optimizers, with PyTorch's formulas. Each parameter is updated in one pass, and a GPU gets those passes in a batch.
 *
 * Parameters are floating-point leaves, on any devices; one that is listed twice is updated once. 16-bit parameters
 * have float32 state. For groups with different settings, make an optimizer for each. Threads may share one.
 */
#ifndef WICK_OPTIMIZER_H
#define WICK_OPTIMIZER_H

#include "dictionary.h"

WICK_BEGIN

/** A handle to an optimizer, which keeps its parameters alive. */
typedef wick_handle wick_optimizer;

/** Stochastic gradient descent. `nesterov` needs a momentum. */
WICK_API wick_error *wick_sgd_new(WICK_COUNT(count) const wick_tensor *parameters, int64_t count, double rate,
                                  double momentum, double weight_decay, wick_bool nesterov,
                                  WICK_OUT WICK_OWNED wick_optimizer *result);

/** Adam with decoupled weight decay. PyTorch's defaults are 0.001, 0.9, 0.999, 1e-8 and 0.01. */
WICK_API wick_error *wick_adamw_new(WICK_COUNT(count) const wick_tensor *parameters, int64_t count, double rate,
                                    double beta1, double beta2, double epsilon, double weight_decay,
                                    WICK_OUT WICK_OWNED wick_optimizer *result);

/**
 * Updates each parameter that has a gradient, recording nothing for backward. Each counts its own steps.
 *
 * After a failure, each parameter and its state are wholly updated or untouched, and the error says how many are
 * updated. The next step then updates only the rest, unless `wick_optimizer_zero_grad` or a restore comes first.
 */
WICK_API wick_error *wick_optimizer_step(WICK_OPTIONAL wick_context context, wick_optimizer optimizer);

/** Removes the parameters' gradients. */
WICK_API wick_error *wick_optimizer_zero_grad(wick_optimizer optimizer);

/** Sets the learning rate of later steps. */
WICK_API wick_error *wick_optimizer_set_rate(wick_optimizer optimizer, double rate);

/** Tells the learning rate. */
WICK_API wick_error *wick_optimizer_rate(wick_optimizer optimizer, WICK_OUT double *rate);

/**
 * What a resumed run needs, as tensors that later steps do not change: "rate", "steps" with a count for each parameter,
 * and for the parameter at position N, "N.exp_avg" and "N.exp_avg_sq", or "N.momentum_buffer" if there is a momentum.
 */
WICK_API wick_error *wick_optimizer_state(wick_optimizer optimizer, WICK_OUT WICK_OWNED wick_dictionary *result);

/**
 * Takes on a `wick_optimizer_state`, from any device, of an optimizer of the same kind with parameters of the same
 * shapes. Settings other than the rate stay as they are. A failure changes nothing.
 */
WICK_API wick_error *wick_optimizer_restore(wick_optimizer optimizer, wick_dictionary state);

WICK_END

#endif
