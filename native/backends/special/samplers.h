/* Distributions that take any number of draws for an element. They use those as libtorch does, so that on the CPU a
 * seed gives its numbers. The includer defines random_source, next_fraction, which is from [0, 1), and next_normal. */
#ifndef WICK_BACKENDS_SPECIAL_SAMPLERS_H
#define WICK_BACKENDS_SPECIAL_SAMPLERS_H

#include "backends/special/gamma.h"

/* From a rate of 10, transformed rejection with squeeze (Hormann, 1993). */
SPECIAL double sample_poisson(random_source *source, double rate) {
    if (!(rate > 0 && rate < ENDLESS))
        return rate >= 0 ? rate : UNDEFINED;
    if (rate < 10) {
        double limit = exp(-rate), product = next_fraction(source);
        int count = 0;
        for (; product > limit; count++)
            product *= next_fraction(source);
        return count;
    }
    double b = 0.931 + 2.53 * sqrt(rate), a = 0.02483 * b - 0.059;
    for (;;) {
        double u = next_fraction(source) - 0.5, v = next_fraction(source), margin = 0.5 - fabs(u);
        double count = floor((2 * a / margin + b) * u + rate + 0.43);
        if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2))
            return count;
        if (count >= 0 && (margin >= 0.013 || v <= margin) &&
            log(v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b)) <= log_poisson_mass(count, rate))
            return count;
    }
}

/* Up to a constant. */
SPECIAL double log_binomial_mass(double count, double trials, double p) {
    return log_poisson_mass(count, trials * p) + log_poisson_mass(trials - count, trials * (1 - p));
}

/* For p up to 1/2. With few successes, it skips from each to the next; otherwise Hormann's method again. */
SPECIAL double sample_rare_successes(random_source *source, double trials, double p) {
    if (trials * p < 10) {
        double logarithm = log1p(-p), used = 0;
        for (int count = 0;; count++) {
            used += ceil(log(next_fraction(source)) / logarithm);
            if (used > trials)
                return count;
        }
    }
    double deviation = sqrt(trials * p * (1 - p)), b = 1.15 + 2.53 * deviation, a = 0.0248 * b - 0.0873 + 0.01 * p;
    for (;;) {
        double u = next_fraction(source) - 0.5, v = next_fraction(source), margin = 0.5 - fabs(u);
        double count = floor((2 * a / margin + b) * u + (trials * p + 0.5));
        if (count < 0 || count > trials)
            continue;
        if ((margin >= 0.07 && v <= 0.92 - 4.2 / b) ||
            log(v * (2.83 + 5.1 / b) * deviation / (a / (margin * margin) + b)) <=
                log_binomial_mass(count, trials, p) - log_binomial_mass(floor((trials + 1) * p), trials, p))
            return count;
    }
}

SPECIAL double sample_binomial(random_source *source, double trials, double p) {
    if (trials <= 0 || p <= 0)
        return 0;
    if (p >= 1 || p != p || !(trials < ENDLESS))
        return p == p ? trials : p;
    double rare = sample_rare_successes(source, trials, p <= 0.5 ? p : 1 - p);
    return p <= 0.5 ? rare : trials - rare;
}

/* Marsaglia and Tsang's method (2000). */
SPECIAL double sample_gamma(random_source *source, double shape) {
    if (!(shape > 0 && shape < ENDLESS))
        return shape >= 0 ? shape : UNDEFINED;
    double scale = shape < 1 ? pow(1 - next_fraction(source), 1 / shape) : 1;
    double d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3, c = 1 / sqrt(9 * d);
    for (;;) {
        double x = next_normal(source), root = 1 + c * x, v = root * root * root;
        if (root <= 0)
            continue;
        double u = 1 - next_fraction(source);
        if (u < 1 - 0.0331 * (x * x) * (x * x) || log(u) < x * x / 2 - d * ratio_shortfall(1, v))
            return scale * d * v;
    }
}

#endif
