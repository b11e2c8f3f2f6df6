/** @file
 * Convolution, pooling, padding and interpolation.
 *
 * `ndim` counts the spatial dimensions, from 1 to 3. An input is [batch, channels, spatial...]. For convolution
 * and pooling, it may lack the batch.
 */
#ifndef WICK_SPATIAL_H
#define WICK_SPATIAL_H

#include "base.h"

WICK_BEGIN

/** Convolves with a weight of shape [output channels, input channels / groups, kernel...], and adds `bias`. */
WICK_API wick_error *wick_conv(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor weight,
                               WICK_OPTIONAL wick_tensor bias, WICK_COUNT(ndim) const int64_t *stride,
                               WICK_COUNT(ndim) const int64_t *padding, WICK_COUNT(ndim) const int64_t *dilation,
                               int64_t ndim, int64_t groups, WICK_OUT WICK_OWNED wick_tensor *result);

/** The transpose of `wick_conv`, with a weight of shape [input channels, output channels / groups, kernel...]. */
WICK_API wick_error *wick_conv_transpose(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor weight,
                                         WICK_OPTIONAL wick_tensor bias, WICK_COUNT(ndim) const int64_t *stride,
                                         WICK_COUNT(ndim) const int64_t *padding,
                                         WICK_COUNT(ndim) const int64_t *output_padding,
                                         WICK_COUNT(ndim) const int64_t *dilation, int64_t ndim, int64_t groups,
                                         WICK_OUT WICK_OWNED wick_tensor *result);

/** The greatest element of each window, and its row-major place among the spatial dimensions. */
WICK_API wick_error *wick_max_pool(WICK_OPTIONAL wick_context context, wick_tensor x,
                                   WICK_COUNT(ndim) const int64_t *kernel, WICK_COUNT(ndim) const int64_t *stride,
                                   WICK_COUNT(ndim) const int64_t *padding, WICK_COUNT(ndim) const int64_t *dilation,
                                   int64_t ndim, wick_bool ceil_mode, WICK_OUT WICK_OWNED wick_tensor *result,
                                   WICK_OPTIONAL WICK_OUT WICK_OWNED wick_tensor *indices);

/** The mean of each window; or, unless `divisor` is 0, its sum divided by that. */
WICK_API wick_error *wick_avg_pool(WICK_OPTIONAL wick_context context, wick_tensor x,
                                   WICK_COUNT(ndim) const int64_t *kernel, WICK_COUNT(ndim) const int64_t *stride,
                                   WICK_COUNT(ndim) const int64_t *padding, int64_t ndim, wick_bool ceil_mode,
                                   wick_bool count_padding, int64_t divisor, WICK_OUT WICK_OWNED wick_tensor *result);

/** As `wick_max_pool`, with windows chosen to give the spatial sizes asked for. */
WICK_API wick_error *wick_adaptive_max_pool(WICK_OPTIONAL wick_context context, wick_tensor x,
                                            WICK_COUNT(ndim) const int64_t *sizes, int64_t ndim,
                                            WICK_OUT WICK_OWNED wick_tensor *result,
                                            WICK_OPTIONAL WICK_OUT WICK_OWNED wick_tensor *indices);

/** As `wick_avg_pool`, with windows chosen to give the spatial sizes asked for. */
WICK_API wick_error *wick_adaptive_avg_pool(WICK_OPTIONAL wick_context context, wick_tensor x,
                                            WICK_COUNT(ndim) const int64_t *sizes, int64_t ndim,
                                            WICK_OUT WICK_OWNED wick_tensor *result);

/** What padding holds. */
typedef int32_t wick_padding;
enum {
    WICK_PAD_CONSTANT = 0,  /**< One value. */
    WICK_PAD_REFLECT = 1,   /**< The mirror image, without the edge itself. */
    WICK_PAD_REPLICATE = 2, /**< The edge. */
    WICK_PAD_CIRCULAR = 3   /**< The other end. */
};

/** Pads by pairs of amounts, before and after, from the last dimension backward. A negative amount crops. */
WICK_API wick_error *wick_pad(WICK_OPTIONAL wick_context context, wick_tensor x,
                              WICK_COUNT(count) const int64_t *amounts, int64_t count, wick_padding mode, double value,
                              WICK_OUT WICK_OWNED wick_tensor *result);

/** How new samples are made of old ones. */
typedef int32_t wick_interpolation;
enum {
    WICK_NEAREST = 0,            /**< The sample at or before the place, as PyTorch's "nearest". */
    WICK_NEAREST_EXACT = 1,      /**< The sample nearest to the place. */
    WICK_LINEAR = 2,             /**< Linear along each dimension. */
    WICK_CUBIC = 3,              /**< Cubic along each dimension. */
    WICK_LINEAR_ANTIALIASED = 4, /**< Linear, with a filter that widens so that shrinking skips no sample. */
    WICK_CUBIC_ANTIALIASED = 5   /**< Cubic, likewise. */
};

/** Resamples the last `ndim` dimensions to `sizes`. A positive scale stands for the ratio of the new size to the old.
 */
WICK_API wick_error *wick_interpolate(WICK_OPTIONAL wick_context context, wick_tensor x,
                                      WICK_COUNT(ndim) const int64_t *sizes,
                                      WICK_OPTIONAL WICK_COUNT(ndim) const double *scales, int64_t ndim,
                                      wick_interpolation mode, wick_bool align_corners,
                                      WICK_OUT WICK_OWNED wick_tensor *result);

/**
 * Samples `x` at the points of a grid of shape [batch, sizes..., ndim], whose coordinates run from -1 to 1 and name the
 * last dimension first. The mode is `WICK_NEAREST` or `WICK_LINEAR`. Outside lie zeros, a reflection or the edge.
 */
WICK_API wick_error *wick_grid_sample(WICK_OPTIONAL wick_context context, wick_tensor x, wick_tensor grid,
                                      wick_interpolation mode, wick_padding outside, wick_bool align_corners,
                                      WICK_OUT WICK_OWNED wick_tensor *result);

/** The grid of these sizes, for `wick_grid_sample`, that affine maps of shape [batch, ndim, ndim + 1] give. */
WICK_API wick_error *wick_affine_grid(WICK_OPTIONAL wick_context context, wick_tensor maps,
                                      WICK_COUNT(ndim) const int64_t *sizes, int64_t ndim, wick_bool align_corners,
                                      WICK_OUT WICK_OWNED wick_tensor *result);

/** Each window as a column: [batch, channels times the kernel's elements, windows]. PyTorch's `functional.unfold`. */
WICK_API wick_error *wick_patches(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_COUNT(ndim) const int64_t *kernel, WICK_COUNT(ndim) const int64_t *stride,
                                  WICK_COUNT(ndim) const int64_t *padding, WICK_COUNT(ndim) const int64_t *dilation,
                                  int64_t ndim, WICK_OUT WICK_OWNED wick_tensor *result);

/** Adds up columns like those of `wick_patches` into an image of the spatial sizes given. */
WICK_API wick_error *wick_fold(WICK_OPTIONAL wick_context context, wick_tensor columns,
                               WICK_COUNT(ndim) const int64_t *sizes, WICK_COUNT(ndim) const int64_t *kernel,
                               WICK_COUNT(ndim) const int64_t *stride, WICK_COUNT(ndim) const int64_t *padding,
                               WICK_COUNT(ndim) const int64_t *dilation, int64_t ndim,
                               WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
