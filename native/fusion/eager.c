/* Computing a tiny draft at once, with no recipe and no program. */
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

bool copy_at_once(call *c, tensor *source, device *home, const iteration *space, wick_dtype dtype, char *data,
                  const access_map *map) {
    if (failed(c) || !is_done_at_once(home, space->numel))
        return false;
    draft copy;
    step_problem problem;
    draft_begin(&copy, OP_LOAD, dtype, home, space);
    draft_add_operand(c, &copy, source, dtype);
    begin_step(&problem, OP_LOAD, dtype, 2, space->numel);
    problem.result = data + map->offset * dtype_size(dtype);
    problem.inputs[1].loop_count = map->count == 1 && map->loops->stride == 1 ? 0 : map->count;
    problem.inputs[1].loops = map->loops;
    bool is_done = !failed(c) && describe_input(&problem, 0, copy.inputs) && home->table->routine.step(&problem);
    release(copy.inputs->source);
    return is_done;
}
