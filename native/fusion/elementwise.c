/* New tensors that are recipes: their shapes, layouts and devices. */
#include "fusion/arrangement.h"
#include "fusion/fusion.h"
#include "fusion/recipe.h"
#include "fusion/small.h"

/* The iteration of a layout in the order that the tensors suggest, row-major without any. Makes the layout dense. */
static void arrange(call *c, layout *geometry, tensor *const *tensors, int count, iteration *space) {
    space->ndim = geometry->ndim;
    space->shape = geometry->shape;
    space->numel = count_elements(c, geometry->ndim, geometry->shape);
    order_dims(geometry->ndim, geometry->shape, tensors, count, space->order);
    make_dense(geometry, space->order);
}

static inline arrangement arrange_privately(call *c, tensor *const *operands, int count, iteration *space) {
    bool may_follow = false;
    for (int i = 0; i < count; i++)
        may_follow |= may_have_twin(operands[i]);
    for (int i = 0; may_follow && i < space->ndim; i++)
        may_follow = space->order[i] == space->ndim - 1 - i;
    return may_follow && space->ndim >= 3 ? follow_twin(c, operands, count, space) : (arrangement){0};
}

tensor *copy_as(call *c, tensor *x, device *home, wick_dtype dtype, const layout *geometry) {
    layout dense;
    tensor shape_only, *guide = &shape_only;
    /* `order_dims` reads just these, and takes a contiguous tensor for any whose strides fall. */
    shape_only.ndim = dense.ndim = geometry->ndim;
    shape_only.shape = (int64_t *)geometry->shape;
    shape_only.strides = (int64_t *)geometry->strides;
    shape_only.is_contiguous = true;
    for (int d = 0; d < dense.ndim; d++) {
        dense.shape[d] = geometry->shape[d];
        shape_only.is_contiguous &= !d || geometry->strides[d - 1] > geometry->strides[d];
    }
    iteration space;
    arrange(c, &dense, &guide, 1, &space);
    arrangement how = arrange_privately(c, &x, 1, &space);
    return tensor_of_value(c, rearrangement_of(c, record_copy(c, x, home, dtype, &space), how), &dense);
}

tensor *copy_like(call *c, tensor *x, wick_dtype dtype) {
    if (!failed(c) && x->store && is_compact(x)) {
        if (dtype != x->dtype)
            return elementwise(c, OP_LOAD, dtype, x, NULL, NULL);
        value *shared = shared_value(x);
        if (shared)
            return tensor_shaped_like(c, shared, x);
    }
    layout geometry = dense_layout_like(x);
    return copy_as(c, x, x->home, dtype, &geometry);
}

tensor *in_layout_of(call *c, tensor *x, tensor *const *operands, int count) {
    bool is_row_major = x->is_contiguous;
    for (int i = 0; i < count; i++)
        is_row_major &= operands[i]->is_contiguous;
    /* Where the first operand tells the whole order, the others have no say. */
    if (is_row_major || (count && !x->is_contiguous && same_layout(x, operands[0]) && is_compact(x)))
        return copy_like(c, x, x->dtype);
    layout geometry;
    iteration space;
    read_layout(x, &geometry);
    arrange(c, &geometry, operands, count, &space);
    return copy_as(c, x, x->home, x->dtype, &geometry);
}

tensor *positions(call *c, device *home, const layout *weights) {
    layout geometry = *weights;
    iteration space;
    arrange(c, &geometry, NULL, 0, &space);
    if (failed(c) || !space.numel)
        return tensor_new(c, home, WICK_INT64, &geometry);
    draft self;
    draft_begin(&self, OP_POSITION, WICK_INT64, home, &space);
    map_iteration(&space, weights->strides, 0, &draft_add_input(&self, WICK_INT64)->map);
    return tensor_of_value(c, draft_finish(c, &self), &geometry);
}

tensor *gathered(call *c, tensor *table, tensor *offsets, bool follows_layout) {
    layout geometry;
    iteration space;
    read_layout(table, &geometry);
    arrange(c, &geometry, (tensor *[]){table, offsets}, follows_layout ? 2 : 0, &space);
    if (failed(c) || !space.numel)
        return tensor_new(c, table->home, table->dtype, &geometry);
    draft self;
    draft_begin(&self, OP_GATHER, table->dtype, table->home, &space);
    draft_add_operand(c, &self, table, table->dtype);
    draft_add_operand(c, &self, offsets, WICK_INT64);
    return tensor_of_value(c, draft_finish(c, &self), &geometry);
}

static device *common_device(call *c, tensor *const *operands, int arity) {
    const tensor *first = NULL;
    for (int i = 0; i < arity; i++)
        if (!goes_anywhere(operands[i]) && require_same_device(c, first ? first : operands[i], operands[i]))
            first = operands[i];
    return first ? first->home : device_arg(c, WICK_CPU);
}

tensor *recorded_elementwise(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third) {
    if (failed(c))
        return &placeholder;
    tensor *operands[] = {a, b, third};
    int arity = third ? 3 : b ? 2 : 1;
    device *home = common_device(c, operands, arity);
    wick_dtype result = is_comparison(op) ? WICK_BOOL : dtype;
    layout geometry;
    iteration space;
    geometry.ndim = 0;
    for (int i = 0; i < arity; i++)
        broadcast_with(c, &geometry, operands[i]);
    if (failed(c))
        return &placeholder;
    arrange(c, &geometry, operands, arity, &space);
    if (!space.numel)
        return tensor_new(c, home, result, &geometry);

    arrangement how = arrange_privately(c, operands, arity, &space);
    draft self;
    draft_begin(&self, op, result, home, &space);
    for (int i = 0; i < arity; i++)
        draft_add_operand(c, &self, operands[i], operand_dtype(op, dtype, operands[i], i));
    return tensor_of_value(c, rearrangement_of(c, draft_finish(c, &self), how), &geometry);
}
