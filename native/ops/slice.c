/* Views of some of the elements: slices, diagonals and windows. */
#include "fusion/arrangement.h"
#include "ops/export.h"
#include "ops/windows.h"

enum { FEW_PARTS = 4 };

typedef struct cut {
    int dim;
    int64_t start, length, pace;
    bool drops; /* the dimension, of which one position is left */
} cut;

static void apply_cut(UNUSED call *c, layout *geometry, const void *details) {
    const cut *how = details;
    geometry->offset += how->start * geometry->strides[how->dim];
    geometry->shape[how->dim] = how->length;
    geometry->strides[how->dim] *= how->length > 1 ? how->pace : 1;
    if (how->drops)
        remove_dim(geometry, how->dim);
}

/* The node's parameters are where the view lies in a contiguous tensor of its input's shape. */
static tensor *slice_derivative(call *c, node *n, tensor *g, UNUSED int input) {
    signature source = signature_of(n->edges[0]);
    layout geometry;
    load_layout(n->parameters, &geometry);
    return reshaped(c, embedded(c, g, &geometry, count_elements(c, source.ndim, source.shape)), source.ndim,
                    source.shape);
}

static void add_slice(call *c, node *n, tensor *g, tensor *total) {
    layout geometry;
    load_layout(n->parameters, &geometry);
    tensor *part = tensor_alias(c, total, &geometry);
    if (is_lane_dtype(g->dtype))
        scatter_into(c, OUTPUT_SCATTER_ADD, part, integer(c, 0), g);
    else /* only for a cut, which has no element twice */
        write_into(c, part, add(c, stored_copy(c, part), g));
}

tensor *carved(call *c, tensor *x, carving *carve, const void *details) {
    static const rule slice_rule = {"slice", slice_derivative, .add_into = add_slice};
    static const rule cut_rule = {"slice", slice_derivative, .add_into = add_slice, .adds_any_dtype = true};
    if (failed(c))
        return &placeholder;
    layout geometry;
    read_layout(x, &geometry);
    carve(c, &geometry, details);
    tensor *result = tensor_alias(c, x, &geometry);
    node *n = RECORD(c, carve == apply_cut ? &cut_rule : &slice_rule, result, layout_parameters(result->ndim), x);
    if (n) {
        geometry = layout_arg(c, x->shape, x->ndim);
        carve(c, &geometry, details);
        store_layout(n->parameters, &geometry);
    }
    return result;
}

tensor *sliced(call *c, tensor *x, int dim, int64_t start, int64_t length, int64_t pace) {
    /* It is the same view either way, but so its gradient has the channels last too. That one has the size of x, and
     * is not added in place, so it is only for a large part. */
    bool is_turned = c->grad && may_have_twin(x) && is_tracked(x) && !failed(c) &&
                     FEW_PARTS * length >= x->shape[dim] && channel_order_of(c, x) == CHANNELS_LAST_PRIVATELY;
    if (!is_turned)
        return carved(c, x, apply_cut, &(cut){dim, start, length, pace, false});
    cut how = {dim_in_order(dim, x->ndim, CHANNELS_LAST), start, length, pace, false};
    return moved_dim(c, carved(c, in_order(c, x, CHANNELS_LAST), apply_cut, &how), x->ndim - 1, 1);
}

static int64_t size_to_cut(call *c, const tensor *x, int dim) {
    return REQUIRE(c, x->ndim, WICK_ERROR_SHAPE, "a tensor with no dimensions cannot be indexed") ? x->shape[dim] : 0;
}

static int64_t clamped(int64_t position, int64_t least, int64_t size) {
    position = position < 0 ? position + size : position;
    return position < least ? least : position > size ? size : position;
}

tensor *sliced_between(call *c, tensor *x, int dim, int64_t start, int64_t end, int64_t pace) {
    int64_t size = size_to_cut(c, x, dim);
    if (!REQUIRE(c, pace > 0, WICK_ERROR_ARGUMENT, "the step must be positive, but is %" PRId64, pace))
        return &placeholder;
    start = clamped(start, 0, size);
    end = clamped(end, start, size);
    return sliced(c, x, dim, start, end > start ? (end - start - 1) / pace + 1 : 0, pace);
}

