/* The plug-in's entry point, and the host's memory as a device. */
#include <stdio.h>
#include <string.h>

#include "backends/cpu/routines/routines.h"
#include "os/processor.h"

enum { COPIED_BYTES_PER_CYCLE = 16 };

const backend_host *cpu_host;
kernel_table kernels;
const _Alignas(WIDEST_VECTOR) char zero_row[4 * WIDEST_VECTOR];

typedef struct vector_level {
    const char *name;
    void (*install)(kernel_table *table);
} vector_level;

static const vector_level levels[] = {
    {"baseline", install_baseline},
#ifdef __x86_64__
    {"avx2", install_avx2},
    {"avx512", install_avx512},
#endif
};
static const vector_level *level;

static int highest_level(void) {
#ifdef __x86_64__
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("f16c"))
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                       __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq")
                   ? 2
                   : 1;
#endif
    return 0;
}

static const vector_level *choose_level(void) {
    const char *wanted = cpu_host->setting("WICK_CPU_LEVEL");
    int highest = highest_level();
    for (int i = 0; wanted && i <= highest; i++)
        if (strcmp(wanted, levels[i].name) == 0)
            return &levels[i];
    if (wanted)
        cpu_host->log(LOG_WARNING,
                      "WICK_CPU_LEVEL=%s is not a level that this processor has (baseline, avx2, avx512); using %s",
                      wanted, levels[highest].name);
    return &levels[highest];
}

static wick_error *count_devices(int *count) {
    *count = 1;
    return NULL;
}

static wick_error *describe(int device, device_properties *properties) {
    (void)device;
    (void)snprintf(properties->name, sizeof properties->name, "CPU (%s)", level->name);
    properties->memory = os_physical_memory();
    return NULL;
}

static wick_error *allocate(int device, size_t bytes, void **data) {
    (void)device;
    *data = os_map_pages(bytes ? bytes : 1);
    return *data ? NULL : cpu_host->error(WICK_ERROR_MEMORY, "out of host memory for %zu bytes", bytes);
}

static void deallocate(int device, void *data, size_t bytes) {
    (void)device;
    os_unmap_pages(data, bytes ? bytes : 1);
}

typedef struct transfer {
    char *to;
    const char *from;
} transfer;

static void copy_range(void *context, int64_t begin, int64_t end, char *scratch) {
    (void)scratch;
    const transfer *ends = context;
    memcpy(ends->to + begin, ends->from + begin, (size_t)(end - begin));
}

static wick_error *copy(int to_device, void *to, int from_device, const void *from, size_t bytes) {
    (void)to_device;
    (void)from_device;
    int threads = pool_threads_for((double)bytes / COPIED_BYTES_PER_CYCLE);
    if (threads > 1)
        return pool_run(threads, (int64_t)bytes, copy_range, &(transfer){to, from});
    if (bytes)
        memcpy(to, from, bytes);
    return NULL;
}

static wick_error *synchronize(int device) {
    (void)device;
    return NULL;
}

static const backend cpu_backend = {
    .version = BACKEND_TABLE_VERSION,
    .is_host = true,
    .loops = (const primitive_loop (*)[LANE_COUNT])kernels.primitives,
    .count_devices = count_devices,
    .describe = describe,
    .allocate = allocate,
    .deallocate = deallocate,
    .copy = copy,
    .synchronize = synchronize,
    .run = cpu_run,
    .matmul = cpu_matmul,
    .random = cpu_random,
    .routine = {cpu_convolve, cpu_pool, cpu_rows, cpu_attend, cpu_recur, cpu_sort, cpu_scan, cpu_search, cpu_step,
                .look_up = cpu_look_up, .find = cpu_find, .warp = cpu_warp, .remap = cpu_remap, .columns = cpu_columns,
                .has_all_pools = true, .has_group_norm = true},
    .threads = pool_threads,
};

// NOLINTNEXTLINE(misc-use-internal-linkage): libwick looks it up by name
WICK_API wick_error *wick_backend_open(const backend_host *host, const backend **table) {
    cpu_host = host;
    level = choose_level();
    level->install(&kernels);
    cpu_level_name = level->name;
    host->log(LOG_INFO, "cpu: using the %s loops", level->name);
    *table = &cpu_backend;
    return NULL;
}
