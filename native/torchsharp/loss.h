/* What the losses share. */
#ifndef WICK_TORCHSHARP_LOSS_H
#define WICK_TORCHSHARP_LOSS_H

#include "autocast.h"
#include "formula.h"

/* Under autocast, a loss is computed in float32. */
#define WIDEN(argument) ((argument) = with_full_range(argument))

word reduced(word losses, int64_t reduction);

#endif
