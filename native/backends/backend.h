/* The table between libwick and a back-end plug-in. A plug-in exports `wick_backend_open` and the function in
 * report.h, and reaches libwick only through the `backend_host` that it is given.
 *
 * Any function may be called from any thread, by several at once. Work goes to a queue, which runs it in the order
 * given, perhaps after the call returns. So memory may be handed to new work of a queue as soon as its last use there
 * has been submitted. A function that fails for any reason but a bad index has written nothing. */
#ifndef WICK_BACKENDS_BACKEND_H
#define WICK_BACKENDS_BACKEND_H

#include <stddef.h>

#include "backends/collective.h"
#include "backends/graph.h"
#include "backends/program.h"
#include "backends/routines.h"

enum { BACKEND_TABLE_VERSION = 5, BACKEND_HOST_MEMORY = -1 };

/* A queue is a device's index plus STREAM_UNIT times one of its streams. Stream 0 is the driver's default one, and the
 * only one of the host; the others are made on first use, and do not wait for it. Functions that do work take a queue.
 */
enum { STREAM_UNIT = 1 << 16, STREAMS_PER_DEVICE = 32 };

typedef enum log_level { LOG_ERROR, LOG_WARNING, LOG_INFO, LOG_DEBUG } log_level;

/* A block from the caching allocator. */
typedef struct block block;

typedef struct backend_host {
    /* libwick puts the op's name in front of the message. Never NULL. */
    wick_error *(*error)(wick_status code, const char *format, ...) __attribute__((format(printf, 2, 3)));
    const char *(*error_message)(const wick_error *error);
    void (*error_free)(wick_error *error);
    /* One line, shown only if WICK_LOG asks for that level. */
    void (*log)(log_level level, const char *format, ...) __attribute__((format(printf, 2, 3)));
    /* The value of a setting, such as "WICK_CUDA_PATH", without surrounding blanks; NULL if unset or empty. */
    const char *(*setting)(const char *name);
    /* Says that a setting has been acted on for good, so that an attempt to change it is an error. */
    void (*fix_setting)(const char *name);
    /* Scratch memory from the caching allocator, for the work of a queue, which is added to the constant of its kind of
     * device. It may call this back end's `allocate`, so hold no lock. */
    wick_error *(*borrow)(wick_device device, size_t bytes, block **loan, void **data);
    void (*give_back)(block *loan);
    /* Tells profilers that the thread starts to compile a kernel, or with NULL that it is done. May be NULL. */
    void (*compiling)(const char *kernel);
} backend_host;

typedef struct device_properties {
    char name[256];
    char architecture[256]; /* as in "sm_90" or "gfx90a:sramecc+:xnack-"; empty for the host */
    size_t memory;          /* in all, in bytes */
} device_properties;

/* A batch of matrices. Strides are in elements, and batch_stride may be 0. One of the other two is 1, and the other
 * then spans at least the dimension that has stride 1, as BLAS wants of a leading dimension. */
typedef struct matrix_operand {
    const void *data;
    int64_t batch_stride, row_stride, column_stride;
} matrix_operand;

/* c[i] = a[i] b[i] + bias, with a m by k, b k by n and c contiguous. No size is 0. Any dtype but bool; the 16-bit
 * reals accumulate in float32, and float32 is computed with less precision only with `allow_tf32`. */
typedef struct matmul_problem {
    wick_dtype dtype;
    bool allow_tf32;
    int64_t batch, m, n, k;
    matrix_operand a, b;
    const void *bias; /* n elements added to each row, or NULL */
    void *c;
} matmul_problem;

/* A generator. Seeding sets `seed` and zeroes all else; each back end keeps its own position. */
typedef struct random_state {
    uint64_t seed;
    uint64_t counter;       /* for counter-based generators */
    uint64_t opaque[320];   /* for the CPU's Mersenne twister */
    const uint64_t *origin; /* during a draw that is captured: where on the device to read the first two */
} random_state;

typedef enum distribution {
    DISTRIBUTION_UNIFORM,     /* any real dtype, from [reals[0], reals[1]) */
    DISTRIBUTION_NORMAL,      /* any real dtype, with mean reals[0] and deviation reals[1] */
    DISTRIBUTION_INTEGER,     /* int64, from [integers[0], integers[1]) */
    DISTRIBUTION_BERNOULLI,   /* bool, true with probability reals[0] */
    DISTRIBUTION_PERMUTATION, /* int64, 0 to count - 1 */
    /* These are float64, with `parameters` for each element. Parameters that make no sense give NaN. */
    DISTRIBUTION_POISSON, /* the rate */
    DISTRIBUTION_GAMMA,   /* the shape */
    DISTRIBUTION_BINOMIAL /* the number of trials, and the probability */
} distribution;

typedef struct random_problem {
    distribution kind;
    wick_dtype dtype;
    double reals[2];
    int64_t integers[2];
    bool is_strided; /* for a tensor that is not contiguous, whose normal numbers libtorch draws in another way */
    int64_t count;   /* contiguous elements, at least 1 */
    void *data;
    const double *parameters[2];
} random_problem;

