/* Custom autograd functions.
 *
 * TorchSharp makes a node, runs forward, has the outputs wrapped, saves tensors, and last gives up its strong pointer.
 * Wick wants all of that in one call. So that is made last, and the handles to the outputs, which the program has not
 * seen yet, then come to stand for its results. */
#include <stdatomic.h>
#include <stdlib.h>

#include "facts.h"
#include "ops.h"

/* Takes over the gradients' handles, and keeps those that it returns. */
typedef struct ArrayWithSize (*managed_derivative)(word *gradients, int32_t count);

/* Handles that the list owns. */
typedef struct handle_list {
    word *at;
    int64_t count;
} handle_list;

typedef struct function {
    atomic_int references; /* the strong pointer or Wick's node, and the weak pointer */
    managed_derivative derive;
    void (*forget)(void);

    /* Until it is recorded. */
    handle_list inputs, outputs, saved;
    word *given; /* TorchSharp's handles to the results, followed by the marks */
    wick_bool *is_dirty, *is_constant;
} function;

typedef struct saved_variable {
    word detached; /* for use outside the derivative */
    const function *owner;
    int64_t position;
} saved_variable;

/* The derivative that this thread is in. */
static _Thread_local struct running {
    const function *owner;
    const word *saved;
    int64_t saved_count;
} running;

static void extend(handle_list *list, const word *handles, int64_t count) {
    word *larger = ok() ? realloc(list->at, (size_t)(list->count + count + 1) * sizeof *larger) : NULL;
    if (!larger) {
        fail("Function: out of host memory");
        return;
    }
    list->at = larger;
    for (int64_t i = 0; i < count; i++)
        list->at[list->count++] = keep(handles[i]);
}

static void clear(handle_list *list) {
    let_go(list->at, list->count);
    free(list->at);
    *list = (handle_list){0};
}

static void unreference(function *self) {
    if (self && --self->references == 0)
        free(self);
}

static void tell_host_of_end(const function *self) {
    thread_state outer;
    enter_host(&outer);
    self->forget();
    leave_host(&outer);
}

static void end_function(void *state) {
    tell_host_of_end(state);
    unreference(state);
}

static wick_error *derive(void *state, wick_context context, const wick_tensor *gradients, int64_t output_count,
                          const wick_tensor *saved, int64_t saved_count, UNUSED const wick_bool *needed,
                          wick_tensor *results, int64_t input_count) {
    const function *self = state;
    wick_bool records = false;
    thread_state outer;
    enter_host(&outer);
    check(wick_context_grad(context, &records));
    word *given = calloc((size_t)output_count, sizeof *given);
    if (!given)
        fail("out of host memory");
    for (int64_t i = 0; given && i < output_count; i++)
        given[i] = keep(gradients[i]);
    if (ok()) {
        struct running enclosing = running;
        running = (struct running){self, saved, saved_count};
        set_grad_mode(records);
        struct ArrayWithSize found = self->derive(given, (int32_t)output_count);
        for (int64_t i = 0; i < input_count && i < found.count; i++)
            results[i] = keep(found.handles[i]);
        set_grad_mode(!outer.grad_disabled);
        running = enclosing;
    } else if (given) {
        let_go(given, output_count);
    }
    free(given);
    wick_error *error = ok() ? NULL : wick_error_new(this_thread.message);
    leave_host(&outer);
    return error;
}

struct NodeUnmanagedPtr THSAutograd_CSharpNode_ctor(word derivative, word forget) {
    function *self = malloc(sizeof *self);
    if (self)
        *self = (function){2, (managed_derivative)derivative, .forget = (void (*)(void))forget};
    else
        fail("Function: out of host memory");
    finish();
    return (struct NodeUnmanagedPtr){self, self};
}

/* The inputs come again with the outputs, and a node's outputs are set only once. */
EXPORT_VOID(THSAutograd_CSharpNode_setNextEdges,
            (UNUSED struct NodeUnmanagedPtr node, UNUSED struct ArrayWithSize inputs, UNUSED flag is_executable),
            (void)0)
EXPORT_VOID(THSAutograd_CSharpNode_clearInputMetadata, (UNUSED struct NodeUnmanagedPtr node), (void)0)
EXPORT_VOID(THSAutograd_CSharpNode_disposeWeakPtr, (struct NodeUnmanagedPtr node), unreference(node.weak))

static bool is_among(word x, struct ArrayWithSize list) {
    wick_bool found = false;
    for (int64_t i = 0; ok() && !found && i < list.count; i++)
        check(wick_is_same(x, list.handles[i], &found));
    return found;
}

