/* Views known only by where they lie in a storage. Their gradients go through a vector that stands for the storage. */
#include "ops/export.h"

parameter *store_layout(parameter *to, const layout *geometry) {
    (to++)->integer = geometry->ndim;
    (to++)->integer = geometry->offset;
    for (int d = 0; d < geometry->ndim; d++) {
        (to++)->integer = geometry->shape[d];
        (to++)->integer = geometry->strides[d];
    }
    return to;
}

const parameter *load_layout(const parameter *from, layout *geometry) {
    geometry->ndim = (int)(from++)->integer;
    geometry->offset = (from++)->integer;
    for (int d = 0; d < geometry->ndim; d++) {
        geometry->shape[d] = (from++)->integer;
        geometry->strides[d] = (from++)->integer;
    }
    return from;
}

/* One past the last element that a layout reaches: its offset if it has none, and INT64_MAX on overflow. */
static int64_t end_of(const layout *geometry) {
    int64_t end = 1, span;
    bool overflows = false;
    for (int d = 0; d < geometry->ndim; d++) {
        if (!geometry->shape[d])
            return geometry->offset;
        overflows |= __builtin_mul_overflow(geometry->shape[d] - 1, geometry->strides[d], &span);
        overflows |= __builtin_add_overflow(end, span, &end);
    }
    return overflows || __builtin_add_overflow(end, geometry->offset, &end) ? INT64_MAX : end;
}

/* False only if each dimension steps over all that the denser ones span. */
static bool may_overlap(const layout *geometry) {
    for (int d = 0; d < geometry->ndim; d++) {
        int64_t span = 0;
        for (int k = 0; k < geometry->ndim; k++)
            if (k != d && geometry->shape[k] && geometry->strides[k] <= geometry->strides[d])
                span += (geometry->shape[k] - 1) * geometry->strides[k];
        if (geometry->shape[d] > 1 && geometry->strides[d] <= span)
            return true;
    }
    return false;
}

/* Where a layout lies in a vector. */
static tensor *part_of(call *c, tensor *vector, layout geometry) {
    vector = contiguous(c, vector);
    geometry.offset += vector->offset;
    return strided(c, vector, &geometry);
}

DERIVATIVE(embed, 0) {
    layout geometry;
    load_layout(n->parameters, &geometry);
    return part_of(c, g, geometry);
}

/* A vector that is zero from `end` on. What comes before that is about to be written. */
static tensor *zeros_from(call *c, const tensor *like, int64_t end, int64_t size) {
    tensor *vector = tensor_new(c, like->home, like->dtype, &(layout){1, 0, {size}, {1}});
    write_into(c, tensor_alias(c, vector, &(layout){1, end, {size - end}, {1}}), integer(c, 0));
    return vector;
}

tensor *embedded(call *c, tensor *x, const layout *geometry, int64_t size) {
    bool adds = may_overlap(geometry), is_prefix = !adds && x->numel && x->numel < size && end_of(geometry) == x->numel;
    wick_dtype dtype = adds ? dtype_of_lane(lane_of(x->dtype)) : x->dtype; /* a scatter adds only to lanes */
    tensor *vector =
        is_prefix ? zeros_from(c, x, x->numel, size) : filled(c, &(signature){x->home, dtype, 1, &size}, 0);
    if (adds)
        scatter_into(c, OUTPUT_SCATTER_ADD, tensor_alias(c, vector, geometry), integer(c, 0), x);
    else
        write_into(c, tensor_alias(c, vector, geometry), x);
    vector = cast(c, vector, x->dtype);
    node *n = RECORD(c, &embed_rule, vector, layout_parameters(geometry->ndim), x);
    if (n)
        store_layout(n->parameters, geometry);
    return vector;
}

/* A view and its base, moved to the start of a vector of `size` elements. */
typedef struct overlay {
    layout view, base;
    int64_t size;
} overlay;

