/* The optimizers' formulas, in the order of PyTorch's operations. They are written as programs and not with ops: all
 * terms have one shape, type and device, so there is nothing for ops to check, and a step costs the host far less. */
#include <math.h>

#include "ops/optimizer.h"

/* A register of the program. */
typedef uint8_t term;

typedef struct formula {
    program *work;
    lane type;
    lane_value schedule[SCHEDULE_SIZE];
    const uint64_t *schedule_place;
} formula;

static term emit(const formula *f, opcode op, int source, int arity, term a, term b) {
    f->work->steps[f->work->step_count] = (step){op, f->type, f->type, (uint8_t)source, (uint8_t)arity, {a, b}};
    return (term)f->work->step_count++;
}

static lane_value in_lane(double real, lane type) {
    return number_to_lane(number_of_real(real), dtype_of_lane(type));
}

static term lane_constant(const formula *f, lane_value given) {
    f->work->constants[f->work->constant_count] = given;
    return emit(f, OP_CONSTANT, f->work->constant_count++, 0, 0, 0);
}

static term constant(const formula *f, double real) {
    return lane_constant(f, in_lane(real, f->type));
}

static term load(const formula *f, int input) {
    return emit(f, OP_LOAD, input, 0, 0, 0);
}

static term scheduled(const formula *f, int which) {
    if (!f->schedule_place)
        return lane_constant(f, f->schedule[which]);
    f->work->inputs[f->work->input_count] =
        (program_array){(void *)(f->schedule_place + which), dtype_of_lane(f->type), {0}};
    return load(f, f->work->input_count++);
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
    return binary(f, binary(f, g, OP_MUL, scheduled(f, PACE)), OP_ADD, weights);
}

static term adamw(const formula *f, const optimizer_settings *s) {
    term g = load(f, GRADIENT_INPUT), mean = load(f, FIRST_MOMENT_INPUT), gap = binary(f, g, OP_SUB, mean);
    /* As lerp does, from the nearer end. */
    mean = s->momentum > 0.5 ? plus_scaled(f, mean, gap, 1 - s->momentum) : plus_scaled(f, g, gap, -s->momentum);
    store(f, FIRST_MOMENT_INPUT, mean);
    term fresh = binary(f, scaled(f, g, 1 - s->beta2), OP_MUL, g);
    term square = store(f, FIRST_MOMENT_INPUT + 1, plus_scaled(f, fresh, load(f, FIRST_MOMENT_INPUT + 1), s->beta2));
    term root = binary(f, emit(f, OP_SQRT, 0, 1, square, 0), OP_DIV, scheduled(f, CORRECTION));
    term divisor = binary(f, root, OP_ADD, constant(f, s->epsilon));
    term change = binary(f, binary(f, mean, OP_MUL, scheduled(f, PACE)), OP_DIV, divisor);
    return binary(f, change, OP_ADD, binary(f, load(f, WEIGHTS_INPUT), OP_MUL, scheduled(f, DECAY)));
}

void next_schedule(const optimizer_settings *s, const trainee *subject, lane_value *schedule) {
    lane type = lane_of(subject->weights->dtype);
    double steps = (double)subject->steps + 1;
    bool is_adamw = s->method == METHOD_ADAMW;
    schedule[PACE] = in_lane(is_adamw ? -s->rate / (1 - pow(s->momentum, steps)) : -s->rate, type);
    schedule[CORRECTION] = in_lane(is_adamw ? sqrt(1 - pow(s->beta2, steps)) : 1, type);
    schedule[DECAY] = in_lane(1 - s->rate * s->weight_decay, type);
}

void write_formula(program *work, const optimizer_settings *settings, const trainee *subject, const uint64_t *where) {
    wick_dtype dtype = subject->weights->dtype;
    formula f = {work, lane_of(dtype), .schedule_place = where};
    next_schedule(settings, subject, f.schedule);
    work->step_count = work->constant_count = 0;
    work->output_count = 1 + (subject->moments[0] != NULL) + (subject->moments[1] != NULL);
    work->input_count = WEIGHTS_INPUT + work->output_count;
    term next = settings->method == METHOD_SGD ? sgd(&f, settings) : adamw(&f, settings);
    store(&f, WEIGHTS_INPUT, is_lane_dtype(dtype) ? next : emit(&f, OP_NARROW, dtype, 1, next, 0));
}
