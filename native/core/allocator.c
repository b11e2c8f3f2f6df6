#include "core/allocator.h"

#include <stdio.h>
#include <stdlib.h>

#include "boot/allocator_settings.h"
#include "core/collector.h"
#include "core/error.h"
#include "core/pool.h"
#include "diagnostics/trace.h"

enum {
    GRAIN = 512,
    SMALL_REQUEST = 1 << 20,
    SMALL_SEGMENT = 2 << 20,   /* also the grain of larger segments */
    SHARED_SEGMENT = 20 << 20, /* for requests of up to half its size */
    FIRST_COLLECTION = 256 << 20,
    HOST_CACHE_SHARE = 8, /* the host's cache keeps at most this fraction of its memory idle */
};

void allocator_init(allocator *self, const backend *table, int device, size_t capacity) {
    self->table = table;
    self->device = device;
    self->capacity = (int64_t)capacity;
    self->limit = INT64_MAX;
    self->collect_at = FIRST_COLLECTION;
    os_mutex_init(&self->lock);
}

void allocator_set_limit(allocator *self, int64_t bytes) {
    self->limit = bytes ? bytes : INT64_MAX;
}

static size_t round_up(size_t bytes, size_t grain) {
    return (bytes + grain - 1) / grain * grain;
}

static int64_t current(const allocator *self, quantity what) {
    return self->counts.gauges[what][SCOPE_ALL].current;
}

static void move_gauge(gauge *self, int64_t change) {
    self->current += change;
    if (change > 0) {
        self->allocated += change;
        self->peak = self->current > self->peak ? self->current : self->peak;
    }
}

/* Counts a block in or out of a quantity of bytes, and of the quantity after that one. */
static void count(const block *self, quantity bytes, int sign) {
    gauge(*gauges)[SCOPES] = self->owner->counts.gauges + bytes;
    scope own = self->kind == POOL_SMALL ? SCOPE_SMALL : SCOPE_LARGE;
    move_gauge(&gauges[0][own], sign * (int64_t)self->size);
    move_gauge(&gauges[0][SCOPE_ALL], sign * (int64_t)self->size);
    move_gauge(&gauges[1][own], sign);
    move_gauge(&gauges[1][SCOPE_ALL], sign);
    if (current_observers() & OBSERVER_TRACE)
        trace_memory(self->owner->label, self->owner->is_pinned, current(self->owner, ALLOCATED_BYTES),
                     current(self->owner, RESERVED_BYTES));
}

static void return_segment(block *self) {
    const allocator *owner = self->owner;
    count(self, RESERVED_BYTES, -1);
    self->bins->segments--;
    (owner->is_pinned ? owner->table->extras->deallocate_pinned : owner->table->deallocate)(owner->device, self->data,
                                                                                            self->size);
    pool_give(self, sizeof *self);
}

/* Returns a kind's idle segments to the back end until `bytes` have gone: one that is enough, or else the largest
 * first. Gives what is left of `bytes`. */
static int64_t return_idle_segments(allocator *self, pool_kind kind, int64_t bytes) {
    for (int stream = 0; stream < STREAMS_PER_DEVICE; stream++) {
        block_bins *bins = self->pools[stream] ? &self->pools[stream][kind] : NULL;
        block *enough = bins && kind == POOL_OVERSIZE && bytes > 0 ? best_fit(bins, (size_t)bytes) : NULL;
        for (block *each = enough || !bins ? enough : next_free_block(bins, NULL), *next; each && bytes > 0;
             each = next) {
            next = next_free_block(bins, each);
            if (is_whole_segment(each)) {
                bytes -= (int64_t)each->size;
                unshelve(each);
                return_segment(each);
            }
        }
    }
    return bytes;
}

void allocator_empty_cache(allocator *self) {
    os_lock(&self->lock);
    for (pool_kind kind = 0; kind < POOL_KINDS; kind++)
        return_idle_segments(self, kind, INT64_MAX);
    os_unlock(&self->lock);
}

