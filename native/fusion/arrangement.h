/* Private layouts. Convolutions want channels last, while users see PyTorch's row-major strides. So a row-major value
 * may be a deferred rearrangement of its "twin", which has two groups of dimensions swapped. Readers that can, read the
 * twin; elementwise results get twins of their own; and the row-major elements are made only if something needs them.
 */
#ifndef WICK_FUSION_ARRANGEMENT_H
#define WICK_FUSION_ARRANGEMENT_H

#include "fusion/recipe.h"

/* Row-major [outer][channels][places] lies in the twin as [outer][places][channels]. Both are 0 if there is no twin. */
typedef struct arrangement {
    int64_t channels, places;
} arrangement;

static inline bool has_twin(const value *self) {
    return self->is_rearrangement && !value_data(self);
}

static inline bool may_have_twin(const tensor *x) {
    return x->store && x->store->had_twin;
}

/* The same elements as x, in its value's twin if they are a strided view of that. Otherwise x. `how` may be NULL. */
tensor *as_stored(call *c, tensor *x, arrangement *how);

/* If the first operand with the space's shape has a twin, orders the row-major space as that lies. */
arrangement follow_twin(call *c, tensor *const *operands, int count, iteration *space);

/* Takes over the reference to a value. The caller owns the result, of which that is the twin. */
value *rearrangement_of(call *c, value *twin, arrangement how);

#endif
