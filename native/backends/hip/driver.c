/* HIP's gpu_driver. HIP has no contexts, only a current device for each thread, so a context here is an entry of
 * `contexts`, whose place is the device's index. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/gpu/report.h"
#include "backends/hip/api.h"
#include "os/library_thread.h"

#define DEFERRED_LOADING "HIP_ENABLE_DEFERRED_LOADING"

enum { DEEPEST = 8 }; /* work borrows memory, which may free that of other devices */

extern const char hip_text_dialect[];

static char contexts[WICK_DEVICES_PER_KIND];
static const char *loading_setting;

/* The devices that this thread had before each `enter`. */
static _Thread_local int earlier[DEEPEST], depth;

static int index_of(const void *context) {
    return (int)((const char *)context - contexts);
}

/* Even asking for HIP's version would initialise it, so the file's name is the only check. */
static wick_error *open_driver(void) {
    static const gpu_library wanted = {"libamdhip64.so", ROCM_MAJOR, ROCM_MAJOR, gpu_call_symbols,
                                       ROCM_ADVICE("hip-runtime-amd")};
    void *library;
    GPU_TRY(gpu_library_open(&wanted, &gpu_api, &library));
    gpu_driver_library = library;
    return NULL;
}

/* HIP 6.3 keeps an object for each thread that calls it. `exit` frees that of its own thread, and HIP's destructor then
 * uses it, unless the object is forgotten first. */
static void forget_exiting_thread(void) {
    os_library_forget_thread(gpu_driver_library);
}

static void choose_loading(void) {
    loading_setting = gpu_host->setting(DEFERRED_LOADING);
    (void)atexit(forget_exiting_thread);
    gpu_host->log(LOG_DEBUG, "calling hipInit");
}

/* HIP defers loading unless told not to, and cannot be asked. */
static wick_error *module_loading(const char **mode, const char **chooser) {
    *mode = loading_setting && strcmp(loading_setting, "0") == 0 ? "EAGER" : "LAZY";
    *chooser = loading_setting ? "user" : "driver";
    return NULL;
}

static wick_error *describe(gpu_traits *traits) {
    hipDeviceProp_tR0600 properties;
    GPU_TRY(GPU_CALL(device_properties, &properties, traits->index));
    (void)snprintf(traits->properties.architecture, sizeof traits->properties.architecture, "%.255s",
                   properties.gcnArchName);
    traits->warp = properties.warpSize;
    traits->processors = properties.multiProcessorCount;
    traits->shared_memory = (int)properties.sharedMemPerBlock;
    return NULL;
}

static wick_error *retain_context(int index, void **context) {
    *context = &contexts[index];
    return NULL;
}

static wick_error *enter(void *context) {
    if (depth == DEEPEST)
        return gpu_host->error(WICK_ERROR_LIMIT, "calls into HIP are nested more than %d deep", DEEPEST);
    GPU_TRY(GPU_CALL(current_device, &earlier[depth]));
    GPU_TRY(GPU_CALL(select_device, index_of(context)));
    depth++;
    return NULL;
}

static void leave(void) {
    (void)gpu_api.select_device(earlier[--depth]);
}

static wick_error *enable_peer(void *context) {
    return GPU_CALL(enable_peer, index_of(context), 0);
}

static wick_error *copy_peer(void *to_context, void *to, void *from_context, const void *from, size_t bytes,
                             void *stream) {
    return GPU_CALL(copy_peer, to, index_of(to_context), from, index_of(from_context), bytes, stream);
}

const gpu_driver *const gpu_vendor = &(const gpu_driver){
    .name = "hip",
    .kind = WICK_HIP,
    .dialect = hip_text_dialect,
    /* HIP takes CUDA's list of devices where it is not given its own. */
    .variables = (const char *const[]){"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES",
                                       DEFERRED_LOADING, NULL},
    .homes = (const char *const[]){"ROCM_PATH", "HIP_PATH", NULL},
    .path_setting = "WICK_HIP_PATH",
    .usual_homes = "/opt/{rocm,rocm-6*}",
    .ring_library = "librccl.so",
    .ring_advice = ROCM_ADVICE("rccl"),
    .ring_major = 1,
    .open = open_driver,
    .choose_loading = choose_loading,
    .module_loading = module_loading,
    .describe = describe,
    .retain_context = retain_context,
    .enter = enter,
    .leave = leave,
    .enable_peer = enable_peer,
    .copy_peer = copy_peer,
    .matmul = hip_matmul,
};
