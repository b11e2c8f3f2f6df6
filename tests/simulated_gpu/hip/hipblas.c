/* The simulated libhipblas.so.2. As in rocBLAS, a handle has a workspace that each product overwrites, so two streams
 * that share a handle race. */
#include <stdatomic.h>

#include "backends/hip/rocm.h"
#include "product.h"
#include "sim.h"

enum { INVALID_VALUE = 3, EXECUTION_FAILED = 5, WORKSPACE_BYTES = 256 };

typedef struct blas_handle {
    int device;
    bool is_deterministic;
    hipStream_t stream;
    void *workspace;
} blas_handle;

const char *hipblasStatusToString(int status) {
    return status == INVALID_VALUE      ? "HIPBLAS_STATUS_INVALID_VALUE"
           : status == EXECUTION_FAILED ? "HIPBLAS_STATUS_EXECUTION_FAILED"
                                        : "another status";
}

int hipblasCreate(void **handle) {
    static blas_handle handles[SIM_MAX_STREAMS];
    static atomic_int count;
    SIM_CALL("-");
    blas_handle made = {0};
    if (hipGetDevice(&made.device) || hipMalloc(&made.workspace, WORKSPACE_BYTES))
        return HIPBLAS_STATUS_ALLOC_FAILED;
    int place = count++;
    if (place >= SIM_MAX_STREAMS)
        return HIPBLAS_STATUS_ALLOC_FAILED;
    handles[place] = made;
    *handle = &handles[place];
    return 0;
}

int hipblasSetStream(void *handle, hipStream_t stream) {
    SIM_CALL("-");
    ((blas_handle *)handle)->stream = stream;
    return 0;
}

int hipblasSetAtomicsMode(void *handle, int mode) {
    SIM_CALL("mode=%d", mode);
    ((blas_handle *)handle)->is_deterministic = mode == HIPBLAS_ATOMICS_NOT_ALLOWED;
    return 0;
}

/* False if BLAS would refuse it. */
static bool view(int operation, int rows, int columns, int leading, int64_t stride, sim_matrix *matrix) {
    bool is_transposed = operation == HIPBLAS_OP_T;
    *matrix = (sim_matrix){NULL, stride, is_transposed ? leading : 1, is_transposed ? 1 : leading};
    return (is_transposed || operation == HIPBLAS_OP_N) && leading >= (is_transposed ? columns : rows);
}

int hipblasGemmStridedBatchedEx_v2(void *handle, int a_operation, int b_operation, int m, int n, int k,
                                   const void *alpha, const void *a, int a_type, int a_leading, int64_t a_stride,
                                   const void *b, int b_type, int b_leading, int64_t b_stride, const void *beta,
                                   void *c, int c_type, int c_leading, int64_t c_stride, int batch, int compute_type,
                                   int algorithm) {
    SIM_CALL("rows=%d columns=%d", m, n);
    const blas_handle *own = handle;
    bool is_double = c_type == HIP_R_64F;
    /* HIP numbers these types as CUDA does. */
    sim_product p = {.type = c_type, .batch = batch, .m = m, .n = n, .k = k};
    p.alpha = is_double ? *(const double *)alpha : *(const float *)alpha;
    p.beta = is_double ? *(const double *)beta : *(const float *)beta;
    int device = -1;
    CUcontext context;
    if (hipGetDevice(&device) || device != own->device || sim_select(device) || sim_current(&context) ||
        !own->is_deterministic || a_type != c_type || b_type != c_type || algorithm != HIPBLAS_GEMM_DEFAULT ||
        compute_type != (is_double ? HIPBLAS_COMPUTE_64F : HIPBLAS_COMPUTE_32F) ||
        !view(a_operation, m, k, a_leading, a_stride, &p.a) || !view(b_operation, k, n, b_leading, b_stride, &p.b) ||
        !view(HIPBLAS_OP_N, m, n, c_leading, c_stride, &p.d))
        return INVALID_VALUE;
    uint64_t size = sim_type_size(p.type);
    sim_product_call call = {p, {a, b, c}, NULL, {size, size, size}, 1, own->workspace, WORKSPACE_BYTES, 1};
    return sim_multiply(context, (CUstream)own->stream, &call) ? 0 : EXECUTION_FAILED;
}
