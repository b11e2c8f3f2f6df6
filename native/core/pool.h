/* Memory for small objects. An op makes several, so each thread keeps those that it frees for its next op. */
#ifndef WICK_CORE_POOL_H
#define WICK_CORE_POOL_H

#include <stdlib.h>

#include "core/presence.h"

enum { POOL_GRAIN = 64, POOL_CLASSES = 12 };

typedef struct pool_spare {
    struct pool_spare *next;
} pool_spare;

typedef struct pool_shelf {
    pool_spare *spares[POOL_CLASSES];
    size_t room; /* 0 until the thread's exit hook is armed, and again after it has run */
    bool armed;
} pool_shelf;

pool_shelf *pool_own_shelf(void);

/* What `pool_take` does when it has no spare. */
void *pool_take_new(size_t bytes);

static inline pool_shelf *nearest_shelf(void) {
    const presence *self = as_soloist();
    return self ? self->spares : pool_own_shelf();
}

/* Uninitialised, or NULL. */
static inline void *pool_take(size_t bytes) {
    size_t class = (bytes - 1) / POOL_GRAIN;
    pool_shelf *own = nearest_shelf();
    pool_spare *first = class < POOL_CLASSES ? own->spares[class] : NULL;
    if (!first)
        return pool_take_new(bytes);
    own->spares[class] = first->next;
    own->room += (class + 1) * POOL_GRAIN;
    return first;
}

/* `bytes` is what was asked for. Any thread may give back what another took. */
static inline void pool_give(void *memory, size_t bytes) {
    size_t class = (bytes - 1) / POOL_GRAIN, rounded = (class + 1) * POOL_GRAIN;
    pool_shelf *own = nearest_shelf();
    if (class >= POOL_CLASSES || own->room < rounded) {
        free(memory);
        return;
    }
    pool_spare *first = memory;
    first->next = own->spares[class];
    own->spares[class] = first;
    own->room -= rounded;
}

#endif
