/* The simulated libcudnn_graph.so.9. Its heuristic offers, before a plain engine, one of each kind that a caller must
 * pass over. */
#include "cudnn_descriptors.h"
#include "sim.h"

enum { WORKSPACE_BYTES = 1000, WORKSPACE_ALIGNMENT = 128 };

static const struct engine {
    int note; /* or -1 */
    bool applies, can_run;
    int64_t workspace;
} engines[] = {
    {CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC, true, false, 0},
    {CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS, true, false, 0},
    {-1, false, false, 0},
    {-1, true, false, (int64_t)1 << 40},
    {CUDNN_NUMERICAL_NOTE_TENSOR_CORE, true, true, WORKSPACE_BYTES},
    {-1, true, true, 0},
};
enum { ENGINES = sizeof engines / sizeof *engines };

struct cudnnContext {
    CUcontext context;
    CUstream stream;
};

size_t cudnnGetVersion(void) {
    return 92000;
}

size_t cudnnGetCudartVersion(void) {
    return CUDA_VERSION;
}

const char *cudnnGetErrorString(cudnnStatus_t status) {
    return status == CUDNN_STATUS_BAD_PARAM          ? "CUDNN_STATUS_BAD_PARAM"
           : status == CUDNN_STATUS_NOT_SUPPORTED    ? "CUDNN_STATUS_NOT_SUPPORTED"
           : status == CUDNN_STATUS_EXECUTION_FAILED ? "CUDNN_STATUS_EXECUTION_FAILED"
                                                     : "another status";
}

cudnnStatus_t cudnnCreate(cudnnHandle_t *handle) {
    static struct cudnnContext handles[SIM_MAX_DEVICES];
    SIM_CALL("-");
    CUcontext context;
    if (sim_current(&context) != CUDA_SUCCESS || sim_unsafe_call())
        return CUDNN_STATUS_NOT_INITIALIZED;
    *handle = &handles[context->device];
    (*handle)->context = context;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t streamId) {
    SIM_CALL("-");
    handle->stream = streamId;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor) {
    sim_descriptor *target = descriptor;
    SIM_CALL("type=%d", (int)target->type);
    SIM_TRY(sim_complete(target));
    if (target->type == CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR && !engines[target->engine].applies)
        return CUDNN_STATUS_NOT_SUPPORTED;
    target->is_final = true;
    return CUDNN_STATUS_SUCCESS;
}

/* Fills in a descriptor that the caller has made. */
static cudnnStatus_t derive(sim_descriptor *target, cudnnBackendDescriptorType_t type, const sim_descriptor *source,
                            int engine) {
    if (target->type != type)
        return CUDNN_STATUS_BAD_PARAM;
    *target = (sim_descriptor){.type = type, .is_final = true, .convolution = source->convolution, .engine = engine};
    return CUDNN_STATUS_SUCCESS;
}

/* Only the fallback list has an engine for double precision. */
static cudnnStatus_t list_engines(const sim_descriptor *heuristic, int64_t room, int64_t *count, void **results) {
    bool is_fallback = sim_attribute_of(heuristic, CUDNN_ATTR_ENGINEHEUR_MODE)->choice == CUDNN_HEUR_MODE_FALLBACK;
    *count = is_fallback ? 1 : heuristic->convolution.type == CUDA_R_64F ? 0 : ENGINES;
    for (int i = 0; i < room && i < *count; i++)
        SIM_TRY(derive(results[i], CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, heuristic, is_fallback ? ENGINES - 1 : i));
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t attributeName,
                                       cudnnBackendAttributeType_t attributeType, int64_t requestedElementCount,
                                       int64_t *elementCount, void *arrayOfElements) {
    SIM_CALL("attribute=%d", (int)attributeName);
    const sim_descriptor *source = descriptor;
    const struct engine *engine = &engines[source->engine];
#define ASKS(owner, name, kind)                                                                                        \
    (source->is_final && source->type == CUDNN_BACKEND_##owner##_DESCRIPTOR &&                                         \
     attributeName == CUDNN_ATTR_##owner##_##name && attributeType == CUDNN_TYPE_##kind)
    if (ASKS(ENGINEHEUR, RESULTS, BACKEND_DESCRIPTOR))
        return list_engines(source, requestedElementCount, elementCount, (void **)arrayOfElements);
    *elementCount = 1;
    if (ASKS(ENGINECFG, ENGINE, BACKEND_DESCRIPTOR))
        return derive(*(void **)arrayOfElements, CUDNN_BACKEND_ENGINE_DESCRIPTOR, source, source->engine);
    if (ASKS(ENGINE, NUMERICAL_NOTE, NUMERICAL_NOTE)) {
        *elementCount = engine->note >= 0;
        *(int *)arrayOfElements = engine->note;
    } else if (ASKS(EXECUTION_PLAN, WORKSPACE_SIZE, INT64)) {
        *(int64_t *)arrayOfElements = engine->workspace;
    } else {
        return CUDNN_STATUS_BAD_PARAM;
    }
    return CUDNN_STATUS_SUCCESS;
}

typedef struct execution {
    sim_convolution problem; /* with the device's addresses */
    void *workspace;
    size_t workspace_size;
} execution;

static void take_addresses(const sim_descriptor *pack, sim_convolution *problem) {
    const sim_attribute *identifiers = sim_attribute_of(pack, CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
    const sim_attribute *pointers = sim_attribute_of(pack, CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS);
    for (sim_tensor *array = problem->arrays; array < problem->arrays + SIM_ARRAYS; array++)
        for (int i = 0; i < identifiers->count && i < pointers->count; i++)
            if (identifiers->integers[i] == array->identifier)
                array->data = pointers->pointers[i];
}

static CUresult execute(CUcontext context, const void *details) {
    const execution *self = details;
    sim_convolution problem = self->problem;
    for (sim_tensor *array = problem.arrays; array < problem.arrays + SIM_ARRAYS; array++) {
        array->data = sim_operand(context, array->data, (size_t)sim_count_of(array) * sim_type_size(problem.type),
                                  (uint64_t)array->alignment, array - problem.arrays == problem.written);
        if (!array->data)
            return CUDA_ERROR_INVALID_VALUE;
    }
    bool succeeded = sim_spoil(context, self->workspace, self->workspace_size, WORKSPACE_ALIGNMENT) &&
                     (!sim_begin_launch() || sim_convolve(&problem));
    return succeeded ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

cudnnStatus_t cudnnBackendExecute(cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
                                  cudnnBackendDescriptor_t variantPack) {
    const sim_descriptor *plan = executionPlan, *pack = variantPack;
    SIM_CALL("engine=%d", plan->engine);
    CUcontext context;
    if (sim_current(&context) != CUDA_SUCCESS || handle->context != context ||
        plan->type != CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR || !plan->is_final ||
        pack->type != CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR || !pack->is_final)
        return CUDNN_STATUS_BAD_PARAM;
    const struct engine *engine = &engines[plan->engine];
    execution work = {plan->convolution, sim_attribute_of(pack, CUDNN_ATTR_VARIANT_PACK_WORKSPACE)->pointers[0],
                      (size_t)engine->workspace};
    work.problem.is_tf32 = engine->note == CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
    take_addresses(pack, &work.problem);
    bool succeeded =
        engine->can_run && sim_submit(context, handle->stream, execute, &work, sizeof work) == CUDA_SUCCESS;
    return succeeded ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_EXECUTION_FAILED;
}
