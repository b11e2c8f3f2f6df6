/** @file
 * Reading and writing by index.
 *
 * An index out of range is an error. On a GPU, the next read or synchronize of that device reports it.
 */
#ifndef WICK_INDEXING_H
#define WICK_INDEXING_H

#include "base.h"

WICK_BEGIN

/** What one subscript is. */
typedef int32_t wick_subscript_kind;
enum {
    WICK_SUBSCRIPT_INTEGER = 0,  /**< The position `start`; the dimension is dropped. */
    WICK_SUBSCRIPT_SLICE = 1,    /**< `start`, `end` and `step`, as `wick_slice` takes them. */
    WICK_SUBSCRIPT_ELLIPSIS = 2, /**< All dimensions that no other subscript names. */
    WICK_SUBSCRIPT_NEW_AXIS = 3, /**< A new dimension of size 1. */
    WICK_SUBSCRIPT_TENSOR = 4 /**< The int64 or int32 positions in `tensor`, or those where it is true if it is bool. */
};

/** One of the subscripts in `x[a, b, c]`. */
typedef struct wick_subscript {
    wick_subscript_kind kind; /**< Which of the other fields count. */
    int64_t start;            /**< The position, or the slice's first. */
    int64_t end;              /**< Where the slice stops; `INT64_MAX` for the dimension's end. */
    int64_t step;             /**< The slice's step, at least 1. */
    wick_tensor tensor;       /**< The index tensor. */
} wick_subscript;

/** `x[subscripts]`: a view, or a copy if any subscript is a tensor. */
WICK_API wick_error *wick_index(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_COUNT(count) const wick_subscript *subscripts, int64_t count,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** `self[subscripts] = value`, or `+=` with repeated positions adding up if `accumulate`. */
WICK_API wick_error *wick_index_put_inplace(WICK_OPTIONAL wick_context context, wick_tensor self,
                                            WICK_COUNT(count) const wick_subscript *subscripts, int64_t count,
                                            wick_operand value, wick_bool accumulate);

/** The positions of a dimension that a vector of indices names. */
WICK_API wick_error *wick_index_select(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim,
                                       wick_tensor index, WICK_OUT WICK_OWNED wick_tensor *result);

/** For each element of `index`, the element of `x` at the same place but for that position along `dim`. */
WICK_API wick_error *wick_gather(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_tensor index,
                                 WICK_OUT WICK_OWNED wick_tensor *result);

/** Turns int64 labels into int64 rows with a single one. With `classes` -1, the largest label decides. */
WICK_API wick_error *wick_one_hot(WICK_OPTIONAL wick_context context, wick_tensor labels, int64_t classes,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** The reverse of `wick_gather`: a copy of `x` with `source` written, or added if `accumulate`, where `index` says. */
WICK_API wick_error *wick_scatter(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_tensor index,
                                  wick_operand source, wick_bool accumulate, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_scatter` in place. */
WICK_API wick_error *wick_scatter_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t dim,
                                          wick_tensor index, wick_operand source, wick_bool accumulate);

/** The coordinates of each nonzero element, a row each, in row-major order. It waits for the device. */
WICK_API wick_error *wick_nonzero(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** The reverse of `wick_index_select`: a copy of `x` with the slices of `source` written where `index` says. */
WICK_API wick_error *wick_index_copy(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_tensor index,
                                     wick_tensor source, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_index_copy` in place. */
WICK_API wick_error *wick_index_copy_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t dim,
                                             wick_tensor index, wick_tensor source);

/** As `wick_index_copy`, but the slices are added. */
WICK_API wick_error *wick_index_add(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t dim, wick_tensor index,
                                    wick_tensor source, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_index_add` in place. */
WICK_API wick_error *wick_index_add_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t dim,
                                            wick_tensor index, wick_tensor source);

/** A vector of the elements where a bool mask is true. The two broadcast together. It waits for the device. */
WICK_API wick_error *wick_masked_select(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor mask,
                                        WICK_OUT WICK_OWNED wick_tensor *result);

/** The reverse of `wick_masked_select`: a copy of `x` with the first elements of `source` written, in row-major order,
 * where a bool mask is true. It waits for the device. */
WICK_API wick_error *wick_masked_scatter(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor mask,
                                         wick_tensor source, WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_masked_scatter` in place. The mask broadcasts to `self`. */
WICK_API wick_error *wick_masked_scatter_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_tensor mask,
                                                 wick_tensor source);

WICK_END

#endif
