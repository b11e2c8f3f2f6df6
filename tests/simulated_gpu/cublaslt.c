/* The simulated libcublasLt.so.13. Its algorithms take all the liberties that real ones may: each needs as much
 * alignment as the heuristic was promised, and those with a long inner dimension need a workspace. */
#include <cublasLt.h>
#include <stdlib.h>

#include "product.h"
#include "sim.h"

enum { MAX_ATTRIBUTES = 16, FULL_ALIGNMENT = 256, BIAS_ALIGNMENT = 16, LONG_INNER_SIZE = 128, WORKSPACE_BYTES = 4096 };

/* Every kind of descriptor is one of these: its attributes, by number. */
typedef struct descriptor {
    int64_t data[MAX_ATTRIBUTES];
} descriptor;

#define ATTRIBUTE(object, name) (((const descriptor *)(object))->data[CUBLASLT_##name])

struct cublasLtContext {
    CUcontext context;
};

const char *cublasLtGetStatusString(cublasStatus_t status) {
    return status == CUBLAS_STATUS_INVALID_VALUE      ? "an invalid value was passed"
           : status == CUBLAS_STATUS_NOT_INITIALIZED  ? "the handle's context is not current"
           : status == CUBLAS_STATUS_EXECUTION_FAILED ? "an operand is misaligned, or not in the device's memory"
                                                      : "another failure";
}

cublasStatus_t cublasLtCreate(cublasLtHandle_t *lightHandle) {
    static struct cublasLtContext handles[SIM_MAX_DEVICES];
    SIM_CALL("-");
    CUcontext context;
    if (sim_current(&context) != CUDA_SUCCESS || sim_unsafe_call())
        return CUBLAS_STATUS_NOT_INITIALIZED;
    *lightHandle = &handles[context->device];
    (*lightHandle)->context = context;
    return CUBLAS_STATUS_SUCCESS;
}

static void *create(descriptor contents) {
    descriptor *object = malloc(sizeof *object);
    if (object)
        *object = contents;
    return object;
}

static cublasStatus_t destroy(const char *function, void *object) {
    sim_note(function);
    free(object);
    return CUBLAS_STATUS_SUCCESS;
}

/* `right_size` is 0 for an attribute that is not simulated. */
static cublasStatus_t set(void *object, int attribute, const void *value, size_t size, size_t right_size) {
    if (right_size == 0 || size != right_size)
        return CUBLAS_STATUS_INVALID_VALUE;
    ((descriptor *)object)->data[attribute] = size == 4 ? *(const int32_t *)value : *(const int64_t *)value;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *matmulDesc, cublasComputeType_t computeType,
                                        cudaDataType_t scaleType) {
    SIM_CALL("compute=%d", (int)computeType);
    *matmulDesc = create((descriptor){{[CUBLASLT_MATMUL_DESC_COMPUTE_TYPE] = computeType,
                                       [CUBLASLT_MATMUL_DESC_SCALE_TYPE] = scaleType,
                                       [CUBLASLT_MATMUL_DESC_EPILOGUE] = CUBLASLT_EPILOGUE_DEFAULT}});
    return *matmulDesc ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}

cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *matLayout, cudaDataType type, uint64_t rows,
                                          uint64_t cols, int64_t ld) {
    SIM_CALL("type=%d", (int)type);
    *matLayout = create((descriptor){{[CUBLASLT_MATRIX_LAYOUT_TYPE] = type,
                                      [CUBLASLT_MATRIX_LAYOUT_ROWS] = (int64_t)rows,
                                      [CUBLASLT_MATRIX_LAYOUT_COLS] = (int64_t)cols,
                                      [CUBLASLT_MATRIX_LAYOUT_LD] = ld,
                                      [CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT] = 1}});
    return *matLayout ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}

cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *pref) {
    SIM_CALL("-");
    descriptor defaults = {{[CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK] = CUBLASLT_REDUCTION_SCHEME_MASK}};
    for (int i = 0; i < 4; i++)
        defaults.data[CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES + i] = FULL_ALIGNMENT;
    *pref = create(defaults);
    return *pref ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}

cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t matmulDesc) {
    return destroy(__func__, matmulDesc);
}

cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t matLayout) {
    return destroy(__func__, matLayout);
}

cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t pref) {
    return destroy(__func__, pref);
}

cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmulDesc, cublasLtMatmulDescAttributes_t attr,
                                              const void *buf, size_t sizeInBytes) {
    static const size_t sizes[MAX_ATTRIBUTES] = {[CUBLASLT_MATMUL_DESC_TRANSA] = 4,
                                                 [CUBLASLT_MATMUL_DESC_TRANSB] = 4,
                                                 [CUBLASLT_MATMUL_DESC_EPILOGUE] = 4,
                                                 [CUBLASLT_MATMUL_DESC_BIAS_POINTER] = 8};
    SIM_CALL("attribute=%d", (int)attr);
    return set(matmulDesc, attr, buf, sizeInBytes, (int)attr < MAX_ATTRIBUTES ? sizes[attr] : 0);
}

cublasStatus_t cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t matLayout, cublasLtMatrixLayoutAttribute_t attr,
                                                const void *buf, size_t sizeInBytes) {
    static const size_t sizes[MAX_ATTRIBUTES] = {[CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT] = 4,
                                                 [CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET] = 8};
    SIM_CALL("attribute=%d", (int)attr);
    return set(matLayout, attr, buf, sizeInBytes, (int)attr < MAX_ATTRIBUTES ? sizes[attr] : 0);
}

cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t pref,
                                                    cublasLtMatmulPreferenceAttributes_t attr, const void *buf,
                                                    size_t sizeInBytes) {
    static const size_t sizes[MAX_ATTRIBUTES] = {
        [CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES] = 8,   [CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK] = 4,
        [CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES] = 4, [CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES] = 4,
        [CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES] = 4, [CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES] = 4};
    SIM_CALL("attribute=%d", (int)attr);
    return set(pref, attr, buf, sizeInBytes, (int)attr < MAX_ATTRIBUTES ? sizes[attr] : 0);
}

/* Gives the strides and sizes of an operand as it is multiplied. False if its layout is not valid. */
static bool view(const sim_product *product, cublasLtMatrixLayout_t layout, int64_t operation, sim_matrix *matrix,
                 int64_t sizes[2]) {
    bool is_transposed = operation == CUBLAS_OP_T;
    int64_t leading = ATTRIBUTE(layout, MATRIX_LAYOUT_LD);
    sizes[is_transposed] = ATTRIBUTE(layout, MATRIX_LAYOUT_ROWS);
    sizes[!is_transposed] = ATTRIBUTE(layout, MATRIX_LAYOUT_COLS);
    *matrix = (sim_matrix){NULL, ATTRIBUTE(layout, MATRIX_LAYOUT_STRIDED_BATCH_OFFSET), is_transposed ? leading : 1,
                           is_transposed ? 1 : leading};
    return leading >= sizes[is_transposed] && ATTRIBUTE(layout, MATRIX_LAYOUT_TYPE) == product->type &&
           ATTRIBUTE(layout, MATRIX_LAYOUT_BATCH_COUNT) == product->batch;
}

