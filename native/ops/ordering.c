/* Sorting. */
#include "ops/ordering.h"

/* The sorted dimension comes last in the result. */
static tensor *sort_rows(call *c, tensor *x, int dim, sort_problem problem) {
    int last = x->ndim ? x->ndim - 1 : 0;
    tensor *keys = in_lane(c, x);
    keys = dim == last ? keys : UNRECORDED(c, moved_dim(c, keys, dim, last));
    layout shape;
    read_layout(keys, &shape);
    shape.shape[last] = problem.count;
    void *address;
    tensor *places = output_new(c, x->home, WICK_INT64, shape.ndim, shape.shape, &address);
    if (places->numel && problem.count) {
        problem.dtype = keys->dtype;
        problem.rows = places->numel / problem.count;
        problem.width = size_along(x, dim);
        problem.keys = dense_address(c, keys);
        problem.places = address;
        (void)RUN_ROUTINE(c, x->home, sort, &problem);
    }
    return places;
}

tensor *sorted_places(call *c, tensor *x, int dim, int64_t count, bool descending) {
    tensor *places = sort_rows(c, x, dim, (sort_problem){.descending = descending, .count = count});
    return !x->ndim || dim == x->ndim - 1 ? places : contiguous(c, moved_dim(c, places, x->ndim - 1, dim));
}

tensor *place_of_rank(call *c, tensor *x, int dim, int64_t rank) {
    tensor *places = sort_rows(c, x, dim, (sort_problem){.count = rank + 1, .needs_only_last = true});
    if (!places->ndim)
        return places;
    return contiguous(c, stored_copy(c, unsqueezed(c, selected(c, places, x->ndim - 1, rank), dim)));
}

wick_error *wick_sort(wick_context context, wick_tensor handle, int64_t dim, wick_bool descending, wick_tensor *values,
                      wick_tensor *indices) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(handle);
    int along = dim_arg(c, dim, x->ndim);
    tensor *places = sorted_places(c, x, along, size_along(x, along), descending),
           *elements = gather_known(c, x, along, places);
    return call_return_pair(c, laid_out_like(c, elements, &x, is_dense(x)), laid_out_like(c, places, &x, is_dense(x)),
                            values, indices);
}

wick_error *wick_topk(wick_context context, wick_tensor handle, int64_t count, int64_t dim, wick_bool largest,
                      wick_tensor *values, wick_tensor *indices) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(handle);
    int along = dim_arg(c, dim, x->ndim);
    if (count < 0 || count > size_along(x, along))
        fail(c, WICK_ERROR_ARGUMENT, "cannot take %" PRId64 " elements along dimension %d of the shape %s", count,
             along, SHAPE_OF(x));
    tensor *places = sorted_places(c, x, along, x->ndim ? count : 1, largest);
    return call_return_pair(c, gather_known(c, x, along, places), places, values, indices);
}
