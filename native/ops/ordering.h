/* What the ops that sort, scan and search share. */
#ifndef WICK_OPS_ORDERING_H
#define WICK_OPS_ORDERING_H

#include "ops/export.h"
#include "ops/lookup.h"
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

/* False only if the host finds no element that is true. A GPU is not asked, since that would wait for it. */
static inline bool may_have(call *c, tensor *flags) {
    return failed(c) || !flags->home->table->is_host || !flags->numel ||
           item_of(c, reduced(c, OUTPUT_MAX, flags, WICK_BOOL, all_dims(flags->ndim))).integer;
}

/* Where the element lies that a sort along `dim` would put at `rank`. That dimension stays, with size 1. */
tensor *place_of_rank(call *c, tensor *x, int dim, int64_t rank);

/* As `wick_searchsorted`. Both are of one type, and `sorted` is a vector or has a row for each row of `values`. */
tensor *places_among(call *c, tensor *sorted, tensor *values, bool right);

/* For each place along `dim`, the last one up to it where `flags` is true, or else 0. */
tensor *latest_place(call *c, tensor *flags, int dim);

#endif
