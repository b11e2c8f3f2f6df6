/** @file
 * Special functions. They turn integers into float32.
 */
#ifndef WICK_SPECIAL_H
#define WICK_SPECIAL_H

#include "base.h"

WICK_BEGIN

/** The logarithm of the gamma function's magnitude. */
WICK_API wick_error *wick_lgamma(WICK_OPTIONAL wick_context context, wick_tensor x,
                                 WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_lgamma` in place. */
WICK_API wick_error *wick_lgamma_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** The derivative of `wick_lgamma`. */
WICK_API wick_error *wick_digamma(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_digamma` in place. */
WICK_API wick_error *wick_digamma_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** The derivative of `wick_digamma` of a given order. */
WICK_API wick_error *wick_polygamma(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t order,
                                    WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_polygamma` in place. */
WICK_API wick_error *wick_polygamma_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t order);

/** The logarithm of the multivariate gamma function of dimension `p`. */
WICK_API wick_error *wick_mvlgamma(WICK_OPTIONAL wick_context context, wick_tensor x, int64_t p,
                                   WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_mvlgamma` in place. */
WICK_API wick_error *wick_mvlgamma_inplace(WICK_OPTIONAL wick_context context, wick_tensor self, int64_t p);

/** Hurwitz's zeta function: the sum of (q + k)^-s from k = 0. It has no derivative in s. */
WICK_API wick_error *wick_zeta(WICK_OPTIONAL wick_context context, wick_tensor s, wick_tensor q,
                               WICK_OUT WICK_OWNED wick_tensor *result);

/** The regularised lower incomplete gamma function, of floating-point tensors. It has no derivative in a. */
WICK_API wick_error *wick_igamma(WICK_OPTIONAL wick_context context, wick_tensor a, wick_tensor x,
                                 WICK_OUT WICK_OWNED wick_tensor *result);

/** 1 - `wick_igamma`, accurate where that is small. */
WICK_API wick_error *wick_igammac(WICK_OPTIONAL wick_context context, wick_tensor a, wick_tensor x,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** The inverse of the error function. */
WICK_API wick_error *wick_erfinv(WICK_OPTIONAL wick_context context, wick_tensor x,
                                 WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_erfinv` in place. */
WICK_API wick_error *wick_erfinv_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** exp(x * x) * erfc(x). */
WICK_API wick_error *wick_erfcx(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** The standard normal distribution function. */
WICK_API wick_error *wick_ndtr(WICK_OPTIONAL wick_context context, wick_tensor x,
                               WICK_OUT WICK_OWNED wick_tensor *result);

/** The inverse of `wick_ndtr`. */
WICK_API wick_error *wick_ndtri(WICK_OPTIONAL wick_context context, wick_tensor x,
                                WICK_OUT WICK_OWNED wick_tensor *result);

/** The modified Bessel function of the first kind and order 0. */
WICK_API wick_error *wick_i0(WICK_OPTIONAL wick_context context, wick_tensor x,
                             WICK_OUT WICK_OWNED wick_tensor *result);
/** `wick_i0` in place. */
WICK_API wick_error *wick_i0_inplace(WICK_OPTIONAL wick_context context, wick_tensor self);

/** The modified Bessel function of the first kind and order 1. */
WICK_API wick_error *wick_i1(WICK_OPTIONAL wick_context context, wick_tensor x,
                             WICK_OUT WICK_OWNED wick_tensor *result);

/** `wick_i0` times exp(-|x|). */
WICK_API wick_error *wick_i0e(WICK_OPTIONAL wick_context context, wick_tensor x,
                              WICK_OUT WICK_OWNED wick_tensor *result);

/** `wick_i1` times exp(-|x|). */
WICK_API wick_error *wick_i1e(WICK_OPTIONAL wick_context context, wick_tensor x,
                              WICK_OUT WICK_OWNED wick_tensor *result);

/** The Bessel function of the first kind and order 0. It records no gradient. */
WICK_API wick_error *wick_bessel_j0(WICK_OPTIONAL wick_context context, wick_tensor x,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** The Bessel function of the first kind and order 1. It records no gradient. */
WICK_API wick_error *wick_bessel_j1(WICK_OPTIONAL wick_context context, wick_tensor x,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** The Bessel function of the second kind and order 0. It records no gradient. */
WICK_API wick_error *wick_bessel_y0(WICK_OPTIONAL wick_context context, wick_tensor x,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** The Bessel function of the second kind and order 1. It records no gradient. */
WICK_API wick_error *wick_bessel_y1(WICK_OPTIONAL wick_context context, wick_tensor x,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** The modified Bessel function of the second kind and order 0. It records no gradient. */
WICK_API wick_error *wick_bessel_k0(WICK_OPTIONAL wick_context context, wick_tensor x,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** The modified Bessel function of the second kind and order 1. It records no gradient. */
WICK_API wick_error *wick_bessel_k1(WICK_OPTIONAL wick_context context, wick_tensor x,
                                    WICK_OUT WICK_OWNED wick_tensor *result);

/** `wick_bessel_k0` times exp(x). It records no gradient. */
WICK_API wick_error *wick_scaled_bessel_k0(WICK_OPTIONAL wick_context context, wick_tensor x,
                                           WICK_OUT WICK_OWNED wick_tensor *result);

/** `wick_bessel_k1` times exp(x). It records no gradient. */
WICK_API wick_error *wick_scaled_bessel_k1(WICK_OPTIONAL wick_context context, wick_tensor x,
                                           WICK_OUT WICK_OWNED wick_tensor *result);

/** Airy's function Ai. It records no gradient. */
WICK_API wick_error *wick_airy_ai(WICK_OPTIONAL wick_context context, wick_tensor x,
                                  WICK_OUT WICK_OWNED wick_tensor *result);

/** A family of orthogonal polynomials. */
typedef int32_t wick_polynomial;
enum {
    WICK_POLYNOMIAL_CHEBYSHEV_T = 0,         /**< Chebyshev's of the first kind. */
    WICK_POLYNOMIAL_CHEBYSHEV_U = 1,         /**< The second kind. */
    WICK_POLYNOMIAL_CHEBYSHEV_V = 2,         /**< The third kind. */
    WICK_POLYNOMIAL_CHEBYSHEV_W = 3,         /**< The fourth kind. */
    WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_T = 4, /**< T at 2 x - 1. */
    WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_U = 5, /**< U at 2 x - 1. */
    WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_V = 6, /**< V at 2 x - 1. */
    WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_W = 7, /**< W at 2 x - 1. */
    WICK_POLYNOMIAL_HERMITE_H = 8,           /**< The physicists' Hermite polynomials. */
    WICK_POLYNOMIAL_HERMITE_HE = 9,          /**< The probabilists'. */
    WICK_POLYNOMIAL_LAGUERRE_L = 10,         /**< Laguerre's. */
    WICK_POLYNOMIAL_LEGENDRE_P = 11          /**< Legendre's. */
};

/** A family's polynomial at x. The degree is truncated; one that is negative or fits no int64 gives 0, and one above
 * 2^20 gives NaN unless there is a closed form. It records no gradient. */
WICK_API wick_error *wick_orthogonal_polynomial(WICK_OPTIONAL wick_context context, wick_polynomial family,
                                                wick_tensor x, wick_operand degree,
                                                WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
