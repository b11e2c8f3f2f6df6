/* Views of all the elements: other shapes, other orders, and broadcasts. */
#include "ops/export.h"

tensor *as_view_of(call *c, tensor *result, tensor *x) {
    if (result != x && result->store == x->store)
        mark_view(c, result, x);
    return result;
}

/* Finds the strides that walk x's elements in row-major order with the shape of `geometry`, if there are any. */
static bool find_strides(const tensor *x, layout *geometry) {
    make_contiguous(geometry);
    geometry->offset = x->offset;
    if (x->is_contiguous)
        return true;
    /* The part of one evenly spaced run of x's elements that the new dimensions have yet to cover. */
    int64_t left = 1, stride = 1;
    for (int d = geometry->ndim - 1, own = x->ndim - 1; d >= 0; d--) {
        for (; own >= 0 && left % geometry->shape[d]; own--) {
            if (x->shape[own] == 1)
                continue;
            if (left == 1)
                stride = x->strides[own];
            else if (x->strides[own] != stride * left)
                return false;
            left *= x->shape[own];
        }
        geometry->strides[d] = stride;
        stride *= geometry->shape[d];
        left /= geometry->shape[d];
    }
    return true;
}

DERIVATIVE(reshape, 0) {
    signature source = signature_of(n->edges[0]);
    return reshaped(c, g, source.ndim, source.shape);
}

static tensor *regrouped(call *c, tensor *x, const layout *geometry) {
    return with_history(c, &reshape_rule, tensor_alias(c, x, geometry), TENSORS(x));
}

static tensor *in_shape(call *c, tensor *x, layout *geometry, bool may_copy) {
    if (failed(c) || find_strides(x, geometry))
        return regrouped(c, x, geometry);
    if (!may_copy)
        return REFUSE(c, WICK_ERROR_SHAPE,
                      "a tensor of shape %s with the strides %s has no view of shape %s; use reshape", SHAPE_OF(x),
                      format_shape(x->ndim, x->strides).text, SHAPE_OF(geometry));
    return in_shape(c, contiguous(c, x), geometry, false);
}

tensor *reshaped(call *c, tensor *x, int ndim, const int64_t *shape) {
    layout geometry = layout_arg(c, shape, ndim);
    return in_shape(c, x, &geometry, true);
}

/* In a caller's shape, one size may be -1. */
static tensor *view(call *c, tensor *x, const int64_t *shape, int64_t ndim, bool may_copy) {
    layout geometry;
    int64_t *unknown = NULL;
    geometry.ndim = REQUIRE_ARRAY(c, shape, ndim, WICK_MAX_DIMS) ? (int)ndim : 0;
    for (int d = 0; d < geometry.ndim; d++) {
        bool is_unknown = shape[d] == -1 && !unknown;
        geometry.shape[d] = is_unknown ? 1 : shape[d];
        unknown = is_unknown ? &geometry.shape[d] : unknown;
    }
    int64_t known = count_elements(c, geometry.ndim, geometry.shape);
    if (unknown ? !known || x->numel % known : known != x->numel)
        return REFUSE(c, WICK_ERROR_SHAPE,
                      "the shape %s is invalid for the %" PRId64 " elements of a tensor of shape %s",
                      format_shape(geometry.ndim, shape).text, x->numel, SHAPE_OF(x));
    if (unknown)
        *unknown = x->numel / known;
    return in_shape(c, x, &geometry, may_copy);
}

tensor *flattened(call *c, tensor *x, int first, int last) {
    if (!REQUIRE(c, first <= last, WICK_ERROR_SHAPE, "the first dimension, %d, comes after the last, %d", first,
                 last) ||
        !x->ndim)
        return reshaped(c, x, SIZES(1));
    layout geometry;
    read_layout(x, &geometry);
    for (int d = last; d > first; d--) {
        geometry.shape[d - 1] *= geometry.shape[d];
        remove_dim(&geometry, d);
    }
    return reshaped(c, x, geometry.ndim, geometry.shape);
}

static tensor *flatten(call *c, tensor *x, int first, int last) {
    return x->ndim && first == last ? x : flattened(c, x, first, last);
}

static tensor *squeeze(call *c, tensor *x, dim_set dims) {
    layout geometry;
    read_layout(x, &geometry);
    for (int d = x->ndim - 1; d >= 0; d--)
        if (has_dim(dims, d) && x->shape[d] == 1)
            remove_dim(&geometry, d);
    return regrouped(c, x, &geometry);
}

tensor *unsqueezed(call *c, tensor *x, int dim) {
    if (failed(c))
        return &placeholder;
    layout geometry;
    read_layout(x, &geometry);
    insert_dim(c, &geometry, dim, 1, dim < x->ndim ? x->shape[dim] * x->strides[dim] : 1);
    return regrouped(c, x, &geometry);
}

