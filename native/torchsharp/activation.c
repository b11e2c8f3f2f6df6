/* Activations, beyond those in unary.c. Each formula also has libtorch's gradient at its corners. */
#include <string.h>

#include "autocast.h"
#include "formula.h"

DEFINE_BOTH(leaky_relu, (word x, double slope), (x, slope))
DEFINE_OP(log_softmax, (word x, int64_t dim, wick_dtype dtype), (x, dim, dtype))

static bool is_tanh(text approximation) {
    bool answer = approximation && strcmp(approximation, "tanh") == 0;
    if (approximation && !answer && strcmp(approximation, "none") != 0)
        fail("gelu: the approximation must be \"none\" or \"tanh\", but is \"%s\"", approximation);
    return answer;
}

static word gelu_in_place(word x, bool approximate) {
    HOLD(x);
    op_gelu_inplace(x, approximate);
    return x;
}

EXPORT(THSTensor_leaky_relu, (word x, word slope), op_leaky_relu(x, item_of(slope).real))
EXPORT_VOID(THSTensor_leaky_relu_, (word x, word slope), op_leaky_relu_inplace(x, item_of(slope).real))
/* TorchSharp never asks for the random slopes of training. */
EXPORT(THSTensor_rrelu, (word x, double low, double high), op_contiguous(op_leaky_relu(x, (low + high) / 2)))
EXPORT_VOID(THSTensor_rrelu_, (word x, double low, double high), op_leaky_relu_inplace(x, (low + high) / 2))
EXPORT(THSTensor_gelu, (word x), op_gelu(x, false))
EXPORT(THSTensor_gelu_, (word x), gelu_in_place(x, false))
EXPORT(THSTensor_gelu_with_approximate, (word x, text approximation), op_gelu(x, is_tanh(approximation)))
EXPORT(THSTensor_gelu_with_approximate_, (word x, text approximation), gelu_in_place(x, is_tanh(approximation)))
EXPORT(THSSpecial_softmax, (word x, int64_t dim, int8_t type), op_softmax(x, dim, dtype_from_torch(type)))
EXPORT(THSSpecial_log_softmax, (word x, int64_t dim, int8_t type), op_log_softmax(x, dim, dtype_from_torch(type)))

static word threshold(word x, word limit, word value) {
    return filled_where(x, op_le(x, limit), value);
}

/* Unlike clamp, it passes no gradient at the limits. */
static word hardtanh(word x, word low, word high) {
    wick_dtype dtype = info_of(x).dtype;
    if (dtype == WICK_BOOL || (dtype == WICK_UINT8 && item_of(low).real < 0))
        fail("hardtanh: a tensor of %s cannot be limited to %g from below", dtype_name(dtype), item_of(low).real);
    if (is_floating(dtype) && !(is_recording() && info_of(x).requires_grad))
        return op_clamp(x, low, high);
    return filled_where(threshold(x, low, low), op_ge(x, high), high);
}

static word relu6(word x) {
    return hardtanh(x, integer(0), integer(6));
}

static word hardsigmoid(word x) {
    word wide = widened("hardsigmoid", x);
    return cast(op_div(relu6(op_add(wide, integer(3))), integer(6)), info_of(x).dtype);
}

static word hardswish(word x) {
    word wide = widened("hardswish", x);
    return cast(op_div(op_mul(wide, relu6(op_add(wide, integer(3)))), integer(6)), info_of(x).dtype);
}

/* Here and in softplus, the branch not taken sees 0: an overflow there would turn its zero gradient into NaN. */
static word elu(const char *op, word x, double alpha, double scale, double input_scale) {
    word wide = widened(op, x);
    word is_positive = op_gt(wide, integer(0));
    word curve = op_expm1(op_mul(op_masked_fill(wide, is_positive, integer(0)), real(input_scale)));
    return cast(op_where(is_positive, op_mul(wide, real(scale)), op_mul(curve, real(alpha * scale))), info_of(x).dtype);
}

static word celu(word x, double alpha) {
    if (alpha == 0)
        fail("celu: alpha must not be 0");
    return elu("celu", x, alpha, 1, 1 / alpha);
}

static word selu(word x) {
    return elu("selu", x, 1.6732632423543772, 1.0507009873554805, 1);
}

