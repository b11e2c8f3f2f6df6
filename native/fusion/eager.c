/* Computing a tiny draft at once, with no recipe and no program. */
#include "fusion/evaluate.h"
#include "fusion/recipe.h"
#include "fusion/small.h"

/* False unless the input's elements are there. */
static bool describe_input(step_problem *problem, int position, const recipe_input *from) {
    step_input *to = &problem->inputs[position];
    const value *source = from->source;
    bool is_walked = !position && (problem->op == OP_POSITION || problem->op == OP_GATHER);
    if (!source && !is_walked) {
        describe_constant(problem, position, &from->constant, from->dtype);
        return true;
    }
    const extent *loops = from->map.loops;
    bool is_flat = !is_walked && from->map.count == 1 && loops->stride <= 1;
    const char *data = source ? value_data(source) : NULL;
    problem->uniform |= (unsigned)(is_flat && !loops->stride) << position;
    to->data = data ? data + from->map.offset * dtype_size(source->dtype) : NULL;
    to->dtype = source ? source->dtype : from->dtype;
    to->used_as = from->dtype;
    to->loop_count = is_flat ? 0 : from->map.count;
    to->loops = loops;
    return !source || (data && !source->transfers);
}

value *compute_at_once(call *c, const draft *self) {
    step_problem problem;
    begin_step(&problem, self->op, self->dtype, self->arity, self->space->numel);
    for (int i = 0; i < self->arity; i++)
        if (!describe_input(&problem, i, &self->inputs[i]))
            return NULL;
    value *result = value_new_buffer(c, self->home, self->dtype, problem.count);
    problem.result = result ? value_data(result) : NULL;
    if (result && self->home->table->routine.step(&problem))
        return result;
    release(result);
    return NULL;
}

/* A program would sum anything but whole rows of one run of elements in another order. */
static bool reduces_rows(const step_problem *problem, const access_map *from, const access_map *to) {
    return !problem->uniform && from->count == 1 && !to->loops[0].stride &&
           (to->count == 1 || (to->count == 2 && to->loops[1].stride == 1));
}

static bool sink_at_once(call *c, const draft *reader, const sink *target) {
    const access_map *map = &target->map;
    if (failed(c) || target->mode >= OUTPUT_SCATTER || !is_done_at_once(reader->home, reader->space->numel))
        return false;
    step_problem problem;
    begin_step(&problem, OP_LOAD, target->dtype, 2, reader->space->numel);
    problem.mode = target->mode;
    problem.result = target->data + map->offset * dtype_size(target->dtype);
    problem.inputs[1].loop_count = map->count == 1 && map->loops->stride == 1 ? 0 : map->count;
    problem.inputs[1].loops = map->loops;
    return describe_input(&problem, 0, reader->inputs) &&
           (target->mode == OUTPUT_STORE || reduces_rows(&problem, &reader->inputs->map, map)) &&
           reader->home->table->routine.step(&problem);
}

void read_into(call *c, tensor *x, device *home, wick_dtype dtype, const iteration *space, const sink *target) {
    draft reader;
    draft_begin(&reader, OP_LOAD, dtype, home, space);
    draft_add_operand(c, &reader, x, dtype);
    if (sink_at_once(c, &reader, target))
        release(reader.inputs->source);
    else
        evaluate_into(c, draft_commit(c, &reader), target);
}
