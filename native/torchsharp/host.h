/* Living with .NET's garbage collector. All of it is correct whether or not Wick.TorchSharp.dll has connected. */
#ifndef WICK_TORCHSHARP_HOST_H
#define WICK_TORCHSHARP_HOST_H

#include "call.h"

/* Collects, and returns when the finalizers have run. */
typedef void (*host_collector)(void);
/* Whether it is certain that the program cannot reach the array that `deleter` unpins. */
typedef flag (*host_array_test)(array_deleter deleter, int64_t elements, int32_t dimensions);

/* Whether it is certain that the address being asked for is only for one loop over a stream. */
typedef flag (*host_question)(void);

/* Called by Wick.TorchSharp.dll. */
WICK_API void wick_torchsharp_connect(host_collector collect, host_array_test is_private, host_question is_streaming);
WICK_API void wick_torchsharp_mark_finalizer_thread(void);
WICK_API wick_device wick_torchsharp_gpu_kind(void);
/* Lends this thread's context. Errors are left to be polled. */
WICK_API wick_context wick_torchsharp_context(void);

/* Wick's collector. */
void collect_garbage(void *unused);

bool is_private_array(array_deleter deleter, int64_t elements, int32_t dimensions);

bool is_streaming_bytes(void);

#endif
