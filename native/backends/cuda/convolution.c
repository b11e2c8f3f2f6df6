/* Convolutions in cuDNN, each a graph of one operation. */
#include "backends/cuda/convolution.h"

#include "backends/cuda/cudnn_engine.h"
#include "backends/gpu/planner.h"

/* In the order of convolution_problem's fields. */
enum { INPUT, OUTPUT, WEIGHT, ARRAYS, SLIDING = ARRAYS, OPERATION, GRAPH, DESCRIPTORS };

enum { USEFUL_ALIGNMENT = 32, SPARE_WORKSPACE = 256 << 20 };

static const int64_t identifiers[ARRAYS] = {'x', 'y', 'w'};

typedef struct convolution_shape {
    int64_t pass, dtype, uses_tf32, dims; /* cuDNN takes two or three spatial dimensions */
    int64_t sizes[ARRAYS][2 + SPATIAL_DIMS], alignments[ARRAYS];
    int64_t stride[SPATIAL_DIMS], dilation[SPATIAL_DIMS], before[SPATIAL_DIMS], after[SPATIAL_DIMS];
} convolution_shape;

typedef struct details {
    cudnnBackendDescriptor_t descriptors[DESCRIPTORS];
    cudnn_choice choice;
} details;

/* The attributes of each pass's operation. */
static const struct pass_names {
    cudnnBackendDescriptorType_t type;
    cudnnBackendAttributeName_t arrays[ARRAYS], sliding, alpha, beta;
} pass_names[] = {
#define NAME(pass, name) CUDNN_ATTR_OPERATION_CONVOLUTION_##pass##_##name
#define PASS(type, pass, x, y, w)                                                                                      \
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_##type##_DESCRIPTOR,                                                          \
     {NAME(pass, x), NAME(pass, y), NAME(pass, w)},                                                                    \
     NAME(pass, CONV_DESC),                                                                                            \
     NAME(pass, ALPHA),                                                                                                \
     NAME(pass, BETA)}
    [CONVOLVE_OUTPUT] = PASS(FORWARD, FORWARD, X, Y, W),
    [CONVOLVE_INPUT] = PASS(BACKWARD_DATA, BWD_DATA, DX, DY, W),
    [CONVOLVE_WEIGHT] = PASS(BACKWARD_FILTER, BWD_FILTER, X, DY, DW),
};

static int64_t count_of(const convolution_shape *shape, int array) {
    int64_t count = 1;
    for (int d = 0; d < 2 + shape->dims; d++)
        count *= shape->sizes[array][d];
    return count;
}

/* cuDNN names the channels second, wherever they lie. It works out the groups from the weight's channels. */
static wick_error *describe_array(const cudnn_session *dnn, const convolution_shape *shape, int array,
                                  cudnnBackendDescriptor_t *descriptor) {
    static const cudnnDataType_t types[] = {[WICK_FLOAT16] = CUDNN_DATA_HALF,
                                            [WICK_BFLOAT16] = CUDNN_DATA_BFLOAT16,
                                            [WICK_FLOAT32] = CUDNN_DATA_FLOAT,
                                            [WICK_FLOAT64] = CUDNN_DATA_DOUBLE};
    const int64_t *sizes = shape->sizes[array];
    int64_t rank = 2 + shape->dims, strides[2 + SPATIAL_DIMS] = {sizes[1], 1};
    for (int64_t d = rank - 1; d >= 2; d--) {
        strides[d] = strides[0];
        strides[0] *= sizes[d];
    }
    return CUDNN_DESCRIBE(dnn, CUDNN_BACKEND_TENSOR_DESCRIPTOR, descriptor,
                          {CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, 1, &types[shape->dtype]},
                          {CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, rank, sizes},
                          {CUDNN_ATTR_TENSOR_STRIDES, CUDNN_TYPE_INT64, rank, strides},
                          {CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, 1, &identifiers[array]},
                          {CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, 1, &shape->alignments[array]});
}

