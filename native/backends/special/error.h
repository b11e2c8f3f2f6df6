/* Relatives of the error function. */
#ifndef WICK_BACKENDS_SPECIAL_ERROR_H
#define WICK_BACKENDS_SPECIAL_ERROR_H

#include "backends/special/elementary.h"

/* The variable of erfinv's fits, from a 1 - x^2 of at least 1e-16. */
INLINED double inverse_error_root(double complement) {
    return sqrt(8 - plain_log(complement));
}

/* erfinv(x), from erfinv(x) / x inside the domain. */
INLINED double inverse_error_of(double x, double ratio) {
    return x * (fabs(x) < 1 ? ratio : fabs(x) == 1 ? ENDLESS : UNDEFINED);
}

INLINED double inverse_error(double x) {
    double root = inverse_error_root((1 - x) * (1 + x));
    return inverse_error_of(x, root * fit_erfinv(1 / root));
}

/* exp(x^2) erfc(x) */
SPECIAL double scaled_erfc(double x) {
    double size = fabs(x), positive = fit_erfcx(1 / (size + 4)) / (size + 0.5), square = x * x;
    if (!(x < 0))
        return positive;
    /* The exponential would magnify the square's rounding error. */
    return x < -27 ? ENDLESS : 2 * (1 + fma(x, x, -square)) * exp(square) - positive;
}

INLINED double normal_integral(double x) {
    double size = fabs(x) > 40 ? 40 : fabs(x), root = size / ROOT_2, square = size * size;
    /* The exponential would magnify the square's rounding error. */
    double factor = fit_erfcx(1 / (root + 4)) / (2 * root + 1) * (1 - MULTIPLY_ADD(size, size, -square) / 2);
    double tail = times_exp(factor, -square / 2);
    return square < 0.5 ? MULTIPLY_ADD(x, fit_ndtr(square), 0.5) : x < 0 ? tail : 1 - tail;
}

INLINED int is_inner_probability(double p) {
    return (p > 1e-16) & (p < 1);
}

INLINED double inner_normal_quantile(double p) {
    double root = inverse_error_root(4 * p * (1 - p));
    return ROOT_2 * (2 * p - 1) * root * fit_erfinv(1 / root);
}

SPECIAL double normal_quantile(double p) {
    if (is_inner_probability(p))
        return inner_normal_quantile(p);
    if (!(p > 0 && p < 1))
        return p == 0 || p == 1 ? copysign(ENDLESS, p - 0.5) : UNDEFINED;
    /* Newton's method on the logarithm of erfc. */
    double target = -log(2 * p), x = sqrt(target);
    for (int pass = 0; pass < 4; pass++) {
        double scaled = scaled_erfc(x);
        x -= (x * x - target - log(scaled)) * scaled * (ROOT_PI / 2);
    }
    return -ROOT_2 * x;
}

#endif
