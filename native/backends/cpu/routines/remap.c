/* Copies through a list of places along each dimension. */
#include "backends/cpu/routines/routines.h"

enum { CYCLES_PER_ROW = 8, CYCLES_PER_VECTOR = 6 };

static void remap_rows(void *context, int64_t begin, int64_t end, char *scratch) {
    kernels.routine.remap(context, begin, end, scratch);
}

wick_error *cpu_remap(int device, const remap_problem *problem) {
    (void)device;
    remap_problem p = *problem;
    int64_t rows = p.batch * p.to_sizes[0] * p.to_sizes[1];
    int64_t row_cycles = CYCLES_PER_ROW + p.to_sizes[2] * p.element_size / kernels.vector_bytes * CYCLES_PER_VECTOR;
    return pool_run(pool_threads_for((double)rows * (double)row_cycles), rows, remap_rows, &p);
}
