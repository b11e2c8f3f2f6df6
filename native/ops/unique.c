/* Runs of equal elements: the distinct ones, and the commonest. The helpers work along the rows of a matrix. */
#include "ops/ordering.h"

/* Whether each element differs from the one before it. The first does. */
static tensor *run_starts(call *c, tensor *rows) {
    int64_t width = rows->shape[1];
    tensor *parts[] = {filled(c, &(signature){rows->home, WICK_BOOL, SIZES(rows->shape[0], 1)}, 1),
                       unequal(c, sliced(c, rows, 1, 1, width - 1, 1), sliced(c, rows, 1, 0, width - 1, 1))};
    return joined(c, parts, 2, 1);
}

static tensor *order_of(call *c, tensor *rows) {
    return sorted_places(c, rows, 1, rows->shape[1], false);
}

/* The number of each element's run, at the place that it had before it was put in `order`, if it was. */
static tensor *run_numbers(call *c, tensor *starts, tensor *order) {
    tensor *numbers = sub(c, running(c, OUTPUT_SUM, cast(c, starts, WICK_INT64), 1), integer(c, 1));
    if (!order)
        return numbers;
    void *address;
    tensor *restored = output_new(c, order->home, WICK_INT64, order->ndim, order->shape, &address);
    picks which = picks_along(c, restored, 1, order);
    put(c, restored, &which, numbers, false);
    return restored;
}

/* One row whose elements compare as the columns do, from the top down. Each round ranks the rows and merges them in
 * pairs, so all rounds together sort twice the elements. */
static tensor *column_keys(call *c, tensor *rows) {
    size_t mark = c->held_count;
    while (!failed(c) && rows->shape[0] > 1 &&
           REQUIRE(c, rows->shape[1] <= INT32_MAX, WICK_ERROR_LIMIT, "at most %d slices can be compared", INT32_MAX)) {
        int64_t pairs = (rows->shape[0] + 1) / 2;
        tensor *order = order_of(c, rows), *ranks = run_numbers(c, run_starts(c, gather(c, rows, 1, order)), order);
        ranks = padded(c, ranks, (int64_t[]){0, rows->shape[0] % 2, 0, 0}, 0);
        tensor *leading = mul(c, sliced(c, ranks, 0, 0, pairs, 2), integer(c, rows->shape[1]));
        rows = call_keep_only(c, mark, add(c, leading, sliced(c, ranks, 0, 1, pairs, 2)));
    }
    return rows;
}

enum { VALUES, INVERSE, COUNTS, UNIQUE_RESULTS };

/* Of the slices along the first dimension. Results that are not `wanted` are left as they are. */
static void find_distinct(call *c, tensor *x, bool consecutive, wick_tensor *const *wanted, tensor **found) {
    int64_t size = x->shape[0];
    if (!size) {
        found[VALUES] = cloned(c, x);
        for (int i = INVERSE; i <= COUNTS; i++)
            found[i] = wanted[i] ? counting(c, x->home, 0, 0) : NULL;
        return;
    }
    tensor *keys = swapped(c, reshaped(c, x, SIZES(size, x->numel / size))), *order = NULL;
    if (!consecutive) {
        keys = column_keys(c, keys);
        order = order_of(c, keys);
        keys = gather(c, keys, 1, order);
    }
    tensor *starts = reduce(c, OUTPUT_MAX, run_starts(c, keys), WICK_BOOL, 1);
    tensor *firsts = as_vector(c, nonzero_columns(c, as_vector(c, starts)));
    found[VALUES] = looked_up(c, x, 0, order ? gather(c, as_vector(c, order), 0, firsts) : firsts);
    if (wanted[INVERSE])
        found[INVERSE] = as_vector(c, run_numbers(c, starts, order));
    if (wanted[COUNTS]) {
        tensor *ends[] = {sliced(c, firsts, 0, 1, firsts->numel - 1, 1),
                          copy_as(c, integer(c, size), x->home, WICK_INT64, &(layout){1, 0, {1}, {1}})};
        found[COUNTS] = sub(c, joined(c, ends, 2, 0), firsts);
    }
}

wick_error *wick_unique(wick_context context, wick_tensor handle, int64_t dim, wick_bool consecutive,
                        wick_tensor *values, wick_tensor *inverse, wick_tensor *counts) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(handle), *found[UNIQUE_RESULTS] = {&placeholder};
    wick_tensor *wanted[] = {values, inverse, counts}, handles[UNIQUE_RESULTS];
    int along = dim_arg(c, dim, x->ndim);
    pause_grad(c);
    if (REQUIRE_POINTER(c, values) &&
        REQUIRE(c, x->ndim && count_over(x, ~(1U << along)), WICK_ERROR_SHAPE,
                "the shape %s has no slices with elements along dimension %d", SHAPE_OF(x), along))
        find_distinct(c, moved_dim(c, x, along, 0), consecutive, wanted, found);
    found[VALUES] = moved_dim(c, found[VALUES], 0, along);
    resume_grad(c);
    wick_error *error = call_return_all(c, (void *[]){found[0], found[1], found[2]}, handles, UNIQUE_RESULTS);
    for (int i = 0; i < UNIQUE_RESULTS; i++)
        if (wanted[i])
            *wanted[i] = handles[i];
    return error;
}

/* In sorted order, the first element that lies farthest from the start of its run ends the run that is wanted. */
static tensor *mode_places(call *c, tensor *x, int dim) {
    int64_t width = size_along(x, dim);
    tensor *rows = reshaped(c, x->ndim ? moved_dim(c, x, dim, x->ndim - 1) : x, SIZES(x->numel / width, width));
    tensor *order = order_of(c, rows), *starts = latest_place(c, run_starts(c, gather(c, rows, 1, order)), 1);
    tensor *ends = extreme_place(c, OUTPUT_MAX, sub(c, counting(c, x->home, width, 0), starts), 1U << 1);
    layout shape;
    read_layout(x, &shape);
    shape.shape[dim] = 1; // NOLINT(clang-analyzer-security.ArrayBound): `dim_arg` has checked it
    return reshaped(c, gather(c, order, 1, ends), shape.ndim, shape.shape);
}

wick_error *wick_mode(wick_context context, wick_tensor handle, int64_t dim, wick_bool keep, wick_tensor *values,
                      wick_tensor *indices) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(handle);
    int along = dim_arg(c, dim, x->ndim);
    tensor *places = require_elements_along(c, x, along) ? UNRECORDED(c, mode_places(c, x, along)) : &placeholder;
    return call_return_pair(c, drop_dims(c, gather(c, x, along, places), 1U << along, keep),
                            drop_dims(c, places, 1U << along, keep), values, indices);
}
