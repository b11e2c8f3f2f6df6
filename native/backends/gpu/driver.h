/* What a GPU vendor supplies, and the back end that is built from it. */
#ifndef WICK_BACKENDS_GPU_DRIVER_H
#define WICK_BACKENDS_GPU_DRIVER_H

#include "backends/backend.h"
#include "backends/gpu/kernels/arguments.h"
#include "os/thread.h"

/* Returns the error of a call that fails. */
#define GPU_TRY(call)                                                                                                  \
    do {                                                                                                               \
        wick_error *failure_ = (call);                                                                                 \
        if (failure_)                                                                                                  \
            return failure_;                                                                                           \
    } while (0)

typedef struct gpu_traits {
    device_properties properties;
    int index;
    int architecture; /* as in 90 for sm_90 */
    int warp;         /* threads that shuffle among themselves: a power of two */
    int processors;
    int shared_memory;  /* the most bytes that one block can have */
    int matrix_threads; /* in a block that uses the driver's `matrix_tiles`, or 0 if the device cannot */
} gpu_traits;

/* A compiled kernel, in memory from malloc. */
typedef struct gpu_image {
    char *bytes;
    size_t size;
} gpu_image;

typedef struct gpu_grid {
    uint32_t x, y;            /* blocks along each axis */
    uint32_t threads, shared; /* in each block; the second is the bytes of `dynamic_shared` */
} gpu_grid;

/* One of a device's streams. Never freed. */
typedef struct gpu_queue {
    struct gpu_device *device;
    const gpu_traits *traits;
    int number;   /* as the back-end table counts queues */
    void *stream; /* NULL for the driver's default one */

    os_mutex lock; /* for making it ready, and for reporting a fault */
    atomic_bool is_ready;
    void *marker;               /* an event, by which other queues wait for this one */
    gpu_ledger *ledger;         /* in the device's memory */
    atomic_bool may_have_fault; /* a program that checks indices has run since the last report */
    atomic_uint inherited;      /* bit N: this one has waited for such a program of the device's stream N */
} gpu_queue;

/* What differs between vendors by more than a name. The rest of a driver is in calls.h. */
typedef struct gpu_driver {
    const char *name; /* as in "cuda" */
    wick_device kind;
    /* Source that starts every kernel, and defines SHUFFLE_XOR, SYNC_WARP, widen_f16 and narrow_f16. */
    const char *dialect;
    /* What stands in for kernels/tiles.cu, for the 16-bit reals and with no `spare`. */
    const char *matrix_tiles;

    /* Lists that end with NULL: the variables that the driver reads as it initialises, and the settings that name the
     * vendor's toolkit. */
    const char *const *variables, *const *homes;
    const char *path_setting; /* as in "WICK_CUDA_PATH" */
    /* Patterns: the toolkit's usual folders, and where pip puts its libraries under site-packages, or NULL. */
    const char *usual_homes, *pip_folders;
    /* The library that has NCCL's interface: its name and major version, and how to get it. */
    const char *ring_library, *ring_advice;
    int ring_major;

    /* Loads the driver, without initialising it. */
    wick_error *(*open)(void);
    /* Called once, just before the driver is initialised. */
    void (*choose_loading)(void);
    wick_error *(*module_loading)(const char **mode, const char **chooser);
    /* Fills in all but the index, the name and the memory. */
    wick_error *(*describe)(gpu_traits *traits);
    wick_error *(*retain_context)(int index, void **context);
    /* Makes a context the calling thread's until `leave` restores the one before. All below is called in between. */
    wick_error *(*enter)(void *context);
    void (*leave)(void);

    /* Lets the device reach another's memory directly. */
    wick_error *(*enable_peer)(void *context);
    wick_error *(*copy_peer)(void *to_context, void *to, void *from_context, const void *from, size_t bytes,
                             void *stream);
    /* Lets a kernel be launched with up to so many bytes of shared memory. NULL if each may have all there is. */
    wick_error *(*allow_shared)(void *function, int bytes);

    /* Leaves `done` false if the vendor's library is absent or does not take the problem. */
    wick_error *(*matmul)(gpu_queue *queue, const matmul_problem *problem, bool *done);
    /* Likewise, or NULL. The weight too has its channels last, and the bias is left out. With `only_plan`, it touches
     * no memory, and `done` says whether it would take arrays that are as aligned. */
    wick_error *(*convolve)(gpu_queue *queue, const convolution_problem *problem, bool only_plan, bool *done);
} gpu_driver;

/* Defined by the plug-in. */
extern const gpu_driver *const gpu_vendor;

/* Set before anything else here is used. */
extern const backend_host *gpu_host;

/* Whether a setting is 0, or a word that means the same. */
bool gpu_is_turned_off(const char *setting);

/* Whether this process was forked from one that had started the driver. */
bool gpu_is_forked(void);

wick_error *gpu_out_of_host_memory(void);

/* For a problem with more of `what` than a kernel can number. */
wick_error *gpu_too_many(const char *what, uint64_t count);

/* Scratch memory for a queue's work, aligned to GPU_ALIGNMENT. Hold no lock. */
enum { GPU_ALIGNMENT = 256 };
wick_error *gpu_borrow(const gpu_queue *queue, size_t bytes, block **loan, void **data);

/* Ends a loan, if there is one, and passes on the outcome of the work that used it. */
wick_error *gpu_give_back(block *loan, wick_error *outcome);

#endif
