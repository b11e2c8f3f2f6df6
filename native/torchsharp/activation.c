/* Activations, beyond those in unary.c. */
#include <string.h>

#include "formula.h"

DEFINE_BOTH(leaky_relu, (word x, double slope), (x, slope))
DEFINE_BOTH(threshold, (word x, word limit, word value), (x, limit, value))
DEFINE_BOTH(hardtanh, (word x, word low, word high), (x, low, high))
DEFINE_BOTH(elu, (word x, double alpha, double scale, double input_scale), (x, alpha, scale, input_scale))
DEFINE_BOTH(hardsigmoid, (word x), (x))
DEFINE_BOTH(hardswish, (word x), (x))
DEFINE_OP(hardshrink, (word x, double width), (x, width))
DEFINE_OP(softshrink, (word x, double width), (x, width))
DEFINE_OP(softplus, (word x, double beta, double limit), (x, beta, limit))
DEFINE_OP(prelu, (word x, word slopes), (x, slopes))
DEFINE_OP(log_sigmoid, (word x), (x))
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

EXPORT_BOTH(leaky_relu, leaky_relu, (word x, word slope), (x, item_of(slope).real))
/* TorchSharp never asks for the random slopes of training. */
EXPORT(THSTensor_rrelu, (word x, double low, double high), op_contiguous(op_leaky_relu(x, (low + high) / 2)))
EXPORT_VOID(THSTensor_rrelu_, (word x, double low, double high), op_leaky_relu_inplace(x, (low + high) / 2))
EXPORT(THSTensor_gelu, (word x), op_gelu(x, false))
EXPORT(THSTensor_gelu_, (word x), gelu_in_place(x, false))
EXPORT(THSTensor_gelu_with_approximate, (word x, text approximation), op_gelu(x, is_tanh(approximation)))
EXPORT(THSTensor_gelu_with_approximate_, (word x, text approximation), gelu_in_place(x, is_tanh(approximation)))
EXPORT(THSSpecial_softmax, (word x, int64_t dim, int8_t type), op_softmax(x, dim, dtype_from_torch(type)))
EXPORT(THSSpecial_log_softmax, (word x, int64_t dim, int8_t type), op_log_softmax(x, dim, dtype_from_torch(type)))

static double celu_rate(word alpha) {
    double size = item_of(alpha).real;
    if (size == 0)
        fail("celu: alpha must not be 0");
    return 1 / size;
}

EXPORT_BOTH(threshold, threshold, (word x, word limit, word value), (x, limit, value))
EXPORT_BOTH(relu6, hardtanh, (word x), (x, integer(0), integer(6)))
EXPORT_BOTH(hardsigmoid, hardsigmoid, (word x), (x))
EXPORT_BOTH(hardswish, hardswish, (word x), (x))
EXPORT_BOTH(selu, elu, (word x), (x, 1.6732632423543772, 1.0507009873554805, 1))
EXPORT_BOTH(celu, elu, (word x, word alpha), (x, item_of(alpha).real, 1, celu_rate(alpha)))
EXPORT_BOTH(elu, elu, (word x, word alpha, word scale, word input_scale),
            (x, item_of(alpha).real, item_of(scale).real, item_of(input_scale).real))
/* TorchSharp drops the result and returns its input, so only the checks can be seen. */
EXPORT_VOID(THSTensor_hardtanh, (word x, word low, word high), op_hardtanh(x, low, high))
EXPORT_VOID(THSTensor_hardtanh_, (word x, word low, word high), op_hardtanh_inplace(x, low, high))
EXPORT(THSTensor_softplus, (word x, word beta, word limit), op_softplus(x, item_of(beta).real, item_of(limit).real))
EXPORT(THSTensor_log_sigmoid, (word x), op_log_sigmoid(x))
EXPORT(THSTensor_hardshrink, (word x, word width), op_hardshrink(x, item_of(width).real))
EXPORT(THSTensor_softshrink, (word x, word width), op_softshrink(x, item_of(width).real))
EXPORT(THSTensor_prelu, (word x, word slopes), op_prelu(x, slopes))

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
