#include "host.h"

#include <stdatomic.h>

#include "disposal.h"
#include "facts.h"

static _Atomic(host_collector) collector;
static _Atomic(host_array_test) array_test;
static _Atomic(host_question) stream_test;

void wick_torchsharp_connect(host_collector collect, host_array_test is_private, host_question is_streaming) {
    stream_test = is_streaming;
    collector = collect;
    array_test = is_private;
    /* Wick.dll leaves the one collector to this layer, even if the program never calls TorchSharp. */
    wick_error_free(wick_set_collector(collect_garbage, NULL));
}

void wick_torchsharp_mark_finalizer_thread(void) {
    this_thread.is_finalizer = true;
}

wick_device wick_torchsharp_gpu_kind(void) {
    wick_device kind = gpu_kind();
    finish();
    return kind;
}

void collect_garbage(void *unused) {
    (void)unused;
    host_collector collect = collector;
    if (collect && !this_thread.is_finalizer)
        collect();
    release_all_finalized();
}

bool is_private_array(array_deleter deleter, int64_t elements, int32_t dimensions) {
    host_array_test test = array_test;
    return test && test(deleter, elements, dimensions);
}

bool is_streaming_bytes(void) {
    host_question test = stream_test;
    return test && test();
}

wick_context wick_torchsharp_context(void) {
    wick_context context = ready() ? this_thread.context : 0;
    finish();
    return context;
}
