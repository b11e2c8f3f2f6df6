/* Variables, their gradients, and starting a backward pass. */
#include "ops/backward.h"

#include "autograd/engine.h"
#include "autograd/watcher.h"
#include "core/capture.h"
#include "core/context.h"
#include "ops/export.h"
#include "ops/routine.h"

wick_error *wick_set_requires_grad(wick_tensor handle, wick_bool enabled) {
    CALL_BEGIN(c, 0);
    tensor *x = TENSOR(handle);
    bool is_leaf = x->is_variable || !is_tracked(x);
    if (!enabled && !is_leaf)
        fail(c, WICK_ERROR_AUTOGRAD, "only a leaf can stop requiring a gradient; use detach");
    if ((!enabled || require_real(c, x)) && !failed(c) && is_leaf && x->is_variable != (enabled != 0)) {
        x->is_variable = enabled != 0;
        set_history(x, NULL);
    }
    return call_end(c);
}

wick_error *wick_detach(wick_tensor handle, wick_tensor *result) {
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    return call_return(c, bequeath_watcher(c, x, tensor_alias(c, x, NULL)), result);
}

tensor *gradient_of(call *c, tensor *x) {
    x = gradient_keeper(x);
    note_gradient(x, true);
    os_spin_lock(&x->lock);
    tensor *gradient = retain(x->grad);
    os_spin_unlock(&x->lock);
    return hold(c, gradient);
}

void set_gradient(call *c, tensor *x, tensor *gradient) {
    if (failed(c))
        return;
    x = gradient_keeper(x);
    note_gradient(x, false);
    os_spin_lock(&x->lock);
    tensor *previous = x->grad;
    x->grad = retain(gradient);
    os_spin_unlock(&x->lock);
    hold(c, previous);
}

wick_error *wick_grad(wick_tensor x, wick_tensor *result) {
    CALL_BEGIN(c, 0);
    return call_return(c, gradient_of(c, TENSOR(x)), result);
}

static bool require_gradient_shape(call *c, const tensor *x, const tensor *gradient) {
    return REQUIRE(c, same_shape(x, gradient), WICK_ERROR_SHAPE,
                   "a gradient of shape %s does not fit a tensor of shape %s", SHAPE_OF(gradient), SHAPE_OF(x));
}

wick_error *wick_set_grad(wick_tensor handle, wick_tensor gradient_handle) {
    CALL_BEGIN(c, 0);
    tensor *x = TENSOR(handle), *gradient = OPTIONAL(gradient_handle);
    if (!gradient || (REQUIRE(c, gradient != x, WICK_ERROR_AUTOGRAD, "a tensor cannot be its own gradient") &&
                      require_gradient_shape(c, x, gradient) && require_same_dtype(c, x, gradient) &&
                      require_same_device(c, x, gradient)))
        set_gradient(c, x, gradient);
    return call_end(c);
}

static tensor *conform(call *c, tensor *gradient, const signature *target) {
    if (!failed(c) && !has_shape(gradient, target->ndim, target->shape)) {
        dim_set dims = 0;
        for (int d = 0, own = target->ndim - gradient->ndim; d < gradient->ndim; d++, own++)
            dims |= (dim_set)(own < 0 || target->shape[own] != gradient->shape[d]) << d;
        gradient =
            reshaped(c, reduce(c, OUTPUT_SUM, gradient, working(gradient->dtype), dims), target->ndim, target->shape);
    }
    return convert(c, gradient, target->home, target->dtype);
}

/* Passes on other threads may be adding to the same variable. */
static void accumulate(call *c, tensor *x, tensor *gradient) {
    static os_mutex_table locks = OS_MUTEX_TABLE_INIT;
    /* Without a handle, nothing can ask a variable for its gradient. */
    if (x->is_variable && !x->header.handles)
        return;
    os_lock(os_mutex_for(&locks, x));
    tensor *total = gradient_of(c, x);
    layout geometry = dense_layout_like(x);
    if (!is_dense(x))
        make_contiguous(&geometry);
    if (total && !c->grad && x->is_variable)
        update(c, total, is_all_zeros(total) ? gradient : add(c, total, gradient));
    else
        set_gradient(c, x, copy_to(c, total ? add(c, total, gradient) : gradient, x->dtype, &geometry));
    os_unlock(os_mutex_for(&locks, x));
}

static bool has_nan(call *c, tensor *x) {
    return item_of(c, reduce(c, OUTPUT_SUM, unequal(c, x, x), WICK_INT64, all_dims(x->ndim))).integer != 0;
}

static const gradient_arithmetic gradient_ops = {add, conform, copy_to, accumulate, has_nan};

