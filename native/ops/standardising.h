/* Taking a mean and a deviation out of a tensor, as all the normalization layers do. */
#ifndef WICK_OPS_STANDARDISING_H
#define WICK_OPS_STANDARDISING_H

#include "autograd/graph.h"

typedef struct moments {
    tensor *mean, *variance, *inverse_deviation;
} moments;

/* The rows routine takes the rows of a matrix, or groups of channels; the columns routine takes channels that lie last.
 */
typedef enum norm_method { BY_FORMULA, BY_ROWS, BY_GROUPS, BY_COLUMNS } norm_method;

typedef struct norm {
    tensor *weight, *bias; /* each broadcasts to the input, or is NULL */
    double epsilon;
    dim_set dims;    /* that the statistics run over */
    int64_t members; /* how many neighbouring channels share them */
    norm_method method;
} norm;

/* The best method for [batch, channels, places...]. Only the formula and the columns tell the moments. */
norm_method method_for_channels(call *c, tensor *x, const norm *how, bool needs_moments);

moments with_deviation(call *c, tensor *mean, tensor *variance, double epsilon);

/* With moments that are given. */
tensor *standardised(call *c, tensor *x, const moments *from, tensor *weight, tensor *bias);

/* With x's own, which go to `found`. */
tensor *normalised(call *c, tensor *x, norm how, moments *found);

#endif
