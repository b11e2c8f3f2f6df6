/* Shapes and strides. */
#ifndef WICK_CORE_LAYOUT_H
#define WICK_CORE_LAYOUT_H

#include "core/call.h"

/* The most elements that a tensor or a storage may have. */
#define MAX_ELEMENTS ((int64_t)1 << 56)

/* A tensor's geometry while it is being worked out. Entries past `ndim` are unset. */
typedef struct layout {
    int ndim;
    int64_t offset;
    int64_t shape[WICK_MAX_DIMS], strides[WICK_MAX_DIMS];
} layout;

/* A set of dimensions, one bit each. */
typedef uint32_t dim_set;

static inline bool has_dim(dim_set dims, int dim) {
    return dims >> dim & 1;
}

static inline dim_set all_dims(int ndim) {
    return (1U << ndim) - 1;
}

typedef struct shape_text {
    char text[WICK_MAX_DIMS * 22 + 3];
} shape_text;

/* As in "[2, 3]", for messages. */
shape_text format_shape(int ndim, const int64_t *shape);
#define SHAPE_OF(x) (format_shape((x)->ndim, (x)->shape).text)

/* Fails the call for a negative size, or for too many elements. */
void check_odd_shape(call *c, int ndim, const int64_t *shape) __attribute__((cold));

/* The number of elements, which is 0 if that check fails. */
static inline int64_t count_elements(call *c, int ndim, const int64_t *shape) {
    int64_t product = 1;
    for (int d = 0; d < ndim; d++)
        if (shape[d] <= 0 || __builtin_mul_overflow(product, shape[d], &product) || product > MAX_ELEMENTS) {
            check_odd_shape(c, ndim, shape);
            return 0;
        }
    return product;
}

/* Gives `self` row-major strides for its shape, and offset 0. */
void make_contiguous(layout *self);

/* Likewise, with the dimensions lying in memory in the order given, innermost first. */
void make_dense(layout *self, const int *order);

/* A row-major layout from a caller's shape, which is checked. */
layout layout_arg(call *c, const int64_t *shape, int64_t ndim);

/* Adds a dimension before `dim`, or fails the call if there is no room for it. */
void insert_dim(call *c, layout *self, int dim, int64_t size, int64_t stride);

void remove_dim(layout *self, int dim);

/* Checks a dimension, and counts a negative one from the end. A 0-dim tensor has the dimensions 0 and -1. */
int dim_arg(call *c, int64_t dim, int ndim);

/* Checks a list of dimensions; an empty one means all. */
dim_set dims_arg(call *c, const int64_t *dims, int64_t count, int ndim);

#endif
