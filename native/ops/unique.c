/* Runs of equal elements: the distinct ones, and the commonest. The helpers work along the rows of a matrix. */
#include "ops/ordering.h"

/* Whether each element but the first differs from the one before it. */
static tensor *changes(call *c, tensor *rows) {
    int64_t width = rows->shape[1];
    return unequal(c, sliced(c, rows, 1, 1, width - 1, 1), sliced(c, rows, 1, 0, width - 1, 1));
}

/* A run starts at each change, and at the first element. */
static tensor *run_starts(call *c, tensor *changed) {
    return joined(
        c, TENSORS(filled(c, &(signature){changed->home, WICK_BOOL, SIZES(changed->shape[0], 1)}, 1), changed), 1);
}

/* One row that tells which columns differ from the one before. */
static tensor *column_changes(call *c, tensor *rows) {
    return rows->shape[0] == 1 ? changes(c, rows) : reduce(c, OUTPUT_MAX, changes(c, rows), WICK_BOOL, 1);
}

static tensor *order_of(call *c, tensor *rows) {
    return sorted_places(c, rows, 1, rows->shape[1], false);
}

static tensor *starts_in_order(call *c, tensor *rows, tensor *order) {
    return run_starts(c, changes(c, gather_known(c, rows, 1, order)));
}

/* The number of each element's run, at the place that it had before it was put in `order`, if it was. */
static tensor *run_numbers(call *c, tensor *starts, tensor *order) {
    tensor *numbers = sub(c, running(c, OUTPUT_SUM, cast(c, starts, WICK_INT64), 1), integer(c, 1));
    if (!order)
        return numbers;
    void *address;
    tensor *restored = output_new(c, order->home, WICK_INT64, order->ndim, order->shape, &address);
    picks which = picks_along(c, restored, 1, order);
    put_known(c, restored, &which, 1U << 1, numbers, false);
    return restored;
}

/* One row whose elements compare as the columns do, from the top down. Each round ranks the rows and merges them in
 * pairs, so all rounds together sort twice the elements. */
static tensor *column_keys(call *c, tensor *rows) {
    size_t mark = c->held_count;
    while (!failed(c) && rows->shape[0] > 1 &&
           REQUIRE(c, rows->shape[1] <= INT32_MAX, WICK_ERROR_LIMIT, "at most %d slices can be compared", INT32_MAX)) {
        int64_t pairs = (rows->shape[0] + 1) / 2;
        tensor *order = order_of(c, rows), *ranks = run_numbers(c, starts_in_order(c, rows, order), order);
        ranks = padded(c, ranks, (int64_t[]){0, rows->shape[0] % 2, 0, 0}, 0);
        tensor *leading = mul(c, sliced(c, ranks, 0, 0, pairs, 2), integer(c, rows->shape[1]));
        rows = call_keep_only(c, mark, add(c, leading, sliced(c, ranks, 0, 1, pairs, 2)));
    }
    return rows;
}

/* The order of the columns, and in `changed`, which of them then differ from the one before. The first few rows nearly
 * always settle it, as is seen when the columns that they leave tied turn out to be equal. */
static tensor *column_order(call *c, tensor *rows, tensor **changed) {
    enum { GROWTH = 8 };
    for (int64_t height = GROWTH;; height *= GROWTH) {
        bool is_whole = failed(c) || 2 * height >= rows->shape[0];
        size_t mark = c->held_count;
        tensor *keys = column_keys(c, is_whole ? rows : sliced(c, rows, 0, 0, height, 1)), *order = order_of(c, keys);
        *changed = changes(c, gather_known(c, keys, 1, order));
        if (is_whole)
            return order;
        tensor *columns = looked_up(c, swapped(c, rows), 0, as_vector(c, order));
        tensor *missed = unequal(c, column_changes(c, swapped(c, columns)), *changed);
        if (!item_of(c, reduce(c, OUTPUT_SUM, missed, WICK_INT64, all_dims(2))).integer)
            return order;
        call_release_to(c, mark);
    }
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
    tensor *rows = x->ndim == 1 ? unsqueezed(c, x, 0) : swapped(c, reshaped(c, x, SIZES(size, x->numel / size)));
    tensor *changed = consecutive ? column_changes(c, rows) : NULL;
    tensor *order = consecutive ? NULL : column_order(c, rows, &changed);
    tensor *starts = run_starts(c, changed), *firsts = nonzero_places(c, starts);
    found[VALUES] = looked_up(c, x, 0, order ? gather_known(c, as_vector(c, order), 0, firsts) : firsts);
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
    tensor *order = order_of(c, rows), *starts = latest_place(c, starts_in_order(c, rows, order), 1);
    tensor *ends = extreme_place(c, OUTPUT_MAX, sub(c, counting(c, x->home, width, 0), starts), 1U << 1);
    layout shape;
    read_layout(x, &shape);
    shape.shape[dim] = 1; // NOLINT(clang-analyzer-security.ArrayBound): `dim_arg` has checked it
    return reshaped(c, gather_known(c, order, 1, ends), shape.ndim, shape.shape);
}

wick_error *wick_mode(wick_context context, wick_tensor handle, int64_t dim, wick_bool keep, wick_tensor *values,
                      wick_tensor *indices) {
    CALL_BEGIN(c, context);
    tensor *x = TENSOR(handle);
    int along = dim_arg(c, dim, x->ndim);
    tensor *places = require_elements_along(c, x, along) ? UNRECORDED(c, mode_places(c, x, along)) : &placeholder;
    return call_return_pair(c, drop_dims(c, gather_known(c, x, along, places), 1U << along, keep),
                            drop_dims(c, places, 1U << along, keep), values, indices);
}
