/* Pooling, and its reverse. */
#include <math.h>

#include "spatial.h"

typedef struct windows {
    int64_t ndim;
    per_dim kernel, stride, padding;
} windows;

/* With no strides, windows lie side by side. */
static windows windows_from(const char *op, int64_t ndim, LIST(kernel), LIST(stride), LIST(padding)) {
    windows made = {.ndim = ndim, .kernel = PER_DIM(op, kernel, ndim)};
    made.stride = stride_count ? PER_DIM(op, stride, ndim) : made.kernel;
    if (padding_count)
        made.padding = PER_DIM(op, padding, ndim);
    return made;
}

#define WINDOW_PARAMETERS LIST(kernel), LIST(stride), LIST(padding)
#define WINDOWS(op, n) windows_from(op #n "d", n, kernel, kernel_count, stride, stride_count, padding, padding_count)

static word averages(word x, windows over, bool ceil_mode, bool count_padding, int64_t divisor) {
    return op_avg_pool(x, over.kernel.at, over.stride.at, over.padding.at, over.ndim, ceil_mode, count_padding,
                       divisor);
}

static word maxima(word x, windows over, per_dim dilation, bool ceil_mode, word *indices) {
    word result = 0;
    if (ready())
        check(wick_max_pool(this_thread.context, x, over.kernel.at, over.stride.at, over.padding.at, dilation.at,
                            over.ndim, ceil_mode, &result, indices));
    if (indices)
        *indices = own(*indices);
    return own(result);
}

/* The sizes say how many dimensions there are, because TorchSharp calls the export for one when it means three. */
static word give_adaptive_maxima(word x, LIST(sizes), word *indices) {
    pair found = {0};
    if (ready())
        check(wick_adaptive_max_pool(this_thread.context, x, address_in(sizes), sizes_count, &found.first,
                                     &found.second));
    return give_pair(own(found.first), own(found.second), indices);
}

static word power_sums(word x, double p, windows over, bool ceil_mode) {
    double count = 1;
    for (int64_t d = 0; d < over.ndim; d++)
        count *= (double)over.kernel.at[d];
    word means = averages(op_pow(x, real(p)), over, ceil_mode, true, 0);
    /* This passes no gradient at 0, where the root's is infinite. */
    means = op_mul(op_sign(means), op_relu(op_abs(means)));
    return op_pow(op_mul(means, real(count)), real(1 / p));
}

/* The sizes that pooling may have started from. `wanted` holds the spatial ones last, or none. */
static extents unpooled_sizes(word x, windows over, const int64_t *wanted, int32_t wanted_count) {
    require_dims("max_unpool", x, over.ndim + 1, over.ndim + 2);
    if (wanted_count && wanted_count != over.ndim && wanted_count != over.ndim + 2)
        fail("max_unpool: the output size has %d values for %lld dimensions", wanted_count, (long long)over.ndim);
    extents sizes = sizes_of(x);
    if (ok() && !sizes.at[1])
        fail("max_unpool: only the batch may be empty, but the shape is %s", text_of(&sizes));
    for (int64_t d = 0; ok() && d < over.ndim; d++) {
        int64_t *size = &sizes.at[sizes.count - over.ndim + d];
        double usual = (double)(*size - 1) * (double)over.stride.at[d] + (double)over.kernel.at[d] -
                       2 * (double)over.padding.at[d];
        *size = wanted_count ? wanted[wanted_count - over.ndim + d] : item_of(real(usual)).integer;
        if (*size < 1 || !(fabs((double)*size - usual) < (double)over.stride.at[d]))
            fail("max_unpool: these windows cannot have come from a size of %lld", (long long)*size);
    }
    return sizes;
}

static word unpooled(word x, word indices, windows over, word wanted, int32_t wanted_count) {
    HOLD(x), HOLD(indices);
    require_floating("max_unpool", x);
    require_one_shape("max_unpool", x, indices);
    extents sizes = unpooled_sizes(x, over, address_in(wanted), wanted_count);
    wick_tensor_info info = info_of(x);
    word planes = op_flatten(op_zeros(sizes.at, sizes.count, info.dtype, info.device), -over.ndim, -1);
    planes = op_scatter(planes, -1, op_flatten(indices, -over.ndim, -1), op_flatten(x, -over.ndim, -1), false);
    return op_view(planes, sizes.at, sizes.count);
}

