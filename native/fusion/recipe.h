/* Recording recipes. */
#ifndef WICK_FUSION_RECIPE_H
#define WICK_FUSION_RECIPE_H

#include "core/tensor.h"

/* The elements of a shape, taken in some order of its dimensions, innermost first. */
typedef struct iteration {
    int ndim;
    int64_t numel;
    const int64_t *shape;
    int order[WICK_MAX_DIMS];
} iteration;

/* In the order that x lies in memory. */
iteration iteration_like(const tensor *x);

/* Writes how an iteration walks through memory with these strides. `map->loops` has room for WICK_MAX_DIMS. */
void map_iteration(const iteration *space, const int64_t *strides, int64_t offset, access_map *map);

static inline bool is_identity(const access_map *map, const value *source) {
    return map->count == 1 && map->loops[0].stride == 1 && map->loops[0].size == source->size;
}

/* A recipe on the stack. It owns a reference to each input's source. */
typedef struct draft {
    opcode op;
    wick_dtype dtype;
    device *home;
    const iteration *space;
    int arity;
    recipe_input inputs[3];
    extent loops[3][WICK_MAX_DIMS];
} draft;

/* `space` is not empty, and outlives the draft. */
void draft_begin(draft *self, opcode op, wick_dtype dtype, device *home, const iteration *space);

/* Adds a zero constant, for the caller to fill in. */
recipe_input *draft_add_input(draft *self, wick_dtype dtype);

/* Adds a tensor or number that broadcasts to the space, to be converted to `dtype`. */
void draft_add_operand(call *c, draft *self, tensor *x, wick_dtype dtype);

/* Turns a draft into a deferred value that the caller owns, or discards it if the call fails. */
value *draft_commit(call *c, draft *self);

/* The computed value of a tiny draft, which is left as it is. NULL unless its inputs are ready. */
value *compute_at_once(call *c, const draft *self);

/* Turns a draft into a value that the caller owns: deferred where that is allowed and pays, else computed. */
value *draft_finish(call *c, draft *self);

/* A recipe that reads x in that order, for a sink to consume: it is never stored. The caller owns it. */
value *record_reader(call *c, tensor *x, device *home, wick_dtype dtype, const iteration *space);

/* The value of a dense tensor, if that has all of its elements and a copy can share it. The caller owns it. */
value *shared_value(const tensor *x);

/* Gives a sink the elements of x in that order, converted to `dtype`, and takes over the reference to its offsets. */
struct sink;
void read_into(call *c, tensor *x, device *home, wick_dtype dtype, const iteration *space, const struct sink *target);

/* A value that holds x in that order, which may be x's own. The caller owns it. */
value *record_copy(call *c, tensor *x, device *home, wick_dtype dtype, const iteration *space);

/* Replaces a deferred input that is broadcast with a recipe for all of the space, if that pays. */
bool spread(call *c, recipe_input *input, const iteration *space);

#endif
