/* The elements where a mask is true. How many there are depends on the data, so these wait for the device. */
#include "ops/export.h"
#include "ops/lookup.h"
#include "ops/routine.h"

/* Each true flag sends its place to its rank among them. */
static tensor *places_by_rank(call *c, tensor *flags) {
    tensor *ranks = running(c, OUTPUT_SUM, cast(c, flags, WICK_INT64), 0);
    int64_t count = flags->numel ? item_of(c, selected(c, ranks, 0, -1)).integer : 0;
    tensor *places = filled(c, &(signature){flags->home, WICK_INT64, 1, &count}, 0);
    if (count)
        scatter_into(c, OUTPUT_SCATTER, tensor_alias(c, places, &(layout){1, 0, {flags->numel}, {0}}),
                     where(c, flags, sub(c, ranks, integer(c, 1)), integer(c, -1)),
                     counting(c, flags->home, flags->numel, 0));
    return places;
}

tensor *nonzero_places(call *c, tensor *x) {
    layout geometry = layout_arg(c, x->shape, x->ndim);
    /* A copy, which is free for a contiguous mask, stays as it was counted. */
    tensor *flags = copy_as(c, x, x->home, WICK_BOOL, &geometry);
    if (failed(c) || !x->home->table->routine.find)
        return places_by_rank(c, as_vector(c, flags));
    const uint8_t *truths = (const uint8_t *)materialize(c, flags);
    int64_t count = failed(c) ? 0 : x->home->table->routine.find(truths, x->numel, NULL, 0);
    void *address;
    tensor *places = output_new(c, x->home, WICK_INT64, 1, &count, &address);
    if (places->numel && !failed(c))
        x->home->table->routine.find(truths, x->numel, address, count);
    return places;
}

tensor *coordinates_along(call *c, const tensor *x, int dim, tensor *places) {
    if (dim < x->ndim - 1)
        places = arithmetic(c, OP_DIV, WICK_INT64, places, integer(c, count_over(x, ~all_dims(dim + 1))));
    return dim ? elementwise(c, OP_MOD, WICK_INT64, places, integer(c, x->shape[dim]), NULL) : places;
}

static tensor *nonzero_columns(call *c, tensor *x) {
    tensor *places = unsqueezed(c, nonzero_places(c, x), 0), *coordinates[WICK_MAX_DIMS];
    if (!x->ndim)
        return filled(c, &(signature){x->home, WICK_INT64, SIZES(0, places->numel)}, 0);
    for (int d = 0; d < x->ndim; d++)
        coordinates[d] = coordinates_along(c, x, d, places);
    return x->ndim == 1 ? places : joined(c, coordinates, x->ndim, 0);
}

static tensor *in_shape(call *c, tensor *x, const layout *shape) {
    return has_shape(x, shape->ndim, shape->shape) ? x : expanded(c, x, shape->ndim, shape->shape);
}

static layout common_shape(call *c, const tensor *x, const tensor *mask) {
    layout shape;
    read_layout(x, &shape);
    broadcast_with(c, &shape, mask);
    return shape;
}

/* Of a vector that has the elements of a tensor of this shape. */
static picks picks_of_mask(call *c, const tensor *x, const layout *shape, tensor *mask) {
    if (mask->dtype != WICK_BOOL)
        fail(c, WICK_ERROR_DTYPE, "the mask must be bool, but is %s", dtype_name(mask->dtype));
    require_same_device(c, x, mask);
    tensor *places = nonzero_places(c, in_shape(c, mask, shape));
    return (picks){{1, 0, {places->numel}, {1}}, {-1}, .indices = {places}};
}

static tensor *masked_select(call *c, tensor *x, tensor *mask) {
    layout shape = common_shape(c, x, mask);
    picks which = picks_of_mask(c, x, &shape, mask);
    return picked_known(c, as_vector(c, in_shape(c, x, &shape)), &which, 1);
}

/* `self` is contiguous. */
static tensor *fill_in_order(call *c, tensor *self, tensor *mask, tensor *source) {
    layout shape;
    read_layout(self, &shape);
    require_same_dtype(c, self, source);
    require_same_device(c, self, source);
    picks which = picks_of_mask(c, self, &shape, mask);
    int64_t count = which.result.shape[0];
    if (REQUIRE(c, count <= source->numel, WICK_ERROR_SHAPE,
                "the mask names %" PRId64 " places, but the source has %" PRId64 " elements", count, source->numel))
        put_known(c, as_view_of(c, as_vector(c, self), self), &which, 1,
                  sliced(c, as_vector(c, source), 0, 0, count, 1), false);
    return self;
}

static tensor *masked_scatter(call *c, tensor *x, tensor *mask, tensor *source) {
    layout shape = common_shape(c, x, mask);
    make_contiguous(&shape);
    return fill_in_order(c, copy_to(c, x, x->dtype, &shape), mask, source);
}

static void masked_scatter_in(call *c, tensor *self, tensor *mask, tensor *source) {
    if (self->is_contiguous)
        fill_in_order(c, self, mask, source);
    else
        update(c, self, fill_in_order(c, contiguous(c, self), mask, source));
}

EXPORT(nonzero, (wick_tensor x), transposed(c, nonzero_columns(c, TENSOR(x)), 0, 1))
EXPORT(masked_select, (wick_tensor x, wick_tensor mask), masked_select(c, TENSOR(x), TENSOR(mask)))
EXPORT(masked_scatter, (wick_tensor x, wick_tensor mask, wick_tensor source),
       masked_scatter(c, TENSOR(x), TENSOR(mask), TENSOR(source)))
EXPORT_EFFECT(masked_scatter, (wick_tensor first, wick_tensor mask, wick_tensor source),
              masked_scatter_in(c, self, TENSOR(mask), TENSOR(source)))
