/* Copies and fills. Under WICK_SIM_RACES, a copy to pinned memory leaves NaNs there until the host has waited for it,
 * and the source of a copy from pinned memory must stay as it is until then. */
#include <stdlib.h>
#include <string.h>

#include "order.h"

typedef struct transfer {
    struct transfer *next; /* a later one */
    sim_moment moment;
    CUcontext context;
    bool to_host;
    char *host;
    size_t size;
    char bytes[];
} transfer;

static transfer *pending;

static bool overlaps(const transfer *copy, const char *host, size_t size) {
    return (uintptr_t)copy->host < (uintptr_t)host + size && (uintptr_t)host < (uintptr_t)copy->host + copy->size;
}

static void end_transfer(transfer **link) {
    transfer *copy = *link;
    if (copy->to_host)
        memcpy(copy->host, copy->bytes, copy->size);
    else if (memcmp(copy->host, copy->bytes, copy->size) != 0)
        sim_report_race(copy->context);
    *link = copy->next;
    free(copy);
}

void sim_finish_transfers(void) {
    for (transfer **link = &pending; *link;)
        if (sim_host_follows((*link)->moment))
            end_transfer(link);
        else
            link = &(*link)->next;
}

/* Returns the end of the list. */
static transfer **end_overlapping(const char *host, size_t size, bool only_to_host) {
    transfer **link = &pending;
    while (*link)
        if (overlaps(*link, host, size) && ((*link)->to_host || !only_to_host))
            end_transfer(link);
        else
            link = &(*link)->next;
    return link;
}

void sim_abandon_transfers(const void *bytes, size_t size) {
    (void)end_overlapping(bytes, size, false);
}

/* Earlier copies that this one depends on end early. If it does not follow them, that is a race already. */
static CUresult begin_transfer(bool to_host, char *host, char *device, size_t size) {
    transfer **end = end_overlapping(host, size, !to_host), *copy = malloc(sizeof *copy + size);
    if (!copy)
        return CUDA_ERROR_OUT_OF_MEMORY;
    *copy = (transfer){NULL, sim_now(), sim_running_context(), to_host, host, size};
    memcpy(copy->bytes, to_host ? device : host, size);
    if (to_host)
        memset(host, 0xFF, size);
    else
        memcpy(device, host, size);
    *end = copy;
    return CUDA_SUCCESS;
}

static CUresult cross(CUcontext context, bool to_host, char *host, CUdeviceptr address, size_t size) {
    char *device = sim_operand(context, (void *)(uintptr_t)address, size, 1, !to_host);
    sim_host_memory kind = sim_host_operand(host, size, to_host);
    if (!device || !host || kind == SIM_NOT_THE_HOSTS)
        return CUDA_ERROR_INVALID_VALUE;
    if (kind == SIM_PINNED && sim_hardware.finds_races)
        return begin_transfer(to_host, host, device, size);
    memcpy(to_host ? host : device, to_host ? device : host, size);
    /* The one kind of copy that a driver cannot leave pending. */
    if (to_host && kind == SIM_PAGEABLE)
        sim_await_now();
    return CUDA_SUCCESS;
}

static CUresult move(CUcontext to_context, CUdeviceptr to, CUcontext from_context, CUdeviceptr from, size_t size) {
    const char *source = sim_operand(from_context, (void *)(uintptr_t)from, size, 1, false);
    char *target = sim_operand(to_context, (void *)(uintptr_t)to, size, 1, true);
    if (!target || !source || (target + size > source && source + size > target))
        return CUDA_ERROR_INVALID_VALUE;
    memcpy(target, source, size);
    return CUDA_SUCCESS;
}

static CUresult fill(CUcontext context, CUdeviceptr address, unsigned char value, size_t size) {
    void *bytes = sim_plain_operand(context, (void *)(uintptr_t)address, size, 1, true);
    if (bytes)
        memset(bytes, value, size);
    return bytes ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

/* The body of a function whose `work` takes the next place in a stream of the current `context`. */
#define IN_STREAM(stream, size, work)                                                                                  \
    SIM_CALL("bytes=%zu", size);                                                                                       \
    CUcontext context;                                                                                                 \
    SIM_TRY(sim_current(&context));                                                                                    \
    sim_lock();                                                                                                        \
    CUresult outcome = sim_begin_work(context, stream);                                                                \
    outcome = outcome ? outcome : (work);                                                                              \
    sim_unlock();                                                                                                      \
    return outcome

CUresult cuMemcpyHtoDAsync(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount, CUstream hStream) {
    IN_STREAM(hStream, ByteCount, cross(context, false, (char *)srcHost, dstDevice, ByteCount));
}

CUresult cuMemcpyDtoHAsync(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream) {
    IN_STREAM(hStream, ByteCount, cross(context, true, dstHost, srcDevice, ByteCount));
}

static CUresult move_within(CUcontext context, const void *details) {
    const uint64_t *words = details;
    return move(context, words[0], context, words[1], words[2]);
}

CUresult cuMemcpyDtoDAsync(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream) {
    SIM_CALL("bytes=%zu", ByteCount);
    CUcontext context;
    SIM_TRY(sim_current(&context));
    const uint64_t words[] = {dstDevice, srcDevice, ByteCount};
    return sim_submit(context, hStream, move_within, words, sizeof words);
}

CUresult cuMemcpyPeerAsync(CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr srcDevice, CUcontext srcContext,
                           size_t ByteCount, CUstream hStream) {
    IN_STREAM(hStream, ByteCount, move(dstContext, dstDevice, srcContext, srcDevice, ByteCount));
}

CUresult cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream) {
    IN_STREAM(hStream, N, fill(context, dstDevice, uc, N));
}
