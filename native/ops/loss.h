/* What the losses share. */
#ifndef WICK_OPS_LOSS_H
#define WICK_OPS_LOSS_H

#include <wick/loss.h>

#include "core/tensor.h"

/* The losses as the caller asked for them. `weight` is what a mean divides by, or NULL for the number of losses. */
tensor *combined_losses(call *c, tensor *losses, tensor *weight, wick_reduction reduction, wick_dtype dtype);

#endif
