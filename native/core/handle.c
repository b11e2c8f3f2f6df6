#include "core/handle.h"

#include <stdlib.h>

#include "os/thread.h"

enum { LAST_GENERATION = (1 << 30) - 1 };

_Atomic(handle_slot *) handle_chunks[HANDLE_LIMIT / HANDLE_CHUNK];
static _Atomic uint32_t slots_made;
static os_mutex growth_lock = OS_MUTEX_INIT;

/* A stack of free slots: the top's index plus 1, under a count of changes that defeats the ABA problem. */
static _Atomic uint64_t free_top;

static handle_slot *known_slot(uint32_t index) {
    return &atomic_load_explicit(&handle_chunks[index / HANDLE_CHUNK], memory_order_acquire)[index % HANDLE_CHUNK];
}

/* Changes a word if it is as expected, and otherwise tells what it is. */
static inline bool swap_if(_Atomic uint64_t *word, uint64_t *expected, uint64_t next) {
    presence *alone = solo_begin();
    if (!alone)
        return atomic_compare_exchange_strong(word, expected, next);
    uint64_t found = atomic_load_explicit(word, memory_order_relaxed);
    bool is_expected = found == *expected;
    if (is_expected)
        atomic_store_explicit(word, next, memory_order_relaxed);
    solo_end(alone);
    *expected = found;
    return is_expected;
}

static uint64_t changed_top(uint64_t top, uint32_t link) {
    return ((top >> 32) + 1) << 32 | link;
}

/* A thread keeps some free slots, so that threads do not contend for the stack at every call. */
static inline presence *slot_keeper(void) {
    presence *self = as_soloist();
    return self ? self : presence_if_own();
}

/* A free slot's index plus 1, or 0. */
__attribute__((noinline)) static uint32_t claim_common_slot(void) {
    uint64_t top = atomic_load(&free_top);
    while ((uint32_t)top) {
        uint32_t next = atomic_load_explicit(&known_slot((uint32_t)top - 1)->next_free, memory_order_relaxed);
        if (swap_if(&free_top, &top, changed_top(top, next)))
            return (uint32_t)top;
    }
    os_lock(&growth_lock);
    if (slots_made < HANDLE_LIMIT && !slot_at(slots_made))
        handle_chunks[slots_made / HANDLE_CHUNK] = calloc(HANDLE_CHUNK, sizeof(handle_slot));
    uint32_t link = slot_at(slots_made) ? ++slots_made : 0;
    os_unlock(&growth_lock);
    return link;
}

__attribute__((noinline)) static void return_common_slot(uint32_t link) {
    uint64_t top = atomic_load(&free_top);
    do
        atomic_store_explicit(&known_slot(link - 1)->next_free, (uint32_t)top, memory_order_relaxed);
    while (!swap_if(&free_top, &top, changed_top(top, link)));
}

static inline uint32_t claim_slot(void) {
    presence *own = slot_keeper();
    return own && own->slot_count ? own->slots[--own->slot_count] : claim_common_slot();
}

static inline void return_slot(uint32_t link) {
    presence *own = slot_keeper();
    if (own && own->slot_count < PRESENCE_SLOTS)
        own->slots[own->slot_count++] = link;
    else
        return_common_slot(link);
}

/* Makes a reference a handle's. No other thread can see an object that has only one, as most results do. */
static void attach(object *target) {
    if (reference_count(target) == 1)
        atomic_store_explicit(&target->handles, 1, memory_order_relaxed);
    else
        add_to_count(&target->handles, 1);
}

static inline void detach(object *target) {
    if (reference_count(target) > 1 && add_to_count(&target->handles, -1) == 0 && target->class->abandon)
        target->class->abandon(target);
    release(target);
}

wick_handle handle_adopt(object *target) {
    uint32_t link = claim_slot();
    if (!link) {
        release(target);
        return 0;
    }
    handle_slot *entry = known_slot(link - 1);
    wick_handle generation = (atomic_load_explicit(&entry->state, memory_order_relaxed) >> 32) + 1;
    wick_handle handle = generation << 32 | (link - 1);
    attach(target);
    entry->target = target;
    atomic_store_explicit(&entry->state, slot_state(handle, SLOT_LIVE), memory_order_release);
    return handle;
}

wick_handle handle_new(object *target) {
    return handle_adopt(retain(target));
}

/* If the handle is live, gives its slot the flags `flags` and returns it. */
static inline handle_slot *seize(wick_handle handle, uint32_t flags) {
    handle_slot *entry = slot_at((uint32_t)handle);
    for (; entry; os_yield()) {
        uint64_t state = slot_state(handle, SLOT_LIVE);
        if (swap_if(&entry->state, &state, slot_state(handle, flags)))
            return entry;
        if (state != slot_state(handle, SLOT_LIVE | SLOT_BUSY))
            break;
    }
    return NULL;
}

static void let_go(handle_slot *entry, wick_handle handle) {
    atomic_store_explicit(&entry->state, slot_state(handle, SLOT_LIVE), memory_order_release);
}

object *handle_open(wick_handle handle) {
    handle_slot *entry = seize(handle, SLOT_LIVE | SLOT_BUSY);
    if (!entry)
        return NULL;
    object *target = entry->target;
    atomic_fetch_add_explicit(&target->references, 1, memory_order_relaxed);
    let_go(entry, handle);
    return target;
}

void handle_rebind(wick_handle handle, object *target) {
    handle_slot *entry = seize(handle, SLOT_LIVE | SLOT_BUSY);
    if (!entry)
        return;
    object *previous = entry->target;
    attach(retain(target));
    entry->target = target;
    let_go(entry, handle);
    detach(previous);
}

object *handle_swap_companion(wick_handle handle, object *companion) {
    handle_slot *entry = seize(handle, SLOT_LIVE | SLOT_BUSY);
    if (!entry)
        return companion;
    object *previous = entry->companion;
    entry->companion = companion;
    let_go(entry, handle);
    return previous;
}

bool handle_close(wick_handle handle) {
    handle_slot *entry = seize(handle, 0);
    if (!entry)
        return false;
    object *target = entry->target, *companion = entry->companion;
    entry->target = entry->companion = NULL;
    /* A slot that has used up its generations is retired, so that no handle is ever given out twice. */
    if (handle >> 32 < LAST_GENERATION)
        return_slot((uint32_t)handle + 1);
    release(companion);
    detach(target);
    return true;
}

int64_t handle_count(void) {
    int64_t count = 0;
    for (uint32_t index = 0, made = slots_made; index < made; index++)
        count += (int64_t)(slot_at(index)->state & SLOT_LIVE);
    return count;
}
