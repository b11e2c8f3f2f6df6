/* The driver's start and end, its devices and their contexts. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/thread.h"
#include "sim.h"

enum { CONTEXT_STACK_DEPTH = 16 };

struct sim_hardware sim_hardware;
bool sim_is_amd;

static atomic_int driver_state = CUDA_ERROR_NOT_INITIALIZED;
static struct CUctx_st contexts[SIM_MAX_DEVICES];
static int serial_numbers[SIM_MAX_DEVICES];
static _Thread_local CUcontext stack[CONTEXT_STACK_DEPTH];
static _Thread_local int depth;

static const struct {
    CUresult code;
    const char *name, *meaning;
} errors[] = {
#define ERROR(code, meaning) {code, #code, meaning}
    ERROR(CUDA_SUCCESS, "no error"),
    ERROR(CUDA_ERROR_INVALID_VALUE, "invalid argument"),
    ERROR(CUDA_ERROR_OUT_OF_MEMORY, "out of memory"),
    ERROR(CUDA_ERROR_NOT_INITIALIZED, "the driver is not initialised"),
    ERROR(CUDA_ERROR_DEINITIALIZED, "the driver has shut down"),
    ERROR(CUDA_ERROR_NO_DEVICE, "there is no device"),
    ERROR(CUDA_ERROR_INVALID_DEVICE, "there is no such device"),
    ERROR(CUDA_ERROR_INVALID_IMAGE, "the image is not valid"),
    ERROR(CUDA_ERROR_INVALID_CONTEXT, "no context is current"),
    ERROR(CUDA_ERROR_NO_BINARY_FOR_GPU, "the image is not for the simulated GPU"),
    ERROR(CUDA_ERROR_UNSUPPORTED_PTX_VERSION, "the PTX is from a newer toolkit than the driver"),
    ERROR(CUDA_ERROR_INVALID_HANDLE, "the handle belongs to another context"),
    ERROR(CUDA_ERROR_ILLEGAL_STATE, "a race: two streams, or one and the host, used the same memory in no order"),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, "the call is not allowed during a stream capture"),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, "an earlier call has spoiled the stream capture"),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, "another thread began the stream capture"),
    ERROR(CUDA_ERROR_NOT_READY, "the work is not done"),
    ERROR(CUDA_ERROR_NOT_FOUND, "there is no such symbol"),
    ERROR(CUDA_ERROR_ILLEGAL_ADDRESS, "a kernel was given another device's memory"),
    ERROR(CUDA_ERROR_MISALIGNED_ADDRESS, "a kernel made a misaligned access"),
    ERROR(CUDA_ERROR_LAUNCH_FAILED, "a kernel's threads did not all reach the same barrier or shuffle"),
};

static CUresult describe_error(CUresult error, bool by_name, const char **text) {
    *text = NULL;
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (errors[i].code == error)
            *text = by_name ? errors[i].name : errors[i].meaning;
    return *text ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGetErrorName(CUresult error, const char **pStr) {
    return describe_error(error, true, pStr);
}

CUresult cuGetErrorString(CUresult error, const char **pStr) {
    return describe_error(error, false, pStr);
}

int sim_driver_version(void) {
    return (int)sim_setting("WICK_SIM_DRIVER_VERSION", CUDA_VERSION);
}

CUresult cuDriverGetVersion(int *driverVersion) {
    SIM_CALL("-");
    if (sim_setting("WICK_SIM_STUB", 0))
        return CUDA_ERROR_STUB_LIBRARY;
    *driverVersion = sim_driver_version();
    return CUDA_SUCCESS;
}

const char *sim_amd_target(void) {
    const char *name = getenv("WICK_SIM_ARCHITECTURE");
    return name && *name ? name : "gfx90a:sramecc+:xnack-";
}

int sim_amd_usual_warp(void) {
    return strncmp(sim_amd_target(), "gfx9", strlen("gfx9")) == 0 ? 64 : 32;
}

static void shut_down(void) {
    driver_state = CUDA_ERROR_DEINITIALIZED;
}

static void lose_driver(void) {
    driver_state = CUDA_ERROR_NOT_INITIALIZED;
}

/* Numbers the visible devices. The list ends at its first entry that names none. */
static int choose_devices(int count) {
    const char *list = getenv(sim_is_amd ? "HIP_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES");
    int chosen = 0;
    for (char *end = NULL; chosen < count; chosen++) {
        long number = list ? strtol(list, &end, 10) : chosen;
        if (list && (end == list || number < 0 || number >= count))
            break;
        serial_numbers[chosen] = (int)number;
        list = list ? end + (*end == ',') : NULL;
    }
    return chosen;
}

static void start(void) {
    int64_t devices = sim_setting("WICK_SIM_DEVICES", 2);
    const char *loading = getenv("CUDA_MODULE_LOADING");
    sim_hardware = (struct sim_hardware){
        .devices = choose_devices((int)(devices < SIM_MAX_DEVICES ? devices : SIM_MAX_DEVICES)),
        .warp = (int)sim_setting("WICK_SIM_WARP", sim_is_amd ? sim_amd_usual_warp() : 32),
        .architecture = (int)sim_setting("WICK_SIM_ARCHITECTURE", 90),
        .processors = (int)sim_setting("WICK_SIM_PROCESSORS", 2),
        .shared_memory = (int)sim_setting("WICK_SIM_SHARED_MEMORY", sim_is_amd ? 64 << 10 : SIM_MAX_SHARED),
        .is_traced = sim_traces_kernels(),
        .finds_races = sim_setting("WICK_SIM_RACES", 0),
        .is_lazy = loading ? strcmp(loading, "LAZY") == 0 : sim_driver_version() >= 12020,
        .is_dry = sim_setting("WICK_SIM_DRY_RUN", 0),
        .memory = (size_t)sim_setting("WICK_SIM_MEMORY", (int64_t)16 << 30),
    };
    for (int i = 0; i < sim_hardware.devices; i++)
        contexts[i].device = i;
    driver_state = sim_hardware.devices > 0 ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE;
    (void)atexit(shut_down);
    os_on_fork(NULL, NULL, lose_driver);
}

