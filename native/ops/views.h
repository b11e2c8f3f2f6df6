/* Differentiable views, joins and lookups, for formulas.
 *
 * Each gives a new tensor object. In-place ops know it for a view only after `as_view_of`, so a formula may return a
 * view of its own temporary as a plain tensor. */
#ifndef WICK_OPS_VIEWS_H
#define WICK_OPS_VIEWS_H

#include "autograd/graph.h"

/* view.c */

tensor *as_view_of(call *c, tensor *result, tensor *x);

/* Copies if it has to. The shape has x's number of elements. */
tensor *reshaped(call *c, tensor *x, int ndim, const int64_t *shape);
#define SIZES(...)                                                                                                     \
    (int)(sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)), (const int64_t[]) {                                     \
        __VA_ARGS__                                                                                                    \
    }
static inline tensor *as_vector(call *c, tensor *x) {
    return reshaped(c, x, 1, &x->numel);
}
tensor *flattened(call *c, tensor *x, int first, int last);
tensor *unsqueezed(call *c, tensor *x, int dim);
tensor *permuted(call *c, tensor *x, const int *dims);
tensor *transposed(call *c, tensor *x, int dim0, int dim1);
/* Each matrix of a batch, transposed. */
static inline tensor *swapped(call *c, tensor *x) {
    return failed(c) ? x : transposed(c, x, x->ndim - 2, x->ndim - 1);
}
tensor *moved_dim(call *c, tensor *x, int from, int to);
/* x broadcasts to the shape. */
tensor *expanded(call *c, tensor *x, int ndim, const int64_t *shape);

/* slice.c */

/* Turns a tensor's layout into that of a view of it, whatever its strides. */
typedef void carving(call *c, layout *geometry, const void *details);
tensor *carved(call *c, tensor *x, carving *carve, const void *details);

tensor *diagonal(call *c, tensor *x, int64_t offset, int dim0, int dim1);

/* All of the positions exist. */
tensor *sliced(call *c, tensor *x, int dim, int64_t start, int64_t length, int64_t pace);
/* These two check their arguments. */
tensor *sliced_between(call *c, tensor *x, int dim, int64_t start, int64_t end, int64_t pace);
tensor *selected(call *c, tensor *x, int dim, int64_t index);

/* strided.c */

/* The parameters of a node hold layouts as this many entries each. */
static inline int layout_parameters(int ndim) {
    return 2 + 2 * ndim;
}
parameter *store_layout(parameter *to, const layout *geometry);
const parameter *load_layout(const parameter *from, layout *geometry);

/* A view of the storage of x, where `geometry` lies. */
tensor *strided(call *c, tensor *x, const layout *geometry);

/* The reverse: a vector of `size` zeros, with x added at the places of `geometry`. */
tensor *embedded(call *c, tensor *x, const layout *geometry, int64_t size);

/* The history of a view's base, after a write to the view whose result has the history `written`. */
node *base_history(call *c, tensor *view, node *written);

/* join.c */

tensor *joined(call *c, tensor *const *parts, int64_t count, int dim);

/* lookup.c */

/* Which element of a source each element of a result stands for. */
typedef struct picks {
    layout result;                  /* its shape */
    int follows[WICK_MAX_DIMS];     /* per result dimension: the source's that has the same coordinate, or -1 */
    tensor *indices[WICK_MAX_DIMS]; /* per other source dimension: its coordinates, which broadcast to the result */
    bool is_subscript; /* negative coordinates count from the end, and the result follows the source's layout */
} picks;

/* As in `wick_gather`, and as in `wick_index_select` but with an index of any shape. */
picks picks_along(call *c, const tensor *x, int dim, tensor *index);
picks picks_of_slices(call *c, const tensor *x, int dim, tensor *index);

tensor *picked(call *c, tensor *x, const picks *which);

/* Stores `source`, which broadcasts to the picks' shape, or adds it. */
void put(call *c, tensor *self, const picks *which, tensor *source, bool accumulate);

/* `index` times `stride`, as int64s. An index that is not below `size` is an error. */
tensor *bounded(call *c, tensor *index, int64_t size, int64_t stride);

static inline tensor *gather(call *c, tensor *x, int dim, tensor *index) {
    picks which = picks_along(c, x, dim, index);
    return picked(c, x, &which);
}

static inline tensor *looked_up(call *c, tensor *x, int dim, tensor *index) {
    picks which = picks_of_slices(c, x, dim, index);
    return picked(c, x, &which);
}

/* indexing.c */

tensor *flipped(call *c, tensor *x, dim_set dims);

/* pad.c */

/* `amounts` has a pair, before and after, for each dimension. Negative ones crop. */
tensor *padded(call *c, tensor *x, const int64_t *amounts, double filler);

/* scan.c */

tensor *running(call *c, output_mode mode, tensor *x, int dim);

/* ordering.c */

/* Where the first `count` elements in sorted order lie along `dim`. */
tensor *sorted_places(call *c, tensor *x, int dim, int64_t count, bool descending);

#endif
