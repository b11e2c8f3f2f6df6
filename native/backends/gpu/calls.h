/* The calls that the vendors' drivers have in common. calls.c is compiled for each plug-in, against its api.h. From
 * gpu_call_allocate on, they are made with a context entered. */
#ifndef WICK_BACKENDS_GPU_CALLS_H
#define WICK_BACKENDS_GPU_CALLS_H

#include "backends/gpu/device.h"

/* The driver's functions, for gpu_resolve. */
extern const char *const gpu_call_symbols[];

/* The error for a driver's status, or NULL for success. */
wick_error *gpu_call_check(int status, const char *function);

/* Initialises the driver. No device is an error. */
wick_error *gpu_call_start(int *count);
/* Fills in all but the index. */
wick_error *gpu_call_describe(gpu_traits *traits);
wick_error *gpu_call_can_reach(int index, int peer, bool *can);

wick_error *gpu_call_allocate(size_t bytes, void **data);
wick_error *gpu_call_free(void *data);
wick_error *gpu_call_allocate_pinned(size_t bytes, void **data);
wick_error *gpu_call_free_pinned(void *data);
wick_error *gpu_call_free_memory(size_t *bytes);

/* These only queue their work, and the host's memory may stay in use until that is done. */
typedef enum gpu_direction { GPU_TO_HOST, GPU_FROM_HOST, GPU_WITHIN } gpu_direction;
wick_error *gpu_call_copy(const gpu_queue *queue, gpu_direction direction, void *to, const void *from, size_t bytes);
wick_error *gpu_call_zero(const gpu_queue *queue, void *data, size_t bytes);

/* Waits for every stream of the device. */
wick_error *gpu_call_synchronize(void);
/* It does not wait for the default stream. */
wick_error *gpu_call_new_stream(void **stream);
wick_error *gpu_call_finish_stream(const gpu_queue *queue, bool wait, bool *done);

wick_error *gpu_call_new_event(bool keeps_time, void **event);
wick_error *gpu_call_free_event(void *event);
wick_error *gpu_call_record(const gpu_queue *queue, void *event);
/* Makes the queue's later work wait for the event. */
wick_error *gpu_call_await(const gpu_queue *queue, void *event);
wick_error *gpu_call_finish_event(void *event, bool wait, bool *done);
wick_error *gpu_call_interval(void *start, void *end, double *milliseconds);

/* The function lasts as long as the process, and may be launched with up to `shared` bytes. */
wick_error *gpu_call_load(const gpu_image *image, const char *name, int shared, void **function);
/* A kernel's one parameter is a struct. */
wick_error *gpu_call_launch(const gpu_queue *queue, void *function, gpu_grid grid, void *arguments, size_t size);
/* Likewise, but it never becomes part of a graph. */
wick_error *gpu_call_launch_unnoted(const gpu_queue *queue, void *function, gpu_grid grid, void *arguments,
                                    size_t size);

/* One thread makes both calls, and in between nothing but work for this queue. Other threads are not restricted. */
wick_error *gpu_call_begin_capture(const gpu_queue *queue);
wick_error *gpu_call_end_capture(const gpu_queue *queue, void **outline);
wick_error *gpu_call_instantiate(void *outline, void **executable);
wick_error *gpu_call_launch_graph(const gpu_queue *queue, void *executable);
/* Either may be NULL. */
void gpu_call_free_graph(void *outline, void *executable);

#endif
