/* Matrix products in hipBLAS. It takes no bias, so that is written to c first and the product is added, which still
 * rounds only once. */
#include "backends/gpu/planner.h"
#include "backends/gpu/product.h"
#include "backends/hip/api.h"

// clang-format off
#define FUNCTIONS(X) \
    X(hipblasStatusToString) X(hipblasCreate) X(hipblasSetStream) X(hipblasSetAtomicsMode) \
    X(hipblasGemmStridedBatchedEx_v2)
// clang-format on

enum { HIPBLAS_MAJOR = 2 }; /* that of ROCm 6 */

typedef struct session {
    struct {
        FUNCTIONS(GPU_POINTER)
    } api;
    /* A handle has a workspace of its own, so streams cannot share one. */
    void *handles[STREAMS_PER_DEVICE];
    bool is_ready[STREAMS_PER_DEVICE];
    void *streams[STREAMS_PER_DEVICE]; /* a capture borrows the handle of the stream on which its graph will run */
} session;

static wick_error *check(const session *blas, int status, const char *function) {
    wick_status code = status == HIPBLAS_STATUS_ALLOC_FAILED ? WICK_ERROR_MEMORY : WICK_ERROR_BACKEND;
    return status ? gpu_host->error(code, "%s failed: %s", function, blas->api.hipblasStatusToString(status)) : NULL;
}

#define CALL(blas, function, ...) check(blas, (blas)->api.function(__VA_ARGS__), #function)

static wick_error *load(session *blas, void **library) {
    static const char *const symbols[] = {FUNCTIONS(GPU_SYMBOL) NULL};
    static const gpu_library wanted = {"libhipblas.so", HIPBLAS_MAJOR, HIPBLAS_MAJOR, symbols, ROCM_ADVICE("hipblas")};
    return gpu_library_open(&wanted, &blas->api, library);
}

wick_error *hip_blas_library(const gpu_traits *device, void **library) {
    (void)device;
    return load(&(session){0}, library);
}

static wick_error *open_session(const gpu_traits *device, void *state) {
    (void)device;
    return load(state, &(void *){NULL});
}

static wick_error *prepare_handle(session *blas, int stream, const gpu_queue *queue) {
    void *handle = blas->handles[stream];
    if (!handle)
        GPU_TRY(CALL(blas, hipblasCreate, &handle));
    blas->handles[stream] = handle;
    blas->is_ready[stream] = false;
    blas->streams[stream] = queue->stream;
    GPU_TRY(CALL(blas, hipblasSetStream, handle, queue->stream));
    /* Or the same inputs might not give the same bits. */
    GPU_TRY(CALL(blas, hipblasSetAtomicsMode, handle, HIPBLAS_ATOMICS_NOT_ALLOWED));
    blas->is_ready[stream] = true;
    return NULL;
}

static wick_error *run(void *state, gpu_library_plan *plan, const void *work, void *workspace, const gpu_queue *queue) {
    static const int types[] = {[WICK_FLOAT16] = HIP_R_16F,
                                [WICK_BFLOAT16] = HIP_R_16BF,
                                [WICK_FLOAT32] = HIP_R_32F,
                                [WICK_FLOAT64] = HIP_R_64F};
    (void)workspace;
    session *blas = state;
    const matmul_problem *problem = work;
    const gpu_matrix_shape *b = ((const gpu_product_shape *)plan->shape)->matrices, *a = b + 1, *c = b + 2;
    int stream = queue->number / STREAM_UNIT, type = types[problem->dtype];
    if (!blas->is_ready[stream] || blas->streams[stream] != queue->stream)
        GPU_TRY(prepare_handle(blas, stream, queue));
    int status = blas->api.hipblasGemmStridedBatchedEx_v2(
        blas->handles[stream], b->is_transposed ? HIPBLAS_OP_T : HIPBLAS_OP_N,
        a->is_transposed ? HIPBLAS_OP_T : HIPBLAS_OP_N, (int)problem->n, (int)problem->m, (int)problem->k,
        gpu_scale(problem->dtype, true), problem->b.data, type, (int)b->leading, b->batch_stride, problem->a.data, type,
        (int)a->leading, a->batch_stride, gpu_scale(problem->dtype, problem->bias), problem->c, type, (int)c->leading,
        c->batch_stride, (int)problem->batch, type == HIP_R_64F ? HIPBLAS_COMPUTE_64F : HIPBLAS_COMPUTE_32F,
        HIPBLAS_GEMM_DEFAULT);
    plan->is_supported = status != HIPBLAS_STATUS_NOT_SUPPORTED && status != HIPBLAS_STATUS_ARCH_MISMATCH;
    return plan->is_supported ? check(blas, status, "hipblasGemmStridedBatchedEx") : NULL;
}

wick_error *hip_matmul(gpu_queue *queue, const matmul_problem *problem, bool *done) {
    static gpu_planner planner = {.setting = "WICK_HIP_BLAS",
                                  .fallback = GPU_PRODUCT_FALLBACK,
                                  .session_size = sizeof(session),
                                  .shape_size = sizeof(gpu_product_shape),
                                  .problem_size = sizeof *problem,
                                  .open = open_session,
                                  .run = run};
    gpu_product_shape shape;
    if (!gpu_shape_of_product(problem, &shape))
        return NULL;
    if (problem->bias) {
        GPU_TRY(gpu_run_planned(&planner, queue, &shape, NULL, done));
        if (!*done)
            return NULL;
        GPU_TRY(gpu_rearrange(queue, (int64_t[]){1, problem->batch * problem->m, problem->n},
                              (program_array){problem->c, problem->dtype, {0, problem->n, 1}},
                              (program_array){(void *)problem->bias, problem->dtype, {0, 0, 1}}));
    }
    return gpu_run_planned(&planner, queue, &shape, problem, done);
}
