/* An image's windows as columns, and back. Each channel counts as an image of its own, so nothing is transposed. */
#include "ops/export.h"
#include "ops/windows.h"

typedef struct settings {
    const int64_t *kernel, *stride, *padding, *dilation;
} settings;

static windows counted_windows(call *c, const image *form, settings given) {
    windows geometry = windows_arg(c, form, given.stride, given.padding, given.dilation, true);
    spatial_arg(c, form, "kernel size", given.kernel, 1, geometry.kernel);
    count_windows(c, &geometry, false);
    return geometry;
}

static bool require_batch(call *c, const tensor *x, int64_t ndim) {
    return REQUIRE(c, x->ndim == ndim && count_elements(c, x->ndim - 1, x->shape + 1), WICK_ERROR_SHAPE,
                   "expected a batch and %" PRId64 " sizes above 0, but got the shape %s", ndim - 1, SHAPE_OF(x));
}

static tensor *patches(call *c, tensor *x, settings given, int64_t ndim) {
    if (!require_spatial_dims(c, ndim) || !require_batch(c, x, ndim + 2))
        return &placeholder;
    image form = image_arg(c, unsqueezed(c, flattened(c, x, 0, 1), 1), ndim);
    windows geometry = counted_windows(c, &form, given);
    tensor *parts = permuted(c, windows_of(c, form.volume, &geometry), (int[]){0, 4, 5, 6, 7, 1, 2, 3});
    int64_t rows = count_elements(c, SIZES(x->shape[1], count_elements(c, SPATIAL_DIMS, geometry.kernel)));
    int64_t shape[] = {x->shape[0], rows, count_elements(c, SPATIAL_DIMS, geometry.output)};
    return reshaped(c, contiguous(c, cloned(c, parts)), 3, shape);
}

static tensor *fold(call *c, tensor *x, const int64_t *sizes, settings given, int64_t ndim) {
    if (!require_spatial_dims(c, ndim) || !require_batch(c, x, 3))
        return &placeholder;
    int64_t volume_shape[VOLUME_DIMS] = {0};
    image form = {&(tensor){.shape = volume_shape}, .spatial_dims = (int)ndim};
    spatial_arg(c, &form, "size", sizes, 1, volume_shape + 1);
    windows geometry = counted_windows(c, &form, given);
    int64_t members = count_elements(c, SPATIAL_DIMS, geometry.kernel);
    int64_t count = count_elements(c, SPATIAL_DIMS, geometry.output);
    if (!REQUIRE(c, members && x->shape[1] % members == 0 && x->shape[2] == count, WICK_ERROR_SHAPE,
                 "the shape %s does not hold %" PRId64 " windows of %" PRId64 " elements a channel", SHAPE_OF(x), count,
                 members))
        return &placeholder;
    int64_t shape[2 + SPATIAL_DIMS] = {x->shape[0], x->shape[1] / members};
    for (int d = 0; d < ndim; d++)
        shape[d + 2] = sizes[d];
    geometry.batch = shape[0] * shape[1];
    tensor *parts = transposed(
        c, reshaped(c, cast(c, x, dtype_of_lane(lane_of(x->dtype))), SIZES(geometry.batch, members, count)), 1, 2);
    tensor *sums = contiguous(c, cast(c, overlap_added(c, parts, &geometry, 1), x->dtype));
    return reshaped(c, sums, (int)ndim + 2, shape);
}

#define SETTINGS const int64_t *kernel, const int64_t *stride, const int64_t *padding, const int64_t *dilation

EXPORT(patches, (wick_tensor x, SETTINGS, int64_t ndim),
       (patches(c, TENSOR(x), (settings){kernel, stride, padding, dilation}, ndim)))
EXPORT(fold, (wick_tensor x, const int64_t *sizes, SETTINGS, int64_t ndim),
       (fold(c, TENSOR(x), sizes, (settings){kernel, stride, padding, dilation}, ndim)))
