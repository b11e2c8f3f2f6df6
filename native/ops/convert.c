/* Copies: to another type, layout or device. */
#include "autograd/watcher.h"
#include "ops/export.h"

tensor *copy_to(call *c, tensor *x, wick_dtype dtype, const layout *geometry) {
    return DERIVED(c, &identity_rule, copy_as(c, x, x->home, dtype, geometry), x);
}

tensor *cloned(call *c, tensor *x) {
    return DERIVED(c, &identity_rule, copy_like(c, x, x->dtype), x);
}

tensor *contiguous(call *c, tensor *x) {
    if (x->is_contiguous)
        return x;
    layout geometry = layout_arg(c, x->shape, x->ndim);
    return copy_to(c, x, x->dtype, &geometry);
}

tensor *laid_out_like(call *c, tensor *x, tensor *const *operands, int count) {
    return DERIVED(c, &identity_rule, in_layout_of(c, x, operands, count), x);
}

static tensor *transfer(call *c, tensor *x, device *home, wick_dtype dtype, const layout *geometry) {
    /* Of memory that the host can see, even a plain copy would be a real one. */
    bool is_ready = !failed(c) && x->dtype == dtype && x->numel == x->store->size && is_dense(x);
    const char *from = materialize(c, is_ready ? x : copy_as(c, x, x->home, dtype, geometry));
    tensor *result = tensor_new(c, home, dtype, geometry);
    char *to = (char *)materialize(c, result);
    device_copy(c, home, to, x->home, from, (size_t)result->numel * (size_t)dtype_size(dtype));
    return result;
}

tensor *convert(call *c, tensor *x, device *home, wick_dtype dtype) {
    if (!x || is_number(x) || (x->home == home && x->dtype == dtype))
        return x;
    if (x->home == home)
        return DERIVED(c, &identity_rule, copy_like(c, x, dtype), x);
    layout geometry = dense_layout_like(x);
    return DERIVED(c, &identity_rule, transfer(c, x, home, dtype, &geometry), x);
}

static tensor *to(call *c, tensor *x, wick_dtype dtype, wick_device id, bool copy) {
    tensor *result = convert(c, x, id == WICK_DEVICE_AUTO ? x->home : device_arg(c, id), dtype_arg(c, dtype, x->dtype));
    return copy && result == x ? cloned(c, x) : bequeath_watcher(c, x, result);
}

EXPORT(to, (wick_tensor x, wick_dtype dtype, wick_device id, wick_bool copy), to(c, TENSOR(x), dtype, id, copy))
EXPORT(clone, (wick_tensor x), cloned(c, TENSOR(x)))
EXPORT(contiguous, (wick_tensor x), contiguous(c, TENSOR(x)))
EXPORT_EFFECT(copy, (wick_tensor first, wick_operand source), overwrite(c, self, OPERAND(source)))