tensor *selected(call *c, tensor *x, int dim, int64_t index) {
    int64_t size = size_to_cut(c, x, dim);
    if (!REQUIRE(c, index >= -size && index < size, WICK_ERROR_INDEX,
                 "index %" PRId64 " is out of range for dimension %d of the shape %s", index, dim, SHAPE_OF(x)))
        return &placeholder;
    return carved(c, x, apply_cut, &(cut){dim, index < 0 ? index + size : index, 1, 1, true});
}

static tensor *narrow(call *c, tensor *x, int dim, int64_t start, int64_t length) {
    int64_t size = size_to_cut(c, x, dim), from = start < 0 ? start + size : start;
    if (!REQUIRE(c, from >= 0 && from <= size && length >= 0 && length <= size - from, WICK_ERROR_INDEX,
                 "%" PRId64 " positions from %" PRId64 " do not fit dimension %d of the shape %s", length, start, dim,
                 SHAPE_OF(x)))
        return &placeholder;
    return sliced(c, x, dim, from, length, 1);
}

static void carve_diagonal(call *c, layout *geometry, const void *details) {
    const int64_t *how = details; /* the offset, and the two dimensions */
    int rows = (int)how[1], columns = (int)how[2], shortened = how[0] < 0 ? rows : columns;
    int64_t size = geometry->shape[shortened], skipped = how[0] < -size || how[0] > size ? size : imaxabs(how[0]);
    geometry->shape[shortened] -= skipped;
    int64_t length =
        geometry->shape[rows] < geometry->shape[columns] ? geometry->shape[rows] : geometry->shape[columns];
    int64_t stride = geometry->strides[rows] + geometry->strides[columns];
    geometry->offset += length ? skipped * geometry->strides[shortened] : 0;
    remove_dim(geometry, rows > columns ? rows : columns);
    remove_dim(geometry, rows > columns ? columns : rows);
    insert_dim(c, geometry, geometry->ndim, length, stride);
}

tensor *diagonal(call *c, tensor *x, int64_t offset, int dim0, int dim1) {
    if (!REQUIRE(c, dim0 != dim1, WICK_ERROR_SHAPE, "a diagonal needs two dimensions, but both are %d", dim0))
        return &placeholder;
    return carved(c, x, carve_diagonal, (int64_t[]){offset, dim0, dim1});
}

static void carve_windows(call *c, layout *geometry, const void *details) {
    const cut *how = details;
    if (!geometry->ndim) {
        insert_dim(c, geometry, 0, how->length, 1);
        return;
    }
    int64_t stride = geometry->strides[how->dim];
    apply_cut(c, geometry,
              &(cut){how->dim, 0, (geometry->shape[how->dim] - how->length) / how->pace + 1, how->pace, false});
    insert_dim(c, geometry, geometry->ndim, how->length, stride);
}

static tensor *unfold(call *c, tensor *x, int dim, int64_t size, int64_t pace) {
    if (!REQUIRE(c, size >= 0 && size <= (x->ndim ? x->shape[dim] : 1) && pace > 0, WICK_ERROR_SHAPE,
                 "windows of size %" PRId64 ", %" PRId64 " apart, do not fit dimension %d of the shape %s", size, pace,
                 dim, SHAPE_OF(x)))
        return &placeholder;
    return carved(c, x, carve_windows, &(cut){dim, 0, size, pace, false});
}

EXPORT_VIEW(diagonal, (wick_tensor first, int64_t offset, int64_t dim0, int64_t dim1),
            diagonal(c, x, offset, dim_arg(c, dim0, x->ndim), dim_arg(c, dim1, x->ndim)))
EXPORT_VIEW(unfold, (wick_tensor first, int64_t dim, int64_t size, int64_t pace),
            unfold(c, x, dim_arg(c, dim, x->ndim), size, pace))
EXPORT_VIEW(slice, (wick_tensor first, int64_t dim, int64_t start, int64_t end, int64_t pace),
            sliced_between(c, x, dim_arg(c, dim, x->ndim), start, end, pace))
EXPORT_VIEW(narrow, (wick_tensor first, int64_t dim, int64_t start, int64_t length),
            narrow(c, x, dim_arg(c, dim, x->ndim), start, length))
EXPORT_VIEW(select, (wick_tensor first, int64_t dim, int64_t index), selected(c, x, dim_arg(c, dim, x->ndim), index))
