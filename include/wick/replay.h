/** @file
 * Step replay: a training or inference step that a GPU repeats as a CUDA or HIP graph, at almost no cost to the host.
 *
 * The first two runs call the step, and the second is captured. Later runs launch the graph and do not call it. So the
 * step must do the same each time: its own numbers and decisions are frozen. What may change is the elements of the
 * tensors that it uses, random numbers, and the rates of Wick's optimizers. On the CPU, every run calls the step.
 */
#ifndef WICK_REPLAY_H
#define WICK_REPLAY_H

#include "tensor.h"

WICK_BEGIN

/** A handle to a step and its graph, whose memory is its own until it is released. One thread at a time may run it. */
typedef wick_handle wick_replay;

/**
 * Does one step, on the calling thread, with a borrowed copy of the run's context. It hands over its `results`, any of
 * which may stay 0, and releases all other tensors that it has made.
 */
typedef wick_error *(*wick_step)(WICK_OPTIONAL void *state, wick_context context,
                                 WICK_OUT WICK_OWNED WICK_COUNT(count) wick_tensor *results, int64_t count);

/**
 * A step that works on `device`. The deleter runs once, on any thread, when the replay is gone; never if this call
 * fails.
 */
WICK_API wick_error *wick_replay_new(wick_device device, int64_t result_count, wick_step step,
                                     WICK_OPTIONAL wick_deleter deleter, WICK_OPTIONAL void *state,
                                     WICK_OUT WICK_OWNED wick_replay *result);

/**
 * Has the effects of one call of the step, and gives its results as new tensors with no history. The step itself is
 * called whenever the context's modes, or the gradients that it looks at, are not as they were at the capture.
 *
 * If the captured run did what a graph cannot repeat, the next run does nothing and fails with `WICK_ERROR_CAPTURE`,
 * which says why. Later runs start over.
 */
WICK_API wick_error *wick_replay_run(WICK_OPTIONAL wick_context context, wick_replay replay,
                                     WICK_OUT WICK_OWNED WICK_COUNT(count) wick_tensor *results, int64_t count);

/** Tells how many results the step has. */
WICK_API wick_error *wick_replay_result_count(wick_replay replay, WICK_OUT int64_t *count);

/** Tells how many runs have launched a graph. */
WICK_API wick_error *wick_replay_launches(wick_replay replay, WICK_OUT int64_t *count);

WICK_END

#endif
