/* What the special functions are written with.
 *
 * The files of this folder are compiled into the CPU's loops, and are also text for GPU kernels, so they keep to what C
 * and C++ share. All work in double precision. A kernel gets this file whole, and of the others only the definitions
 * that it calls: each runs from a line that starts with SPECIAL or INLINED to one that is a closing brace.
 *
 * An INLINED function has no loop and calls no library, so that a loop around it vectorises. */
#ifndef WICK_BACKENDS_SPECIAL_BASE_H
#define WICK_BACKENDS_SPECIAL_BASE_H

#ifdef DEVICE
#define SPECIAL static __device__
#define INLINED DEVICE
#define MULTIPLY_ADD fma
#else
#include <math.h>

#define SPECIAL static inline
#define INLINED static inline __attribute__((always_inline))
#ifndef UNROLLED
#define UNROLLED
#endif
#ifdef __FMA__
#define MULTIPLY_ADD fma
#else
#define MULTIPLY_ADD(a, b, c) ((a) * (b) + (c))
#endif
#endif

#define PI 3.141592653589793
#define ROOT_PI 1.772453850905516
#define ROOT_2 1.4142135623730951
#define LOG2_OF_E 1.4426950408889634
/* Adding this rounds to an integer, which is then in the low bits. */
#define INTEGER_ROUNDER 6755399441055744.0
#define EULER_GAMMA 0.5772156649015329
/* A term that is this much of a sum does not change it. */
#define NEGLIGIBLE 5e-17
#define ENDLESS real_of(0x7FF0000000000000ULL)
#define UNDEFINED real_of(0x7FF8000000000000ULL)

typedef union real_bits {
    double real;
    unsigned long long bits;
} real_bits;

INLINED unsigned long long bits_of(double real) {
    real_bits both = {real};
    return both.bits;
}

INLINED double real_of(unsigned long long bits) {
    real_bits both;
    both.bits = bits;
    return both.real;
}

/* A NaN stays. */
INLINED double at_most_in_size(double x, double most) {
    return fabs(x) > most ? copysign(most, x) : x;
}

/* 2 to the power that is in the low 12 bits. */
INLINED double power_of_two(unsigned long long bits) {
    return real_of((bits + 1023) << 52);
}

/* The constant term comes first. Even and odd terms are summed apart, so that neither waits for the other. */
INLINED double power_series(double x, const double *terms, int count) {
    double sums[2] = {terms[count - 1], terms[count - 2]}, square = x * x;
    UNROLLED for (int i = 2; i < count; i++) sums[i % 2] = MULTIPLY_ADD(sums[i % 2], square, terms[count - 1 - i]);
    return MULTIPLY_ADD(sums[count % 2], x, sums[1 - count % 2]);
}

#define POLYNOMIAL(x, terms) power_series(x, terms, (int)(sizeof(terms) / sizeof(double)))

#endif