static bool record(const function *self, wick_deleter deleter, word *results) {
    return ready() &&
           check(wick_function_record_marked(
               this_thread.context, "a custom function", self->inputs.at, self->inputs.count, self->outputs.at,
               self->is_dirty, self->is_constant, self->outputs.count, self->saved.at, self->saved.count,
               WICK_FUNCTION_NO_ZEROS | WICK_FUNCTION_KEEPS_SAVED, derive, deleter, (void *)self, results));
}

static void drop_account(function *self) {
    clear(&self->inputs);
    clear(&self->outputs);
    clear(&self->saved);
    free(self->given);
    self->given = NULL;
}

static void take_account(function *self, struct ArrayWithSize inputs, struct ArrayWithSize constant,
                         struct ArrayWithSize dirty, struct ArrayWithSize outputs) {
    extend(&self->inputs, inputs.handles, inputs.count);
    extend(&self->outputs, outputs.handles, outputs.count);
    if (!(self->given = calloc((size_t)outputs.count + 1, sizeof(word) + 2 * sizeof(wick_bool)))) {
        fail("Function: out of host memory");
        return;
    }
    self->is_dirty = (wick_bool *)(self->given + outputs.count);
    self->is_constant = self->is_dirty + outputs.count;
    for (int64_t i = 0; i < outputs.count; i++) {
        word output = self->given[i] = outputs.handles[i];
        self->is_dirty[i] = is_among(output, dirty) && is_among(output, inputs);
        self->is_constant[i] = is_among(output, constant);
    }
    for (int64_t i = 0; i < dirty.count; i++)
        if (!is_among(dirty.handles[i], outputs))
            fail("Function: a tensor that forward marked as dirty is not among its outputs");
}

/* Without a node, no gradient is wanted and nothing will be saved, so there is nothing to wait for. */
void THSAutograd_Function_wrapOutputs(struct ArrayWithSize inputs, struct ArrayWithSize constant,
                                      struct ArrayWithSize dirty, struct ArrayWithSize outputs,
                                      struct NodeUnmanagedPtr node, array_allocator allocate) {
    function unrecorded = {0}, *self = node.weak ? node.weak : &unrecorded;
    take_account(self, inputs, constant, dirty, outputs);
    if (!node.weak && record(self, NULL, self->given))
        for (int64_t i = 0; i < outputs.count; i++)
            own(self->given[i]);
    give_list(allocate, self->given, outputs.count);
    if (!node.weak || this_thread.error_unread)
        drop_account(self);
}

void THSAutograd_CSharpNode_disposeSharedPtr(struct NodeUnmanagedPtr node) {
    function *self = node.strong;
    self->references++; /* Wick's node, if there comes to be one, may die at once */
    word *results = self->given ? scratch(self->outputs.count, sizeof *results) : NULL;
    bool is_recorded = results && record(self, end_function, results);
    for (int64_t i = 0; is_recorded && i < self->outputs.count; i++)
        check(wick_rebind(self->given[i], own(results[i])));
    drop_account(self);
    if (!is_recorded) {
        self->references--;
        tell_host_of_end(self);
    }
    unreference(self);
    finish();
}

word THSAutograd_SavedVariable_ctor(word x, struct NodeUnmanagedPtr node, UNUSED flag is_inplace_on_view) {
    function *owner = node.weak;
    extend(&owner->saved, &x, 1);
    word detached = keep(op_detach(x));
    saved_variable *self = ok() ? malloc(sizeof *self) : NULL;
    if (self) {
        *self = (saved_variable){detached, owner, owner->saved.count - 1};
    } else {
        fail("save_for_backward: out of host memory");
        let_go(&detached, 1);
    }
    finish();
    return (word)self;
}

word THSAutograd_SavedVariable_unpack(word address, UNUSED struct NodeUnmanagedPtr node) {
    const saved_variable *self = address_in(address);
    if (!self || !self->detached) {
        fail("get_saved_variables: the saved tensors have been freed");
        return give(0);
    }
    bool is_running = running.owner == self->owner && self->position < running.saved_count;
    return give(is_running ? running.saved[self->position] : op_detach(self->detached));
}

void THSAutograd_SavedVariable_reset_data(word address) {
    saved_variable *self = address_in(address);
    let_go(&self->detached, 1);
    finish();
}

void THSAutograd_SavedVariable_dispose(word address) {
    THSAutograd_SavedVariable_reset_data(address);
    free(address_in(address));
}
