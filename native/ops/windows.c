#include "ops/windows.h"

#include "fusion/arrangement.h"
#include "ops/export.h"

bool lies_channels_last(const tensor *x) {
    if (x->ndim < 4 || x->is_contiguous || !x->strides[1])
        return false;
    for (int d = 2; d < x->ndim; d++)
        if (x->strides[d] < x->strides[1] * x->shape[1] || x->strides[d] > x->strides[d == 2 ? 0 : d - 1])
            return false;
    return true;
}

bool require_spatial_dims(call *c, int64_t ndim) {
    return REQUIRE(c, ndim >= 1 && ndim <= SPATIAL_DIMS, WICK_ERROR_ARGUMENT,
                   "expected 1 to 3 spatial dimensions, but got %" PRId64, ndim);
}

image image_arg(call *c, tensor *x, int64_t ndim) {
    if (!require_spatial_dims(c, ndim) ||
        !REQUIRE(c, x->ndim == ndim + 1 || x->ndim == ndim + 2, WICK_ERROR_SHAPE,
                 "expected an input of %" PRId64 " or %" PRId64 " dimensions, but got the shape %s", ndim + 1, ndim + 2,
                 SHAPE_OF(x)))
        return (image){.volume = &placeholder};
    image form = {.spatial_dims = (int)ndim, .has_batch = x->ndim == ndim + 2};
    int64_t shape[VOLUME_DIMS] = {form.has_batch ? x->shape[0] : 1, 1, 1, 1, x->shape[form.has_batch]};
    for (int d = 0; d < ndim; d++)
        shape[SPATIAL_DIMS - d] = x->shape[x->ndim - 1 - d];
    form.is_channels_last = form.has_batch && lies_channels_last(x);
    form.volume = reshaped(c, contiguous(c, moved_dim(c, x, form.has_batch, x->ndim - 1)), VOLUME_DIMS, shape);
    return form;
}

DERIVATIVE(channels_first, 0) {
    return moved_dim(c, g, 1, g->ndim - 1);
}

channel_order channel_order_of(call *c, tensor *x) {
    if (!x->is_contiguous)
        return lies_channels_last(x) ? CHANNELS_LAST : CHANNELS_FIRST;
    const tensor *stored = x->ndim > 2 && x->shape[1] > 1 ? as_stored(c, x, NULL) : x;
    return stored != x && stored->strides[1] == 1 ? CHANNELS_LAST_PRIVATELY : CHANNELS_FIRST;
}

tensor *in_order(call *c, tensor *x, channel_order order) {
    return order == CHANNELS_FIRST ? x : moved_dim(c, x, 1, x->ndim - 1);
}

tensor *out_of_order(call *c, tensor *x, channel_order order) {
    if (order == CHANNELS_LAST_PRIVATELY)
        return DERIVED(c, &channels_first_rule, channels_first(c, x), x);
    return order == CHANNELS_LAST ? moved_dim(c, contiguous(c, x), x->ndim - 1, 1) : contiguous(c, x);
}

tensor *channels_last(call *c, tensor *x) {
    return failed(c) ? x : UNRECORDED(c, moved_dim(c, x, 1, x->ndim - 1));
}

tensor *image_result(call *c, const image *form, tensor *volume) {
    tensor *x = out_of_order(c, flattened(c, volume, 1, 1 + SPATIAL_DIMS - form->spatial_dims),
                             form->is_channels_last ? CHANNELS_LAST : CHANNELS_LAST_PRIVATELY);
    return form->has_batch || failed(c) ? x : reshaped(c, x, x->ndim - 1, x->shape + 1);
}

