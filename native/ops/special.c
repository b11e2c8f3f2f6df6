/* Special functions. backends/special computes them. */
#include "ops/export.h"

#define SQRT_PI 1.772453850905516

/* A primitive of x and a whole number, which a 16-bit type might not hold. */
static tensor *of_order(call *c, opcode op, tensor *x, int64_t order) {
    wick_dtype dtype = fractional(x->dtype);
    return cast(c, elementwise(c, op, working(dtype), x, integer(c, order), NULL), dtype);
}

static tensor *primitive(call *c, opcode op, tensor *x) {
    return elementwise(c, op, fractional(x->dtype), x, NULL, NULL);
}

static tensor *input_of(call *c, node *n, int input) {
    return cast(c, saved_input(c, n, input), working(n->result.dtype));
}

static tensor *result_of(call *c, node *n) {
    return wide(c, saved_result(c, n));
}

static tensor *polygamma(call *c, tensor *x, int64_t order);

DERIVATIVE(polygamma, READS(0) | READS(1)) {
    return mul(c, wide(c, g), polygamma(c, input_of(c, n, 0), saved_number(c, n, 1).integer + 1));
}

/* The order -1 is the logarithm of the gamma function. */
static tensor *polygamma(call *c, tensor *x, int64_t order) {
    static const opcode lowest[] = {OP_LGAMMA, OP_DIGAMMA, OP_TRIGAMMA};
    return DERIVED(c, &polygamma_rule,
                   order > 1 ? of_order(c, OP_POLYGAMMA, x, order) : primitive(c, lowest[order + 1], x), x,
                   integer(c, order));
}

static tensor *checked_polygamma(call *c, tensor *x, int64_t order) {
    if (!REQUIRE(c, order >= 0 && order <= INT32_MAX, WICK_ERROR_ARGUMENT,
                 "the order must be from 0 to 2^31 - 1, but is %" PRId64, order))
        return &placeholder;
    return polygamma(c, x, order);
}

static tensor *multivariate_lgamma(call *c, tensor *x, int64_t p) {
    if (!require_not_bool(c, x) ||
        !REQUIRE(c, p >= 1, WICK_ERROR_ARGUMENT, "the dimension must be at least 1, but is %" PRId64, p))
        return &placeholder;
    wick_dtype dtype = fractional(x->dtype);
    tensor *halves = arithmetic(c, OP_MUL, working(dtype), counting(c, x->home, p, 0), real(c, 0.5));
    tensor *terms = polygamma(c, arithmetic(c, OP_SUB, working(dtype), unsqueezed(c, x, x->ndim), halves), -1);
    dim_set last = (dim_set)1 << x->ndim;
    tensor *total = drop_dims(c, sum_over(c, terms, last), last, false);
    return cast(c, plus(c, total, (double)p * (double)(p - 1) / 4 * log(M_PI)), dtype);
}

static tensor *zeta(call *c, tensor *s, tensor *q);

DERIVATIVE(zeta, 0, READS(0) | READS(1)) {
    if (!input)
        return no_derivative(c, "zeta in its exponent");
    tensor *s = input_of(c, n, 0);
    return mul(c, mul(c, wide(c, g), neg(c, s)), zeta(c, plus(c, s, 1), input_of(c, n, 1)));
}

static tensor *zeta(call *c, tensor *s, tensor *q) {
    return DERIVED(c, &zeta_rule, elementwise(c, OP_ZETA, fractional(promoted(s, q, NULL)), s, q, NULL), s, q);
}

/* The density's terms cancel when the shape is large, so it is worked in float64. */
static tensor *tail_gradient(call *c, node *n, tensor *g, int input) {
    if (!input)
        return no_derivative(c, "the incomplete gamma function in its shape");
    tensor *a = cast(c, saved_input(c, n, 0), WICK_FLOAT64), *x = cast(c, saved_input(c, n, 1), WICK_FLOAT64);
    tensor *logarithm = sub(c, sub(c, mul(c, plus(c, a, -1), apply(c, OP_LOG, x)), x), polygamma(c, a, -1));
    return arithmetic(c, OP_MUL, WICK_FLOAT64, g, apply(c, OP_EXP, logarithm));
}

