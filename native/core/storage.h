/* Storages: what views share. An in-place op on a whole storage points it at a new value. */
#ifndef WICK_CORE_STORAGE_H
#define WICK_CORE_STORAGE_H

#include "core/value.h"

typedef struct storage {
    object header;
    int64_t size;
    bool is_inference;       /* it was made in inference mode */
    _Atomic int64_t version; /* counts in-place writes */
    os_spinlock lock;        /* guards the next three */
    bool is_exposed_for_good;
    bool is_update; /* it counts among its value's `updates` */
    value *current;
    atomic_bool had_twin; /* some value of it was a rearrangement */
    atomic_bool is_listed;
    wick_device place;             /* while it is listed */
    struct storage *newer, *older; /* among that device's storages whose update may not have run */
    uint32_t capture;              /* the number of the last one to meet it, or 0; it alone reads the next two */
    int32_t place_in_capture;
    bool is_counted;
    uint32_t made_in; /* the number of the capture that saw it made, or 0 */
} storage;

/* A capture (capture.h) hears of each storage that is made, used or freed. There are no solos while it lasts. */
extern _Atomic(void *) capturing_thread __attribute__((visibility("hidden")));
void note_storage(storage *store, bool is_new) __attribute__((cold));
void note_end_of_storage(const storage *store) __attribute__((cold));

static inline void tell_capture(storage *store, bool is_new) {
    if (atomic_load_explicit(&capturing_thread, memory_order_relaxed))
        note_storage(store, is_new);
}

/* Takes over the reference to `first`. The caller owns the result, which is NULL if the call fails. */
storage *storage_new(call *c, value *first);

/* The present value, as a reference that the caller owns. Only for use within a call. */
static inline value *storage_value(storage *self) {
    value *current;
    presence *alone = solo_begin();
    if (alone) {
        current = self->current;
        add_own_references(&current->header, 1);
        solo_end(alone);
    } else {
        tell_capture(self, false);
        os_spin_lock(&self->lock);
        current = self->current;
        atomic_fetch_add_explicit(&current->header.references, 1, memory_order_relaxed);
        os_spin_unlock(&self->lock);
    }
    return current;
}

/* Points the storage at another value, unless the host has the present one's address and expects writes there. */
bool storage_replace(storage *self, value *next);

/* Exchanges two buffers of one kind. No other thread can see the second storage. */
void storage_trade(storage *self, storage *unseen);

/* How long the host is to have a buffer's address. A lease ends when its holder lowers the value's `exposed`. */
typedef enum exposure_kind { EXPOSE_NOT, EXPOSE_LEASE, EXPOSE_FOR_GOOD } exposure_kind;

/* The present value, which the caller then owns too, if it is a buffer that may be written: nothing else refers to it,
 * or it is exposed and not read-only. Otherwise NULL. */
value *storage_claim(storage *self, exposure_kind exposure);

/* Takes the device's most recent in-place update off the list of those that may not have run. The caller owns the
 * result, which is NULL when there is none. */
value *storage_take_update(const device *home);

#endif
