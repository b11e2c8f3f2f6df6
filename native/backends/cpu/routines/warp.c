/* Sampling on a grid. */
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { CYCLES_PER_VECTOR = 4 };

static void warp_points(void *context, int64_t begin, int64_t end, char *scratch) {
    (void)scratch;
    const warp_problem *p = context;
    kernels.routine.warp[lane_of(p->dtype)](p, begin, end);
}

/* The points of an image may meet in its gradient, so they stay on one thread. */
static void warp_images(void *context, int64_t begin, int64_t end, char *scratch) {
    const warp_problem *p = context;
    const int64_t bytes = p->places * p->channels * dtype_size(p->dtype);
    for (int64_t image = begin; image < end; image++) {
        memset((char *)p->input_gradient + image * bytes, 0, (size_t)bytes);
        warp_points(context, image * p->points, (image + 1) * p->points, scratch);
    }
}

static wick_error *warp_lanes(warp_problem *p) {
    double vectors = (double)divide_up(p->channels * dtype_size(p->dtype), kernels.vector_bytes);
    int threads = pool_threads_for((double)(p->batch * p->points) * (p->blends ? 1 << p->ndim : 1) * vectors *
                                   (p->backward ? 3 : 1) * CYCLES_PER_VECTOR);
    return p->input_gradient ? pool_run(threads, p->batch, warp_images, p)
                             : pool_run(threads, p->batch * p->points, warp_points, p);
}

wick_error *cpu_warp(int device, const warp_problem *problem) {
    (void)device;
    warp_problem p = *problem;
    const int64_t inputs = p.batch * p.places * p.channels, points = p.batch * p.points;
    widening wide;
    widening_begin(&wide, &p.dtype);
    p.input = widen_dense(&wide, p.input, false, inputs);
    p.grid = widen_dense(&wide, p.grid, false, points * p.ndim);
    p.output = widen_dense(&wide, p.output, !p.backward, points * p.channels);
    p.input_gradient = widen_dense(&wide, p.input_gradient, true, inputs);
    p.grid_gradient = widen_dense(&wide, p.grid_gradient, true, points * p.ndim);
    if (!wide.error)
        wide.error = warp_lanes(&p);
    return widening_end(&wide);
}
