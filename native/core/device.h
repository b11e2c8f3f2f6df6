/* Devices. Each is made on the first request for it, and lives as long as the process. */
#ifndef WICK_CORE_DEVICE_H
#define WICK_CORE_DEVICE_H

#include "core/allocator.h"
#include "core/context.h"
#include "core/generator.h"

typedef struct device {
    wick_device id;
    int index; /* within its back end */
    const backend *table;
    char label[16]; /* as in "cuda:0" */
    device_properties properties;
    _Atomic int64_t programs, program_steps;
    allocator memory, pinned;
    generator random;
} device;

/* Stands in, with no table, for the device of a failed call. */
extern device no_device;

/* The device with this id, or the call's own for WICK_DEVICE_AUTO. */
device *device_arg(call *c, wick_device id);

/* Likewise, but the host will not do. */
device *gpu_arg(call *c, wick_device id);

/* The stream that the call's work on a device goes to. */
static inline int stream_of(const call *c, const device *home) {
    return c->context && home->id > 0 ? atomic_load_explicit(&c->context->streams[home->id], memory_order_relaxed) : 0;
}

static inline int queue_on(const device *home, int stream) {
    return home->index + stream * STREAM_UNIT;
}

static inline int queue_of(const call *c, const device *home) {
    return queue_on(home, stream_of(c, home));
}

/* Checks the constant of a kind of device, and gives its position among the kinds. */
int kind_arg(call *c, wick_device kind);

/* The GPU that this process prefers, counted round those of a kind: its rank on its machine, once it has joined a
 * group. */
extern _Atomic int own_gpu;

/* How many devices a kind has; an error says why it has none. */
wick_error *device_count(int kind, int *count);

/* Seeds the default generator of every device, present and future. */
void device_seed_all(uint64_t seed);

wick_error *device_borrow(wick_device id, size_t bytes, block **loan, void **data);

/* Copies bytes. A NULL device stands for the host's memory. */
bool device_copy(call *c, const device *to_device, void *to, const device *from_device, const void *from, size_t bytes);

#endif
