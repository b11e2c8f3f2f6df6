/* What watches a gradient: the host's hooks, and tensors that retain it.
 *
 * A variable has its hooks itself. Those of another tensor lie in the node that was its history, and the tensor only
 * remembers where, in order to remove them. */
#ifndef WICK_AUTOGRAD_HOOKS_H
#define WICK_AUTOGRAD_HOOKS_H

#include "autograd/callback.h"
#include "autograd/graph.h"

/* x is tracked. Gives the hook's number, or 0 if the call fails. */
int64_t add_hook(call *c, tensor *x, callback *hook);
void remove_hook(tensor *x, int64_t id);

/* A node must not refer to the tensor whose history it is, so a retained gradient lies in a stand-in. Gives that, or x
 * itself if it retains nothing. */
tensor *gradient_keeper(tensor *x);

/* x has a history. */
void retain_gradient(call *c, tensor *x);

/* After x, which has `hooks`, has got a new history: it retains the gradient of that instead. */
void follow_history(call *c, tensor *x);

/* The variable x, which has `hooks`, has accumulated its gradient. */
void tell_watcher_of(call *c, const tensor *x);

typedef void accumulator(call *c, tensor *x, tensor *gradient);

/* Gives the gradient that the hooks of a node or a variable leave, which goes to those that retain it. */
tensor *run_hooks(call *c, hook_list *list, tensor *gradient, accumulator *accumulate);

#endif
