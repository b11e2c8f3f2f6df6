/* Shares a batch of matrix products among threads, and picks the kernel. */
#include "backends/cpu/kernels.h"
#include "backends/cpu/narrow_products.h"
#include "backends/cpu/onednn.h"
#include "backends/cpu/sharing.h"
#include "backends/cpu/widening.h"

enum {
    LONG_BAND = 96,   /* rows enough that each thread may as well copy the panels of b for itself */
    MOVE_AS_ROWS = 8, /* fetching b costs about as much as multiplying this many rows by it */
    PRODUCT_CYCLES = 150,
    LEAST_SUMMED_DEPTH = 64,
    /* Products in pairs take subnormal numbers for 0. libtorch's do too, but only above this many multiplications. */
    MOST_UNPAIRED = 4096
};

/* Each matrix of the result is cut into a grid, and a unit of work is one cell. */
typedef struct grid {
    matmul_problem problem;
    narrow_form form;
    const gemm_kernel *kernel;
    int64_t bands, strips, band_rows, strip_columns;
    int64_t last_k; /* when the matrices of the batch are pieces of one sum, the last one's; else 0 */
} grid;

static bool is_narrow(wick_dtype dtype) {
    return dtype_size(dtype) < 4;
}

static void multiply_cells(void *context, int64_t begin, int64_t end, char *scratch) {
    const grid *cells = context;
    const matmul_problem *whole = &cells->problem;
    int size = dtype_size(whole->dtype), c_size = dtype_size(cells->form.c_dtype);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t column = unit % cells->strips * cells->strip_columns;
        int64_t row = unit / cells->strips % cells->bands * cells->band_rows;
        int64_t matrix = unit / cells->strips / cells->bands;
        gemm cell = {.m = least(cells->band_rows, whole->m - row),
                     .n = least(cells->strip_columns, whole->n - column),
                     .k = cells->last_k && matrix + 1 == whole->batch ? cells->last_k : whole->k,
                     .a = whole->a,
                     .b = whole->b,
                     .bias = whole->bias ? (const char *)whole->bias + column * size : NULL,
                     .c = (char *)whole->c + ((matrix * whole->m + row) * whole->n + column) * c_size,
                     .c_stride = whole->n};
        cell.a.data = (const char *)cell.a.data + (matrix * cell.a.batch_stride + row * cell.a.row_stride) * size;
        cell.b.data = (const char *)cell.b.data + (matrix * cell.b.batch_stride + column * cell.b.column_stride) * size;
        if (is_narrow(whole->dtype))
            multiply_narrow(&cell, cells->form, scratch);
        else if (whole->dtype != WICK_FLOAT32 || !onednn_multiply(&cell))
            cells->kernel->multiply(&cell, scratch);
    }
}

/* Bands of rows are preferred, as that is how programs will share the result. */
static void cut(grid *cells, int threads) {
    const matmul_problem *whole = &cells->problem;
    int64_t parts = whole->batch % threads == 0 || whole->batch >= 8 * (int64_t)threads ? 1 : threads;
    int64_t bands = parts, panel = cells->kernel->columns;
    for (int64_t fewer = parts - 1; fewer >= 1 && whole->m < bands * LONG_BAND; fewer--)
        if (parts % fewer == 0 && (whole->n >= parts / fewer * panel || whole->m < bands * cells->kernel->rows))
            bands = fewer;
    int64_t vector = WIDEST_VECTOR / lane_size(lane_of(whole->dtype));
    cells->band_rows = divide_up(whole->m, bands);
    cells->strip_columns = divide_up(whole->n, parts / bands * vector) * vector;
    cells->bands = divide_up(whole->m, cells->band_rows);
    cells->strips = divide_up(whole->n, cells->strip_columns);
}

/* The same product, in the form that suits the kernels. */
static matmul_problem reshaped(matmul_problem problem) {
    if (problem.batch > 1 && problem.b.batch_stride == 0 &&
        problem.a.batch_stride == problem.m * problem.a.row_stride) {
        problem.m *= problem.batch;
        problem.batch = 1;
    }
    if (problem.n > 1 || problem.bias)
        return problem;
    return (matmul_problem){problem.dtype,         false, problem.batch, 1, problem.m, problem.k, transposed(problem.b),
                            transposed(problem.a), NULL,  problem.c};
}

/* The gradient of a weight sums over rows, which the ops before have left in different cores' caches. Cutting the sum
 * leaves them there, and only the small results travel. */
static bool is_better_summed(const matmul_problem *p, int threads) {
    if (p->batch > 1 || p->bias || p->k < (int64_t)threads * LEAST_SUMMED_DEPTH)
        return false;
    if (p->a.column_stride != 1 && p->b.column_stride == 1)
        return (double)p->k * (double)(p->m + p->n) >= 4 * (double)(p->m * p->n) * (threads - 1);
    return p->k >= LEAST_SUMMED_DEPTH * greatest(p->m, p->n);
}

static wick_error *multiply_and_sum(grid *cells, int threads) {
    matmul_problem *p = &cells->problem;
    int64_t depth = round_up(divide_up(p->k, threads), 2), count = p->m * p->n;
    p->batch = divide_up(p->k, depth);
    cells->last_k = p->k - (p->batch - 1) * depth;
    p->k = depth;
    p->a.batch_stride = depth * p->a.column_stride;
    p->b.batch_stride = depth * p->b.row_stride;
    widening wide;
    widening_begin(&wide, &cells->form.c_dtype);
    wick_dtype dtype = cells->form.c_dtype;
    void *total = widen_dense(&wide, p->c, true, count);
    block *loan;
    if (!wide.error)
        wide.error = cpu_host->borrow(WICK_CPU, (size_t)(p->batch * count * dtype_size(dtype)), &loan, &p->c);
    if (wide.error)
        return widening_end(&wide);
    wide.error = pool_run(threads, p->batch, multiply_cells, cells);
    if (!wide.error)
        wide.error = sum_parts(dtype, total, p->c, p->batch, count, count);
    cpu_host->give_back(loan);
    return widening_end(&wide);
}

static bool suits_pairs(const matmul_problem *p) {
    return p->dtype == WICK_BFLOAT16 && kernels.pairs.gemm.multiply &&
           (double)p->m * (double)p->n * (double)p->k > MOST_UNPAIRED;
}

wick_error *cpu_matmul(int device, const matmul_problem *problem) {
    (void)device;
    lane type = lane_of(problem->dtype);
    grid cells = {
        reshaped(*problem), {problem->dtype, problem->dtype, suits_pairs(problem)}, &kernels.gemm[type], 1, 1, 0, 0, 0};
    const matmul_problem *whole = &cells.problem;
    double vectors = (double)divide_up(whole->n * lane_size(type), kernels.vector_bytes);
    double cycles =
        (double)(whole->m + MOVE_AS_ROWS) * (double)whole->k * vectors / (cells.form.in_pairs ? 4 : 2) + PRODUCT_CYCLES;
    int threads = pool_threads_for(cycles * (double)whole->batch);
    cells.band_rows = whole->m;
    cells.strip_columns = whole->n;
    if (threads > 1 && is_better_summed(whole, threads))
        return multiply_and_sum(&cells, threads);
    if (threads > 1)
        cut(&cells, threads);
    return pool_run(threads, whole->batch * cells.bands * cells.strips, multiply_cells, &cells);
}
