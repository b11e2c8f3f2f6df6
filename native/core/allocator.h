/* The caching allocator, one per device. It takes large segments from a back end, splits them into blocks, and merges
 * free neighbours again. Each stream has three pools of segments: small, large, and oversize ones that are never split.
 */
#ifndef WICK_CORE_ALLOCATOR_H
#define WICK_CORE_ALLOCATOR_H

#include <wick/memory.h>

#include "core/bins.h"
#include "os/thread.h"

typedef enum pool_kind { POOL_SMALL, POOL_LARGE, POOL_OVERSIZE, POOL_KINDS } pool_kind;

typedef struct gauge {
    int64_t current, peak, allocated; /* the last is the sum of all increases */
} gauge;

typedef enum quantity { ALLOCATED_BYTES, ALLOCATIONS, RESERVED_BYTES, SEGMENTS, QUANTITIES } quantity;
typedef enum scope { SCOPE_SMALL, SCOPE_LARGE, SCOPE_ALL, SCOPES } scope;

typedef struct allocator_statistics {
    gauge gauges[QUANTITIES][SCOPES];
    int64_t idle_split_bytes, retries, failures;
} allocator_statistics;

typedef struct allocator {
    const backend *table;
    int device;
    const char *label; /* the device's */
    bool is_pinned;    /* it has the host memory that is locked for the device */
    int64_t capacity;
    _Atomic int64_t limit;
    _Atomic int64_t collect_at;   /* the allocated bytes at which the host is next asked to collect garbage */
    atomic_int desperate_threads; /* those that will fail unless a collection helps */
    os_mutex lock;
    allocator_statistics counts;
    block_bins *pools[STREAMS_PER_DEVICE]; /* POOL_KINDS each, made on first use */
} allocator;

/* `self` is zeroed. */
void allocator_init(allocator *self, const backend *table, int device, size_t capacity);

/* `bytes` is at least 1. The host's collector may run, so hold no lock that a release could need. */
wick_error *block_new(allocator *self, size_t bytes, int stream, block **result, void **data);

/* The block's own stream may reuse it at once. */
void block_free(block *self);

void allocator_empty_cache(allocator *self);
void allocator_set_limit(allocator *self, int64_t bytes);
allocator_statistics allocator_read(allocator *self);
void allocator_reset_peaks(allocator *self);

#endif
