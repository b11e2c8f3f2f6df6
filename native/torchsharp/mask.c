/* Where a tensor is nonzero. The result's size depends on the data, so these wait for the device. */
#include "formula.h"

/* libtorch's result lies column by column. */
static word coordinates(word x) {
    return op_transpose(op_contiguous(op_transpose(op_nonzero(x), 0, 1)), 0, 1);
}

EXPORT(THSTensor_nonzero, (word x), coordinates(x))
EXPORT(THSTensor_argwhere, (word x), coordinates(x))

void THSTensor_where_list(word condition, array_allocator allocate) {
    THSTensor_unbind(coordinates(info_of(condition).ndim ? condition : op_unsqueeze(condition, 0)), allocate, 1);
}

DEFINE_OP(masked_select, (word x, word mask), (x, mask))
EXPORT(THSTensor_masked_select, (word x, word mask), op_masked_select(x, mask))

static word scatter_where(word self, word mask, word source) {
    if (info_of(mask).dtype != WICK_BOOL)
        fail("masked_scatter: the mask must be bool, but is %s", dtype_name(info_of(mask).dtype));
    require_one_dtype("masked_scatter", self, source);
    extents sizes = sizes_of(self);
    mask = op_expand(mask, sizes.at, sizes.count);
    int64_t count = item_of(op_sum(mask, NULL, 0, false, WICK_INT64)).integer;
    if (count > info_of(source).numel)
        fail("masked_scatter: the mask names %lld places, but the source has %lld elements", (long long)count,
             (long long)info_of(source).numel);
    op_index_put_inplace(self, BY_TENSOR(mask), 1, op_narrow(op_flatten(source, 0, -1), 0, 0, count), false);
    return self;
}

word THSTensor_masked_scatter(word x, word mask, word source) {
    HOLD(source);
    word both[] = {hold(x), hold(mask)};
    broadcast_all("masked_scatter", both, 2);
    return give(scatter_where(op_contiguous(op_clone(both[0])), both[1], source));
}

EXPORT_VOID(THSTensor_masked_scatter_, (word x, word mask, word source),
            scatter_where(hold(x), hold(mask), hold(source)))
