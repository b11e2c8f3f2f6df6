/* Nodes run from the highest sequence number down, so each runs after all that add to its gradient. */
#include "autograd/engine.h"

#include <stdlib.h>

/* What a pass knows of a node or a variable. */
typedef struct entry {
    object *edge;
    tensor *gradient;       /* owned */
    uint64_t is_wanted : 1; /* the caller asked for this gradient */
    uint64_t is_needed : 1; /* it leads to one that is wanted */
    uint64_t is_queued : 1; /* it has been given its turn */
    uint64_t last_use : 61; /* of a variable, once the graph has been surveyed: the lowest rank that adds to it, or 0 */
} entry;

/* A variable with hooks takes a turn too, with the odd rank below its last use. */
typedef struct turn {
    uint64_t rank;
    object *edge;
} turn;

static uint64_t rank_of(const node *n) {
    return 2 * n->sequence;
}

typedef struct engine {
    call *c;
    const backward_pass *pass;
    object **roots, **places; /* of the outputs and the inputs, as they were before any hook ran */
    object *only_root;
    size_t capacity, count; /* of the hash table; the next two have room for half the capacity */
    entry *entries;
    object **met; /* in the order met, which unlike addresses is the same in every run */
    turn *heap;
    size_t heap_count;
    bool is_surveyed;
} engine;

static entry *slot_for(const engine *self, const object *edge) {
    size_t index = (uintptr_t)edge * 0x9E3779B97F4A7C15U >> 32;
    for (;; index++) {
        entry *slot = &self->entries[index & (self->capacity - 1)];
        if (!slot->edge || slot->edge == edge)
            return slot;
    }
}

static bool grow(engine *self) {
    size_t capacity = self->capacity ? 4 * self->capacity : 64;
    object **met = realloc(self->met, capacity / 2 * sizeof(object *));
    self->met = met ? met : self->met;
    turn *heap = realloc(self->heap, capacity / 2 * sizeof(turn));
    self->heap = heap ? heap : self->heap;
    entry *previous = self->entries, *entries = met && heap ? calloc(capacity, sizeof *entries) : NULL;
    if (!entries) {
        fail(self->c, WICK_ERROR_MEMORY, "out of host memory");
        return false;
    }
    size_t previous_capacity = self->capacity;
    self->entries = entries;
    self->capacity = capacity;
    for (size_t i = 0; i < previous_capacity; i++)
        if (previous[i].edge)
            *slot_for(self, previous[i].edge) = previous[i];
    free(previous);
    return true;
}

/* Valid until the next entry is made. NULL if the call fails. */
static entry *entry_for(engine *self, object *edge) {
    if (failed(self->c) || (2 * self->count == self->capacity && !grow(self)))
        return NULL;
    entry *slot = slot_for(self, edge);
    if (!slot->edge)
        self->met[self->count++] = slot->edge = edge;
    return slot;
}

static void push(engine *self, turn next) {
    size_t i = self->heap_count++;
    for (; i && self->heap[(i - 1) / 2].rank < next.rank; i = (i - 1) / 2)
        self->heap[i] = self->heap[(i - 1) / 2];
    self->heap[i] = next;
}

static object *pop(engine *self) {
    turn top = self->heap[0], last = self->heap[--self->heap_count];
    size_t i = 0;
    for (size_t child; (child = 2 * i + 1) < self->heap_count; i = child) {
        child += child + 1 < self->heap_count && self->heap[child + 1].rank > self->heap[child].rank;
        if (self->heap[child].rank < last.rank)
            break;
        self->heap[i] = self->heap[child];
    }
    self->heap[i] = last;
    return top.edge;
}

static node *as_node(object *edge) {
    return is_a(edge, &node_class) ? (node *)edge : NULL;
}

/* Meets the whole graph ahead of the pass. Only given inputs and variables with hooks call for that. */
static void survey(engine *self) {
    self->is_surveyed = true;
    for (int64_t i = 0; i < self->pass->output_count; i++)
        entry_for(self, self->roots[i]);
    for (size_t i = 0; i < self->count && !failed(self->c); i++) {
        const node *n = as_node(self->met[i]);
        for (int k = 0; n && k < n->input_count; k++) {
            entry *below = n->edges[k] ? entry_for(self, n->edges[k]) : NULL;
            if (below && (!below->last_use || rank_of(n) < below->last_use))
                below->last_use = rank_of(n);
        }
    }
}

static int by_rank(const void *a, const void *b) {
    uint64_t first = ((const turn *)a)->rank, second = ((const turn *)b)->rank;
    return (first > second) - (first < second);
}

