/* Deferred elementwise values, as the ops see them. Nothing here checks types or records history. */
#ifndef WICK_FUSION_FUSION_H
#define WICK_FUSION_FUSION_H

#include "core/tensor.h"

/* A primitive on operands that broadcast together, converted to `dtype`. Unused operands are NULL. Numbers and 0-dim
 * host tensors go with any device. Comparisons give bool, and OP_WHERE takes a bool first. */
tensor *elementwise(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b, tensor *third);

/* A tensor or number, converted and broadcast into a new storage with a dense layout. */
tensor *copy_as(call *c, tensor *x, device *home, wick_dtype dtype, const layout *geometry);

/* Likewise on x's device, with the dimensions in the order that x has them. */
tensor *copy_like(call *c, tensor *x, wick_dtype dtype);

/* A copy of x with the strides that one elementwise op on these operands would give. It is free if x has them. */
tensor *in_layout_of(call *c, tensor *x, tensor *const *operands, int count);

/* From [batch, places..., channels], a contiguous [batch, channels, places...], which privately keeps the first order.
 */
tensor *channels_first(call *c, tensor *x);

/* Contiguous int64s: at each place, the sum of its coordinates times the strides in `weights`. */
tensor *positions(call *c, device *home, const layout *weights);

/* For each element of `table`, the one that lies `offsets` further on in its storage; 0 where that is negative. The
 * result is contiguous, unless it `follows_layout` as an elementwise op on the two would. */
tensor *gathered(call *c, tensor *table, tensor *offsets, bool follows_layout);

/* Converts to `dtype` and reduces. The result is contiguous, has the dtype of that lane, and keeps the reduced
 * dimensions with size 1. An extreme needs at least one element. */
tensor *reduced(call *c, output_mode mode, tensor *x, wick_dtype dtype, dim_set dims);

/* The address of x's first element, to read until the call ends. NULL if the call fails. */
const char *materialize(call *c, const tensor *x);

/* A dense copy that is made at once, and shares nothing. */
tensor *stored_copy(call *c, tensor *x);

/* Has a deferred tensor stored when it is first computed, if computing it twice would be costly. */
void keep_if_costly(const tensor *x);

/* Overwrites `self` with a tensor or number that broadcasts to it, and counts a new version. */
void write_into(call *c, tensor *self, tensor *source);

/* The reverse of `gathered`. For OUTPUT_SCATTER_ADD, `self` has the dtype of a lane. */
void scatter_into(call *c, output_mode mode, tensor *self, tensor *offsets, tensor *source);

/* The storage's buffer, for writing; the caller owns a reference. No other thread may be writing to the storage. */
value *claim_buffer(call *c, storage *store, exposure_kind exposure);

/* x's buffer, for the host to read and write. The caller owns the result, which is NULL unless it has been exposed. */
value *expose(call *c, const tensor *x, exposure_kind exposure);

/* Whether x is known to be all zeros without a look at its elements. */
bool is_all_zeros(const tensor *x);

void run_pending_updates(call *c, const device *home);

#endif
