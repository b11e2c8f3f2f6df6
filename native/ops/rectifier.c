/* The activations that have corners. At a corner, each has the gradient that PyTorch gives it. */
#include "ops/export.h"

static tensor *gated(call *c, opcode op, tensor *y, tensor *x, tensor *limit);

static tensor *gate_gradient(call *c, opcode op, node *n, tensor *g, int input) {
    return input ? filled(c, &n->result, 0) : gated(c, op, g, saved_input(c, n, 1), saved_input(c, n, 2));
}

DERIVATIVE(only_above, READS(1) | READS(2)) {
    return gate_gradient(c, OP_IF_ABOVE, n, g, input);
}

DERIVATIVE(only_beyond, READS(1) | READS(2)) {
    return gate_gradient(c, OP_IF_BEYOND, n, g, input);
}

/* `op` is OP_IF_ABOVE or OP_IF_BEYOND, which compares in y's type. */
static tensor *gated(call *c, opcode op, tensor *y, tensor *x, tensor *limit) {
    return with_history(c, op == OP_IF_ABOVE ? &only_above_rule : &only_beyond_rule,
                        elementwise(c, op, y->dtype, x, limit, y), TENSORS(y, x, limit));
}

tensor *only_above(call *c, tensor *y, tensor *x, tensor *limit) {
    return gated(c, OP_IF_ABOVE, y, x, limit);
}

static tensor *only_between(call *c, tensor *y, tensor *x, tensor *low, tensor *high) {
    return only_above(c, only_above(c, y, x, low), high, x);
}

DERIVATIVE(relu, READS_RESULT) {
    return only_above(c, g, saved_result(c, n), integer(c, 0));
}

tensor *relu(call *c, tensor *x) {
    require_not_bool(c, x);
    return DERIVED(c, &relu_rule, elementwise(c, OP_MAXIMUM, x->dtype, x, integer(c, 0), NULL), x);
}

DERIVATIVE(threshold, READS(0) | READS(1)) {
    return only_above(c, wide(c, g), saved_input(c, n, 0), saved_input(c, n, 1));
}

static tensor *threshold(call *c, tensor *x, tensor *limit, tensor *filler) {
    require_fits(c, limit->constant, working(x->dtype));
    require_fits(c, filler->constant, x->dtype);
    return DERIVED(c, &threshold_rule, elementwise(c, OP_THRESHOLD, x->dtype, x, limit, filler), x, limit);
}

DERIVATIVE(hardtanh, READS(0) | READS(1) | READS(2)) {
    return only_between(c, g, saved_input(c, n, 0), saved_input(c, n, 1), saved_input(c, n, 2));
}

static tensor *hardtanh(call *c, tensor *x, tensor *low, tensor *high) {
    if (x->dtype == WICK_BOOL || (x->dtype == WICK_UINT8 && low->constant.real < 0))
        return REFUSE(c, WICK_ERROR_ARGUMENT, "a tensor of %s cannot be limited to %g from below", dtype_name(x->dtype),
                      low->constant.real);
    require_fits(c, low->constant, x->dtype);
    require_fits(c, high->constant, x->dtype);
    return DERIVED(c, &hardtanh_rule, elementwise(c, OP_CLAMP, x->dtype, x, low, high), x, low, high);
}

/* y where x is positive, and otherwise slope * y. */
static tensor *leaky(call *c, tensor *x, tensor *y, tensor *slope);

static tensor *slope_gradient(call *c, tensor *g, tensor *x, tensor *y) {
    return zero_where(c, is_positive(c, x), mul(c, g, y));
}

DERIVATIVE(leaky, 0, READS(0) | READS(2), READS(0) | READS(1)) {
    if (!input)
        return filled(c, &n->result, 0);
    tensor *x = saved_input(c, n, 0);
    return input == 1 ? leaky(c, x, g, saved_input(c, n, 2)) : slope_gradient(c, g, x, saved_input(c, n, 1));
}

static tensor *leaky(call *c, tensor *x, tensor *y, tensor *slope) {
    return DERIVED(c, &leaky_rule, elementwise(c, OP_LEAKY, y->dtype, x, y, slope), x, y, slope);
}

