/* Lookups that treat each dimension by itself, as padding and nearest resampling do. */
#ifndef WICK_OPS_REMAP_H
#define WICK_OPS_REMAP_H

#include "core/tensor.h"

/* For each dimension, `places` has NULL, or a vector of the int64 places that the result copies, all of which exist.
 * NULL unless the back end's routine suits, which is for rows whose elements move. */
tensor *remapped(call *c, tensor *x, tensor *const *places);

#endif
