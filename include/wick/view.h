/** @file
 * Views, which share their input's storage, and joining.
 */
#ifndef WICK_VIEW_H
#define WICK_VIEW_H

#include "base.h"

WICK_BEGIN

/** A view with another shape, of which one size may be -1. Fails if the strides do not allow it. */
WICK_API wick_error *wick_view(WICK_OPTIONAL wick_context context, wick_tensor x, WICK_COUNT(ndim) const int64_t *shape,
                               int64_t ndim, WICK_OUT WICK_OWNED wick_tensor *result);

/** As `wick_view`, but copies where a view is impossible. */
WICK_API wick_error *wick_reshape(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_COUNT(ndim) const int64_t *shape, int64_t ndim,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** Reshapes the dimensions from `first` to `last` into one. */
WICK_API wick_error *wick_flatten(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t first, int64_t last,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** Reorders the dimensions. */
WICK_API wick_error *wick_permute(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_COUNT(ndim) const int64_t *dims, int64_t ndim,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** Swaps two dimensions. */
WICK_API wick_error *wick_transpose(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim0, int64_t dim1,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** Drops those of the given dimensions that have size 1; all such dimensions if none is given. */
WICK_API wick_error *wick_squeeze(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_COUNT(count) const int64_t *dims, int64_t count,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** Inserts a dimension of size 1. */
WICK_API wick_error *wick_unsqueeze(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** Repeats dimensions of size 1 without a copy. A size of -1 keeps the input's. */
WICK_API wick_error *wick_expand(WICK_OPTIONAL wick_context context, wick_tensor x,
                                 WICK_COUNT(ndim) const int64_t *shape, int64_t ndim,
                                 WICK_OUT WICK_OWNED wick_tensor *result);

/** Every `step`th position of a dimension from `start` up to `end`, which are clamped as in a Python slice. */
WICK_API wick_error *wick_slice(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, int64_t start,
                                int64_t end, int64_t step, WICK_OUT WICK_OWNED wick_tensor *result);

/** `length` positions of a dimension from `start`, which must all exist. */
WICK_API wick_error *wick_narrow(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, int64_t start,
                                 int64_t length, WICK_OUT WICK_OWNED wick_tensor *result);

/** One position of a dimension, which is dropped. */
WICK_API wick_error *wick_select(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, int64_t index,
                                 WICK_OUT WICK_OWNED wick_tensor *result);

/** A view of the storage with any sizes, strides and offset that stay inside it. */
WICK_API wick_error *wick_as_strided(WICK_OPTIONAL wick_context context, wick_tensor x,
                                     WICK_COUNT(ndim) const int64_t *shape, WICK_COUNT(ndim) const int64_t *strides,
                                     int64_t ndim, int64_t storage_offset, WICK_OUT WICK_OWNED wick_tensor *result);

/** Joins tensors along a dimension that they have. */
WICK_API wick_error *wick_cat(WICK_OPTIONAL wick_context context, WICK_COUNT(count) const wick_tensor *tensors,
                              int64_t count, int64_t dim, WICK_OUT WICK_OWNED wick_tensor *result);

/** Joins tensors of one shape along a new dimension. */
WICK_API wick_error *wick_stack(WICK_OPTIONAL wick_context context, WICK_COUNT(count) const wick_tensor *tensors,
                                int64_t count, int64_t dim, WICK_OUT WICK_OWNED wick_tensor *result);

/** A view of a diagonal of two dimensions, which becomes the last. A positive `offset` lies above the main one. */
WICK_API wick_error *wick_diagonal(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t offset, int64_t dim0,
                                   int64_t dim1, WICK_OUT WICK_OWNED wick_tensor *result);

/** A view of the windows of `size` positions along a dimension, `step` apart. Each lies along a new last dimension. */
WICK_API wick_error *wick_unfold(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, int64_t size,
                                 int64_t step, WICK_OUT WICK_OWNED wick_tensor *result);

/** A copy in reverse order along each of the dimensions given. */
WICK_API wick_error *wick_flip(WICK_OPTIONAL wick_context context, wick_tensor x, WICK_COUNT(count) const int64_t *dims,
                               int64_t count, WICK_OUT WICK_OWNED wick_tensor *result);

/** Views of consecutive pieces of a dimension, whose sizes add up to its own. */
WICK_API wick_error *wick_split(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_COUNT(count) const int64_t *sizes, int64_t count, int64_t dim,
                                WICK_OUT WICK_OWNED WICK_COUNT(count) wick_tensor *results);

/** A copy with the elements moved `shift` places on along a dimension. Those that leave one end enter at the other. */
WICK_API wick_error *wick_roll(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t shift, int64_t dim,
                               WICK_OUT WICK_OWNED wick_tensor *result);

/** A copy with each of the last `count` dimensions repeated as a whole. Dimensions that `x` lacks are added in front.
 */
WICK_API wick_error *wick_repeat(WICK_OPTIONAL wick_context context, wick_tensor x,
                                 WICK_COUNT(count) const int64_t *times, int64_t count,
                                 WICK_OUT WICK_OWNED wick_tensor *result);

/** A copy with each position of a dimension repeated in turn. */
WICK_API wick_error *wick_repeat_interleave(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t times,
                                            int64_t dim, WICK_OUT WICK_OWNED wick_tensor *result);

/** A copy of each matrix with zeros above a diagonal. A positive `offset` lies above the main one. */
WICK_API wick_error *wick_tril(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t offset,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_tril` in place. */
WICK_API wick_error *wick_tril_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t offset);

/** A copy of each matrix with zeros below a diagonal. */
WICK_API wick_error *wick_triu(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t offset,
                               WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_triu` in place. */
WICK_API wick_error *wick_triu_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t offset);

WICK_END

#endif