DERIVATIVE(leaky_relu, READS(0) | READS(1), READS(0)) {
    tensor *x = saved_input(c, n, 0);
    return input ? slope_gradient(c, g, x, x) : leaky(c, x, g, saved_input(c, n, 1));
}

static tensor *leaky_relu(call *c, tensor *x, tensor *slope) {
    require_real(c, x);
    return DERIVED(c, &leaky_relu_rule, leaky(c, x, x, slope), x, slope);
}

static tensor *prelu(call *c, tensor *x, tensor *slopes) {
    if (!require_same_dtype(c, x, slopes) ||
        !REQUIRE(c, slopes->ndim <= 1 && (slopes->numel == 1 || (x->ndim > 1 && x->shape[1] == slopes->numel)),
                 WICK_ERROR_SHAPE, "slopes of shape %s do not match the channels of the shape %s", SHAPE_OF(slopes),
                 SHAPE_OF(x)))
        return &placeholder;
    int64_t shape[WICK_MAX_DIMS];
    for (int d = 0; d < x->ndim; d++)
        shape[d] = d == 1 ? slopes->numel : 1;
    return leaky_relu(c, x, reshaped(c, slopes, x->ndim, shape));
}

DERIVATIVE(hardsigmoid, READS(0)) {
    return only_between(c, divide(c, wide(c, g), integer(c, 6)), saved_input(c, n, 0), integer(c, -3), integer(c, 3));
}

DERIVATIVE(hardswish, READS(0)) {
    tensor *x = saved_input(c, n, 0);
    tensor *inside = mul(c, g, times(c, plus(c, wide(c, x), 1.5), 1.0 / 3));
    return only_above(c, where(c, at_most(c, integer(c, 3), x), g, inside), x, integer(c, -3));
}

/* `factor` times the hard sigmoid of x. */
static tensor *hard_gate(call *c, const rule *how, tensor *x, tensor *factor) {
    require_real(c, x);
    return DERIVED(c, how, elementwise(c, OP_HARD_GATE, x->dtype, x, factor, NULL), x);
}

DERIVATIVE(shrink, READS(0) | READS(1)) {
    return gated(c, OP_IF_BEYOND, g, saved_input(c, n, 0), saved_input(c, n, 1));
}

static tensor *hardshrink(call *c, tensor *x, tensor *width) {
    require_real(c, x);
    return DERIVED(c, &shrink_rule, gated(c, OP_IF_BEYOND, x, x, width), x, width);
}

static tensor *softshrink(call *c, tensor *x, double width) {
    require_real(c, x);
    REQUIRE(c, width >= 0, WICK_ERROR_ARGUMENT, "the width must not be negative, but is %g", width);
    tensor *high = real(c, width), *within = elementwise(c, OP_CLAMP, working(x->dtype), x, real(c, -width), high);
    return DERIVED(c, &shrink_rule, cast(c, sub(c, x, within), x->dtype), x, high);
}

EXPORT_UNARY(relu, relu(c, x))
EXPORT_UNARY(hardsigmoid, hard_gate(c, &hardsigmoid_rule, x, integer(c, 1)))
EXPORT_UNARY(hardswish, hard_gate(c, &hardswish_rule, x, x))
EXPORT_BOTH(leaky_relu, tensor_arg, (wick_tensor first, double slope), leaky_relu(c, x, real(c, slope)))
EXPORT_BOTH(threshold, tensor_arg, (wick_tensor first, wick_number limit, wick_number filler),
            threshold(c, x, NUMBER(limit), NUMBER(filler)))
EXPORT_BOTH(hardtanh, tensor_arg, (wick_tensor first, wick_number low, wick_number high),
            hardtanh(c, x, NUMBER(low), NUMBER(high)))
EXPORT(prelu, (wick_tensor x, wick_tensor slopes), prelu(c, LOWERED(x), LOWERED(slopes)))
EXPORT(hardshrink, (wick_tensor x, double width), hardshrink(c, TENSOR(x), real(c, width)))
EXPORT(softshrink, (wick_tensor x, double width), softshrink(c, TENSOR(x), width))
