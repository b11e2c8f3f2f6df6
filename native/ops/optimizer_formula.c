/* The optimizers' formulas, in the order of PyTorch's operations. They are written as programs and not with ops: all
 * terms have one shape, type and device, so there is nothing for ops to check, and a step costs the host far less. */
#include "ops/optimizer.h"

/* A register of the program. */
typedef uint8_t term;

typedef struct formula {
    program *work;
    lane type;
    feed_cell schedule;
    const feed_cell *schedule_place;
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
        return lane_constant(f, (lane_value){(int64_t)f->schedule.values[which].bits});
    f->work->inputs[f->work->input_count] =
        (program_array){(void *)&f->schedule_place->values[which], dtype_of_lane(f->type), {0}};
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
    return binary(f, binary(f, g, OP_MUL, scheduled(f, FEED_PACE)), OP_ADD, weights);
}

static term adamw(const formula *f, const optimizer_settings *s) {
    term g = load(f, GRADIENT_INPUT), mean = load(f, FIRST_MOMENT_INPUT), gap = binary(f, g, OP_SUB, mean);
    /* As lerp does, from the nearer end. */
    mean = s->momentum > 0.5 ? plus_scaled(f, mean, gap, 1 - s->momentum) : plus_scaled(f, g, gap, -s->momentum);
    store(f, FIRST_MOMENT_INPUT, mean);
    term fresh = binary(f, scaled(f, g, 1 - s->beta2), OP_MUL, g);
    term square = store(f, FIRST_MOMENT_INPUT + 1, plus_scaled(f, fresh, load(f, FIRST_MOMENT_INPUT + 1), s->beta2));
    term root = binary(f, emit(f, OP_SQRT, 0, 1, square, 0), OP_DIV, scheduled(f, FEED_CORRECTION));
    term divisor = binary(f, root, OP_ADD, constant(f, s->epsilon));
    term change = binary(f, binary(f, mean, OP_MUL, scheduled(f, FEED_PACE)), OP_DIV, divisor);
    return binary(f, change, OP_ADD, binary(f, load(f, WEIGHTS_INPUT), OP_MUL, scheduled(f, FEED_DECAY)));
}

feed_cell rate_cell(const optimizer_settings *s) {
    return (feed_cell){{.f64 = s->rate},
                       .kind = FEED_RATE,
                       .values = {[FEED_BETA1].f64 = s->method == METHOD_ADAMW ? s->momentum : 0,
                                  [FEED_BETA2].f64 = s->beta2,
                                  [FEED_WEIGHT_DECAY].f64 = s->weight_decay}};
}

feed_cell schedule_cell(const optimizer_settings *settings, const trainee *subject) {
    feed_cell rate = rate_cell(settings);
    feed_cell cell = {.count = (uint64_t)subject->steps + 1,
                      .stride = 1,
                      .kind = subject->weights->dtype == WICK_FLOAT64 ? FEED_SCHEDULE64 : FEED_SCHEDULE32};
    derive_schedule(&rate, &cell);
    return cell;
}

void write_formula(program *work, const optimizer_settings *settings, const trainee *subject, const feed_cell *where) {
    wick_dtype dtype = subject->weights->dtype;
    formula f = {work, lane_of(dtype), schedule_cell(settings, subject), where};
    work->step_count = work->constant_count = 0;
    work->output_count = 1 + (subject->moments[0] != NULL) + (subject->moments[1] != NULL);
    work->input_count = WEIGHTS_INPUT + work->output_count;
    term next = settings->method == METHOD_SGD ? sgd(&f, settings) : adamw(&f, settings);
    store(&f, WEIGHTS_INPUT, is_lane_dtype(dtype) ? next : emit(&f, OP_NARROW, dtype, 1, next, 0));
}
