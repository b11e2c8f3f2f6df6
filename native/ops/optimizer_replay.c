/* Optimizers in a captured step. A graph has the addresses of a parameter and its state, so they are updated where they
 * lie, whatever their layouts, and by ordinary steps too. It reads the numbers that depend on the rate and the count of
 * steps from the device. The host works those out just as for an ordinary step, so both give the same bits. */
#include <string.h>

#include "core/access.h"
#include "core/capture.h"
#include "fusion/fusion.h"
#include "fusion/recipe.h"
#include "ops/optimizer.h"

_Static_assert(sizeof(lane_value) == sizeof(uint64_t), "each number of a schedule is one word of a feed");

bool is_in_a_graph(const trainee *subject) {
    if (!subject->weights->numel || subject->weights->home->table->is_host)
        return false;
    value *state = subject->moments[0] ? storage_value(subject->moments[0]->store) : NULL;
    bool is_held = state && state->exposed;
    release(state);
    return is_held || own_capture();
}

static void write_schedule(const optimizer *self, const trainee *subject, uint64_t *words) {
    lane_value schedule[SCHEDULE_SIZE];
    next_schedule(&self->settings, subject, schedule);
    memcpy(words, schedule, sizeof schedule);
}

static void advance(const feed *source, uint64_t *words) {
    optimizer *self = source->owner;
    os_lock(&self->lock);
    write_schedule(self, &self->trainees[source->detail], words);
    self->trainees[source->detail].steps++;
    os_unlock(&self->lock);
}

static void retreat(const feed *source) {
    optimizer *self = source->owner;
    os_lock(&self->lock);
    self->trainees[source->detail].steps--;
    os_unlock(&self->lock);
}

static void describe(program_array *array, const tensor *x, const char *data, const iteration *space) {
    *array = (program_array){(void *)data, x->dtype, {0}};
    for (int d = 0; d < x->ndim; d++)
        array->strides[d] = x->strides[space->order[x->ndim - 1 - d]];
}

static const char *address_for_writing(call *c, const tensor *x) {
    const value *buffer = hold(c, expose(c, x, EXPOSE_NOT));
    return failed(c) ? NULL : value_data(buffer) + x->offset * dtype_size(x->dtype);
}

void write_fixed_formula(call *c, program *work, optimizer *self, trainee *subject, tensor *const *inputs) {
    const tensor *weights = subject->weights;
    iteration space = iteration_like(weights);
    work->name = c->name;
    work->ndim = weights->ndim ? weights->ndim : 1;
    work->shape[0] = 1;
    for (int d = 0; d < weights->ndim; d++)
        work->shape[d] = weights->shape[space.order[weights->ndim - 1 - d]];

    tensor *gradient = inputs[GRADIENT_INPUT];
    gradient = gradient->store == weights->store ? stored_copy(c, gradient) : gradient;
    describe(&work->inputs[GRADIENT_INPUT], gradient, materialize(c, gradient), &space);
    for (int i = WEIGHTS_INPUT; i < MAX_FORMULA_INPUTS && inputs[i]; i++) {
        describe(&work->inputs[i], inputs[i], address_for_writing(c, inputs[i]), &space);
        work->outputs[i - WEIGHTS_INPUT].array = work->inputs[i];
    }

    uint64_t words[SCHEDULE_SIZE];
    write_schedule(self, subject, words);
    note_training(weights->store);
    feed source = {advance, retreat, self, subject - self->trainees, .count = SCHEDULE_SIZE};
    write_formula(work, &self->settings, subject, failed(c) ? NULL : add_feed(source, words));
    if (failed(c))
        refuse_capture("an optimizer's step failed");
}
