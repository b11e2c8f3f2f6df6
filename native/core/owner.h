/* References from an object through which the host can still reach a tensor's gradient, as through a handle. Backward
 * gives no gradient to a variable that has neither. */
#ifndef WICK_CORE_OWNER_H
#define WICK_CORE_OWNER_H

#include "core/tensor.h"

static inline tensor *own(tensor *x) {
    x->header.handles++;
    return retain(x);
}

/* Passes over NULL. */
static inline void disown(tensor *x) {
    if (x && --x->header.handles == 0)
        tensor_class.abandon(x);
    release(x);
}

#endif
