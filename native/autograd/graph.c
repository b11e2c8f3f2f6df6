#include "autograd/graph.h"

#include <inttypes.h>

#include "autograd/hooks.h"
#include "core/pool.h"
#include "fusion/fusion.h"

/* Lists the nodes that die with a reference to an edge. A variable may view a tensor that has a history. */
static void drop_edge(object *edge, node **dead) {
    while (edge && drop_reference(edge)) {
        if (is_a(edge, &node_class)) {
            ((node *)edge)->next_dead = *dead;
            *dead = (node *)edge;
            return;
        }
        tensor *x = (tensor *)edge;
        edge = (object *)x->base;
        x->base = NULL;
        drop_edge(atomic_exchange(&x->history, NULL), dead);
        tensor_class.destroy(x);
    }
}

/* A graph may be millions of nodes deep, so nodes that die with this one go on a list, not on the stack. */
static void destroy(void *memory) {
    node *dead = memory;
    dead->next_dead = NULL;
    while (dead) {
        node *self = dead;
        dead = self->next_dead;
        /* These may refer to what the edges do, and must not be the last to let go of that. */
        for (int slot = 0; slot < self->saved_count; slot++)
            release(self->saved[slot].alias);
        release(self->hooks);
        if (self->how->finish)
            self->how->finish(self);
        for (int i = 0; i < self->input_count; i++)
            drop_edge(self->edges[i], &dead);
        pool_give(self, self->bytes);
    }
}

const object_class node_class = {"node", .destroy = destroy};

void set_history(tensor *x, node *history) {
    os_spin_lock(&x->lock);
    node *previous = x->history;
    x->history = retain(history);
    x->epoch = x->base ? x->base->epoch : x->epoch + 1;
    os_spin_unlock(&x->lock);
    release(previous);
}

void renew_history(call *c, tensor *x, node *history) {
    set_history(x, history);
    if (x->hooks)
        follow_history(c, x);
}

tensor *alias_with(call *c, const tensor *x, node *history) {
    tensor *alias = tensor_alias(c, x, NULL);
    if (!failed(c))
        atomic_init(&alias->history, retain(history));
    return alias;
}

/* A reference that the caller owns. */
static object *take_edge(call *c, tensor *x) {
    if (x->is_variable)
        return retain(x);
    if (is_stale_view(x)) {
        bool was = c->grad;
        c->grad = true;
        node *fresh = view_history(c, x);
        c->grad = was;
        if (!failed(c))
            renew_history(c, x, fresh);
    }
    if (!x->history)
        return NULL;
    if (x->is_untracked_view && x->epoch != x->base->epoch && x->base->history)
        fail(c, WICK_ERROR_AUTOGRAD,
             "the base of a view of shape %s, which a custom function returned, has been modified in place; have the "
             "function return a clone",
             SHAPE_OF(x));
    os_spin_lock(&x->lock);
    object *edge = retain(x->history);
    os_spin_unlock(&x->lock);
    return edge;
}

object *edge_of(call *c, tensor *x) {
    return hold(c, take_edge(c, x));
}

void save_at(call *c, node *n, int slot, tensor *x) {
    if (!REQUIRE(c, !x->store || !x->store->is_inference, WICK_ERROR_AUTOGRAD,
                 "a tensor of shape %s that was made in inference mode cannot be saved for backward; use a clone",
                 SHAPE_OF(x)))
        return;
    release(n->saved[slot].alias);
    n->saved[slot].alias = retain(x);
    n->saved[slot].version = x->store ? x->store->version : 0;
    keep_if_costly(x);
}

void detach_saved(call *c, const storage *store) {
    for (size_t i = 0, count = c->held_count; i < count; i++) {
        node *n = is_a(c->held[i], &node_class) ? (node *)c->held[i] : NULL;
        for (int slot = 0; n && slot < n->saved_count; slot++) {
            tensor *x = n->saved[slot].alias;
            if (x && x->store == store)
                save_at(c, n, slot, copy_like(c, x, x->dtype));
        }
    }
}

/* Numbers stay, so that a derivative that reads no tensor can run again, as in PyTorch. */
void free_saved(node *n) {
    for (int slot = 0; slot < n->saved_count && !n->how->keeps_saved;) {
        tensor *spent[NODE_SAVED_INPUTS + 1];
        int count = 0;
        os_spin_lock(&n->lock);
        for (; slot < n->saved_count && count <= NODE_SAVED_INPUTS; slot++)
            if (n->saved[slot].alias && !is_number(n->saved[slot].alias)) {
                spent[count++] = n->saved[slot].alias;
                n->saved[slot].alias = NULL;
            }
        os_spin_unlock(&n->lock);
        while (count)
            release(spent[--count]);
    }
}

static _Atomic int64_t sequence;

