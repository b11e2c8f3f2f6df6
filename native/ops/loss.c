/* Losses. */
#include "ops/loss.h"

#include <float.h>

#include "ops/export.h"

static tensor *sum_of(call *c, tensor *x) {
    return drop_dims(c, sum_over(c, x, all_dims(x->ndim)), all_dims(x->ndim), false);
}

tensor *combined_losses(call *c, tensor *losses, tensor *weight, wick_reduction reduction, wick_dtype dtype) {
    if (reduction == WICK_REDUCTION_MEAN)
        losses = divide(c, sum_of(c, losses), weight ? sum_of(c, weight) : real(c, (double)losses->numel));
    else if (reduction == WICK_REDUCTION_SUM)
        losses = sum_of(c, losses);
    else if (reduction != WICK_REDUCTION_NONE)
        fail(c, WICK_ERROR_ARGUMENT, "%d is not a reduction", reduction);
    return cast(c, losses, dtype);
}

static int class_dim(const tensor *x) {
    return x->ndim > 1;
}

/* The widened weights of the classes, to broadcast against x. */
static tensor *class_weights(call *c, const tensor *x, tensor *weight) {
    int dim = class_dim(x);
    if (!require_real(c, x) || !REQUIRE(c, x->ndim, WICK_ERROR_SHAPE, "the input has no dimensions") || !weight)
        return NULL;
    if (!has_shape(weight, 1, &x->shape[dim]))
        return REFUSE(c, WICK_ERROR_SHAPE, "expected a weight for each of %" PRId64 " classes, but got the shape %s",
                      x->shape[dim], SHAPE_OF(weight));
    for (int d = dim + 1; d < x->ndim; d++)
        weight = unsqueezed(c, weight, 1);
    return wide(c, weight);
}

/* The loss of log-probabilities against labels, or of logits if `from_logits`. */
static tensor *label_loss(call *c, tensor *x, bool from_logits, tensor *target, tensor *weight,
                          wick_reduction reduction, int64_t ignored, double smoothing) {
    int dim = class_dim(x);
    tensor *weights = class_weights(c, x, weight);
    if (failed(c) || (weight && !require_same_dtype(c, x, weight)) || !require_same_device(c, x, target))
        return &placeholder;
    layout places;
    read_layout(x, &places);
    remove_dim(&places, dim);
    if (!has_shape(target, places.ndim, places.shape) && !(x->ndim == 1 && has_shape(target, SIZES(1))))
        return REFUSE(c, WICK_ERROR_SHAPE, "an input of shape %s needs a target of shape %s, not %s", SHAPE_OF(x),
                      SHAPE_OF(&places), SHAPE_OF(target));
    if (target->dtype != WICK_INT64 && target->dtype != WICK_UINT8)
        return REFUSE(c, WICK_ERROR_DTYPE, "labels must be int64, but are %s", dtype_name(target->dtype));

    insert_dim(c, &places, dim, 1, 0);
    tensor *labels = cast(c, reshaped(c, target, places.ndim, places.shape), WICK_INT64);
    tensor *counts = unequal(c, labels, integer(c, ignored));
    labels = only_where(c, counts, labels);
    tensor *losses = neg(c, from_logits ? log_softmax_at(c, x, dim, labels) : wide(c, gather(c, x, dim, labels)));
    tensor *shares = weights ? gather(c, expanded(c, weights, x->ndim, x->shape), dim, labels) : NULL;
    losses = shares ? mul(c, losses, shares) : losses;
    if (smoothing) {
        tensor *logs = softmax(c, wide(c, x), dim, true);
        losses = sub(c, times(c, losses, 1 - smoothing),
                     times(c, mean_over(c, weights ? mul(c, logs, weights) : logs, 1U << dim), smoothing));
    }
    losses = contiguous(c, drop_dims(c, only_where(c, counts, losses), 1U << dim, false));
    return combined_losses(c, losses, shares ? only_where(c, counts, shares) : cast(c, counts, losses->dtype),
                           reduction, x->dtype);
}

static tensor *cross_entropy(call *c, tensor *x, tensor *target, tensor *weight, wick_reduction reduction,
                             int64_t ignored, double smoothing) {
    if (!REQUIRE(c, smoothing >= 0 && smoothing <= 1, WICK_ERROR_ARGUMENT,
                 "label smoothing must be from 0 to 1, but is %g", smoothing))
        return &placeholder;
    if (!same_shape(x, target))
        return label_loss(c, x, true, target, weight, reduction, ignored, smoothing);
    int dim = class_dim(x);
    tensor *weights = class_weights(c, x, weight), *chances = wide(c, target);
    if (!require_real(c, target) ||
        !REQUIRE(c, ignored < 0, WICK_ERROR_ARGUMENT, "probabilities have no label to ignore, but %" PRId64 " is given",
                 ignored))
        return &placeholder;
    if (smoothing)
        chances = plus(c, times(c, chances, 1 - smoothing), smoothing / (double)x->shape[dim]);
    tensor *terms = mul(c, softmax(c, wide(c, x), dim, true), weights ? mul(c, chances, weights) : chances);
    tensor *losses = neg(c, drop_dims(c, sum_over(c, terms, 1U << dim), 1U << dim, false));
    return combined_losses(c, losses, x->numel ? NULL : cast(c, terms, losses->dtype), reduction,
                           promoted(x, target, weight));
}

