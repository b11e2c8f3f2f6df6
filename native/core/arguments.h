/* From handles to tensors and numbers. Each gives the placeholder if the call fails. */
#ifndef WICK_CORE_ARGUMENTS_H
#define WICK_CORE_ARGUMENTS_H

#include "core/tensor.h"

tensor *tensor_arg(call *c, wick_tensor handle);
tensor *number_arg(call *c, wick_number handle);
tensor *operand_arg(call *c, wick_operand handle);

/* The number in a handle that is one itself. False for any other. */
bool read_immediate(wick_handle handle, number *constant);

/* NULL for the handle 0. */
static inline tensor *optional_tensor_arg(call *c, wick_tensor handle) {
    return handle ? tensor_arg(c, handle) : NULL;
}

static inline tensor *optional_operand_arg(call *c, wick_operand handle) {
    return handle ? operand_arg(c, handle) : NULL;
}

/* NULL if the call fails. With `optional`, the array or any entry may be absent, which gives NULL entries. */
tensor **tensors_arg(call *c, const wick_tensor *handles, int64_t count, bool optional);

#endif
