/** @file
 * Functions of matrices. Where a tensor has more than two dimensions, the others make a batch.
 */
#ifndef WICK_LINALG_H
#define WICK_LINALG_H

#include "base.h"

WICK_BEGIN

/** The sum of products over pairs of dimensions. The result has the other dimensions of `a`, and then those of `b`. */
WICK_API wick_error *wick_tensordot(WICK_OPTIONAL wick_context context, wick_tensor a, wick_tensor b,
                                    WICK_COUNT(count) const int64_t *a_dims, WICK_COUNT(count) const int64_t *b_dims,
                                    int64_t count, WICK_OUT WICK_OWNED wick_tensor *result);

/** The product of 2 to 1,024 matrices, in the order that takes least work. The first and the last may be vectors. */
WICK_API wick_error *wick_multi_dot(WICK_OPTIONAL wick_context context, WICK_COUNT(count) const wick_tensor *matrices,
                                    int64_t count, WICK_OUT WICK_OWNED wick_tensor *result);

/** A square matrix to a power that is not negative. */
WICK_API wick_error *wick_matrix_power(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t exponent,
                                       WICK_OUT WICK_OWNED wick_tensor *result);

/** The exponential of a square matrix. It waits for the device. */
WICK_API wick_error *wick_matrix_exp(WICK_OPTIONAL wick_context context, wick_tensor x,
                                     WICK_OUT WICK_OWNED wick_tensor *result);

/** A norm of the matrices that lie along two dimensions. Of order 1, it is the greatest sum of a column's magnitudes;
 * of order infinity, a row's; and of order 2, the greatest singular value. The negative orders take the least instead.
 * For the Frobenius norm, see `wick_norm`. */
WICK_API wick_error *wick_matrix_norm(WICK_OPTIONAL wick_context context, wick_tensor x, double order, int64_t row_dim,
                                      int64_t column_dim, wick_bool keep, WICK_OUT WICK_OWNED wick_tensor *result);

/** The sum of the singular values of the matrices that lie along two dimensions. */
WICK_API wick_error *wick_nuclear_norm(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t row_dim,
                                       int64_t column_dim, wick_bool keep, WICK_OUT WICK_OWNED wick_tensor *result);

/** The `p`-norm of the difference of each row of `a` and each row of `b`. With `by_product`, a `p` of 2 goes through a
 * matrix product, which is faster for long rows, but loses digits where rows are close. */
WICK_API wick_error *wick_cdist(WICK_OPTIONAL wick_context context, wick_tensor a, wick_tensor b, double p,
                                wick_bool by_product, WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
