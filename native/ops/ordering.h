/* What the ops that sort, scan and search share. */
#ifndef WICK_OPS_ORDERING_H
#define WICK_OPS_ORDERING_H

#include "ops/export.h"
#include "ops/routine.h"

static inline int64_t size_along(const tensor *x, int dim) {
    return x->ndim ? x->shape[dim] : 1;
}

/* x as the routines take it, with no history. */
static inline tensor *in_lane(call *c, tensor *x) {
    return UNRECORDED(c, cast(c, x, dtype_of_lane(lane_of(x->dtype))));
}

static inline bool require_elements_along(call *c, const tensor *x, int dim) {
    return REQUIRE(c, size_along(x, dim), WICK_ERROR_SHAPE, "the shape %s has no elements along dimension %d",
                   SHAPE_OF(x), dim);
}

/* Where the element lies that a sort along `dim` would put at `rank`. That dimension stays, with size 1. */
tensor *place_of_rank(call *c, tensor *x, int dim, int64_t rank);

/* For each place along `dim`, the last one up to it where `flags` is true, or else 0. */
tensor *latest_place(call *c, tensor *flags, int dim);

#endif
