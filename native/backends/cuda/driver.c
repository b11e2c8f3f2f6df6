/* CUDA's gpu_driver. Work goes to each device's primary context, which other libraries in the process share. */
#include <stdio.h>

#include "backends/cuda/api.h"
#include "backends/cuda/convolution.h"
#include "backends/cuda/cublas.h"
#include "backends/cuda/libraries.h"
#include "backends/gpu/report.h"
#include "os/library_search.h"
#include "os/variable.h"

#define DRIVER_FILE "libcuda.so.1"
#define MODULE_LOADING "CUDA_MODULE_LOADING"

enum { OLDEST_DRIVER = 12000, OLDEST_LAZY_DRIVER = 12020 };
enum { OLDEST_WITH_MATRIX_TILES = 80, MATRIX_WARP = 32, MATRIX_THREADS = 4 * MATRIX_WARP };

extern const char cuda_text_dialect[], cuda_text_matrix_tiles[];

static const char *loading_chooser;

static wick_error *open_driver(void) {
    const char *why;
    void *library = os_library_open_installed(DRIVER_FILE, &why);
    gpu_driver_library = library;
    if (!library) {
        wick_error *error = gpu_host->error(
            WICK_ERROR_UNAVAILABLE, "the CUDA driver could not be loaded (%s); install NVIDIA's driver, which has %s",
            why, DRIVER_FILE);
        gpu_tell_attempt(DRIVER_FILE, why);
        return error;
    }
    const char *lacks = gpu_resolve(library, gpu_call_symbols, &gpu_api);
    if (lacks)
        return gpu_host->error(WICK_ERROR_UNAVAILABLE, "%s lacks %s; update NVIDIA's driver", DRIVER_FILE, lacks);
    GPU_TRY(gpu_call_unavailable(gpu_api.version(&cuda_driver_version), gpu_api_names.version));
    int major = cuda_driver_version / 1000, minor = cuda_driver_version % 1000 / 10;
    if (cuda_driver_version < OLDEST_DRIVER && cuda_checks_versions())
        return gpu_host->error(WICK_ERROR_UNAVAILABLE,
                               "%s supports CUDA %d.%d, and Wick needs %d or later; update NVIDIA's driver",
                               DRIVER_FILE, major, minor, OLDEST_DRIVER / 1000);
    gpu_host->log(LOG_DEBUG, "%s supports CUDA %d.%d", DRIVER_FILE, major, minor);
    return NULL;
}

/* Writing to the environment races with other threads' reading, so it is done only where it changes something. */
static void choose_loading(void) {
    bool is_users = gpu_host->setting(MODULE_LOADING);
    bool is_ours = !is_users && cuda_driver_version < OLDEST_LAZY_DRIVER && os_variable_set(MODULE_LOADING, "LAZY");
    loading_chooser = is_users ? "user" : is_ours ? "wick" : "driver";
    gpu_host->log(LOG_DEBUG, "calling cuInit, and %s",
                  is_users  ? "keeping the user's " MODULE_LOADING
                  : is_ours ? "setting " MODULE_LOADING "=LAZY for it"
                            : "leaving " MODULE_LOADING " to the driver");
}

static wick_error *module_loading(const char **mode, const char **chooser) {
    CUmoduleLoadingMode found;
    GPU_TRY(GPU_CALL(loading_mode, &found));
    *mode = found == CU_MODULE_LAZY_LOADING ? "LAZY" : "EAGER";
    *chooser = loading_chooser;
    return NULL;
}

static wick_error *describe(gpu_traits *traits) {
    CUdevice device;
    int major, minor;
    GPU_TRY(GPU_CALL(get_device, &device, traits->index));
#define READ(place, name) GPU_TRY(GPU_CALL(device_attribute, place, CU_DEVICE_ATTRIBUTE_##name, device))
    READ(&major, COMPUTE_CAPABILITY_MAJOR);
    READ(&minor, COMPUTE_CAPABILITY_MINOR);
    READ(&traits->warp, WARP_SIZE);
    READ(&traits->processors, MULTIPROCESSOR_COUNT);
    READ(&traits->shared_memory, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
    traits->architecture = 10 * major + minor;
    (void)snprintf(traits->properties.architecture, sizeof traits->properties.architecture, "sm_%d",
                   traits->architecture);
    bool has_matrix_tiles = traits->architecture >= OLDEST_WITH_MATRIX_TILES && traits->warp == MATRIX_WARP;
    traits->matrix_threads = has_matrix_tiles ? MATRIX_THREADS : 0;
    return NULL;
}

static wick_error *retain_context(int index, void **context) {
    CUdevice device;
    CUcontext primary;
    GPU_TRY(GPU_CALL(get_device, &device, index));
    GPU_TRY(GPU_CALL(retain_context, &primary, device));
    *context = primary;
    return NULL;
}

static wick_error *enter(void *context) {
    return GPU_CALL(push_context, context);
}

static void leave(void) {
    CUcontext popped;
    (void)gpu_api.pop_context(&popped);
}

static wick_error *enable_peer(void *context) {
    return GPU_CALL(enable_peer, context, 0);
}

static wick_error *copy_peer(void *to_context, void *to, void *from_context, const void *from, size_t bytes,
                             void *stream) {
    return GPU_CALL(copy_peer, gpu_address_of(to), to_context, gpu_address_of(from), from_context, bytes, stream);
}

static wick_error *allow_shared(void *function, int bytes) {
    return GPU_CALL(set_attribute, function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, bytes);
}

const gpu_driver *const gpu_vendor = &(const gpu_driver){
    .name = "cuda",
    .kind = WICK_CUDA,
    .dialect = cuda_text_dialect,
    .matrix_tiles = cuda_text_matrix_tiles,
    .variables = (const char *const[]){"CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", MODULE_LOADING, NULL},
    .homes = (const char *const[]){"CUDA_HOME", "CUDA_PATH", NULL},
    .path_setting = "WICK_CUDA_PATH",
    .usual_homes = "{/usr/local/cuda,/usr/local/cuda-1[23]*,/opt/cuda}",
    .pip_folders = "nvidia/{cu13,cuda_nvrtc,cublas,cudnn,nccl}/lib",
    .ring_library = "libnccl.so",
    .ring_advice = "install NCCL (conda-forge's nccl, or NVIDIA's libnccl2), and set WICK_CUDA_PATH if it is not found",
    .ring_major = 2,
    .open = open_driver,
    .choose_loading = choose_loading,
    .module_loading = module_loading,
    .describe = describe,
    .retain_context = retain_context,
    .enter = enter,
    .leave = leave,
    .enable_peer = enable_peer,
    .copy_peer = copy_peer,
    .allow_shared = allow_shared,
    .matmul = cuda_matmul,
#ifdef WICK_CUDNN
    .convolve = cuda_convolve,
#endif
};