#define POOLING(n)                                                                                                     \
    EXPORT(THSTensor_max_pool##n##d, (word x, WINDOW_PARAMETERS, LIST(dilation), flag ceil_mode),                      \
           maxima(x, WINDOWS("max_pool", n), PER_DIM("max_pool", dilation, n), ceil_mode, NULL))                       \
    void THSTensor_max_pool##n##d_with_indices(word x, array_allocator allocate, WINDOW_PARAMETERS, LIST(dilation),    \
                                               flag ceil_mode) {                                                       \
        word found[2] = {0};                                                                                           \
        found[0] = maxima(x, WINDOWS("max_pool", n), PER_DIM("max_pool", dilation, n), ceil_mode, &found[1]);          \
        give_list(allocate, found, 2);                                                                                 \
    }                                                                                                                  \
    word THSTensor_adaptive_max_pool##n##d(word x, LIST(sizes), word *indices) {                                       \
        return give_adaptive_maxima(x, sizes, sizes_count, indices);                                                   \
    }                                                                                                                  \
    word THSTensor_adaptive_avg_pool##n##d(word x, LIST(sizes)) {                                                      \
        per_dim wanted = PER_DIM("adaptive_avg_pool", sizes, n);                                                       \
        return give(op_adaptive_avg_pool(x, wanted.at, n));                                                            \
    }                                                                                                                  \
    EXPORT(THSTensor_max_unpool##n##d, (word x, word indices, LIST(kernel), LIST(sizes), LIST(padding), LIST(stride)), \
           unpooled(x, indices, WINDOWS("max_unpool", n), sizes, sizes_count))

FOR_EACH_RANK(POOLING)

#define AVERAGE_PARAMETERS word x, WINDOW_PARAMETERS, flag ceil_mode, flag count_padding

EXPORT(THSTensor_avg_pool1d, (AVERAGE_PARAMETERS), averages(x, WINDOWS("avg_pool", 1), ceil_mode, count_padding, 0))
EXPORT(THSTensor_avg_pool2d, (AVERAGE_PARAMETERS, int64_t divisor),
       averages(x, WINDOWS("avg_pool", 2), ceil_mode, count_padding, divisor))
EXPORT(THSTensor_avg_pool3d, (AVERAGE_PARAMETERS, int64_t divisor),
       averages(x, WINDOWS("avg_pool", 3), ceil_mode, count_padding, divisor))

#define POWER_POOLING(n)                                                                                               \
    EXPORT(THSTensor_lp_pool##n##d, (word x, double p, LIST(kernel), LIST(stride), flag ceil_mode),                    \
           power_sums(x, p, windows_from("lp_pool", n, kernel, kernel_count, stride, stride_count, 0, 0), ceil_mode))

POWER_POOLING(1)
POWER_POOLING(2)

static linear_map begin_pooling_map(word x, word gradient) {
    extents sizes = sizes_of(x);
    require_one_dtype("avg_pool_backward", x, gradient);
    return begin_linear_map(&sizes, gradient);
}

#define AVERAGE_BACKWARD(n)                                                                                            \
    word THSTensor_avg_pool##n##d_backward(word gradient, AVERAGE_PARAMETERS, int64_t divisor) {                       \
        linear_map map = begin_pooling_map(x, HOLD(gradient));                                                         \
        word y = averages(map.input, WINDOWS("avg_pool", n), ceil_mode, count_padding, divisor);                       \
        return give(transposed_map(map, y, gradient));                                                                 \
    }

AVERAGE_BACKWARD(2)
AVERAGE_BACKWARD(3)

word THSTensor_adaptive_avg_pool3d_backward_out(word result, word gradient, word x) {
    HOLD(result), HOLD(gradient);
    require_one_shape("adaptive_avg_pool3d_backward", result, x);
    require_dims("adaptive_avg_pool3d_backward", gradient, 4, 5);
    extents sizes = sizes_of(gradient);
    linear_map map = begin_pooling_map(x, gradient);
    word y = op_adaptive_avg_pool(map.input, ok() ? sizes.at + sizes.count - 3 : NULL, 3);
    op_copy_inplace(result, transposed_map(map, y, gradient));
    return give(result);
}
