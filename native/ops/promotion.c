/* The types that ops take and give. */
#include "ops/export.h"

/* Operands of lower rank count only if they are of a higher category. */
static wick_dtype outrank(wick_dtype higher, wick_dtype lower) {
    if (higher == WICK_DTYPE_AUTO || lower == WICK_DTYPE_AUTO)
        return higher == WICK_DTYPE_AUTO ? lower : higher;
    return dtype_category(lower) > dtype_category(higher) ? lower : higher;
}

static bool keeps_type(const tensor *x, const tensor *other) {
    return !is_number(x) &&
           (x->dtype == other->dtype || (is_number(other) && dtype_category(other->dtype) <= dtype_category(x->dtype)));
}

wick_dtype promoted(const tensor *a, const tensor *b, const tensor *third) {
    if (!third && b && keeps_type(a, b))
        return a->dtype;
    if (!third && b && keeps_type(b, a))
        return b->dtype;
    /* For tensors with dimensions, those without, and numbers. */
    wick_dtype ranks[] = {WICK_DTYPE_AUTO, WICK_DTYPE_AUTO, WICK_DTYPE_AUTO};
    const tensor *operands[] = {a, b, third};
    for (int i = 0; i < 3; i++) {
        const tensor *x = operands[i];
        if (!x)
            continue;
        wick_dtype *rank = &ranks[is_number(x) ? 2 : !x->ndim];
        wick_dtype dtype = is_number(x) && is_real(x->dtype) ? WICK_FLOAT32 : x->dtype;
        *rank = *rank == WICK_DTYPE_AUTO ? dtype : dtype_promote(*rank, dtype);
    }
    return outrank(ranks[0], outrank(ranks[1], ranks[2]));
}

bool require_real(call *c, const tensor *x) {
    return REQUIRE(c, is_real(x->dtype), WICK_ERROR_DTYPE, "expected a floating-point tensor, but got %s",
                   dtype_name(x->dtype));
}

bool require_not_bool(call *c, const tensor *x) {
    return REQUIRE(c, x->dtype != WICK_BOOL, WICK_ERROR_DTYPE,
                   "bool operands are not supported; convert them, or use a logical op");
}

bool require_same_dtype(call *c, const tensor *a, const tensor *b) {
    return REQUIRE(c, a->dtype == b->dtype, WICK_ERROR_DTYPE, "expected tensors of one dtype, but got %s and %s",
                   dtype_name(a->dtype), dtype_name(b->dtype));
}

wick_error *wick_result_type(wick_operand a, wick_operand b, wick_dtype *dtype) {
    CALL_BEGIN(c, 0);
    wick_dtype common = promoted(OPERAND(a), OPERAND(b), NULL);
    if (REQUIRE_POINTER(c, dtype))
        *dtype = common;
    return call_end(c);
}
