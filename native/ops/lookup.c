/* Reading and writing elements by index tensors. Every such op is described by `picks`. */
#include "ops/export.h"
#include "ops/routine.h"

/* Picks in a source with some layout: each lies `offsets` further on than its element of `table`. */
typedef struct places {
    layout table;
    tensor *offsets;
} places;

tensor *bounded(call *c, tensor *index, int64_t size, int64_t stride) {
    return elementwise(c, OP_BOUND, WICK_INT64, index, integer(c, size), integer(c, stride));
}

/* Many indices that the host has seen to be in range serve as their own offsets, which saves storing those. Else NULL.
 * The result is for use within the call: memory whose address the host has is not copied. */
static tensor *seen_in_range(call *c, tensor *index, int64_t size) {
    enum { MANY = 1 << 14 };
    if (failed(c) || index->numel < MANY || !index->home->table->is_host)
        return NULL;
    value *contents = storage_value(index->store);
    index = contents->exposed ? index : cloned(c, index);
    release(contents);
    dim_set dims = all_dims(index->ndim);
    bool fits = item_of(c, reduced(c, OUTPUT_MIN, index, WICK_INT64, dims)).integer >= 0 &&
                item_of(c, reduced(c, OUTPUT_MAX, index, WICK_INT64, dims)).integer < size;
    return fits ? index : NULL;
}

/* The coordinates along a dimension of x, times `stride`. One out of range gives a negative offset, and an error. */
static tensor *checked_offsets(call *c, const picks *which, const tensor *x, int dim, int64_t stride, bool is_kept) {
    tensor *index = convert(c, which->indices[dim], x->home, WICK_INT64);
    if (!x->shape[dim] && count_elements(c, which->result.ndim, which->result.shape))
        fail(c, WICK_ERROR_INDEX, "no index is in range for dimension %d of the shape %s", dim, SHAPE_OF(x));
    tensor *as_they_are = stride == 1 && !is_kept ? seen_in_range(c, index, x->shape[dim]) : NULL;
    if (as_they_are)
        return as_they_are;
    if (which->is_subscript) {
        tensor *wrapped = add(c, index, integer(c, x->shape[dim]));
        index = where(c, both(c, is_negative(c, index), at_most(c, integer(c, 0), wrapped)), wrapped, index);
    }
    return bounded(c, index, x->shape[dim], stride);
}

/* `offsets` has an entry for each dimension of the source. */
static places places_of(call *c, const picks *which, int ndim, const int64_t *strides, tensor *const *offsets) {
    places found = {which->result, NULL};
    found.table.offset = 0;
    for (int d = 0; d < found.table.ndim; d++)
        found.table.strides[d] = which->follows[d] < 0 ? 0 : strides[which->follows[d]];
    for (int d = 0; d < ndim; d++)
        if (offsets[d])
            found.offsets = found.offsets ? add(c, found.offsets, offsets[d]) : offsets[d];
    found.offsets = found.offsets ? found.offsets : integer(c, 0);
    return found;
}

static tensor *rescaled(call *c, tensor *coordinates, int64_t stride) {
    return stride == 1 ? coordinates
                       : where(c, is_negative(c, coordinates), coordinates, mul(c, coordinates, integer(c, stride)));
}

/* The picks in x, and unless it is NULL, in a `dense` tensor of its shape, as a node keeps them. One check serves both.
 */
static places locate(call *c, const picks *which, const tensor *x, places *dense) {
    tensor *offsets[WICK_MAX_DIMS], *dense_offsets[WICK_MAX_DIMS];
    bool differs = dense && !x->is_contiguous;
    layout geometry;
    if (differs)
        geometry = layout_arg(c, x->shape, x->ndim);
    for (int d = 0; d < x->ndim; d++) {
        offsets[d] = dense_offsets[d] =
            which->indices[d] ? checked_offsets(c, which, x, d, differs ? 1 : x->strides[d], dense) : NULL;
        if (differs && offsets[d] && !failed(c)) {
            dense_offsets[d] = rescaled(c, offsets[d], geometry.strides[d]);
            offsets[d] = rescaled(c, offsets[d], x->strides[d]);
        }
    }
    places found = failed(c) ? (places){.offsets = &placeholder} : places_of(c, which, x->ndim, x->strides, offsets);
    if (dense)
        *dense = differs && !failed(c) ? places_of(c, which, x->ndim, geometry.strides, dense_offsets) : found;
    return found;
}

static tensor *table_in(call *c, const tensor *x, layout table) {
    table.offset += x->offset;
    return tensor_alias(c, x, &table);
}

/* Inputs: the tensor, the offsets, and what is written. The parameters are the table, for a contiguous tensor. */
static node *places_node(call *c, const rule *how, const tensor *result, tensor *x, const places *at, tensor *source) {
    node *n = node_new(c, how, result, TENSORS(x, at->offsets, source), layout_parameters(at->table.ndim));
    if (n)
        store_layout(n->parameters, &at->table);
    return n;
}

static places saved_places(call *c, node *n) {
    places at = {.offsets = saved_input(c, n, 1)};
    load_layout(n->parameters, &at.table);
    return at;
}

static tensor *with_node(tensor *result, node *history) {
    if (history)
        set_history(result, history);
    return result;
}

static tensor *read_at(call *c, tensor *x, const places *at);
static tensor *written_at(call *c, tensor *x, const places *at, tensor *source, bool accumulate);

DERIVATIVE(put, READS(1), 0, READS(1)) {
    places at = saved_places(c, n);
    return input ? read_at(c, g, &at) : written_at(c, g, &at, real(c, 0), false);
}

