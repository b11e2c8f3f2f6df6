/* Hooks on gradients, and retained gradients. */
#include "autograd/hooks.h"

#include "ops/export.h"

static bool require_gradient(call *c, const tensor *x) {
    return REQUIRE(c, is_tracked(x), WICK_ERROR_AUTOGRAD, "the tensor of shape %s does not require grad", SHAPE_OF(x));
}

wick_error *wick_add_hook(wick_tensor handle, wick_hook hook, wick_deleter deleter, void *state, int64_t *id) {
    CALL_BEGIN(c, 0);
    tensor *x = TENSOR(handle);
    callback *host =
        REQUIRE_POINTER(c, hook) && REQUIRE_POINTER(c, id) && require_gradient(c, x) ? hold(c, callback_new(c)) : NULL;
    if (host) {
        host->hook = hook;
        host->state = state;
        *id = add_hook(c, x, host);
        host->deleter = failed(c) ? NULL : deleter;
    }
    return call_end(c);
}

wick_error *wick_remove_hook(wick_tensor handle, int64_t id) {
    CALL_BEGIN(c, 0);
    remove_hook(TENSOR(handle), id);
    return call_end(c);
}

wick_error *wick_retain_grad(wick_tensor handle) {
    CALL_BEGIN(c, 0);
    tensor *x = TENSOR(handle);
    if (require_gradient(c, x) && !x->is_variable)
        retain_gradient(c, x);
    return call_end(c);
}

wick_error *wick_retains_grad(wick_tensor handle, wick_bool *retains) {
    CALL_BEGIN(c, 0);
    tensor *x = TENSOR(handle);
    if (REQUIRE_POINTER(c, retains))
        *retains = gradient_keeper(x) != x;
    return call_end(c);
}
