#include "core/storage.h"

#include "core/pool.h"

/* Each device has a list. It holds no references: a storage leaves it before it dies. */
static os_mutex list_lock = OS_MUTEX_INIT;
static storage *newest[DEVICE_IDS];

static void unlist(storage *self) {
    if (!self->is_listed)
        return;
    *(self->newer ? &self->newer->older : &newest[self->place]) = self->older;
    if (self->older)
        self->older->newer = self->newer;
    self->is_listed = false;
}

static void let_go(value *current, bool is_update) {
    if (is_update)
        current->updates--;
    release(current);
}

static void destroy(void *memory) {
    storage *self = memory;
    if (self->is_listed) {
        os_lock(&list_lock);
        unlist(self);
        os_unlock(&list_lock);
    }
    if (self->capture)
        note_end_of_storage(self);
    let_go(self->current, self->is_update);
    pool_give(self, sizeof *self);
}

storage *storage_new(call *c, value *first) {
    static const object_class storage_class = {"storage", .destroy = destroy};
    storage *self = object_new(c, &storage_class, sizeof *self);
    if (!self) {
        release(first);
        return NULL;
    }
    self->size = first->size;
    self->is_inference = c->context && c->context->is_inference;
    atomic_init(&self->version, 0);
    atomic_init(&self->lock, false);
    self->is_update = self->is_exposed_for_good = false;
    self->current = first;
    atomic_init(&self->had_twin, first->is_rearrangement);
    atomic_init(&self->is_listed, false);
    self->capture = self->made_in = 0;
    tell_capture(self, true);
    return self;
}

/* A soloist takes a step, which it is given back, in place of the lock. */
static inline presence *lock(storage *self) {
    presence *alone = solo_begin();
    if (!alone)
        os_spin_lock(&self->lock);
    return alone;
}

static inline void unlock(storage *self, presence *alone) {
    if (alone)
        solo_end(alone);
    else
        os_spin_unlock(&self->lock);
}

static inline value *retain_under_lock(value *held, const presence *alone) {
    if (alone)
        add_own_references(&held->header, 1);
    else
        atomic_fetch_add_explicit(&held->header.references, 1, memory_order_relaxed);
    return held;
}

bool storage_replace(storage *self, value *next) {
    bool is_update = !value_data(next) && !next->is_uniform;
    presence *alone = lock(self);
    value *previous = self->current;
    bool was_update = self->is_update, movable = !previous->exposed || previous->is_read_only;
    if (movable) {
        if (next->is_rearrangement)
            self->had_twin = true;
        self->current = retain_under_lock(next, alone);
        self->is_update = is_update;
        if (is_update)
            next->updates++;
    }
    unlock(self, alone);
    if (!movable)
        return false;

    if (is_update) {
        os_lock(&list_lock);
        unlist(self);
        self->is_listed = true;
        self->newer = NULL;
        self->place = next->home->id;
        self->older = newest[self->place];
        if (self->older)
            self->older->newer = self;
        newest[self->place] = self;
        os_unlock(&list_lock);
    }
    let_go(previous, was_update);
    return true;
}

void storage_trade(storage *self, storage *unseen) {
    os_spin_lock(&self->lock);
    value *previous = self->current;
    self->current = unseen->current;
    previous->updates -= self->is_update;
    self->is_update = false;
    os_spin_unlock(&self->lock);
    unseen->current = previous;
}

value *storage_claim(storage *self, exposure_kind exposure) {
    tell_capture(self, false);
    presence *alone = lock(self);
    value *current = self->current;
    int more = exposure == EXPOSE_LEASE || (exposure == EXPOSE_FOR_GOOD && !self->is_exposed_for_good);
    /* A lease ends without this lock, and a recipe may then read the buffer. So an exposure is joined while it lasts.
     */
    int exposed = current->exposed;
    while (exposed && more && !current->is_read_only &&
           !atomic_compare_exchange_weak(&current->exposed, &exposed, exposed + 1)) {
    }
    bool writable = exposed ? !current->is_read_only : value_data(current) && reference_count(current) == 1;
    if (writable) {
        atomic_store_explicit(&current->is_uniform, false, memory_order_release);
        if (!exposed)
            atomic_store_explicit(&current->exposed, more, memory_order_release);
        self->is_exposed_for_good |= exposure == EXPOSE_FOR_GOOD;
        retain_under_lock(current, alone);
    }
    unlock(self, alone);
    return writable ? current : NULL;
}

value *storage_take_update(const device *home) {
    os_lock(&list_lock);
    storage *first = newest[home->id];
    value *found = first ? storage_value(first) : NULL;
    if (first)
        unlist(first);
    os_unlock(&list_lock);
    return found;
}