static wick_error *add_segment(allocator *self, int stream, pool_kind kind, size_t size, block **result) {
    /* The host's memory is overcommitted and never refused, so segments that proved too small go now. */
    if (self->table->is_host && kind != POOL_SMALL)
        return_idle_segments(self, POOL_LARGE,
                             kind == POOL_LARGE ? (int64_t)size : return_idle_segments(self, kind, (int64_t)size));
    if (current(self, RESERVED_BYTES) + (int64_t)size > self->limit)
        return error_new(WICK_ERROR_MEMORY, "over the limit");
    if (!self->pools[stream])
        self->pools[stream] = calloc(POOL_KINDS, sizeof(block_bins));
    block *segment = self->pools[stream] ? pool_take(sizeof *segment) : NULL;
    if (!segment)
        return error_new(WICK_ERROR_MEMORY, "out of host memory");
    void *data;
    wick_error *error =
        (self->is_pinned ? self->table->extras->allocate_pinned : self->table->allocate)(self->device, size, &data);
    if (error) {
        pool_give(segment, sizeof *segment);
        return error;
    }
    *segment = (block){self, &self->pools[stream][kind], data, size, (uint8_t)stream, .kind = (uint8_t)kind};
    count(segment, RESERVED_BYTES, 1);
    segment->bins->segments++;
    *result = segment;
    return NULL;
}

/* Splits off what a block has beyond `size`, if that is worth keeping. */
static void trim(block *self, size_t size) {
    size_t least = self->kind == POOL_SMALL ? GRAIN : SMALL_REQUEST;
    block *rest = self->kind != POOL_OVERSIZE && self->size - size >= least ? pool_take(sizeof *rest) : NULL;
    if (!rest)
        return;
    *rest = *self;
    rest->data += size;
    rest->size -= size;
    rest->before = self;
    if (rest->after)
        rest->after->before = rest;
    self->size = size;
    self->after = rest;
    shelve(rest);
}

/* Gives neither a block nor an error if a collection is due. With `frugal`, a new segment has no room to spare. */
static wick_error *try_take(allocator *self, size_t size, int stream, bool frugal, block **result) {
    pool_kind kind = size <= SMALL_REQUEST ? POOL_SMALL : (int64_t)size < max_split_bytes ? POOL_LARGE : POOL_OVERSIZE;
    wick_error *error = NULL;
    block *found = NULL;
    os_lock(&self->lock);
    if (frugal || current(self, ALLOCATED_BYTES) + (int64_t)size <= self->collect_at) {
        found = self->pools[stream] ? best_fit(&self->pools[stream][kind], size) : NULL;
        if (found && (kind != POOL_OVERSIZE || (int64_t)(found->size - size) < oversize_slack_bytes)) {
            unshelve(found);
        } else {
            bool shared = kind == POOL_LARGE && size <= SHARED_SEGMENT / 2 && !frugal;
            found = NULL;
            error = add_segment(self, stream, kind, shared ? SHARED_SEGMENT : round_up(size, SMALL_SEGMENT), &found);
        }
    }
    if (found) {
        trim(found, size);
        count(found, ALLOCATED_BYTES, 1);
    }
    os_unlock(&self->lock);
    *result = found;
    return error;
}

/* Has the host collect, and plans the next time: when memory in use has doubled, or taken half of what is left. */
static void collect_garbage(allocator *self, size_t wanted) {
    collector_run();
    os_lock(&self->lock);
    int64_t used = current(self, ALLOCATED_BYTES) + (int64_t)wanted, spare = (self->capacity - used) / 2;
    int64_t growth = used < spare ? used : spare;
    self->collect_at = used + (growth > FIRST_COLLECTION ? growth : FIRST_COLLECTION);
    os_unlock(&self->lock);
}

/* As `try_take`, after a collection, unless that of a thread whose turn came first has done what it would. As a last
 * resort, it keeps other threads from allocating meanwhile. */
static wick_error *collect_and_take(allocator *self, size_t size, int stream, bool is_last_resort, block **result) {
    int64_t turn = collector_begin_turn();
    self->desperate_threads += is_last_resort;
    wick_error *error = try_take(self, size, stream, is_last_resort, result);
    if (!*result && (!error || (is_last_resort && wick_error_code(error) == WICK_ERROR_MEMORY))) {
        wick_error_free(error);
        collect_garbage(self, size);
        if (is_last_resort)
            allocator_empty_cache(self);
        error = try_take(self, size, stream, is_last_resort, result);
    }
    self->desperate_threads -= is_last_resort;
    collector_end_turn(turn);
    return error;
}

