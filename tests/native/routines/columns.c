/* The passes of a norm down columns. */
#include <math.h>

#include "suite.h"

static int64_t column_of(const columns_problem *p, int64_t i) {
    return i / (p->rows * p->width) * p->width + i % p->width;
}

static void check_sums(columns_problem p, column_function function, array first, array second, double scale) {
    p.function = function;
    p.results[0] = first.data;
    p.results[1] = second.data;
    expect_success(tested->routine.columns(0, &p));
    expect_values(first, "first result", scale);
    expect_values(second, "second result", scale);
}

bool check_columns(wick_dtype dtype) {
    if (!tested->routine.columns || dtype != wide_dtype(dtype))
        return false;
    columns_problem p = {.dtype = dtype, .batch = ONE_OF(1, 1, 2, 5), .rows = choose_size()};
    p.rows *= ONE_OF(1, 1, 9);
    p.width = choose_size();
    FIT(work_limit / 32, &p.batch, &p.rows, &p.width);
    describe_case("%ld x %ld x %ld", p.batch, p.rows, p.width);
    const int64_t columns = p.batch * p.width;
    array x = random_array(dtype, columns * p.rows, 4), gradient = random_array(dtype, x.count, 1);
    /* Far from zero, a variance from raw squares would cancel. */
    double offset = ONE_OF(0, 30);
    for (int64_t i = 0; i < x.count; i++)
        x.values[i] += offset;
    upload(x);
    p.x = x.data;
    array mean = make_array(dtype, columns), variance = make_array(dtype, columns);
    for (int64_t i = 0; i < x.count; i++)
        mean.values[column_of(&p, i)] += x.values[i] / (double)p.rows;
    for (int64_t i = 0; i < x.count; i++)
        variance.values[column_of(&p, i)] += pow(x.values[i] - mean.values[column_of(&p, i)], 2) / (double)p.rows;
    check_sums(p, COLUMN_MOMENTS, mean, variance, 1);

    array total = make_array(dtype, columns), along = make_array(dtype, columns), result = make_array(dtype, x.count);
    array gain = random_array(dtype, columns, 1), shift = random_array(dtype, columns, 1);
    array tilt = random_array(dtype, columns, 1);
    for (int64_t i = 0; i < x.count; i++) {
        int64_t column = column_of(&p, i);
        double centred = x.values[i] - mean.values[column];
        total.values[column] += gradient.values[i];
        along.values[column] += gradient.values[i] * centred;
        result.values[i] =
            gradient.values[i] * gain.values[column] - shift.values[column] - centred * tilt.values[column];
    }
    p.gradient = gradient.data;
    p.mean = mean.data;
    check_sums(p, COLUMN_SUMS, total, along, sqrt((double)p.rows));
    p.function = COLUMN_GRADIENT;
    p.gain = gain.data;
    p.shift = shift.data;
    p.tilt = tilt.data;
    p.x_gradient = result.data;
    expect_success(tested->routine.columns(0, &p));
    expect_values(result, "x_gradient", 1);
    return true;
}
