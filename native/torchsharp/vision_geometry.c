/* TorchVision's affine and perspective transforms. */
#include <math.h>

#include "spatial.h"

static word floats(const float *values, const int64_t *sizes, int64_t ndim, wick_dtype dtype, wick_device device) {
    int64_t bytes = sizeof(float);
    for (int64_t d = 0; d < ndim; d++)
        bytes *= sizes[d];
    return cast(op_from_data(values, bytes, sizes, ndim, WICK_FLOAT32, device), dtype);
}

/* [1, height, width, 2]: each pixel's centre, counted from `left` and `top`, under a map of shape [1, 2, 3]. */
static word mapped_centres(word map, int64_t width, int64_t height, double left, double top) {
    wick_tensor_info info = info_of(map);
    word columns = op_add(positions(width, map), real(left + 0.5));
    word rows = op_unsqueeze(op_add(positions(height, map), real(top + 0.5)), 1);
    word parts[] = {columns, rows, op_full_like(columns, real(1), WICK_DTYPE_AUTO, WICK_DEVICE_AUTO)};
    broadcast_all("grid", parts, 3);
    return op_unsqueeze(op_linear(cast(op_stack(parts, 3, 2), info.dtype), op_select(map, 0, 0), 0), 0);
}

/* The map, with results in units of half the image. */
static word normalized(word map, int64_t width, int64_t height) {
    wick_tensor_info info = info_of(map);
    const float halves[] = {(float)width / 2, (float)height / 2};
    return op_div(map, floats(halves, (int64_t[]){2, 1}, 2, info.dtype, info.device));
}

word THSVision_GenerateAffineGrid(word map, int64_t width, int64_t height, int64_t new_width, int64_t new_height) {
    return give(mapped_centres(normalized(hold(map), width, height), new_width, new_height, (double)new_width / -2,
                               (double)new_height / -2));
}

word THSVision_PerspectiveGrid(word coefficients, int64_t count, int64_t width, int64_t height, int8_t scalar_type,
                               int32_t device_type, int32_t device_index) {
    if (count != 8) {
        fail("perspective: it takes 8 coefficients, but got %lld", (long long)count);
        return give(0);
    }
    const float *given = address_in(coefficients), depth[] = {given[6], given[7], 1};
    wick_dtype dtype = dtype_from_torch(scalar_type);
    wick_device device = device_from_torch(device_type, device_index);
    word plane = normalized(floats(given, (int64_t[]){1, 2, 3}, 3, dtype, device), width, height);
    word depths = mapped_centres(floats(depth, (int64_t[]){1, 1, 3}, 3, dtype, device), width, height, 0, 0);
    return give(op_sub(op_div(mapped_centres(plane, width, height, 0, 0), depths), real(1)));
}

/* `fill` holds a value, or one for each channel, for what lies outside. */
word THSVision_ApplyGridTransform(word x, word grid, int8_t mode, word fill, int64_t fill_count) {
    HOLD(x), HOLD(grid);
    wick_interpolation method = mode ? WICK_LINEAR : WICK_NEAREST;
    word grids = op_expand(grid, (int64_t[]){sizes_of(x).at[0], -1, -1, -1}, 4);
    word result = op_grid_sample(x, grids, method, WICK_PAD_CONSTANT, false);
    if (!fill)
        return give(result);
    word ones = op_full_like(op_narrow(x, 1, 0, 1), integer(1), WICK_DTYPE_AUTO, WICK_DEVICE_AUTO);
    word covered = op_grid_sample(ones, grids, method, WICK_PAD_CONSTANT, false);
    word filler = floats(address_in(fill), (int64_t[]){fill_count, 1, 1}, 3, info_of(x).dtype, info_of(x).device);
    extents sizes = sizes_of(result);
    filler = op_expand(filler, sizes.at, sizes.count);
    return give(mode ? op_add(op_mul(result, covered), op_mul(op_sub(real(1), covered), filler))
                     : op_where(op_lt(covered, real(0.5)), filler, result));
}

/* The whole pixels that the image spans along one row of a map. Bounds are cut to 1e-4, so that rounding adds none. */
static int32_t span_of(const float *row, int64_t width, int64_t height, int64_t size) {
    const float grain = 1e-4F, reach = fabsf(row[0] * (float)width / 2) + fabsf(row[1] * (float)height / 2);
    float high = ceilf(truncf((row[2] + reach + (float)size / 2) / grain) * grain);
    float low = floorf(truncf((row[2] - reach + (float)size / 2) / grain) * grain);
    return high - low < (float)INT32_MAX ? (int32_t)(high - low) : 0;
}

void THSVision_ComputeOutputSize(word map, int64_t count, int64_t width, int64_t height, int32_t *new_width,
                                 int32_t *new_height) {
    const float *rows = address_in(map);
    if (count != 6)
        fail("rotate: a map has 6 coefficients, but this has %lld", (long long)count);
    *new_width = ok() ? span_of(rows, width, height, width) : 0;
    *new_height = ok() ? span_of(rows + 3, width, height, height) : 0;
    finish();
}
