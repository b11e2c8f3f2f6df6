/* Calls into a library that plans a problem before it runs it, as cuBLASLt and cuDNN do. This loads the library at its
 * first use, keeps recent plans, and lends them scratch memory. */
#ifndef WICK_BACKENDS_GPU_PLANNER_H
#define WICK_BACKENDS_GPU_PLANNER_H

#include <stdatomic.h>

#include "backends/gpu/driver.h"

typedef struct gpu_library_plan {
    bool is_supported;
    int graphs; /* that use it, and keep it beyond its time in the cache */
    size_t workspace_size;
    const void *shape; /* all that the plan depends on, compared as bytes */
    void *details;     /* the library's own; they start as zeros */
} gpu_library_plan;

/* A session holds a library's functions and its handle for one device. One thread at a time uses it. */
typedef struct gpu_planner {
    const char *setting;  /* which turns the library off if it is 0 */
    const char *fallback; /* for the log: what happens without the library */
    size_t session_size, shape_size, problem_size, details_size;
    /* An error is only logged: it says why the library cannot be used. */
    wick_error *(*open)(const gpu_traits *device, void *session);
    /* Likewise, why it does not take the problem. The plan is destroyed later, whatever the outcome. Both are NULL
     * for a library that has nothing to prepare. */
    wick_error *(*build)(const void *session, gpu_library_plan *plan);
    void (*destroy)(const void *session, gpu_library_plan *plan);
    /* Queues the work, or finds that the plan is not supported after all. */
    wick_error *(*run)(void *session, gpu_library_plan *plan, const void *problem, void *workspace,
                       const gpu_queue *queue);

    _Atomic(struct gpu_plans *) devices[WICK_DEVICES_PER_KIND];
    atomic_bool has_warned;
} gpu_planner;

/* Sets `done` if the library ran the problem or, if `problem` is NULL, has a plan for the shape. */
wick_error *gpu_run_planned(gpu_planner *planner, const gpu_queue *queue, const void *shape, const void *problem,
                            bool *done);

/* The largest power of two, up to `most`, that divides an address. */
static inline int64_t gpu_alignment_of(uint64_t address, uint64_t most) {
    uint64_t bits = address | most;
    return (int64_t)(bits & (0 - bits));
}

#endif
