/* Exponentials, logarithms and sines that vectorise, and forms of them that do not cancel. */
#ifndef WICK_BACKENDS_SPECIAL_ELEMENTARY_H
#define WICK_BACKENDS_SPECIAL_ELEMENTARY_H

#include "backends/special/fits.h"

/* factor * exp(x), which overflows only if the result does. */
INLINED double times_exp(double factor, double x) {
    double within = at_most_in_size(x, 1400);
    double rounded = MULTIPLY_ADD(within, LOG2_OF_E, INTEGER_ROUNDER), power = rounded - INTEGER_ROUNDER;
    /* The first part of log(2) has few enough digits that its multiples are exact. */
    double rest = MULTIPLY_ADD(power, -1.9082149292705877e-10, MULTIPLY_ADD(power, -0.6931471803691238, within));
    double excess = MULTIPLY_ADD(rest * rest, fit_exp(rest), rest);
    unsigned long long half = bits_of(rounded) >> 1;
    return MULTIPLY_ADD(factor, excess, factor) * power_of_two(half) * power_of_two(bits_of(rounded) - half);
}

/* x - log(1 + x), for x from -0.293 to 0.415. */
INLINED double log_shortfall(double x) {
    double s = x / (2 + x);
    return s * (x - s * s * fit_log(s * s));
}

/* For a positive, finite x. */
INLINED double plain_log(double x) {
    const unsigned long long one = 0x3FF0000000000000ULL, root_half = 0x3FE6A09E667F3BCDULL;
    const unsigned long long two_to_52 = 0x4330000000000000ULL;
    double lift = x < 1e-300 ? real_of(two_to_52) : 1, bias = x < 1e-300 ? 1023 + 52 : 1023;
    unsigned long long bits = bits_of(x * lift) + (one - root_half);
    double power = real_of(bits >> 52 | two_to_52) - real_of(two_to_52) - bias;
    double rest = real_of((bits << 12 >> 12) + root_half) - 1;
    return MULTIPLY_ADD(power, 0.6931471805599453, rest - log_shortfall(rest));
}

/* sin(pi x), for x from -1/2 to 1/2. */
INLINED double half_turn_sine(double x) {
    return x * fit_sine(x * x);
}

/* x / a - 1 - log(x / a), for positive x and a. */
SPECIAL double ratio_shortfall(double a, double x) {
    double excess = (x - a) / a;
    return excess > -0.29 && excess < 0.41 ? log_shortfall(excess) : excess - log(x / a);
}

#endif
