/* Notes of a device's work, for backends/graph.h. */
#ifndef WICK_BACKENDS_GPU_GRAPH_H
#define WICK_BACKENDS_GPU_GRAPH_H

#include "backends/gpu/device.h"

typedef struct gpu_note_kind {
    /* Queues the work again, on a stream that is being captured: so it neither allocates nor waits. */
    wick_error *(*repeat)(const void *note, const gpu_queue *queue);
    void (*release)(const void *note); /* or NULL */
} gpu_note_kind;

void *gpu_add_note(const gpu_queue *queue, const gpu_note_kind *kind, size_t size);

/* For work that has just been queued: room to describe it, or NULL if it is not being recorded. */
static inline void *gpu_note(const gpu_queue *queue, const gpu_note_kind *kind, size_t size) {
    return queue->device->recorder ? gpu_add_note(queue, kind, size) : NULL;
}

/* Spoils the device's recording, if there is one. */
void gpu_obstruct(gpu_device *device, const char *obstacle);

/* Likewise, if the calling thread is the one that records, and has not paused. */
void gpu_obstruct_own(gpu_device *device, const char *obstacle);

/* A driver refuses to wait for a whole device while a stream of it is captured, and spoils the capture. So these
 * bracket each such wait. */
void gpu_begin_device_wait(void);
void gpu_end_device_wait(void);

extern const graph_table gpu_graphs;

#endif
