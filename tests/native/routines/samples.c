#include "samples.h"

#include <stdlib.h>
#include <string.h>

#include "backends/half.h"

static uint64_t choice_state;

void seed_choices(uint64_t seed) {
    choice_state = (seed + 1) * 0x9E3779B97F4A7C15U;
}

int64_t choose(int64_t count) {
    choice_state = choice_state * 6364136223846793005U + 1442695040888963407U;
    return (int64_t)(choice_state >> 32) % count;
}

void *allocate(int64_t bytes) {
    void *memory = calloc((size_t)bytes, 1);
    if (!memory)
        abort();
    return memory;
}

void expect_success(wick_error *error) {
    if (error)
        ck_abort_msg("%s", error->message);
}

lane_value lane_from(lane type, double number) {
    lane_value value = {0};
    if (type == LANE_I32)
        value.i32 = (int32_t)number;
    else if (type == LANE_I64)
        value.i64 = (int64_t)number;
    else if (type == LANE_F32)
        value.f32 = (float)number;
    else
        value.f64 = number;
    return value;
}

double lane_number(lane type, lane_value value) {
    return type == LANE_I32   ? (double)value.i32
           : type == LANE_I64 ? (double)value.i64
           : type == LANE_F32 ? value.f32
                              : value.f64;
}

lane_value read_element(const void *data, wick_dtype dtype, int64_t index) {
    lane_value value = {0};
    memcpy(&value, (const char *)data + index * dtype_size(dtype), (size_t)dtype_size(dtype));
    if (dtype == WICK_BOOL)
        value.i32 = value.i32 != 0;
    else if (dtype == WICK_INT8 || dtype == WICK_INT16)
        value.i32 -= (value.i32 & 1 << (8 * dtype_size(dtype) - 1)) * 2;
    else if (dtype == WICK_FLOAT16 || dtype == WICK_BFLOAT16)
        value.f32 = (dtype == WICK_FLOAT16 ? float16_widen : bfloat16_widen)((uint16_t)value.i32);
    return value;
}

void write_element(void *data, wick_dtype dtype, int64_t index, lane_value value) {
    if (dtype == WICK_FLOAT16 || dtype == WICK_BFLOAT16)
        value.i32 = (dtype == WICK_FLOAT16 ? float16_narrow : bfloat16_narrow)(value.f32);
    memcpy((char *)data + index * dtype_size(dtype), &value, (size_t)dtype_size(dtype));
}

lane_value narrowed(wick_dtype dtype, lane_value value) {
    char element[8];
    write_element(element, dtype, 0, value);
    return read_element(element, dtype, 0);
}
