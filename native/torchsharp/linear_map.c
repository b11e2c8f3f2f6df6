/* The backward pass of a linear op, as an op. */
#include "spatial.h"

linear_map begin_linear_map(const extents *sizes, word gradient) {
    wick_tensor_info info = info_of(gradient);
    linear_map map = {op_zeros(sizes->at, sizes->count, info.dtype, info.device), this_thread.context};
    wick_context recording = 0;
    if (ok() && check(wick_set_requires_grad(map.input, true)) && check(wick_context_copy(map.outer, &recording)) &&
        own(recording) && check(wick_context_set_grad(recording, true)))
        this_thread.context = recording;
    return map;
}

word transposed_map(linear_map map, word output, word gradient) {
    word result = 0;
    wick_bool records = false;
    this_thread.context = map.outer;
    if (ok() && check(wick_context_grad(map.outer, &records)))
        check(
            wick_gradients(map.outer, &output, &gradient, 1, &map.input, 1, records ? WICK_CREATE_GRAPH : 0, &result));
    return op_contiguous(own(result));
}
