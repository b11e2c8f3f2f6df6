#include "core/private_pool.h"

#include <stdlib.h>

struct private_pool {
    block_bins bins[POOL_KINDS];
    allocator *owner;
    int stream;
    block_bins *ordinary;
    private_pool *next_spare;
};

/* A segment with no free block cannot be found, and goes on naming its bins. So a dissolved pool waits until none does,
 * and is then used again. */
static os_mutex spares_lock = OS_MUTEX_INIT;
static private_pool *spares;

static bool is_named(const private_pool *self) {
    int64_t segments = 0;
    for (pool_kind kind = 0; kind < POOL_KINDS; kind++)
        segments += self->bins[kind].segments;
    return segments;
}

static private_pool *take_spare(const block_bins *ordinary) {
    os_lock(&spares_lock);
    private_pool **link = &spares;
    while (*link && ((*link)->ordinary != ordinary || is_named(*link)))
        link = &(*link)->next_spare;
    private_pool *found = *link;
    if (found)
        *link = found->next_spare;
    os_unlock(&spares_lock);
    return found ? found : calloc(1, sizeof *found);
}

private_pool *private_pool_new(allocator *owner, int stream) {
    os_lock(&owner->lock);
    if (!owner->pools[stream])
        owner->pools[stream] = calloc(POOL_KINDS, sizeof(block_bins));
    private_pool *self = owner->pools[stream] ? take_spare(owner->pools[stream]) : NULL;
    if (self)
        *self = (private_pool){.owner = owner, .stream = stream, .ordinary = owner->pools[stream]};
    os_unlock(&owner->lock);
    return self;
}

void private_pool_open(private_pool *self, bool is_open) {
    os_lock(&self->owner->lock);
    self->owner->pools[self->stream] = is_open ? self->bins : self->ordinary;
    os_unlock(&self->owner->lock);
}

void private_pool_dissolve(private_pool *self) {
    os_lock(&self->owner->lock);
    for (pool_kind kind = 0; kind < POOL_KINDS; kind++)
        bequeath(&self->bins[kind], &self->ordinary[kind]);
    os_unlock(&self->owner->lock);
    os_lock(&spares_lock);
    self->next_spare = spares;
    spares = self;
    os_unlock(&spares_lock);
}