/* Without its edges, its sequence number and what it saves. */
static inline node *allocate(call *c, const rule *how, const tensor *result, int count, int slots,
                             int parameter_count) {
    size_t bytes = sizeof(node) + (size_t)slots * sizeof(struct saved_tensor) +
                   (size_t)(count + parameter_count + result->ndim) * sizeof(parameter);
    node *self = object_new(c, &node_class, bytes);
    if (!self)
        return NULL;
    self->how = how;
    self->bytes = bytes;
    self->saved_count = slots;
    self->parameters = (parameter *)(self->saved + slots);
    int64_t *shape = (int64_t *)(self->parameters + parameter_count);
    for (int d = 0; d < result->ndim; d++)
        shape[d] = result->shape[d];
    self->result = (signature){result->home, result->dtype, result->ndim, shape};
    self->input_count = count;
    self->edges = (object **)(shape + result->ndim);
    atomic_init(&self->hooks, NULL);
    atomic_init(&self->lock, false);
    return self;
}

node *blank_node(call *c, const rule *how, const tensor *result, int input_count, int saved_count) {
    node *self = allocate(c, how, result, input_count, saved_count, 0);
    if (!self)
        return NULL;
    for (int i = 0; i < input_count; i++)
        self->edges[i] = NULL;
    for (int slot = 0; slot < saved_count; slot++)
        self->saved[slot].alias = NULL;
    self->sequence = (uint64_t)add_to_count(&sequence, 1);
    return self;
}

void link_inputs(call *c, node *n, tensor *const *inputs) {
    for (int i = 0; i < n->input_count; i++)
        n->edges[i] = take_edge(c, inputs[i]);
    n->sequence = (uint64_t)add_to_count(&sequence, 1);
}

node *node_new(call *c, const rule *how, const tensor *result, tensor *const *inputs, int count, int parameter_count) {
    if (!c->grad || !any_tracked(inputs, count) || !is_real(result->dtype))
        return NULL;
    int slots = 1 + (count < NODE_SAVED_INPUTS ? count : NODE_SAVED_INPUTS);
    node *self = allocate(c, how, result, count, slots, parameter_count);
    if (!self)
        return NULL;
    unsigned reads = 0;
    for (int i = 0; i < count; i++) {
        self->edges[i] = inputs[i] ? take_edge(c, inputs[i]) : NULL;
        reads |= self->edges[i] && i < NODE_SAVED_INPUTS ? how->reads[i] : 0U;
    }
    self->sequence = (uint64_t)add_to_count(&sequence, 1);
    self->saved_count = reads ? slots : 0;
    for (int slot = 0; slot < slots; slot++) {
        const tensor *x = slot ? inputs[slot - 1] : result;
        self->saved[slot].alias = NULL;
        /* An alias, because the tensor itself may come to have this node in its history, which would be a cycle. */
        if (x && reads >> slot & 1)
            save_at(c, self, slot, is_number(x) ? (tensor *)x : tensor_alias(c, x, NULL));
    }
    return hold(c, self) && !failed(c) ? self : NULL;
}

node *record(call *c, const rule *how, tensor *result, tensor *const *inputs, int count, int parameter_count) {
    node *self = node_new(c, how, result, inputs, count, parameter_count);
    if (self)
        atomic_init(&result->history, retain(self));
    return self;
}

void mark_view(const call *c, tensor *view, tensor *x) {
    if (failed(c))
        return;
    bool is_root = !x->base || x->is_variable;
    view->base = retain(is_root ? x : x->base);
    view->is_untracked_view = !c->grad || (!is_root && x->is_untracked_view);
    atomic_init(&view->epoch, view->base->epoch);
}

tensor *saved_at(call *c, node *n, int slot) {
    os_spin_lock(&n->lock);
    tensor *x = retain(n->saved[slot].alias);
    int64_t version = n->saved[slot].version;
    os_spin_unlock(&n->lock);
    if (!hold(c, x))
        return REFUSE(c, WICK_ERROR_AUTOGRAD,
                      "trying to backward through the graph a second time, but what %s saved has been freed; pass "
                      "retain_graph to the first backward",
                      n->how->name);
    if (x->store && x->store->version != version)
        return REFUSE(c, WICK_ERROR_AUTOGRAD,
                      "a %s tensor of shape %s that %s saved for its gradient has been modified by an inplace "
                      "operation: it is at version %" PRId64 ", and was saved at version %" PRId64,
                      dtype_name(x->dtype), SHAPE_OF(x), n->how->name, (int64_t)x->store->version, version);
    return x;
}

/* `edge` is the history to give it when the backward pass is itself recorded. */
static inline tensor *unpack(call *c, node *n, int slot, object *edge) {
    tensor *x = saved_at(c, n, slot);
    if (!c->grad || !edge || failed(c))
        return x;
    return is_a(edge, &node_class) ? alias_with(c, x, (node *)edge) : (tensor *)edge;
}

tensor *saved_input(call *c, node *n, int input) {
    return unpack(c, n, input + 1, n->edges[input]);
}

tensor *saved_result(call *c, node *n) {
    return unpack(c, n, 0, &n->header);
}
