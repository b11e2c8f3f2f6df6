/* Reading and writing elements by index tensors. Every such op is described by `picks`. */
#include "ops/lookup.h"

#include "ops/export.h"
#include "ops/places.h"

tensor *bounded(call *c, tensor *index, int64_t size, int64_t stride) {
    return elementwise(c, OP_BOUND, WICK_INT64, index, integer(c, size), integer(c, stride));
}

static tensor *scaled(call *c, tensor *coordinates, int64_t stride) {
    return stride == 1 ? coordinates : mul(c, coordinates, integer(c, stride));
}

/* The coordinates along a dimension of x, times `stride`. One out of range gives a negative offset, and an error. */
static tensor *checked_offsets(call *c, const picks *which, dim_set known, const tensor *x, int dim, int64_t stride) {
    enum { MANY = 1 << 14 };
    tensor *index = convert(c, which->indices[dim], x->home, WICK_INT64);
    int64_t size = x->shape[dim];
    if (!size && !has_dim(known, dim) && count_elements(c, which->result.ndim, which->result.shape))
        fail(c, WICK_ERROR_INDEX, "no index is in range for dimension %d of the shape %s", dim, SHAPE_OF(x));
    /* A look at the host's indices saves storing offsets, and the steps that count from the end. */
    bool is_worth_a_look =
        !failed(c) && x->home->table->is_host && index->numel && (which->is_subscript || index->numel >= MANY);
    if (has_dim(known, dim) || is_worth_a_look) {
        index = cloned(c, index); /* for nothing, and later writes to the index leave it as it is */
        if (has_dim(known, dim) || are_in_range(c, index, size))
            return scaled(c, index, stride);
    }
    if (which->is_subscript) {
        tensor *wrapped = add(c, index, integer(c, size));
        index = where(c, both(c, is_negative(c, index), at_most(c, integer(c, 0), wrapped)), wrapped, index);
    }
    return bounded(c, index, size, stride);
}

/* Sets the table, for a source with these strides. */
static void begin_places(places *at, const picks *which, const int64_t *strides) {
    at->table.ndim = which->result.ndim;
    at->table.offset = at->size = 0;
    for (int d = 0; d < at->table.ndim; d++) {
        at->table.shape[d] = which->result.shape[d];
        at->table.strides[d] = which->follows[d] < 0 ? 0 : strides[which->follows[d]];
    }
    at->offsets = NULL;
}

static void add_offsets(call *c, places *at, tensor *offsets) {
    at->offsets = at->offsets ? add(c, at->offsets, offsets) : offsets;
}

/* The picks as raw places. False unless one index makes them, and they can go at once. */
static bool find_raw(const picks *which, dim_set known, const tensor *x, places *at) {
    begin_places(at, which, x->strides);
    for (int d = 0; d < x->ndim; d++) {
        tensor *index = which->indices[d];
        if (!index)
            continue;
        if (at->offsets || index->home != x->home || index->dtype != WICK_INT64 || !x->shape[d])
            return false;
        at->offsets = index;
        at->size = has_dim(known, d) ? INT64_MAX : x->shape[d];
        at->stride = x->strides[d];
    }
    return at->offsets && go_at_once(x, at);
}

/* As `scaled`, but what stands for a bad index stays negative. */
static tensor *rescaled(call *c, tensor *coordinates, int64_t stride) {
    tensor *offsets = scaled(c, coordinates, stride);
    return failed(c) || stride == 1 || coordinates->home->table->is_host
               ? offsets
               : where(c, is_negative(c, coordinates), coordinates, offsets);
}

/* The picks in x, and unless it is NULL, in a `dense` tensor of its shape, as a node keeps them. One check serves both.
 */
static void locate(call *c, const picks *which, dim_set known, const tensor *x, places *at, places *dense) {
    bool differs = dense && !x->is_contiguous;
    layout geometry;
    begin_places(at, which, x->strides);
    if (differs) {
        read_layout(x, &geometry);
        make_contiguous(&geometry);
        begin_places(dense, which, geometry.strides);
    }
    for (int d = 0; d < x->ndim; d++) {
        tensor *offsets =
            which->indices[d] ? checked_offsets(c, which, known, x, d, differs ? 1 : x->strides[d]) : NULL;
        if (offsets && differs)
            add_offsets(c, dense, rescaled(c, offsets, geometry.strides[d]));
        if (offsets)
            add_offsets(c, at, differs ? rescaled(c, offsets, x->strides[d]) : offsets);
    }
    at->offsets = at->offsets ? at->offsets : integer(c, 0);
    if (differs)
        dense->offsets = dense->offsets ? dense->offsets : at->offsets;
    else if (dense)
        *dense = *at;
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
    write_places(c, total, &at, g, true);
}

static const rule lookup_rule = {"index", lookup_derivative, .reads = {READS(1)}, .add_into = add_lookup,
                                 .adds_any_dtype = true};

