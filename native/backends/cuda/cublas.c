/* Matrix products in cuBLASLt. Its bias runs down a column, which is along a row of c. */
#include "backends/cuda/cublas.h"

#include <cublasLt.h>

#include "backends/cuda/libraries.h"
#include "backends/gpu/calls.h"
#include "backends/gpu/planner.h"
#include "backends/gpu/product.h"

// clang-format off
#define FUNCTIONS(X) \
    X(cublasLtCreate) X(cublasLtGetStatusString) X(cublasLtMatmul) X(cublasLtMatmulAlgoGetHeuristic) \
    X(cublasLtMatmulDescCreate) X(cublasLtMatmulDescDestroy) X(cublasLtMatmulDescSetAttribute) \
    X(cublasLtMatrixLayoutCreate) X(cublasLtMatrixLayoutDestroy) X(cublasLtMatrixLayoutSetAttribute) \
    X(cublasLtMatmulPreferenceCreate) X(cublasLtMatmulPreferenceDestroy) X(cublasLtMatmulPreferenceSetAttribute)
// clang-format on

/* What NVIDIA recommends for Hopper. A product borrows only as much as its algorithm needs. */
static const uint64_t workspace_limit = (uint64_t)32 << 20;

typedef struct session {
    struct {
        FUNCTIONS(GPU_POINTER)
    } api;
    cublasLtHandle_t handle;
} session;

typedef struct details {
    cublasLtMatmulDesc_t operation;
    cublasLtMatrixLayout_t layouts[3];
    cublasLtMatmulHeuristicResult_t choice;
} details;

static wick_error *check(const session *blas, cublasStatus_t status, const char *function) {
    if (status == CUBLAS_STATUS_SUCCESS)
        return NULL;
    return gpu_host->error(status == CUBLAS_STATUS_ALLOC_FAILED ? WICK_ERROR_MEMORY : WICK_ERROR_BACKEND,
                           "%s failed: %s", function, blas->api.cublasLtGetStatusString(status));
}