DERIVATIVE(accumulate, 0, 0, READS(1)) {
    return input ? put_derivative(c, n, g, input) : g;
}

static tensor *lookup_derivative(call *c, node *n, tensor *g, UNUSED int input) {
    places at = saved_places(c, n);
    signature source = signature_of(n->edges[0]);
    return written_at(c, filled(c, &source, 0), &at, g, true);
}

static void add_lookup(call *c, node *n, tensor *g, tensor *total) {
    places at = saved_places(c, n);
    scatter_into(c, OUTPUT_SCATTER_ADD, table_in(c, total, at.table), at.offsets, g);
}

static const rule lookup_rule = {"index", lookup_derivative, .reads = {READS(1)}, .add_into = add_lookup};

/* These two take places in a contiguous tensor of x's shape. */
static tensor *read_at(call *c, tensor *x, const places *at) {
    tensor *result = gathered(c, table_in(c, UNRECORDED(c, contiguous(c, x)), at->table), at->offsets, false);
    return with_node(result, places_node(c, &lookup_rule, result, x, at, NULL));
}

static tensor *written_at(call *c, tensor *x, const places *at, tensor *source, bool accumulate) {
    layout geometry = layout_arg(c, x->shape, x->ndim);
    tensor *result = copy_as(c, x, x->home, accumulate ? dtype_of_lane(lane_of(x->dtype)) : x->dtype, &geometry);
    scatter_into(c, accumulate ? OUTPUT_SCATTER_ADD : OUTPUT_SCATTER, table_in(c, result, at->table), at->offsets,
                 source);
    result = cast(c, result, x->dtype);
    return with_node(result, places_node(c, accumulate ? &accumulate_rule : &put_rule, result, x, at, source));
}

tensor *picked(call *c, tensor *x, const picks *which) {
    if (failed(c))
        return &placeholder;
    bool is_recorded = c->grad && is_tracked(x);
    places dense, at = locate(c, which, x, is_recorded ? &dense : NULL);
    tensor *result = gathered(c, table_in(c, x, at.table), at.offsets, which->is_subscript);
    return is_recorded ? with_node(result, places_node(c, &lookup_rule, result, x, &dense, NULL)) : result;
}

void put(call *c, tensor *self, const picks *which, tensor *source, bool accumulate) {
    if (!REQUIRE(c, broadcasts_to(source, which->result.ndim, which->result.shape), WICK_ERROR_SHAPE,
                 "a value of shape %s does not broadcast to the indexed shape %s", SHAPE_OF(source),
                 SHAPE_OF(&which->result)))
        return;
    bool is_widened = accumulate && !is_lane_dtype(self->dtype),
         is_recorded = c->grad && any_tracked(TENSORS(self, source));
    places dense, at = locate(c, which, self, is_widened || is_recorded ? &dense : NULL);
    if (is_widened) {
        update(c, self, written_at(c, self, &dense, source, true));
        return;
    }
    node *history =
        is_recorded ? places_node(c, accumulate ? &accumulate_rule : &put_rule, self, self, &dense, source) : NULL;
    if (!begin_write(c, self, history))
        return;
    scatter_into(c, accumulate ? OUTPUT_SCATTER_ADD : OUTPUT_SCATTER, table_in(c, self, at.table), at.offsets, source);
    end_write(c, self, history);
}

static bool require_index(call *c, const tensor *x, const tensor *index) {
    return REQUIRE(c, index->dtype == WICK_INT64 || index->dtype == WICK_INT32, WICK_ERROR_DTYPE,
                   "indices must be int64 or int32, but are %s", dtype_name(index->dtype)) &&
           require_same_device(c, x, index);
}

/* A tensor with no dimensions has the one position 0. */
static void pick_dim(call *c, picks *which, const tensor *x, int dim, tensor *index) {
    if (x->ndim)
        which->indices[dim] = index; // NOLINT(clang-analyzer-security.ArrayBound): `dim_arg` has checked it
    else
        bounded(c, index, 1, 0);
}

picks picks_along(call *c, const tensor *x, int dim, tensor *index) {
    picks which = {.result = layout_arg(c, index->shape, index->ndim)};
    bool fits = x->ndim == index->ndim || x->ndim + index->ndim == 1;
    for (int d = 0; d < index->ndim; d++) {
        which.follows[d] = d == dim || d >= x->ndim ? -1 : d;
        fits &= which.follows[d] < 0 || index->shape[d] <= x->shape[d];
    }
    if (index->numel && require_index(c, x, index) &&
        REQUIRE(c, fits, WICK_ERROR_SHAPE, "an index of shape %s does not fit the shape %s apart from dimension %d",
                SHAPE_OF(index), SHAPE_OF(x), dim))
        pick_dim(c, &which, x, dim, index);
    return which;
}

picks picks_of_slices(call *c, const tensor *x, int dim, tensor *index) {
    picks which = {0};
    for (int d = 0; d < x->ndim && !failed(c); d++)
        for (int k = 0; k < (d == dim ? index->ndim : 1); k++) {
            insert_dim(c, &which.result, which.result.ndim, d == dim ? index->shape[k] : x->shape[d], 0);
            which.follows[which.result.ndim - 1] = d == dim ? -1 : d;
        }
    require_index(c, x, index);
    for (int d = dim + 1; d < x->ndim; d++)
        index = unsqueezed(c, index, index->ndim);
    pick_dim(c, &which, x, dim, index);
    return which;
}