CUresult cuInit(unsigned Flags) {
    static os_once once = OS_ONCE_INIT;
    SIM_CALL("flags=%u", Flags);
    if (Flags != 0)
        return CUDA_ERROR_INVALID_VALUE;
    os_run_once(&once, start);
    return driver_state;
}

CUresult sim_check_device(CUdevice device) {
    SIM_TRY(driver_state);
    return device >= 0 && device < sim_hardware.devices ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

CUresult cuDeviceGetCount(int *count) {
    SIM_CALL("-");
    SIM_TRY(driver_state);
    *count = sim_hardware.devices;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
    SIM_CALL("device=%d", ordinal);
    *device = ordinal;
    return sim_check_device(ordinal);
}

CUresult cuDeviceGetName(char *name, int len, CUdevice dev) {
    SIM_CALL("device=%d", dev);
    SIM_TRY(sim_check_device(dev));
    (void)snprintf(name, (size_t)len, "Simulated GPU %d", serial_numbers[dev]);
    return CUDA_SUCCESS;
}

CUresult cuDeviceTotalMem(size_t *bytes, CUdevice dev) {
    SIM_CALL("device=%d", dev);
    *bytes = sim_hardware.memory;
    return sim_check_device(dev);
}

CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev) {
    SIM_CALL("device=%d attribute=%d", dev, (int)attrib);
    SIM_TRY(sim_check_device(dev));
    *pi = attrib == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR            ? sim_hardware.architecture / 10
          : attrib == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR          ? sim_hardware.architecture % 10
          : attrib == CU_DEVICE_ATTRIBUTE_WARP_SIZE                         ? sim_hardware.warp
          : attrib == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT              ? sim_hardware.processors
          : attrib == CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN ? sim_hardware.shared_memory
                                                                            : -1;
    return *pi < 0 ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev) {
    SIM_CALL("device=%d", dev);
    SIM_TRY(sim_check_device(dev));
    sim_lock();
    contexts[dev].retains++;
    sim_unlock();
    *pctx = &contexts[dev];
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxGetState(CUdevice dev, unsigned *flags, int *active) {
    SIM_CALL("device=%d", dev);
    SIM_TRY(sim_check_device(dev));
    *flags = 0;
    *active = (int)(wick_sim_contexts() >> dev & 1);
    return CUDA_SUCCESS;
}

CUresult sim_select(CUdevice device) {
    SIM_TRY(sim_check_device(device));
    if (depth == 0 || stack[0] != &contexts[device]) {
        sim_lock();
        contexts[device].retains++;
        sim_unlock();
    }
    stack[0] = &contexts[device];
    depth = 1;
    return CUDA_SUCCESS;
}

uint64_t wick_sim_contexts(void) {
    uint64_t devices = 0;
    sim_lock();
    for (int i = 0; i < SIM_MAX_DEVICES; i++)
        devices |= (uint64_t)(contexts[i].retains > 0) << i;
    sim_unlock();
    return devices;
}

CUresult cuCtxPushCurrent(CUcontext ctx) {
    SIM_CALL("device=%d", ctx ? ctx->device : -1);
    SIM_TRY(driver_state);
    if (!ctx || depth == CONTEXT_STACK_DEPTH)
        return CUDA_ERROR_INVALID_VALUE;
    stack[depth++] = ctx;
    return CUDA_SUCCESS;
}

CUresult cuCtxPopCurrent(CUcontext *pctx) {
    sim_note(__func__);
    SIM_TRY(driver_state);
    if (depth == 0)
        return CUDA_ERROR_INVALID_CONTEXT;
    *pctx = stack[--depth];
    return CUDA_SUCCESS;
}

CUresult cuCtxGetCurrent(CUcontext *pctx) {
    SIM_CALL("-");
    *pctx = depth > 0 ? stack[depth - 1] : NULL;
    return driver_state;
}

CUresult sim_current(CUcontext *context) {
    SIM_TRY(driver_state);
    if (depth == 0)
        return CUDA_ERROR_INVALID_CONTEXT;
    *context = stack[depth - 1];
    return (*context)->lasting_error;
}

CUresult cuDeviceCanAccessPeer(int *canAccessPeer, CUdevice dev, CUdevice peerDev) {
    SIM_CALL("device=%d peer=%d", dev, peerDev);
    SIM_TRY(sim_check_device(dev));
    *canAccessPeer = dev != peerDev;
    return sim_check_device(peerDev);
}

/* Kernels are still kept from the peer's memory, since not every pair of real devices allows them. */
CUresult cuCtxEnablePeerAccess(CUcontext peerContext, unsigned Flags) {
    SIM_CALL("peer=%d", peerContext ? peerContext->device : -1);
    CUcontext context;
    SIM_TRY(sim_current(&context));
    return !peerContext || peerContext == context || Flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}

CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *mode) {
    SIM_CALL("-");
    *mode = sim_hardware.is_lazy ? CU_MODULE_LAZY_LOADING : CU_MODULE_EAGER_LOADING;
    return driver_state;
}
