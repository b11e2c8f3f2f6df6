/* The part of NCCL 2's interface that Wick uses, which RCCL has too. Its header comes only with 300 MB of kernels. */
#ifndef WICK_BACKENDS_GPU_NCCL_H
#define WICK_BACKENDS_GPU_NCCL_H

#include <stddef.h>

typedef struct ncclUniqueId {
    char internal[128];
} ncclUniqueId;

enum { ncclSuccess = 0, ncclSystemError = 2, ncclInvalidArgument = 4, ncclInvalidUsage = 5 };
enum { ncclUint8 = 1, ncclInt32 = 2, ncclInt64 = 4, ncclFloat32 = 7, ncclFloat64 = 8 };
enum { ncclSum = 0, ncclProd = 1, ncclMax = 2, ncclMin = 3 };

const char *ncclGetErrorString(int result);
const char *ncclGetLastError(void *comm);
int ncclGetUniqueId(ncclUniqueId *id);
int ncclCommInitRank(void **comm, int size, ncclUniqueId id, int rank);
int ncclCommGetAsyncError(void *comm, int *result);
int ncclCommAbort(void *comm);
int ncclBroadcast(const void *from, void *to, size_t count, int type, int root, void *comm, void *stream);
int ncclAllReduce(const void *from, void *to, size_t count, int type, int op, void *comm, void *stream);
int ncclAllGather(const void *from, void *to, size_t count, int type, void *comm, void *stream);
int ncclReduceScatter(const void *from, void *to, size_t count, int type, int op, void *comm, void *stream);

#endif
