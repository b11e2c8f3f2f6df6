/* The four basic operations, and the short formulas that optimizers are made of. */
#include "ops/export.h"

DERIVATIVE(sub, 0) {
    return input ? neg(c, g) : g;
}

DERIVATIVE(mul, READS(1), READS(0)) {
    return mul(c, g, saved_input(c, n, 1 - input));
}

DERIVATIVE(div, READS(1), READS(0) | READS(1)) {
    wick_dtype dtype = working(g->dtype);
    tensor *b = saved_input(c, n, 1);
    if (!input)
        return divide(c, g, b);
    return arithmetic(c, OP_MUL, dtype, neg(c, g),
                      arithmetic(c, OP_DIV, dtype, arithmetic(c, OP_DIV, dtype, saved_input(c, n, 0), b), b));
}

tensor *arithmetic(call *c, opcode op, wick_dtype dtype, tensor *a, tensor *b) {
    static const rule *const rules[] = {&identity_rule, &sub_rule, &mul_rule, &div_rule};
    return with_history(c, rules[op - OP_ADD], elementwise(c, op, dtype, a, b, NULL), TENSORS(a, b));
}

tensor *add(call *c, tensor *a, tensor *b) {
    return arithmetic(c, OP_ADD, promoted(a, b, NULL), a, b);
}

tensor *sub(call *c, tensor *a, tensor *b) {
    require_not_bool(c, a);
    require_not_bool(c, b);
    return arithmetic(c, OP_SUB, promoted(a, b, NULL), a, b);
}

tensor *mul(call *c, tensor *a, tensor *b) {
    return arithmetic(c, OP_MUL, promoted(a, b, NULL), a, b);
}

tensor *divide(call *c, tensor *a, tensor *b) {
    return arithmetic(c, OP_DIV, fractional(promoted(a, b, NULL)), a, b);
}

DERIVATIVE(multiply_add, 0, READS(2), READS(1)) {
    return input ? mul(c, g, saved_input(c, n, 3 - input)) : g;
}

static tensor *multiply_add_as(call *c, wick_dtype dtype, tensor *a, tensor *b, tensor *factor) {
    return DERIVED(c, &multiply_add_rule, elementwise(c, OP_MUL_ADD, dtype, a, b, factor), a, b, factor);
}

tensor *multiply_add(call *c, tensor *a, tensor *b, tensor *factor) {
    return multiply_add_as(c, promoted(a, b, factor), a, b, factor);
}

static tensor *negated(call *c, number x) {
    return is_real(x.dtype) ? real(c, -x.real) : integer(c, (int64_t)(0 - (uint64_t)x.integer));
}

static tensor *combine_scaled(call *c, opcode op, tensor *a, tensor *b, tensor *alpha) {
    if (alpha->dtype == WICK_INT64 && alpha->constant.integer == 1)
        return op == OP_ADD ? add(c, a, b) : sub(c, a, b);
    wick_dtype dtype = promoted(a, b, NULL);
    if (alpha->dtype == WICK_BOOL ? dtype != WICK_BOOL : is_real(alpha->dtype) && !is_real(dtype))
        return REFUSE(c, WICK_ERROR_DTYPE, "a %s alpha does not go with a %s result", dtype_name(alpha->dtype),
                      dtype_name(dtype));
    if ((op == OP_SUB && !(require_not_bool(c, a) && require_not_bool(c, b))) ||
        !require_fits(c, alpha->constant, working(dtype)))
        return &placeholder;
    return multiply_add_as(c, dtype, cast(c, a, dtype), cast(c, b, dtype),
                           op == OP_SUB ? negated(c, alpha->constant) : alpha);
}

/* x + (factor * a) op b */
static tensor *add_product(call *c, opcode op, tensor *x, tensor *a, tensor *b, tensor *factor) {
    wick_dtype dtype = promoted(x, a, b), lanes = working(dtype);
    if (op == OP_DIV && !is_real(a->dtype) && !is_real(b->dtype))
        return REFUSE(c, WICK_ERROR_DTYPE, "cannot divide %s by %s here; use div_trunc and add", dtype_name(a->dtype),
                      dtype_name(b->dtype));
    require_fits(c, factor->constant, lanes);
    x = cast(c, x, dtype);
    a = cast(c, a, dtype);
    b = cast(c, b, dtype);
    if (factor->constant.real != 1)
        a = arithmetic(c, OP_MUL, lanes, factor, a);
    return cast(c,
                op == OP_MUL ? multiply_add_as(c, lanes, x, a, b)
                             : arithmetic(c, OP_ADD, lanes, x, arithmetic(c, OP_DIV, lanes, a, b)),
                dtype);
}

DERIVATIVE(lerp, READS(2), READS(2), READS(0) | READS(1)) {
    wick_dtype dtype = working(g->dtype);
    tensor *slope = input == 0   ? arithmetic(c, OP_SUB, dtype, real(c, 1), saved_input(c, n, 2))
                    : input == 1 ? saved_input(c, n, 2)
                                 : arithmetic(c, OP_SUB, dtype, saved_input(c, n, 1), saved_input(c, n, 0));
    return arithmetic(c, OP_MUL, dtype, g, slope);
}

static tensor *lerp(call *c, tensor *start, tensor *end, tensor *weight) {
    if (!require_real(c, start) || !require_same_dtype(c, start, end) ||
        (weight->ndim && !require_same_dtype(c, start, weight)))
        return &placeholder;
    weight = cast(c, weight, start->dtype);
    return DERIVED(c, &lerp_rule, elementwise(c, OP_LERP, start->dtype, start, end, weight), start, end, weight);
}

EXPORT_BINARY(add, add)
EXPORT_BINARY(sub, sub)
EXPORT_BINARY(mul, mul)
EXPORT_BINARY(div, divide)
EXPORT_BOTH(add_scaled, operand_arg, (wick_operand first, wick_operand b, wick_number alpha),
            combine_scaled(c, OP_ADD, x, OPERAND(b), NUMBER(alpha)))
EXPORT_BOTH(sub_scaled, operand_arg, (wick_operand first, wick_operand b, wick_number alpha),
            combine_scaled(c, OP_SUB, x, OPERAND(b), NUMBER(alpha)))
EXPORT_BOTH(addcmul, tensor_arg, (wick_tensor first, wick_tensor a, wick_tensor b, wick_number factor),
            add_product(c, OP_MUL, x, TENSOR(a), TENSOR(b), NUMBER(factor)))
EXPORT_BOTH(addcdiv, tensor_arg, (wick_tensor first, wick_tensor a, wick_tensor b, wick_number factor),
            add_product(c, OP_DIV, x, TENSOR(a), TENSOR(b), NUMBER(factor)))
EXPORT_BOTH(lerp, tensor_arg, (wick_tensor first, wick_tensor end, wick_operand weight),
            lerp(c, x, TENSOR(end), OPERAND(weight)))
