/* More forms of the lookups in views.h, and the places of nonzero elements. */
#ifndef WICK_OPS_LOOKUP_H
#define WICK_OPS_LOOKUP_H

#include "ops/views.h"

/* lookup.c */

/* As `picked` and `put`, but the coordinates along the source's dimensions in `known` are Wick's own, and are not
 * checked. */
tensor *picked_known(call *c, tensor *x, const picks *which, dim_set known);
void put_known(call *c, tensor *self, const picks *which, dim_set known, tensor *source, bool accumulate);

/* A contiguous copy of x, after `put`. The picks are not subscripts. */
tensor *after_put(call *c, tensor *x, const picks *which, tensor *source, bool accumulate);

/* An index or a mask with `count` more dimensions, of size 1, at the end. */
tensor *followed_by(call *c, tensor *index, int count);

static inline tensor *gather_known(call *c, tensor *x, int dim, tensor *index) {
    picks which = picks_along(c, x, dim, index);
    return picked_known(c, x, &which, 1U << dim);
}

/* mask.c */

/* The row-major places of the nonzero elements. */
tensor *nonzero_places(call *c, tensor *x);

/* The coordinate along `dim` of each such place in x. */
tensor *coordinates_along(call *c, const tensor *x, int dim, tensor *places);

#endif
