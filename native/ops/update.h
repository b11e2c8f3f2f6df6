/* In-place ops. */
#ifndef WICK_OPS_UPDATE_H
#define WICK_OPS_UPDATE_H

#include "autograd/graph.h"

/* Stores the result of an op that has `self` for an operand. */
void update(call *c, tensor *self, tensor *result);

/* Stores a number, or a tensor of any type and device that broadcasts to `self`. */
void overwrite(call *c, tensor *self, tensor *source);

/* The two halves of any other write. The first takes the node for what `self` will hold, if there is one. */
bool begin_write(call *c, tensor *self, const node *history);
void end_write(call *c, tensor *self, node *history);

/* view_history.c: the history of a view's base, after a write to the view whose result has the history `written`. */
node *history_after_write(call *c, tensor *view, node *written);

/* Fails the call if several elements of x are certainly one in memory. */
bool require_distinct_elements(call *c, const tensor *x);

#endif
