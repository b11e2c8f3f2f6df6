/* Which threads are inside Wick.
 *
 * A child that is forked while another thread is inside inherits locks that nobody will release and values that nobody
 * will finish, so all its calls must fail rather than hang.
 *
 * A thread that has had Wick to itself for a while becomes the *soloist*, and does without atomic instructions, which
 * would be most of a small op's time. It brackets each such step with `solo_begin` and `solo_end`. Any other thread
 * that enters ends the solo first, and for that waits for one step at most, never for a call. */
#ifndef WICK_CORE_PRESENCE_H
#define WICK_CORE_PRESENCE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "os/barrier.h"

enum { PRESENCE_SLOTS = 32 };

typedef struct presence {
    /* Only its own thread writes these. */
    _Alignas(64) atomic_int depth;
    atomic_bool is_in_step;
    atomic_uint shared_calls;
    _Atomic(void *) identity;  /* of its thread, or NULL */
    struct pool_shelf *spares; /* see pool.h */
    int slot_count;
    uint32_t slots[PRESENCE_SLOTS]; /* free slots of the table of handles */

    atomic_bool is_taken;
    struct presence *next;
} presence;

/* Never NULL: while there is none, it is a presence of no thread. */
extern _Atomic(presence *) soloist __attribute__((visibility("hidden")));
extern bool is_forked_midway __attribute__((visibility("hidden")));

void presence_start(void);

/* The calling thread's, or NULL if it has none to itself. */
presence *presence_if_own(void);

/* The calling thread's presence if it was the soloist a moment ago, else NULL. */
__attribute__((always_inline)) static inline presence *as_soloist(void) {
    presence *self = atomic_load_explicit(&soloist, memory_order_acquire);
    if (!self)
        __builtin_unreachable();
    bool is_own = atomic_load_explicit(&self->identity, memory_order_relaxed) == os_thread_identity();
    return __builtin_expect(is_own, true) ? self : NULL;
}

static inline void solo_end(presence *self) {
    atomic_store_explicit(&self->is_in_step, false, memory_order_release);
}

/* Unless this gives NULL, no other thread touches Wick's objects until `solo_end`. The step must not wait, nor nest. */
__attribute__((always_inline)) static inline presence *solo_begin(void) {
    presence *self = as_soloist();
    if (!self)
        return NULL;
    atomic_store_explicit(&self->is_in_step, true, memory_order_relaxed);
    atomic_signal_fence(memory_order_seq_cst); /* whoever ends the solo makes this a real fence */
    if (__builtin_expect(atomic_load_explicit(&soloist, memory_order_relaxed) == self, true))
        return self;
    solo_end(self);
    return NULL;
}

/* Within a call: an atomic addition, which gives the new count. */
static inline int64_t add_to_count(_Atomic int64_t *count, int64_t change) {
    presence *alone = solo_begin();
    if (!alone)
        return *count += change;
    int64_t sum = atomic_load_explicit(count, memory_order_relaxed) + change;
    atomic_store_explicit(count, sum, memory_order_release);
    solo_end(alone);
    return sum;
}

static inline void change_depth(presence *self, int change) {
    atomic_store_explicit(&self->depth, atomic_load_explicit(&self->depth, memory_order_relaxed) + change,
                          memory_order_release);
    atomic_signal_fence(memory_order_seq_cst);
}

/* Within a call: ends this thread's solo too, and keeps it from beginning another. */
void presence_bar_solos(bool barred);

/* Enters, and ends another thread's solo. No new one begins until this thread leaves. */
presence *presence_enter_shared(void);

/* Likewise, and begins a solo if one is due. */
presence *presence_enter_hopefully(void);

/* Enters only as the soloist, else gives NULL. */
static inline presence *presence_enter_solo(void) {
    presence *self = solo_begin();
    if (self) {
        change_depth(self, 1);
        solo_end(self);
    }
    return self;
}

static inline void presence_leave(presence *self) {
    change_depth(self, -1);
}

#endif
