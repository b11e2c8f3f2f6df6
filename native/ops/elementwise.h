/* Differentiable elementwise ops, for formulas. Operands are tensors or numbers; they broadcast and promote. */
#ifndef WICK_OPS_ELEMENTWISE_H
#define WICK_OPS_ELEMENTWISE_H

#include "autograd/graph.h"
#include "fusion/fusion.h"

/* promotion.c */

/* The type of an op on these operands, of which any but the first may be NULL. */
wick_dtype promoted(const tensor *a, const tensor *b, const tensor *third);

/* The type of an op that can give fractions. */
static inline wick_dtype fractional(wick_dtype dtype) {
    return is_real(dtype) ? dtype : WICK_FLOAT32;
}

/* The type that a formula for `dtype` is worked in, so that a 16-bit result is rounded once. */
static inline wick_dtype working(wick_dtype dtype) {
    return is_real(dtype) ? dtype_of_lane(lane_of(dtype)) : dtype;
}

bool require_real(call *c, const tensor *x);
bool require_not_bool(call *c, const tensor *x);
bool require_same_dtype(call *c, const tensor *a, const tensor *b);

/* The type of an op on two operands that has no meaning for integers. */
static inline wick_dtype promoted_real(call *c, const tensor *a, const tensor *b) {
    require_real(c, is_real(a->dtype) ? a : b);
    return fractional(promoted(a, b, NULL));
}

/* convert.c */

/* x itself if nothing changes, as for a number or NULL. */
tensor *convert(call *c, tensor *x, device *home, wick_dtype dtype);
tensor *contiguous(call *c, tensor *x);

/* A new storage with a dense layout, which x broadcasts to. */
tensor *copy_to(call *c, tensor *x, wick_dtype dtype, const layout *geometry);
tensor *cloned(call *c, tensor *x);

/* x with the strides that one elementwise op on these operands would give. */
tensor *laid_out_like(call *c, tensor *x, tensor *const *operands, int count);

static inline tensor *cast(call *c, tensor *x, wick_dtype dtype) {
    return !x || x->dtype == dtype ? x : convert(c, x, x->home, dtype);
}

static inline tensor *wide(call *c, tensor *x) {
    return x ? cast(c, x, working(x->dtype)) : NULL;
}

/* An operand as a tensor of the op's type. A number becomes one too, so that steps on it alone keep that type. */
static inline tensor *in_type(call *c, tensor *x, wick_dtype dtype) {
    return is_number(x) ? elementwise(c, OP_LOAD, dtype, x, NULL, NULL) : cast(c, x, dtype);
}

/* Likewise, and then in the type that a formula for `dtype` is worked in. */
static inline tensor *wide_as(call *c, tensor *x, wick_dtype dtype) {
    return wide(c, in_type(c, x, dtype));
}

/* creation.c */

/* Contiguous. */
tensor *filled(call *c, const signature *like, double constant);

static inline signature signature_like(const tensor *x) {
    return (signature){x->home, x->dtype, x->ndim, x->shape};
}

/* The int64s from 0 to size - 1, along the dimension that has `after` dimensions of size 1 after it. */
tensor *counting(call *c, device *home, int64_t size, int after);

/* unary.c */

/* A primitive of one argument. Integers become float32 for those that can give fractions. */
tensor *apply(call *c, opcode op, tensor *x);
tensor *reciprocal(call *c, tensor *x);
tensor *inverse_root(call *c, tensor *x);

/* For ops whose gradient is zero, and ops that pass it on unchanged. */
extern const rule constant_rule, identity_rule;

/* Fails the backward pass. */
static inline tensor *no_derivative(call *c, const char *what) {
    return REFUSE(c, WICK_ERROR_AUTOGRAD, "the derivative for %s is not implemented", what);
}

static inline tensor *neg(call *c, tensor *x) {
    return apply(c, OP_NEG, x);
}

/* arithmetic.c */

/* OP_ADD, OP_SUB, OP_MUL or OP_DIV in a given type. */
tensor *arithmetic(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b);
tensor *add(call *c, tensor *a, tensor *b);
tensor *sub(call *c, tensor *a, tensor *b);
tensor *mul(call *c, tensor *a, tensor *b);
tensor *divide(call *c, tensor *a, tensor *b);
/* a + b * factor in one step, with the roundings of two in float32 or wider. */
tensor *multiply_add(call *c, tensor *a, tensor *b, tensor *factor);

static inline tensor *square(call *c, tensor *x) {
    return mul(c, x, x);
}

static inline tensor *times(call *c, tensor *x, double factor) {
    return mul(c, x, real(c, factor));
}

static inline tensor *plus(call *c, tensor *x, double term) {
    return add(c, x, real(c, term));
}

static inline tensor *one_minus(call *c, tensor *x) {
    return sub(c, real(c, 1), x);
}

/* division.c, power.c */

tensor *divide_floor(call *c, tensor *a, tensor *b);
tensor *power(call *c, tensor *a, tensor *b);

/* logic.c */

tensor *equal(call *c, tensor *a, tensor *b);
tensor *unequal(call *c, tensor *a, tensor *b);
tensor *less(call *c, tensor *a, tensor *b);
tensor *at_most(call *c, tensor *a, tensor *b);
tensor *both(call *c, tensor *a, tensor *b);
tensor *either(call *c, tensor *a, tensor *b);
tensor *is_infinite(call *c, tensor *x);
tensor *is_finite(call *c, tensor *x);

/* A primitive whose operands must promote to an integer type. */
tensor *on_integers(call *c, opcode op, tensor *a, tensor *b);

static inline tensor *is_zero(call *c, tensor *x) {
    return equal(c, x, integer(c, 0));
}

static inline tensor *is_positive(call *c, tensor *x) {
    return less(c, integer(c, 0), x);
}

static inline tensor *is_negative(call *c, tensor *x) {
    return less(c, x, integer(c, 0));
}

/* selection.c */

tensor *where(call *c, tensor *condition, tensor *a, tensor *b);
tensor *masked_fill(call *c, tensor *x, tensor *mask, tensor *filler);
/* Either bound may be NULL. */
tensor *clamp(call *c, tensor *x, tensor *low, tensor *high);

static inline tensor *only_where(call *c, tensor *condition, tensor *x) {
    return where(c, condition, x, integer(c, 0));
}

static inline tensor *zero_where(call *c, tensor *condition, tensor *x) {
    return where(c, condition, integer(c, 0), x);
}

/* rectifier.c, activation.c */

/* The real y, but 0 where x <= limit. */
tensor *only_above(call *c, tensor *y, tensor *x, tensor *limit);
tensor *relu(call *c, tensor *x);
tensor *sigmoid(call *c, tensor *x);
tensor *log_sigmoid(call *c, tensor *x);
tensor *normal_density(call *c, tensor *x);

#endif
