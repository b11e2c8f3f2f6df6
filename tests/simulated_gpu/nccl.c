/* NCCL and RCCL, between the processes of one machine. Ranks leave their bytes in files, in a folder under the current
 * one that the unique id names. A call returns once it is done; if a rank never comes, the ring reports that as a
 * failure of the network. */
#include "backends/gpu/nccl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/waiting.h"
#include "sim.h"

enum { PATIENCE_MILLISECONDS = 20000 };

typedef struct ring {
    ncclUniqueId folder;
    int rank, size, step, failure;
    CUcontext context;
} ring;

static const char *last_error = "";

static int refuse(int status, const char *why) {
    last_error = why;
    return status;
}

const char *ncclGetErrorString(int result) {
    return result == ncclSystemError ? "unhandled system error" : "invalid usage";
}

const char *ncclGetLastError(void *comm) {
    (void)comm;
    return last_error;
}

/* HIP's runtime makes a thread's device current only when it is used. */
extern int hipGetDevice(int *device) __attribute__((weak));

static CUresult current_context(CUcontext *context) {
    int device;
    if (hipGetDevice && hipGetDevice(&device) == 0)
        SIM_TRY(sim_select(device));
    return sim_current(context);
}

static const char *path_of(const ring *self, int step, int rank, char path[256]) {
    (void)snprintf(path, 256, "%s/%d-%d", self->folder.internal, step, rank);
    return path;
}

/* Every rank's bytes, one after another, for the caller to free. NULL if a rank does not come. */
static char *pooled(ring *self, const void *own, size_t bytes) {
    char path[256], draft[256], *all = calloc((size_t)self->size, bytes);
    FILE *file = fopen(path_of(self, -1, self->rank, draft), "wb");
    bool is_whole = all && file && fwrite(own, 1, bytes, file) == bytes;
    is_whole = file && fclose(file) == 0 && is_whole && rename(draft, path_of(self, self->step, self->rank, path)) == 0;
    int64_t deadline = os_monotonic_ms() + PATIENCE_MILLISECONDS;
    for (int rank = 0; is_whole && rank < self->size; rank++) {
        while (!(file = fopen(path_of(self, self->step, rank, path), "rb")) && os_monotonic_ms() < deadline)
            os_sleep_ms(1);
        is_whole = file && fread(all + (size_t)rank * bytes, 1, bytes, file) == bytes && fgetc(file) == EOF;
        if (file)
            (void)fclose(file);
    }
    /* All have begun this step, so none still reads the last. */
    unlink(path_of(self, self->step++ - 1, self->rank, path));
    if (is_whole)
        return all;
    free(all);
    self->failure = refuse(ncclSystemError, "a rank has gone, or has sent another size");
    return NULL;
}

int ncclGetUniqueId(ncclUniqueId *id) {
    SIM_CALL("%s", "");
    CUcontext context;
    if (current_context(&context))
        SIM_TRY(sim_select(0));
    (void)snprintf(id->internal, sizeof id->internal, "ring-XXXXXX");
    return mkdtemp(id->internal) ? ncclSuccess : ncclSystemError;
}

int ncclCommInitRank(void **comm, int size, ncclUniqueId id, int rank) {
    SIM_CALL("%d of %d", rank, size);
    ring made = {id, rank, size, .step = 0};
    if (current_context(&made.context))
        return refuse(ncclInvalidUsage, "there is no current context");
    int *devices = (int *)pooled(&made, &made.context->device, sizeof(int)), users = 0;
    for (int i = 0; devices && i < size; i++)
        users += devices[i] == made.context->device;
    free(devices);
    if (users != 1)
        return users ? refuse(ncclInvalidUsage, "Duplicate GPU detected") : ncclSystemError;
    *comm = malloc(sizeof made);
    if (*comm)
        memcpy(*comm, &made, sizeof made);
    return *comm ? ncclSuccess : ncclSystemError;
}

int ncclCommGetAsyncError(void *comm, int *result) {
    *result = sim_call(__func__, "%s", "");
    *result = *result ? *result : ((ring *)comm)->failure;
    return ncclSuccess;
}

int ncclCommAbort(void *comm) {
    sim_note(__func__);
    free(comm);
    return ncclSuccess;
}

static size_t size_of(int type) {
    return type == ncclUint8 ? 1 : type == ncclInt32 || type == ncclFloat32 ? 4 : 8;
}

#define COMBINE(T)                                                                                                     \
    for (size_t i = 0; i < count; i++) {                                                                               \
        T a = ((T *)total)[i], b = ((const T *)term)[i];                                                               \
        ((T *)total)[i] = op == ncclSum ? a + b : op == ncclProd ? a * b : (op == ncclMax) == (a > b) ? a : b;         \
    }

static void combine(int type, int op, void *total, const void *term, size_t count) {
    if (type == ncclInt32)
        COMBINE(int32_t)
    else if (type == ncclInt64)
        COMBINE(int64_t)
    else if (type == ncclFloat32)
        COMBINE(float)
    else
        COMBINE(double)
}

typedef struct plan {
    size_t sent, received, first; /* elements: given by each rank; and kept, from where in the pool */
    int type, op;                 /* an op of -1 leaves the pool as it is; others sum it into rank 0's part */
} plan;

static int collective(ring *self, const void *from, void *to, plan what, CUstream stream) {
    CUcontext context;
    if (current_context(&context) || context != self->context)
        return refuse(ncclInvalidUsage, "the current context is not the ring's");
    size_t size = size_of(what.type);
    sim_lock();
    bool has_begun = sim_begin_work(context, stream) == CUDA_SUCCESS;
    const void *source = has_begun ? sim_operand(context, from, what.sent * size, size, false) : NULL;
    void *target = source ? sim_operand(context, to, what.received * size, size, true) : NULL;
    char *all = target ? pooled(self, source, what.sent * size) : NULL;
    for (int rank = 1; all && what.op >= 0 && rank < self->size; rank++)
        combine(what.type, what.op, all, all + (size_t)rank * what.sent * size, what.sent);
    if (all)
        memcpy(target, all + what.first * size, what.received * size);
    free(all);
    sim_unlock();
    return target ? ncclSuccess : refuse(ncclInvalidArgument, "a buffer or the stream is not the device's");
}

int ncclBroadcast(const void *from, void *to, size_t count, int type, int root, void *comm, void *stream) {
    SIM_CALL("%zu", count);
    return collective(comm, from, to, (plan){count, count, (size_t)root * count, type, -1}, stream);
}

int ncclAllReduce(const void *from, void *to, size_t count, int type, int op, void *comm, void *stream) {
    SIM_CALL("%zu", count);
    return collective(comm, from, to, (plan){count, count, 0, type, op}, stream);
}

int ncclAllGather(const void *from, void *to, size_t count, int type, void *comm, void *stream) {
    SIM_CALL("%zu", count);
    return collective(comm, from, to, (plan){count, count * (size_t)((ring *)comm)->size, 0, type, -1}, stream);
}

int ncclReduceScatter(const void *from, void *to, size_t count, int type, int op, void *comm, void *stream) {
    SIM_CALL("%zu", count);
    const ring *self = comm;
    return collective(comm, from, to, (plan){count * (size_t)self->size, count, count * (size_t)self->rank, type, op},
                      stream);
}