static wick_error *describe_graph(const cudnn_session *dnn, const convolution_shape *shape,
                                  cudnnBackendDescriptor_t *own) {
    static const cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;
    const struct pass_names *names = &pass_names[shape->pass];
    bool is_double = shape->dtype == WICK_FLOAT64;
    cudnnDataType_t compute = is_double ? CUDNN_DATA_DOUBLE : CUDNN_DATA_FLOAT;
    cudnnBackendAttributeType_t scale = is_double ? CUDNN_TYPE_DOUBLE : CUDNN_TYPE_FLOAT;
    lane_value one = is_double ? (lane_value){.f64 = 1} : (lane_value){.f32 = 1}, zero = {0};
    for (int array = 0; array < ARRAYS; array++)
        GPU_TRY(describe_array(dnn, shape, array, &own[array]));
    GPU_TRY(CUDNN_DESCRIBE(dnn, CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR, &own[SLIDING],
                           {CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, 1, &compute},
                           {CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, 1, &mode},
                           {CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_TYPE_INT64, 1, &shape->dims},
                           {CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, CUDNN_TYPE_INT64, shape->dims, shape->before},
                           {CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, CUDNN_TYPE_INT64, shape->dims, shape->after},
                           {CUDNN_ATTR_CONVOLUTION_DILATIONS, CUDNN_TYPE_INT64, shape->dims, shape->dilation},
                           {CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, CUDNN_TYPE_INT64, shape->dims, shape->stride}));
    GPU_TRY(CUDNN_DESCRIBE(dnn, names->type, &own[OPERATION],
                           {names->arrays[INPUT], CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &own[INPUT]},
                           {names->arrays[WEIGHT], CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &own[WEIGHT]},
                           {names->arrays[OUTPUT], CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &own[OUTPUT]},
                           {names->sliding, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &own[SLIDING]},
                           {names->alpha, scale, 1, &one}, {names->beta, scale, 1, &zero}));
    return CUDNN_DESCRIBE(dnn, CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR, &own[GRAPH],
                          {CUDNN_ATTR_OPERATIONGRAPH_OPS, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &own[OPERATION]},
                          {GRAPH_HANDLE, CUDNN_TYPE_HANDLE, 1, &dnn->handle});
}

static cudnn_demands demands_of(const convolution_shape *shape) {
    cudnn_demands demands = {1U << CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC |
                                 1U << CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS |
                                 1U << CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION,
                             SPARE_WORKSPACE};
    /* For float32, tensor cores mean TF32. */
    if (shape->dtype == WICK_FLOAT32 && !shape->uses_tf32)
        demands.refused_notes |= 1U << CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
    /* Room for padded or reordered copies of the arrays. */
    for (int array = 0; array < ARRAYS; array++)
        demands.workspace_limit += 2 * count_of(shape, array) * dtype_size((wick_dtype)shape->dtype);
    return demands;
}

static wick_error *build(const void *session, gpu_library_plan *plan) {
    details *own = plan->details;
    GPU_TRY(describe_graph(session, plan->shape, own->descriptors));
    GPU_TRY(cudnn_choose_engine(session, own->descriptors[GRAPH], demands_of(plan->shape), &own->choice));
    plan->workspace_size = (size_t)own->choice.workspace_size;
    return NULL;
}

static void destroy(const void *session, gpu_library_plan *plan) {
    details *own = plan->details;
    cudnn_destroy(session, own->choice.descriptors, CUDNN_CHOICE_DESCRIPTORS);
    cudnn_destroy(session, own->descriptors, DESCRIPTORS);
}