static tensor *logistic_loss(call *c, tensor *x, tensor *target, tensor *weight, tensor *positive_weight,
                             wick_reduction reduction) {
    if (!REQUIRE(c, same_shape(x, target), WICK_ERROR_SHAPE, "the input's shape %s is not the target's, %s",
                 SHAPE_OF(x), SHAPE_OF(target)) ||
        !require_real(c, target))
        return &placeholder;
    tensor *logits = wide(c, x), *chances = wide(c, target), *logs = log_sigmoid(c, logits);
    if (positive_weight)
        logs = mul(c, logs, plus(c, mul(c, plus(c, wide(c, positive_weight), -1), chances), 1));
    tensor *losses = sub(c, mul(c, one_minus(c, chances), logits), logs);
    losses = weight ? mul(c, losses, wide(c, weight)) : losses;
    if (!REQUIRE(c, same_shape(x, losses), WICK_ERROR_SHAPE, "the weights do not broadcast to the input's shape %s",
                 SHAPE_OF(x)))
        return &placeholder;
    return combined_losses(c, losses, NULL, reduction, target->dtype);
}

static tensor *distance_loss(call *c, tensor *x, tensor *target, bool squared, wick_reduction reduction) {
    tensor *difference = sub(c, x, target);
    if (squared || reduction == WICK_REDUCTION_MEAN)
        require_real(c, difference);
    tensor *losses = squared ? power(c, wide(c, difference), integer(c, 2)) : apply(c, OP_ABS, wide(c, difference));
    bool widens = !is_real(losses->dtype) && reduction == WICK_REDUCTION_SUM;
    return combined_losses(c, widens ? cast(c, losses, WICK_INT64) : losses, NULL, reduction,
                           widens ? WICK_INT64 : difference->dtype);
}

static tensor *within(call *c, tensor *x, double bound) {
    bound = x->dtype == WICK_FLOAT32 && bound > FLT_MAX ? INFINITY : bound;
    return clamp(c, x, real(c, -bound), real(c, bound));
}

DERIVATIVE(huber, READS(0) | READS(1)) {
    return mul(c, g, within(c, saved_input(c, n, 0), saved_number(c, n, 1).real));
}

static tensor *huber_loss(call *c, tensor *x, tensor *target, double delta, wick_reduction reduction) {
    if (!REQUIRE(c, delta > 0, WICK_ERROR_ARGUMENT, "delta must be positive, but is %g", delta))
        return &placeholder;
    wick_dtype dtype = promoted_real(c, x, target);
    tensor *difference = arithmetic(c, OP_SUB, working(dtype), x, target);
    tensor *slope = UNRECORDED(c, within(c, difference, delta));
    tensor *losses =
        DERIVED(c, &huber_rule, mul(c, slope, sub(c, difference, times(c, slope, 0.5))), difference, real(c, delta));
    return combined_losses(c, losses, NULL, reduction, dtype);
}

EXPORT(nll_loss, (wick_tensor x, wick_tensor target, wick_tensor weight, wick_reduction reduction, int64_t ignored),
       label_loss(c, RAISED(x), false, RAISED(target), raised(c, OPTIONAL(weight)), reduction, ignored, 0))
EXPORT(cross_entropy,
       (wick_tensor x, wick_tensor target, wick_tensor weight, wick_reduction reduction, int64_t ignored,
        double smoothing),
       cross_entropy(c, RAISED(x), RAISED(target), raised(c, OPTIONAL(weight)), reduction, ignored, smoothing))
EXPORT(binary_cross_entropy_with_logits,
       (wick_tensor x, wick_tensor target, wick_tensor weight, wick_tensor positive_weight, wick_reduction reduction),
       logistic_loss(c, RAISED(x), RAISED(target), raised(c, OPTIONAL(weight)), OPTIONAL(positive_weight), reduction))
EXPORT(mse_loss, (wick_tensor x, wick_tensor target, wick_reduction reduction),
       distance_loss(c, RAISED(x), RAISED(target), true, reduction))
EXPORT(l1_loss, (wick_tensor x, wick_tensor target, wick_reduction reduction),
       distance_loss(c, RAISED(x), RAISED(target), false, reduction))
EXPORT(huber_loss, (wick_tensor x, wick_tensor target, double delta, wick_reduction reduction),
       huber_loss(c, RAISED(x), RAISED(target), delta, reduction))
