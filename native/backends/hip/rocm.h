/* The part of ROCm 6's binary interface that Wick uses, so that building needs none of AMD's headers. Each name, value
 * and offset is the same in hip_runtime_api.h, hiprtc.h, library_types.h and hipblas.h from 6.0 to 6.3. Their
 * enumerations are ints. */
#ifndef WICK_BACKENDS_HIP_ROCM_H
#define WICK_BACKENDS_HIP_ROCM_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ihipStream_t *hipStream_t;
typedef struct ihipEvent_t *hipEvent_t;
typedef struct ihipModule_t *hipModule_t;
typedef struct ihipModuleSymbol_t *hipFunction_t;
typedef struct ihipGraph *hipGraph_t;
typedef struct hipGraphExec *hipGraphExec_t;
typedef struct _hiprtcProgram *hiprtcProgram;

enum { hipErrorOutOfMemory = 2, hipErrorNotReady = 600 };
enum {
    hipHostMallocPortable = 1,
    hipStreamNonBlocking = 1,
    hipEventDisableTiming = 2,
    hipStreamCaptureModeThreadLocal = 1
};

#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)

/* The layout that came with ROCm 6.0, with only the fields that Wick reads. */
typedef struct hipDeviceProp_tR0600 {
    char unread[296];
    size_t sharedMemPerBlock;
    int regsPerBlock, warpSize;
    char unread_limits[76];
    int multiProcessorCount;
    char unread_features[768];
    char gcnArchName[256];
    char unread_rest[56];
} hipDeviceProp_tR0600;
static_assert(offsetof(hipDeviceProp_tR0600, warpSize) == 308 &&
                  offsetof(hipDeviceProp_tR0600, multiProcessorCount) == 388 &&
                  offsetof(hipDeviceProp_tR0600, gcnArchName) == 1160 && sizeof(hipDeviceProp_tR0600) == 1472,
              "the layout must be ROCm's");

int hipDrvGetErrorName(int error, const char **text);
int hipDrvGetErrorString(int error, const char **text);
enum { hipErrorInsufficientDriver = 35, hipErrorNoDevice = 100, hipErrorInvalidDevice = 101 };

int hipInit(unsigned flags);
int hipRuntimeGetVersion(int *version);
int hipGetDeviceCount(int *count);
int hipDeviceGet(int *device, int ordinal);
int hipDeviceGetName(char *name, int capacity, int device);
int hipDeviceTotalMem(size_t *bytes, int device);
int hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *properties, int device);
int hipGetDevice(int *device);
int hipSetDevice(int device);
int hipDeviceCanAccessPeer(int *can, int device, int peer);
int hipDeviceEnablePeerAccess(int peer, unsigned flags);
int hipDeviceSynchronize(void);

int hipMalloc(void **data, size_t bytes);
int hipFree(void *data);
int hipMemGetInfo(size_t *available, size_t *total);
int hipHostMalloc(void **data, size_t bytes, unsigned flags);
int hipHostFree(void *data);
int hipMemsetD8Async(void *data, unsigned char value, size_t bytes, hipStream_t stream);
int hipMemcpyHtoDAsync(void *to, void *from, size_t bytes, hipStream_t stream);
int hipMemcpyDtoHAsync(void *to, void *from, size_t bytes, hipStream_t stream);
int hipMemcpyDtoDAsync(void *to, void *from, size_t bytes, hipStream_t stream);
int hipMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device, size_t bytes, hipStream_t stream);

int hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags);
int hipStreamSynchronize(hipStream_t stream);
int hipStreamQuery(hipStream_t stream);
int hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags);
int hipEventCreateWithFlags(hipEvent_t *event, unsigned flags);
int hipEventDestroy(hipEvent_t event);
int hipEventRecord(hipEvent_t event, hipStream_t stream);
int hipEventSynchronize(hipEvent_t event);
int hipEventQuery(hipEvent_t event);
int hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t end);

int hipModuleLoadData(hipModule_t *module, const void *image);
int hipModuleUnload(hipModule_t module);
int hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name);
int hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                          unsigned block_y, unsigned block_z, unsigned shared, hipStream_t stream, void **parameters,
                          void **extra);

int hipStreamBeginCapture(hipStream_t stream, int mode);
int hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);
int hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph, unsigned long long flags);
int hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream);
int hipGraphDestroy(hipGraph_t graph);
int hipGraphExecDestroy(hipGraphExec_t executable);

enum { HIPRTC_ERROR_OUT_OF_MEMORY = 1, HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7 };

const char *hiprtcGetErrorString(int status);
int hiprtcVersion(int *major, int *minor);
int hiprtcCreateProgram(hiprtcProgram *unit, const char *source, const char *name, int header_count,
                        const char **headers, const char **header_names);
int hiprtcDestroyProgram(hiprtcProgram *unit);
int hiprtcCompileProgram(hiprtcProgram unit, int option_count, const char **options);
int hiprtcGetProgramLogSize(hiprtcProgram unit, size_t *size);
int hiprtcGetProgramLog(hiprtcProgram unit, char *log);
int hiprtcGetCodeSize(hiprtcProgram unit, size_t *size);
int hiprtcGetCode(hiprtcProgram unit, char *code);

enum { HIP_R_32F = 0, HIP_R_64F = 1, HIP_R_16F = 2, HIP_R_16BF = 14 };
enum { HIPBLAS_STATUS_ALLOC_FAILED = 2, HIPBLAS_STATUS_NOT_SUPPORTED = 7, HIPBLAS_STATUS_ARCH_MISMATCH = 8 };
enum { HIPBLAS_OP_N = 111, HIPBLAS_OP_T = 112, HIPBLAS_COMPUTE_32F = 2, HIPBLAS_COMPUTE_64F = 7 };
enum { HIPBLAS_GEMM_DEFAULT = 160, HIPBLAS_ATOMICS_NOT_ALLOWED = 0 };

const char *hipblasStatusToString(int status);
int hipblasCreate(void **handle);
int hipblasSetStream(void *handle, hipStream_t stream);
int hipblasSetAtomicsMode(void *handle, int mode);
int hipblasGemmStridedBatchedEx_v2(void *handle, int a_operation, int b_operation, int m, int n, int k,
                                   const void *alpha, const void *a, int a_type, int a_leading, int64_t a_stride,
                                   const void *b, int b_type, int b_leading, int64_t b_stride, const void *beta,
                                   void *c, int c_type, int c_leading, int64_t c_stride, int batch, int compute_type,
                                   int algorithm);

#endif
