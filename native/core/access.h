/* Using a buffer. Work on one GPU stream is put after that of the others which it depends on, and the host waits for
 * the copies that pinned memory is in. */
#ifndef WICK_CORE_ACCESS_H
#define WICK_CORE_ACCESS_H

#include "core/value.h"

wick_error *order_streams(value *self, int stream, bool writes);
wick_error *await_transfers(value *self);

/* Before work on `stream` reads or writes a value's buffer. */
static inline wick_error *begin_access(value *self, int stream, bool writes) {
    uint32_t own = 1U << stream, users = atomic_load_explicit(&self->users, memory_order_acquire);
    if (self->transfers)
        return await_transfers(self);
    return (writes ? users == own : (users & own) != 0) ? NULL : order_streams(self, stream, writes);
}

/* Frees a value's block, once the block's own stream has been put after the others that use it. */
void retire_buffer(value *self);

/* Waits for the streams that use a buffer which is to go back to another library. */
void await_users(const value *self);

/* Copies between a pinned value and a device's memory without waiting, and keeps the value until that is done. */
void start_transfer(call *c, value *pinned, device *home, bool to_host, void *to, const void *from, size_t bytes);

/* Lets go of the values whose copies are done. */
void reap_transfers(void);

#endif
