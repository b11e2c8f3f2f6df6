/* Where a tensor is nonzero. The result's size depends on the data, so these wait for the device. */
#include "formula.h"

EXPORT(THSTensor_nonzero, (word x), op_nonzero(x))
EXPORT(THSTensor_argwhere, (word x), op_nonzero(x))

void THSTensor_where_list(word condition, array_allocator allocate) {
    THSTensor_unbind(op_nonzero(info_of(condition).ndim ? condition : op_unsqueeze(condition, 0)), allocate, 1);
}

DEFINE_OP(masked_select, (word x, word mask), (x, mask))
EXPORT(THSTensor_masked_select, (word x, word mask), op_masked_select(x, mask))

DEFINE_BOTH(masked_scatter, (word x, word mask, word source), (x, mask, source))
EXPORT(THSTensor_masked_scatter, (word x, word mask, word source), op_masked_scatter(x, mask, source))
EXPORT_VOID(THSTensor_masked_scatter_, (word x, word mask, word source), op_masked_scatter_inplace(x, mask, source))
