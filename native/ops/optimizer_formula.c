/* The optimizers' formulas, in the order of PyTorch's operations. They are written as programs and not with ops: all
 * terms have one shape, type and device, so there is nothing for ops to check, and a step costs the host far less. */
#include <math.h>

#include "ops/optimizer.h"

/* A register of the program. */
typedef uint8_t term;

typedef struct formula {
    program *work;
    lane type;
} formula;

static term emit(const formula *f, opcode op, int source, int arity, term a, term b) {
    f->work->steps[f->work->step_count] = (step){op, f->type, f->type, (uint8_t)source, (uint8_t)arity, {a, b}};
    return (term)f->work->step_count++;
}

static term constant(const formula *f, double real) {
    f->work->constants[f->work->constant_count] = number_to_lane(number_of_real(real), dtype_of_lane(f->type));
    return emit(f, OP_CONSTANT, f->work->constant_count++, 0, 0, 0);
}

static term load(const formula *f, int input) {
    return emit(f, OP_LOAD, input, 0, 0, 0);
}

/* Makes a term the next value of an input. */
static term store(const formula *f, int input, term x) {
    program_output *output = &f->work->outputs[input - WEIGHTS_INPUT];
    output->mode = OUTPUT_STORE;
    output->offset = 0;
    return output->value = x;
}

static term binary(const formula *f, term a, opcode op, term b) {
    return emit(f, op, 0, 2, a, b);
}

static term scaled(const formula *f, term x, double factor) {
    return binary(f, x, OP_MUL, constant(f, factor));
}

/* x + factor * y */
static term plus_scaled(const formula *f, term x, term y, double factor) {
    return binary(f, scaled(f, y, factor), OP_ADD, x);
}

static term sgd(const formula *f, const optimizer_settings *s) {
    term g = load(f, GRADIENT_INPUT), weights = load(f, WEIGHTS_INPUT);
    if (s->weight_decay != 0)
        g = plus_scaled(f, g, weights, s->weight_decay);
    if (s->momentum != 0) {
        term velocity = store(f, FIRST_MOMENT_INPUT, plus_scaled(f, g, load(f, FIRST_MOMENT_INPUT), s->momentum));
        g = s->nesterov ? plus_scaled(f, g, velocity, s->momentum) : velocity;
    }
    return plus_scaled(f, weights, g, -s->rate);
}

/* All that changes from one step to the next. Any terms would do, such as loads of what the device has computed. */
typedef struct schedule {
    term pace, correction, decay;
} schedule;

static schedule schedule_at(const formula *f, const optimizer_settings *s, double steps) {
    schedule now;
    now.pace = constant(f, -s->rate / (1 - pow(s->momentum, steps)));
    now.correction = constant(f, sqrt(1 - pow(s->beta2, steps)));
    now.decay = constant(f, 1 - s->rate * s->weight_decay);
    return now;
}

static term adamw(const formula *f, const optimizer_settings *s, schedule now) {
    term g = load(f, GRADIENT_INPUT), mean = load(f, FIRST_MOMENT_INPUT), gap = binary(f, g, OP_SUB, mean);
    /* As lerp does, from the nearer end. */
    mean = s->momentum > 0.5 ? plus_scaled(f, mean, gap, 1 - s->momentum) : plus_scaled(f, g, gap, -s->momentum);
    store(f, FIRST_MOMENT_INPUT, mean);
    term fresh = binary(f, scaled(f, g, 1 - s->beta2), OP_MUL, g);
    term square = store(f, FIRST_MOMENT_INPUT + 1, plus_scaled(f, fresh, load(f, FIRST_MOMENT_INPUT + 1), s->beta2));
    term root = binary(f, emit(f, OP_SQRT, 0, 1, square, 0), OP_DIV, now.correction);
    term divisor = binary(f, root, OP_ADD, constant(f, s->epsilon));
    term change = binary(f, binary(f, mean, OP_MUL, now.pace), OP_DIV, divisor);
    return binary(f, change, OP_ADD, binary(f, load(f, WEIGHTS_INPUT), OP_MUL, now.decay));
}

void write_formula(program *work, const optimizer_settings *settings, const trainee *subject) {
    wick_dtype dtype = subject->weights->dtype;
    const formula f = {work, lane_of(dtype)};
    work->step_count = work->constant_count = 0;
    work->output_count = 1 + (subject->moments[0] != NULL) + (subject->moments[1] != NULL);
    work->input_count = WEIGHTS_INPUT + work->output_count;
    term next = settings->method == METHOD_SGD
                    ? sgd(&f, settings)
                    : adamw(&f, settings, schedule_at(&f, settings, (double)subject->steps + 1));
    store(&f, WEIGHTS_INPUT, is_lane_dtype(dtype) ? next : emit(&f, OP_NARROW, dtype, 1, next, 0));
}
