/* An optimizer's step. Where a parameter, its gradient and its moments are plain buffers that nothing else reads, their
 * formula goes straight to the back end. Otherwise it becomes recipes, which cost the host more, but fuse with a
 * deferred gradient, take any layout, and leave earlier readers their values. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/access.h"
#include "diagnostics/spans.h"
#include "fusion/evaluate.h"
#include "fusion/recipe.h"
#include "ops/backward.h"
#include "ops/elementwise.h"
#include "ops/optimizer.h"

enum { BATCH_LIMIT = 256 };

/* The tensors of a formula's inputs. False if there is no gradient. */
static bool find_inputs(call *c, const trainee *subject, tensor **inputs) {
    inputs[GRADIENT_INPUT] = subject->weights ? gradient_of(c, subject->weights) : NULL;
    inputs[WEIGHTS_INPUT] = subject->weights;
    for (int i = 0; i < MAX_MOMENTS; i++)
        inputs[FIRST_MOMENT_INPUT + i] = subject->moments[i];
    return inputs[GRADIENT_INPUT] != NULL;
}

/* Without gaps, and in the order that the parameter lies in memory. */
static layout layout_of_state(const tensor *weights) {
    layout geometry;
    read_layout(weights, &geometry);
    make_dense(&geometry, iteration_like(weights).order);
    return geometry;
}

tensor *zero_moment(call *c, const tensor *weights) {
    layout geometry = layout_of_state(weights);
    return copy_as(c, real(c, 0), weights->home, working(weights->dtype), &geometry);
}

static bool fills_its_storage(const tensor *x) {
    return x->numel == x->store->size && (x->is_contiguous || is_dense(x));
}

static bool lie_alike(const tensor *a, const tensor *b) {
    return (a->is_contiguous && b->is_contiguous) ||
           memcmp(a->strides, b->strides, (size_t)a->ndim * sizeof *a->strides) == 0;
}

/* Gives a formula its arrays, if it can run in place. The call then holds them, so no later formula can claim them. */
static bool bind_buffers(call *c, program *work, tensor *const *inputs) {
    const tensor *weights = inputs[WEIGHTS_INPUT];
    for (int i = 0; i < MAX_FORMULA_INPUTS && inputs[i]; i++) {
        const tensor *x = inputs[i];
        bool is_plain = x->numel && fills_its_storage(x) && lie_alike(x, weights);
        value *buffer = is_plain ? hold(c, storage_claim(x->store, EXPOSE_NOT)) : NULL;
        if (!buffer || buffer->exposed ||
            !succeeds(c, begin_access(buffer, stream_of(c, x->home), i != GRADIENT_INPUT)))
            return false;
        work->inputs[i].data = value_data(buffer);
        work->inputs[i].dtype = x->dtype;
        work->inputs[i].strides[0] = 1;
        if (i != GRADIENT_INPUT)
            work->outputs[i - WEIGHTS_INPUT].array = work->inputs[i];
    }
    work->name = c->name;
    work->ndim = 1;
    work->shape[0] = weights->numel;
    return true;
}

/* Formulas for one device that are ready to run in place. */
typedef struct batch {
    device *home;
    int count;
    const program *programs[BATCH_LIMIT];
    trainee *subjects[BATCH_LIMIT];
} batch;

static wick_error *launch(const call *c, const batch *self, int *done) {
    const backend *table = self->home->table;
    if (table->extras)
        return table->extras->run_batch(queue_of(c, self->home), self->programs, self->count, done);
    wick_error *error = table->run(queue_of(c, self->home), self->programs[0]);
    *done = !error;
    return error;
}

static void flush(call *c, batch *self) {
    int done = 0;
    if (self->count && !failed(c))
        succeeds(c, OBSERVED(launch(c, self, &done), SPAN_KERNEL, .name = c->name, .device = self->home->label,
                             .work = self->programs[0], .batch = self->home->table->extras ? self->count : 0));
    for (int i = 0; i < done; i++) {
        trainee *subject = self->subjects[i];
        self->home->programs++;
        self->home->program_steps += subject->weights->numel * self->programs[i]->step_count;
        subject->weights->store->version++;
        subject->steps++;
        subject->is_stepped = true;
    }
    self->count = 0;
}

static bool writes_to(const batch *self, const storage *store) {
    for (int i = 0; i < self->count; i++)
        if (self->subjects[i]->weights->store == store)
            return true;
    return false;
}

static void step_in_place(call *c, optimizer *self) {
    batch ready;
    ready.count = 0;
    for (trainee *each = self->trainees; each < self->trainees + self->count && !failed(c); each++) {
        tensor *inputs[MAX_FORMULA_INPUTS];
        if (each->is_stepped || !find_inputs(c, each, inputs))
            continue;
        bool is_fixed = is_in_a_graph(each);
        if (ready.count && (ready.home != each->weights->home || (is_fixed && writes_to(&ready, each->weights->store))))
            flush(c, &ready);
        program *work = &self->batch[ready.count];
        if (is_fixed)
            write_fixed_formula(c, work, self, each, inputs);
        else if (bind_buffers(c, work, inputs))
            write_formula(work, &self->settings, each, NULL);
        else
            continue;
        ready.home = each->weights->home;
        ready.programs[ready.count] = work;
        ready.subjects[ready.count++] = each;
        if (ready.count == BATCH_LIMIT || ready.home->table->is_host)
            flush(c, &ready);
    }
    flush(c, &ready);
}

