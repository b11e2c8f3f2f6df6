/** @file
 * Sorting, searching, and running sums, products and extremes.
 */
#ifndef WICK_ORDERING_H
#define WICK_ORDERING_H

#include "base.h"

WICK_BEGIN

/** Sorts along a dimension, stably, with NaN as the greatest. Gives the elements and where they were. */
WICK_API wick_error *wick_sort(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_bool descending,
                               WICK_OUT WICK_OWNED wick_tensor *values, WICK_OUT WICK_OWNED wick_tensor *indices);

/** The first `count` elements of what `wick_sort` would give. */
WICK_API wick_error *wick_topk(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t count, int64_t dim,
                               wick_bool largest, WICK_OUT WICK_OWNED wick_tensor *values,
                               WICK_OUT WICK_OWNED wick_tensor *indices);

/** The running sum along a dimension, computed in `dtype`. Integers give int64 by default. */
WICK_API wick_error *wick_cumsum(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_dtype dtype,
                                 WICK_OUT WICK_OWNED wick_tensor *result);

/** The running product, likewise. */
WICK_API wick_error *wick_cumprod(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_dtype dtype,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** The running maximum along a dimension, and where it was last seen. NaN is the greatest. */
WICK_API wick_error *wick_cummax(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim,
                                 WICK_OUT WICK_OWNED wick_tensor *values, WICK_OUT WICK_OWNED wick_tensor *indices);

/** The running minimum, likewise. NaN is the least. */
WICK_API wick_error *wick_cummin(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim,
                                 WICK_OUT WICK_OWNED wick_tensor *values, WICK_OUT WICK_OWNED wick_tensor *indices);

/** The logarithm of the running sum of exponentials, without overflow. */
WICK_API wick_error *wick_logcumsumexp(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim,
                                       WICK_OUT WICK_OWNED wick_tensor *result);

/** The int64 places at which `values` would go into the ascending last dimension of `sorted`: before equal elements, or
 * after them if `right`. `sorted` is a vector, or differs from `values` in only its last size. */
WICK_API wick_error *wick_searchsorted(WICK_OPTIONAL wick_context context, wick_tensor sorted, wick_operand values,
                                       wick_bool right, WICK_OUT WICK_OWNED wick_tensor *result);

/** Whether each element of `x` equals some element of `members`. */
WICK_API wick_error *wick_isin(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor members,
                               WICK_OUT WICK_OWNED wick_tensor *result);

/** The distinct slices along a dimension, in ascending order; or if `consecutive`, one from each run of equal slices.
 * `inverse` tells which of them each slice of `x` is, and `counts` how often each occurs. It waits for the device. */
WICK_API wick_error *wick_unique(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_bool consecutive,
                                 WICK_OUT WICK_OWNED wick_tensor *values,
                                 WICK_OPTIONAL WICK_OUT WICK_OWNED wick_tensor *inverse,
                                 WICK_OPTIONAL WICK_OUT WICK_OWNED wick_tensor *counts);

WICK_END

#endif
