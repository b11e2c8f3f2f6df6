/* Padding, interpolation, and moving elements between channels and places. */
#include <math.h>

#include "spatial.h"

DEFINE_OP(interpolate,
          (word x, const int64_t *sizes, const double *scales, int64_t ndim, wick_interpolation mode,
           bool align_corners),
          (x, sizes, scales, ndim, mode, align_corners))

/* TorchSharp numbers its padding modes as Wick does, and has a second number for a constant. */
enum { TORCH_PAD_CONSTANT = 4 };

EXPORT(THSNN_pad, (word x, LIST(amounts), uint8_t mode, double value),
       op_pad(x, address_in(amounts), amounts_count, mode == TORCH_PAD_CONSTANT ? WICK_PAD_CONSTANT : mode, value))

enum { MODE_NEAREST, MODE_LINEAR, MODE_BILINEAR, MODE_BICUBIC, MODE_TRILINEAR, MODE_AREA, MODE_NEAREST_EXACT, MODES };
enum { CORNERS_ALIGNED = 1 };

static const struct {
    const char *name;
    wick_interpolation method;
    int64_t ndim; /* 0 for any: these do not blend neighbours, so they have no corners to align */
} modes[MODES] = {
    [MODE_NEAREST] = {"nearest", WICK_NEAREST, 0},
    [MODE_LINEAR] = {"linear", WICK_LINEAR, 1},
    [MODE_BILINEAR] = {"bilinear", WICK_LINEAR, 2},
    [MODE_BICUBIC] = {"bicubic", WICK_CUBIC, 2},
    [MODE_TRILINEAR] = {"trilinear", WICK_LINEAR, 3},
    [MODE_AREA] = {"area", WICK_NEAREST, 0},
    [MODE_NEAREST_EXACT] = {"nearest-exact", WICK_NEAREST_EXACT, 0},
};

static per_dim new_sizes(const extents *old, LIST(sizes), LIST(scales)) {
    int64_t ndim = old->count - 2;
    if ((sizes_count && scales_count) || sizes_count + scales_count != ndim)
        fail("interpolate: the shape %s needs %lld sizes or as many scales, but got %d and %d", text_of(old),
             (long long)ndim, sizes_count, scales_count);
    if (sizes_count)
        return PER_DIM("interpolate", sizes, ndim);
    per_dim scaled = {0};
    for (int64_t d = 0; ok() && d < ndim; d++)
        scaled.at[d] = item_of(real(floor((double)old->at[d + 2] * ((const double *)address_in(scales))[d]))).integer;
    return scaled;
}

word THSNN_interpolate(word x, LIST(sizes), LIST(scales), uint8_t mode, uint8_t corners, flag forget_scales,
                       flag antialias) {
    require_dims("interpolate", x, 3, 2 + MOST_SPATIAL_DIMS);
    extents old = sizes_of(x);
    int64_t ndim = old.count - 2;
    if (mode >= MODES)
        fail("interpolate: there is no mode %d", mode);
    else if (modes[mode].ndim && modes[mode].ndim != ndim)
        fail("interpolate: the mode %s does not fit the shape %s", modes[mode].name, text_of(&old));
    else if (!modes[mode].ndim && corners == CORNERS_ALIGNED)
        fail("interpolate: the mode %s has no corners to align", modes[mode].name);
    if (antialias && mode != MODE_BILINEAR && mode != MODE_BICUBIC)
        fail("interpolate: only the modes bilinear and bicubic have antialiasing");
    if (!ok())
        return give(0);
    per_dim wanted = new_sizes(&old, sizes, sizes_count, scales, scales_count);
    if (mode == MODE_AREA)
        return give(op_adaptive_avg_pool(x, wanted.at, ndim));
    const double *ratios = scales_count && !forget_scales ? address_in(scales) : NULL;
    wick_interpolation filter = mode == MODE_BICUBIC ? WICK_CUBIC_ANTIALIASED : WICK_LINEAR_ANTIALIASED;
    return give(op_interpolate(x, wanted.at, ratios, ndim, antialias ? filter : modes[mode].method,
                               corners == CORNERS_ALIGNED));
}

