#include "core/presence.h"

#include <stdlib.h>

#include "core/pool.h"
#include "os/thread.h"
#include "os/waiting.h"

/* Beginning and ending a solo interrupt the process's running threads, so a thread tries once in many calls. It tries
 * after a few if the last solo began a while ago, since Go and async code move their work from thread to thread. */
enum { MANY_CALLS = 1 << 14, FEW_CALLS = 1 << 7, A_WHILE_MS = 4 };

/* What `soloist` is when there is none, and while the holder of `solo_lock` changes it. */
static presence nobody, undecided;
static os_mutex solo_lock = OS_MUTEX_INIT;
static atomic_bool is_solo_impossible, are_solos_barred;
static _Atomic int64_t last_try_ms; /* 0 before the first */

_Atomic(presence *) soloist = &nobody;
bool is_forked_midway;

static _Thread_local presence *own_presence;
static _Thread_local bool is_exiting;
static _Atomic(presence *) everyone;
static os_thread_hook exit_hook;
static bool has_exit_hook;

static void resign(void *state) {
    presence *self = state;
    own_presence = NULL;
    is_exiting = true;
    self->identity = NULL;
    self->is_taken = false;
}

static bool is_alone(const presence *self) {
    for (const presence *each = everyone; each; each = each->next)
        if (each != self && (each->depth || each->is_in_step))
            return false;
    return true;
}

static void inspect_child(void) {
    is_forked_midway |= !is_alone(own_presence);
    soloist = &nobody;
}

void presence_start(void) {
    has_exit_hook = os_thread_hook_init(&exit_hook, resign);
    os_on_fork(NULL, NULL, inspect_child);
    os_prepare_fences();
}

presence *presence_if_own(void) {
    return own_presence;
}

static presence *join(void) {
    static presence unlisted; /* for threads that find no memory for their own */
    presence *self = everyone;
    while (self && atomic_exchange(&self->is_taken, true))
        self = self->next;
    if (!self) {
        if (!(self = aligned_alloc(_Alignof(presence), sizeof *self))) {
            is_solo_impossible = true;
            return &unlisted;
        }
        *self = (presence){.is_taken = true, .next = everyone};
        while (!atomic_compare_exchange_weak(&everyone, &self->next, self)) {
        }
    }
    self->spares = pool_own_shelf();
    /* A later thread may have the same identity, so only one that is sure to resign may be known by it. */
    if (has_exit_hook && os_thread_hook_arm(exit_hook, self) && !is_exiting)
        self->identity = os_thread_identity();
    return own_presence = self;
}

__attribute__((cold, noinline)) static void end_solo(const presence *self) {
    os_lock(&solo_lock);
    const presence *other = soloist;
    if (other != &nobody && other != self) {
        soloist = &undecided;
        if (!os_fence_all_threads())
            os_outwait_stores();
        while (other->is_in_step)
            os_yield();
        soloist = &nobody;
    }
    os_unlock(&solo_lock);
}

/* After the fence, a thread that is entering either shows in `is_alone`, or sees `undecided` and waits for the lock. */
__attribute__((cold, noinline)) static void try_solo(presence *self) {
    if (is_solo_impossible || is_forked_midway || !self->identity || !is_alone(self) || !os_try_lock(&solo_lock))
        return;
    if (soloist == &nobody && !are_solos_barred) {
        last_try_ms = os_monotonic_ms();
        soloist = &undecided;
        if (!os_fence_all_threads())
            is_solo_impossible = true;
        soloist = !is_solo_impossible && is_alone(self) ? self : &nobody;
    }
    os_unlock(&solo_lock);
}

void presence_bar_solos(bool barred) {
    are_solos_barred = barred;
    end_solo(NULL);
}

presence *presence_enter_shared(void) {
    presence *self = own_presence ? own_presence : join();
    change_depth(self, 1);
    const presence *other = soloist;
    if (other != &nobody && other != self)
        end_solo(self);
    return self;
}

presence *presence_enter_hopefully(void) {
    presence *self = presence_enter_shared();
    unsigned calls = atomic_load_explicit(&self->shared_calls, memory_order_relaxed) + 1;
    atomic_store_explicit(&self->shared_calls, calls, memory_order_relaxed);
    if (calls % FEW_CALLS == 0 &&
        (calls % MANY_CALLS == 0 || (last_try_ms && os_monotonic_ms() - last_try_ms >= A_WHILE_MS)))
        try_solo(self);
    return self;
}
