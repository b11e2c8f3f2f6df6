/** @file
 * Order statistics and histograms.
 */
#ifndef WICK_STATISTICS_H
#define WICK_STATISTICS_H

#include "base.h"

WICK_BEGIN

/** The `k`th least element along a dimension, counting from 1, and where it is. */
WICK_API wick_error *wick_kthvalue(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t k, int64_t dim,
                                   wick_bool keep, WICK_OUT WICK_OWNED wick_tensor *values,
                                   WICK_OUT WICK_OWNED wick_tensor *indices);

/** The middle element along a dimension, or the lower of the two. A NaN makes it NaN, unless `skip_nan`. Elements that
 * equal it share the gradient. */
WICK_API wick_error *wick_median(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_bool keep,
                                 wick_bool skip_nan, WICK_OUT WICK_OWNED wick_tensor *result);

/** Quantiles along a dimension of a float32 or float64 tensor, interpolated linearly. `q` has that type and lies from 0
 * to 1. If it is a vector, its dimension comes first in the result. It waits for the device. */
WICK_API wick_error *wick_quantile(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor q, int64_t dim,
                                   wick_bool keep, wick_bool skip_nan, WICK_OUT WICK_OWNED wick_tensor *result);

/** The least of the commonest elements along a dimension, and where it last occurs. */
WICK_API wick_error *wick_mode(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_bool keep,
                               WICK_OUT WICK_OWNED wick_tensor *values, WICK_OUT WICK_OWNED wick_tensor *indices);

/** How often each number from 0 up occurs in a vector of integers, or the sum of its `weights`. The result has at least
 * `least_length` elements. It waits for the device. */
WICK_API wick_error *wick_bincount(WICK_OPTIONAL wick_context context, wick_tensor x, WICK_OPTIONAL wick_tensor weights,
                                   int64_t least_length, WICK_OUT WICK_OWNED wick_tensor *result);

/** How many elements lie between each two neighbours in a vector of ascending `edges`, or the sum of their `weights`. A
 * bin includes its left edge, and the last bin its right one too. */
WICK_API wick_error *wick_histogram(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor edges,
                                    WICK_OPTIONAL wick_tensor weights, WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