#define CALL(blas, function, ...) check(blas, (blas)->api.function(__VA_ARGS__), #function)
#define SET(blas, kind, object, attribute, value)                                                                      \
    CALL(blas, cublasLt##kind##SetAttribute, object, attribute, (const void *)&(value), sizeof(value))

static wick_error *load(const gpu_traits *device, session *blas, void **library) {
    static const char *const symbols[] = {FUNCTIONS(GPU_SYMBOL) NULL};
    static const cuda_toolkit_library wanted = {CUBLAS_STEM, CUBLAS_PACKAGE, symbols, 0};
    return cuda_toolkit_open(&wanted, device, &blas->api, library);
}

wick_error *cuda_blas_library(const gpu_traits *device, void **library) {
    return load(device, &(session){0}, library);
}

static wick_error *open_session(const gpu_traits *device, void *state) {
    session *blas = state;
    GPU_TRY(load(device, blas, &(void *){NULL}));
    return CALL(blas, cublasLtCreate, &blas->handle);
}

static wick_error *create_layout(const session *blas, const gpu_product_shape *shape, const gpu_matrix_shape *matrix,
                                 cublasLtMatrixLayout_t *layout) {
    static const cudaDataType types[] = {[WICK_FLOAT16] = CUDA_R_16F,
                                         [WICK_BFLOAT16] = CUDA_R_16BF,
                                         [WICK_FLOAT32] = CUDA_R_32F,
                                         [WICK_FLOAT64] = CUDA_R_64F};
    GPU_TRY(CALL(blas, cublasLtMatrixLayoutCreate, layout, types[shape->dtype], (uint64_t)matrix->rows,
                 (uint64_t)matrix->columns, matrix->leading));
    int32_t batch = (int32_t)shape->batch;
    GPU_TRY(SET(blas, MatrixLayout, *layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, batch));
    return SET(blas, MatrixLayout, *layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, matrix->batch_stride);
}

static wick_error *set_bias(const session *blas, const details *own, uintptr_t bias) {
    return SET(blas, MatmulDesc, own->operation, CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias);
}

static wick_error *create_operation(const session *blas, const gpu_product_shape *shape, details *own) {
    bool is_double = shape->dtype == WICK_FLOAT64;
    cublasComputeType_t compute = is_double          ? CUBLAS_COMPUTE_64F
                                  : shape->uses_tf32 ? CUBLAS_COMPUTE_32F_FAST_TF32
                                                     : CUBLAS_COMPUTE_32F;
    GPU_TRY(CALL(blas, cublasLtMatmulDescCreate, &own->operation, compute, is_double ? CUDA_R_64F : CUDA_R_32F));
    int32_t first = shape->matrices[0].is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    int32_t second = shape->matrices[1].is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    GPU_TRY(SET(blas, MatmulDesc, own->operation, CUBLASLT_MATMUL_DESC_TRANSA, first));
    GPU_TRY(SET(blas, MatmulDesc, own->operation, CUBLASLT_MATMUL_DESC_TRANSB, second));
    if (!shape->has_bias)
        return NULL;
    uint32_t epilogue = CUBLASLT_EPILOGUE_BIAS;
    GPU_TRY(SET(blas, MatmulDesc, own->operation, CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue));
    /* The heuristic reads only the pointer's alignment, and every bias that is passed later has this one. */
    return set_bias(blas, own, GPU_ALIGNMENT);
}

static wick_error *choose_algorithm(const session *blas, const gpu_product_shape *shape, details *own,
                                    cublasLtMatmulPreference_t preference) {
    uint32_t first = (uint32_t)shape->matrices[0].alignment, second = (uint32_t)shape->matrices[1].alignment,
             result = (uint32_t)shape->matrices[2].alignment;
    GPU_TRY(SET(blas, MatmulPreference, preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, workspace_limit));
    GPU_TRY(SET(blas, MatmulPreference, preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, first));
    GPU_TRY(SET(blas, MatmulPreference, preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, second));
    GPU_TRY(SET(blas, MatmulPreference, preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, result));
    GPU_TRY(SET(blas, MatmulPreference, preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, result));
    /* The other ways to split the inner dimension would round partial sums to 16 bits. */
    uint32_t schemes = dtype_size((wick_dtype)shape->dtype) == 2 ? CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE
                                                                 : CUBLASLT_REDUCTION_SCHEME_MASK;
    GPU_TRY(SET(blas, MatmulPreference, preference, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, schemes));

    int found = 0;
    GPU_TRY(CALL(blas, cublasLtMatmulAlgoGetHeuristic, blas->handle, own->operation, own->layouts[0], own->layouts[1],
                 own->layouts[2], own->layouts[2], preference, 1, &own->choice, &found));
    return check(blas, found > 0 ? own->choice.state : CUBLAS_STATUS_NOT_SUPPORTED, "cublasLtMatmulAlgoGetHeuristic");
}

static wick_error *build(const void *state, gpu_library_plan *plan) {
    const session *blas = state;
    const gpu_product_shape *shape = plan->shape;
    details *own = plan->details;
    GPU_TRY(create_operation(blas, shape, own));
    for (int i = 0; i < 3; i++)
        GPU_TRY(create_layout(blas, shape, &shape->matrices[i], &own->layouts[i]));
    cublasLtMatmulPreference_t preference;
    GPU_TRY(CALL(blas, cublasLtMatmulPreferenceCreate, &preference));
    wick_error *error = choose_algorithm(blas, shape, own, preference);
    (void)blas->api.cublasLtMatmulPreferenceDestroy(preference);
    plan->workspace_size = own->choice.workspaceSize;
    return error;
}

static void destroy(const void *state, gpu_library_plan *plan) {
    const session *blas = state;
    const details *own = plan->details;
    if (own->operation)
        (void)blas->api.cublasLtMatmulDescDestroy(own->operation);
    for (int i = 0; i < 3; i++)
        if (own->layouts[i])
            (void)blas->api.cublasLtMatrixLayoutDestroy(own->layouts[i]);
}

static wick_error *run(void *state, gpu_library_plan *plan, const void *work, void *workspace, const gpu_queue *queue) {
    const session *blas = state;
    const details *own = plan->details;
    const matmul_problem *problem = work;
    const void *alpha = gpu_scale(problem->dtype, true), *beta = gpu_scale(problem->dtype, false);
    if (problem->bias)
        GPU_TRY(set_bias(blas, own, (uintptr_t)problem->bias));
    cublasStatus_t status =
        blas->api.cublasLtMatmul(blas->handle, own->operation, alpha, problem->b.data, own->layouts[0], problem->a.data,
                                 own->layouts[1], beta, problem->c, own->layouts[2], problem->c, own->layouts[2],
                                 &own->choice.algo, workspace, plan->workspace_size, queue->stream);
    plan->is_supported = status != CUBLAS_STATUS_NOT_SUPPORTED;
    return plan->is_supported ? check(blas, status, "cublasLtMatmul") : NULL;
}

static wick_error *multiply(gpu_queue *queue, const matmul_problem *problem, bool *done) {
    static gpu_planner planner = {.setting = "WICK_CUDA_BLAS",
                                  .fallback = GPU_PRODUCT_FALLBACK,
                                  .session_size = sizeof(session),
                                  .shape_size = sizeof(gpu_product_shape),
                                  .problem_size = sizeof *problem,
                                  .details_size = sizeof(details),
                                  .open = open_session,
                                  .build = build,
                                  .destroy = destroy,
                                  .run = run};
    gpu_product_shape shape;
    return gpu_shape_of_product(problem, &shape) ? gpu_run_planned(&planner, queue, &shape, problem, done) : NULL;
}

wick_error *cuda_matmul(gpu_queue *queue, const matmul_problem *problem, bool *done) {
    if ((uintptr_t)problem->bias % GPU_ALIGNMENT == 0)
        return multiply(queue, problem, done);
    /* Some of cuBLASLt's kernels fault on a bias that is not aligned, whatever the heuristic was told. */
    size_t size = (size_t)problem->n * (size_t)dtype_size(problem->dtype);
    block *loan;
    void *bias;
    GPU_TRY(gpu_borrow(queue, size, &loan, &bias));
    matmul_problem aligned = *problem;
    aligned.bias = bias;
    wick_error *error = gpu_call_copy(queue, GPU_WITHIN, bias, problem->bias, size);
    return gpu_give_back(loan, error ? error : multiply(queue, &aligned, done));
}
