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

/* `family` is a wick_polynomial. */
SPECIAL double orthogonal_polynomial(double x, double degree, double family) {
    enum { SHIFTED = 4, HERMITE_H = 8, HERMITE_HE, LAGUERRE, LEGENDRE, MOST_STEPS = 1 << 20 };
    int kind = (int)family;
    double n = trunc(degree);
    if (!(n >= 0 && n < 9223372036854775808.0))
        return 0;
    if (kind >= SHIFTED && kind < HERMITE_H) {
        x = 2 * x - 1;
        kind -= SHIFTED;
    }
    if (kind < SHIFTED && n > 16 && fabs(x) <= 1)
        return chebyshev_wave(x, n, kind);
    if (n == 0 || (kind == LAGUERRE && x == 0) || (kind == LEGENDRE && fabs(x) == 1))
        return x < 0 && fmod(n, 2.0) == 1 ? -1 : 1;
    if (n > MOST_STEPS)
        return UNDEFINED;
    double previous = 1, current = kind == LAGUERRE                  ? 1 - x
                                   : kind == 0 || kind >= HERMITE_HE ? x
                                   : kind == 2 || kind == 3          ? 2 * x + (2 * kind - 5)
                                                                     : 2 * x;
    for (int k = 1; k < n && current == current; k++) {
        double next = kind == LEGENDRE     ? ((2 * k + 1) * x * current - k * previous) / (k + 1)
                      : kind == LAGUERRE   ? ((2 * k + 1 - x) * current - k * previous) / (k + 1)
                      : kind == HERMITE_HE ? x * current - k * previous
                                           : 2 * x * current - (kind == HERMITE_H ? 2 * k : 1) * previous;
        previous = current;
        current = next;
    }
    return current;
}

#endif
