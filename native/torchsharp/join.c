/* Joining tensors, and giving them the shapes for it. */
#include <string.h>

#include "formula.h"

static word at_least_1d(word x) {
    return info_of(x).ndim < 1 ? op_unsqueeze(x, 0) : x;
}

static word at_least_2d(word x) {
    return info_of(x).ndim < 2 ? op_unsqueeze(at_least_1d(x), 0) : x;
}

static word at_least_3d(word x) {
    return info_of(x).ndim < 3 ? op_unsqueeze(at_least_2d(x), 2) : x;
}

static word as_column(word x) {
    return info_of(x).ndim < 2 ? op_unsqueeze(at_least_1d(x), 1) : x;
}

static word as_vector(word x) {
    return op_flatten(x, 0, -1);
}

static word joined(word list, int32_t count, word (*prepare)(word x), int64_t dim) {
    word *tensors = hold_all(address_in(list), count);
    for (int32_t i = 0; tensors && i < count; i++)
        tensors[i] = prepare(tensors[i]);
    return op_cat(tensors, count, dim);
}

static int64_t horizontal_dim(const word *tensors, int32_t count) {
    return count > 0 && info_of(tensors[0]).ndim > 1;
}

EXPORT(THSTensor_atleast_1d, (word x), at_least_1d(x))
EXPORT(THSTensor_atleast_2d, (word x), at_least_2d(x))
EXPORT(THSTensor_atleast_3d, (word x), at_least_3d(x))
EXPORT(THSTensor_cat, (word list, int32_t count, int64_t dim), op_cat(address_in(list), count, dim))
EXPORT(THSTensor_stack, (word list, int32_t count, int64_t dim), op_stack(address_in(list), count, dim))
EXPORT(THSTensor_hstack, (word list, int32_t count),
       joined(list, count, at_least_1d, horizontal_dim(address_in(list), count)))
EXPORT(THSTensor_vstack, (word list, int32_t count), joined(list, count, at_least_2d, 0))
EXPORT(THSTensor_row_stack, (word list, int32_t count), joined(list, count, at_least_2d, 0))
EXPORT(THSTensor_dstack, (word list, int32_t count), joined(list, count, at_least_3d, 2))
EXPORT(THSTensor_column_stack, (word list, int32_t count), joined(list, count, as_column, 1))
EXPORT(THSTensor_parameters_to_vector, (word list, int32_t count), joined(list, count, as_vector, 0))

void THSTensor_broadcast_tensors(word list, int64_t count, array_allocator allocate) {
    word *tensors = hold_all(address_in(list), count);
    broadcast_all("broadcast_tensors", tensors, count);
    give_list(allocate, tensors, count);
}

/* Spreads the vectors, in their array, over one grid. With `is_xy`, the first two change dimensions. */
static void make_grids(const char *op, word *tensors, int32_t count, bool is_xy) {
    for (int32_t i = 0; tensors && ok() && i < count; i++) {
        require_dims(op, tensors[i], 0, 1);
        require_one_dtype(op, tensors[0], tensors[i]);
        int32_t own_dim = is_xy && count > 1 && i < 2 ? 1 - i : i;
        extents sizes = {0};
        for (int32_t d = 0; d < count; d++)
            append(op, &sizes, d == own_dim ? info_of(tensors[i]).numel : 1);
        tensors[i] = op_view(tensors[i], sizes.at, sizes.count);
    }
    broadcast_all(op, tensors, count);
}

word THSTensor_meshgrid(word list, int32_t count, text indexing, array_allocator allocate) {
    bool is_xy = indexing && strcmp(indexing, "xy") == 0;
    if (indexing && !is_xy && strcmp(indexing, "ij") != 0)
        fail("meshgrid: the indexing must be \"ij\" or \"xy\", but is \"%s\"", indexing);
    word *tensors = hold_all(address_in(list), count);
    make_grids("meshgrid", tensors, count, is_xy);
    give_list(allocate, tensors, count);
    return 0;
}

word THSTensor_cartesian_prod(word list, int32_t count) {
    word *tensors = hold_all(address_in(list), count);
    for (int32_t i = 0; tensors && i < count; i++)
        require_dims("cartesian_prod", tensors[i], 1, 1);
    if (tensors && count == 1)
        return give(tensors[0]);
    make_grids("cartesian_prod", tensors, count, false);
    for (int32_t i = 0; tensors && i < count; i++)
        tensors[i] = as_vector(tensors[i]);
    return give(op_stack(tensors, count, 1));
}