static overlay load_overlay(const node *n) {
    overlay self;
    load_layout(load_layout(n->parameters, &self.view), &self.base);
    /* An empty view may lie anywhere, even far beyond the storage. */
    if (end_of(&self.view) == self.view.offset)
        self.view.offset = self.base.offset;
    else if (end_of(&self.base) == self.base.offset)
        self.base.offset = self.view.offset;
    int64_t start = self.view.offset < self.base.offset ? self.view.offset : self.base.offset;
    self.view.offset -= start;
    self.base.offset -= start;
    self.size = end_of(&self.view) > end_of(&self.base) ? end_of(&self.view) : end_of(&self.base);
    return self;
}

static node *overlay_node(call *c, const rule *how, const tensor *result, const tensor *view, tensor *base,
                          tensor *other) {
    node *n =
        node_new(c, how, result, TENSORS(base, other), layout_parameters(view->ndim) + layout_parameters(base->ndim));
    if (n) {
        layout geometry;
        read_layout(view, &geometry);
        parameter *rest = store_layout(n->parameters, &geometry);
        read_layout(base, &geometry);
        store_layout(rest, &geometry);
    }
    return n;
}

/* How many of a layout's elements lie at each place of the vector. */
static tensor *coverage(call *c, const tensor *like, const layout *geometry, int64_t size) {
    return embedded(c, filled(c, &(signature){like->home, like->dtype, geometry->ndim, geometry->shape}, 1), geometry,
                    size);
}

/* Elements of the base that are one in memory share its gradient. */
DERIVATIVE(as_strided, 0) {
    overlay both_views = load_overlay(n);
    tensor *vector = embedded(c, g, &both_views.view, both_views.size);
    if (may_overlap(&both_views.base))
        vector = divide(c, vector, clamp(c, coverage(c, g, &both_views.base, both_views.size), integer(c, 1), NULL));
    return part_of(c, vector, both_views.base);
}

node *view_node(call *c, const tensor *view, tensor *base) {
    return overlay_node(c, &as_strided_rule, view, view, base, NULL);
}

tensor *strided(call *c, tensor *x, const layout *geometry) {
    tensor *result = tensor_alias(c, x, geometry);
    node *n = view_node(c, result, x);
    if (n)
        set_history(result, n);
    return result;
}

DERIVATIVE(write_to_view, 0) {
    overlay both_views = load_overlay(n);
    tensor *vector = embedded(c, g, &both_views.base, both_views.size);
    if (input) /* a copy, or each of many small writes would keep a whole vector alive */
        return cloned(c, part_of(c, vector, both_views.view));
    return part_of(c, only_where(c, is_zero(c, coverage(c, g, &both_views.view, both_views.size)), vector),
                   both_views.base);
}

node *base_history(call *c, tensor *view, node *written) {
    tensor *contents = tensor_alias(c, view, NULL);
    if (failed(c))
        return NULL;
    set_history(contents, written);
    return overlay_node(c, &write_to_view_rule, view->base, view, view->base, contents);
}

static tensor *as_strided(call *c, tensor *x, const int64_t *shape, const int64_t *strides, int64_t ndim,
                          int64_t offset) {
    layout geometry = layout_arg(c, shape, ndim);
    if (!REQUIRE_ARRAY(c, strides, ndim, WICK_MAX_DIMS))
        return &placeholder;
    bool is_valid = offset >= 0 && offset <= MAX_ELEMENTS, is_empty = false;
    geometry.offset = offset;
    for (int d = 0; d < geometry.ndim; d++) {
        geometry.strides[d] = strides[d];
        is_valid &= strides[d] >= 0 && strides[d] <= MAX_ELEMENTS / (shape[d] ? shape[d] : 1);
        is_empty |= !shape[d];
    }
    if (!is_valid || (!is_empty && end_of(&geometry) > x->store->size))
        return REFUSE(c, WICK_ERROR_SHAPE,
                      "the shape %s with the strides %s from offset %" PRId64 " does not lie in a storage of %" PRId64
                      " elements",
                      SHAPE_OF(&geometry), format_shape(geometry.ndim, strides).text, offset, x->store->size);
    return strided(c, x, &geometry);
}

EXPORT_VIEW(as_strided, (wick_tensor first, const int64_t *shape, const int64_t *strides, int64_t ndim, int64_t offset),
            as_strided(c, x, shape, strides, ndim, offset))
