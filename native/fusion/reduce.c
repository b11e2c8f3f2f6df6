/* Reductions, fused with the recipes that feed them. */
#include "fusion/arrangement.h"
#include "fusion/evaluate.h"
#include "fusion/fusion.h"
#include "fusion/recipe.h"

tensor *reduced(call *c, output_mode mode, tensor *x, wick_dtype dtype, dim_set dims) {
    wick_dtype wide = dtype_of_lane(lane_of(dtype));
    layout geometry;
    read_layout(x, &geometry);
    for (int d = 0; d < x->ndim; d++)
        geometry.shape[d] = has_dim(dims, d) ? 1 : x->shape[d];
    make_contiguous(&geometry);
    if (!x->numel)
        return copy_as(c, integer(c, mode == OUTPUT_PRODUCT), x->home, wide, &geometry);
    if (has_shape(x, geometry.ndim, geometry.shape))
        return copy_as(c, copy_as(c, x, x->home, dtype, &geometry), x->home, wide, &geometry);

    value *result = value_new_buffer(c, x->home, wide, count_elements(c, geometry.ndim, geometry.shape));
    if (!result)
        return &placeholder;
    int64_t strides[WICK_MAX_DIMS];
    for (int d = 0; d < x->ndim; d++)
        strides[d] = has_dim(dims, d) ? 0 : geometry.strides[d];
    x = as_stored(c, x, NULL);
    iteration space = iteration_like(x);
    extent loops[WICK_MAX_DIMS];
    sink target = {.mode = mode, .dtype = wide, .data = value_data(result), .map.loops = loops};
    map_iteration(&space, strides, 0, &target.map);
    read_into(c, x, x->home, dtype, &space, &target);
    return tensor_of_value(c, result, &geometry);
}
