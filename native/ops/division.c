/* Division that rounds, and its remainders. */
#include "ops/export.h"
#include "ops/routine.h"

static bool has_zero(call *c, tensor *x) {
    return !item_of(c, x->numel == 1 ? x : reduce(c, OUTPUT_MIN, x, WICK_BOOL, all_dims(x->ndim))).integer;
}

/* The quotient rounded toward zero, or its remainder. */
static tensor *truncating(call *c, opcode op, tensor *a, tensor *b) {
    wick_dtype dtype = promoted(a, b, NULL);
    if (dtype == WICK_BOOL)
        require_not_bool(c, a);
    tensor *result = elementwise(c, op, op == OP_DIV && !b->ndim ? working(dtype) : dtype, a, b, NULL);
    if (is_real(dtype))
        return op == OP_DIV ? cast(c, apply(c, OP_TRUNC, result), dtype) : result;
    /* A GPU would have to stop for this check, so PyTorch makes it on the CPU alone. */
    if (!failed(c) && result->numel && result->home->table->is_host && has_zero(c, in_type(c, b, dtype)))
        fail(c, WICK_ERROR_ARGUMENT, "ZeroDivisionError: an integer is divided by 0");
    return result;
}

static tensor *floor_quotient(call *c, tensor *a, tensor *b) {
    wick_dtype dtype = promoted(a, b, NULL), steps = b->ndim ? dtype : working(dtype);
    a = in_type(c, a, dtype);
    b = in_type(c, b, steps);
    tensor *rest = elementwise(c, OP_MOD, steps, a, b, NULL);
    tensor *further = elementwise(c, OP_STRADDLES, steps, rest, b, NULL);
    if (!is_real(dtype))
        return arithmetic(c, OP_SUB, dtype, truncating(c, OP_DIV, a, b), further);
    /* Taking the remainder off first makes the quotient all but whole, so that it agrees with that remainder. */
    tensor *quotient = arithmetic(c, OP_DIV, steps, arithmetic(c, OP_SUB, steps, a, rest), b);
    return cast(c, elementwise(c, OP_WHOLE_QUOTIENT, steps, a, b, sub(c, quotient, further)), dtype);
}

static tensor *floor_rest(call *c, tensor *a, tensor *b) {
    tensor *rest = truncating(c, OP_MOD, a, b);
    return elementwise(c, OP_WRAP, rest->dtype, rest, in_type(c, b, rest->dtype), NULL);
}

tensor *divide_floor(call *c, tensor *a, tensor *b) {
    return DERIVED(c, &constant_rule, in_layout_of(c, floor_quotient(c, a, b), TENSORS(a, b)), a, b);
}

static tensor *divide_trunc(call *c, tensor *a, tensor *b) {
    return DERIVED(c, &constant_rule, truncating(c, OP_DIV, a, b), a, b);
}

DERIVATIVE(remainder, 0, READS(0) | READS(1)) {
    return input ? mul(c, neg(c, g), divide_floor(c, saved_input(c, n, 0), saved_input(c, n, 1))) : g;
}

static tensor *remainder_floor(call *c, tensor *a, tensor *b) {
    return DERIVED(c, &remainder_rule, floor_rest(c, a, b), a, b);
}

DERIVATIVE(fmod, 0, READS(0) | READS(1)) {
    return input ? mul(c, neg(c, g), divide_trunc(c, saved_input(c, n, 0), saved_input(c, n, 1))) : g;
}

static tensor *remainder_trunc(call *c, tensor *a, tensor *b) {
    return DERIVED(c, &fmod_rule, truncating(c, OP_MOD, a, b), a, b);
}

static tensor *common_divisor(call *c, tensor *a, tensor *b) {
    return on_integers(c, OP_GCD, a, b);
}

static tensor *common_multiple(call *c, tensor *a, tensor *b) {
    tensor *divisor = common_divisor(c, a, b);
    wick_dtype dtype = divisor->dtype, lanes = dtype_of_lane(lane_of(dtype));
    tensor *quotient = elementwise(c, OP_DIV, dtype, a, divisor, NULL);
    tensor *product = arithmetic(c, OP_MUL, lanes, quotient, in_type(c, b, dtype));
    return cast(c, apply(c, OP_ABS, product), dtype);
}

EXPORT_BINARY(gcd, common_divisor)
EXPORT_BINARY(lcm, common_multiple)
EXPORT_BINARY(div_trunc, divide_trunc)
EXPORT_BINARY(div_floor, divide_floor)
EXPORT_BINARY(remainder, remainder_floor)
EXPORT_BINARY(fmod, remainder_trunc)
