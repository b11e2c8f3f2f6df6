/* The gamma distribution's two tails, and the derivative of its quantiles. */
#ifndef WICK_BACKENDS_SPECIAL_INCOMPLETE_GAMMA_H
#define WICK_BACKENDS_SPECIAL_INCOMPLETE_GAMMA_H

#include "backends/special/gamma.h"

/* The series and the fraction below take up to 9 sqrt(a) steps, so larger shapes take an expansion in 1 / a. */
SPECIAL int is_large_shape(double a) {
    return a >= 1e4;
}

/* The sum of x^n / ((a + 1) ... (a + n)), and its derivative in a. */
SPECIAL double lower_series(double a, double x, double *slope) {
    double term = 1, sum = 1, harmonic = 0;
    *slope = 0;
    for (int n = 1; term > NEGLIGIBLE * sum; n++) {
        double inverse = 1 / (a + n);
        term *= x * inverse;
        harmonic += inverse;
        sum += term;
        *slope -= term * harmonic;
    }
    return sum;
}

/* Legendre's continued fraction for the upper tail over x^a exp(-x) / gamma(a) is worked from this far end, where
 * rounding errors die away. For x at least 1 and a. */
SPECIAL int fraction_depth(double a, double x) {
    return (int)(12 + 110 / x + 10 * cbrt(a));
}

/* As one numerator and denominator, so that no step waits for a division. For x below 1e100. */
SPECIAL double upper_fraction(double a, double x) {
    double top = 0, bottom = 1;
    for (int n = fraction_depth(a, x); n >= 0; n--) {
        double next = MULTIPLY_ADD(x - a + (2 * n + 1), bottom, top);
        top = n ? n * (a - n) * bottom : bottom;
        bottom = next;
        if (bottom > 1e200) {
            top /= bottom;
            bottom = 1;
        }
    }
    return top / bottom;
}

/* The same step by step, with its derivative in a. */
SPECIAL double sloped_fraction(double a, double x, double *slope) {
    double tail = 0, tail_slope = 0;
    for (int n = fraction_depth(a, x); n >= 0; n--) {
        double inverse = 1 / (x - a + (2 * n + 1) + tail);
        tail = n ? n * (a - n) * inverse : inverse;
        tail_slope = (n + tail * (1 - tail_slope)) * inverse;
    }
    *slope = tail_slope;
    return tail;
}

/* For a and x below 1, where the lower tail may be all but 1. */
SPECIAL double small_upper_tail(double a, double x) {
    double sum = 0, power = 1, logarithm = a * log(x) - log_small_factorial(a);
    for (int n = 1; n < 20; n++) {
        power *= -x / n;
        sum += power / (a + n);
    }
    return -expm1(logarithm) - exp(logarithm) * a * sum;
}

/* Temme's variable: its square is twice ratio_shortfall. */
SPECIAL double temme_eta(double a, double x) {
    return copysign(sqrt(2 * ratio_shortfall(a, x)), x - a);
}

/* `side` is 1 for the upper tail and -1 for the lower. Beyond the fits' range, the smaller tail underflows. */
SPECIAL double temme_tail(double a, double x, double side) {
    double eta = temme_eta(a, x), normal = 0.5 * erfc(side * eta * sqrt(a / 2));
    if (fabs(eta) > 0.4)
        return normal;
    double series = fit_temme0(eta) + (fit_temme1(eta) + fit_temme2(eta) / a) / a;
    return normal + side * exp(-a * eta * eta / 2) / sqrt(2 * PI * a) * series;
}

SPECIAL double gamma_tail(double a, double x, double side) {
    double is_upper = side > 0, slope;
    if (a < 0 || x < 0 || (a == 0 && !(x > 0)) || (a == ENDLESS && x == ENDLESS))
        return UNDEFINED;
    if (x == 0 || a == ENDLESS)
        return is_upper;
    if (a == 0 || x == ENDLESS)
        return 1 - is_upper;
    if (a != a || x != x)
        return a + x;
    if (is_large_shape(a))
        return temme_tail(a, x, side);
    if (side > 0 && a < 1 && x < 1)
        return small_upper_tail(a, x);
    double mass = exp(log_poisson_mass(a, x));
    /* The fraction is slow for a small x, and only the upper tail needs it there. */
    if (x < 1 || x < a || (side < 0 && x < 4)) {
        double lower = mass * lower_series(a, x, &slope);
        lower = lower > 1 ? 1 : lower;
        return side > 0 ? 1 - lower : lower;
    }
    double upper = mass > 0 ? mass * a * upper_fraction(a, x) : 0;
    return side > 0 ? upper : 1 - upper;
}

SPECIAL double lower_gamma(double a, double x) {
    return gamma_tail(a, x, -1);
}

SPECIAL double upper_gamma(double a, double x) {
    return gamma_tail(a, x, 1);
}

/* How x moves with a while the tails stay as they are: minus the lower tail's derivative in a, over the density. */
SPECIAL double gamma_quantile_slope(double a, double x) {
    double slope;
    if (!(a > 0 && a < ENDLESS && x > 0 && x < ENDLESS))
        return x == 0 ? 0 : UNDEFINED;
    if (is_large_shape(a)) {
        /* The first two orders of Temme's expansion, differentiated. */
        double excess = (x - a) / a, eta = temme_eta(a, x);
        double bracket = log1p(excess) + eta * (1.0 / 6 - eta / 36 - eta * eta / 1080) / a;
        return x == a ? 1 + 1 / (6 * a) : x / (x - a) * bracket;
    }
    if (x < 1 || x < a) {
        double sum = lower_series(a, x, &slope);
        return x / a * (sum * (digamma(a + 1) - log(x)) - slope);
    }
    double fraction = sloped_fraction(a, x, &slope);
    return x * (fraction * (log(x) - digamma(a)) + slope);
}

#endif
