/* Tensors over memory that is not Wick's. */
#ifndef WICK_OPS_HOST_H
#define WICK_OPS_HOST_H

#include "core/tensor.h"

/* Ends the call with a tensor of `contents`, whose reference it takes over. Only on success does that get the deleter.
 */
wick_error *return_wrapped(call *c, value *contents, const layout *geometry, wick_deleter deleter, void *state,
                           wick_tensor *result);

#endif
