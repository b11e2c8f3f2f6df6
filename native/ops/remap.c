#include "ops/remap.h"

#include "ops/export.h"
#include "ops/lookup.h"
#include "ops/routine.h"

/* The inputs after the first are the places of the last dimensions, and a parameter tells whether each is there. */
DERIVATIVE(remap, READS(1) | READS(2) | READS(3)) {
    signature source = signature_of(n->edges[0]);
    layout shape;
    read_layout(g, &shape);
    g = wide(c, g);
    for (int i = 0, dim = source.ndim - SPATIAL_DIMS; i < SPATIAL_DIMS && !failed(c); i++, dim++) {
        if (!n->parameters[i].integer)
            continue;
        shape.shape[dim] = source.shape[dim];
        tensor *sums = filled(c, &(signature){g->home, g->dtype, shape.ndim, shape.shape}, 0);
        picks which = picks_of_slices(c, sums, dim, saved_input(c, n, i + 1));
        put_known(c, sums, &which, 1U << dim, g, true);
        g = sums;
    }
    return g;
}

static bool suits_routine(const tensor *x, tensor *const *places) {
    enum { LEAST_ROWS = 8 }; /* to repay the routine's plan */
    if (!x->numel || x->ndim < SPATIAL_DIMS || !x->is_contiguous || dtype_size(x->dtype) < 4 ||
        !x->home->table->routine.remap)
        return false;
    for (int d = 0; d < x->ndim - SPATIAL_DIMS; d++)
        if (places[d])
            return false;
    const tensor *last = places[x->ndim - 1];
    return last && last->numel <= REMAP_ROW_BYTES / dtype_size(x->dtype) &&
           x->numel / x->shape[x->ndim - 1] >= LEAST_ROWS;
}

tensor *remapped(call *c, tensor *x, tensor *const *places) {
    if (failed(c) || !suits_routine(x, places))
        return NULL;
    const int first = x->ndim - SPATIAL_DIMS;
    remap_problem problem = {dtype_size(x->dtype), count_elements(c, first, x->shape), .from = dense_address(c, x)};
    layout shape;
    read_layout(x, &shape);
    places += first;
    for (int i = 0; i < SPATIAL_DIMS; i++) {
        problem.from_sizes[i] = x->shape[first + i];
        problem.to_sizes[i] = shape.shape[first + i] = places[i] ? places[i]->numel : x->shape[first + i];
        problem.places[i] = dense_address(c, places[i]);
    }
    tensor *result = output_new(c, x->home, x->dtype, shape.ndim, shape.shape, &problem.to);
    if (!RUN_ROUTINE(c, x->home, remap, &problem))
        return &placeholder;
    node *n = RECORD(c, &remap_rule, result, SPATIAL_DIMS, x, places[0], places[1], places[2]);
    for (int i = 0; n && i < SPATIAL_DIMS; i++)
        n->parameters[i].integer = places[i] != NULL;
    return result;
}
