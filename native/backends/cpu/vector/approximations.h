/* The float32 functions that models spend their time in. Each polynomial is a weighted minimax fit. docs/cpu.md gives
 * the errors at the levels with a fused multiply-add; without one they are a little larger. */
#ifndef WICK_CPU_VECTOR_APPROXIMATIONS_H
#define WICK_CPU_VECTOR_APPROXIMATIONS_H

#include <math.h>

#include "backends/cpu/vector/vector.h"

#define LOG2_E 1.44269502F
#ifdef INTRINSIC
#define LN2_HIGH 0.693147182F
#define LN2_LOW (-1.90465421e-9F)
#else
/* Few enough digits that its multiples are exact. */
#define LN2_HIGH 0.693359375F
#define LN2_LOW (-2.12194440e-4F)
#endif
/* Adding this rounds to an integer, which is then in the low bits. */
#define ROUNDER 0x1.8p23F
#define SIGN_BIT 0x80000000U

#define ALL(number) ((float)(number) - (f32_vector){0})
#define POLYNOMIAL(x, ...) polynomial(x, (const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / 4)

/* The constant term comes first. */
INLINE f32_vector polynomial(f32_vector x, const float *terms, int count) {
    f32_vector sum = ALL(terms[count - 1]);
    UNROLLED for (int i = count - 2; i >= 0; i--) sum = multiply_add_f32(sum, x, ALL(terms[i]));
    return sum;
}

/* x < bound ? yes : no */
INLINE f32_vector if_below(f32_vector x, float bound, f32_vector yes, f32_vector no) {
#if VECTOR_BYTES == 64
    return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(x, ALL(bound), _CMP_LT_OQ), no, yes);
#elif VECTOR_BYTES == 32
    return _mm256_blendv_ps(no, yes, _mm256_cmp_ps(x, ALL(bound), _CMP_LT_OQ));
#else
    return (f32_vector)blend((words)(x < bound), (words)yes, (words)no);
#endif
}

/* In both, a NaN in x stays, and one in the bound is lost. */
INLINE f32_vector at_most(f32_vector x, float bound) {
#ifdef INTRINSIC
    return INTRINSIC(min_ps)(ALL(bound), x);
#else
    return (f32_vector)blend((words)(x > bound), (words)ALL(bound), (words)x);
#endif
}

INLINE f32_vector at_least(f32_vector x, f32_vector bound) {
#ifdef INTRINSIC
    return INTRINSIC(max_ps)(bound, x);
#else
    return (f32_vector)blend((words)(x < bound), (words)bound, (words)x);
#endif
}

INLINE f32_vector magnitude(f32_vector x) {
    return (f32_vector)((words)x & ~SIGN_BIT);
}

INLINE f32_vector with_sign_of(f32_vector x, f32_vector positive) {
    return (f32_vector)((words)positive | ((words)x & SIGN_BIT));
}

/* x times 2 to the power that is in the low bits of `rounded`, rounded once. */
INLINE f32_vector scale(f32_vector x, f32_vector rounded) {
#if VECTOR_BYTES == 64
    return _mm512_scalef_ps(x, rounded - ROUNDER);
#else
    words half = (words)rounded >> 1;
    return x * (f32_vector)((half + 127) << 23) * (f32_vector)(((words)rounded - half + 127) << 23);
#endif
}

/* For x from -104 to 89. */
INLINE f32_vector bounded_exp(f32_vector x) {
    f32_vector rounded = multiply_add_f32(x, ALL(LOG2_E), ALL(ROUNDER)), power = rounded - ROUNDER;
    f32_vector rest = multiply_add_f32(power, ALL(-LN2_LOW), multiply_add_f32(power, ALL(-LN2_HIGH), x));
    return scale(POLYNOMIAL(rest, 1, 1, 0.49999994F, 0.166665211F, 0.0416682661F, 0.0083686756F, 0.00138207444F),
                 rounded);
}

INLINE f32_vector approximate_exp(f32_vector x) {
    /* Masked values are common, and underflowing to zero is slow on some processors. */
    f32_vector zero = {0};
    return if_below(x, -104, zero, bounded_exp(if_below(x, -104, zero, at_most(x, 89))));
}

#if VECTOR_BYTES == 64
#include "backends/cpu/vector/erf_pieces.h"
#include "backends/cpu/vector/tanh_pieces.h"

/* Here one instruction looks up a table of 32. */
INLINE f32_vector entry_of(const float row[32], words piece) {
    return (f32_vector)shuffle(load(row), load(row + 16), piece);
}

