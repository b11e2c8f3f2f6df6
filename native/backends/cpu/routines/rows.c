/* Softmaxes and norms. */
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { CYCLES_PER_ROW = 40, CYCLES_PER_VECTOR = 6, LEAST_PART_ROWS = 32, MOST_PARTS = 64 };

/* Each part of the rows has its own sums for the gradients of the weight and the bias. The cuts do not depend on the
 * number of threads. */
typedef struct summing_job {
    const rows_problem *problem;
    int64_t parts, row_bytes;
    void *sums; /* [parts][2][row_bytes] */
} summing_job;

static bool is_norm(const rows_problem *p) {
    return p->function == ROW_LAYER_NORM || p->function == ROW_GROUP_NORM;
}

static void run_rows(void *context, int64_t begin, int64_t end, char *scratch) {
    (void)scratch;
    const rows_problem *p = context;
    (is_norm(p) ? kernels.routine.norm[lane_of(p->dtype)] : kernels.routine.softmax)(p, begin, end);
}

static void run_parts(void *context, int64_t begin, int64_t end, char *scratch) {
    const summing_job *job = context;
    rows_problem p = *job->problem;
    for (int64_t part = begin; part < end; part++) {
        char *sums = memset((char *)job->sums + part * 2 * job->row_bytes, 0, (size_t)job->row_bytes * 2);
        p.weight_gradient = sums;
        p.bias_gradient = sums + job->row_bytes;
        run_rows(&p, p.rows * part / job->parts, p.rows * (part + 1) / job->parts, scratch);
    }
}

static wick_error *run_summing(const rows_problem *p, int threads) {
    summing_job job = {p, 1, round_up(p->width * dtype_size(p->dtype), WIDEST_VECTOR), NULL};
    while (job.parts < MOST_PARTS && p->rows >= 2 * job.parts * LEAST_PART_ROWS)
        job.parts *= 2;
    block *loan;
    wick_error *error = cpu_host->borrow(WICK_CPU, (size_t)(job.parts * 2 * job.row_bytes), &loan, &job.sums);
    if (error)
        return error;
    error = pool_run(threads, job.parts, run_parts, &job);
    void *const totals[] = {p->weight_gradient, p->bias_gradient};
    for (int i = 0; i < 2 && !error; i++)
        if (totals[i])
            error = sum_parts(p->dtype, totals[i], (char *)job.sums + i * job.row_bytes, job.parts,
                              2 * job.row_bytes / dtype_size(p->dtype), p->width);
    cpu_host->give_back(loan);
    return error;
}

static wick_error *run_lanes(rows_problem *p) {
    int64_t row_cycles = CYCLES_PER_ROW + p->width * dtype_size(p->dtype) / kernels.vector_bytes * CYCLES_PER_VECTOR;
    int threads = pool_threads_for((double)p->rows * (double)row_cycles);
    if (p->function == ROW_LAYER_NORM && p->backward && (p->weight_gradient || p->bias_gradient))
        return run_summing(p, threads);
    return pool_run(threads, p->rows, run_rows, p);
}

wick_error *cpu_rows(int device, const rows_problem *problem, bool *declined) {
    (void)device;
    *declined = problem->dtype == WICK_FLOAT64 && !is_norm(problem);
    if (*declined)
        return NULL;
    rows_problem p = *problem;
    int64_t count = p.rows * p.width, weights = p.function == ROW_GROUP_NORM ? p.groups * p.members : p.width;
    widening wide;
    widening_begin(&wide, &p.dtype);
    if (!p.backward || is_norm(&p))
        p.x = widen_dense(&wide, p.x, false, count);
    if (!p.backward || !is_norm(&p))
        p.y = widen_dense(&wide, p.y, !p.backward, count);
    if (p.backward) {
        p.gradient = widen_dense(&wide, p.gradient, false, count);
        p.x_gradient = widen_dense(&wide, p.x_gradient, true, count);
    }
    p.weight = widen_dense(&wide, p.weight, false, weights);
    p.bias = widen_dense(&wide, p.bias, false, weights);
    if (!wide.error)
        wide.error = run_lanes(&p);
    return widening_end(&wide);
}
