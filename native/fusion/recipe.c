#include "fusion/recipe.h"

#include "core/access.h"
#include "fusion/arrangement.h"
#include "fusion/evaluate.h"
#include "fusion/fusion.h"
#include "fusion/small.h"

/* A recipe is cut where it would pass these, which leave a program room for a sink. It may keep alive HELD_FACTOR times
 * its own elements: Adam's update, the widest common one, reads five buffers. */
enum { MAX_STEPS = 80, MAX_BUFFERS = 12, HELD_FACTOR = 6, HELD_SLACK = 1 << 14 };

iteration iteration_like(const tensor *x) {
    iteration space;
    space.ndim = x->ndim;
    space.numel = x->numel;
    space.shape = x->shape;
    order_dims(x->ndim, x->shape, (tensor *const *)&x, 1, space.order);
    return space;
}

/* Along the strides given, or else along those of a tensor that broadcasts to the space. */
__attribute__((always_inline)) static inline void map_loops(const iteration *space, const int64_t *strides,
                                                            const tensor *x, access_map *map) {
    extent *next = map->loops;
    int64_t size = 1, stride = 1;
    for (int i = 0; i < space->ndim; i++) {
        int d = space->order[i];
        if (space->shape[d] == 1)
            continue;
        int64_t along = x ? broadcast_stride(x, space->ndim, d) : strides[d];
        if (size > 1 && along != stride * size) {
            *next++ = (extent){size, stride};
            size = 1;
        }
        stride = size == 1 ? along : stride;
        size *= space->shape[d];
    }
    *next = (extent){size, stride};
    map->count = (int)(next - map->loops) + 1;
}

void map_iteration(const iteration *space, const int64_t *strides, int64_t offset, access_map *map) {
    map_loops(space, strides, NULL, map);
    map->offset = offset;
}

static void map_operand(const iteration *space, const tensor *x, access_map *map) {
    map->offset = x->offset;
    map_loops(space, NULL, x, map);
}

void draft_begin(draft *self, opcode op, wick_dtype dtype, device *home, const iteration *space) {
    self->op = op;
    self->dtype = dtype;
    self->home = home;
    self->space = space;
    self->arity = 0;
}

static void discard(draft *self) {
    while (self->arity)
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): a draft has from one to three inputs
        release(self->inputs[--self->arity].source);
}

recipe_input *draft_add_input(draft *self, wick_dtype dtype) {
    recipe_input *input = &self->inputs[self->arity];
    *input = (recipe_input){.dtype = dtype, .map.loops = self->loops[self->arity++]};
    return input;
}

void draft_add_operand(call *c, draft *self, tensor *x, wick_dtype dtype) {
    bool is_table = self->op == OP_GATHER && !self->arity;
    recipe_input *input = draft_add_input(self, dtype);
    if (is_number(x)) {
        input->constant = number_to_lane(x->constant, dtype);
        return;
    }
    if (failed(c))
        return;
    if (x->home != self->home) {
        const char *element = materialize(c, x);
        if (element)
            input->constant = number_to_lane(number_load(element, x->dtype), dtype);
        return;
    }
    x = is_table || !may_have_twin(x) ? x : as_stored(c, x, NULL);
    if (failed(c))
        return;
    value *source = storage_value(x->store);
    if (source->is_uniform && !is_table) {
        input->constant = uniform_as(source, dtype);
        release(source);
        return;
    }
    map_operand(self->space, x, &input->map);
    input->source = source;
    /* Fusing through a broadcast would repeat work, and through another view would change the order of elements. */
    if (!value_data(source) &&
        (is_table || source->is_rearrangement || !(is_identity(&input->map, source) || spread(c, input, self->space))))
        evaluate(c, source);
}

static bool calls_math_library(opcode op) {
    return op >= OP_EXP;
}

static void estimate(value *self) {
    const recipe *steps = self->pending;
    recipe_cost cost = {.steps = is_lane_dtype(self->dtype) ? 1 : 3,
                        .is_costly = calls_math_library(steps->op) || steps->op == OP_GATHER};
    for (int i = 0; i < steps->arity; i++) {
        const value *source = steps->inputs[i].source;
        recipe_cost part = {1, source || steps->op == OP_POSITION, source ? source->size : 0, false};
        if (source && !value_data(source))
            part = source->cost;
        cost.steps += part.steps + (source && source->dtype != steps->inputs[i].dtype ? 2 : 0);
        cost.buffers += part.buffers;
        cost.held_elements += part.held_elements < MAX_ELEMENTS ? part.held_elements : MAX_ELEMENTS;
        cost.is_costly |= part.is_costly;
    }
    /* Field by field: to copy a struct that has just been stored in pieces stalls the processor. */
    self->cost.steps = cost.steps;
    self->cost.buffers = cost.buffers;
    self->cost.held_elements = cost.held_elements;
    self->cost.is_costly = cost.is_costly;
}

value *draft_commit(call *c, draft *self) {
    size_t bytes = sizeof(recipe);
    for (int i = 0; i < self->arity; i++)
        bytes += (size_t)self->inputs[i].map.count * sizeof(extent);
    value *result = value_new(c, self->home, self->dtype, self->space->numel);
    recipe *steps = memory_new(c, bytes);
    if (!steps) {
        release(result);
        discard(self);
        return NULL;
    }
    steps->bytes = bytes;
    steps->name = c->name;
    steps->op = self->op;
    steps->arity = self->arity;
    extent *loops = steps->loops;
    for (int i = 0; i < self->arity; i++) {
        steps->inputs[i] = self->inputs[i];
        steps->inputs[i].map.loops = loops;
        for (int k = 0; k < self->inputs[i].map.count; k++)
            *loops++ = self->loops[i][k];
    }
    result->pending = steps;
    estimate(result);
    return result;
}

