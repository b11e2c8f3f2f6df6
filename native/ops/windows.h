/* What convolution and pooling share. They work on volumes: [batch, depth, height, width, channels]. */
#ifndef WICK_OPS_WINDOWS_H
#define WICK_OPS_WINDOWS_H

#include "autograd/graph.h"

enum { VOLUME_DIMS = SPATIAL_DIMS + 2, WINDOW_LIMIT = 1 << 30 };

/* Where the channels of [batch, channels, places...] lie. */
typedef enum channel_order { CHANNELS_FIRST, CHANNELS_LAST_PRIVATELY, CHANNELS_LAST } channel_order;

bool lies_channels_last(const tensor *x);
channel_order channel_order_of(call *c, tensor *x);

/* An op keeps its input's order by working between these two: on a view that has the channels where they lie. */
tensor *in_order(call *c, tensor *x, channel_order order);
tensor *out_of_order(call *c, tensor *x, channel_order order);

/* Where a dimension is in such a view. */
static inline int dim_in_order(int dim, int ndim, channel_order order) {
    return order == CHANNELS_FIRST || !dim ? dim : dim == 1 ? ndim - 1 : dim - 1;
}

/* For a routine: a view with the channels last, and no history. */
tensor *channels_last(call *c, tensor *x);

/* A caller's tensor as a volume, and what it takes to give a result the same form. */
typedef struct image {
    tensor *volume;
    int spatial_dims;
    bool has_batch;
    bool is_channels_last; /* by its own strides, which results then have too */
} image;

bool require_spatial_dims(call *c, int64_t ndim);

/* Fails the call, and gives a volume that is the placeholder, unless x has `ndim` spatial dimensions. */
image image_arg(call *c, tensor *x, int64_t ndim);

tensor *image_result(call *c, const image *form, tensor *volume);

/* Checks a caller's setting for each spatial dimension. Those that it lacks get `least`. */
void spatial_arg(call *c, const image *form, const char *name, const int64_t *given, int64_t least, int64_t *settings);

/* Windows over the image, lacking their kernel and output sizes. `dilation` may be NULL if `is_dilated` is not set. */
windows windows_arg(call *c, const image *form, const int64_t *stride, const int64_t *padding, const int64_t *dilation,
                    bool is_dilated);

static inline int64_t window_span(const windows *geometry, int d) {
    return (geometry->kernel[d] - 1) * geometry->dilation[d] + 1;
}

/* Sets the output sizes from the rest. With `ceil_mode`, a last window may overhang the padding. */
void count_windows(call *c, windows *geometry, bool ceil_mode);

/* The shape of a volume with these spatial sizes. */
layout volume_layout(call *c, int64_t batch, const int64_t *sizes, int64_t channels);

/* The windows of a volume padded with zeros: [batch, output..., channels, kernel...]. */
tensor *windows_of(call *c, tensor *volume, const windows *geometry);

/* The reverse: a volume in which each element is the sum of those that stand for it. */
tensor *overlap_added(call *c, tensor *parts, const windows *geometry, int64_t channels);

#endif