tensor *fresh_input(call *c, node *n, int input) {
    tensor *x = saved_input(c, n, input);
    return expanded(c, x, x->ndim, x->shape);
}

void derive_through(call *c, tensor *result, tensor *g, tensor *const *inputs, int count, const bool *needed,
                    tensor **gradients) {
    tensor *wanted[NODE_SAVED_INPUTS];
    backward_pass pass = {&gradient_ops, true, 1, &result, &g, .inputs = wanted};
    for (int i = 0; i < count; i++)
        if (needed[i])
            wanted[pass.input_count++] = inputs[i];
    if (!failed(c))
        differentiate(c, &pass);
    for (int i = 0, found = 0; i < count && !failed(c); i++)
        gradients[i] = needed[i] ? pass.gradients[found++] : NULL;
}

static void require_tracked(call *c, const tensor *x, const char *role, int64_t position) {
    if (!is_tracked(x))
        fail(c, WICK_ERROR_AUTOGRAD, "%s %" PRId64 " does not require grad and does not have a grad_fn", role,
             position);
}

static tensor *seed_for(call *c, const tensor *output, tensor *seed) {
    signature target = signature_like(output);
    if (seed)
        return require_gradient_shape(c, output, seed) ? conform(c, seed, &target) : &placeholder;
    if (output->numel != 1)
        return REFUSE(c, WICK_ERROR_AUTOGRAD,
                      "a gradient can be implied only for one element, but the output has the shape %s",
                      SHAPE_OF(output));
    return filled(c, &target, 1);
}

static backward_pass run_pass(call *c, const wick_tensor *outputs, const wick_tensor *seeds, int64_t count,
                              const wick_tensor *inputs, int64_t input_count, wick_backward_flags flags,
                              bool accumulates) {
    backward_pass pass = {&gradient_ops,
                          flags & WICK_RETAIN_GRAPH,
                          count,
                          tensors_arg(c, outputs, count, false),
                          .input_count = input_count,
                          .accumulates = accumulates,
                          .checks_nan = flags & WICK_CHECK_NAN};
    tensor **given = tensors_arg(c, seeds, count, true);
    pass.inputs = tensors_arg(c, inputs, input_count, false);
    pass.seeds = given;
    c->grad = flags & WICK_CREATE_GRAPH && !is_inferring(c);
    if (flags & ~(wick_backward_flags)(WICK_RETAIN_GRAPH | WICK_CREATE_GRAPH | WICK_CHECK_NAN))
        fail(c, WICK_ERROR_ARGUMENT, "%u is not a set of backward flags", flags);
    for (int64_t i = 0; i < count && !failed(c); i++) {
        require_tracked(c, pass.outputs[i], "output", i);
        given[i] = seed_for(c, pass.outputs[i], given[i]);
    }
    for (int64_t i = 0; i < input_count && !failed(c); i++)
        require_tracked(c, pass.inputs[i], "input", i);
    for (int64_t i = 0; accumulates && i < input_count && !failed(c); i++)
        if (!pass.inputs[i]->is_variable)
            retain_gradient(c, pass.inputs[i]);
    if (!failed(c))
        differentiate(c, &pass);
    return pass;
}

wick_error *wick_backward(wick_context context, const wick_tensor *outputs, const wick_tensor *seeds, int64_t count,
                          const wick_tensor *inputs, int64_t input_count, wick_backward_flags flags) {
    CALL_BEGIN(c, context);
    begin_watched_pass();
    backward_pass pass = run_pass(c, outputs, seeds, count, inputs, input_count, flags, true);
    for (int64_t i = 0; i < pass.input_count && !failed(c); i++)
        if (pass.gradients[i] && gradient_keeper(pass.inputs[i]) == pass.inputs[i])
            accumulate(c, pass.inputs[i], pass.gradients[i]);
    end_watched_pass(c);
    return call_end(c);
}

wick_error *wick_gradients(wick_context context, const wick_tensor *outputs, const wick_tensor *seeds, int64_t count,
                           const wick_tensor *inputs, int64_t input_count, wick_backward_flags flags,
                           wick_tensor *results) {
    CALL_BEGIN(c, context);
    for (int64_t i = 0; results && input_count <= CALL_MAX_TENSORS && i < input_count; i++)
        results[i] = 0;
    if (!REQUIRE_ARRAY(c, results, input_count, CALL_MAX_TENSORS) ||
        !REQUIRE(c, input_count, WICK_ERROR_ARGUMENT, "expected at least one input"))
        return call_end(c);
    backward_pass pass = run_pass(c, outputs, seeds, count, inputs, input_count, flags, false);
    return call_return_all(c, (void *const *)pass.gradients, results, input_count);
}
