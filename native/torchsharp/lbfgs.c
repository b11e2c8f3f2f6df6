/* The one optimizer that TorchSharp does not have in managed code. */
#include <stdlib.h>

#include "facts.h"
#include "ops.h"

typedef struct optimizer {
    wick_lbfgs lbfgs;
    int32_t count;
    word parameters[];
} optimizer;

/* Gives up a handle to the loss. */
typedef word (*loss_closure)(void);

DEFINE_STEP(op_lbfgs_new,
            (const word *parameters, int32_t count, double rate, int64_t max_iterations, int64_t max_evaluations,
             double gradient_tolerance, double change_tolerance, int64_t history),
            wick_lbfgs_new(parameters, count, rate, max_iterations, max_evaluations, gradient_tolerance,
                           change_tolerance, history, &result))

word THSNN_LBFGS_ctor(word list, int32_t count, double rate, int64_t max_iterations, int64_t max_evaluations,
                      double gradient_tolerance, double change_tolerance, int64_t history) {
    word *parameters = hold_all(address_in(list), count);
    word lbfgs = op_lbfgs_new(parameters, count, rate, max_iterations, max_evaluations, gradient_tolerance,
                              change_tolerance, history);
    optimizer *self = ok() ? malloc(sizeof *self + (size_t)count * sizeof(word)) : NULL;
    if (!self) {
        fail("LBFGS: out of host memory");
        return give(0);
    }
    *self = (optimizer){keep(lbfgs), count};
    for (int32_t i = 0; i < count; i++)
        self->parameters[i] = keep(parameters[i]);
    if (ok()) {
        finish();
        return (word)self;
    }
    THSNN_Optimizer_dispose((word)self);
    return give(0);
}

void THSNN_Optimizer_dispose(word address) {
    optimizer *self = address_in(address);
    if (!self)
        return;
    let_go(&self->lbfgs, 1);
    let_go(self->parameters, self->count);
    free(self);
}

static const optimizer *optimizer_at(word address) {
    static const optimizer none;
    if (!address)
        fail("the optimizer has been disposed");
    return address ? address_in(address) : &none;
}

EXPORT_VOID(THSNN_LBFGS_set_lr, (word self, double rate), check(wick_lbfgs_set_rate(optimizer_at(self)->lbfgs, rate)))

void THSNN_Optimizer_getParameters(word address, array_allocator allocate) {
    const optimizer *self = optimizer_at(address);
    give_list(allocate, hold_all(self->parameters, self->count), self->count);
}

void THSNN_Optimizer_zero_grad(word address) {
    const optimizer *self = optimizer_at(address);
    for (int32_t i = 0; ok() && i < self->count; i++)
        check(wick_set_grad(self->parameters[i], 0));
    finish();
}

static word evaluate(loss_closure closure) {
    thread_state outer;
    enter_host(&outer);
    set_grad_mode(true);
    word loss = closure();
    set_grad_mode(!outer.grad_disabled);
    leave_host(&outer);
    return own(loss);
}

word THSNN_Optimizer_step(word address, word closure) {
    const optimizer *self = optimizer_at(address);
    if (!closure) {
        fail("LBFGS: a step needs a closure that computes the loss");
        return give(0);
    }
    word first = 0;
    wick_bool more = true;
    for (int64_t evaluation = 0; more && ready(); evaluation++) {
        size_t mark = this_thread.owned_count;
        word loss = evaluate((loss_closure)closure);
        double value = item_of(loss).real;
        if (ok())
            check(wick_lbfgs_advance(this_thread.context, self->lbfgs, value, evaluation, &more));
        if (evaluation)
            release_down_to(mark);
        else
            first = loss;
    }
    return give(first);
}
