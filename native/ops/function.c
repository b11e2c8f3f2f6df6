/* Functions whose derivative is the host's. */
#include <stdlib.h>
#include <string.h>

#include "autograd/callback.h"
#include "core/context.h"
#include "diagnostics/spans.h"
#include "diagnostics/utf8.h"
#include "ops/export.h"

/* The rule of one node, which owns it. */
typedef struct function {
    rule how;
    callback *host;
    bool gives_zeros;
    node **origins; /* per saved tensor: its port, if it is an output with a gradient */
    node *ports[];  /* then the origins and the name */
} function;

static void free_function(node *n) {
    function *self = (function *)n->how;
    for (int i = 0; i < self->how.output_count; i++)
        port_free(self->ports[i]);
    release(self->host);
    free(self);
}

/* A tensor of its own with the history that it had, unless it is a variable. */
static tensor *unpacked(call *c, node *n, int slot) {
    node *port = ((const function *)n->how)->origins[slot];
    tensor *kept = saved_at(c, n, slot);
    return kept->is_variable ? kept : alias_with(c, kept, port ? outlet_new(c, port, kept) : kept->history);
}

static void require_gradient_for(call *c, const node *n, int input, const tensor *gradient) {
    signature target = signature_of(n->edges[input]);
    tensor shaped = {.ndim = target.ndim, .shape = (int64_t *)target.shape};
    if (!broadcasts_to(&shaped, gradient->ndim, gradient->shape))
        fail(c, WICK_ERROR_SHAPE, "%s returned a gradient of shape %s for input %d, which has the shape %s",
             n->how->name, SHAPE_OF(gradient), input, SHAPE_OF(&target));
    else if (!is_real(gradient->dtype))
        fail(c, WICK_ERROR_DTYPE, "%s returned a %s gradient for input %d", n->how->name, dtype_name(gradient->dtype),
             input);
    else if (gradient->home != target.home && gradient->ndim)
        fail(c, WICK_ERROR_DEVICE, "%s returned a gradient on %s for input %d, which is on %s", n->how->name,
             gradient->home->label, input, target.home->label);
}

static void derive_by_host(call *c, node *n, tensor *const *given, const bool *needed, tensor **gradients) {
    const function *self = (const function *)n->how;
    const callback *host = self->host;
    int output_count = self->how.output_count, lent_count = 1 + output_count + n->saved_count;
    wick_handle *lent = call_array(c, lent_count + n->input_count, sizeof *lent);
    if (!REQUIRE(c, host->derive, WICK_ERROR_AUTOGRAD, "the recording of %s failed", n->how->name))
        return;
    wick_handle *of_outputs = lent + 1, *saved = of_outputs + output_count, *written = lent + lent_count;
    lent[0] = lend(c, modes_of_call(c));
    for (int i = 0; i < output_count; i++)
        of_outputs[i] = lend(c, given[i] || !self->gives_zeros ? given[i] : filled(c, &self->ports[i]->result, 0));
    for (int i = 0; i < n->saved_count; i++)
        saved[i] = lend(c, unpacked(c, n, i));
    if (!failed(c))
        succeeds(c, OBSERVED(host->derive(host->state, lent[0], of_outputs, output_count, saved, n->saved_count,
                                          (const wick_bool *)needed, written, n->input_count),
                             SPAN_HOST, .name = "derivative"));
    take_over(c, written, gradients, n->input_count);
    take_back(lent, lent_count);
    for (int i = 0; i < n->input_count && !failed(c); i++)
        if (needed[i] && gradients[i])
            require_gradient_for(c, n, i, gradients[i]);
}

/* One call of a function, as the host tells it. */
typedef struct account {
    const char *name;
    tensor **inputs, **outputs, **saved;
    const wick_bool *is_dirty, *is_constant;
    int input_count, output_count, saved_count;
    wick_function_flags flags;
    struct mention *mentions; /* of the inputs and the outputs, sorted */
} account;

typedef struct mention {
    uintptr_t address;
    int position; /* among the outputs; an input's is -1 */
} mention;

