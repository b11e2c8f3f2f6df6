/* Bessel functions of the orders 0 and 1, and Airy's function. */
#ifndef WICK_BACKENDS_SPECIAL_BESSEL_H
#define WICK_BACKENDS_SPECIAL_BESSEL_H

#include "backends/special/fits.h"

SPECIAL double bessel_j(double x, double order) {
    return fabs(x) == ENDLESS ? UNDEFINED : order == 0 ? j0(x) : j1(x);
}

SPECIAL double bessel_y(double x, double order) {
    return x == ENDLESS ? UNDEFINED : order == 0 ? y0(x) : y1(x);
}

/* The power series of I, whose terms all have one sign. */
SPECIAL double bessel_i_series(double x, double order) {
    double term = 1, sum = 1;
    for (int k = 1; term > NEGLIGIBLE * sum; k++) {
        term *= x / (4 * k * (k + order)) * x;
        sum += term;
    }
    return order == 0 ? sum : sum * x / 2;
}

/* Hankel's expansion of I(x) exp(-|x|). From 20 on, its terms become negligible before they grow again. */
SPECIAL double bessel_i_expansion(double x, double order) {
    double term = 1, rest = 0, size = fabs(x);
    for (int k = 1; fabs(term) > NEGLIGIBLE; k++) {
        term *= ((2 * k - 1) * (2 * k - 1) - 4 * order) / (8 * k * size);
        rest += term;
    }
    return copysign((1 + rest) / (ROOT_2 * ROOT_PI * sqrt(size)), order == 0 ? 1 : x);
}

SPECIAL double scaled_bessel_i(double x, double order) {
    return fabs(x) < 20 ? bessel_i_series(x, order) * exp(-fabs(x)) : bessel_i_expansion(x, order);
}

SPECIAL double bessel_i(double x, double order) {
    if (fabs(x) < 20)
        return bessel_i_series(x, order);
    /* The whole exponential would overflow before the result does. */
    double half = exp(fabs(x) / 2);
    return bessel_i_expansion(x, order) * half * half;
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
