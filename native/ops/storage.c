/* What lies behind a tensor's handle. */
#include "ops/export.h"

wick_error *wick_storage(wick_tensor handle, wick_tensor *result) {
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    return call_return(c, failed(c) ? NULL : tensor_alias(c, x, &(layout){1, 0, {x->store->size}, {1}}), result);
}

wick_error *wick_is_same(wick_tensor a, wick_tensor b, wick_bool *is_same) {
    CALL_BEGIN(c, 0);
    const tensor *first = TENSOR(a), *second = TENSOR(b);
    if (REQUIRE_POINTER(c, is_same))
        *is_same = first == second;
    return call_end(c);
}

wick_error *wick_is_inference(wick_tensor handle, wick_bool *is_inference) {
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    if (REQUIRE_POINTER(c, is_inference))
        *is_inference = x->store->is_inference;
    return call_end(c);
}

wick_error *wick_mark_inference(wick_tensor handle) {
    CALL_BEGIN(c, 0);
    tensor *x = TENSOR(handle);
    if (!failed(c))
        x->store->is_inference = true;
    return call_end(c);
}
