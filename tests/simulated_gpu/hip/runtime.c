/* The simulated libamdhip64.so.6: HIP's functions over the machine that simulates CUDA, whose statuses have the same
 * numbers. Calls are counted, logged and made to fail under CUDA's names. */
#include <stdio.h>

#include "backends/hip/rocm.h"
#include "sim.h"

static _Thread_local int current;

/* HIP gives a device's resources to whichever call first needs them. */
#define ON_CURRENT(call) (sim_select(current) ? (int)sim_select(current) : (int)(call))

#define ADDRESS(pointer) ((CUdeviceptr)(uintptr_t)(pointer))

int hipDrvGetErrorName(int error, const char **text) {
    *text = error == hipErrorOutOfMemory    ? "hipErrorOutOfMemory"
            : error == CUDA_ERROR_NO_DEVICE ? "hipErrorNoDevice"
                                            : NULL;
    return *text ? 0 : CUDA_ERROR_INVALID_VALUE;
}

int hipDrvGetErrorString(int error, const char **text) {
    return cuGetErrorString(error, text);
}

__attribute__((constructor)) static void become_amd(void) {
    sim_is_amd = true;
}

int hipInit(unsigned flags) {
    return cuInit(flags);
}

int hipRuntimeGetVersion(int *version) {
    *version = 60342134;
    return 0;
}

int hipGetDeviceCount(int *count) {
    return cuDeviceGetCount(count);
}

int hipDeviceGet(int *device, int ordinal) {
    return cuDeviceGet(device, ordinal);
}

int hipDeviceGetName(char *name, int capacity, int device) {
    return cuDeviceGetName(name, capacity, device);
}

int hipDeviceTotalMem(size_t *bytes, int device) {
    return cuDeviceTotalMem(bytes, device);
}

int hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *properties, int device) {
    *properties = (hipDeviceProp_tR0600){.sharedMemPerBlock = (size_t)sim_hardware.shared_memory,
                                         .multiProcessorCount = sim_hardware.processors};
    (void)snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "%s", sim_amd_target());
    return cuDeviceGetAttribute(&properties->warpSize, CU_DEVICE_ATTRIBUTE_WARP_SIZE, device);
}

int hipGetDevice(int *device) {
    *device = current;
    return 0;
}

int hipSetDevice(int device) {
    SIM_TRY(sim_check_device(device));
    current = device;
    return 0;
}

int hipDeviceCanAccessPeer(int *can, int device, int peer) {
    return cuDeviceCanAccessPeer(can, device, peer);
}

int hipDeviceEnablePeerAccess(int peer, unsigned flags) {
    CUcontext context;
    SIM_TRY(cuDevicePrimaryCtxRetain(&context, peer));
    return ON_CURRENT(cuCtxEnablePeerAccess(context, flags));
}

int hipDeviceSynchronize(void) {
    return ON_CURRENT(cuCtxSynchronize());
}

int hipMalloc(void **data, size_t bytes) {
    CUdeviceptr address = 0;
    SIM_TRY(ON_CURRENT(cuMemAlloc(&address, bytes)));
    *data = (void *)(uintptr_t)address;
    return 0;
}

int hipFree(void *data) {
    return ON_CURRENT(cuMemFree(ADDRESS(data)));
}

int hipMemGetInfo(size_t *available, size_t *total) {
    return ON_CURRENT(cuMemGetInfo(available, total));
}

int hipHostMalloc(void **data, size_t bytes, unsigned flags) {
    return ON_CURRENT(cuMemHostAlloc(data, bytes, flags));
}

int hipHostFree(void *data) {
    return ON_CURRENT(cuMemFreeHost(data));
}

int hipMemsetD8Async(void *data, unsigned char value, size_t bytes, hipStream_t stream) {
    return ON_CURRENT(cuMemsetD8Async(ADDRESS(data), value, bytes, (CUstream)stream));
}

int hipMemcpyHtoDAsync(void *to, void *from, size_t bytes, hipStream_t stream) {
    return ON_CURRENT(cuMemcpyHtoDAsync(ADDRESS(to), from, bytes, (CUstream)stream));
}

int hipMemcpyDtoHAsync(void *to, void *from, size_t bytes, hipStream_t stream) {
    return ON_CURRENT(cuMemcpyDtoHAsync(to, ADDRESS(from), bytes, (CUstream)stream));
}

