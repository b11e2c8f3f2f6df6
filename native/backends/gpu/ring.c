/* Collectives, on NCCL or RCCL. libwick makes one call at a time. */
#include <string.h>

#include "backends/gpu/device.h"
#include "backends/gpu/libraries.h"
#include "backends/gpu/nccl.h"

// clang-format off
#define FUNCTIONS(X) \
    X(ncclGetErrorString) X(ncclGetLastError) X(ncclGetUniqueId) X(ncclCommInitRank) X(ncclCommGetAsyncError) \
    X(ncclCommAbort) X(ncclBroadcast) X(ncclAllReduce) X(ncclAllGather) X(ncclReduceScatter)
// clang-format on

static struct {
    FUNCTIONS(GPU_POINTER)
} api;

_Static_assert(sizeof(ring_name) == sizeof(ncclUniqueId), "a ring's name is NCCL's");

static wick_error *check(int status, const char *function) {
    return status ? gpu_host->error(WICK_ERROR_GROUP, "%s failed: %s. %s", function, api.ncclGetErrorString(status),
                                    api.ncclGetLastError(NULL))
                  : NULL;
}

#define CALL(function, ...) check(api.function(__VA_ARGS__), #function)

static wick_error *open_library(void) {
    static const char *const symbols[] = {FUNCTIONS(GPU_SYMBOL) NULL};
    static void *library;
    const gpu_library wanted = {gpu_vendor->ring_library, gpu_vendor->ring_major, gpu_vendor->ring_major, symbols,
                                gpu_vendor->ring_advice};
    return library ? NULL : gpu_library_open(&wanted, &api, &library);
}

/* Without a current context, NCCL's runtime would make one on the first device. */
static wick_error *name(int device, ring_name *result) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(device, &queue));
    return gpu_leave(CALL(ncclGetUniqueId, (ncclUniqueId *)result));
}

static wick_error *join(int device, const ring_name *given, int rank, int size, void **ring) {
    gpu_queue *queue;
    ncclUniqueId id;
    memcpy(&id, given, sizeof id);
    GPU_TRY(gpu_enter(device, &queue));
    return gpu_leave(CALL(ncclCommInitRank, ring, size, id, rank));
}

static wick_error *start_in(void *stream, void *ring, const collective_problem *p) {
    static const int types[] = {
        [WICK_INT32] = ncclInt32, [WICK_INT64] = ncclInt64, [WICK_FLOAT32] = ncclFloat32, [WICK_FLOAT64] = ncclFloat64};
    static const int ops[] = {[WICK_COMBINE_SUM] = ncclSum,
                              [WICK_COMBINE_PRODUCT] = ncclProd,
                              [WICK_COMBINE_MAX] = ncclMax,
                              [WICK_COMBINE_MIN] = ncclMin};
    size_t count = (size_t)p->count, bytes = count * (size_t)p->element_bytes;
    switch (p->kind) {
    case BROADCAST:
        return CALL(ncclBroadcast, p->output, p->output, bytes, ncclUint8, p->root, ring, stream);
    case ALL_REDUCE:
        return CALL(ncclAllReduce, p->output, p->output, count, types[p->dtype], ops[p->how], ring, stream);
    case ALL_GATHER:
        return CALL(ncclAllGather, p->input, p->output, bytes, ncclUint8, ring, stream);
    default:
        return CALL(ncclReduceScatter, p->input, p->output, count, types[p->dtype], ops[p->how], ring, stream);
    }
}

static wick_error *start(int number, void *ring, const collective_problem *problem) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(number, &queue));
    return gpu_leave(start_in(queue->stream, ring, problem));
}

static wick_error *check_ring(void *ring) {
    int status = ncclSuccess;
    GPU_TRY(CALL(ncclCommGetAsyncError, ring, &status));
    return check(status, "a collective");
}

static void abort_ring(int device, void *ring) {
    if (gpu_enter_if_alive(device))
        gpu_dismiss(gpu_leave(CALL(ncclCommAbort, ring)));
}

const ring_table gpu_rings = {open_library, name, join, start, check_ring, abort_ring};