static bool is_within_bounds(const value *self) {
    return self->cost.steps <= MAX_STEPS && self->cost.buffers <= MAX_BUFFERS &&
           self->cost.held_elements <= HELD_FACTOR * self->size + HELD_SLACK;
}

/* Keeps a new value within bounds, by running its inputs or else itself. */
static void bound(call *c, value *self) {
    /* The estimate counts a shared input once for each use, so take an exact count before giving up on fusing. */
    if (is_within_bounds(self) || (survey(self) && is_within_bounds(self)))
        return;
    evaluate_inputs(c, self);
    estimate(self);
    if (!is_within_bounds(self))
        evaluate(c, self);
}

/* The host's loop for the draft's primitive, if it needs no conversion before or rounding after. */
static primitive_loop loop_for(const draft *self, const device *host) {
    // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): a draft has from one to three inputs
    wick_dtype operand = self->inputs[self->arity - 1].dtype;
    bool plain = self->op > OP_NARROW && is_lane_dtype(operand) &&
                 (self->dtype == operand || self->dtype == WICK_BOOL) && host->table && host->table->loops;
    return plain ? host->table->loops[self->op][lane_of(operand)] : NULL;
}

/* Reduces a draft on constants alone to one constant. Math libraries differ, so only exact primitives fold. */
static void fold(call *c, draft *self) {
    const void *arguments[3];
    for (int i = 0; i < self->arity; i++) {
        if (self->inputs[i].source)
            return;
        arguments[i] = &self->inputs[i].constant;
    }
    primitive_loop loop = calls_math_library(self->op) ? NULL : loop_for(self, device_arg(c, WICK_CPU));
    if (!loop)
        return;
    lane_value result = {0};
    loop(1, &result, arguments, 0);
    draft_begin(self, OP_LOAD, self->dtype, self->home, self->space);
    draft_add_input(self, self->dtype)->constant = result;
}

static value *mark_uniform(value *result, const draft *fill) {
    result->uniform = fill->inputs[0].constant;
    atomic_init(&result->is_uniform, true);
    return result;
}

value *draft_finish(call *c, draft *self) {
    /* A bad index is its own op's error, and the host may change an exposed buffer as soon as this call returns. */
    bool now = fusion_mode == WICK_FUSION_OFF || self->op == OP_BOUND;
    for (int i = 0; i < self->arity; i++)
        if (self->inputs[i].source && self->inputs[i].source->exposed)
            now = succeeds(c, begin_access(self->inputs[i].source, stream_of(c, self->home), false));
    if (!now && !failed(c) && !self->inputs[0].source)
        fold(c, self);
    bool is_fill = self->op == OP_LOAD && !self->inputs[0].source;
    value *result = !failed(c) && is_done_at_once(self->home, self->space->numel) ? compute_at_once(c, self) : NULL;
    if (result) {
        discard(self);
        return is_fill && !now ? mark_uniform(result, self) : result;
    }

    double bytes = (double)self->space->numel * dtype_size(self->dtype), memory = (double)self->home->properties.memory;
    if (bytes > 2 * memory) /* Deferring must not put off a failure that is certain, even with swap. */
        fail(c, WICK_ERROR_MEMORY, "out of memory: asked for %.1f MiB, and %s has %.1f MiB", bytes * 0x1p-20,
             self->home->label, memory * 0x1p-20);
    if (!(result = draft_commit(c, self)))
        return NULL;
    if (now)
        evaluate(c, result);
    else if (is_fill)
        mark_uniform(result, self);
    else
        bound(c, result);
    if (!failed(c))
        return result;
    release(result);
    return NULL;
}

value *record_reader(call *c, tensor *x, device *home, wick_dtype dtype, const iteration *space) {
    if (failed(c))
        return NULL;
    draft copy;
    draft_begin(&copy, OP_LOAD, dtype, home, space);
    draft_add_operand(c, &copy, x, dtype);
    return draft_commit(c, &copy); // NOLINT(clang-analyzer-core.StackAddressEscape): a recipe copies its draft's loops
}

/* x's own value, if that has just the elements of the space, in its order. */
static value *whole_value(tensor *x, const device *home, wick_dtype dtype, const iteration *space) {
    if (!x->store || x->home != home || x->dtype != dtype || x->store->size != space->numel)
        return NULL;
    extent loops[WICK_MAX_DIMS];
    access_map map = {.loops = loops};
    map_operand(space, x, &map);
    value *source = storage_value(x->store);
    if (!source->exposed && is_identity(&map, source))
        return source;
    release(source);
    return NULL;
}

value *shared_value(const tensor *x) {
    if (!x->store || !x->numel || x->numel != x->store->size || may_have_twin(x))
        return NULL;
    value *source = storage_value(x->store);
    if (!source->exposed)
        return source;
    release(source);
    return NULL;
}

value *record_copy(call *c, tensor *x, device *home, wick_dtype dtype, const iteration *space) {
    if (failed(c) || !space->numel)
        return value_new(c, home, dtype, 0);
    value *shared = whole_value(x, home, dtype, space);
    if (shared || (may_have_twin(x) && (shared = whole_value(as_stored(c, x, NULL), home, dtype, space))))
        return shared;
    draft copy;
    draft_begin(&copy, OP_LOAD, dtype, home, space);
    draft_add_operand(c, &copy, x, dtype);
    return draft_finish(c, &copy); // NOLINT(clang-analyzer-core.StackAddressEscape): a recipe copies its draft's loops
}