DERIVATIVE(permute, 0) {
    int inverse[WICK_MAX_DIMS] = {0};
    for (int d = 0; d < g->ndim; d++)
        inverse[n->parameters[d].integer] = d;
    return permuted(c, g, inverse);
}

tensor *permuted(call *c, tensor *x, const int *dims) {
    if (failed(c))
        return &placeholder;
    layout geometry;
    read_layout(x, &geometry);
    for (int d = 0; d < x->ndim; d++) {
        geometry.shape[d] = x->shape[dims[d]];
        geometry.strides[d] = x->strides[dims[d]];
    }
    tensor *result = tensor_alias(c, x, &geometry);
    node *n = RECORD(c, &permute_rule, result, x->ndim, x);
    for (int d = 0; n && d < x->ndim; d++)
        n->parameters[d].integer = dims[d];
    return result;
}

tensor *transposed(call *c, tensor *x, int dim0, int dim1) {
    int dims[WICK_MAX_DIMS];
    for (int d = 0; d < WICK_MAX_DIMS; d++)
        dims[d] = d == dim0 ? dim1 : d == dim1 ? dim0 : d;
    return permuted(c, x, dims);
}

tensor *moved_dim(call *c, tensor *x, int from, int to) {
    int dims[WICK_MAX_DIMS];
    for (int d = 0; d < WICK_MAX_DIMS; d++)
        dims[d] = d == to ? from : d + (d >= from && d < to) - (d <= from && d > to);
    return permuted(c, x, dims);
}

static tensor *permute(call *c, tensor *x, const int64_t *dims, int64_t count) {
    int order[WICK_MAX_DIMS] = {0};
    dims_arg(c, dims, count, x->ndim);
    if (!REQUIRE(c, count == x->ndim, WICK_ERROR_SHAPE, "a tensor of shape %s needs %d dimensions, not %" PRId64,
                 SHAPE_OF(x), x->ndim, count))
        return &placeholder;
    for (int d = 0; d < x->ndim; d++)
        order[d] = dim_arg(c, dims[d], x->ndim);
    return permuted(c, x, order);
}

tensor *expanded(call *c, tensor *x, int ndim, const int64_t *shape) {
    layout geometry = layout_arg(c, shape, ndim);
    if (!REQUIRE(c, broadcasts_to(x, ndim, shape), WICK_ERROR_SHAPE, "the shape %s cannot be expanded to %s",
                 SHAPE_OF(x), SHAPE_OF(&geometry)))
        return &placeholder;
    geometry.offset = x->offset;
    for (int d = 0; d < ndim; d++) {
        int own = d - (ndim - x->ndim);
        geometry.strides[d] = own >= 0 && x->shape[own] == shape[d] ? x->strides[own] : 0;
    }
    return with_history(c, &identity_rule, tensor_alias(c, x, &geometry), TENSORS(x));
}

static tensor *expand(call *c, tensor *x, const int64_t *shape, int64_t ndim) {
    int64_t sizes[WICK_MAX_DIMS];
    if (!REQUIRE_ARRAY(c, shape, ndim, WICK_MAX_DIMS))
        return &placeholder;
    for (int d = 0, own = x->ndim - (int)ndim; d < ndim; d++, own++)
        sizes[d] = shape[d] == -1 && own >= 0 ? x->shape[own] : shape[d];
    return expanded(c, x, (int)ndim, sizes);
}

EXPORT_VIEW(view, (wick_tensor first, const int64_t *shape, int64_t ndim), view(c, x, shape, ndim, false))
EXPORT_VIEW(reshape, (wick_tensor first, const int64_t *shape, int64_t ndim), view(c, x, shape, ndim, true))
EXPORT_VIEW(flatten, (wick_tensor first, int64_t from, int64_t to),
            flatten(c, x, dim_arg(c, from, x->ndim), dim_arg(c, to, x->ndim)))
EXPORT_VIEW(squeeze, (wick_tensor first, const int64_t *dims, int64_t count),
            squeeze(c, x, dims_arg(c, dims, count, x->ndim)))
EXPORT_VIEW(unsqueeze, (wick_tensor first, int64_t dim), unsqueezed(c, x, dim_arg(c, dim, x->ndim + 1)))
EXPORT_VIEW(permute, (wick_tensor first, const int64_t *dims, int64_t ndim), permute(c, x, dims, ndim))
EXPORT_VIEW(transpose, (wick_tensor first, int64_t dim0, int64_t dim1),
            transposed(c, x, dim_arg(c, dim0, x->ndim), dim_arg(c, dim1, x->ndim)))
EXPORT_VIEW(expand, (wick_tensor first, const int64_t *shape, int64_t ndim), expand(c, x, shape, ndim))
