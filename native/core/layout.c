#include "core/layout.h"

#include <inttypes.h>
#include <stdio.h>

shape_text format_shape(int ndim, const int64_t *shape) {
    shape_text result = {"["};
    size_t length = 1;
    for (int d = 0; d < ndim; d++)
        length +=
            (size_t)snprintf(result.text + length, sizeof result.text - length, "%s%" PRId64, d ? ", " : "", shape[d]);
    result.text[length] = ']';
    return result;
}

void check_odd_shape(call *c, int ndim, const int64_t *shape) {
    /* Zeros are left out of the product, since the strides of an empty tensor must not overflow either. */
    int64_t product = 1;
    for (int d = 0; d < ndim; d++) {
        if (shape[d] < 0) {
            fail(c, WICK_ERROR_SHAPE, "the shape %s has a negative size", format_shape(ndim, shape).text);
            break;
        }
        if (shape[d] && (__builtin_mul_overflow(product, shape[d], &product) || product > MAX_ELEMENTS)) {
            fail(c, WICK_ERROR_LIMIT, "the shape %s has more than 2^56 elements", format_shape(ndim, shape).text);
            break;
        }
    }
}

void make_dense(layout *self, const int *order) {
    uint64_t stride = 1; /* wraps for a shape that `count_elements` is about to refuse */
    self->offset = 0;
    for (int i = 0; i < self->ndim; i++) {
        int d = order ? order[i] : self->ndim - 1 - i;
        self->strides[d] = (int64_t)stride;
        stride *= self->shape[d] > 1 ? (uint64_t)self->shape[d] : 1;
    }
}

void make_contiguous(layout *self) {
    make_dense(self, NULL);
}

/* The result's address is never taken, so that it is built where the caller wants it. */
layout layout_arg(call *c, const int64_t *shape, int64_t ndim) {
    layout result;
    int count = REQUIRE_ARRAY(c, shape, ndim, WICK_MAX_DIMS) ? (int)ndim : 0;
    count_elements(c, count, shape);
    result.ndim = failed(c) ? 0 : count;
    result.offset = 0;
    for (int64_t d = (int64_t)result.ndim - 1, stride = 1; d >= 0; d--) {
        result.shape[d] = shape[d];
        result.strides[d] = stride;
        stride *= shape[d] ? shape[d] : 1;
    }
    return result;
}

void insert_dim(call *c, layout *self, int dim, int64_t size, int64_t stride) {
    if (!REQUIRE(c, self->ndim < WICK_MAX_DIMS, WICK_ERROR_LIMIT, "a tensor may have at most %d dimensions",
                 WICK_MAX_DIMS))
        return;
    for (int d = self->ndim++; d > dim; d--) {
        self->shape[d] = self->shape[d - 1];
        self->strides[d] = self->strides[d - 1];
    }
    self->shape[dim] = size;
    self->strides[dim] = stride;
}

void remove_dim(layout *self, int dim) {
    self->ndim--;
    for (int d = dim; d < self->ndim; d++) {
        self->shape[d] = self->shape[d + 1];
        self->strides[d] = self->strides[d + 1];
    }
}

int dim_arg(call *c, int64_t dim, int ndim) {
    int range = ndim ? ndim : 1;
    if (!REQUIRE(c, dim >= -range && dim < range, WICK_ERROR_SHAPE,
                 "dimension %" PRId64 " is out of range; expected one from %d to %d", dim, -range, range - 1))
        return 0;
    return (int)(dim < 0 ? dim + range : dim);
}

dim_set dims_arg(call *c, const int64_t *dims, int64_t count, int ndim) {
    if (!REQUIRE_ARRAY(c, dims, count, WICK_MAX_DIMS) || !count)
        return all_dims(ndim);
    dim_set set = 0;
    for (int64_t i = 0; i < count; i++) {
        int dim = dim_arg(c, dims[i], ndim);
        if (REQUIRE(c, !has_dim(set, dim), WICK_ERROR_SHAPE, "dimension %d is named twice", dim))
            set |= 1U << dim;
    }
    return set & all_dims(ndim);
}
