#include "fusion/plan.h"

#include <string.h>

#include "fusion/recipe.h"

/* After an overflow these go on with entry 0 of whatever is full, and the plan is thrown away. */
static int next_entry(plan *self, int *count, int limit) {
    self->overflowed |= *count == limit;
    return *count == limit ? 0 : (*count)++;
}

/* Here and below, structs are written in place, a field at a time: to load one whole that has just been stored in
 * pieces stalls the processor for longer than all the rest takes. */
__attribute__((always_inline)) static inline uint8_t emit(plan *self, step next) {
    int index = next_entry(self, &self->work.step_count, PROGRAM_MAX_STEPS);
    step *added = &self->work.steps[index];
    added->op = next.op;
    added->operand = next.operand;
    added->result = next.result;
    added->source = next.source;
    added->arity = next.arity;
    added->args[0] = next.args[0];
    added->args[1] = next.args[1];
    added->args[2] = next.args[2];
    self->last_use[index] = (uint8_t)index;
    for (int i = 0; i < next.arity; i++)
        self->last_use[added->args[i]] = (uint8_t)index;
    return (uint8_t)index;
}

static uint8_t emit_constant(plan *self, lane_value constant, lane type) {
    int index = next_entry(self, &self->work.constant_count, PROGRAM_MAX_CONSTANTS);
    self->work.constants[index] = constant;
    return emit(self, (step){OP_CONSTANT, type, type, (uint8_t)index, 0, {0}});
}

static uint8_t emit_conversion(plan *self, uint8_t from, wick_dtype have, wick_dtype want) {
    lane source = lane_of(have), target = lane_of(want);
    if (have == want)
        return from;
    if (want == WICK_BOOL)
        return emit(self, (step){OP_NE, source, LANE_I32, 0, 2, {from, emit_constant(self, (lane_value){0}, source)}});
    if (source != target)
        from = emit(self, (step){OP_CONVERT, source, target, 0, 1, {from}});
    bool fits = is_lane_dtype(want) || have == WICK_BOOL;
    return fits ? from : emit(self, (step){OP_NARROW, target, target, (uint8_t)want, 1, {from}});
}

/* Splits the space so that the map's loops are made of whole dimensions. Recipes may see the same elements under
 * different shapes, and not all of those have a common refinement. */
static void add_cuts(plan *self, const access_map *map) {
    int64_t cut = 1;
    for (int i = 0; i + 1 < map->count; i++) {
        cut *= map->loops[i].size;
        int above = 1;
        while (self->cuts[above] < cut)
            above++;
        if (self->cuts[above] == cut)
            continue;
        if (self->cuts[above] % cut || cut % self->cuts[above - 1] || self->cut_count > WICK_MAX_DIMS) {
            self->overflowed = true;
            return;
        }
        memmove(&self->cuts[above + 1], &self->cuts[above], (size_t)(self->cut_count++ - above) * sizeof cut);
        self->cuts[above] = cut;
    }
}

static void describe_array(const plan *self, program_array *array, char *data, wick_dtype dtype,
                           const access_map *map) {
    array->data = data ? data + map->offset * dtype_size(dtype) : NULL;
    array->dtype = dtype;
    const extent *loop = map->loops;
    int64_t covered = 1;
    for (int d = self->work.ndim - 1; d >= 0; d--) {
        if (covered == loop->size && loop + 1 < map->loops + map->count) {
            loop++;
            covered = 1;
        }
        array->strides[d] = loop->stride * covered;
        covered *= self->work.shape[d];
    }
}

static plan_node *add_node(plan *self, value *each, bool is_buffer, uint8_t result) {
    int index = next_entry(self, &self->node_count, PLAN_MAX_NODES);
    plan_node *node = &self->nodes[index];
    node->self = each;
    node->is_buffer = is_buffer;
    node->result = result;
    node->readings = 0;
    each->visit = self->visit;
    each->place = (uint8_t)index;
    return node;
}

static plan_node *buffer_node(plan *self, value *buffer) {
    if (buffer->visit == self->visit)
        return &self->nodes[buffer->place];
    self->held_elements += buffer->size;
    return add_node(self, buffer, true, PLAN_NONE);
}

static uint8_t add_reading(plan *self, const recipe_input *input) {
    int index = next_entry(self, &self->work.input_count, PROGRAM_MAX_INPUTS);
    self->readings[index] = input;
    self->loads[index] = PLAN_NONE;
    add_cuts(self, &input->map);
    if (input->source)
        buffer_node(self, input->source)->readings++;
    return (uint8_t)index;
}

static bool is_same_map(const access_map *a, const access_map *b) {
    return a->offset == b->offset && a->count == b->count &&
           memcmp(a->loops, b->loops, (size_t)a->count * sizeof(extent)) == 0;
}

