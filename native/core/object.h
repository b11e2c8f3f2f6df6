/* Reference counting. Every counted struct begins with an `object`. */
#ifndef WICK_CORE_OBJECT_H
#define WICK_CORE_OBJECT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "core/presence.h"

typedef struct object_class {
    const char *name;
    void (*destroy)(void *self);
    void (*abandon)(void *self); /* optional: the last handle is gone, but something else still refers to it */
} object_class;

typedef struct object {
    _Atomic int64_t references;
    const object_class *class;
    _Atomic int64_t handles;
} object;

static inline void object_init(object *self, const object_class *class) {
    atomic_init(&self->references, 1);
    self->class = class;
    atomic_init(&self->handles, 0);
}

static inline bool is_a(const void *self, const object_class *class) {
    return ((const object *)self)->class == class;
}

static inline int64_t reference_count(const void *self) {
    return atomic_load_explicit(&((const object *)self)->references, memory_order_acquire);
}

/* These give the new count. This one is for a step of a solo, or an object that no other thread can see. */
static inline int64_t add_own_references(object *self, int64_t change) {
    int64_t count = atomic_load_explicit(&self->references, memory_order_relaxed) + change;
    atomic_store_explicit(&self->references, count, memory_order_release);
    return count;
}

int64_t add_shared_references(object *self, int64_t change);

static inline int64_t add_references(object *self, int64_t change) {
    presence *alone = solo_begin();
    if (!alone)
        return add_shared_references(self, change);
    int64_t count = add_own_references(self, change);
    solo_end(alone);
    return count;
}

/* Like `release`, it passes over NULL. */
static inline void *retain(void *self) {
    if (self)
        add_references(self, 1);
    return self;
}

/* Drops a reference and tells whether it was the last. Nothing refers weakly, so a sole owner needs no write. */
static inline bool drop_reference(void *self) {
    return reference_count(self) == 1 || add_references(self, -1) == 0;
}

static inline void release(void *self) {
    if (self && drop_reference(self))
        ((object *)self)->class->destroy(self);
}

#endif