void spatial_arg(call *c, const image *form, const char *name, const int64_t *given, int64_t least, int64_t *settings) {
    if (!given)
        fail(c, WICK_ERROR_ARGUMENT, "%s is null", name);
    for (int d = 0, own = form->spatial_dims - SPATIAL_DIMS; d < SPATIAL_DIMS; d++, own++) {
        bool is_given = own >= 0 && given &&
                        REQUIRE(c, given[own] >= least && given[own] <= WINDOW_LIMIT, WICK_ERROR_ARGUMENT,
                                "each %s must be from %" PRId64 " to 2^30, but they are %s", name, least,
                                format_shape(form->spatial_dims, given).text);
        settings[d] = is_given ? given[own] : least;
    }
}

windows windows_arg(call *c, const image *form, const int64_t *stride, const int64_t *padding, const int64_t *dilation,
                    bool is_dilated) {
    const int64_t *shape = form->volume->shape;
    windows geometry = {shape[0], {shape[1], shape[2], shape[3]}, .dilation = {1, 1, 1}};
    spatial_arg(c, form, "stride", stride, 1, geometry.stride);
    spatial_arg(c, form, "padding", padding, 0, geometry.padding);
    if (is_dilated)
        spatial_arg(c, form, "dilation", dilation, 1, geometry.dilation);
    return geometry;
}

void count_windows(call *c, windows *geometry, bool ceil_mode) {
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        int64_t size = geometry->input[d], padding = geometry->padding[d], stride = geometry->stride[d];
        int64_t room = size + 2 * padding - window_span(geometry, d) + (ceil_mode ? stride - 1 : 0);
        if (!REQUIRE(c, room >= 0, WICK_ERROR_SHAPE,
                     "a window that spans %" PRId64 " does not fit a size of %" PRId64 " with a padding of %" PRId64,
                     window_span(geometry, d), size, padding))
            return;
        geometry->output[d] = room / stride + 1 - (ceil_mode && room / stride * stride >= size + padding);
    }
}

layout volume_layout(call *c, int64_t batch, const int64_t *sizes, int64_t channels) {
    return layout_arg(c, (int64_t[]){batch, sizes[0], sizes[1], sizes[2], channels}, VOLUME_DIMS);
}

/* Pads each spatial dimension to just what the windows reach, or with `sign` -1 undoes that. */
static tensor *fitted(call *c, tensor *volume, const windows *geometry, int sign, int64_t *reach) {
    int64_t amounts[2 * VOLUME_DIMS] = {0};
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        reach[d] = (geometry->output[d] - 1) * geometry->stride[d] + window_span(geometry, d);
        amounts[2 * d + 2] = sign * geometry->padding[d];
        amounts[2 * d + 3] = sign * (reach[d] - geometry->padding[d] - geometry->input[d]);
    }
    return volume ? padded(c, volume, amounts, 0) : NULL;
}

static void carve_windows(call *c, layout *volume, const void *details) {
    const windows *geometry = details;
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        int64_t stride = volume->strides[d + 1];
        insert_dim(c, volume, volume->ndim, geometry->kernel[d],
                   geometry->kernel[d] > 1 ? stride * geometry->dilation[d] : 0);
        volume->shape[d + 1] = geometry->output[d];
        volume->strides[d + 1] = geometry->output[d] > 1 ? stride * geometry->stride[d] : 0;
    }
}

tensor *windows_of(call *c, tensor *volume, const windows *geometry) {
    int64_t reach[SPATIAL_DIMS];
    return carved(c, fitted(c, volume, geometry, 1, reach), carve_windows, geometry);
}

tensor *overlap_added(call *c, tensor *parts, const windows *geometry, int64_t channels) {
    int64_t reach[SPATIAL_DIMS];
    fitted(c, NULL, geometry, 1, reach);
    layout whole = volume_layout(c, geometry->batch, reach, channels), places = whole;
    if (failed(c))
        return &placeholder;
    carve_windows(c, &places, geometry);
    tensor *sums =
        embedded(c, reshaped(c, parts, places.ndim, places.shape), &places, count_elements(c, whole.ndim, whole.shape));
    return fitted(c, reshaped(c, sums, whole.ndim, whole.shape), geometry, -1, reach);
}
