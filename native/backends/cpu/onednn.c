#include "backends/cpu/onednn.h"

#ifdef WICK_ONEDNN
#include <oneapi/dnnl/dnnl.h>
#include <string.h>

#include "os/library.h"
#include "os/thread.h"

/* Below these sizes Wick's own kernel is as fast, and spares the process from loading oneDNN. */
#define LEAST_MULTIPLICATIONS 0x1p28
enum { LEAST_SIDE = 384 };

static os_once load_once = OS_ONCE_INIT;
/* Unlike a matmul primitive, this generates its code once and not for each shape, and it is as fast. */
static __typeof__(dnnl_sgemm) *sgemm;
static atomic_int callers;
static bool is_abandoned;

/* A thread that was inside oneDNN at the fork may have left one of its locks taken. */
static void after_fork(void) {
    is_abandoned |= atomic_load(&callers) > 0;
}

static void load(void) {
    os_on_fork(NULL, NULL, after_fork);
    char path[OS_PATH_MAX];
    const char *why = "it was not found";
    void *library = os_path_beside_self("libwick_dnnl.so", path, sizeof path) ? os_library_open(path, &why) : NULL;
    if (library)
        sgemm = (__typeof__(sgemm))os_library_function(library, "wick_dnnl_sgemm");
    if (sgemm)
        cpu_host->log(LOG_INFO, "cpu: loaded %s", path);
    else
        cpu_host->log(LOG_WARNING, "cpu: large matrix products will be slower without libwick_dnnl.so: %s", why);
}

/* An operand as BLAS describes it. */
typedef struct blas_operand {
    char order;
    int64_t pitch;
} blas_operand;

static blas_operand blas_form(const matrix_operand *matrix) {
    return matrix->column_stride == 1 ? (blas_operand){'N', matrix->row_stride}
                                      : (blas_operand){'T', matrix->column_stride};
}

static bool call_sgemm(const gemm *problem) {
    for (int64_t row = 0; problem->bias && row < problem->m; row++)
        memcpy((float *)problem->c + row * problem->c_stride, problem->bias, (size_t)problem->n * sizeof(float));
    blas_operand a = blas_form(&problem->a), b = blas_form(&problem->b);
    return sgemm(a.order, b.order, problem->m, problem->n, problem->k, 1, problem->a.data, a.pitch, problem->b.data,
                 b.pitch, problem->bias ? 1 : 0, problem->c, problem->c_stride) == dnnl_success;
}

bool onednn_multiply(const gemm *problem) {
    uintptr_t addresses = (uintptr_t)problem->a.data | (uintptr_t)problem->b.data | (uintptr_t)problem->c;
    if (least(least(problem->m, problem->n), problem->k) < LEAST_SIDE || addresses % sizeof(float) || is_abandoned ||
        (double)problem->m * (double)problem->n * (double)problem->k < LEAST_MULTIPLICATIONS)
        return false;
    atomic_fetch_add(&callers, 1);
    os_run_once(&load_once, load);
    bool is_done = sgemm && call_sgemm(problem);
    atomic_fetch_sub(&callers, 1);
    return is_done;
}

#else

bool onednn_multiply(const gemm *problem) {
    (void)problem;
    return false;
}

#endif
