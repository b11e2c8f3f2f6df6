/** @file
 * The L-BFGS optimizer, as PyTorch has it without a line search.
 *
 * One step needs the loss and the gradients at several points, so the host drives it:
 *
 *     wick_bool more = 1;
 *     for (int64_t evaluation = 0; more; evaluation++) {
 *         double loss = clear_gradients_and_run_backward();
 *         wick_lbfgs_advance(context, lbfgs, loss, evaluation, &more);
 *     }
 */
#ifndef WICK_LBFGS_H
#define WICK_LBFGS_H

#include "base.h"

WICK_BEGIN

/** A handle to an L-BFGS optimizer, which keeps its parameters alive. One thread at a time may advance it. */
typedef wick_handle wick_lbfgs;

/**
 * The parameters are floating-point leaves. A step ends after so many iterations or evaluations, when no element of a
 * gradient exceeds `gradient_tolerance`, or when the parameters or the loss change by less than `change_tolerance`.
 * It keeps two copies of the parameters for each of the last `history` iterations. PyTorch's defaults, from `rate` on,
 * are 1, 20, 25, 1e-7, 1e-9 and 100.
 */
WICK_API wick_error *wick_lbfgs_new(WICK_COUNT(count) const wick_tensor *parameters, int64_t count, double rate,
                                    int64_t max_iterations, int64_t max_evaluations, double gradient_tolerance,
                                    double change_tolerance, int64_t history, WICK_OUT WICK_OWNED wick_lbfgs *result);

/** Sets the length of later moves. */
WICK_API wick_error *wick_lbfgs_set_rate(wick_lbfgs lbfgs, double rate);

/**
 * Takes in the loss and the parameters' gradients, of which a missing one counts as zeros, and moves the parameters.
 * `evaluation` counts from 0 in each step. Tells whether the step wants one more.
 */
WICK_API wick_error *wick_lbfgs_advance(WICK_OPTIONAL wick_context context, wick_lbfgs lbfgs, double loss,
                                        int64_t evaluation, WICK_OUT wick_bool *more);

WICK_END

#endif
