/* Writing and reading along one dimension. */
#include "formula.h"

#define SCATTER(name, accumulate)                                                                                      \
    EXPORT(THSTensor_##name, (word x, int64_t dim, word index, word source),                                           \
           op_scatter(x, dim, index, source, accumulate))                                                              \
    EXPORT_VOID(THSTensor_##name##_, (word x, int64_t dim, word index, word source),                                   \
                op_scatter_inplace(x, dim, index, source, accumulate))

SCATTER(scatter, false)
SCATTER(scatter_add, true)

static word times(word source, word factor) {
    return item_of(factor).real == 1 ? source : cast(op_mul(source, factor), info_of(source).dtype);
}

#define BY_SLICES(name, parameters, values)                                                                            \
    DEFINE_BOTH(name, (word x, int64_t dim, word index, word source), (x, dim, index, source))                         \
    EXPORT(THSTensor_##name, parameters, (HOLD(x), HOLD(index), op_##name(x, dim, index, values)))                     \
    EXPORT_VOID(THSTensor_##name##_, parameters, (HOLD(x), HOLD(index), op_##name##_inplace(x, dim, index, values)))

BY_SLICES(index_copy, (word x, int64_t dim, word index, word source), source)
BY_SLICES(index_add, (word x, int64_t dim, word index, word source, word alpha), times(hold(source), alpha))

static word fill_slices(word self, int64_t dim, word index, word value) {
    require_dims("index_fill", index, 0, 1);
    if (info_of(index).dtype != WICK_INT64)
        fail("index_fill: the index must be int64, but is %s", dtype_name(info_of(index).dtype));
    int64_t ndim = info_of(self).ndim, before = position_of("index_fill", dim, ndim);
    wick_subscript list[WICK_MAX_DIMS];
    for (int64_t d = 0; d < before; d++)
        list[d] = (wick_subscript){.kind = WICK_SUBSCRIPT_SLICE, .end = INT64_MAX, .step = 1};
    list[before] = *BY_TENSOR(index);
    op_index_put_inplace(ndim ? self : op_unsqueeze(self, 0), list, before + 1, value, false);
    return self;
}

#define FILL_PARAMETERS (word x, int64_t dim, word index, word value)

EXPORT(THSTensor_index_fill, FILL_PARAMETERS, (HOLD(index), HOLD(value), fill_slices(op_clone(x), dim, index, value)))
EXPORT_VOID(THSTensor_index_fill_, FILL_PARAMETERS, (HOLD(index), HOLD(value), fill_slices(hold(x), dim, index, value)))

word THSTensor_take_along_dim(word x, word index, int64_t dim) {
    HOLD(x), HOLD(index);
    extents sizes = sizes_of(x);
    require_dims("take_along_dim", index, sizes.count, sizes.count);
    extents index_sizes = sizes_of(index);
    dim = position_of("take_along_dim", dim, sizes.count);
    for (int64_t d = 0; d < sizes.count; d++)
        if (d != dim)
            sizes.at[d] = index_sizes.at[d] = sizes.at[d] == 1 ? index_sizes.at[d] : sizes.at[d];
    index = op_where(op_lt(index, integer(0)), op_add(index, integer(sizes.at[dim])), index);
    return give(op_gather(op_expand(x, sizes.at, sizes.count), dim, op_expand(index, index_sizes.at, sizes.count)));
}

EXPORT(THSTensor_take_along_dim_dflt, (word x, word index),
       (HOLD(x), HOLD(index), op_gather(op_flatten(x, 0, -1), 0, op_flatten(index, 0, -1))))

/* Writes `source` to a view of `copy`, and gives the copy. */
static word with_part(const char *op, word copy, word part, word source) {
    require_one_shape(op, part, source);
    op_copy_inplace(part, source);
    return copy;
}

word THSTensor_select_scatter(word x, word source, int64_t dim, int64_t index) {
    HOLD(source);
    word copy = op_clone(x);
    return give(with_part("select_scatter", copy, op_select(copy, dim, index), source));
}

word THSTensor_slice_scatter(word x, word source, int64_t dim, word start, word end, int64_t step) {
    HOLD(source);
    const int64_t *from = address_in(start);
    const int64_t *to = address_in(end);
    word copy = op_clone(x);
    return give(
        with_part("slice_scatter", copy, op_slice(copy, dim, from ? *from : 0, to ? *to : INT64_MAX, step), source));
}

word THSTensor_diagonal_scatter(word x, word source, int64_t offset, int64_t row_dim, int64_t column_dim) {
    HOLD(source);
    word copy = op_clone(x);
    return give(with_part("diagonal_scatter", copy, op_diagonal(copy, offset, row_dim, column_dim), source));
}
