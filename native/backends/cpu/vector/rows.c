/* Softmaxes of float32 rows, and norms of either real's. */
#include "backends/cpu/vector/approximations.h"
#include "backends/cpu/vector/reals.h"

#define ELEMENT f64
#include "backends/cpu/vector/norm_rows.h"
#define ELEMENT f32
#include "backends/cpu/vector/norm_rows.h"

#define ELEMENT f32

INLINE words greater(words a, words b) {
    return (words)at_least((f32_vector)a, (f32_vector)b);
}

/* The vector with `filling` past its first lanes. */
INLINE f32_vector filled(f32_vector value, int64_t lanes, float filling) {
    return lanes == WIDTH(f32) ? value : (f32_vector)blend(leading_mask(lanes * 4), (words)value, (words)ALL(filling));
}

INLINE f32_vector stored_exp(f32_vector x, float *y, int64_t at, int64_t lanes) {
    f32_vector power = approximate_exp(x);
    WRITE(y, power);
    return power;
}

/* A NaN may be lost from the greatest, but never from the sum. */
INLINE void softmax(const float *x, float *y, int64_t width, bool is_log) {
    f32_vector top = ALL(-INFINITY);
    FOR_REALS(width, top = at_least(top, filled(READ(x), lanes, -INFINITY)));
    top = (f32_vector)across_lanes((words)top, 4, greater);
    SUM(total, width, is_log ? approximate_exp(READ(x) - top) : stored_exp(READ(x) - top, y, at, lanes));
    float last = is_log ? logf(total) : 1 / total;
    FOR_REALS(width, WRITE(y, is_log ? READ(x) - top - last : READ(y) * last));
}

INLINE void softmax_backward(const float *y, const float *gradient, float *result, int64_t width, bool is_log) {
    SUM(total, width, is_log ? READ(gradient) : READ(gradient) * READ(y));
    FOR_REALS(width, WRITE(result, is_log ? READ(gradient) - approximate_exp(READ(y)) * total
                                          : READ(y) * (READ(gradient) - total)));
}

static void softmax_rows(const rows_problem *problem, int64_t begin, int64_t end) {
    const rows_problem p = *problem;
    const bool is_log = p.function == ROW_LOG_SOFTMAX;
    for (int64_t first = begin * p.width; first < end * p.width; first += p.width)
        if (p.backward)
            softmax_backward((float *)p.y + first, (float *)p.gradient + first, (float *)p.x_gradient + first, p.width,
                             is_log);
        else
            softmax((float *)p.x + first, (float *)p.y + first, p.width, is_log);
}

void LEVELED(install_rows)(kernel_table *table) {
    table->routine.softmax = softmax_rows;
    table->routine.norm[LANE_F32] = norm_rows_f32;
    table->routine.norm[LANE_F64] = norm_rows_f64;
}
