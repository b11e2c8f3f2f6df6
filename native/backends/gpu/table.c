/* The plug-in's entry, and its table: each function finds its queue, and works inside that device's context. */
#include "backends/gpu/report.h"
#include "backends/gpu/routines.h"

static wick_error *describe(int index, device_properties *properties) {
    gpu_device *device;
    GPU_TRY(gpu_device_find(index, &device));
    *properties = device->traits.properties;
    return NULL;
}

static wick_error *allocate(int index, size_t bytes, void **data) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(index, &queue));
    /* The driver refuses 0 bytes. */
    return gpu_leave(gpu_call_allocate(bytes ? bytes : 1, data));
}

/* Freeing does not promise to wait for work that uses the memory. A failure in that work is lasting, so the next call
 * that can report it will. */
static void deallocate(int index, void *data, size_t bytes) {
    (void)bytes;
    if (!gpu_enter_if_alive(index))
        return;
    gpu_dismiss(gpu_call_synchronize());
    gpu_dismiss(gpu_leave(gpu_call_free(data)));
}

/* Defines the entry `name`, which passes its parameters on to gpu_`name`. */
#define ENTRY(name, parameters, ...)                                                                                   \
    static wick_error *name##_entry parameters {                                                                       \
        gpu_queue *queue;                                                                                              \
        GPU_TRY(gpu_enter(number, &queue));                                                                            \
        return gpu_leave(gpu_##name(queue, __VA_ARGS__));                                                              \
    }

ENTRY(run, (int number, const program *work), work)
ENTRY(matmul, (int number, const matmul_problem *problem), problem)
ENTRY(random, (int number, const random_problem *problem, random_state *state), problem, state)
ENTRY(convolve, (int number, const convolution_problem *problem, bool *declined), problem, declined)
ENTRY(pool, (int number, const pooling_problem *problem), problem)
ENTRY(rows, (int number, const rows_problem *problem, bool *declined), problem, declined)
ENTRY(attend, (int number, const attention_problem *problem), problem)
ENTRY(recur, (int number, const recurrence_problem *problem, bool *declined), problem, declined)
ENTRY(sort, (int number, const sort_problem *problem), problem)
ENTRY(search, (int number, const search_problem *problem), problem)
ENTRY(scan, (int number, const scan_problem *problem), problem)

static const backend gpu_backend = {
    .version = BACKEND_TABLE_VERSION,
    .count_devices = gpu_count_devices,
    .describe = describe,
    .allocate = allocate,
    .deallocate = deallocate,
    .copy = gpu_copy,
    .synchronize = gpu_synchronize,
    .run = run_entry,
    .matmul = matmul_entry,
    .random = random_entry,
    .routine = {.convolve = convolve_entry,
                .pool = pool_entry,
                .rows = rows_entry,
                .attend = attend_entry,
                .recur = recur_entry,
                .sort = sort_entry,
                .scan = scan_entry,
                .search = search_entry},
    .extras = &gpu_accelerator,
    .rings = &gpu_rings,
};

static wick_error *open_once(const backend_host *host) {
    static os_mutex lock = OS_MUTEX_INIT;
    static bool is_open;
    wick_error *error = NULL;
    os_lock(&lock);
    if (!is_open) {
        if (gpu_host != host)
            gpu_host = host;
        error = gpu_vendor->open();
        is_open = !error;
    }
    os_unlock(&lock);
    return error;
}

wick_error *gpu_open(void) {
    return open_once(gpu_host);
}

// NOLINTNEXTLINE(misc-use-internal-linkage): the load hook finds it by name
WICK_API wick_error *wick_backend_open(const backend_host *host, const backend **table) {
    wick_error *error = open_once(host);
    *table = error ? NULL : &gpu_backend;
    return error;
}
