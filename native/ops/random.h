/* Drawing random numbers, for formulas. */
#ifndef WICK_OPS_RANDOM_H
#define WICK_OPS_RANDOM_H

#include <wick/base.h>

#include "core/tensor.h"

/* The generator behind a handle, or the device's own for 0. */
generator *generator_arg(call *c, wick_generator handle, device *home);

/* A new tensor with a dense layout, filled in the order of its memory. `problem` lacks its count and data. */
tensor *drawn(call *c, random_problem problem, device *home, const layout *geometry, wick_generator source);

/* x with each element zeroed with probability `p`, and the rest scaled up. One draw serves all along `shared`. */
tensor *dropout(call *c, tensor *x, double p, dim_set shared, wick_generator source);

/* Advances a generator, for a routine that makes its own random numbers, without waiting for the device. */
uint64_t fresh_seed(call *c, device *home, wick_generator source);

#endif
