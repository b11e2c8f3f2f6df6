/** @file
 * Sharing tensors with other libraries through DLPack 1.x, without a copy.
 *
 * A `managed` is a `DLManagedTensorVersioned *`. Streams are numbered as for Python's `__dlpack__`: a driver's stream
 * by its address; the default stream as 1 on CUDA and 0 on HIP; CUDA's per-thread stream as 2; and -1 for no ordering.
 * Each side sees the other's writes, so ops on shared memory are not deferred.
 */
#ifndef WICK_DLPACK_H
#define WICK_DLPACK_H

#include "base.h"

WICK_BEGIN

/**
 * Lends a tensor's elements, without their history. On a GPU, the later work of `consumer_stream` waits for the work
 * that makes them; 0 is the default stream on CUDA too. On the CPU the stream is ignored. The result, NULL after a
 * failure, keeps the memory alive until its deleter is called: once, on any thread.
 */
WICK_API wick_error *wick_dlpack_export(WICK_OPTIONAL wick_context context, wick_tensor tensor, int64_t consumer_stream,
                                        WICK_OUT void **managed);

/**
 * Makes a tensor over a producer's memory. On success Wick owns `managed`, and calls its deleter once, on any thread,
 * when nothing uses the memory any more. After a failure the caller still owns it.
 *
 * On a GPU, the producer must have been given the `wick_dlpack_stream` of the same context. Read-only memory is never
 * written: an in-place op, or taking its address, first gives the tensor a copy. Negative strides are refused.
 */
WICK_API wick_error *wick_dlpack_import(WICK_OPTIONAL wick_context context, void *managed,
                                        WICK_OUT WICK_OWNED wick_tensor *result);

/** The stream to name to a producer, for a tensor that this context will import on a device; -1 for the CPU. */
WICK_API wick_error *wick_dlpack_stream(WICK_OPTIONAL wick_context context, wick_device device,
                                        WICK_OUT int64_t *stream);

/** Calls the deleter of a `managed` that no consumer has taken, whoever made it. */
WICK_API void wick_dlpack_delete(WICK_OPTIONAL void *managed);

WICK_END

#endif
