/* Norms with the channels last. */
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { CYCLES_PER_VECTOR = 4, LEAST_PART_ROWS = 128, ENOUGH_PARTS = 32 };

/* The rows of each matrix are cut into parts, in a way that does not depend on the number of threads. */
typedef struct columns_job {
    const columns_problem *problem;
    int64_t parts, pitch;
    void *sums; /* [batch][parts][pitch] doubles, each starting with [2][width] */
} columns_job;

static void run_parts(void *context, int64_t begin, int64_t end, char *scratch) {
    (void)scratch;
    const columns_job *job = context;
    const columns_problem *p = job->problem;
    for (int64_t part = begin; part < end; part++) {
        int64_t first = p->rows * part / job->parts, stop = p->rows * (part + 1) / job->parts;
        if (p->function == COLUMN_GRADIENT) {
            kernels.routine.blend_columns[lane_of(p->dtype)](p, first, stop);
            continue;
        }
        double *sums = memset((double *)job->sums + part * job->pitch, 0, (size_t)job->pitch * sizeof(double));
        kernels.routine.sum_columns[lane_of(p->dtype)](p, first, stop, sums);
    }
}

static void join_parts(const columns_job *job, int64_t matrix) {
    const columns_problem *p = job->problem;
    const int64_t width = p->width;
    double *sums = (double *)job->sums + matrix * job->parts * job->pitch;
    for (int64_t part = 1; part < job->parts; part++) {
        const double *later = sums + part * job->pitch;
        const int64_t earlier = p->rows * part / job->parts, rows = p->rows * (part + 1) / job->parts - earlier;
        const double weight = joining_weight(earlier, rows);
        for (int64_t i = 0; i < width && p->function == COLUMN_MOMENTS; i++) {
            double distance = later[i] / (double)rows - sums[i] / (double)earlier;
            sums[width + i] += weight * distance * distance;
        }
        for (int64_t i = 0; i < 2 * width; i++)
            sums[i] += later[i];
    }
    const double divisor = p->function == COLUMN_MOMENTS ? (double)p->rows : 1;
    for (int which = 0; which < 2; which++, sums += width)
        for (int64_t i = 0; i < width; i++)
            if (p->dtype == WICK_FLOAT32)
                ((float *)p->results[which])[matrix * width + i] = (float)(sums[i] / divisor);
            else
                ((double *)p->results[which])[matrix * width + i] = sums[i] / divisor;
}

wick_error *cpu_columns(int device, const columns_problem *problem) {
    (void)device;
    const int64_t batch = problem->batch,
                  vectors = divide_up(problem->width * dtype_size(problem->dtype), kernels.vector_bytes);
    const int threads = pool_threads_for((double)(batch * problem->rows * vectors) * CYCLES_PER_VECTOR);
    columns_job job = {problem, 1, round_up(2 * problem->width, WIDEST_VECTOR / sizeof(double)), NULL};
    while (batch * job.parts < ENOUGH_PARTS && problem->rows >= 2 * job.parts * LEAST_PART_ROWS)
        job.parts *= 2;
    if (problem->function == COLUMN_GRADIENT)
        return pool_run(threads, batch * job.parts, run_parts, &job);
    block *loan;
    wick_error *error =
        cpu_host->borrow(WICK_CPU, (size_t)(batch * job.parts * job.pitch) * sizeof(double), &loan, &job.sums);
    if (error)
        return error;
    error = pool_run(threads, batch * job.parts, run_parts, &job);
    for (int64_t matrix = 0; matrix < batch && !error; matrix++)
        join_parts(&job, matrix);
    cpu_host->give_back(loan);
    return error;
}
