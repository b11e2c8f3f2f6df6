/* The backward pass. */
#ifndef WICK_AUTOGRAD_ENGINE_H
#define WICK_AUTOGRAD_ENGINE_H

#include "autograd/hooks.h"

/* The arithmetic that the engine needs. It is made of ops, which lie a layer above. */
typedef struct gradient_arithmetic {
    tensor *(*add)(call *c, tensor *a, tensor *b);
    /* Sums over broadcast dimensions, and converts. */
    tensor *(*conform)(call *c, tensor *gradient, const signature *target);
    tensor *(*copy)(call *c, tensor *x, wick_dtype dtype, const layout *geometry);
    accumulator *accumulate;
    bool (*has_nan)(call *c, tensor *x);
} gradient_arithmetic;

typedef struct backward_pass {
    const gradient_arithmetic *arithmetic;
    bool retain_graph;
    int64_t output_count;
    tensor *const *outputs, *const *seeds; /* each output is tracked, and each seed conforms to its output */
    /* In: the tracked tensors whose gradients are wanted, or none for every variable, which the pass then lists here.
     */
    int64_t input_count;
    tensor **inputs;
    /* Out: the gradient of each input, NULL for one that no output depends on. */
    tensor **gradients;
    /* Variables accumulate their gradients: one with hooks as soon as it can, and then gets NULL above. The caller does
     * the rest, for which an input that has been named before gets NULL too. */
    bool accumulates;
    bool checks_nan;
} backward_pass;

/* Passes over shared variables may run at once. It is recorded itself if `c->grad`. */
void differentiate(call *c, backward_pass *pass);

#endif
