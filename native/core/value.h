/* Values: the elements that a storage points to. A value is a buffer, or a recipe for one that has not been run.
 * Whatever refers to a value sees it unchanged: only its sole owner writes to it, or anyone while it is `exposed`. */
#ifndef WICK_CORE_VALUE_H
#define WICK_CORE_VALUE_H

#include <wick/tensor.h>

#include "core/device.h"
#include "core/dtype.h"

typedef struct value value;
typedef struct extent extent;

/* Maps the positions 0, 1, 2... of an iteration to element offsets: nested loops, innermost first, merged wherever they
 * can be. It has at least one loop. */
typedef struct access_map {
    int64_t offset;
    int count;
    extent *loops;
} access_map;

typedef struct recipe_input {
    value *source;    /* NULL for a constant, and for the positions of OP_POSITION */
    wick_dtype dtype; /* what it is converted to before use */
    lane_value constant;
    access_map map; /* the identity whenever `source` was deferred */
} recipe_input;

/* OP_LOAD, here, is a plain copy of the one input. OP_GATHER takes its table first and the offsets second. */
typedef struct recipe {
    size_t bytes;
    const char *name; /* the op that recorded it */
    opcode op;
    int arity;
    recipe_input inputs[3];
    extent loops[];
} recipe;

/* Upper bounds on what running a deferred value takes, with all the deferred values that it reads. */
typedef struct recipe_cost {
    int steps, buffers;
    int64_t held_elements;
    bool is_costly; /* it calls the math library or gathers */
} recipe_cost;

struct value {
    object header;
    device *home;
    wick_dtype dtype;
    uint32_t inline_bytes; /* a tiny host buffer lies right after this struct */
    int64_t size;
    _Atomic(char *) data; /* NULL while deferred */
    block *memory;
    wick_deleter deleter;
    void *deleter_state;

    atomic_int exposed;     /* the leases of its address that the host has, plus one if it has it for good */
    atomic_bool is_uniform; /* every element is `uniform` */
    atomic_bool keep;       /* store it when it is first computed */
    atomic_int updates;     /* the storages that an in-place op has pointed at it */
    _Atomic uint8_t stream; /* that computes it, or last wrote it */
    _Atomic uint32_t users; /* a bit for each stream that is ordered after that, and may have work that reads it */
    atomic_int transfers;   /* the unfinished copies of a pinned value */
    lane_value uniform;
    recipe_cost cost;
    bool is_read_only;     /* it is exposed, but only its producer writes it: a storage leaves it for a copy */
    bool is_rearrangement; /* see fusion/arrangement.h; its source may be deferred, so it is never fused */

    /* Guarded by the fusion lock. */
    recipe *pending;
    uint64_t visit;
    uint8_t place; /* in the plan whose number is `visit` */
    uint8_t evaluations;
    bool is_running;
};

static inline char *value_data(const value *self) {
    return atomic_load_explicit(&self->data, memory_order_acquire);
}

static inline size_t value_bytes(const value *self) {
    return (size_t)self->size * (size_t)dtype_size(self->dtype);
}

/* The element of a uniform value, converted. */
static inline lane_value uniform_as(const value *self, wick_dtype dtype) {
    return dtype == self->dtype ? self->uniform : number_to_lane(number_of_lane(self->uniform, self->dtype), dtype);
}

/* These return a reference that the caller owns, or NULL if the call fails. */

/* With neither a buffer nor a recipe yet. */
value *value_new(call *c, device *home, wick_dtype dtype, int64_t size);

/* With an uninitialised buffer. */
value *value_new_buffer(call *c, device *home, wick_dtype dtype, int64_t size);

/* Likewise, in the host's memory but locked for a GPU, and exposed, so that it stays there. */
value *value_new_pinned(call *c, device *host, device *gpu, wick_dtype dtype, int64_t size);

void recipe_free(recipe *self);

#endif
