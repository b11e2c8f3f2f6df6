#include "core/dtype.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include <wick/tensor.h>

#include "backends/half.h"

static const struct {
    const char *name;
    double least, greatest;
} dtypes[] = {
    [WICK_BOOL] = {"bool", -DBL_MAX, DBL_MAX},
    [WICK_UINT8] = {"uint8", -UINT8_MAX, UINT8_MAX}, /* PyTorch lets small negative numbers wrap */
    [WICK_INT8] = {"int8", INT8_MIN, INT8_MAX},
    [WICK_INT16] = {"int16", INT16_MIN, INT16_MAX},
    [WICK_INT32] = {"int32", INT32_MIN, INT32_MAX},
    [WICK_INT64] = {"int64", -0x1p63, 0x1p63},
    [WICK_FLOAT16] = {"float16", -65504, 65504},
    [WICK_BFLOAT16] = {"bfloat16", -0x1.FEp127, 0x1.FEp127},
    [WICK_FLOAT32] = {"float32", -FLT_MAX, FLT_MAX},
    [WICK_FLOAT64] = {"float64", -DBL_MAX, DBL_MAX},
};

const char *dtype_name(wick_dtype dtype) {
    return dtypes[dtype].name;
}

wick_dtype dtype_arg(call *c, wick_dtype dtype, wick_dtype fallback) {
    dtype = dtype == WICK_DTYPE_AUTO ? fallback : dtype;
    return REQUIRE(c, dtype >= WICK_BOOL && dtype <= WICK_FLOAT64, WICK_ERROR_DTYPE, "%d is not a dtype", dtype)
               ? dtype
               : WICK_FLOAT32;
}

wick_dtype dtype_promote(wick_dtype a, wick_dtype b) {
    wick_dtype low = a < b ? a : b, high = a < b ? b : a;
    if (low == WICK_UINT8 && high == WICK_INT8)
        return WICK_INT16;
    return low == WICK_FLOAT16 && high == WICK_BFLOAT16 ? WICK_FLOAT32 : high;
}

number number_of_lane(lane_value value, wick_dtype dtype) {
    if (is_real(dtype))
        return number_of_real(dtype == WICK_FLOAT64 ? value.f64 : value.f32);
    number result = number_of_integer(dtype == WICK_INT64 ? value.i64 : value.i32);
    result.dtype = dtype == WICK_BOOL ? WICK_BOOL : WICK_INT64;
    return result;
}

/* Sign-extends or zero-extends the low bits that a narrow integer type keeps. */
static int32_t wrap(int64_t integer, wick_dtype dtype) {
    return dtype == WICK_UINT8   ? (uint8_t)integer
           : dtype == WICK_INT8  ? (int8_t)integer
           : dtype == WICK_INT16 ? (int16_t)integer
                                 : (int32_t)integer;
}

number number_load(const void *element, wick_dtype dtype) {
    lane_value value = {0};
    int size = dtype_size(dtype);
    /* With constant sizes, these are no calls. */
    if (size == 8)
        memcpy(&value, element, 8);
    else if (size == 4)
        memcpy(&value, element, 4);
    else
        memcpy(&value, element, (size_t)size);
    if (dtype == WICK_FLOAT16)
        value.f32 = float16_widen((uint16_t)value.i32);
    else if (dtype == WICK_BFLOAT16)
        value.f32 = bfloat16_widen((uint16_t)value.i32);
    else if (lane_of(dtype) == LANE_I32)
        value.i32 = dtype == WICK_BOOL ? value.i32 != 0 : wrap(value.i32, dtype);
    return number_of_lane(value, dtype);
}

lane_value number_to_lane(number value, wick_dtype dtype) {
    lane_value result = {0};
    bool from_real = value.dtype == WICK_FLOAT64;
    if (dtype == WICK_FLOAT64) {
        result.f64 = value.real;
    } else if (is_real(dtype)) {
        float single = from_real ? (float)value.real : (float)value.integer;
        result.f32 = dtype == WICK_FLOAT16    ? float16_widen(float16_narrow(single))
                     : dtype == WICK_BFLOAT16 ? bfloat16_widen(bfloat16_narrow(single))
                                              : single;
    } else if (dtype == WICK_BOOL) {
        result.i32 = value.real != 0;
    } else if (dtype == WICK_INT64) {
        result.i64 = from_real && !(fabs(value.real) < 0x1p63) ? INT64_MIN : value.integer;
    } else {
        result.i32 = wrap(from_real && !(fabs(value.real) < 0x1p31) ? INT32_MIN : value.integer, dtype);
    }
    return result;
}

bool require_fits(call *c, number value, wick_dtype dtype) {
    bool fits = isfinite(value.real) ? value.real >= dtypes[dtype].least && value.real <= dtypes[dtype].greatest
                                     : is_real(dtype) || dtype == WICK_BOOL;
    return REQUIRE(c, fits, WICK_ERROR_ARGUMENT, "the value %.17g cannot be converted to %s without overflow",
                   value.real, dtype_name(dtype));
}

wick_error *wick_dtype_size(wick_dtype dtype, int64_t *bytes) {
    CALL_BEGIN(c, 0);
    dtype = dtype_arg(c, dtype, WICK_DTYPE_AUTO);
    if (REQUIRE_POINTER(c, bytes))
        *bytes = dtype_size(dtype);
    return call_end(c);
}
