/* Differentiable reductions and matrix products, for formulas. Reduced dimensions stay, with size 1. */
#ifndef WICK_OPS_REDUCE_H
#define WICK_OPS_REDUCE_H

#include "autograd/graph.h"

/* reduction.c */

/* The reduction of x, converted to `dtype`. */
tensor *reduce(call *c, output_mode mode, tensor *x, wick_dtype dtype, dim_set dims);
tensor *mean_over(call *c, tensor *x, dim_set dims);
int64_t count_over(const tensor *x, dim_set dims);

static inline tensor *sum_over(call *c, tensor *x, dim_set dims) {
    return reduce(c, OUTPUT_SUM, x, x->dtype, dims);
}

/* Where x equals its extreme, or is a NaN that would have become that. */
tensor *attains(call *c, tensor *x, tensor *extreme);

/* The row-major place, within the reduced dimensions, of the first extreme. */
tensor *extreme_place(call *c, output_mode mode, tensor *x, dim_set dims);

/* The result of a reduction as its caller asked for it. */
tensor *drop_dims(call *c, tensor *x, dim_set dims, bool keep);

/* statistics.c */

tensor *vector_norm(call *c, tensor *x, dim_set dims, double p);

/* softmax.c */

tensor *softmax(call *c, tensor *x, int dim, bool logarithm);

/* The log-softmax along `dim`, at just the places that `labels` has along it. */
tensor *log_softmax_at(call *c, tensor *x, int dim, tensor *labels);

/* matmul.c */

tensor *matmul(call *c, tensor *a, tensor *b);
/* `bias` may be NULL. */
tensor *linear(call *c, tensor *x, tensor *weight, tensor *bias);

#endif
