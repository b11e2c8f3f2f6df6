/** @file
 * Seeded random numbers. The generator 0 stands for the default one of the tensor's device.
 */
#ifndef WICK_RANDOM_H
#define WICK_RANDOM_H

#include "base.h"

WICK_BEGIN

/** Seeds the default generator of every device, those not yet used too. */
WICK_API wick_error *wick_manual_seed(uint64_t seed);

/** Seeds the default generator of one device. */
WICK_API wick_error *wick_device_manual_seed(wick_device device, uint64_t seed);

/** Makes a generator. It serves any device, with a different sequence on each kind. */
WICK_API wick_error *wick_generator_new(uint64_t seed, WICK_OUT WICK_OWNED wick_generator *result);

/** A handle to a device's default generator. */
WICK_API wick_error *wick_generator_default(wick_device device, WICK_OUT WICK_OWNED wick_generator *result);

/** Starts a generator's sequence anew. */
WICK_API wick_error *wick_generator_seed(wick_generator generator, uint64_t seed);

/** The seed that a generator's sequence started from. */
WICK_API wick_error *wick_generator_initial_seed(wick_generator generator, WICK_OUT uint64_t *seed);

/** A generator's place in its sequence, on any device, as a uint8 tensor on the CPU. The bytes are those of PyTorch's
 * CPU generator. */
WICK_API wick_error *wick_generator_state(wick_generator generator, WICK_OUT WICK_OWNED wick_tensor *result);

/** Returns a generator to a state from `wick_generator_state` or from PyTorch. Other bytes are refused, and change
 * nothing. */
WICK_API wick_error *wick_generator_restore(wick_generator generator, wick_tensor state);

/** Fills a floating-point tensor uniformly from [low, high). */
WICK_API wick_error *wick_uniform_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double low, double high,
                                          WICK_OPTIONAL wick_generator generator);

/** Fills a floating-point tensor from a normal distribution. */
WICK_API wick_error *wick_normal_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double mean,
                                         double deviation, WICK_OPTIONAL wick_generator generator);

/** Fills a tensor with whole numbers, uniformly from [low, high). */
WICK_API wick_error *wick_randint_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t low,
                                          int64_t high, WICK_OPTIONAL wick_generator generator);

/** Fills a tensor with ones, each with probability `p`, and zeros. */
WICK_API wick_error *wick_bernoulli_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double p,
                                            WICK_OPTIONAL wick_generator generator);

/** The numbers from 0 to `count` - 1 in random order, int64 by default. */
WICK_API wick_error *wick_randperm(WICK_OPTIONAL wick_context context, int64_t count, wick_dtype dtype,
                                   wick_device device, WICK_OPTIONAL wick_generator generator,
                                   WICK_OUT WICK_OWNED wick_tensor *result);

/** Zeroes each element with probability `p` and scales the rest by 1 / (1 - p). */
WICK_API wick_error *wick_dropout(WICK_OPTIONAL wick_context context, wick_tensor x, double p,
                                  WICK_OPTIONAL wick_generator generator, WICK_OUT WICK_OWNED wick_tensor *result);

/** As `wick_dropout`, with one draw for each whole channel of an input of shape [batch, channels, ...]. */
WICK_API wick_error *wick_channel_dropout(WICK_OPTIONAL wick_context context, wick_tensor x, double p,
                                          WICK_OPTIONAL wick_generator generator,
                                          WICK_OUT WICK_OWNED wick_tensor *result);

/** Draws `count` places from a vector of weights, or from each row of a matrix, in proportion to those weights. */
WICK_API wick_error *wick_multinomial(WICK_OPTIONAL wick_context context, wick_tensor weights, int64_t count,
                                      wick_bool replacement, WICK_OPTIONAL wick_generator generator,
                                      WICK_OUT WICK_OWNED wick_tensor *result);

/** Fills a tensor with the numbers of trials up to a first success of probability `p`. */
WICK_API wick_error *wick_geometric_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double p,
                                            WICK_OPTIONAL wick_generator generator);

/** Fills a floating-point tensor from the part of a normal distribution that lies in [low, high]. */
WICK_API wick_error *wick_truncated_normal_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double mean,
                                                   double deviation, double low, double high,
                                                   WICK_OPTIONAL wick_generator generator);

/** Fills a floating-point tensor with `gain` times a random matrix whose rows or columns are orthonormal. The
 * dimensions after the first count as one. */
WICK_API wick_error *wick_orthogonal_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, double gain,
                                             WICK_OPTIONAL wick_generator generator);

/** A Poisson count for each rate. A negative rate is an error on the CPU, and gives NaN on a GPU. */
WICK_API wick_error *wick_poisson(WICK_OPTIONAL wick_context context, wick_tensor rates,
                                  WICK_OPTIONAL wick_generator generator, WICK_OUT WICK_OWNED wick_tensor *result);

/** The successes in each number of trials. `p` is of the same floating-point type, and broadcasts to `trials`. */
WICK_API wick_error *wick_binomial(WICK_OPTIONAL wick_context context, wick_tensor trials, wick_tensor p,
                                   WICK_OPTIONAL wick_generator generator, WICK_OUT WICK_OWNED wick_tensor *result);

/** A sample of the gamma distribution of scale 1 for each shape, with a gradient in that shape. */
WICK_API wick_error *wick_standard_gamma(WICK_OPTIONAL wick_context context, wick_tensor shapes,
                                         WICK_OPTIONAL wick_generator generator,
                                         WICK_OUT WICK_OWNED wick_tensor *result);

/** A sample of the Dirichlet distribution along the last dimension. It has no derivative: for one, normalise
 * `wick_standard_gamma`. */
WICK_API wick_error *wick_dirichlet(WICK_OPTIONAL wick_context context, wick_tensor concentrations,
                                    WICK_OPTIONAL wick_generator generator, WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
