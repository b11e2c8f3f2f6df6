#include "core/access.h"

#include <stdlib.h>

static wick_error *wait_for(const device *home, int stream, uint32_t others) {
    wick_error *error = NULL;
    for (others &= ~(1U << stream); others && !error; others &= others - 1)
        error = home->table->extras->order(queue_on(home, stream), queue_on(home, __builtin_ctz(others)));
    return error;
}

wick_error *order_streams(value *self, int stream, bool writes) {
    wick_error *error = wait_for(self->home, stream, writes ? self->users : 1U << self->stream);
    if (!error && writes) {
        self->stream = (uint8_t)stream;
        self->users = 1U << stream;
    } else if (!error) {
        self->users |= 1U << stream;
    }
    return error;
}

void retire_buffer(value *self) {
    wick_error *error = wait_for(self->home, self->memory->stream, self->users);
    /* A block that another stream may still use is never handed out again. */
    if (error)
        wick_error_free(error);
    else
        block_free(self->memory);
}

void await_users(const value *self) {
    const accelerator *extras = self->home->table->extras;
    for (uint32_t users = extras ? self->users : 0; users; users &= users - 1)
        extras->drain(queue_on(self->home, __builtin_ctz(users)), false);
}

typedef struct transfer {
    struct transfer *next;
    value *pinned;
    const device *home;
    void *event;
} transfer;

static os_mutex lock = OS_MUTEX_INIT;
static _Atomic(transfer *) transfers;

/* Ends the transfers that are done, after waiting for those of `awaited`. */
static wick_error *settle(const value *awaited) {
    wick_error *failure = NULL;
    transfer *ended = NULL, *left = NULL;
    os_lock(&lock);
    for (transfer *each = transfers, *next; each; each = next) {
        bool done = false, waits = awaited && each->pinned == awaited;
        wick_error *error = each->home->table->extras->event_finish(each->home->index, each->event, waits, &done);
        transfer **list = done || (error && waits) ? &ended : &left;
        each->pinned->transfers -= list == &ended;
        next = each->next;
        each->next = *list;
        *list = each;
        if (waits && !failure)
            failure = error;
        else
            wick_error_free(error);
    }
    transfers = left;
    os_unlock(&lock);
    for (transfer *next; ended; ended = next) {
        next = ended->next;
        ended->home->table->extras->event_free(ended->home->index, ended->event);
        release(ended->pinned);
        free(ended);
    }
    return failure;
}

wick_error *await_transfers(value *self) {
    return settle(self);
}

void reap_transfers(void) {
    if (transfers)
        settle(NULL);
}

void start_transfer(call *c, value *pinned, device *home, bool to_host, void *to, const void *from, size_t bytes) {
    const accelerator *extras = home->table->extras;
    int queue = queue_of(c, home);
    transfer *self = calloc(1, sizeof *self);
    reap_transfers();
    if (!REQUIRE(c, self, WICK_ERROR_MEMORY, "out of host memory") ||
        !succeeds(c, extras->event_new(home->index, &self->event))) {
        free(self);
        return;
    }
    if (!succeeds(c, extras->copy_pinned(queue, to_host, to, from, bytes)) ||
        !succeeds(c, extras->event_record(queue, self->event))) {
        bool done;
        wick_error_free(extras->finish(queue, true, &done));
        extras->event_free(home->index, self->event);
        free(self);
        return;
    }
    self->pinned = retain(pinned);
    self->home = home;
    os_lock(&lock);
    pinned->transfers++;
    self->next = transfers;
    transfers = self;
    os_unlock(&lock);
}
