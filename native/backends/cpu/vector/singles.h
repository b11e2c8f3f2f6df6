/* float32 functions that are worked in float64, where a few terms give all their digits. Each is INLINED. */
#ifndef WICK_CPU_VECTOR_SINGLES_H
#define WICK_CPU_VECTOR_SINGLES_H

#include "backends/special/elementary.h"

/* exp(x) - less, where `less` is 0 or 1. Past the bounds, float32 has no more digits for the result. */
INLINED double short_exp_less(double x, double less) {
    double within = at_most_in_size(x, 130);
    double rounded = MULTIPLY_ADD(within, LOG2_OF_E, INTEGER_ROUNDER), scale = power_of_two(bits_of(rounded));
    double rest = MULTIPLY_ADD(rounded - INTEGER_ROUNDER, -M_LN2, within);
    return MULTIPLY_ADD(scale * rest, fit_exp_single(rest), scale - less);
}

INLINED double short_expm1(double x) {
    return copysign(short_exp_less(x, 1), x);
}

INLINED double short_sinh(double x) {
    double excess = short_exp_less(fabs(x), 1);
    return copysign((excess + excess / (excess + 1)) / 2, x);
}

INLINED double short_cosh(double x) {
    double growth = short_exp_less(fabs(x), 0);
    return (growth + 1 / growth) / 2;
}

INLINED double short_erfc(double x) {
    double size = fabs(x) > 11 ? 11 : fabs(x), v = 1 / (size + 4);
    double tail = v * fit_erfcx_single(v) * short_exp_less(-size * size, 0);
    return x < 0 ? 2 - tail : tail;
}

INLINED double short_normal_integral(double x) {
    return short_erfc(x * -M_SQRT1_2) / 2;
}

/* The fits below have float64's absolute error, which beside a zero is too much for float64 itself. */
INLINED int is_near_for_j(double x) {
    return fabs(x) < 8;
}

INLINED int is_near_for_y(double x) {
    return (x > 0) & (x < 8);
}

INLINED double near_j0(double x) {
    return fit_j0(x * x);
}

INLINED double near_j1(double x) {
    return x * fit_j1(x * x);
}

INLINED double near_y0(double x) {
    return fit_y0(x * x) + M_2_PI * plain_log(x) * near_j0(x);
}

INLINED double near_y1(double x) {
    return x * fit_y1(x * x) + M_2_PI * (plain_log(x) * near_j1(x) - 1 / x);
}

#endif