/* With given inputs: finds the nodes that lead to one of them, so that no other runs or loses what it saved. */
static void mark_needed(engine *self) {
    call *c = self->c;
    survey(self);
    size_t node_count = 0;
    for (size_t i = 0; i < self->count; i++)
        if (as_node(self->met[i]))
            self->heap[node_count++] = (turn){rank_of((node *)self->met[i]), self->met[i]};
    for (int64_t i = 0; i < self->pass->input_count && !failed(c); i++) {
        entry *input = entry_for(self, self->places[i] = gradient_place(c, self->pass->inputs[i]));
        if (input)
            input->is_wanted = input->is_needed = true;
    }
    if (failed(c))
        return;
    qsort(self->heap, node_count, sizeof(turn), by_rank);
    for (size_t i = 0; i < node_count; i++) {
        const node *n = (node *)self->heap[i].edge;
        for (int k = 0; k < n->input_count; k++)
            if (n->edges[k] && slot_for(self, n->edges[k])->is_needed)
                slot_for(self, &n->header)->is_needed = true;
    }
}

static void queue_node(engine *self, entry *target) {
    if (!target || target->is_queued)
        return;
    target->is_queued = true;
    push(self, (turn){rank_of((node *)target->edge), target->edge});
}

static void queue_variable(engine *self, object *edge) {
    if (!self->is_surveyed)
        survey(self);
    entry *target = slot_for(self, edge);
    if (target->is_queued || !target->gradient)
        return;
    target->is_queued = true;
    push(self, (turn){(uint64_t)target->last_use - 1, edge});
}

static void contribute(engine *self, object *edge, tensor *gradient) {
    entry *target = entry_for(self, edge);
    if (!target)
        return;
    tensor *previous = target->gradient;
    target->gradient = retain(previous ? self->pass->arithmetic->add(self->c, previous, gradient) : gradient);
    if (previous)
        release(previous);
    else if (as_node(edge))
        queue_node(self, target);
    else if (((tensor *)edge)->hooks)
        queue_variable(self, edge);
}

static bool is_needed(const engine *self, const object *edge) {
    return edge && (!self->pass->input_count || slot_for(self, edge)->is_needed);
}

static inline void pass_on(engine *self, const node *n, int input, tensor *gradient) {
    if (!gradient)
        return;
    const gradient_arithmetic *arithmetic = self->pass->arithmetic;
    if (self->pass->checks_nan && n->how != &outlet_rule && arithmetic->has_nan(self->c, gradient))
        fail(self->c, WICK_ERROR_AUTOGRAD, "the derivative of %s returned nan values for its input %d", n->how->name,
             input);
    signature target = signature_of(n->edges[input]);
    bool conforms = gradient->home == target.home && gradient->dtype == target.dtype &&
                    has_shape(gradient, target.ndim, target.shape);
    contribute(self, n->edges[input], conforms ? gradient : arithmetic->conform(self->c, gradient, &target));
}

/* The copy shares the elements, and has them to itself once nothing else wants the original. */
static tensor *own_copy(engine *self, tensor *gradient) {
    layout geometry;
    read_layout(gradient, &geometry);
    make_contiguous(&geometry);
    return self->pass->arithmetic->copy(self->c, gradient, gradient->dtype, &geometry);
}

/* Many small views of one tensor then cost their own sizes, and not its size each. */
static bool add_in_place(engine *self, node *n, tensor *gradient) {
    call *c = self->c;
    entry *target = slot_for(self, n->edges[0]);
    if (c->grad || self->pass->checks_nan || !target->gradient ||
        !(n->how->adds_any_dtype || is_lane_dtype(gradient->dtype)))
        return false;
    tensor *total = own_copy(self, target->gradient);
    release(target->gradient);
    target->gradient = retain(total);
    n->how->add_into(c, n, gradient, total);
    return true;
}

/* The entry's gradient, which the call then holds, and which the entry gives up unless the caller wants it. */
static inline tensor *take_gradient(engine *self, const object *edge) {
    entry *own = slot_for(self, edge);
    tensor *gradient = hold(self->c, own->is_wanted ? retain(own->gradient) : own->gradient);
    if (!own->is_wanted)
        own->gradient = NULL;
    return gradient;
}

static void derive_together(engine *self, node *n, tensor *gradient) {
    const rule *how = n->how;
    bool *needed = call_array(self->c, n->input_count, sizeof(bool));
    tensor **gradients = call_array(self->c, n->input_count + how->output_count, sizeof(tensor *));
    if (failed(self->c))
        return;
    for (int i = 0; i < n->input_count; i++)
        needed[i] = is_needed(self, n->edges[i]);
    tensor **given = gradients + n->input_count;
    for (int i = 0; i < how->output_count; i++)
        given[i] = take_gradient(self, &how->ports[i]->header);
    if (how->derive_outputs)
        how->derive_outputs(self->c, n, given, needed, gradients);
    else
        how->derive_all(self->c, n, gradient, needed, gradients);
    for (int i = 0; i < n->input_count && !failed(self->c); i++)
        if (needed[i])
            pass_on(self, n, i, gradients[i]);
}

