/* Normalization layers. They differ only in the dimensions that they take statistics over. */
#include "ops/export.h"
#include "ops/standardising.h"
#include "ops/windows.h"

/* Checks a weight, bias or running statistic, which may be NULL. A 16-bit input may have float32 ones. */
static bool require_companion(call *c, const tensor *x, const tensor *other, const char *name, int ndim,
                              const int64_t *shape) {
    return !other ||
           (require_shape(c, other, name, ndim, shape) &&
            (other->dtype == working(x->dtype) || require_same_dtype(c, x, other)) && require_same_device(c, x, other));
}

/* A value for each channel, to broadcast against x. */
static tensor *per_channel(call *c, const tensor *x, tensor *other, const char *name) {
    if (!other || !require_companion(c, x, other, name, 1, x->shape + 1))
        return NULL;
    layout shape = {.ndim = x->ndim - 1};
    for (int d = 0; d < shape.ndim; d++)
        shape.shape[d] = d ? 1 : x->shape[1];
    return reshaped(c, other, shape.ndim, shape.shape);
}

static bool require_channels(call *c, const tensor *x) {
    return require_real(c, x) && REQUIRE(c, x->ndim >= 2, WICK_ERROR_SHAPE,
                                         "expected a batch and channels, but got the shape %s", SHAPE_OF(x));
}

/* PyTorch's results are row-major, or have the channels last if the input does. */
static tensor *in_standard_layout(call *c, tensor *x) {
    return lies_channels_last(x) ? x : contiguous(c, x);
}

static void move_toward(call *c, tensor *average, tensor *observed, double momentum) {
    if (average)
        update(c, average,
               add(c, times(c, wide(c, average), 1 - momentum),
                   times(c, reshaped(c, mean_over(c, observed, 1), 1, average->shape), momentum)));
}

static tensor *channel_norm(call *c, tensor *x, bool per_item, tensor *running_mean, tensor *running_variance,
                            tensor *weight, tensor *bias, bool training, double momentum, double epsilon) {
    if (!require_channels(c, x))
        return &placeholder;
    x = per_item ? contiguous(c, x) : in_standard_layout(c, x);
    weight = per_channel(c, x, weight, "weight");
    bias = per_channel(c, x, bias, "bias");
    tensor *mean = UNRECORDED(c, wide(c, per_channel(c, x, running_mean, "running mean")));
    tensor *variance = UNRECORDED(c, wide(c, per_channel(c, x, running_variance, "running variance")));
    if (!training) {
        if (!REQUIRE(c, mean && variance, WICK_ERROR_ARGUMENT,
                     "outside training, the running mean and variance must be given"))
            return &placeholder;
        moments from = with_deviation(c, mean, variance, epsilon);
        return standardised(c, x, &from, weight, bias);
    }
    norm how = {weight, bias, epsilon, all_dims(x->ndim) & ~(per_item ? 3U : 2U), .members = 1};
    how.method = method_for_channels(c, x, &how, mean || variance);
    moments found;
    tensor *result = normalised(c, x, how, &found);
    double count = (double)count_over(x, how.dims);
    pause_grad(c);
    if (x->numel && (mean || variance)) {
        move_toward(c, running_mean, found.mean, momentum);
        move_toward(c, running_variance, times(c, found.variance, count / (count - 1)), momentum);
    }
    return after_pause(c, result);
}

static tensor *group_norm(call *c, tensor *x, int64_t groups, tensor *weight, tensor *bias, double epsilon) {
    if (!require_channels(c, x) ||
        !REQUIRE(c, groups > 0 && x->shape[1] % groups == 0, WICK_ERROR_SHAPE,
                 "the channels of the shape %s do not make %" PRId64 " groups", SHAPE_OF(x), groups))
        return &placeholder;
    x = in_standard_layout(c, x);
    norm how = {per_channel(c, x, weight, "weight"), per_channel(c, x, bias, "bias"), epsilon, all_dims(x->ndim) & ~3U,
                .members = x->shape[1] / groups};
    how.method = method_for_channels(c, x, &how, false);
    moments found;
    return normalised(c, x, how, &found);
}

static tensor *layer_norm(call *c, tensor *x, layout shape, tensor *weight, tensor *bias, double epsilon) {
    int outer = x->ndim - shape.ndim;
    if (!require_real(c, x) ||
        !REQUIRE(c,
                 shape.ndim && outer >= 0 &&
                     has_shape(&(tensor){.ndim = shape.ndim, .shape = x->shape + outer}, shape.ndim, shape.shape),
                 WICK_ERROR_SHAPE, "an input of shape %s does not end in %s", SHAPE_OF(x), SHAPE_OF(&shape)) ||
        !require_companion(c, x, weight, "weight", shape.ndim, shape.shape) ||
        !require_companion(c, x, bias, "bias", shape.ndim, shape.shape))
        return &placeholder;
    int64_t width = count_elements(c, shape.ndim, shape.shape);
    weight = weight && shape.ndim > 1 ? reshaped(c, weight, 1, &width) : weight;
    bias = bias && shape.ndim > 1 ? reshaped(c, bias, 1, &width) : bias;
    moments found;
    tensor *rows = reshaped(c, contiguous(c, x), SIZES(count_over(x, all_dims(outer)), width));
    return reshaped(c, normalised(c, rows, (norm){weight, bias, epsilon, 1U << 1, 1, BY_ROWS}, &found), x->ndim,
                    x->shape);
}

#define EXPORT_CHANNEL_NORM(name, per_item)                                                                            \
    EXPORT(name,                                                                                                       \
           (wick_tensor x, wick_tensor mean, wick_tensor variance, wick_tensor weight, wick_tensor bias,               \
            wick_bool training, double momentum, double epsilon),                                                      \
           channel_norm(c, TENSOR(x), per_item, OPTIONAL(mean), OPTIONAL(variance), OPTIONAL(weight), OPTIONAL(bias),  \
                        training, momentum, epsilon))
EXPORT_CHANNEL_NORM(batch_norm, false)
EXPORT_CHANNEL_NORM(instance_norm, true)
EXPORT(group_norm, (wick_tensor x, int64_t groups, wick_tensor weight, wick_tensor bias, double epsilon),
       group_norm(c, ranged_arg(c, x), groups, ranged(c, OPTIONAL(weight)), ranged(c, OPTIONAL(bias)), epsilon))
EXPORT(layer_norm,
       (wick_tensor x, const int64_t *shape, int64_t ndim, wick_tensor weight, wick_tensor bias, double epsilon),
       layer_norm(c, ranged_arg(c, x), layout_arg(c, shape, ndim), ranged(c, OPTIONAL(weight)),
                  ranged(c, OPTIONAL(bias)), epsilon))
