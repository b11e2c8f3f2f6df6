/* The classical orthogonal polynomials. */
#ifndef WICK_BACKENDS_SPECIAL_POLYNOMIALS_H
#define WICK_BACKENDS_SPECIAL_POLYNOMIALS_H

#include "backends/special/base.h"

/* Chebyshev's four kinds, numbered from 0, as waves, for x from -1 to 1. The angle is taken from the nearer end. */
SPECIAL double chebyshev_wave(double x, double n, int kind) {
    double angle = acos(fabs(x)), sign = x < 0 && fmod(n, 2.0) == 1 ? -1 : 1;
    if (kind == 0)
        return sign * cos(n * angle);
    if (kind == 1)
        return sign * (angle == 0 ? n + 1 : sin((n + 1) * angle) / sin(angle));
    if ((kind == 2) != (x < 0))
        return sign * cos((n + 0.5) * angle) / cos(angle / 2);
    return sign * (angle == 0 ? 2 * n + 1 : sin((n + 0.5) * angle) / sin(angle / 2));
}

/* `family` is a wick_polynomial. The shifted ones, 4 to 7, are 0 to 3 of another variable. */
INLINED int unshifted_kind(double family) {
    return (int)family < 8 ? (int)family % 4 : (int)family;
}

INLINED double unshifted(double x, double family) {
    return family >= 4 && family < 8 ? 2 * x - 1 : x;
}

/* The factors of the step from the degree k to the next. */
INLINED void recurrence_factors(int kind, int k, double factors[4]) {
    enum { HERMITE_H = 8, HERMITE_HE, LAGUERRE, LEGENDRE };
    factors[0] = kind == LEGENDRE ? 2 * k + 1 : kind == LAGUERRE ? -1 : kind == HERMITE_HE || kind + k == 0 ? 1 : 2;
    factors[1] = kind == LAGUERRE ? 2 * k + 1 : k == 0 && (kind == 2 || kind == 3) ? 2 * kind - 5 : 0;
    factors[2] = kind == HERMITE_H ? 2 * k : kind > HERMITE_H ? k : 1;
    factors[3] = kind >= LAGUERRE ? k + 1 : 1;
}

/* The first polynomial is 1, and before it comes 0. */
INLINED double next_polynomial(double x, const double factors[4], double current, double previous) {
    return ((factors[0] * x + factors[1]) * current - factors[2] * previous) / factors[3];
}

/* Whether the recurrence alone serves every family. */
INLINED int is_low_degree(double degree) {
    return degree < 17;
}

SPECIAL double orthogonal_polynomial(double x, double degree, double family) {
    enum { CHEBYSHEV_KINDS = 4, LAGUERRE = 10, LEGENDRE, MOST_STEPS = 1 << 20 };
    int kind = unshifted_kind(family);
    double n = trunc(degree), previous = 0, current = 1;
    if (!(n >= 0 && n < 9223372036854775808.0))
        return 0;
    x = unshifted(x, family);
    if (kind < CHEBYSHEV_KINDS && !is_low_degree(n) && fabs(x) <= 1)
        return chebyshev_wave(x, n, kind);
    if ((kind == LAGUERRE && x == 0) || (kind == LEGENDRE && fabs(x) == 1))
        return x < 0 && fmod(n, 2.0) == 1 ? -1 : 1;
    if (n > MOST_STEPS)
        return UNDEFINED;
    for (int k = 0; k < n && current == current; k++) {
        double factors[4];
        recurrence_factors(kind, k, factors);
        double next = next_polynomial(x, factors, current, previous);
        previous = current;
        current = next;
    }
    return current;
}

#endif