/* With `adds_size`, the piece that reaches down to 0 holds only what the function adds to its argument. */
INLINE f32_vector by_pieces(const float pieces[7][32], f32_vector size, bool adds_size) {
    words piece = (words)_mm512_max_ps(size, ALL(0x1p-4F)) >> 21;
    f32_vector distance = size - entry_of(pieces[0], piece), sum = entry_of(pieces[6], piece);
    UNROLLED for (int row = 5; row > 1; row--) sum = multiply_add_f32(sum, distance, entry_of(pieces[row], piece));
    f32_vector base = entry_of(pieces[1], piece);
    return multiply_add_f32(sum, distance, adds_size ? if_below(size, 0x1.4p-4F, size, base) : base);
}

INLINE f32_vector approximate_tanh(f32_vector x) {
    return with_sign_of(x, by_pieces(tanh_pieces, at_most(magnitude(x), 10), false));
}

INLINE f32_vector approximate_erf(f32_vector x) {
    return with_sign_of(x, by_pieces(erf_pieces, at_most(magnitude(x), 4), true));
}
#else
INLINE f32_vector approximate_tanh(f32_vector x) {
    f32_vector size = at_most(magnitude(x), 10), square = size * size;
    f32_vector series = POLYNOMIAL(square, -0.333332807F, 0.133314058F, -0.0537365153F, 0.0206281673F, -0.0056922962F);
    f32_vector small = multiply_add_f32(series * square, size, size);
    f32_vector large = 1 - 2 / (bounded_exp(size + size) + 1);
    return with_sign_of(x, if_below(size, 0.625F, small, large));
}

INLINE f32_vector approximate_erf(f32_vector x) {
    f32_vector size = at_most(magnitude(x), 4);
    f32_vector series = POLYNOMIAL(size * size, 0.128379151F, -0.376125008F, 0.11281877F, -0.0267685819F,
                                   0.00499585923F, -0.000600384199F);
    /* log(erfc(x)) / x + 1 */
    f32_vector tail = POLYNOMIAL(size, -0.12865217F, -0.635135889F, -0.106263168F, 0.0237853508F, -0.00365375844F,
                                 0.000325649657F, -1.152186e-05F);
    f32_vector large = 1 - bounded_exp(multiply_add_f32(tail, size, -size));
    return with_sign_of(x, if_below(size, 0.92F, multiply_add_f32(series, size, size), large));
}
#endif

/* The exponent's bits for the power of two that leaves a positive, normal x between 2/3 and 4/3. */
INLINE words exponent_near(f32_vector x) {
    const uint32_t two_thirds = 0x3F2AAAAB, exponent_bits = 0xFF800000;
    return ((words)x - two_thirds) & exponent_bits;
}

/* (log(1 + rest) - rest) / rest^2, for a rest between -1/3 and 1/3. */
INLINE f32_vector log_series(f32_vector rest) {
    return POLYNOMIAL(rest, -0.5F, 0.333332151F, -0.249998003F, 0.20010446F, -0.166803747F, 0.140053064F, -0.121857472F,
                      0.139868975F, -0.128854737F);
}

/* `part`, plus log(2) times the sum of `bias` and the power in `exponent`. */
INLINE f32_vector plus_octaves(f32_vector part, words exponent, f32_vector bias) {
    f32_vector power = multiply_add_f32(__builtin_convertvector((i32_vector)exponent, f32_vector), ALL(0x1p-23F), bias);
    return multiply_add_f32(power, ALL(LN2_HIGH), part);
}

/* The logarithm of x, from what that is for a positive, finite one. */
INLINE f32_vector log_anywhere(f32_vector x, f32_vector usual) {
    f32_vector not_positive = if_below(x, 0, ALL(NAN), ALL(-INFINITY));
    return if_below(x, 0x1p-149F, not_positive, if_below(x, INFINITY, usual, x));
}

INLINE f32_vector approximate_log(f32_vector x) {
    f32_vector normal = if_below(x, 0x1p-126F, x * 0x1p23F, x);
    words exponent = exponent_near(normal);
    f32_vector rest = (f32_vector)((words)normal - exponent) - 1;
    f32_vector part = multiply_add_f32(log_series(rest), rest * rest, rest);
    return log_anywhere(x, plus_octaves(part, exponent, if_below(x, 0x1p-126F, ALL(-23), ALL(0))));
}

/* x and 1 are scaled apart, since their sum would round. The factor of 4 keeps the latter normal. */
INLINE f32_vector approximate_log1p(f32_vector x) {
    words exponent = exponent_near(x + 1);
    f32_vector offset = multiply_add_f32((f32_vector)((words)ALL(4) - exponent), ALL(0.25F), ALL(-1));
    f32_vector scaled = (f32_vector)((words)x - exponent), rest = scaled + offset, lost = scaled - (rest - offset);
    f32_vector part = rest + multiply_add_f32(log_series(rest), rest * rest, lost);
    return with_sign_of(x, log_anywhere(x + 1, plus_octaves(part, exponent, ALL(0))));
}

#endif