static void apply_hooks(engine *self, const object *edge, hook_list *hooks) {
    entry *own = slot_for(self, edge);
    tensor *before = own->gradient;
    own->gradient = retain(run_hooks(self->c, hooks, before, self->pass->arithmetic->accumulate));
    release(before);
}

static void run_node(engine *self, node *n) {
    call *c = self->c;
    if (n->hooks && is_needed(self, &n->header))
        apply_hooks(self, &n->header, n->hooks);
    if (n->how == &port_rule) { /* its gradient waits for its owner */
        queue_node(self, entry_for(self, n->edges[0]));
        return;
    }
    size_t mark = c->held_count;
    tensor *gradient = take_gradient(self, &n->header);
    if (n->how->changes_gradient && !failed(c))
        gradient = call_keep_only(c, mark, own_copy(self, gradient));
    bool runs = false;
    for (int i = 0; i < n->input_count && !failed(c); i++) {
        if (!is_needed(self, n->edges[i]))
            continue;
        runs = true;
        if (n->how->derive && !(n->how->add_into && add_in_place(self, n, gradient)))
            pass_on(self, n, i, n->how->derive(c, n, gradient, i));
    }
    if (runs && !n->how->derive)
        derive_together(self, n, gradient);
    if (runs && n->saved_count && !self->pass->retain_graph && !failed(c))
        free_saved(n);
}

static void run_variable(engine *self, tensor *x) {
    if (!is_needed(self, &x->header))
        return;
    apply_hooks(self, &x->header, x->hooks);
    if (!self->pass->accumulates || failed(self->c))
        return;
    entry *own = slot_for(self, &x->header);
    self->pass->arithmetic->accumulate(self->c, x, own->gradient);
    release(own->gradient);
    own->gradient = NULL;
    tell_watcher_of(self->c, x);
}

static void take_turns(engine *self) {
    call *c = self->c;
    while (self->heap_count && !failed(c)) {
        size_t mark = c->held_count;
        object *edge = pop(self);
        if (as_node(edge))
            run_node(self, (node *)edge);
        else
            run_variable(self, (tensor *)edge);
        call_release_to(c, mark);
    }
}

static void collect(engine *self, backward_pass *pass) {
    call *c = self->c;
    if (!pass->input_count) {
        pass->inputs = call_array(c, (int64_t)self->count, sizeof(tensor *));
        for (size_t i = 0; i < self->count && !failed(c); i++)
            if (!as_node(self->met[i]))
                pass->inputs[pass->input_count++] = (tensor *)self->met[i];
        self->places = (object **)pass->inputs;
    }
    pass->gradients = call_array(c, pass->input_count, sizeof(tensor *));
    for (int64_t i = 0; i < pass->input_count && !failed(c); i++) {
        entry *input = slot_for(self, self->places[i]);
        pass->gradients[i] = hold(c, pass->accumulates ? input->gradient : retain(input->gradient));
        if (pass->accumulates)
            input->gradient = NULL;
    }
}

static void run(engine *self, backward_pass *pass) {
    call *c = self->c;
    self->roots = pass->output_count == 1 ? &self->only_root : call_array(c, pass->output_count, sizeof(object *));
    self->places = pass->input_count ? call_array(c, pass->input_count, sizeof(object *)) : NULL;
    if (failed(c))
        return;
    /* The call holds these edges, and they hold the whole graph. */
    for (int64_t i = 0; i < pass->output_count; i++)
        self->roots[i] = edge_of(c, pass->outputs[i]);
    if (pass->input_count)
        mark_needed(self);
    for (int64_t i = 0; i < pass->output_count; i++)
        contribute(self, self->roots[i], pass->seeds[i]);
    take_turns(self);
    /* A callback may have given hooks to a variable that already had a part of its gradient. */
    for (size_t i = 0; i < self->count && !failed(c); i++)
        if (!as_node(self->met[i]) && ((tensor *)self->met[i])->hooks)
            queue_variable(self, self->met[i]);
    take_turns(self);
    collect(self, pass);
}

void differentiate(call *c, backward_pass *pass) {
    engine self = {.c = c, .pass = pass};
    if (grow(&self))
        run(&self, pass);
    for (size_t i = 0; i < self.capacity; i++)
        release(self.entries[i].gradient);
    free(self.entries);
    free(self.met);
    free(self.heap);
}
