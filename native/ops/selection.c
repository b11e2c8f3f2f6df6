/* Elementwise ops that give one of their operands. */
#include "ops/export.h"

DERIVATIVE(where, 0, READS(0), READS(0)) {
    return (input == 1 ? only_where : zero_where)(c, saved_input(c, n, 0), g);
}

static tensor *choose(call *c, wick_dtype dtype, tensor *condition, tensor *a, tensor *b) {
    return with_history(c, &where_rule, elementwise(c, OP_WHERE, dtype, condition, a, b), TENSORS(condition, a, b));
}

tensor *where(call *c, tensor *condition, tensor *a, tensor *b) {
    if (condition->dtype != WICK_BOOL && condition->dtype != WICK_UINT8)
        return REFUSE(c, WICK_ERROR_DTYPE, "the condition must be bool, but is %s", dtype_name(condition->dtype));
    return choose(c, promoted(a, b, NULL), condition, a, b);
}

tensor *masked_fill(call *c, tensor *x, tensor *mask, tensor *filler) {
    if (!REQUIRE(c, mask->dtype == WICK_BOOL, WICK_ERROR_DTYPE, "the mask must be bool, but is %s",
                 dtype_name(mask->dtype)) ||
        !REQUIRE(c, !filler->ndim, WICK_ERROR_SHAPE, "the value must have no dimensions, but has the shape %s",
                 SHAPE_OF(filler)) ||
        (is_number(filler) && !require_fits(c, filler->constant, x->dtype)))
        return &placeholder;
    return choose(c, x->dtype, mask, filler, x);
}

/* Equal operands share the gradient. */
static tensor *winner_gradient(call *c, tensor *g, tensor *ahead, tensor *behind) {
    return zero_where(c, less(c, ahead, behind), where(c, equal(c, ahead, behind), times(c, g, 0.5), g));
}

DERIVATIVE(maximum, READS(0) | READS(1), READS(0) | READS(1)) {
    return winner_gradient(c, g, saved_input(c, n, input), saved_input(c, n, 1 - input));
}

DERIVATIVE(minimum, READS(0) | READS(1), READS(0) | READS(1)) {
    return winner_gradient(c, g, saved_input(c, n, 1 - input), saved_input(c, n, input));
}

static tensor *extreme(call *c, opcode op, tensor *a, tensor *b) {
    return DERIVED(c, op == OP_MAXIMUM ? &maximum_rule : &minimum_rule,
                   elementwise(c, op, promoted(a, b, NULL), a, b, NULL), a, b);
}

enum { READS_BOUNDS = READS(0) | READS(1) | READS(2) | READS(3) };

/* Input 3 has a bit for each bound that is present. */
DERIVATIVE(clamp, READS_BOUNDS, READS_BOUNDS, READS_BOUNDS) {
    int64_t present = saved_number(c, n, 3).integer;
    tensor *x = saved_input(c, n, 0), *low = present & 1 ? saved_input(c, n, 1) : NULL,
           *high = present & 2 ? saved_input(c, n, 2) : NULL;
    if (input == 1 && low)
        return only_where(c, high ? both(c, less(c, x, low), less(c, low, high)) : less(c, x, low), g);
    if (input == 2 && high)
        return only_where(c, low ? either(c, less(c, high, x), less(c, high, low)) : less(c, high, x), g);
    g = low ? only_where(c, at_most(c, low, x), g) : g;
    return high ? only_where(c, at_most(c, x, high), g) : g;
}

static tensor *limited(call *c, wick_dtype dtype, tensor *x, tensor *low, tensor *high) {
    if (low && is_number(low))
        require_fits(c, low->constant, dtype);
    if (high && is_number(high))
        require_fits(c, high->constant, dtype);
    return low && high ? elementwise(c, OP_CLAMP, dtype, x, low, high)
                       : elementwise(c, low ? OP_MAXIMUM : OP_MINIMUM, dtype, x, low ? low : high, NULL);
}

tensor *clamp(call *c, tensor *x, tensor *low, tensor *high) {
    if (!low && !high)
        return REFUSE(c, WICK_ERROR_ARGUMENT, "at least one bound must be given");
    return DERIVED(c, &clamp_rule, limited(c, promoted(x, low, high), x, low, high), x, low, high,
                   integer(c, (low ? 1 : 0) | (high ? 2 : 0)));
}

EXPORT(where, (wick_tensor condition, wick_operand a, wick_operand b),
       where(c, TENSOR(condition), OPERAND(a), OPERAND(b)))
EXPORT(maximum, (wick_operand a, wick_operand b), extreme(c, OP_MAXIMUM, OPERAND(a), OPERAND(b)))
EXPORT(minimum, (wick_operand a, wick_operand b), extreme(c, OP_MINIMUM, OPERAND(a), OPERAND(b)))
EXPORT(masked_fill, (wick_tensor x, wick_tensor mask, wick_operand filler),
       contiguous(c, masked_fill(c, TENSOR(x), TENSOR(mask), OPERAND(filler))))
EXPORT_EFFECT(masked_fill, (wick_tensor first, wick_tensor mask, wick_operand filler),
              update(c, self, masked_fill(c, self, TENSOR(mask), OPERAND(filler))))
EXPORT_BOTH(clamp, tensor_arg, (wick_tensor first, wick_operand low, wick_operand high),
            clamp(c, x, optional_operand_arg(c, low), optional_operand_arg(c, high)))