/* A recipe for one step of a formula, from those for the steps before it. The caller owns it. */
static value *record_primitive(call *c, const program *work, const step *next, value *const *earlier, device *home,
                               const iteration *space) {
    bool narrows = next->op == OP_NARROW;
    wick_dtype dtype = narrows ? next->source : dtype_of_lane(next->result);
    draft self;
    draft_begin(&self, narrows ? OP_LOAD : next->op, dtype, home, space);
    for (int i = 0; i < next->arity; i++) {
        recipe_input *input = draft_add_input(&self, dtype);
        if ((input->source = retain(earlier[next->args[i]]))) {
            input->map.count = 1;
            input->map.loops[0] = (extent){space->numel, 1};
        } else {
            input->constant = work->constants[work->steps[next->args[i]].source];
        }
    }
    return draft_commit(c, &self);
}

/* Gives the next values of the parameter and its moments, at their inputs' places. The caller owns them. */
static void record_formula(call *c, const program *work, tensor *const *inputs, value **results) {
    const tensor *weights = inputs[WEIGHTS_INPUT];
    iteration space = iteration_like(weights);
    value *values[PROGRAM_MAX_STEPS] = {0};
    size_t mark = c->held_count;
    for (int i = 0; i < work->step_count && !failed(c); i++) {
        const step *next = &work->steps[i];
        if (next->op == OP_LOAD)
            values[i] = hold(c, record_reader(c, inputs[next->source], weights->home, working(weights->dtype), &space));
        else if (next->op != OP_CONSTANT)
            values[i] = hold(c, record_primitive(c, work, next, values, weights->home, &space));
    }
    for (int i = WEIGHTS_INPUT; i < MAX_FORMULA_INPUTS && inputs[i] && !failed(c); i++)
        results[i] = retain(values[work->outputs[i - WEIGHTS_INPUT].value]);
    /* A term that was still held would keep the parameter's buffer from being written without a copy. */
    call_release_to(c, mark);
}

static bool is_replaceable(const tensor *weights) {
    value *current = storage_value(weights->store);
    bool is_movable = !current->exposed || current->is_read_only;
    release(current);
    return is_movable && fills_its_storage(weights);
}

static void write_weights(call *c, tensor *weights, value *const *next) {
    for (int i = FIRST_MOMENT_INPUT; i < MAX_FORMULA_INPUTS && next[i]; i++)
        next[i]->keep = true;
    layout geometry = layout_of_state(weights);
    if (evaluate(c, next[WEIGHTS_INPUT]))
        write_into(c, weights, tensor_of_value(c, retain(next[WEIGHTS_INPUT]), &geometry));
}

/* All that can fail comes before the moments change. */
static void record_step(call *c, const program *work, tensor *const *inputs) {
    tensor *weights = inputs[WEIGHTS_INPUT];
    value *next[MAX_FORMULA_INPUTS] = {0};
    record_formula(c, work, inputs, next);
    bool is_deferred = is_replaceable(weights);
    if (!is_deferred && !failed(c))
        write_weights(c, weights, next);
    for (int i = FIRST_MOMENT_INPUT; i < MAX_FORMULA_INPUTS && next[i] && !failed(c); i++)
        storage_replace(inputs[i]->store, next[i]);
    /* The newest update runs first, and stores the earlier ones that it reads. */
    if (is_deferred && !failed(c) && storage_replace(weights->store, next[WEIGHTS_INPUT]))
        weights->store->version++;
    for (int i = 0; i < MAX_FORMULA_INPUTS; i++)
        release(next[i]);
}

static void step_by_recipes(call *c, optimizer *self) {
    size_t mark = c->held_count;
    const device *unfinished = NULL;
    for (trainee *each = self->trainees; each < self->trainees + self->count && !failed(c); each++) {
        tensor *inputs[MAX_FORMULA_INPUTS];
        if (each->is_stepped || !find_inputs(c, each, inputs))
            continue;
        if (unfinished && unfinished != each->weights->home)
            run_pending_updates(c, unfinished);
        unfinished = each->weights->home;
        write_formula(self->batch, &self->settings, each, NULL);
        if (each->weights->numel)
            record_step(c, self->batch, inputs);
        each->is_stepped = !failed(c);
        each->steps += each->is_stepped;
        call_release_to(c, mark);
    }
    /* These recipes may read memory that the host can change once this call returns. */
    if (unfinished)
        run_pending_updates(c, unfinished);
}

void end_step(optimizer *self) {
    for (int64_t i = 0; i < self->count; i++)
        self->trainees[i].is_stepped = false;
}

static void report_progress(call *c, const optimizer *self) {
    int64_t stepped = 0;
    for (int64_t i = 0; i < self->count; i++)
        stepped += self->trainees[i].is_stepped;
    if (!stepped)
        return;
    wick_error *cause = c->error;
    c->error = error_new(wick_error_code(cause),
                         "%s; %" PRId64 " of the parameters have been updated, and another step updates only the rest",
                         wick_error_message(cause), stepped);
    wick_error_free(cause);
}

void take_step(call *c, optimizer *self) {
    size_t mark = c->held_count;
    if (!self->batch)
        self->batch = calloc((size_t)(self->count < BATCH_LIMIT ? self->count : BATCH_LIMIT), sizeof(program));
    if (!REQUIRE(c, self->batch, WICK_ERROR_MEMORY, "out of host memory"))
        return;
    step_in_place(c, self);
    call_release_to(c, mark);
    step_by_recipes(c, self);
    if (failed(c))
        report_progress(c, self);
    else
        end_step(self);
}
