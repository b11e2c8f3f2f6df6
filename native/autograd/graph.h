/* The graph that backward walks.
 *
 * A tensor is tracked if it is a variable (a leaf that wants a gradient), has a history (the node that made it), or
 * views a tensor that is tracked. A view knows its `base`; when the history of that changes, so does its `epoch`, and
 * views that saw an earlier one derive their own history anew. */
#ifndef WICK_AUTOGRAD_GRAPH_H
#define WICK_AUTOGRAD_GRAPH_H

#include "core/tensor.h"

typedef struct node node;
typedef struct hook_list hook_list;

/* A derivative may read the first few inputs of its op, and the result. */
enum { NODE_SAVED_INPUTS = 8, READS_RESULT = 1 };
#define READS(input) (2 << (input))

/* How to differentiate an op. */
typedef struct rule {
    const char *name;
    /* The gradient of one input from that of the result. The engine sums it over what the op broadcast, and converts
     * its type and device. NULL stands for none at all. */
    tensor *(*derive)(call *c, node *n, tensor *gradient, int input);
    /* What the derivative for each input reads. Only what the tracked inputs need is saved. */
    uint16_t reads[NODE_SAVED_INPUTS];
    /* In place of `derive`, where the gradients share their work. It may leave out those that are not needed. */
    void (*derive_all)(call *c, node *n, tensor *gradient, const bool *needed, tensor **gradients);
    /* Optional, where the gradient of the one tracked input is mostly zeros: adds it to a contiguous total. */
    void (*add_into)(call *c, node *n, tensor *gradient, tensor *total);
    bool adds_any_dtype;   /* and not only those of lanes */
    bool changes_gradient; /* so it is given a contiguous one of its own */

    /* For a node with several outputs, in place of `derive`. An output that has no gradient has NULL in `given`. */
    void (*derive_outputs)(call *c, node *n, tensor *const *given, const bool *needed, tensor **gradients);
    node *const *ports;
    int output_count;
    bool keeps_saved;        /* for any number of passes */
    void (*finish)(node *n); /* optional: the node dies */
} rule;

/* Defines NAME_rule, and begins the function that derives the gradient of `input` from `g`. The rest are its `reads`.
 */
#define DERIVATIVE(name, ...)                                                                                          \
    static tensor *name##_derivative(call *c, node *n, tensor *g, int input);                                          \
    static const rule name##_rule = {#name, name##_derivative, .reads = {__VA_ARGS__}};                                \
    static tensor *name##_derivative(UNUSED call *c, UNUSED node *n, UNUSED tensor *g, UNUSED int input)
#define UNUSED __attribute__((unused))

typedef union parameter {
    int64_t integer;
    double real;
} parameter;

/* What a gradient must look like. */
typedef struct signature {
    device *home;
    wick_dtype dtype;
    int ndim;
    const int64_t *shape;
} signature;

struct node {
    object header;
    const rule *how;
    uint64_t sequence; /* greater than that of every node below it */
    size_t bytes;
    signature result;
    int input_count;
    object **edges;        /* per input: its node, the variable itself, or NULL if it is not tracked */
    parameter *parameters; /* the op's own */
    node *next_dead;
    _Atomic(void *) hooks; /* see hooks.h */
    os_spinlock lock;      /* guards `saved` */
    int saved_count;
    struct saved_tensor {
        tensor *alias;
        int64_t version;
    } saved[]; /* the result, then the inputs */
};

extern const object_class node_class;

static inline bool is_stale_view(const tensor *x) {
    return x->base && !x->is_untracked_view && x->epoch != x->base->epoch;
}

static inline bool is_tracked(const tensor *x) {
    return x->is_variable || (is_stale_view(x) ? x->base->is_variable || x->base->history : x->history != NULL);
}

static inline bool any_tracked(tensor *const *inputs, int count) {
    for (int i = 0; i < count; i++)
        if (inputs[i] && is_tracked(inputs[i]))
            return true;
    return false;
}

/* Where the gradient of x goes: a node, x itself if it is a variable, or NULL. */
object *edge_of(call *c, tensor *x);