/* These two take places in a contiguous tensor of x's shape. */
static tensor *read_at(call *c, tensor *x, const places *at) {
    tensor *result = read_places(c, UNRECORDED(c, contiguous(c, x)), at, false);
    return with_node(result, places_node(c, &lookup_rule, result, x, at, NULL));
}

static tensor *written_at(call *c, tensor *x, const places *at, tensor *source, bool accumulate) {
    layout geometry = layout_arg(c, x->shape, x->ndim);
    tensor *result = copy_as(c, x, x->home, x->dtype, &geometry);
    write_places(c, result, at, source, accumulate);
    return with_node(result, places_node(c, accumulate ? &accumulate_rule : &put_rule, result, x, at, source));
}

tensor *picked_known(call *c, tensor *x, const picks *which, dim_set known) {
    if (failed(c))
        return &placeholder;
    bool is_recorded = c->grad && is_tracked(x);
    places at, dense;
    tensor *result =
        !is_recorded && find_raw(which, known, x, &at) ? read_places(c, x, &at, which->is_subscript) : NULL;
    if (result)
        return result;
    locate(c, which, known, x, &at, is_recorded ? &dense : NULL);
    result = read_places(c, x, &at, which->is_subscript);
    return is_recorded ? with_node(result, places_node(c, &lookup_rule, result, x, &dense, NULL)) : result;
}

tensor *picked(call *c, tensor *x, const picks *which) {
    return picked_known(c, x, which, 0);
}

/* A bad index leaves `self` as it was, unless it `is_new`: then the failure discards it anyway. */
static void store(call *c, tensor *self, bool is_new, const picks *which, dim_set known, tensor *source,
                  bool accumulate) {
    if (!REQUIRE(c, broadcasts_to(source, which->result.ndim, which->result.shape), WICK_ERROR_SHAPE,
                 "a value of shape %s does not broadcast to the indexed shape %s", SHAPE_OF(source),
                 SHAPE_OF(&which->result)) ||
        (accumulate && !is_lane_dtype(self->dtype) && !require_distinct_elements(c, self)))
        return;
    bool is_recorded = c->grad && any_tracked(TENSORS(self, source));
    places at, dense;
    if (is_recorded || !find_raw(which, known, self, &at) || (accumulate && adds_sparsely(self, &at)) ||
        !(known || is_new || are_in_range(c, at.offsets, at.size)))
        locate(c, which, known, self, &at, is_recorded ? &dense : NULL);
    node *history =
        is_recorded ? places_node(c, accumulate ? &accumulate_rule : &put_rule, self, self, &dense, source) : NULL;
    if (!begin_write(c, self, history))
        return;
    write_places(c, self, &at, source, accumulate);
    end_write(c, self, history);
}

void put_known(call *c, tensor *self, const picks *which, dim_set known, tensor *source, bool accumulate) {
    store(c, self, false, which, known, source, accumulate);
}

void put(call *c, tensor *self, const picks *which, tensor *source, bool accumulate) {
    store(c, self, false, which, 0, source, accumulate);
}

tensor *after_put(call *c, tensor *x, const picks *which, tensor *source, bool accumulate) {
    layout geometry = layout_arg(c, x->shape, x->ndim);
    tensor *result = copy_to(c, x, x->dtype, &geometry);
    store(c, result, true, which, 0, source, accumulate);
    return result;
}

static bool require_index(call *c, const tensor *x, const tensor *index) {
    return REQUIRE(c, index->dtype == WICK_INT64 || index->dtype == WICK_INT32, WICK_ERROR_DTYPE,
                   "indices must be int64 or int32, but are %s", dtype_name(index->dtype)) &&
           require_same_device(c, x, index);
}

/* An index that was expanded, as it was before. It is then checked once, and moves whole rows. */
static tensor *unexpanded(call *c, tensor *index) {
    if (index->is_contiguous)
        return index;
    layout geometry;
    read_layout(index, &geometry);
    for (int d = 0; d < index->ndim; d++)
        geometry.shape[d] = index->strides[d] ? index->shape[d] : 1;
    return tensor_alias(c, index, &geometry);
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
        pick_dim(c, &which, x, dim, unexpanded(c, index));
    return which;
}

tensor *followed_by(call *c, tensor *index, int count) {
    if (count <= 0)
        return index;
    layout geometry;
    read_layout(index, &geometry);
    while (count--)
        insert_dim(c, &geometry, geometry.ndim, 1, 1);
    return tensor_alias(c, index, &geometry);
}

picks picks_of_slices(call *c, const tensor *x, int dim, tensor *index) {
    picks which = {0};
    for (int d = 0; d < x->ndim && !failed(c); d++)
        for (int k = 0; k < (d == dim ? index->ndim : 1); k++) {
            insert_dim(c, &which.result, which.result.ndim, d == dim ? index->shape[k] : x->shape[d], 0);
            which.follows[which.result.ndim - 1] = d == dim ? -1 : d;
        }
    require_index(c, x, index);
    pick_dim(c, &which, x, dim, followed_by(c, index, x->ndim - 1 - dim));
    return which;
}