static uint8_t emit_load(plan *self, const recipe_input *input) {
    for (int i = 0; i < self->work.input_count; i++)
        if (self->readings[i]->source == input->source && self->loads[i] != PLAN_NONE &&
            is_same_map(&self->readings[i]->map, &input->map))
            return self->loads[i];
    uint8_t index = add_reading(self, input);
    lane type = lane_of(input->source->dtype);
    self->loads[index] = emit(self, (step){OP_LOAD, type, type, index, 0, {0}});
    if (is_identity(&input->map, input->source))
        buffer_node(self, input->source)->result = self->loads[index];
    return self->loads[index];
}

static uint8_t visit(plan *self, value *deferred);

static uint8_t emit_input(plan *self, const recipe_input *input) {
    if (!input->source)
        return emit_constant(self, input->constant, lane_of(input->dtype));
    uint8_t from = value_data(input->source) ? emit_load(self, input) : visit(self, input->source);
    return emit_conversion(self, from, input->source->dtype, input->dtype);
}

static uint8_t emit_recipe(plan *self, const recipe *steps, wick_dtype dtype) {
    lane type = lane_of(dtype);
    const recipe_input *inputs = steps->inputs;
    if (steps->op == OP_LOAD)
        return emit_input(self, inputs);
    if (steps->op == OP_POSITION)
        return emit(self, (step){OP_POSITION, type, type, add_reading(self, inputs), 0, {0}});
    if (steps->op == OP_GATHER) {
        uint8_t offsets = emit_input(self, &inputs[1]);
        return emit(self, (step){OP_GATHER, type, type, add_reading(self, inputs), 1, {offsets}});
    }
    uint8_t first = emit_input(self, &inputs[0]);
    uint8_t second = steps->arity > 1 ? emit_input(self, &inputs[1]) : 0;
    uint8_t third = steps->arity > 2 ? emit_input(self, &inputs[2]) : 0;
    lane operand = lane_of(inputs[steps->arity - 1].dtype);
    self->checks_bounds |= steps->op == OP_BOUND;
    uint8_t result = emit(self, (step){steps->op, operand, type, 0, (uint8_t)steps->arity, {first, second, third}});
    return needs_no_rounding(steps->op, type) ? result : emit_conversion(self, result, dtype_of_lane(type), dtype);
}

/* The register of a deferred value. The bounds on recipes also bound this recursion. */
static uint8_t visit(plan *self, value *deferred) {
    if (self->overflowed)
        return 0;
    if (deferred->visit == self->visit)
        return self->nodes[deferred->place].result;
    const recipe *steps = deferred->pending;
    plan_node *node = add_node(self, deferred, false, emit_recipe(self, steps, deferred->dtype));
    for (int i = 0; i < 3; i++)
        node->sources[i] = i < steps->arity && steps->inputs[i].source ? steps->inputs[i].source->place : PLAN_NONE;
    self->meets_running |= deferred->is_running;
    return node->result;
}

void plan_build(plan *self, value *root, const sink *target) {
    static uint64_t visits;
    program *work = &self->work;
    self->visit = ++visits;
    self->overflowed = self->meets_running = self->checks_bounds = false;
    self->held_elements = 0;
    self->node_count = work->step_count = work->input_count = work->constant_count = work->output_count = 0;
    self->cuts[0] = 1;
    self->cuts[1] = root->size;
    self->cut_count = 2;
    work->name = root->pending->name;

    uint8_t offsets = target && target->offsets ? visit(self, target->offsets) : 0, result = visit(self, root);
    if (target)
        add_cuts(self, &target->map);
    if (self->overflowed)
        return;

    work->ndim = self->cut_count - 1;
    for (int d = 0; d < work->ndim; d++)
        work->shape[d] = self->cuts[work->ndim - d] / self->cuts[work->ndim - d - 1];
    for (int i = 0; i < work->input_count; i++) {
        const value *source = self->readings[i]->source;
        describe_array(self, &work->inputs[i], source ? value_data(source) : NULL, source ? source->dtype : WICK_INT64,
                       &self->readings[i]->map);
    }
    if (target) {
        program_output *output = &work->outputs[work->output_count++];
        describe_array(self, &output->array, target->data, target->dtype, &target->map);
        output->mode = (uint8_t)target->mode;
        output->value = result;
        output->offset = offsets;
    }
}

program_output *plan_store(plan *self, const plan_node *node) {
    program_output *output = &self->work.outputs[self->work.output_count++];
    access_map contiguous = {0, 1, &(extent){node->self->size, 1}};
    describe_array(self, &output->array, NULL, node->self->dtype, &contiguous);
    output->mode = OUTPUT_STORE;
    output->value = node->result;
    output->offset = 0;
    return output;
}
