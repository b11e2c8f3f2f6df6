/* HIP's runtime and hipRTC, under the names of backends/gpu/api.h. */
#ifndef WICK_BACKENDS_HIP_API_H
#define WICK_BACKENDS_HIP_API_H

#include "backends/hip/rocm.h"

// clang-format off
#define GPU_API_FUNCTIONS(X) \
    X(error_name, hipDrvGetErrorName) X(error_meaning, hipDrvGetErrorString) X(init, hipInit) \
    X(count_devices, hipGetDeviceCount) X(get_device, hipDeviceGet) X(device_name, hipDeviceGetName) \
    X(device_memory, hipDeviceTotalMem) X(device_properties, hipGetDevicePropertiesR0600) \
    X(current_device, hipGetDevice) X(select_device, hipSetDevice) \
    X(can_reach, hipDeviceCanAccessPeer) X(enable_peer, hipDeviceEnablePeerAccess) \
    X(synchronize, hipDeviceSynchronize) \
    X(allocate, hipMalloc) X(free, hipFree) X(memory_use, hipMemGetInfo) X(fill, hipMemsetD8Async) \
    X(allocate_pinned, hipHostMalloc) X(free_pinned, hipHostFree) \
    X(copy_from_host, hipMemcpyHtoDAsync) X(copy_to_host, hipMemcpyDtoHAsync) X(copy_within, hipMemcpyDtoDAsync) \
    X(copy_peer, hipMemcpyPeerAsync) \
    X(new_stream, hipStreamCreateWithFlags) X(finish_stream, hipStreamSynchronize) X(poll_stream, hipStreamQuery) \
    X(new_event, hipEventCreateWithFlags) X(free_event, hipEventDestroy) X(record, hipEventRecord) \
    X(await, hipStreamWaitEvent) X(finish_event, hipEventSynchronize) X(poll_event, hipEventQuery) \
    X(interval, hipEventElapsedTime) X(load, hipModuleLoadData) X(unload, hipModuleUnload) \
    X(find_function, hipModuleGetFunction) X(launch, hipModuleLaunchKernel) \
    X(begin_capture, hipStreamBeginCapture) X(end_capture, hipStreamEndCapture) \
    X(instantiate, hipGraphInstantiateWithFlags) X(launch_graph, hipGraphLaunch) \
    X(free_graph, hipGraphDestroy) X(free_executable, hipGraphExecDestroy)
#define GPU_COMPILER_FUNCTIONS(X) \
    X(version, hiprtcVersion) X(error_name, hiprtcGetErrorString) \
    X(create, hiprtcCreateProgram) X(destroy, hiprtcDestroyProgram) X(compile, hiprtcCompileProgram) \
    X(log_size, hiprtcGetProgramLogSize) X(log, hiprtcGetProgramLog) \
    X(image_size, hiprtcGetCodeSize) X(image, hiprtcGetCode)
// clang-format on

typedef void *gpu_api_address;
typedef hipStream_t gpu_api_stream;
typedef hipEvent_t gpu_api_event;
typedef hipModule_t gpu_api_module;
typedef hipFunction_t gpu_api_function;
typedef hipGraph_t gpu_api_graph;
typedef hipGraphExec_t gpu_api_executable;
typedef hiprtcProgram gpu_api_program;

#define GPU_API_OUT_OF_MEMORY hipErrorOutOfMemory
#define GPU_API_NO_DEVICE hipErrorNoDevice
#define GPU_API_NOT_READY hipErrorNotReady
#define GPU_API_PORTABLE hipHostMallocPortable
#define GPU_API_NON_BLOCKING hipStreamNonBlocking
#define GPU_API_UNTIMED hipEventDisableTiming
#define GPU_API_CAPTURE_THREAD_LOCAL hipStreamCaptureModeThreadLocal
#define GPU_API_LAUNCH(key) HIP_LAUNCH_PARAM_##key
#define GPU_API_MOST_THREADS UINT32_MAX

#define GPU_COMPILER_NAME "hipRTC"
#define GPU_COMPILER_OUT_OF_MEMORY HIPRTC_ERROR_OUT_OF_MEMORY
#define GPU_COMPILER_LACKS_BUILTINS HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
#define GPU_COMPILER_SOURCE "ROCm"

#include "backends/gpu/api.h"

enum { ROCM_MAJOR = 6 };

/* How to get a library, which is in one of AMD's packages. */
#define ROCM_ADVICE(package)                                                                                           \
    "install ROCm 6 with its package " package ", and set WICK_HIP_PATH if it is not in /opt/rocm"

wick_error *hip_matmul(gpu_queue *queue, const matmul_problem *problem, bool *done);

/* Loads hipBLAS, which touches no device. */
wick_error *hip_blas_library(const gpu_traits *device, void **library);

#endif
