/* Computing a tiny draft at once, with no recipe and no program. */
#include "fusion/recipe.h"

/* False unless the input's elements are there, and a step can walk them. */
static bool describe_input(step_input *to, const recipe_input *from, bool is_position) {
    const value *source = from->source;
    const char *data = source ? value_data(source) : NULL;
    if ((source && !data) || from->map.count > STEP_LOOPS)
        return false;
    to->dtype = source ? source->dtype : dtype_of_lane(lane_of(from->dtype));
    to->used_as = source ? from->dtype : to->dtype;
    to->data = source ? data + from->map.offset * dtype_size(source->dtype) : (const char *)&from->constant;
    for (int i = 0; i < STEP_LOOPS; i++) {
        bool is_given = (source || is_position) && i < from->map.count;
        to->sizes[i] = is_given ? from->map.loops[i].size : 1;
        to->strides[i] = is_given ? from->map.loops[i].stride : 0;
    }
    return true;
}

value *compute_at_once(call *c, const draft *self) {
    bool (*run_step)(const step_problem *) = self->home->table->routine.step;
    bool is_fill = self->op == OP_LOAD && !self->inputs[0].source;
    if (!run_step || is_fill || self->space->numel > STEP_ELEMENTS)
        return NULL;
    step_problem problem;
    problem.op = self->op;
    problem.dtype = self->dtype;
    problem.arity = self->arity;
    problem.count = self->space->numel;
    for (int i = 0; i < self->arity; i++)
        if (!describe_input(&problem.inputs[i], &self->inputs[i], self->op == OP_POSITION))
            return NULL;
    value *result = value_new_buffer(c, self->home, self->dtype, problem.count);
    problem.result = result ? value_data(result) : NULL;
    if (result && run_step(&problem))
        return result;
    release(result);
    return NULL;
}