int hipMemcpyDtoDAsync(void *to, void *from, size_t bytes, hipStream_t stream) {
    return ON_CURRENT(cuMemcpyDtoDAsync(ADDRESS(to), ADDRESS(from), bytes, (CUstream)stream));
}

int hipMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device, size_t bytes, hipStream_t stream) {
    CUcontext target, source;
    SIM_TRY(cuDevicePrimaryCtxRetain(&target, to_device));
    SIM_TRY(cuDevicePrimaryCtxRetain(&source, from_device));
    return ON_CURRENT(cuMemcpyPeerAsync(ADDRESS(to), target, ADDRESS(from), source, bytes, (CUstream)stream));
}

int hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    CUstream made = NULL;
    SIM_TRY(ON_CURRENT(cuStreamCreate(&made, flags)));
    *stream = (hipStream_t)made;
    return 0;
}

int hipStreamSynchronize(hipStream_t stream) {
    return ON_CURRENT(cuStreamSynchronize((CUstream)stream));
}

int hipStreamQuery(hipStream_t stream) {
    return ON_CURRENT(cuStreamQuery((CUstream)stream));
}

int hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    return ON_CURRENT(cuStreamWaitEvent((CUstream)stream, (CUevent)event, flags));
}

int hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
    CUevent made = NULL;
    SIM_TRY(ON_CURRENT(cuEventCreate(&made, flags)));
    *event = (hipEvent_t)made;
    return 0;
}

int hipEventDestroy(hipEvent_t event) {
    return cuEventDestroy((CUevent)event);
}

int hipEventRecord(hipEvent_t event, hipStream_t stream) {
    return ON_CURRENT(cuEventRecord((CUevent)event, (CUstream)stream));
}

int hipEventSynchronize(hipEvent_t event) {
    return cuEventSynchronize((CUevent)event);
}

int hipEventQuery(hipEvent_t event) {
    return cuEventQuery((CUevent)event);
}

int hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t end) {
    return cuEventElapsedTime(milliseconds, (CUevent)start, (CUevent)end);
}

int hipModuleLoadData(hipModule_t *module, const void *image) {
    CUmodule made = NULL;
    SIM_TRY(ON_CURRENT(cuModuleLoadData(&made, image)));
    *module = (hipModule_t)made;
    return 0;
}

int hipModuleUnload(hipModule_t module) {
    return cuModuleUnload((CUmodule)module);
}

int hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
    CUfunction found = NULL;
    SIM_TRY(ON_CURRENT(cuModuleGetFunction(&found, (CUmodule)module, name)));
    *function = (hipFunction_t)found;
    return 0;
}

/* The list ends with another mark than CUDA's. */
int hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                          unsigned block_y, unsigned block_z, unsigned shared, hipStream_t stream, void **parameters,
                          void **extra) {
    if (!extra || extra[0] != HIP_LAUNCH_PARAM_BUFFER_POINTER || extra[2] != HIP_LAUNCH_PARAM_BUFFER_SIZE ||
        extra[4] != HIP_LAUNCH_PARAM_END || (uint64_t)grid_x * block_x > UINT32_MAX)
        return CUDA_ERROR_INVALID_VALUE;
    void *list[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, extra[1], CU_LAUNCH_PARAM_BUFFER_SIZE, extra[3],
                    CU_LAUNCH_PARAM_END};
    return ON_CURRENT(cuLaunchKernel((CUfunction)function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared,
                                     (CUstream)stream, parameters, list));
}

int hipStreamBeginCapture(hipStream_t stream, int mode) {
    return ON_CURRENT(cuStreamBeginCapture((CUstream)stream, (CUstreamCaptureMode)mode));
}

int hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    CUgraph made = NULL;
    SIM_TRY(cuStreamEndCapture((CUstream)stream, &made));
    *graph = (hipGraph_t)made;
    return 0;
}

int hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph, unsigned long long flags) {
    CUgraphExec made = NULL;
    SIM_TRY(cuGraphInstantiateWithFlags(&made, (CUgraph)graph, flags));
    *executable = (hipGraphExec_t)made;
    return 0;
}

int hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
    return ON_CURRENT(cuGraphLaunch((CUgraphExec)executable, (CUstream)stream));
}

int hipGraphDestroy(hipGraph_t graph) {
    return cuGraphDestroy((CUgraph)graph);
}

int hipGraphExecDestroy(hipGraphExec_t executable) {
    return cuGraphExecDestroy((CUgraphExec)executable);
}