static cublasStatus_t check(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation,
                            const cublasLtMatrixLayout_t layouts[4], sim_product *product) {
    CUcontext context;
    if (sim_current(&context) != CUDA_SUCCESS || handle->context != context)
        return CUBLAS_STATUS_NOT_INITIALIZED;
    *product = (sim_product){.type = (cudaDataType)ATTRIBUTE(layouts[3], MATRIX_LAYOUT_TYPE),
                             .batch = ATTRIBUTE(layouts[3], MATRIX_LAYOUT_BATCH_COUNT)};
    int64_t a[2], b[2], d[2];
    if (!view(product, layouts[0], ATTRIBUTE(operation, MATMUL_DESC_TRANSA), &product->a, a) ||
        !view(product, layouts[1], ATTRIBUTE(operation, MATMUL_DESC_TRANSB), &product->b, b) ||
        !view(product, layouts[3], CUBLAS_OP_N, &product->d, d) || layouts[2] != layouts[3] || a[0] != d[0] ||
        a[1] != b[0] || b[1] != d[1])
        return CUBLAS_STATUS_INVALID_VALUE;
    product->m = d[0];
    product->n = d[1];
    product->k = a[1];
    /* No less precision than TF32's is simulated, so asking for less is refused. */
    int64_t compute = ATTRIBUTE(operation, MATMUL_DESC_COMPUTE_TYPE);
    bool is_double = product->type == CUDA_R_64F;
    product->is_tf32 = product->type == CUDA_R_32F && compute == CUBLAS_COMPUTE_32F_FAST_TF32;
    bool is_precise = (product->is_tf32 || compute == (is_double ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F)) &&
                      ATTRIBUTE(operation, MATMUL_DESC_SCALE_TYPE) == (is_double ? CUDA_R_64F : CUDA_R_32F);
    return is_precise ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

/* An algorithm's `data` holds the alignments of A, B, C and D, and then the size of its workspace. */
cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc,
                                              cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc,
                                              cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc,
                                              cublasLtMatmulPreference_t preference, int requestedAlgoCount,
                                              cublasLtMatmulHeuristicResult_t heuristicResultsArray[],
                                              int *returnAlgoCount) {
    SIM_CALL("requested=%d", requestedAlgoCount);
    sim_product product;
    SIM_TRY(check(lightHandle, operationDesc, (cublasLtMatrixLayout_t[]){Adesc, Bdesc, Cdesc, Ddesc}, &product));
    bool splits =
        product.k >= LONG_INNER_SIZE && ATTRIBUTE(preference, MATMUL_PREF_MAX_WORKSPACE_BYTES) >= WORKSPACE_BYTES;
    cublasLtMatmulHeuristicResult_t choice = {.workspaceSize = splits ? WORKSPACE_BYTES : 0};
    for (int i = 0; i < 4; i++)
        choice.algo.data[i] = (uint64_t)ATTRIBUTE(preference, MATMUL_PREF_MIN_ALIGNMENT_A_BYTES + i);
    choice.algo.data[4] = choice.workspaceSize;
    heuristicResultsArray[0] = choice;
    *returnAlgoCount = 1;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t computeDesc, const void *alpha,
                              const void *A, cublasLtMatrixLayout_t Adesc, const void *B, cublasLtMatrixLayout_t Bdesc,
                              const void *beta, const void *C, cublasLtMatrixLayout_t Cdesc, void *D,
                              cublasLtMatrixLayout_t Ddesc, const cublasLtMatmulAlgo_t *algo, void *workspace,
                              size_t workspaceSizeInBytes, cudaStream_t stream) {
    SIM_CALL("rows=%d columns=%d", (int)ATTRIBUTE(Ddesc, MATRIX_LAYOUT_ROWS),
             (int)ATTRIBUTE(Ddesc, MATRIX_LAYOUT_COLS));
    sim_product p;
    SIM_TRY(check(lightHandle, computeDesc, (cublasLtMatrixLayout_t[]){Adesc, Bdesc, Cdesc, Ddesc}, &p));
    p.alpha = p.type == CUDA_R_64F ? *(const double *)alpha : *(const float *)alpha;
    bool adds_c = p.type == CUDA_R_64F ? *(const double *)beta != 0 : *(const float *)beta != 0;
    if (adds_c || C != D || workspaceSizeInBytes < algo->data[4])
        return CUBLAS_STATUS_INVALID_VALUE;

    bool has_bias = ATTRIBUTE(computeDesc, MATMUL_DESC_EPILOGUE) == CUBLASLT_EPILOGUE_BIAS;
    sim_product_call call = {p,
                             {A, B, D},
                             has_bias ? (void *)ATTRIBUTE(computeDesc, MATMUL_DESC_BIAS_POINTER) : NULL,
                             {algo->data[0], algo->data[1], algo->data[3]},
                             BIAS_ALIGNMENT,
                             workspace,
                             workspaceSizeInBytes,
                             FULL_ALIGNMENT};
    bool succeeded = (call.bias || !has_bias) && sim_multiply(lightHandle->context, stream, &call);
    return succeeded ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_EXECUTION_FAILED;
}

size_t cublasLtGetVersion(void) {
    return 130100;
}
