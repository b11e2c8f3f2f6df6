/* Windows for signals. Each is a function of the place, which runs from -1 to 1, and is worked in float64. */
#include "ops/export.h"

typedef tensor *window_shape(call *c, tensor *place, const double *weights);

static tensor *triangle(call *c, tensor *place, UNUSED const double *weights) {
    return one_minus(c, apply(c, OP_ABS, place));
}

static tensor *cosines(call *c, tensor *place, const double *weights) {
    tensor *first = times(c, apply(c, OP_COS, times(c, place, M_PI)), weights[1]);
    tensor *second = times(c, apply(c, OP_COS, times(c, place, 2 * M_PI)), weights[2]);
    return plus(c, add(c, first, second), weights[0]);
}

static tensor *scaled_i0(call *c, tensor *x) {
    return elementwise(c, OP_SCALED_BESSEL_I0, WICK_FLOAT64, x, NULL, NULL);
}

/* I0(beta r) / I0(beta), by scaled functions, since either may overflow. */
static tensor *kaiser(call *c, tensor *place, const double *weights) {
    double beta = fabs(weights[0]);
    tensor *x = times(c, apply(c, OP_SQRT, mul(c, one_minus(c, place), plus(c, place, 1))), beta);
    return mul(c, divide(c, scaled_i0(c, x), scaled_i0(c, real(c, beta))), apply(c, OP_EXP, plus(c, x, -beta)));
}

static tensor *window(call *c, window_shape *shape, const double *weights, int64_t length, bool periodic,
                      wick_dtype dtype, device *home) {
    dtype = dtype_arg(c, dtype, WICK_FLOAT32);
    tensor *steps = cast(c, counting(c, home, length, 0), WICK_FLOAT64);
    if (!REQUIRE(c, is_real(dtype), WICK_ERROR_DTYPE, "expected a floating-point type, but got %s", dtype_name(dtype)))
        return &placeholder;
    if (length < 2)
        return filled(c, &(signature){home, dtype, 1, &length}, 1);
    double half = (double)(length - !periodic) / 2;
    return cast(c, shape(c, divide(c, plus(c, steps, -half), real(c, half)), weights), dtype);
}

#define EXPORT_WINDOW(name, options, shape, ...)                                                                       \
    EXPORT(name##_window, (int64_t length, wick_bool periodic UNPACK options, wick_dtype dtype, wick_device id),       \
           window(c, shape, (const double[]){__VA_ARGS__}, length, periodic, dtype, device_arg(c, id)))

EXPORT_WINDOW(bartlett, (), triangle, 0)
EXPORT_WINDOW(blackman, (), cosines, 0.42, 0.5, 0.08)
EXPORT_WINDOW(hamming, (, double alpha, double beta), cosines, alpha, beta, 0)
EXPORT_WINDOW(hann, (), cosines, 0.5, 0.5, 0)
EXPORT_WINDOW(kaiser, (, double beta), kaiser, beta)
