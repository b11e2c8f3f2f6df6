#include "identity.h"

#include "formula.h"

static bool is_variable(word x) {
    wick_tensor_info info = info_of(x);
    return info.requires_grad && info.is_leaf;
}

static bool have_one_shape(word a, word b) {
    extents first = sizes_of(a), second = sizes_of(b);
    return are_equal(&first, &second);
}

static void require_changeable(const char *op, word x) {
    if (is_variable(x) && is_recording())
        fail("%s: a leaf Variable that requires grad is being used in an in-place operation", op);
    require_not_inference(op, x);
}

void become(const char *op, word self, word view) {
    require_changeable(op, self);
    if (is_variable(self)) {
        word gradient = have_one_shape(self, view) ? op_grad(self) : 0;
        view = op_detach(view);
        if (ok() && check(wick_set_requires_grad(view, true)))
            check(wick_set_grad(view, gradient));
    }
    if (ok())
        check(wick_rebind(self, view));
}

void THSTensor_set_(word self, word source) {
    HOLD(source);
    require_one_dtype("set_", self, source);
    require_changeable("set_", self);
    if (info_of(self).device != info_of(source).device)
        fail("set_: the tensor and its source are on different devices");
    extents sizes = sizes_of(source);
    /* A module or an optimizer may have a handle of its own to a parameter, and must see the new values. */
    if (is_variable(self) && have_one_shape(self, source))
        op_copy_inplace(self, source);
    else
        become("set_", self, is_recording() ? op_expand(source, sizes.at, sizes.count) : op_detach(source));
    finish();
}

void THSTensor_vector_to_parameters(word vector, word list, int32_t count) {
    HOLD(vector);
    word *parameters = hold_all(address_in(list), count), *parts = scratch(count, sizeof *parts);
    suspend_grad();
    for (int64_t i = 0, start = 0; ok() && i < count; start += info_of(parameters[i++]).numel) {
        wick_tensor_info info = info_of(parameters[i]);
        if (info.device != info_of(parameters[0]).device)
            fail("vector_to_parameters: the parameters are on different devices");
        extents sizes = sizes_of(parameters[i]);
        parts[i] = op_view(op_slice(vector, 0, start, start + info.numel, 1), sizes.at, sizes.count);
    }
    for (int32_t i = 0; ok() && i < count; i++)
        op_copy_inplace(parameters[i], parts[i]);
    finish();
}
