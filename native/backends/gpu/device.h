/* A GPU's state, and the work that can be given to it. */
#ifndef WICK_BACKENDS_GPU_DEVICE_H
#define WICK_BACKENDS_GPU_DEVICE_H

#include "backends/gpu/driver.h"

enum { GPU_KERNEL_BUCKETS = 4096 };

/* Never freed, so that nothing depends on the order in which a process exits. */
typedef struct gpu_device {
    gpu_traits traits;

    os_mutex lock; /* for making the context */
    _Atomic(void *) context;
    gpu_queue queues[STREAMS_PER_DEVICE];
    atomic_bool knows_peer[WICK_DEVICES_PER_KIND];

    _Atomic(void *) recorder;       /* the thread whose work is being noted for a graph, or NULL */
    _Atomic(const char *) obstacle; /* to that graph */
    void *capture_stream;

    os_mutex compile_lock;
    _Atomic(struct gpu_kernel *) kernels[GPU_KERNEL_BUCKETS];
} gpu_device;

/* Initialises the driver if need be. */
wick_error *gpu_count_devices(int *count);

/* Makes no context. */
wick_error *gpu_device_find(int index, gpu_device **device);

/* Makes no context either. */
wick_error *gpu_queue_find(int number, gpu_queue **queue);

/* Finds a queue, makes its context and its stream if this is their first work, and enters that context. */
wick_error *gpu_enter(int number, gpu_queue **queue);

/* Leaves the context, and passes on the outcome of the work in it. */
wick_error *gpu_leave(wick_error *outcome);

/* For releasing something, which cannot fail: enters a device's context unless that is gone, as it is in a forked
 * child, or is about to go, at exit. */
bool gpu_enter_if_alive(int index);

/* Frees an error that no caller can take, after logging it. */
void gpu_dismiss(wick_error *error);

/* The table's `copy` and `synchronize`, and its extras. */
wick_error *gpu_copy(int to_queue, void *to, int from_queue, const void *from, size_t bytes);
wick_error *gpu_synchronize(int index);
extern const accelerator gpu_accelerator;
extern const ring_table gpu_rings;

/* These are called with the device's context entered. */
wick_error *gpu_run(gpu_queue *queue, const program *work);
wick_error *gpu_run_batch(gpu_queue *queue, const program *const *programs, int count, int *done);
/* Copies between two arrays of one dtype and three dimensions. */
wick_error *gpu_rearrange(gpu_queue *queue, const int64_t shape[3], program_array to, program_array from);
wick_error *gpu_matmul(gpu_queue *queue, const matmul_problem *problem);
wick_error *gpu_random(gpu_queue *queue, const random_problem *problem, random_state *state);

#endif
