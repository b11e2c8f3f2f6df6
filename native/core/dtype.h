/* Element types, and single numbers of any type. */
#ifndef WICK_CORE_DTYPE_H
#define WICK_CORE_DTYPE_H

#include <math.h>

#include "backends/program.h"
#include "core/call.h"

const char *dtype_name(wick_dtype dtype);

/* Checks a dtype parameter, and gives `fallback` for WICK_DTYPE_AUTO. The result is always a real dtype. */
wick_dtype dtype_arg(call *c, wick_dtype dtype, wick_dtype fallback);

static inline bool is_real(wick_dtype dtype) {
    return dtype >= WICK_FLOAT16;
}

/* 0 for bool, 1 for integers, 2 for reals. A value may be stored in a dtype of its own category or a higher one. */
static inline int dtype_category(wick_dtype dtype) {
    return is_real(dtype) ? 2 : dtype != WICK_BOOL;
}

/* The least type that holds both. */
wick_dtype dtype_promote(wick_dtype a, wick_dtype b);

/* A number with both of its readings. */
typedef struct number {
    wick_dtype dtype; /* WICK_BOOL, WICK_INT64 or WICK_FLOAT64 */
    double real;
    int64_t integer; /* for a real: truncated, saturated, and 0 for NaN */
} number;

static inline number number_of_real(double real) {
    int64_t integer = isnan(real) ? 0 : real >= 0x1p63 ? INT64_MAX : real <= -0x1p63 ? INT64_MIN : (int64_t)real;
    return (number){WICK_FLOAT64, real, integer};
}

static inline number number_of_integer(int64_t integer) {
    return (number){WICK_INT64, (double)integer, integer};
}

/* Reads an element, which need not be aligned. */
number number_load(const void *element, wick_dtype dtype);

/* What a program's conversion to `dtype` would make of a number. */
lane_value number_to_lane(number value, wick_dtype dtype);

number number_of_lane(lane_value value, wick_dtype dtype);

/* Fails the call if a number is out of a dtype's range. */
bool require_fits(call *c, number value, wick_dtype dtype);

#endif
