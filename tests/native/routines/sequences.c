/* Sorts, searches and scans. */
#include <math.h>
#include <stdlib.h>

#include "suite.h"

static const double *sorted_keys;
static int direction;

static int compare_places(const void *first, const void *second) {
    double i = *(const double *)first, j = *(const double *)second;
    double a = sorted_keys[(int64_t)i], b = sorted_keys[(int64_t)j];
    int order = isnan(a) || isnan(b) ? !!isnan(a) - !!isnan(b) : (a > b) - (a < b);
    return order ? order * direction : (i > j) - (i < j);
}

static double choose_key(wick_dtype dtype, int64_t range) {
    static const double specials[] = {0, -0.0, INFINITY, -INFINITY, NAN, -NAN, 1e-40, -1e-40};
    double whole = (double)(choose(2 * range + 1) - range);
    if (dtype < WICK_FLOAT16)
        return dtype == WICK_INT64 && choose(2) ? whole * 0x1p32 : whole;
    return choose(10) ? whole / 7 : specials[choose(COUNT(specials))];
}

bool check_sort(wick_dtype dtype) {
    sort_problem p = {.dtype = dtype, .descending = choose(2)};
    p.rows = ONE_OF(1, 1, 3, 40);
    p.width = choose_size();
    p.width *= ONE_OF(1, 1, 7, 70);
    FIT(work_limit / 8, &p.rows, &p.width);
    p.count = choose(2) ? p.width : 1 + choose(choose(2) || p.width < 5 ? p.width : 5);
    p.needs_only_last = !choose(3);
    describe_case("first %ld of %ld x %ld, descending %d", p.count, p.rows, p.width, p.descending);
    array keys = make_array(dtype, p.rows * p.width), places = make_array(WICK_INT64, p.rows * p.count);
    int64_t range = ONE_OF(3, 1000, 1 << 30);
    bool has_nan = choose(2);
    for (int64_t i = 0; i < keys.count; i++)
        do
            keys.values[i] = choose_key(dtype, range);
        while (!has_nan && isnan(keys.values[i]));
    upload(keys);
    double *order = allocate(p.width * (int64_t)sizeof *order);
    direction = p.descending ? -1 : 1;
    for (int64_t row = 0; row < p.rows; row++) {
        for (int64_t i = 0; i < p.width; i++)
            order[i] = (double)i;
        sorted_keys = keys.values + row * p.width;
        qsort(order, (size_t)p.width, sizeof *order, compare_places);
        for (int64_t i = 0; i < p.count; i++)
            places.values[row * p.count + i] = p.needs_only_last && i < p.count - 1 ? UNSPECIFIED : order[i];
    }
    free(order);
    p.keys = keys.data;
    p.places = places.data;
    expect_success(tested->routine.sort(0, &p));
    expect_values(places, "places", EXACTLY);
    return true;
}

bool check_search(wick_dtype dtype) {
    search_problem p = {.dtype = dtype, .right = choose(2)};
    p.rows = ONE_OF(1, 1, 3, 40);
    p.width = choose_size();
    p.count = choose_size();
    FIT(work_limit, &p.rows, &p.width, &p.count);
    describe_case("%ld among %ld x %ld, right %d", p.count, p.rows, p.width, p.right);
    array sorted = make_array(dtype, p.rows * p.width), values = make_array(dtype, p.rows * p.count);
    array places = make_array(WICK_INT64, values.count);
    for (int64_t i = 0; i < sorted.count; i++)
        sorted.values[i] = (i % p.width ? sorted.values[i - 1] : -(double)p.width) + (double)choose(4);
    for (int64_t i = 0; i < values.count; i++)
        values.values[i] = choose_key(dtype, 7 * p.width);
    upload(sorted);
    upload(values);
    for (int64_t i = 0; i < values.count; i++) {
        const double *row = sorted.values + i / p.count * p.width;
        places.values[i] = 0;
        for (int64_t k = 0; k < p.width; k++)
            places.values[i] += p.right ? !(row[k] > values.values[i]) : !(row[k] >= values.values[i]);
    }
    p.sorted = sorted.data;
    p.values = values.data;
    p.places = places.data;
    expect_success(tested->routine.search(0, &p));
    expect_values(places, "places", EXACTLY);
    return true;
}

static double combined(const scan_problem *p, double a, double b) {
    if (p->is_logarithmic)
        return log(exp(a) + exp(b));
    if (p->mode >= OUTPUT_MAX)
        return isnan(a) || isnan(b) ? NAN : p->mode == OUTPUT_MAX ? fmax(a, b) : fmin(a, b);
    return p->mode == OUTPUT_SUM ? a + b : a * b;
}

/* Of small whole numbers, whose sums and products every order of the steps gets exactly right. */
bool check_scan(wick_dtype dtype) {
    scan_problem p = {.mode = OUTPUT_SUM + choose(4), .dtype = dtype};
    p.is_logarithmic = p.mode == OUTPUT_SUM && dtype >= WICK_FLOAT32 && choose(2);
    p.outer = ONE_OF(1, 1, 3, 40);
    p.length = choose_size();
    p.length *= ONE_OF(1, 1, 7, 70);
    p.inner = choose(2) ? 1 : choose_size();
    FIT(work_limit / 8, &p.outer, &p.length, &p.inner);
    describe_case("mode %d of %ld x %ld x %ld", p.mode, p.outer, p.length, p.inner);
    array x = make_array(dtype, p.outer * p.length * p.inner), y = make_array(dtype, x.count);
    for (int64_t i = 0; i < x.count; i++) {
        bool is_first = i / p.inner % p.length == 0;
        double before = is_first ? 1 : y.values[i - p.inner];
        double factor = fabs(before) < 1000 && choose(p.length) < 4 ? 3 : 1;
        x.values[i] = p.mode != OUTPUT_PRODUCT ? (double)choose(19) - 9 : choose(2) ? factor : -factor;
        if (p.mode >= OUTPUT_MAX && dtype >= WICK_FLOAT32 && !choose(2 * p.length))
            x.values[i] = NAN;
        y.values[i] = is_first ? x.values[i] : combined(&p, before, x.values[i]);
    }
    upload(x);
    p.x = x.data;
    p.y = y.data;
    expect_success(tested->routine.scan(0, &p));
    expect_values(y, "y", p.is_logarithmic ? 1 : EXACTLY);
    return true;
}
