/* The windows of pooling: fixed ones, and ones that adapt to the size asked for. */
#ifndef WICK_OPS_POOLING_H
#define WICK_OPS_POOLING_H

#include "ops/windows.h"

enum { CHANNEL_DIM = VOLUME_DIMS - 1 };

/* These two check their arguments, and give a forward problem with no arrays yet. `geometry` is from `windows_arg`. */
pooling_problem fixed_pooling(call *c, const image *form, windows geometry, const int64_t *kernel, bool ceil_mode);
/* The kernel is the longest window. Where the sizes divide the input's, the windows are fixed ones. */
pooling_problem adaptive_pooling(call *c, const image *form, const int64_t *sizes);

/* A node's parameters can hold a problem. */
enum { POOLING_PARAMETERS = sizeof(pooling_problem) / sizeof(parameter) };

/* Runs the routine on a volume, or backward, on a gradient. */
tensor *pooled(call *c, tensor *from, pooling_problem problem);

/* Uneven windows along one dimension. */
typedef struct spans {
    tensor *first, *last; /* the places at the ends of each window */
    tensor *members;      /* places from the first on, which go past the last in a short window */
} spans;

/* The windows lie along the dimension that has `windows_after` after it, and the members likewise. */
spans spans_along(call *c, device *home, const windows *geometry, int d, int windows_after, int members_after);

#endif