static inline signature signature_of(const object *edge) {
    if (is_a(edge, &node_class))
        return ((const node *)edge)->result;
    const tensor *variable = (const tensor *)edge;
    return (signature){variable->home, variable->dtype, variable->ndim, variable->shape};
}

/* A node for `result`, which is not changed. Inputs may be NULL. Returns NULL if no gradient can flow through it. */
node *node_new(call *c, const rule *how, const tensor *result, tensor *const *inputs, int count, int parameter_count);

/* A node with no edges yet and nothing saved. The caller owns it, and it is NULL if the call fails. */
node *blank_node(call *c, const rule *how, const tensor *result, int input_count, int saved_count);
void link_inputs(call *c, node *n, tensor *const *inputs);

/* Replaces the history of a tensor; NULL clears it. */
void set_history(tensor *x, node *history);

/* Likewise, for a tensor that the host may know, whose elements have changed. */
void renew_history(call *c, tensor *x, node *history);

/* Another tensor with x's elements, and with this history or none. */
tensor *alias_with(call *c, const tensor *x, node *history);

/* Makes a new node the history of the new tensor `result`, as in RECORD(c, &rule, result, 0, a, b). The caller fills in
 * the node's parameters, if there is one. */
node *record(call *c, const rule *how, tensor *result, tensor *const *inputs, int count, int parameter_count);
#define TENSORS(...) (tensor *[]){__VA_ARGS__}, (int)(sizeof((tensor *[]){__VA_ARGS__}) / sizeof(tensor *))
#define RECORD(c, how, result, parameter_count, ...) record(c, how, result, TENSORS(__VA_ARGS__), parameter_count)

/* A formula's result, with nothing recorded on the way. */
#define UNRECORDED(c, formula) (pause_grad(c), after_pause(c, formula))
static inline tensor *after_pause(call *c, tensor *result) {
    resume_grad(c);
    return result;
}

/* The result of a formula that makes a new tensor, with one node for its whole history. The rest are the inputs, of
 * which numbers serve as parameters. */
#define DERIVED(c, how, formula, ...) with_history(c, how, UNRECORDED(c, formula), TENSORS(__VA_ARGS__))
static inline tensor *with_history(call *c, const rule *how, tensor *result, tensor *const *inputs, int count) {
    if (c->grad && any_tracked(inputs, count))
        record(c, how, result, inputs, count, 0);
    return result;
}

/* Marks a new tensor as a view of x, for in-place ops on either. */
void mark_view(const call *c, tensor *view, tensor *x);

/* What a node saved, for its derivative. The call fails if that has been overwritten or freed. */
tensor *saved_input(call *c, node *n, int input);
tensor *saved_result(call *c, node *n);

/* For a node that lays out its saved tensors itself. Nothing in x may lead to the node. */
void save_at(call *c, node *n, int slot, tensor *x);
tensor *saved_at(call *c, node *n, int slot);

/* The number that an input was. */
static inline number saved_number(call *c, node *n, int input) {
    return saved_input(c, n, input)->constant;
}

/* Before a write to a storage: gives the nodes that this call has made copies of what they saved from it. */
void detach_saved(call *c, const storage *store);

void free_saved(node *n);

/* ports.c
 *
 * A node with several outputs owns a port for each, where that output's gradient adds up. The port's edge back to it
 * owns nothing. So the history of an output is an outlet, which leads to the port and keeps the node alive. An output
 * that the node has saved gets a new outlet when it is read, and so makes no cycle. */
extern const rule port_rule, outlet_rule;

/* The caller owns a port, and frees it when `owner` dies. */
node *port_new(call *c, node *owner, const tensor *output);
void port_free(node *port);
node *outlet_new(call *c, node *port, const tensor *output);

/* Where the whole gradient of x is found: as `edge_of`, but past an outlet. */
object *gradient_place(call *c, tensor *x);

/* A node from `base` to a view of it, by geometry alone. Derivatives are ops, so the ops define these. */
node *view_node(call *c, const tensor *view, tensor *base);

/* Likewise from the view's own base, and cheaper in backward where it can be. */
node *view_history(call *c, const tensor *view);

#endif
