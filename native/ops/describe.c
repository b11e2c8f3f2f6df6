/* The facts about a tensor. */
#include "diagnostics/spans.h"
#include "ops/export.h"

__attribute__((always_inline)) static inline void describe(const tensor *x, wick_tensor_info *info) {
    *info = (wick_tensor_info){
        .numel = x->numel,
        .storage_offset = x->offset,
        .ndim = x->ndim,
        .dtype = x->dtype,
        .device = x->home->id,
        .is_contiguous = x->is_contiguous,
        /* PyTorch says so of any view of a tracked tensor, even one through which no gradient flows. */
        .requires_grad = is_tracked(x) || (x->base && is_tracked(x->base)),
        .is_leaf = x->is_variable || !is_tracked(x),
    };
}

/* TorchSharp asks for the count of elements at each one that it copies, and for the strides at each address, so these
 * are worth doing without a call. Unless this gives NULL, it has begun a step of a solo. */
__attribute__((always_inline)) static inline const tensor *peek(wick_tensor handle, presence **alone) {
    if (current_observers() || !(*alone = solo_begin()))
        return NULL;
    const tensor *x = (const tensor *)handle_peek(handle, &tensor_class);
    if (!x)
        solo_end(*alone);
    return x;
}

__attribute__((noinline)) static wick_error *describe_in_a_call(wick_tensor handle, wick_tensor_info *info) {
    call frame, *c = call_begin(&frame, "describe", 0);
    const tensor *x = TENSOR(handle);
    if (REQUIRE_POINTER(c, info))
        describe(x, info);
    return call_end(c);
}

wick_error *wick_describe(wick_tensor handle, wick_tensor_info *info) {
    presence *alone;
    const tensor *x = info ? peek(handle, &alone) : NULL;
    if (!x)
        return describe_in_a_call(handle, info);
    describe(x, info);
    solo_end(alone);
    return NULL;
}

static void list(const tensor *x, bool strides, int64_t *entries, int64_t *ndim) {
    *ndim = x->ndim;
    for (int d = 0; d < x->ndim; d++)
        entries[d] = strides ? x->strides[d] : x->shape[d];
}

static wick_error *list_per_dim(wick_tensor handle, bool strides, int64_t *entries, int64_t capacity, int64_t *ndim) {
    presence *alone;
    const tensor *x = entries && ndim && capacity >= WICK_MAX_DIMS ? peek(handle, &alone) : NULL;
    if (x) {
        list(x, strides, entries, ndim);
        solo_end(alone);
        return NULL;
    }
    call frame, *c = call_begin(&frame, strides ? "strides" : "shape", 0);
    x = TENSOR(handle);
    if (REQUIRE_POINTER(c, ndim) &&
        REQUIRE(c, capacity >= x->ndim, WICK_ERROR_ARGUMENT,
                "there is room for %" PRId64 " entries, and the tensor has %d dimensions", capacity, x->ndim) &&
        (!capacity || REQUIRE_POINTER(c, entries)))
        list(x, strides, entries, ndim);
    return call_end(c);
}

wick_error *wick_shape(wick_tensor handle, int64_t *sizes, int64_t capacity, int64_t *ndim) {
    return list_per_dim(handle, false, sizes, capacity, ndim);
}

wick_error *wick_strides(wick_tensor handle, int64_t *strides, int64_t capacity, int64_t *ndim) {
    return list_per_dim(handle, true, strides, capacity, ndim);
}
