/** @file
 * What a tensor is, getting data in and out, and copies.
 */
#ifndef WICK_TENSOR_H
#define WICK_TENSOR_H

#include "base.h"

WICK_BEGIN

/** The facts about a tensor, but for its sizes and strides. */
typedef struct wick_tensor_info {
    int64_t numel;           /**< The number of elements. */
    int64_t storage_offset;  /**< Where the first element lies in the storage, in elements. */
    int32_t ndim;            /**< The number of dimensions. */
    wick_dtype dtype;        /**< The element type. */
    wick_device device;      /**< Where the elements are. */
    wick_bool is_contiguous; /**< Whether the elements lie in row-major order with no gaps. */
    wick_bool requires_grad; /**< Whether backward computes a gradient for it. */
    wick_bool is_leaf;       /**< Whether it has no recorded history. */
} wick_tensor_info;

/** Describes a tensor. */
WICK_API wick_error *wick_describe(wick_tensor tensor, WICK_OUT wick_tensor_info *info);

/** Writes a tensor's sizes. `capacity` is at least its number of dimensions; `WICK_MAX_DIMS` always is. */
WICK_API wick_error *wick_shape(wick_tensor tensor, WICK_OUT WICK_COUNT(capacity) int64_t *sizes, int64_t capacity,
                                WICK_OUT int64_t *ndim);

/** Writes a tensor's strides, in elements, as `wick_shape` writes its sizes. */
WICK_API wick_error *wick_strides(wick_tensor tensor, WICK_OUT WICK_COUNT(capacity) int64_t *strides, int64_t capacity,
                                  WICK_OUT int64_t *ndim);

/** The bytes that one element of a type takes. */
WICK_API wick_error *wick_dtype_size(wick_dtype dtype, WICK_OUT int64_t *bytes);

/** The type that an arithmetic op on two operands gives. */
WICK_API wick_error *wick_result_type(wick_operand a, wick_operand b, WICK_OUT wick_dtype *dtype);

/** Makes a tensor from a copy of row-major host data. `bytes` must be what the shape and the type need. */
WICK_API wick_error *wick_from_data(WICK_OPTIONAL wick_context context, WICK_COUNT(bytes) const void *data,
                                    int64_t bytes, WICK_COUNT(ndim) const int64_t *shape, int64_t ndim,
                                    wick_dtype dtype, wick_device device, WICK_OUT WICK_OWNED wick_tensor *result);

/** Tells a host that Wick no longer uses its memory. It may be called on any thread. */
typedef void (*wick_deleter)(void *state);

/**
 * Makes a CPU tensor over row-major host memory of at least the bytes that it needs, without a copy. The deleter runs
 * once, when nothing uses the memory any more, and never if this call fails.
 *
 * If `shared`, the host may go on reading and writing the memory: each sees the other's writes, so ops on it are never
 * deferred. Otherwise the host gives the memory up until the deleter runs.
 */
WICK_API wick_error *wick_wrap(WICK_COUNT(bytes) void *data, int64_t bytes, WICK_COUNT(ndim) const int64_t *shape,
                               int64_t ndim, wick_dtype dtype, wick_bool shared, WICK_OPTIONAL wick_deleter deleter,
                               WICK_OPTIONAL void *state, WICK_OUT WICK_OWNED wick_tensor *result);

/** Copies a tensor's elements to host memory in row-major order. `bytes` must be exactly their size. */
WICK_API wick_error *wick_read(wick_tensor tensor, WICK_OUT WICK_COUNT(bytes) void *data, int64_t bytes);

/** As `wick_read`, but fails unless the elements are of type `dtype`. */
WICK_API wick_error *wick_read_typed(wick_tensor tensor, wick_dtype dtype, WICK_OUT WICK_COUNT(bytes) void *data,
                                     int64_t bytes);

/**
 * The address of a tensor's first element on its device, NULL if it has none. It stays valid, for reading and writing,
 * while any view of the storage lives. Ops on that storage are no longer deferred, so prefer `wick_read`.
 */
WICK_API wick_error *wick_data_pointer(wick_tensor tensor, WICK_OUT void **address);

/** As `wick_data_pointer`, but the address is valid only until this very handle is released. Deferring then resumes. */
WICK_API wick_error *wick_borrow_data(wick_tensor tensor, WICK_OUT void **address);

/** Converts to a type and a device. If neither changes and `copy` is false, the result is the same tensor. */
WICK_API wick_error *wick_to(WICK_OPTIONAL wick_context context, wick_tensor x, wick_dtype dtype, wick_device device,
                             wick_bool copy, WICK_OUT WICK_OWNED wick_tensor *result);

/** A copy in a storage of its own. */
WICK_API wick_error *wick_clone(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** The same tensor if it is contiguous, else a contiguous copy. */
WICK_API wick_error *wick_contiguous(WICK_OPTIONAL wick_context context, wick_tensor x,
                                     WICK_OUT WICK_OWNED wick_tensor *result);

/** Overwrites `self` with a number, or with a tensor of any type and device that broadcasts to it. */
WICK_API wick_error *wick_copy_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, wick_operand source);

WICK_END

#endif
