/* An in-place op computes its result as the plain form does, and then gives its tensor that value and history. */
#include "core/context.h"
#include "ops/export.h"

bool require_distinct_elements(call *c, const tensor *x) {
    for (int d = 0; d < x->ndim && !x->is_contiguous; d++)
        if (x->shape[d] > 1 && !x->strides[d])
            fail(c, WICK_ERROR_ARGUMENT,
                 "more than one element of the written-to tensor of shape %s refers to a single memory location; clone "
                 "it first",
                 SHAPE_OF(x));
    return !failed(c);
}

bool begin_write(call *c, tensor *self, const node *history) {
    const tensor *base = self->base;
    if (!REQUIRE(c, !self->store->is_inference || is_inferring(c), WICK_ERROR_AUTOGRAD,
                 "a tensor that was made in inference mode cannot be changed in place outside it; use a clone"))
        return false;
    bool is_recorded = history || (c->grad && base && is_tracked(base));
    if (!is_recorded)
        return !failed(c);
    if (self->is_variable)
        fail(c, WICK_ERROR_AUTOGRAD, "a leaf Variable that requires grad is being used in an in-place operation");
    else if (base && base->is_variable)
        fail(c, WICK_ERROR_AUTOGRAD,
             "a view of a leaf Variable that requires grad is being used in an in-place operation");
    else if (base && self->is_untracked_view)
        fail(c, WICK_ERROR_AUTOGRAD,
             "a view that was made with gradients off is being modified in place with gradients on");
    detach_saved(c, self->store);
    return !failed(c);
}

void end_write(call *c, tensor *self, node *history) {
    node *whole = history && !failed(c) && self->base ? history_after_write(c, self, history) : history;
    if (whole && !failed(c))
        renew_history(c, self->base ? self->base : self, whole);
}

DERIVATIVE(overwrite, 0) {
    return input ? g : filled(c, &n->result, 0);
}

static void store(call *c, tensor *self, tensor *source, node *history) {
    if (!begin_write(c, self, history))
        return;
    write_into(c, self, source);
    end_write(c, self, history);
}

/* One element of each set that are the same in memory. */
static tensor *distinct_part(call *c, tensor *x) {
    for (int d = 0; d < x->ndim; d++)
        if (x->shape[d] > 1 && !x->strides[d])
            x = as_view_of(c, sliced(c, x, d, 0, 1, 1), x);
    return x;
}

void overwrite(call *c, tensor *self, tensor *source) {
    if (is_number(source)) {
        require_fits(c, source->constant, self->dtype);
        self = distinct_part(c, self);
    } else if (!goes_anywhere(source)) {
        source = convert(c, source, self->home, source->dtype);
    }
    if (REQUIRE(c, broadcasts_to(source, self->ndim, self->shape), WICK_ERROR_SHAPE,
                "the shape %s does not broadcast to %s", SHAPE_OF(source), SHAPE_OF(self)) &&
        require_distinct_elements(c, self))
        store(c, self, source, node_new(c, &overwrite_rule, self, TENSORS(self, source), 0));
}

void update(call *c, tensor *self, tensor *result) {
    if (!REQUIRE(c, same_shape(self, result), WICK_ERROR_SHAPE,
                 "a result of shape %s cannot be stored in a tensor of shape %s", SHAPE_OF(result), SHAPE_OF(self)) ||
        !REQUIRE(c, dtype_category(result->dtype) <= dtype_category(self->dtype), WICK_ERROR_DTYPE,
                 "a %s result cannot be stored in a %s tensor", dtype_name(result->dtype), dtype_name(self->dtype)) ||
        !require_same_device(c, self, result) || !require_distinct_elements(c, self))
        return;
    result = cast(c, result, self->dtype);
    store(c, self, result,
          c->grad && result->history && result != self ? result->history
                                                       : node_new(c, &overwrite_rule, self, TENSORS(self, result), 0));
}
