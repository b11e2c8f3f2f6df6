/* Bessel functions of the orders 0 and 1, and Airy's function. */
#ifndef WICK_BACKENDS_SPECIAL_BESSEL_H
#define WICK_BACKENDS_SPECIAL_BESSEL_H

#include "backends/special/elementary.h"

SPECIAL double bessel_j0(double x) {
    return fabs(x) == ENDLESS ? UNDEFINED : j0(x);
}

SPECIAL double bessel_j1(double x) {
    return fabs(x) == ENDLESS ? UNDEFINED : j1(x);
}

SPECIAL double bessel_y0(double x) {
    return x == ENDLESS ? UNDEFINED : y0(x);
}

SPECIAL double bessel_y1(double x) {
    return x == ENDLESS ? UNDEFINED : y1(x);
}

/* I(x), or I(x) exp(-|x|). */
INLINED double bessel_i(double x, int order, int is_scaled) {
    double size = fabs(x), inverse = 1 / size, square = x * x;
    double near = order ? size * fit_i1(square) : fit_i0(square);
    double far = (order ? fit_i1_far(inverse) : fit_i0_far(inverse)) / sqrt(size);
    double value = is_scaled ? (size < 8 ? times_exp(near, -size) : far)
                             : (size < 8          ? near
                                : size == ENDLESS ? UNDEFINED
                                                  : times_exp(far, size));
    return order ? copysign(value, x) : value;
}

INLINED double bessel_i0(double x) {
    return bessel_i(x, 0, 0);
}

INLINED double bessel_i1(double x) {
    return bessel_i(x, 1, 0);
}

INLINED double scaled_bessel_i0(double x) {
    return bessel_i(x, 0, 1);
}

INLINED double scaled_bessel_i1(double x) {
    return bessel_i(x, 1, 1);
}

/* For x up to 1. K0 is the sum of (x/2)^2k / k!^2 (digamma(k + 1) - log(x/2)), and K1 is minus its derivative. */
SPECIAL double bessel_k_series(double x, double order) {
    if (!(x > 0))
        return x == 0 ? ENDLESS : UNDEFINED;
    double term = 1, weight = 0.6931471805599453 - EULER_GAMMA - log(x), first = order == 0 ? weight : 1, rest = 0;
    for (int k = 1; k < 12; k++) {
        term *= x * x / (4 * k * k);
        weight += 1.0 / k;
        rest += term * (order == 0 ? weight : 1 - 2 * k * weight);
    }
    return order == 0 ? first + rest : (first + rest) / x;
}

/* K(x) exp(x) */
SPECIAL double scaled_bessel_k(double x, double order) {
    if (!(x > 1))
        return bessel_k_series(x, order) * exp(x);
    double v = 1 / sqrt(x);
    return v * (order == 0 ? fit_k0(v) : fit_k1(v));
}

SPECIAL double bessel_k(double x, double order) {
    return x > 1 ? scaled_bessel_k(x, order) * exp(-x) : bessel_k_series(x, order);
}

SPECIAL double airy_ai(double x) {
    if (x >= -2 && x <= 1)
        return fit_airy(x);
    double size = fabs(x), root = sqrt(size), power = size * root;
    if (size == ENDLESS)
        return UNDEFINED;
    if (x > 0)
        return fit_airy_decay(1 / sqrt(power)) * exp(-2 * power / 3) / sqrt(root);
    return fit_airy_size(1 / power) * cos(2 * power / 3 - PI / 4 + fit_airy_lag(1 / power)) / sqrt(root);
}

#endif
