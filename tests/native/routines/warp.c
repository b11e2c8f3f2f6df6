/* Sampling on a grid, forward and backward. */
#include <math.h>

#include "suite.h"

typedef struct operands {
    array input, grid, output, gradient, input_gradient, grid_gradient;
} operands;

/* In samples. `*slope` is its derivative. */
static double place_of(const warp_problem *p, int d, double coordinate, double *slope) {
    const double last = (double)p->sizes[d] - 1, low = p->aligns_corners ? 0 : -0.5, high = last - low;
    *slope = (high - low) / 2;
    double place = low + (coordinate + 1) * *slope;
    while (p->outside == WICK_PAD_REFLECT && (place < low || place > high)) {
        place = 2 * (place < low ? low : high) - place;
        *slope = -*slope;
    }
    if (p->outside == WICK_PAD_CONSTANT || (place > 0 && place < last))
        return place;
    *slope = 0;
    return place <= 0 ? 0 : last;
}

static void add_corner(const warp_problem *p, const operands *a, int64_t point, int corner) {
    double weight = 1, rates[SPATIAL_DIMS] = {1, 1, 1};
    int64_t seen = point / p->points;
    for (int d = 0; d < p->ndim; d++) {
        double slope, place = place_of(p, d, a->grid.values[(point + 1) * p->ndim - 1 - d], &slope);
        bool is_later = corner >> d & 1;
        double whole = (p->blends ? floor(place) : nearbyint(place)) + is_later;
        double share = p->blends ? 1 - fabs(place - whole) : 1;
        if (whole < 0 || whole >= (double)p->sizes[d])
            return;
        seen = seen * p->sizes[d] + (int64_t)whole;
        weight *= share;
        for (int other = 0; other < SPATIAL_DIMS; other++)
            rates[other] *= other != d ? share : is_later ? slope : -slope;
    }
    for (int64_t c = 0; c < p->channels; c++) {
        double x = a->input.values[seen * p->channels + c], g = a->gradient.values[point * p->channels + c];
        a->output.values[point * p->channels + c] += weight * x;
        a->input_gradient.values[seen * p->channels + c] += weight * g;
        for (int d = 0; d < p->ndim && d < SPATIAL_DIMS; d++)
            a->grid_gradient.values[(point + 1) * p->ndim - 1 - d] += rates[d] * x * g;
    }
}

bool check_warp(wick_dtype dtype) {
    if (!tested->routine.warp)
        return false;
    warp_problem p = {.dtype = dtype, .ndim = ONE_OF(2, 2, 3), .places = 1};
    p.blends = choose(4);
    p.aligns_corners = choose(2);
    p.outside = ONE_OF(WICK_PAD_CONSTANT, WICK_PAD_REFLECT, WICK_PAD_REPLICATE);
    p.batch = ONE_OF(1, 2, 5);
    p.channels = choose_size();
    p.points = choose_size();
    FIT(work_limit / 128, &p.batch, &p.channels, &p.points);
    for (int d = 0; d < p.ndim; d++)
        p.places *= p.sizes[d] = ONE_OF(1, 2, 3, 4, 7);
    describe_case("%ld images of %ld x %ld, %ld points, padding %d", p.batch, p.places, p.channels, p.points,
                  p.outside);
    operands a = {random_array(dtype, p.batch * p.places * p.channels, 1),
                  .grid = make_array(dtype, p.batch * p.points * p.ndim)};
    /* These places are exact in any dtype, and some fall on samples and edges. */
    for (int64_t i = 0; i < a.grid.count; i++)
        a.grid.values[i] = (double)(choose(49) - 24) / ONE_OF(4, 16, 16, 32);
    upload(a.grid);
    a.gradient = random_array(dtype, p.batch * p.points * p.channels, 1);
    a.output = make_array(dtype, a.gradient.count);
    a.input_gradient = make_array(dtype, a.input.count);
    a.grid_gradient = make_array(dtype, a.grid.count);
    for (int64_t point = 0; point < p.batch * p.points; point++)
        for (int corner = 0; corner < (p.blends ? 1 << p.ndim : 1); corner++)
            add_corner(&p, &a, point, corner);
    p.input = a.input.data;
    p.grid = a.grid.data;
    p.output = a.output.data;
    expect_success(tested->routine.warp(0, &p));
    expect_values(a.output, "output", 1);

    p.backward = true;
    p.output = a.gradient.data;
    p.input_gradient = choose(4) ? a.input_gradient.data : NULL;
    p.grid_gradient = p.blends && choose(4) ? a.grid_gradient.data : NULL;
    p.input = p.grid_gradient ? p.input : NULL;
    expect_success(tested->routine.warp(0, &p));
    if (p.input_gradient)
        expect_values(a.input_gradient, "input_gradient", 1);
    if (p.grid_gradient)
        expect_values(a.grid_gradient, "grid_gradient", sqrt((double)p.channels));
    return true;
}
