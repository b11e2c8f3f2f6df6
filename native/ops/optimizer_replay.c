/* Optimizers in a captured step. A graph has the addresses of a parameter and its state, so they are updated where they
 * lie, whatever their layouts, and by ordinary steps too. The rate and the counts of steps are on the device, where the
 * graph advances the counts. The host counts along, so that it can save the state or take a step without asking. */
#include "core/access.h"
#include "core/capture.h"
#include "fusion/fusion.h"
#include "fusion/recipe.h"
#include "ops/optimizer.h"

bool is_in_a_graph(const trainee *subject) {
    if (!subject->weights->numel || subject->weights->home->table->is_host)
        return false;
    value *state = subject->moments[0] ? storage_value(subject->moments[0]->store) : NULL;
    bool is_held = state && state->exposed;
    release(state);
    return is_held || own_capture();
}

/* A feed's detail is the position of its parameter, or this. */
enum { OF_RATE = -1 };

static void advance(const feed *source, feed_cell *wanted) {
    optimizer *self = source->owner;
    os_lock(&self->lock);
    if (source->detail == OF_RATE)
        wanted->given.f64 = self->settings.rate;
    else
        wanted->count = (uint64_t)++self->trainees[source->detail].steps;
    os_unlock(&self->lock);
}

static void retreat(const feed *source) {
    optimizer *self = source->owner;
    os_lock(&self->lock);
    if (source->detail != OF_RATE)
        self->trainees[source->detail].steps--;
    os_unlock(&self->lock);
}

/* Parameters that follow each other share the cell of their rate. NULL unless the step is being captured. */
static const feed_cell *add_schedule(optimizer *self, const trainee *subject) {
    const capture *taking = own_capture();
    if (!taking)
        return NULL;
    if (!taking->feeds.count || taking->feeds.items[taking->feeds.count - 1].owner != self)
        if (!add_feed((feed){advance, retreat, self, OF_RATE}, rate_cell(&self->settings)))
            return NULL;
    feed_cell contents = schedule_cell(&self->settings, subject);
    contents.back = taking->cells.items[taking->cells.count - 1].back + 1;
    return add_feed((feed){advance, retreat, self, subject - self->trainees}, contents);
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

    note_training(weights->store);
    write_formula(work, &self->settings, subject, failed(c) ? NULL : add_schedule(self, subject));
    if (failed(c))
        refuse_capture("an optimizer's step failed");
}
