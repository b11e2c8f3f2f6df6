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

/* TorchSharp asks for the count of elements at each one that it copies, so this is worth doing without a call. */
static bool describe_solo(wick_tensor handle, wick_tensor_info *info) {
    presence *alone = !info || current_observers() ? NULL : solo_begin();
    if (!alone)
        return false;
    const tensor *x = (const tensor *)handle_peek(handle, &tensor_class);
    if (x)
        describe(x, info);
    solo_end(alone);
    return x != NULL;
}

wick_error *wick_describe(wick_tensor handle, wick_tensor_info *info) {
    if (describe_solo(handle, info))
        return NULL;
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    if (REQUIRE_POINTER(c, info))
        describe(x, info);
    return call_end(c);
}

static wick_error *list_per_dim(call *c, const tensor *x, const int64_t *from, int64_t *entries, int64_t capacity,
                                int64_t *ndim) {
    if (REQUIRE_POINTER(c, ndim) &&
        REQUIRE(c, capacity >= x->ndim, WICK_ERROR_ARGUMENT,
                "there is room for %" PRId64 " entries, and the tensor has %d dimensions", capacity, x->ndim) &&
        (!capacity || REQUIRE_POINTER(c, entries))) {
        *ndim = x->ndim;
        for (int d = 0; d < x->ndim; d++)
            entries[d] = from[d];
    }
    return call_end(c);
}

wick_error *wick_shape(wick_tensor handle, int64_t *sizes, int64_t capacity, int64_t *ndim) {
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    return list_per_dim(c, x, x->shape, sizes, capacity, ndim);
}

wick_error *wick_strides(wick_tensor handle, int64_t *strides, int64_t capacity, int64_t *ndim) {
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    return list_per_dim(c, x, x->strides, strides, capacity, ndim);
}