static wick_error *out_of_memory(allocator *self, size_t bytes) {
    os_lock(&self->lock);
    self->counts.failures++;
    int64_t allocated = current(self, ALLOCATED_BYTES), reserved = current(self, RESERVED_BYTES), limit = self->limit;
    os_unlock(&self->lock);
    size_t free_bytes = reserved < self->capacity ? (size_t)(self->capacity - reserved) : 0;
    if (self->table->extras && !self->is_pinned)
        wick_error_free(self->table->extras->free_memory(self->device, &free_bytes));
    char limit_text[64] = "";
    if (limit < INT64_MAX)
        (void)snprintf(limit_text, sizeof limit_text, ", and the limit is %lld MiB", (long long)(limit >> 20));
    return error_new(
        WICK_ERROR_MEMORY,
        "out of %smemory: asked for %.1f MiB, with %.1f MiB allocated, %.1f MiB reserved and %.1f MiB free%s",
        self->is_pinned ? "pinned " : "", (double)bytes * 0x1p-20, (double)allocated * 0x1p-20,
        (double)reserved * 0x1p-20, (double)free_bytes * 0x1p-20, limit_text);
}

/* Each remedy costs more than the one before. False if this one has nothing to give. */
static bool relieve(allocator *self, int remedy, size_t size) {
    if (remedy == 0) {
        os_lock(&self->lock);
        self->counts.retries++;
        bool helped = return_idle_segments(self, POOL_OVERSIZE, (int64_t)size) < (int64_t)size;
        os_unlock(&self->lock);
        return helped;
    }
    allocator_empty_cache(self);
    return true;
}

wick_error *block_new(allocator *self, size_t bytes, int stream, block **result, void **data) {
    size_t size = round_up(bytes, GRAIN);
    *result = NULL;
    wick_error *error = allocator_settings_error();
    if (self->desperate_threads)
        collector_await_turn();
    if (!error)
        error = try_take(self, size, stream, false, result);
    while (!error && !*result)
        error = collect_and_take(self, size, stream, false, result);
    for (int remedy = 0; error && remedy < 3 && wick_error_code(error) == WICK_ERROR_MEMORY; remedy++)
        if (relieve(self, remedy, size)) {
            wick_error_free(error);
            error = (remedy == 2 ? collect_and_take : try_take)(self, size, stream, true, result);
        }
    if (error && wick_error_code(error) == WICK_ERROR_MEMORY) {
        wick_error_free(error);
        error = out_of_memory(self, bytes);
    }
    *data = *result ? (*result)->data : NULL;
    return error;
}

/* Joins a block and the one after it; neither is in a bin. */
static block *merge(block *first, block *second) {
    first->size += second->size;
    first->after = second->after;
    if (first->after)
        first->after->before = first;
    pool_give(second, sizeof *second);
    return first;
}

void block_free(block *self) {
    if (!self)
        return;
    allocator *owner = self->owner;
    os_lock(&owner->lock);
    count(self, ALLOCATED_BYTES, -1);
    if (self->after && self->after->is_free) {
        unshelve(self->after);
        merge(self, self->after);
    }
    if (self->before && self->before->is_free) {
        unshelve(self->before);
        self = merge(self->before, self);
    }
    int64_t idle = current(owner, RESERVED_BYTES) - current(owner, ALLOCATED_BYTES);
    if ((owner->table->is_host || owner->is_pinned) && is_whole_segment(self) &&
        idle > owner->capacity / HOST_CACHE_SHARE)
        return_segment(self);
    else
        shelve(self);
    os_unlock(&owner->lock);
}

allocator_statistics allocator_read(allocator *self) {
    os_lock(&self->lock);
    allocator_statistics counts = self->counts;
    for (int stream = 0; stream < STREAMS_PER_DEVICE; stream++)
        for (pool_kind kind = 0; self->pools[stream] && kind < POOL_KINDS; kind++)
            for (const block *each = NULL; (each = next_free_block(&self->pools[stream][kind], each));)
                counts.idle_split_bytes += is_whole_segment(each) ? 0 : (int64_t)each->size;
    os_unlock(&self->lock);
    return counts;
}

void allocator_reset_peaks(allocator *self) {
    os_lock(&self->lock);
    for (quantity what = 0; what < QUANTITIES; what++)
        for (scope where = 0; where < SCOPES; where++)
            self->counts.gauges[what][where].peak = self->counts.gauges[what][where].current;
    os_unlock(&self->lock);
}
