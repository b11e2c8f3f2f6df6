/* The table behind handles: a slot in the low 32 bits, and the generation of that slot above it. Only for use
 * within a call, but for `handle_count`. */
#ifndef WICK_CORE_HANDLE_H
#define WICK_CORE_HANDLE_H

#include <wick/base.h>

#include "core/object.h"

enum { HANDLE_LIMIT = 1 << 28, HANDLE_CHUNK = 1 << 14 };

/* A slot's state has its generation where a handle does, and these below. It is busy while a thread uses its fields. */
enum { SLOT_LIVE = 1, SLOT_BUSY = 2 };

typedef struct handle_slot {
    _Atomic uint64_t state;
    _Atomic uint32_t next_free; /* a slot's index plus 1, or 0 */
    object *target, *companion;
} handle_slot;

/* Chunks never move or go away, so that looking a handle up takes no lock on the table. */
extern _Atomic(handle_slot *) handle_chunks[HANDLE_LIMIT / HANDLE_CHUNK] __attribute__((visibility("hidden")));

static inline handle_slot *slot_at(uint32_t index) {
    handle_slot *chunk =
        index < HANDLE_LIMIT ? atomic_load_explicit(&handle_chunks[index / HANDLE_CHUNK], memory_order_acquire) : NULL;
    return chunk ? &chunk[index % HANDLE_CHUNK] : NULL;
}

static inline uint64_t slot_state(wick_handle handle, uint32_t flags) {
    return handle >> 32 << 32 | flags;
}

/* Returns 0 if there is no room. */
wick_handle handle_new(object *target);

/* Likewise, and takes over the caller's reference either way. */
wick_handle handle_adopt(object *target);

/* A new reference to the handle's object, or NULL if it is stale or invented. The top bit of a handle is never set. */
object *handle_open(wick_handle handle);

/* For a step of a solo: the object itself, with no new reference. Also NULL if it is not of `class`, unless that is
 * NULL. */
static inline object *handle_peek(wick_handle handle, const object_class *class) {
    const handle_slot *entry = slot_at((uint32_t)handle);
    if (!entry || atomic_load_explicit(&entry->state, memory_order_relaxed) != slot_state(handle, SLOT_LIVE))
        return NULL;
    return !class || entry->target->class == class ? entry->target : NULL;
}

/* Ends the handle and releases its reference. False if it is stale or invented. */
bool handle_close(wick_handle handle);

int64_t handle_count(void);

/* Points a handle at another object, unless it is stale. */
void handle_rebind(wick_handle handle, object *target);

/* Gives a handle a reference that ends with it, and returns the one that it had; or `companion`, if it is stale. */
object *handle_swap_companion(wick_handle handle, object *companion);

#endif
