/* The logarithm of the gamma function, its derivatives, and Hurwitz's zeta function. */
#ifndef WICK_BACKENDS_SPECIAL_GAMMA_H
#define WICK_BACKENDS_SPECIAL_GAMMA_H

#include "backends/special/elementary.h"

/* What Stirling's formula lacks of lgamma(x), for x from 8. */
INLINED double stirling_rest(double x) {
    double inverse = 1 / x;
    return inverse * fit_stirling(inverse * inverse);
}

/* lgamma(1 + x), for x from 0 to 7. The two zeros are factors, so that it is accurate beside them. */
INLINED double log_small_factorial(double x) {
    double v = 1 / (x + 4);
    return x * (x - 1) * v * fit_log_gamma(v);
}

INLINED double log_gamma(double x) {
    double size = fabs(x), logarithm = plain_log(size), fraction = fabs(x - rint(x));
    double positive = size < 8 ? log_small_factorial(size < 1 ? size : size - 1) - (size < 1 ? logarithm : 0)
                               : (size - 0.5) * (logarithm - 1) + (0.4189385332046727 + stirling_rest(size));
    if (!(x <= 0))
        return positive;
    /* Euler's reflection. */
    return fraction > 0 ? -plain_log(half_turn_sine(fraction) * (1 / PI)) - logarithm - positive : ENDLESS;
}

INLINED double digamma(double x) {
    double size = fabs(x), inverse = 1 / size, v = 1 / (size + (size < 1 ? 4 : 3)), fraction = x - rint(x);
    double from_root = (size < 1 ? size : size - 1) - 0.46163214496836225 - 9.549995429965697e-17;
    /* At size + 1 if that is below 2, and otherwise at size. */
    double shifted = size < 8 ? from_root * v * fit_digamma(v)
                              : plain_log(size) - inverse * (0.5 + inverse * fit_digamma_tail(inverse * inverse));
    if (!(x < 0))
        return x == ENDLESS ? x : shifted - (size < 1 ? 1 / x : 0);
    double cotangent = half_turn_sine(0.5 - fabs(fraction)) / half_turn_sine(fraction);
    return fraction == 0 ? UNDEFINED : shifted + (size < 1 ? 0 : inverse) - PI * cotangent;
}

INLINED double trigamma(double x) {
    double size = fabs(x), inverse = 1 / size, square = inverse * inverse;
    double shifted = size < 8 ? fit_trigamma(1 / (size + (size < 1 ? 4 : 3))) * (size < 1 ? 1 / (size + 1) : inverse)
                              : inverse + square * (0.5 + inverse * fit_trigamma_tail(square));
    if (!(x < 0))
        return shifted + (size < 1 ? square : 0);
    double cosecant = PI / half_turn_sine(x - rint(x));
    return cosecant * cosecant - shifted + (size < 1 ? 0 : square);
}

/* x^-s, for an x that has been rounded already. A few products then lose no more than that has. */
SPECIAL double inverse_power(double x, double s) {
    if (s > 8 || s != floor(s))
        return pow(x, -s);
    double power = x;
    for (int k = 1; k < s; k++)
        power *= x;
    return 1 / power;
}

/* For s above 1 and a positive q: the first terms, and Euler and Maclaurin's formula for the rest. */
SPECIAL double positive_zeta(double s, double q) {
    double sum = 0, term = pow(q, -s), from = q, reach = 1 / (s - 1);
    for (int k = 1; from < s + 10; k++) {
        if (!(term * (1 + from * reach) > NEGLIGIBLE * sum))
            return sum + term;
        sum += term;
        from = q + k;
        term = inverse_power(from, s);
    }
    /* The even Bernoulli numbers, each over the factorial of its index. */
    const double weights[] = {1.0 / 6 / 2,
                              -1.0 / 30 / 24,
                              1.0 / 42 / 720,
                              -1.0 / 30 / 40320,
                              5.0 / 66 / 3628800,
                              -691.0 / 2730 / 479001600,
                              7.0 / 6 / 87178291200,
                              -3617.0 / 510 / 20922789888000,
                              43867.0 / 798 / 6402373705728000,
                              -174611.0 / 330 / 2432902008176640000.0};
    double rest = 0.5, inverse = 1 / from, factor = s * inverse;
    UNROLLED for (int k = 1; k <= 10; k++) {
        rest += weights[k - 1] * factor;
        factor *= (s + (2 * k - 1)) * inverse * ((s + 2 * k) * inverse);
    }
    return sum + (term * rest + pow(from, 1 - s) * reach);
}

SPECIAL double hurwitz_zeta(double s, double q) {
    if (s <= 1)
        return s == 1 ? ENDLESS : UNDEFINED;
    if (!(q <= 0))
        return positive_zeta(s, q);
    if (q == floor(q))
        return ENDLESS;
    if (s != floor(s))
        return UNDEFINED;
    /* The terms with a negative base are the difference of two series, however many they are. */
    double sign = fmod(s, 2.0) == 1 ? -1 : 1;
    return positive_zeta(s, q - floor(q)) + sign * positive_zeta(s, ceil(q) - q) - sign * positive_zeta(s, 1 - q);
}

/* For a whole order from 1. */
SPECIAL double polygamma(double x, double order) {
    double factor = -1;
    for (int k = 1; k <= order && fabs(factor) < ENDLESS; k++)
        factor *= -k;
    return factor * hurwitz_zeta(order + 1, x);
}

/* The logarithm of x^a exp(-x) / gamma(a + 1), whose large terms cancel where a is near x. */
SPECIAL double log_poisson_mass(double a, double x) {
    if (a < 8)
        return a * log(x) - x - (a < 1 ? log_small_factorial(a) : log_gamma(a + 1));
    return -a * ratio_shortfall(a, x) - 0.5 * log(2 * PI * a) - stirling_rest(a);
}

#endif
