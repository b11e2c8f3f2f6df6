/* TorchSharp's Scalar, which is a Wick number, and its questions about types. */
#include "facts.h"
#include "ops.h"

static word rounded_to(wick_dtype dtype, word number) {
    return op_full(NULL, 0, number, dtype, WICK_CPU);
}

static void read_bits(word scalar, wick_dtype dtype, uint16_t *bits) {
    word rounded = rounded_to(dtype, scalar);
    if (ok())
        check(wick_read(rounded, bits, sizeof *bits));
}

#define CONVERSIONS(name, type, make, field)                                                                           \
    EXPORT(THSTorch_##name##_to_scalar, (type value), make(value))                                                     \
    EXPORT_VALUE(type, THSTorch_scalar_to_##name, (word scalar), item_of(scalar).field)

CONVERSIONS(uint8, uint8_t, integer, integer)
CONVERSIONS(int8, int8_t, integer, integer)
CONVERSIONS(int16, int16_t, integer, integer)
CONVERSIONS(int32, int32_t, integer, integer)
CONVERSIONS(int64, int64_t, integer, integer)
CONVERSIONS(float32, float, real, real)
CONVERSIONS(float64, double, real, real)
CONVERSIONS(bool, flag, truth, real != 0)

EXPORT(THSTorch_float16_to_scalar, (float value), real(item_of(rounded_to(WICK_FLOAT16, real(value))).real))
EXPORT(THSTorch_bfloat16_to_scalar, (float value), real(item_of(rounded_to(WICK_BFLOAT16, real(value))).real))
EXPORT_VOID(THSTorch_scalar_to_float16, (word scalar, uint16_t *bits), read_bits(scalar, WICK_FLOAT16, bits))
EXPORT_VOID(THSTorch_scalar_to_bfloat16, (word scalar, uint16_t *bits), read_bits(scalar, WICK_BFLOAT16, bits))
EXPORT_VALUE(uint8_t, THSTorch_scalar_type, (word scalar), dtype_to_torch(item_of(scalar).dtype))

word THSTensor_item(word tensor) {
    item value = item_of(tensor);
    if (value.dtype == WICK_BOOL)
        return give(truth(value.integer != 0));
    return give(value.dtype == WICK_INT64 ? integer(value.integer) : real(value.real));
}

static int8_t result_type(word a, word b) {
    return dtype_to_torch(common_dtype(a, b));
}

static word sample_of(wick_dtype dtype) {
    return op_zeros(NULL, 0, dtype, WICK_CPU);
}

/* Wick promotes tensors, not types, so each pair is tried once on samples. */
static int8_t promoted_type(wick_dtype a, wick_dtype b) {
    static _Atomic int8_t known[WICK_FLOAT64 + 1][WICK_FLOAT64 + 1]; /* each plus 1 */
    if (!known[a][b]) {
        int8_t answer = result_type(sample_of(a), sample_of(b));
        if (ok())
            known[a][b] = (int8_t)(answer + 1);
    }
    return (int8_t)(known[a][b] - 1);
}

static bool can_cast(wick_dtype from, wick_dtype to) {
    return (is_floating(to) || !is_floating(from)) && (to != WICK_BOOL || from == WICK_BOOL);
}

/* TorchSharp polls for an error only after -1. */
static int32_t or_minus_one(int32_t answer) {
    return ok() ? answer : -1;
}

EXPORT_VALUE(int32_t, THSTensor_result_type, (word a, word b), or_minus_one(result_type(a, b)))
EXPORT_VALUE(int32_t, THSTorch_promote_types, (int32_t a, int32_t b),
             or_minus_one(promoted_type(dtype_from_torch(a), dtype_from_torch(b))))
EXPORT_VALUE(int32_t, THSTorch_can_cast, (int32_t from, int32_t to),
             or_minus_one(can_cast(dtype_from_torch(from), dtype_from_torch(to))))