EXPORT_FORMULA(threshold, (word x, word limit, word value), (HOLD(limit), HOLD(value)), threshold(x, limit, value))
EXPORT_FORMULA(relu6, (word x), NO_OTHERS, relu6(x))
EXPORT_FORMULA(hardsigmoid, (word x), NO_OTHERS, hardsigmoid(x))
EXPORT_FORMULA(hardswish, (word x), NO_OTHERS, hardswish(x))
EXPORT_FORMULA(selu, (word x), NO_OTHERS, selu(x))
EXPORT_FORMULA(celu, (word x, word alpha), HOLD(alpha), celu(x, item_of(alpha).real))
EXPORT_FORMULA(elu, (word x, word alpha, word scale, word input_scale), (HOLD(alpha), HOLD(scale), HOLD(input_scale)),
               elu("elu", x, item_of(alpha).real, item_of(scale).real, item_of(input_scale).real))

/* TorchSharp drops the result and returns its input, so only the checks can be seen. */
EXPORT_VOID(THSTensor_hardtanh, (word x, word low, word high), hardtanh(hold(x), hold(low), hold(high)))

void THSTensor_hardtanh_(word x, word low, word high) {
    HOLD(x), HOLD(low), HOLD(high);
    overwrite("hardtanh_", x, hardtanh(op_clone(x), low, high));
    finish();
}

word THSTensor_softplus(word x, word beta, word limit) {
    HOLD(x), HOLD(beta), HOLD(limit);
    word wide = widened("softplus", x);
    word scaled = op_mul(wide, beta);
    word is_linear = op_gt(scaled, limit);
    word curve = op_div(op_log1p(op_exp(op_masked_fill(scaled, is_linear, integer(0)))), beta);
    return give(cast(op_where(is_linear, wide, curve), info_of(x).dtype));
}

word THSTensor_log_sigmoid(word x) {
    HOLD(x);
    word wide = widened("log_sigmoid", x);
    word tail = op_log1p(op_exp(op_neg(op_abs(wide))));
    return give(op_contiguous(cast(op_sub(op_minimum(wide, integer(0)), tail), info_of(x).dtype)));
}

word THSTensor_hardshrink(word x, word lambda) {
    HOLD(x), HOLD(lambda);
    return give(filled_where(x, op_le(op_abs(widened("hardshrink", x)), lambda), integer(0)));
}

word THSTensor_softshrink(word x, word lambda) {
    HOLD(x);
    double width = item_of(lambda).real;
    if (!(width >= 0))
        fail("softshrink: lambda must not be negative, but is %g", width);
    word wide = widened("softshrink", x);
    return give(cast(op_sub(wide, op_clamp(wide, real(-width), real(width))), info_of(x).dtype));
}

word THSTensor_glu(word x, int64_t dim) {
    HOLD(x);
    require_dims("glu", x, 1, WICK_MAX_DIMS);
    extents sizes = sizes_of(x);
    int64_t size = sizes.at[position_of("glu", dim, sizes.count)];
    if (size % 2)
        fail("glu: dimension %lld of the shape %s must be even", (long long)dim, text_of(&sizes));
    word wide = widened("glu", x);
    word gate = op_sigmoid(op_narrow(wide, dim, size / 2, size / 2));
    return give(cast(op_mul(op_narrow(wide, dim, 0, size / 2), gate), info_of(x).dtype));
}

word THSTensor_prelu(word x, word weight) {
    HOLD(x), HOLD(weight);
    x = as_product(x);
    weight = as_product(weight);
    require_floating("prelu", x);
    require_one_dtype("prelu", x, weight);
    require_dims("prelu", weight, 0, 1);
    extents sizes = sizes_of(x);
    int64_t slopes = info_of(weight).numel;
    if (slopes != 1 && (sizes.count < 2 || sizes.at[1] != slopes))
        fail("prelu: %lld slopes do not match the channels of the shape %s", (long long)slopes, text_of(&sizes));
    for (int64_t d = 0; d < sizes.count; d++)
        sizes.at[d] = d == 1 ? slopes : 1;
    return give(op_where(op_gt(x, integer(0)), x, op_mul(x, op_reshape(weight, sizes.at, sizes.count))));
}