static int by_address(const void *a, const void *b) {
    const mention *first = a, *second = b;
    if (first->address != second->address)
        return first->address < second->address ? -1 : 1;
    return first->position - second->position;
}

static void sort_mentions(call *c, account *told) {
    int count = told->input_count + told->output_count;
    if (!(told->mentions = call_array(c, count, sizeof(mention))))
        return;
    for (int i = 0, output = -told->input_count; i < count; i++, output++)
        told->mentions[i] = output < 0 ? (mention){(uintptr_t)told->inputs[i], -1}
                                       : (mention){(uintptr_t)told->outputs[output], output};
    qsort(told->mentions, (size_t)count, sizeof(mention), by_address);
}

enum { UNMENTIONED = -2 };

/* The least position of x that is not below `least`. */
static int position_of(const account *told, const tensor *x, int least) {
    int count = told->input_count + told->output_count, low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (by_address(&told->mentions[middle], &(mention){(uintptr_t)x, least}) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && told->mentions[low].address == (uintptr_t)x ? told->mentions[low].position : UNMENTIONED;
}

static bool is_input(const account *told, const tensor *x) {
    return position_of(told, x, -1) == -1;
}

static bool is_dirty(const account *told, int output) {
    return told->is_dirty && told->is_dirty[output];
}

static bool has_gradient(const account *told, int output) {
    return is_real(told->outputs[output]->dtype) && !(told->is_constant && told->is_constant[output]);
}

/* NULL if there is nothing to record. */
static node *function_node(call *c, const account *told, callback *host) {
    if (!c->grad || !told->output_count || !any_tracked(told->inputs, told->input_count))
        return NULL;
    size_t name_bytes = strlen(told->name) + 1, links = (size_t)told->output_count + (size_t)told->saved_count;
    function *self = calloc(1, sizeof *self + links * sizeof(node *) + name_bytes);
    node *n = REQUIRE(c, self, WICK_ERROR_MEMORY, "out of host memory")
                  ? blank_node(c, &self->how, &placeholder, told->input_count, told->saved_count)
                  : NULL;
    if (!n) {
        free(self);
        return NULL;
    }
    self->how = (rule){.name = memcpy(self->ports + links, told->name, name_bytes),
                       .derive_outputs = derive_by_host,
                       .ports = self->ports,
                       .output_count = told->output_count,
                       .keeps_saved = told->flags & WICK_FUNCTION_KEEPS_SAVED,
                       .finish = free_function};
    self->host = retain(host);
    self->gives_zeros = !(told->flags & WICK_FUNCTION_NO_ZEROS);
    self->origins = self->ports + told->output_count;
    if (!hold(c, n))
        return NULL;
    link_inputs(c, n, told->inputs);
    for (int i = 0; i < told->output_count; i++)
        self->ports[i] = port_new(c, n, told->outputs[i]);
    return failed(c) ? NULL : n;
}

static tensor *result_for(call *c, const account *told, const node *n, tensor *const *results, int i) {
    tensor *output = told->outputs[i];
    node *history = n && has_gradient(told, i) ? outlet_new(c, n->how->ports[i], output) : NULL;
    if (is_dirty(told, i)) {
        output->store->version++;
        end_write(c, output, history);
        return history || !is_tracked(output) ? output : alias_with(c, output, NULL);
    }
    tensor *result = alias_with(c, output, history);
    /* To derive the history of such a view from its base would lose the function. */
    int first = position_of(told, output, 0);
    if (first < i || output->base || is_tracked(output) || is_input(told, output)) {
        pause_grad(c);
        if (has_gradient(told, i))
            mark_view(c, result, first < i ? results[first] : output);
        resume_grad(c);
    }
    return result;
}

static void keep_saved(call *c, const account *told, node *n, int slot) {
    tensor *x = told->saved[slot];
    int output = position_of(told, x, 0);
    bool is_output = output >= 0 && has_gradient(told, output) && (is_dirty(told, output) || !is_input(told, x));
    ((function *)n->how)->origins[slot] = is_output ? n->how->ports[output] : NULL;
    object *edge = is_output ? NULL : edge_of(c, x);
    save_at(c, n, slot, edge == &x->header ? x : alias_with(c, x, (node *)edge));
}

static tensor **record_function(call *c, account *told, callback *host) {
    tensor **results = call_array(c, told->output_count, sizeof(tensor *));
    sort_mentions(c, told);
    node *n = failed(c) ? NULL : function_node(c, told, host);
    for (int i = 0; i < told->output_count && !failed(c); i++)
        if (is_dirty(told, i) &&
            REQUIRE(c, is_input(told, told->outputs[i]), WICK_ERROR_ARGUMENT,
                    "output %d of %s is marked as changed in place, but is not an input", i, told->name) &&
            REQUIRE(c, !n || !told->outputs[i]->base || told->output_count == 1, WICK_ERROR_AUTOGRAD,
                    "%s changes a view in place, so it may have only one output", told->name) &&
            REQUIRE(c, !n || has_gradient(told, i) || !is_tracked(told->outputs[i]), WICK_ERROR_AUTOGRAD,
                    "output %d of %s requires grad and is changed in place, so it must have a gradient", i, told->name))
            begin_write(c, told->outputs[i], n);
    for (int i = 0; i < told->output_count && !failed(c); i++)
        results[i] = result_for(c, told, n, results, i);
    for (int slot = 0; n && slot < told->saved_count && !failed(c); slot++)
        keep_saved(c, told, n, slot);
    return results;
}

static bool is_name(const char *text) {
    uint16_t units[2] = {0xfffd};
    while (*text && utf8_next(&text, units) && units[0] != 0xfffd) {
    }
    return units[0] != 0xfffd;
}

wick_error *wick_function_record_marked(wick_context context, const char *name, const wick_tensor *inputs,
                                        int64_t input_count, const wick_tensor *outputs, const wick_bool *dirty,
                                        const wick_bool *constant, int64_t output_count, const wick_tensor *saved,
                                        int64_t saved_count, wick_function_flags flags, wick_derivative derive,
                                        wick_deleter deleter, void *state, wick_tensor *results) {
    call frame, *c = call_begin(&frame, "function_record", context);
    for (int64_t i = 0; results && output_count <= CALL_MAX_TENSORS && i < output_count; i++)
        results[i] = 0;
    account told = {name, .is_dirty = dirty, .is_constant = constant, .flags = flags};
    told.inputs = tensors_arg(c, inputs, input_count, false);
    told.outputs = tensors_arg(c, outputs, output_count, false);
    told.saved = tensors_arg(c, saved, saved_count, false);
    if (!REQUIRE_ARRAY(c, results, output_count, CALL_MAX_TENSORS) || !REQUIRE_POINTER(c, derive) ||
        !REQUIRE(c, name && is_name(name), WICK_ERROR_ARGUMENT, "the name is null, empty or not UTF-8") ||
        !REQUIRE(c, !(flags & ~(WICK_FUNCTION_NO_ZEROS | WICK_FUNCTION_KEEPS_SAVED)), WICK_ERROR_ARGUMENT,
                 "%d is not a set of function flags", flags))
        return call_end(c);
    told.input_count = (int)input_count;
    told.output_count = (int)output_count;
    told.saved_count = (int)saved_count;
    callback *host = callback_new(c);
    wick_error *error = call_return_all(c, (void *const *)record_function(c, &told, host), results, output_count);
    if (host && !error) {
        host->derive = derive;
        host->deleter = deleter;
        host->state = state;
    }
    release(host);
    return error;
}

wick_error *wick_function_record(wick_context context, const char *name, const wick_tensor *inputs, int64_t input_count,
                                 const wick_tensor *outputs, int64_t output_count, const wick_tensor *saved,
                                 int64_t saved_count, wick_derivative derive, wick_deleter deleter, void *state,
                                 wick_tensor *results) {
    return wick_function_record_marked(context, name, inputs, input_count, outputs, NULL, NULL, output_count, saved,
                                       saved_count, 0, derive, deleter, state, results);
}
