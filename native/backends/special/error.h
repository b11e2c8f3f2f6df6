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

SPECIAL double normal_quantile(double p) {
    double tail = p < 0.5 ? p : 1 - p;
    if (!(tail > 0))
        return tail == 0 ? copysign(ENDLESS, p - 0.5) : UNDEFINED;
    if (tail > 1e-16) {
        double root = inverse_error_root(4 * tail * (1 - tail));
        return ROOT_2 * (2 * p - 1) * root * fit_erfinv(1 / root);
    }
    /* Newton's method on the logarithm of erfc. */
    double target = -log(2 * tail), x = sqrt(target);
    for (int pass = 0; pass < 4; pass++) {
        double scaled = scaled_erfc(x);
        x -= (x * x - target - log(scaled)) * scaled * (ROOT_PI / 2);
    }
    return -ROOT_2 * x;
}

#endif
