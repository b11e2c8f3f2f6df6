/* Streams and events. Each, and the host, has a vector clock: how much of every stream's work it is known to follow.
 * The host's threads count as one. */
#include <stdlib.h>
#include <time.h>

#include "order.h"

typedef struct progress {
    uint32_t of[SIM_MAX_STREAMS];
} progress;

typedef struct timeline {
    CUcontext context;
    progress known;
    bool was_polled; /* since its last work */
} timeline;

struct CUstream_st {
    timeline line;
};

struct CUevent_st {
    timeline line;
    bool keeps_time, is_recorded;
    struct timespec time;
};

static struct CUstream_st streams[SIM_MAX_STREAMS], *running;
static int stream_count;
static progress host;

static void join(progress *later, const progress *earlier) {
    for (int i = 0; i < stream_count; i++)
        later->of[i] = later->of[i] > earlier->of[i] ? later->of[i] : earlier->of[i];
}

static CUresult new_stream(CUcontext context, CUstream *stream) {
    if (stream_count == SIM_MAX_STREAMS)
        return CUDA_ERROR_OUT_OF_MEMORY;
    *stream = &streams[stream_count++];
    (*stream)->line.context = context;
    return CUDA_SUCCESS;
}

static CUresult resolve(CUcontext context, CUstream *stream) {
    if (!context->stream)
        SIM_TRY(new_stream(context, &context->stream));
    /* A thread's own default stream takes turns with the legacy one, so one timeline serves for both. */
    if (!*stream || *stream == CU_STREAM_LEGACY || *stream == CU_STREAM_PER_THREAD)
        *stream = context->stream;
    SIM_TRY(sim_forbid_in_stream(*stream));
    return (*stream)->line.context == context ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

CUresult sim_begin_work(CUcontext context, CUstream stream) {
    SIM_TRY(resolve(context, &stream));
    running = stream;
    join(&stream->line.known, &host);
    stream->line.known.of[stream - streams]++;
    stream->line.was_polled = false;
    return CUDA_SUCCESS;
}

sim_moment sim_now(void) {
    return (sim_moment)(running - streams) + SIM_MAX_STREAMS * running->line.known.of[running - streams];
}

CUcontext sim_running_context(void) {
    return running->line.context;
}

bool sim_follows(sim_moment moment) {
    return running->line.known.of[moment % SIM_MAX_STREAMS] >= moment / SIM_MAX_STREAMS;
}

bool sim_host_follows(sim_moment moment) {
    return host.of[moment % SIM_MAX_STREAMS] >= moment / SIM_MAX_STREAMS;
}

static bool is_done(const timeline *line) {
    for (int i = 0; i < stream_count; i++)
        if (line->known.of[i] > host.of[i])
            return false;
    return true;
}

/* Pending work is not ready at the first poll, and is at the second. A failure shows once it is done. */
static CUresult finish(timeline *line, bool wait) {
    if (!wait && !line->was_polled && !is_done(line)) {
        line->was_polled = true;
        return CUDA_ERROR_NOT_READY;
    }
    join(&host, &line->known);
    sim_finish_transfers();
    return line->context->lasting_error;
}

void sim_await_now(void) {
    (void)finish(&running->line, true);
}

static CUresult lock_stream(CUstream *stream) {
    CUcontext context;
    SIM_TRY(sim_current(&context));
    sim_lock();
    CUresult status = resolve(context, stream);
    if (status != CUDA_SUCCESS)
        sim_unlock();
    return status;
}

static CUresult unlock(CUresult outcome) {
    sim_unlock();
    return outcome;
}

/* Streams that wait for the default one are not simulated. */
CUresult cuStreamCreate(CUstream *phStream, unsigned Flags) {
    SIM_CALL("flags=%u", Flags);
    CUstream first = NULL;
    SIM_TRY(lock_stream(&first));
    return unlock(Flags == CU_STREAM_NON_BLOCKING ? new_stream(first->line.context, phStream)
                                                  : CUDA_ERROR_INVALID_VALUE);
}

CUresult cuStreamSynchronize(CUstream hStream) {
    SIM_CALL("-");
    SIM_TRY(sim_unsafe_call());
    SIM_TRY(lock_stream(&hStream));
    return unlock(finish(&hStream->line, true));
}

CUresult cuStreamQuery(CUstream hStream) {
    SIM_CALL("-");
    SIM_TRY(lock_stream(&hStream));
    return unlock(finish(&hStream->line, false));
}

CUresult cuCtxSynchronize(void) {
    SIM_CALL("-");
    CUstream first = NULL;
    SIM_TRY(lock_stream(&first));
    if (sim_forbid_in_context(first->line.context))
        return unlock(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    for (int i = 0; i < stream_count; i++)
        if (streams[i].line.context == first->line.context)
            join(&host, &streams[i].line.known);
    return unlock(finish(&first->line, true));
}

/* The driver owns its events, so that a leak checker does not count those that are never destroyed. */
static struct owned_event {
    struct CUevent_st event;
    struct owned_event *next, **previous;
} *events;

CUresult cuEventCreate(CUevent *phEvent, unsigned Flags) {
    SIM_CALL("flags=%u", Flags);
    CUcontext context;
    SIM_TRY(sim_current(&context));
    if (Flags & ~(unsigned)CU_EVENT_DISABLE_TIMING)
        return CUDA_ERROR_INVALID_VALUE;
    struct owned_event *owned = malloc(sizeof *owned);
    if (!owned)
        return CUDA_ERROR_OUT_OF_MEMORY;
    sim_lock();
    *owned = (struct owned_event){{.line.context = context, .keeps_time = !Flags}, events, &events};
    if (events)
        events->previous = &owned->next;
    events = owned;
    *phEvent = &owned->event;
    return unlock(CUDA_SUCCESS);
}

CUresult cuEventDestroy(CUevent hEvent) {
    sim_note(__func__);
    struct owned_event *owned = (struct owned_event *)hEvent;
    sim_lock();
    *owned->previous = owned->next;
    if (owned->next)
        owned->next->previous = owned->previous;
    free(owned);
    return unlock(CUDA_SUCCESS);
}

CUresult cuEventRecord(CUevent hEvent, CUstream hStream) {
    SIM_CALL("-");
    SIM_TRY(lock_stream(&hStream));
    if (hEvent->line.context != hStream->line.context)
        return unlock(CUDA_ERROR_INVALID_HANDLE);
    (void)sim_begin_work(hStream->line.context, hStream);
    hEvent->line = running->line;
    hEvent->is_recorded = true;
    clock_gettime(CLOCK_MONOTONIC, &hEvent->time);
    return unlock(CUDA_SUCCESS);
}

CUresult cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned Flags) {
    SIM_CALL("flags=%u", Flags);
    SIM_TRY(lock_stream(&hStream));
    join(&hStream->line.known, &hEvent->line.known);
    hStream->line.was_polled = false;
    return unlock(Flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS);
}

CUresult cuEventSynchronize(CUevent hEvent) {
    SIM_CALL("-");
    SIM_TRY(sim_unsafe_call());
    sim_lock();
    return unlock(finish(&hEvent->line, true));
}

CUresult cuEventQuery(CUevent hEvent) {
    SIM_CALL("-");
    sim_lock();
    return unlock(finish(&hEvent->line, false));
}

CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd) {
    SIM_CALL("-");
    sim_lock();
    if (!hStart->is_recorded || !hEnd->is_recorded || !hStart->keeps_time || !hEnd->keeps_time ||
        hStart->line.context != hEnd->line.context)
        return unlock(CUDA_ERROR_INVALID_HANDLE);
    *pMilliseconds = (float)(hEnd->time.tv_sec - hStart->time.tv_sec) * 1e3F +
                     (float)(hEnd->time.tv_nsec - hStart->time.tv_nsec) * 1e-6F;
    return unlock(is_done(&hStart->line) && is_done(&hEnd->line) ? CUDA_SUCCESS : CUDA_ERROR_NOT_READY);
}