/* One primitive, with no program around it: result[i] = op(args[0][i], ...) for i below count, on arrays of the
 * primitive's own lanes that do not overlap the result. Where bit k of `uniform` is set, args[k] has one element. */
typedef void (*primitive_loop)(int64_t count, void *result, const void *const *args, unsigned uniform);

/* What only a device with memory and queues of its own has. */
typedef struct accelerator {
    /* "LAZY" or "EAGER" as the driver reports it, and who chose that: "user", "wick" or "driver". It initialises the
     * driver, and makes no context. */
    wick_error *(*module_loading)(const char **mode, const char **chooser);
    wick_error *(*free_memory)(int device, size_t *bytes);

    /* Makes the later work of `queue` wait for the work so far of `earlier`, which may be another device's. */
    wick_error *(*order)(int queue, int earlier);
    /* Tells whether a queue's work is done, after waiting for it if `wait`. Waiting reports as `synchronize` does. */
    wick_error *(*finish)(int queue, bool wait, bool *done);

    /* An event marks a point in a queue of its device, and the time that it was reached. */
    wick_error *(*event_new)(int device, void **event);
    /* Safe while the event is pending, and while the process exits. */
    void (*event_free)(int device, void *event);
    wick_error *(*event_record)(int queue, void *event);
    /* As `order` and `finish`. The event has been recorded. */
    wick_error *(*event_order)(int queue, void *event);
    wick_error *(*event_finish)(int device, void *event, bool wait, bool *done);
    /* Both have been reached. */
    wick_error *(*event_interval)(int device, void *start, void *end, double *milliseconds);

    /* Page-locked host memory that all devices of the kind can use, made in the context of `device`. */
    wick_error *(*allocate_pinned)(int device, size_t bytes, void **data);
    void (*deallocate_pinned)(int device, void *data, size_t bytes);
    /* Between a queue's device and pinned memory, which stays in use until the queue has done the copy. */
    wick_error *(*copy_pinned)(int queue, bool to_host, void *to, const void *from, size_t bytes);

    /* As `run` for each, in few launches where they have the same steps. None writes what another reads or writes, and
     * all outputs are OUTPUT_STORE. `*done` counts the leading programs that have been run, which on failure is not
     * all. */
    wick_error *(*run_batch)(int queue, const program *const *programs, int count, int *done);

    /* For sharing memory with other libraries, which know a stream as the driver does: NULL is its default one. */
    wick_error *(*driver_stream)(int queue, void **stream);
    /* As `order`, for any stream of the earlier queue's device. */
    wick_error *(*order_foreign)(void *stream, int earlier);
    /* Waits for a queue, or for every stream of its device, and leaves failures for the next report. Safe while the
     * process exits. */
    void (*drain)(int queue, bool whole_device);

    const graph_table *graphs;
} accelerator;

typedef struct backend {
    uint32_t version; /* BACKEND_TABLE_VERSION */

    /* The back end's memory is the host's, and its work is done when a call returns. */
    bool is_host;
    /* Indexed by opcode and by lane T, NULL where there is none. NULL as a whole unless `is_host`. */
    const primitive_loop (*loops)[LANE_COUNT];

    /* Initialises the driver on the first call, and makes no context. No device is an error that says why. */
    wick_error *(*count_devices)(int *count);
    /* Makes no context. */
    wick_error *(*describe)(int device, device_properties *properties);

    /* Aligned to at least 256 bytes. WICK_ERROR_MEMORY when the device is full. */
    wick_error *(*allocate)(int device, size_t bytes, void **data);
    /* Safe while submitted work still uses the memory, and while the process exits. */
    void (*deallocate)(int device, void *data, size_t bytes);
    /* Either queue may be BACKEND_HOST_MEMORY, which is no longer used once the call returns. The copy takes its place
     * in both queues. A copy to the host reports failures of earlier work, as `synchronize` does. */
    wick_error *(*copy)(int to_queue, void *to, int from_queue, const void *from, size_t bytes);
    /* Waits for all of a device's queues, and reports, once, a failure or bad index in the work since the last report.
     */
    wick_error *(*synchronize)(int device);

    wick_error *(*run)(int queue, const program *work);
    wick_error *(*matmul)(int queue, const matmul_problem *problem);
    /* Advances `state`, which the caller has locked. */
    wick_error *(*random)(int queue, const random_problem *problem, random_state *state);
    routines routine;
    const accelerator *extras; /* NULL if `is_host` */
    const ring_table *rings;   /* likewise */

    /* Sets the number of threads if `count` is positive, and returns it. NULL unless `is_host`. */
    int (*threads)(int count);
} backend;

/* Called by the load hook: opens the driver and resolves its symbols, but does not initialise it, start a thread or
 * print. An error says what was tried and how to fix it; the call is then repeated whenever a device is asked for. */
typedef wick_error *(*backend_open_function)(const backend_host *host, const backend **table);

#endif