DERIVATIVE(igamma, 0, READS(0) | READS(1)) {
    return tail_gradient(c, n, g, input);
}

DERIVATIVE(igammac, 0, READS(0) | READS(1)) {
    return tail_gradient(c, n, neg(c, g), input);
}

static tensor *gamma_tail(call *c, opcode op, tensor *a, tensor *x) {
    return DERIVED(c, op == OP_IGAMMA ? &igamma_rule : &igammac_rule,
                   elementwise(c, op, promoted_real(c, a, x), a, x, NULL), a, x);
}

static tensor *inverse_erf(call *c, tensor *x);

DERIVATIVE(erfinv, READS(0)) {
    return mul(c, wide(c, g), times(c, apply(c, OP_EXP, square(c, inverse_erf(c, input_of(c, n, 0)))), SQRT_PI / 2));
}

static tensor *inverse_erf(call *c, tensor *x) {
    return DERIVED(c, &erfinv_rule, primitive(c, OP_ERFINV, x), x);
}

DERIVATIVE(ndtri, READS_RESULT) {
    tensor *exponent = times(c, square(c, result_of(c, n)), 0.5);
    return mul(c, wide(c, g), times(c, apply(c, OP_EXP, exponent), M_SQRT2 * SQRT_PI));
}

DERIVATIVE(erfcx, READS(0) | READS_RESULT) {
    return mul(c, wide(c, g), plus(c, times(c, mul(c, input_of(c, n, 0), result_of(c, n)), 2), -M_2_SQRTPI));
}

DERIVATIVE(ndtr, READS(0)) {
    return mul(c, wide(c, g), normal_density(c, input_of(c, n, 0)));
}

/* As in PyTorch, x may change before backward. */
static tensor *ndtr(call *c, tensor *x) {
    x = is_tracked(x) ? cloned(c, x) : x;
    return DERIVED(c, &ndtr_rule, primitive(c, OP_NDTR, x), x);
}

/* `first` is OP_BESSEL_I0 or OP_SCALED_BESSEL_I0. */
static tensor *bessel_i(call *c, opcode first, tensor *x, int64_t order);

/* I0' is I1, and I1' is I0 - I1 / x, which tends to 1/2 at 0. */
static tensor *bessel_i_gradient(call *c, node *n, tensor *g, opcode first) {
    int64_t order = saved_number(c, n, 1).integer;
    tensor *x = input_of(c, n, 0), *slope = bessel_i(c, first, x, 1 - order);
    if (order) {
        tensor *is_tiny = less(c, UNRECORDED(c, apply(c, OP_ABS, x)), real(c, 1e-30));
        slope = sub(c, slope, divide(c, result_of(c, n), where(c, is_tiny, real(c, 1), x)));
        slope = where(c, is_tiny, real(c, 0.5), slope);
    }
    if (first == OP_SCALED_BESSEL_I0)
        slope = sub(c, slope, mul(c, apply(c, OP_SIGN, x), result_of(c, n)));
    return mul(c, wide(c, g), slope);
}

DERIVATIVE(i0, READS(0) | READS(1)) {
    return bessel_i_gradient(c, n, g, OP_BESSEL_I0);
}

DERIVATIVE(i1, READS(0) | READS(1) | READS_RESULT) {
    return bessel_i_gradient(c, n, g, OP_BESSEL_I0);
}

DERIVATIVE(scaled_i, READS(0) | READS(1) | READS_RESULT) {
    return bessel_i_gradient(c, n, g, OP_SCALED_BESSEL_I0);
}

static tensor *bessel_i(call *c, opcode first, tensor *x, int64_t order) {
    const rule *how = first == OP_SCALED_BESSEL_I0 ? &scaled_i_rule : order ? &i1_rule : &i0_rule;
    return DERIVED(c, how, primitive(c, (opcode)(first + order), x), x, integer(c, order));
}

