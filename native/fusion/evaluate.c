#include "fusion/evaluate.h"

#include "core/access.h"
#include "diagnostics/spans.h"
#include "fusion/arrangement.h"
#include "fusion/fusion.h"
#include "fusion/run.h"

/* False if the graph does not fit one program. Not inlined, so that its large frame is gone before the caller recurses.
 */
__attribute__((noinline)) static bool try_run(call *c, value *root, const sink *target) {
    run self;
    run_state state = run_begin(&self, root, target, true);
    if (state != RUN_BEGUN)
        return state == RUN_NEEDLESS;
    wick_error *error = run_prepare(&self);
    if (!error)
        error = OBSERVED(root->home->table->run(queue_on(root->home, root->stream), &self.graph.work), SPAN_KERNEL,
                         .name = self.graph.work.name, .device = root->home->label, .work = &self.graph.work);
    run_end(&self, !error);
    run_report(c, &self, error);
    return true;
}

void evaluate_inputs(call *c, value *self) {
    value *sources[3] = {0};
    os_lock(&fusion_lock);
    /* If another thread is running it, its inputs are no longer needed, and may be overwritten. */
    for (int i = 0; self->pending && !self->is_running && i < self->pending->arity; i++)
        sources[i] = retain(self->pending->inputs[i].source);
    os_unlock(&fusion_lock);
    for (int i = 0; i < 3; i++) {
        if (sources[i])
            evaluate(c, sources[i]);
        release(sources[i]);
    }
}

static void run_in_parts(call *c, value *root, const sink *target) {
    if (failed(c) || try_run(c, root, target))
        return;
    /* One recipe over buffers always fits. */
    evaluate_inputs(c, root);
    if (target && target->offsets)
        evaluate_inputs(c, target->offsets);
    if (!failed(c) && !try_run(c, root, target))
        fail(c, WICK_ERROR_LIMIT, "the operation does not fit in a program");
}

bool evaluate_alone(call *c, value *self) {
    if (has_twin(self))
        evaluate_inputs(c, self);
    if (!value_data(self))
        run_in_parts(c, self, NULL);
    return !failed(c);
}

bool evaluate(call *c, value *self) {
    if (self->updates && self->home->table->extras && !value_data(self))
        run_pending_updates(c, self->home);
    return evaluate_alone(c, self);
}

void evaluate_into(call *c, value *reader, const sink *target) {
    run_in_parts(c, reader, target);
    release(reader);
    release(target->offsets);
}

bool survey(value *self) {
    plan graph;
    os_lock(&fusion_lock);
    plan_build(&graph, self, NULL);
    os_unlock(&fusion_lock);
    self->cost.steps = graph.work.step_count > graph.node_count ? graph.work.step_count : graph.node_count;
    self->cost.buffers = graph.work.input_count;
    self->cost.held_elements = graph.held_elements;
    return !graph.overflowed;
}

const char *materialize(call *c, const tensor *x) {
    value *contents = failed(c) ? NULL : hold(c, storage_value(x->store));
    return contents && (value_data(contents) || evaluate(c, contents)) &&
                   succeeds(c, begin_access(contents, stream_of(c, x->home), false))
               ? value_data(contents) + (x->numel ? x->offset : 0) * dtype_size(x->dtype)
               : NULL;
}

value *twin_of(value *self, extent *loops) {
    if (!has_twin(self))
        return NULL;
    os_lock(&fusion_lock);
    const recipe_input *input = self->pending ? self->pending->inputs : NULL;
    value *twin = input ? retain(input->source) : NULL;
    for (int i = 0; input && loops && i < 2; i++)
        loops[i] = input->map.loops[i];
    os_unlock(&fusion_lock);
    return twin;
}

value *stored_form(value *self) {
    value *twin = twin_of(self, NULL);
    if (twin)
        release(self);
    return twin ? twin : self;
}

void keep_if_costly(const tensor *x) {
    value *contents = x->store ? stored_form(storage_value(x->store)) : NULL;
    if (contents && !value_data(contents) && contents->cost.is_costly)
        contents->keep = true;
    release(contents);
}

bool is_all_zeros(const tensor *x) {
    value *contents = x->store ? storage_value(x->store) : NULL;
    bool is_zero = contents && contents->is_uniform && !contents->uniform.i64;
    release(contents);
    return is_zero;
}