static wick_error *run(void *session, gpu_library_plan *plan, const void *work, void *workspace,
                       const gpu_queue *queue) {
    const cudnn_session *dnn = session;
    const convolution_problem *problem = work;
    const details *own = plan->details;
    void *arrays[ARRAYS] = {problem->input, problem->output, problem->weight};
    cudnnBackendDescriptor_t pack;
    GPU_TRY(CUDNN_CALL(dnn, cudnnSetStream, dnn->handle, queue->stream));
    GPU_TRY(CUDNN_DESCRIBE(dnn, CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR, &pack,
                           {CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, ARRAYS, arrays},
                           {CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, CUDNN_TYPE_INT64, ARRAYS, identifiers},
                           {CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, 1, &workspace}));
    cudnnStatus_t status = dnn->api.cudnnBackendExecute(dnn->handle, own->choice.descriptors[CUDNN_CHOICE_PLAN], pack);
    cudnn_destroy(dnn, &pack, 1);
    plan->is_supported = CUDNN_STATUS_CATEGORY(status) != CUDNN_STATUS_NOT_SUPPORTED;
    return plan->is_supported ? cudnn_check(dnn, status, "cudnnBackendExecute") : NULL;
}

/* cuDNN derives the output's size from the padding at both ends. Equal padding is best supported, so it is used
 * whenever it gives that size. */
static int64_t padding_after(const windows *geometry, int d) {
    int64_t reach = (geometry->output[d] - 1) * geometry->stride[d] + (geometry->kernel[d] - 1) * geometry->dilation[d];
    int64_t before = geometry->padding[d], least = reach + 1 - before - geometry->input[d];
    if (before >= least && before < least + geometry->stride[d])
        return before;
    return least < 0 && least + geometry->stride[d] > 0 ? 0 : least;
}

/* False if it is beyond cuDNN. */
static bool shape_of(const convolution_problem *problem, convolution_shape *shape) {
    const windows *geometry = &problem->geometry;
    bool is_flat =
        geometry->input[0] == 1 && geometry->output[0] == 1 && geometry->kernel[0] == 1 && geometry->padding[0] == 0;
    *shape = (convolution_shape){
        .pass = problem->pass,
        .dtype = problem->dtype,
        .uses_tf32 = problem->allow_tf32 && problem->dtype == WICK_FLOAT32,
        .dims = SPATIAL_DIMS - is_flat,
        .sizes = {{geometry->batch, problem->input_channels},
                  {geometry->batch, problem->output_channels},
                  {problem->output_channels, problem->input_channels / problem->groups}},
        .alignments = {gpu_alignment_of((uintptr_t)problem->input, USEFUL_ALIGNMENT),
                       gpu_alignment_of((uintptr_t)problem->output, USEFUL_ALIGNMENT),
                       gpu_alignment_of((uintptr_t)problem->weight, USEFUL_ALIGNMENT)},
    };
    uint64_t numbers = 0;
    for (int to = 0, d = is_flat; d < SPATIAL_DIMS; to++, d++) {
        shape->sizes[INPUT][2 + to] = geometry->input[d];
        shape->sizes[OUTPUT][2 + to] = geometry->output[d];
        shape->sizes[WEIGHT][2 + to] = geometry->kernel[d];
        numbers |= shape->stride[to] = geometry->stride[d];
        numbers |= shape->dilation[to] = geometry->dilation[d];
        numbers |= shape->before[to] = geometry->padding[d];
        numbers |= shape->after[to] = padding_after(geometry, d);
    }
    return numbers <= INT32_MAX;
}

wick_error *cuda_convolve(gpu_queue *queue, const convolution_problem *problem, bool only_plan, bool *done) {
    static gpu_planner planner = {.setting = "WICK_CUDA_DNN",
                                  .fallback = "convolutions are slower, made of matrix products",
                                  .session_size = sizeof(cudnn_session),
                                  .shape_size = sizeof(convolution_shape),
                                  .problem_size = sizeof *problem,
                                  .details_size = sizeof(details),
                                  .open = cudnn_open,
                                  .build = build,
                                  .destroy = destroy,
                                  .run = run};
    convolution_shape shape;
    *done = false;
    return shape_of(problem, &shape) ? gpu_run_planned(&planner, queue, &shape, only_plan ? NULL : problem, done)
                                     : NULL;
}
