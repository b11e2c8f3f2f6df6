/* CUDA's driver API and NVRTC, under the names of backends/gpu/api.h. */
#ifndef WICK_BACKENDS_CUDA_API_H
#define WICK_BACKENDS_CUDA_API_H

#include <cuda.h>
#include <nvrtc.h>

/* The second version came only with CUDA 12.8. */
#undef cuEventElapsedTime
CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd);

// clang-format off
#define GPU_API_FUNCTIONS(X) \
    X(error_name, cuGetErrorName) X(error_meaning, cuGetErrorString) X(version, cuDriverGetVersion) X(init, cuInit) \
    X(count_devices, cuDeviceGetCount) X(get_device, cuDeviceGet) X(device_name, cuDeviceGetName) \
    X(device_memory, cuDeviceTotalMem) X(device_attribute, cuDeviceGetAttribute) \
    X(retain_context, cuDevicePrimaryCtxRetain) X(push_context, cuCtxPushCurrent) X(pop_context, cuCtxPopCurrent) \
    X(can_reach, cuDeviceCanAccessPeer) X(enable_peer, cuCtxEnablePeerAccess) X(synchronize, cuCtxSynchronize) \
    X(allocate, cuMemAlloc) X(free, cuMemFree) X(memory_use, cuMemGetInfo) X(fill, cuMemsetD8Async) \
    X(allocate_pinned, cuMemHostAlloc) X(free_pinned, cuMemFreeHost) \
    X(copy_from_host, cuMemcpyHtoDAsync) X(copy_to_host, cuMemcpyDtoHAsync) X(copy_within, cuMemcpyDtoDAsync) \
    X(copy_peer, cuMemcpyPeerAsync) \
    X(new_stream, cuStreamCreate) X(finish_stream, cuStreamSynchronize) X(poll_stream, cuStreamQuery) \
    X(new_event, cuEventCreate) X(free_event, cuEventDestroy) X(record, cuEventRecord) X(await, cuStreamWaitEvent) \
    X(finish_event, cuEventSynchronize) X(poll_event, cuEventQuery) X(interval, cuEventElapsedTime) \
    X(loading_mode, cuModuleGetLoadingMode) X(load, cuModuleLoadData) X(unload, cuModuleUnload) \
    X(find_function, cuModuleGetFunction) X(set_attribute, cuFuncSetAttribute) X(launch, cuLaunchKernel) \
    X(begin_capture, cuStreamBeginCapture) X(end_capture, cuStreamEndCapture) \
    X(instantiate, cuGraphInstantiateWithFlags) X(launch_graph, cuGraphLaunch) \
    X(free_graph, cuGraphDestroy) X(free_executable, cuGraphExecDestroy)
#define GPU_COMPILER_FUNCTIONS(X) \
    X(version, nvrtcVersion) X(error_name, nvrtcGetErrorString) \
    X(count_targets, nvrtcGetNumSupportedArchs) X(list_targets, nvrtcGetSupportedArchs) \
    X(create, nvrtcCreateProgram) X(destroy, nvrtcDestroyProgram) X(compile, nvrtcCompileProgram) \
    X(log_size, nvrtcGetProgramLogSize) X(log, nvrtcGetProgramLog) \
    X(image_size, nvrtcGetCUBINSize) X(image, nvrtcGetCUBIN) X(ptx_size, nvrtcGetPTXSize) X(ptx, nvrtcGetPTX)
// clang-format on

typedef CUdeviceptr gpu_api_address;
typedef CUstream gpu_api_stream;
typedef CUevent gpu_api_event;
typedef CUmodule gpu_api_module;
typedef CUfunction gpu_api_function;
typedef CUgraph gpu_api_graph;
typedef CUgraphExec gpu_api_executable;
typedef nvrtcProgram gpu_api_program;

#define GPU_API_OUT_OF_MEMORY CUDA_ERROR_OUT_OF_MEMORY
#define GPU_API_NO_DEVICE CUDA_ERROR_NO_DEVICE
#define GPU_API_NOT_READY CUDA_ERROR_NOT_READY
#define GPU_API_PORTABLE CU_MEMHOSTALLOC_PORTABLE
#define GPU_API_NON_BLOCKING CU_STREAM_NON_BLOCKING
#define GPU_API_UNTIMED CU_EVENT_DISABLE_TIMING
#define GPU_API_CAPTURE_THREAD_LOCAL CU_STREAM_CAPTURE_MODE_THREAD_LOCAL
#define GPU_API_LAUNCH(key) CU_LAUNCH_PARAM_##key
#define GPU_API_MOST_THREADS INT64_MAX /* along a grid's first axis */

#define GPU_COMPILER_NAME "NVRTC"
#define GPU_COMPILER_OUT_OF_MEMORY NVRTC_ERROR_OUT_OF_MEMORY
#define GPU_COMPILER_LACKS_BUILTINS NVRTC_ERROR_BUILTIN_OPERATION_FAILURE
#define GPU_COMPILER_SOURCE "the NuGet package Wick.Cuda.Nvrtc"

#include "backends/gpu/api.h"

#endif
