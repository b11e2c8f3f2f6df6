/* Gradients, for other ops. */
#ifndef WICK_OPS_BACKWARD_H
#define WICK_OPS_BACKWARD_H

#include "autograd/graph.h"

/* What a tensor has accumulated, or NULL. */
tensor *gradient_of(call *c, tensor *x);
void set_gradient(call *c, tensor *x, tensor *gradient);

/* A routine's gradients are not differentiable. So a backward pass that is itself recorded works the result out again
 * by a formula, from the `fresh_input`s of the node, and takes the gradients of that. */
tensor *fresh_input(call *c, node *n, int input);
void derive_through(call *c, tensor *result, tensor *g, tensor *const *inputs, int count, const bool *needed,
                    tensor **gradients);

#endif
