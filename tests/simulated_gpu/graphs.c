/* Stream capture and graphs, with the rules of NVIDIA's and AMD's manuals. Where those promise nothing, as for loading
 * a module during a capture, this refuses. So it does what is allowed but not simulated: events and pinned memory. */
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "os/barrier.h"
#include "sim.h"

typedef struct node {
    struct node *next;
    sim_work work;
    size_t size;
    max_align_t details[];
} node;

/* An executable graph is a copy of one of these. */
struct CUgraph_st {
    CUcontext context;
    node *first, **end;
};

static struct capture {
    CUstream stream; /* NULL if the entry is free */
    CUstreamCaptureMode mode;
    void *thread;
    bool is_spoiled;
    CUgraph graph;
} captures[SIM_MAX_DEVICES];

static struct capture *capture_of(CUstream stream) {
    for (int i = 0; stream && i < SIM_MAX_DEVICES; i++)
        if (captures[i].stream == stream)
            return &captures[i];
    return NULL;
}

static CUresult spoil(struct capture *capture) {
    capture->is_spoiled = true;
    return CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
}

CUresult sim_forbid_in_stream(CUstream stream) {
    struct capture *capture = capture_of(stream);
    return capture ? spoil(capture) : CUDA_SUCCESS;
}

CUresult sim_forbid_in_context(CUcontext context) {
    CUresult status = CUDA_SUCCESS;
    for (struct capture *each = captures; each < captures + SIM_MAX_DEVICES; each++)
        if (each->stream && each->graph->context == context)
            status = spoil(each);
    return status;
}

CUresult sim_unsafe_call(void) {
    CUresult status = CUDA_SUCCESS;
    sim_lock();
    for (struct capture *each = captures; each < captures + SIM_MAX_DEVICES; each++)
        if (each->stream &&
            (each->mode == CU_STREAM_CAPTURE_MODE_GLOBAL ||
             (each->mode == CU_STREAM_CAPTURE_MODE_THREAD_LOCAL && each->thread == os_thread_identity())))
            status = spoil(each);
    sim_unlock();
    return status;
}

static CUgraph new_graph(CUcontext context) {
    CUgraph graph = malloc(sizeof *graph);
    if (graph)
        *graph = (struct CUgraph_st){context, NULL, &graph->first};
    return graph;
}

static CUresult append(CUgraph graph, sim_work work, const void *details, size_t size) {
    node *added = malloc(sizeof *added + size);
    if (!added)
        return CUDA_ERROR_OUT_OF_MEMORY;
    *added = (node){NULL, work, size};
    memcpy(added->details, details, size);
    *graph->end = added;
    graph->end = &added->next;
    return CUDA_SUCCESS;
}

static CUresult free_graph(CUgraph graph) {
    for (node *each = graph->first, *next; each; each = next) {
        next = each->next;
        free(each);
    }
    free(graph);
    return CUDA_SUCCESS;
}

static CUresult carry_out(CUcontext context, CUstream stream, sim_work work, const void *details) {
    SIM_TRY(sim_begin_work(context, stream));
    return work(context, details);
}

CUresult sim_submit(CUcontext context, CUstream stream, sim_work work, const void *details, size_t size) {
    sim_lock();
    const struct capture *capture = capture_of(stream);
    CUresult status = !capture              ? carry_out(context, stream, work, details)
                      : capture->is_spoiled ? CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
                                            : append(capture->graph, work, details, size);
    sim_unlock();
    return status;
}

static CUresult begin_capture(CUcontext context, CUstream stream, CUstreamCaptureMode mode) {
    if (!stream || stream == CU_STREAM_LEGACY)
        return CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
    if (capture_of(stream))
        return CUDA_ERROR_ILLEGAL_STATE;
    for (struct capture *each = captures; each < captures + SIM_MAX_DEVICES; each++)
        if (!each->stream && (each->graph = new_graph(context))) {
            *each = (struct capture){stream, mode, os_thread_identity(), false, each->graph};
            return CUDA_SUCCESS;
        }
    return CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cuStreamBeginCapture(CUstream hStream, CUstreamCaptureMode mode) {
    SIM_CALL("mode=%d", (int)mode);
    CUcontext context;
    SIM_TRY(sim_current(&context));
    sim_lock();
    CUresult status = begin_capture(context, hStream, mode);
    sim_unlock();
    return status;
}

static CUresult end_capture(struct capture *capture, CUresult injected, CUgraph *graph) {
    if (!capture)
        return CUDA_ERROR_ILLEGAL_STATE;
    if (capture->mode != CU_STREAM_CAPTURE_MODE_RELAXED && capture->thread != os_thread_identity())
        return CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD;
    capture->stream = NULL;
    if (!injected && !capture->is_spoiled) {
        *graph = capture->graph;
        return CUDA_SUCCESS;
    }
    free_graph(capture->graph);
    return injected ? injected : CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
}

/* One that fails has still ended the capture. */
CUresult cuStreamEndCapture(CUstream hStream, CUgraph *phGraph) {
    CUresult injected = sim_call(__func__, "-");
    *phGraph = NULL;
    sim_lock();
    CUresult status = end_capture(capture_of(hStream), injected, phGraph);
    sim_unlock();
    return status;
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *phGraphExec, CUgraph hGraph, unsigned long long flags) {
    SIM_CALL("flags=%llu", flags);
    CUgraph copy = new_graph(hGraph->context);
    CUresult status = copy ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
    for (const node *each = hGraph->first; each && !status; each = each->next)
        status = append(copy, each->work, each->details, each->size);
    if (status && copy)
        free_graph(copy);
    *phGraphExec = status ? NULL : (CUgraphExec)copy;
    return status;
}

/* A node that fails, as on memory that has been freed, ruins the context as a kernel would. */
CUresult cuGraphLaunch(CUgraphExec hGraphExec, CUstream hStream) {
    SIM_CALL("-");
    const struct CUgraph_st *graph = (CUgraph)hGraphExec;
    CUcontext context;
    SIM_TRY(sim_current(&context));
    sim_lock();
    CUresult status = graph->context == context ? sim_begin_work(context, hStream) : CUDA_ERROR_INVALID_HANDLE;
    for (const node *each = graph->first; each && !status && !context->lasting_error; each = each->next)
        if (carry_out(context, hStream, each->work, each->details))
            context->lasting_error = CUDA_ERROR_ILLEGAL_ADDRESS;
    sim_unlock();
    return status;
}

CUresult cuGraphDestroy(CUgraph hGraph) {
    sim_note(__func__);
    return free_graph(hGraph);
}

CUresult cuGraphExecDestroy(CUgraphExec hGraphExec) {
    sim_note(__func__);
    return free_graph((CUgraph)hGraphExec);
}