static tensor *polynomial(call *c, wick_polynomial family, tensor *x, tensor *degree) {
    if (!REQUIRE(c, family >= WICK_POLYNOMIAL_CHEBYSHEV_T && family <= WICK_POLYNOMIAL_LEGENDRE_P, WICK_ERROR_ARGUMENT,
                 "there is no family of polynomials %d", (int)family))
        return &placeholder;
    return elementwise(c, OP_POLYNOMIAL, fractional(promoted(x, degree, NULL)), x, degree, integer(c, family));
}

#define EXPORT_PLAIN(name, expression)                                                                                 \
    wick_error *wick_##name(wick_context context, wick_tensor first, wick_tensor *result) {                            \
        CALL_BEGIN(c, context);                                                                                        \
        tensor *x = TENSOR(first);                                                                                     \
        return call_return(c, expression, result);                                                                     \
    }
#define EXPORT_ORDERS(prefix, op)                                                                                      \
    EXPORT_PLAIN(prefix##0, UNRECORDED(c, of_order(c, op, x, 0)))                                                      \
    EXPORT_PLAIN(prefix##1, UNRECORDED(c, of_order(c, op, x, 1)))

EXPORT_UNARY(lgamma, polygamma(c, x, -1))
EXPORT_UNARY(digamma, polygamma(c, x, 0))
EXPORT_BOTH(polygamma, tensor_arg, (wick_tensor first, int64_t order), checked_polygamma(c, x, order))
EXPORT_BOTH(mvlgamma, tensor_arg, (wick_tensor first, int64_t p), multivariate_lgamma(c, x, p))
EXPORT(zeta, (wick_tensor s, wick_tensor q), zeta(c, TENSOR(s), TENSOR(q)))
EXPORT(igamma, (wick_tensor a, wick_tensor x), gamma_tail(c, OP_IGAMMA, TENSOR(a), TENSOR(x)))
EXPORT(igammac, (wick_tensor a, wick_tensor x), gamma_tail(c, OP_IGAMMAC, TENSOR(a), TENSOR(x)))
EXPORT_BOTH(erfinv, ranged_arg, (wick_tensor first), inverse_erf(c, x))
EXPORT_PLAIN(erfcx, DERIVED(c, &erfcx_rule, primitive(c, OP_ERFCX, x), x))
EXPORT_PLAIN(ndtr, ndtr(c, x))
EXPORT_PLAIN(ndtri, DERIVED(c, &ndtri_rule, primitive(c, OP_NDTRI, x), x))
EXPORT_UNARY(i0, bessel_i(c, OP_BESSEL_I0, x, 0))
EXPORT_PLAIN(i1, bessel_i(c, OP_BESSEL_I0, x, 1))
EXPORT_PLAIN(i0e, bessel_i(c, OP_SCALED_BESSEL_I0, x, 0))
EXPORT_PLAIN(i1e, bessel_i(c, OP_SCALED_BESSEL_I0, x, 1))
EXPORT_PLAIN(bessel_j0, primitive(c, OP_BESSEL_J0, x))
EXPORT_PLAIN(bessel_j1, primitive(c, OP_BESSEL_J1, x))
EXPORT_PLAIN(bessel_y0, primitive(c, OP_BESSEL_Y0, x))
EXPORT_PLAIN(bessel_y1, primitive(c, OP_BESSEL_Y1, x))
EXPORT_ORDERS(bessel_k, OP_BESSEL_K)
EXPORT_ORDERS(scaled_bessel_k, OP_SCALED_BESSEL_K)
EXPORT_PLAIN(airy_ai, primitive(c, OP_AIRY_AI, x))
EXPORT(orthogonal_polynomial, (wick_polynomial family, wick_tensor x, wick_operand degree),
       polynomial(c, family, TENSOR(x), OPERAND(degree)))
