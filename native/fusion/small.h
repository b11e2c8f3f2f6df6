/* The short ways for a few host elements, where working out layouts would cost more than the op itself. */
#ifndef WICK_FUSION_SMALL_H
#define WICK_FUSION_SMALL_H

#include "core/tensor.h"

static inline bool is_comparison(opcode op) {
    return op >= OP_EQ && op <= OP_LE;
}

/* The general way, through a recipe. `elementwise` takes it unless each of one or two operands is a number, or is
 * small, contiguous, of the result's dtype, and either 0-dim or of its shape. */
tensor *recorded_elementwise(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third);

/* Copies x's elements, if they are few, lie ready and in order, and take just that many bytes. Otherwise false. */
bool small_read(const call *c, const tensor *x, void *data, int64_t bytes);

/* Likewise for the soloist, which needs no call for it. `dtype` is the tensor's, or WICK_DTYPE_AUTO. */
bool small_read_solo(wick_tensor handle, wick_dtype dtype, void *data, int64_t bytes);

#endif
