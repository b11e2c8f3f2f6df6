/* The formulas are written as recipes and not with ops. All terms have one shape, type and device, and none needs a
 * tensor, so this takes a fraction of the host's work; and a step is one pass however small its parameter is. */
#include "ops/optimizer_pass.h"

#include <math.h>

#include "fusion/evaluate.h"
#include "fusion/recipe.h"
#include "ops/elementwise.h"

typedef struct pass {
    call *c;
    device *home;
    wick_dtype dtype; /* that it works in */
    iteration space;
} pass;

/* A value in the order of the pass, or else a constant. */
typedef struct term {
    value *source;
    double constant;
} term;

static term constant(double real) {
    return (term){NULL, real};
}

static term elements(const pass *p, tensor *x) {
    return (term){.source = hold(p->c, record_reader(p->c, x, p->home, p->dtype, &p->space))};
}

static term primitive(const pass *p, opcode op, wick_dtype dtype, const term *terms, int arity) {
    if (failed(p->c))
        return constant(0);
    draft next;
    draft_begin(&next, op, dtype, p->home, &p->space);
    for (int i = 0; i < arity; i++) {
        recipe_input *input = draft_add_input(&next, op == OP_LOAD ? dtype : p->dtype);
        if ((input->source = retain(terms[i].source))) {
            input->map.count = 1;
            input->map.loops[0] = (extent){p->space.numel, 1};
        } else {
            input->constant = number_to_lane(number_of_real(terms[i].constant), p->dtype);
        }
    }
    return (term){.source = hold(p->c, draft_commit(p->c, &next))};
}

static term binary(const pass *p, term a, opcode op, term b) {
    return primitive(p, op, p->dtype, (term[]){a, b}, 2);
}

static term scaled(const pass *p, term x, double factor) {
    return binary(p, x, OP_MUL, constant(factor));
}

/* x + factor * y. The product comes first, so that a parameter is read last and its buffer goes to its own next value.
 */
static term plus_scaled(const pass *p, term x, term y, double factor) {
    return binary(p, scaled(p, y, factor), OP_ADD, x);
}

/* The next values of a parameter and its moments. */
typedef struct outcome {
    term weights, moments[MAX_MOMENTS];
} outcome;

static outcome sgd(const pass *p, const optimizer_settings *s, const trainee *self, term weights, term g) {
    outcome next = {0};
    if (s->weight_decay != 0)
        g = plus_scaled(p, g, weights, s->weight_decay);
    if (self->moments[0]) {
        next.moments[0] = plus_scaled(p, g, elements(p, self->moments[0]), s->momentum);
        g = s->nesterov ? plus_scaled(p, g, next.moments[0], s->momentum) : next.moments[0];
    }
    next.weights = plus_scaled(p, weights, g, -s->rate);
    return next;
}

/* All that changes from one step to the next. Any terms would do, such as values that the device computes. */
typedef struct adamw_schedule {
    term decay, pace, correction;
} adamw_schedule;

static adamw_schedule schedule_at(const optimizer_settings *s, double steps) {
    return (adamw_schedule){constant(1 - s->rate * s->weight_decay), constant(-s->rate / (1 - pow(s->momentum, steps))),
                            constant(sqrt(1 - pow(s->beta2, steps)))};
}

static outcome adamw(const pass *p, const optimizer_settings *s, const trainee *self, term weights, term g) {
    adamw_schedule now = schedule_at(s, (double)self->steps + 1);
    term mean = elements(p, self->moments[0]), gap = binary(p, g, OP_SUB, mean);
    /* As lerp does, from the nearer end. */
    mean = s->momentum > 0.5 ? plus_scaled(p, mean, gap, 1 - s->momentum) : plus_scaled(p, g, gap, -s->momentum);
    term fresh = binary(p, scaled(p, g, 1 - s->beta2), OP_MUL, g);
    term square = plus_scaled(p, fresh, elements(p, self->moments[1]), s->beta2);
    term root = binary(p, primitive(p, OP_SQRT, p->dtype, &square, 1), OP_DIV, now.correction);
    term change = binary(p, binary(p, mean, OP_MUL, now.pace), OP_DIV, binary(p, root, OP_ADD, constant(s->epsilon)));
    if (s->weight_decay != 0)
        weights = binary(p, weights, OP_MUL, now.decay);
    return (outcome){binary(p, change, OP_ADD, weights), {mean, square}};
}

/* The layout of a pass's values. */
static layout layout_of_pass(const tensor *weights) {
    layout geometry;
    read_layout(weights, &geometry);
    make_dense(&geometry, iteration_like(weights).order);
    return geometry;
}

tensor *zero_moment(call *c, const tensor *weights) {
    layout geometry = layout_of_pass(weights);
    return copy_as(c, real(c, 0), weights->home, working(weights->dtype), &geometry);
}

static void store_weights(call *c, tensor *weights, value *next) {
    if (weights->numel == weights->store->size && is_dense(weights) && storage_replace(weights->store, next)) {
        weights->store->version++;
    } else if (evaluate(c, next)) {
        /* It is part of a storage, or the host has its address. */
        layout geometry = layout_of_pass(weights);
        write_into(c, weights, tensor_of_value(c, retain(next), &geometry));
    }
}

static value *next_weights(call *c, const optimizer_settings *settings, const trainee *self, tensor *gradient) {
    tensor *weights = self->weights;
    const pass p = {c, weights->home, working(weights->dtype), iteration_like(weights)};
    term g = elements(&p, gradient);
    outcome next = (settings->method == METHOD_SGD ? sgd : adamw)(&p, settings, self, elements(&p, weights), g);
    if (weights->dtype != p.dtype)
        next.weights = primitive(&p, OP_LOAD, weights->dtype, &next.weights, 1);
    /* The newest update runs first, and stores the earlier ones that it reads. */
    for (int i = 0; i < MAX_MOMENTS && self->moments[i] && !failed(c); i++)
        storage_replace(self->moments[i]->store, next.moments[i].source);
    return next.weights.source;
}

void record_step(call *c, const optimizer_settings *settings, trainee *self, tensor *gradient) {
    size_t mark = c->held_count;
    /* A term that was still held would keep the parameter's buffer from being written without a copy. */
    value *next = self->weights->numel ? call_keep_only(c, mark, next_weights(c, settings, self, gradient)) : NULL;
    if (failed(c))
        return;
    if (next)
        store_weights(c, self->weights, next);
    self->steps++;
}
