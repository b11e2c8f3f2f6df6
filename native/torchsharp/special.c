/* Special functions, in torch.special and on tensors. */
#include <math.h>

#include "creation.h"
#include "formula.h"

/* clang-format off */
#define ALSO_ON_TENSORS(X) X(lgamma, gammaln) X(digamma, digamma) X(erfinv, erfinv) X(i0, i0) X(sinc, sinc)
#define ONLY_IN_SPECIAL(X) X(entr) X(erfcx) X(ndtr) X(ndtri) X(i0e) X(i1) X(i1e)
#define WITH_OUT_FORM(X) \
    X(airy_ai, airy_ai) X(bessel_j0, bessel_j0) X(bessel_j1, bessel_j1) X(bessel_y0, bessel_y0) X(bessel_y1, bessel_y1) \
    X(bessel_k0, modified_bessel_k0) X(bessel_k1, modified_bessel_k1) \
    X(scaled_bessel_k0, scaled_modified_bessel_k0) X(scaled_bessel_k1, scaled_modified_bessel_k1)
#define POLYNOMIALS(X) \
    X(chebyshev, t, CHEBYSHEV_T) X(chebyshev, u, CHEBYSHEV_U) X(chebyshev, v, CHEBYSHEV_V) X(chebyshev, w, CHEBYSHEV_W) \
    X(shifted_chebyshev, t, SHIFTED_CHEBYSHEV_T) X(shifted_chebyshev, u, SHIFTED_CHEBYSHEV_U) \
    X(shifted_chebyshev, v, SHIFTED_CHEBYSHEV_V) X(shifted_chebyshev, w, SHIFTED_CHEBYSHEV_W) \
    X(hermite, h, HERMITE_H) X(hermite, he, HERMITE_HE) X(laguerre, l, LAGUERRE_L) X(legendre, p, LEGENDRE_P)

#define X(name, special_name) \
    UNARY(name) \
    EXPORT(THSTensor_##name, (word x), op_##name(x)) \
    EXPORT_VOID(THSTensor_##name##_, (word x), op_##name##_inplace(x)) \
    EXPORT(THSSpecial_##special_name, (word x), op_##name(x))
ALSO_ON_TENSORS(X)
#undef X

#define X(name) UNARY_ONLY(name) EXPORT(THSSpecial_##name, (word x), op_##name(x))
ONLY_IN_SPECIAL(X)
#undef X

#define EXPORT_WITH_OUT(name, parameters, formula) \
    EXPORT(THSSpecial_##name, parameters, formula) \
    EXPORT(THSSpecial_##name##_out, (UNPACK parameters, word out), (HOLD(out), stored(#name, out, formula)))

#define X(name, special_name) UNARY_ONLY(name) EXPORT_WITH_OUT(special_name, (word x), op_##name(x))
WITH_OUT_FORM(X)
#undef X

DEFINE_OP(orthogonal_polynomial, (wick_polynomial family, word x, word n), (family, x, n))
#define X(name, letter, family) \
    EXPORT_WITH_OUT(name##_polynomial_##letter, (word x, word n), op_orthogonal_polynomial(WICK_POLYNOMIAL_##family, x, n))
POLYNOMIALS(X)
#undef X

BINARY_ONLY(zeta) BINARY_ONLY(igamma) BINARY_ONLY(igammac) BINARY_ONLY(xlog1py)
DEFINE_BOTH(polygamma, (word x, int64_t order), (x, order))
DEFINE_BOTH(mvlgamma, (word x, int64_t p), (x, p))

static word spherical_j0(word x) {
    /* clang-format on */
    x = as_floating(op_detach(x));
    word wide = widened("spherical_bessel_j0", x);
    word ratio = op_where(op_isinf(wide), real(0), op_div(op_sin(wide), wide));
    return cast(op_where(op_eq(wide, real(0)), real(1), ratio), info_of(x).dtype);
}

EXPORT_WITH_OUT(spherical_bessel_j0, (word x), spherical_j0(x))
/* Unlike i0 and i1, these two have no gradient. */
EXPORT_WITH_OUT(modified_bessel_i0, (word x), op_i0(op_detach(x)))
EXPORT_WITH_OUT(modified_bessel_i1, (word x), op_i1(op_detach(x)))

EXPORT(THSTensor_polygamma, (word x, int64_t order), op_polygamma(x, order))
EXPORT_VOID(THSTensor_polygamma_, (word x, int64_t order), op_polygamma_inplace(x, order))
EXPORT(THSSpecial_polygamma, (int64_t order, word x), op_polygamma(x, order))
EXPORT(THSTensor_mvlgamma, (word x, int64_t p), op_mvlgamma(x, p))
EXPORT_VOID(THSTensor_mvlgamma_, (word x, int64_t p), op_mvlgamma_inplace(x, p))
EXPORT(THSSpecial_multigammaln, (word x, int64_t p), op_mvlgamma(x, p))
EXPORT(THSTensor_igamma, (word a, word x), op_igamma(a, x))
EXPORT(THSTensor_igammac, (word a, word x), op_igammac(a, x))
EXPORT(THSSpecial_gammainc, (word a, word x), op_igamma(a, x))
EXPORT(THSSpecial_gammaincc, (word a, word x), op_igammac(a, x))
EXPORT(THSSpecial_zeta, (word s, word q), op_zeta(s, q))
EXPORT(THSSpecial_xlog1py, (word x, word y), op_xlog1py(x, y))
EXPORT_VALUE(double, THSSpecial_erf_scalar, (double x), erf(x))
EXPORT_VALUE(double, THSSpecial_erfc_scalar, (double x), erfc(x))
