#include "fusion/run.h"

#include "core/access.h"

os_mutex fusion_lock = OS_MUTEX_INIT;
static os_condition finished = OS_CONDITION_INIT;

/* A garbage-collected host keeps temporaries alive long after their last use, so being referred to is no reason to
 * store a value. Of those computed a second time, storing the last before new work saves computing the others again. */
static bool is_worth_storing(const value *self, bool feeds_new_work) {
    return self->updates || self->keep || self->evaluations >= 2 || (self->evaluations == 1 && feeds_new_work);
}

static void choose_products(run *self, const value *root, const sink *target) {
    plan *graph = &self->graph;
    self->product_count = 0;
    for (int i = 0; i < graph->node_count; i++) {
        self->dying_references[i] = 0;
        self->feeds_new_work[i] = false;
    }
    for (int i = graph->node_count; i-- > 0;) {
        const plan_node *node = &graph->nodes[i];
        value *each = node->self;
        if (node->is_buffer)
            continue;
        bool is_reader = target && (each == root || each == target->offsets);
        bool outlives = !is_reader && reference_count(each) > self->dying_references[i];
        bool stored = outlives && (each == root || is_worth_storing(each, self->feeds_new_work[i])) &&
                      graph->work.output_count < PROGRAM_MAX_OUTPUTS;
        if (stored) {
            self->products[self->product_count++] = (product){.self = each, .output = plan_store(graph, node)};
            each->is_running = true;
        }
        for (int k = 0; k < 3; k++)
            if (node->sources[k] != PLAN_NONE) {
                self->dying_references[node->sources[k]] += stored || !outlives;
                self->feeds_new_work[node->sources[k]] |= !each->evaluations;
            }
        each->evaluations += each->evaluations < 2;
    }
}

static bool is_written_out(const program *work, uint8_t step_index) {
    for (int i = 0; i < work->output_count; i++)
        if (work->outputs[i].value == step_index ||
            (work->outputs[i].mode >= OUTPUT_SCATTER && work->outputs[i].offset == step_index))
            return true;
    return false;
}

/* Lets products overwrite buffers that die with this run. Each buffer goes to the first product computed after its last
 * use, which for an optimizer's state is its own next value. */
static void choose_donors(run *self) {
    const plan *graph = &self->graph;
    for (int i = 0; i < graph->node_count && !graph->checks_bounds; i++) {
        const plan_node *node = &graph->nodes[i];
        if (!node->is_buffer || node->readings != 1 || node->result == PLAN_NONE ||
            reference_count(node->self) != self->dying_references[i] || !node->self->memory || node->self->exposed ||
            node->self->users != 1U << self->root->stream || is_written_out(&graph->work, node->result))
            continue;
        for (int k = self->product_count - 1; k >= 0; k--) {
            product *taker = &self->products[k];
            if (!taker->donor && taker->output->value >= graph->last_use[node->result] &&
                dtype_size(taker->self->dtype) == dtype_size(node->self->dtype)) {
                taker->donor = node->self;
                break;
            }
        }
    }
}

run_state run_begin(run *self, value *root, const sink *target, bool may_wait) {
    plan *graph = &self->graph;
    run_state state = RUN_NEEDLESS;
    self->root = root;
    os_lock(&fusion_lock);
    while (!value_data(root)) {
        plan_build(graph, root, target);
        state = graph->overflowed ? RUN_TOO_LARGE : graph->meets_running ? RUN_BLOCKED : RUN_BEGUN;
        if (state != RUN_BLOCKED || !may_wait)
            break;
        os_wait(&finished, &fusion_lock);
        state = RUN_NEEDLESS;
    }
    if (state == RUN_BEGUN) {
        choose_products(self, root, target);
        choose_donors(self);
        for (int i = 0; i < graph->node_count; i++)
            if (graph->nodes[i].is_buffer)
                retain(graph->nodes[i].self);
    }
    os_unlock(&fusion_lock);
    return state;
}

wick_error *run_prepare(run *self) {
    device *home = self->root->home;
    int stream = self->root->stream;
    wick_error *error = NULL;
    for (int i = 0; i < self->graph.node_count && !error; i++)
        if (self->graph.nodes[i].is_buffer)
            error = begin_access(self->graph.nodes[i].self, stream, false);
    for (int i = 0; i < self->product_count && !error; i++) {
        product *each = &self->products[i];
        if (each->donor)
            each->output->array.data = value_data(each->donor);
        else
            error = block_new(&home->memory, value_bytes(each->self), stream, &each->memory, &each->output->array.data);
    }
    add_to_count(&home->programs, 1);
    add_to_count(&home->program_steps, self->root->size * self->graph.work.step_count);
    return error;
}

static void commit(run *self, bool has_run) {
    recipe *spent[PROGRAM_MAX_OUTPUTS] = {0};
    uint8_t stream = self->root->stream;
    os_lock(&fusion_lock);
    for (int i = 0; i < self->product_count; i++) {
        product *each = &self->products[i];
        each->self->is_running = false;
        if (!has_run)
            continue;
        block **memory = each->donor ? &each->donor->memory : &each->memory;
        each->self->memory = *memory;
        *memory = NULL;
        spent[i] = each->self->pending;
        each->self->pending = NULL;
        atomic_store_explicit(&each->self->stream, stream, memory_order_relaxed);
        atomic_store_explicit(&each->self->users, 1U << stream, memory_order_relaxed);
        atomic_store_explicit(&each->self->data, each->output->array.data, memory_order_release);
    }
    os_unlock(&fusion_lock);
    os_wake_all(&finished);
    /* Outside the lock, since a release may call the host's deleter. */
    for (int i = 0; i < self->product_count; i++) {
        recipe_free(spent[i]);
        block_free(self->products[i].memory);
    }
}

void run_end(run *self, bool has_run) {
    if (self->product_count)
        commit(self, has_run);
    for (int i = 0; i < self->graph.node_count; i++)
        if (self->graph.nodes[i].is_buffer)
            release(self->graph.nodes[i].self);
}

void run_report(call *c, const run *self, wick_error *error) {
    if (error && self->graph.work.name != c->name)
        fail(c, wick_error_code(error), "in the deferred %s: %s", self->graph.work.name, wick_error_message(error));
    succeeds(c, error);
}