/* `old` ends with the spatial sizes that the input had. */
static word give_nearest_gradient(word gradient, int64_t ndim, LIST(old), LIST(scales)) {
    HOLD(gradient);
    require_dims("upsample_nearest_backward", gradient, ndim + 2, ndim + 2);
    if (old_count < ndim || (scales_count && scales_count != ndim))
        fail("upsample_nearest_backward: %d sizes and %d scales do not fit %lld dimensions", old_count, scales_count,
             (long long)ndim);
    extents sizes = sizes_of(gradient), input = sizes;
    for (int64_t d = 0; ok() && d < ndim; d++)
        input.at[d + 2] = ((const int64_t *)address_in(old))[old_count - ndim + d];
    linear_map map = begin_linear_map(&input, gradient);
    word y =
        op_interpolate(map.input, sizes.at + 2, scales_count ? address_in(scales) : NULL, ndim, WICK_NEAREST, false);
    return give(transposed_map(map, y, gradient));
}

#define UPSAMPLING(n)                                                                                                  \
    word THSTensor_upsample_nearest##n##d(word x, LIST(sizes), LIST(scales)) {                                         \
        require_dims("upsample_nearest" #n "d", x, (n) + 2, (n) + 2);                                                  \
        return THSNN_interpolate(x, sizes, sizes_count, scales, scales_count, MODE_NEAREST, 0, false, false);          \
    }                                                                                                                  \
    word THSTensor_upsample_nearest##n##d_backward(word gradient, word sizes UNUSED, int32_t count UNUSED, LIST(old),  \
                                                   LIST(scales)) {                                                     \
        return give_nearest_gradient(gradient, n, old, old_count, scales, scales_count);                               \
    }

FOR_EACH_RANK(UPSAMPLING)

/* A copy in which the last three dimensions are split in five, reordered, and joined in three again. */
static word reordered(word x, const int64_t split[5], const int64_t order[5], const int64_t joined[3]) {
    extents sizes = sizes_of(x);
    int64_t batch = 1;
    for (int64_t d = 0; d < sizes.count - 3; d++)
        batch *= sizes.at[d];
    word parts = op_reshape(x, (int64_t[]){batch, split[0], split[1], split[2], split[3], split[4]}, 6);
    parts = op_permute(parts, (int64_t[]){0, order[0] + 1, order[1] + 1, order[2] + 1, order[3] + 1, order[4] + 1}, 6);
    for (int64_t d = 0; ok() && d < 3; d++)
        sizes.at[sizes.count - 3 + d] = joined[d];
    return op_view(op_contiguous(op_clone(parts)), sizes.at, sizes.count);
}

typedef struct image {
    int64_t channels, height, width;
} image;

static image image_of(const char *op, word x, int64_t factor) {
    require_dims(op, x, 3, WICK_MAX_DIMS);
    if (factor < 1 || factor > INT16_MAX)
        fail("%s: the factor must be from 1 to %d, but is %lld", op, INT16_MAX, (long long)factor);
    extents sizes = sizes_of(x);
    return ok() ? (image){sizes.at[sizes.count - 3], sizes.at[sizes.count - 2], sizes.at[sizes.count - 1]} : (image){0};
}

static int64_t divided(const char *op, int64_t size, int64_t divisor) {
    if (divisor > 0 && size % divisor == 0)
        return size / divisor;
    fail("%s: a size of %lld cannot be divided by %lld", op, (long long)size, (long long)divisor);
    return 0;
}

word THSNN_pixel_shuffle(word x, int64_t factor) {
    image old = image_of("pixel_shuffle", x, factor);
    int64_t channels = divided("pixel_shuffle", divided("pixel_shuffle", old.channels, factor), factor);
    return give(reordered(x, (int64_t[]){channels, factor, factor, old.height, old.width}, (int64_t[]){0, 3, 1, 4, 2},
                          (int64_t[]){channels, old.height * factor, old.width * factor}));
}

word THSNN_pixel_unshuffle(word x, int64_t factor) {
    image old = image_of("pixel_unshuffle", x, factor);
    int64_t height = divided("pixel_unshuffle", old.height, factor);
    int64_t width = divided("pixel_unshuffle", old.width, factor);
    return give(reordered(x, (int64_t[]){old.channels, height, factor, width, factor}, (int64_t[]){0, 2, 4, 1, 3},
                          (int64_t[]){old.channels * factor * factor, height, width}));
}

word THSTensor_channel_shuffle(word x, int64_t groups) {
    require_dims("channel_shuffle", x, 3, WICK_MAX_DIMS);
    extents sizes = sizes_of(x);
    int64_t members = divided("channel_shuffle", sizes.at[1], groups);
    word planes = op_flatten(x, 2, -1);
    word grouped = op_reshape(planes, (int64_t[]){sizes.at[0], groups, members, sizes_of(planes).at[2]}, 4);
    return give(op_view(op_contiguous(op_clone(op_transpose(grouped, 1, 2))), sizes.at, sizes.count));
}
