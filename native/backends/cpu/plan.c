#include "backends/cpu/plan.h"

/* Rough costs: of a call, in cycles, and of a vector's worth of work. */
enum {
    CALL_CYCLES = 10,
    SIMPLE_CYCLES = 1,
    MEMORY_CYCLES = 3,
    DIVISION_CYCLES = 4,
    MATH_CYCLES = 16,
    INDEX_CYCLES = 24
};

/* A program of several loops reads in bursts, and leaves memory idle between them unless it fetches ahead. So does a
 * reduction, which only shows on more than the caches hold. */
enum { LONG_PROGRAM = 3, FAR_BYTES = 64 << 10, UNCACHED_BYTES = 16 << 20 };

enum { SHORTEST_CHAINED_TILE = 256 }; /* a chain does a shorter one with few vectors at a time */

enum { SHORTEST_MOVED_ROW = 8 }; /* that a gather or scatter handles whole */

typedef struct value {
    uint8_t slot;
    bool is_uniform, is_invariant, is_by_row;
} value;

typedef struct translation {
    plan *code;
    int vector_cycles;
    int free_count;
    uint8_t free_buffers[MOST_BUFFERS]; /* a stack, so that the one taken next is still in the cache */
    uint8_t last_use[PROGRAM_MAX_STEPS];
    uint8_t outputs_due[PROGRAM_MAX_STEPS]; /* bit i: output i can be written after this step */
    value values[PROGRAM_MAX_STEPS];
} translation;

static uint8_t add_buffer(translation *t) {
    return (uint8_t)(FIRST_BUFFER_SLOT + t->code->buffer_count++);
}

static uint8_t take_buffer(translation *t) {
    return t->free_count ? t->free_buffers[--t->free_count] : add_buffer(t);
}

static void release(translation *t, value *held) {
    if (held->slot >= FIRST_BUFFER_SLOT && !held->is_invariant)
        t->free_buffers[t->free_count++] = held->slot;
    held->slot = 0;
}

static void release_if_last(translation *t, int reg, int index) {
    if (t->last_use[reg] == index)
        release(t, &t->values[reg]);
}

/* The next instruction, cleared. It is filled in place: to copy a struct that has just been stored a byte at a time
 * stalls the processor. */
static instruction *blank(const translation *t) {
    instruction *next = &t->code->instructions[t->code->instruction_count];
    *next = (instruction){0};
    return next;
}

static void emit(translation *t, const instruction *next, int cycles) {
    t->code->instruction_count++;
    t->vector_cycles += next->is_uniform || next->is_invariant ? 0 : cycles;
}

/* Whether loops can work on the array itself. */
static bool is_direct(const tiling *tiles, int array) {
    return is_lane_dtype(tiles->arrays[array].dtype) && tiling_is_dense(tiles, array);
}

/* Where a loop should put a step's result: in an output if it can, to save a copy. */
static uint8_t place_result(translation *t, int index) {
    const program *work = t->code->work;
    for (int i = 0; t->outputs_due[index] >> i; i++)
        if (t->outputs_due[index] >> i & 1 && work->outputs[i].mode == OUTPUT_STORE &&
            is_direct(&t->code->tiles, work->input_count + i))
            return (uint8_t)(work->input_count + i);
    return take_buffer(t);
}

static primitive_loop loop_of(const step *current) {
    return current->op == OP_CONVERT  ? kernels.convert[current->operand][current->result]
           : current->op == OP_NARROW ? kernels.narrow[current->source]
                                      : kernels.primitives[current->op][current->operand];
}

static int cycles_of(opcode op) {
    switch (op) {
#define X(name, ...) case OP_##name:
        MATH_PRIMITIVES(X)
#undef X
    case OP_MOD:
    case OP_INT_POW:
        return MATH_CYCLES;
    case OP_GATHER:
    case OP_BOUND:
    case OP_POSITION:
        return INDEX_CYCLES;
    case OP_DIV:
    case OP_SQRT:
    case OP_LOAD:
        return DIVISION_CYCLES;
    default:
        return SIMPLE_CYCLES;
    }
}

/* Whether a register is only ever the offsets of gathers, or of the scatter. */
static bool is_only_offsets(const translation *t, int index) {
    const program *work = t->code->work;
    for (int i = index + 1; i < work->step_count && i <= t->last_use[index]; i++)
        for (int k = 0; k < work->steps[i].arity; k++)
            if (work->steps[i].args[k] == index && work->steps[i].op != OP_GATHER)
                return false;
    for (int i = 0; i < work->output_count; i++)
        if (work->outputs[i].value == index)
            return false;
    return true;
}

static bool is_loaded_by_row(const translation *t, const instruction *load, int index) {
    const tiling *tiles = &t->code->tiles;
    const tiled_array *array = &tiles->arrays[load->array];
    return !load->is_uniform && !array->column_stride && array->dtype == WICK_INT64 &&
           tiles->columns.length >= SHORTEST_MOVED_ROW && is_only_offsets(t, index);
}

/* Whether a step only rounds for stores, which round by themselves. */
static bool is_left_to_stores(const translation *t, int index) {
    const program *work = t->code->work;
    const step *current = &work->steps[index];
    if (current->op != OP_NARROW || t->last_use[index] != index)
        return false;
    for (int i = 0; t->outputs_due[index] >> i; i++)
        if (t->outputs_due[index] >> i & 1 &&
            (work->outputs[i].mode != OUTPUT_STORE || work->outputs[i].array.dtype != current->source))
            return false;
    return true;
}

static bool translate_step(translation *t, int index) {
    const tiling *tiles = &t->code->tiles;
    const step *current = &t->code->work->steps[index];
    if (current->op == OP_CONSTANT) {
        t->values[index] = (value){(uint8_t)(FIRST_CONSTANT_SLOT + current->source), true, true, false};
        return true;
    }
    instruction *next = blank(t);
    next->is_invariant = tiles->groups * tiles->tiles_per_group > 1;
    for (int k = 0; k < current->arity; k++) {
        next->args[k] = t->values[current->args[k]].slot;
        next->uniform |= (uint8_t)(t->values[current->args[k]].is_uniform << k);
        next->is_invariant &= t->values[current->args[k]].is_invariant;
    }
    next->is_uniform = next->uniform == (1U << current->arity) - 1;
    switch (current->op) {
    case OP_LOAD:
    case OP_POSITION:
    case OP_GATHER:
        next->kind = current->op == OP_LOAD ? DO_LOAD : current->op == OP_GATHER ? DO_GATHER : DO_POSITION;
        next->array = current->source;
        next->is_uniform &= tiling_is_uniform(tiles, next->array);
        next->is_invariant = next->is_invariant && tiling_is_invariant(tiles, next->array);
        if (next->kind == DO_LOAD &&
            (next->is_uniform ? is_lane_dtype(tiles->arrays[next->array].dtype) : is_direct(tiles, next->array))) {
            t->values[index] = (value){next->array, next->is_uniform, next->is_invariant, false};
            return true;
        }
        if (next->kind == DO_LOAD && is_loaded_by_row(t, next, index))
            next->kind = DO_LOAD_ROWS;
        next->is_by_row = next->kind == DO_GATHER && t->values[current->args[0]].is_by_row;
        break;
    case OP_BOUND:
        next->kind = DO_BOUND;
        break;
    default:
        next->loop = loop_of(current);
        if (!next->loop)
            return false;
        next->link = next->is_uniform || next->is_invariant ? LINK_NONE : (uint8_t)link_for(current);
        next->arity = current->arity;
    }
    next->result = next->is_invariant                           ? add_buffer(t)
                   : next->kind == DO_LOOP && !next->is_uniform ? place_result(t, index)
                                                                : take_buffer(t);
    t->values[index] = (value){next->result, next->is_uniform, next->is_invariant, next->kind == DO_LOAD_ROWS};
    emit(t, next, cycles_of(current->op));
    return true;
}

static void emit_copy(translation *t, uint8_t to, value from, lane type) {
    instruction *next = blank(t);
    *next = (instruction){kernels.convert[type][type], DO_LOOP, .result = to, .args = {from.slot},
                          .uniform = from.is_uniform};
    emit(t, next, SIMPLE_CYCLES);
}

static void translate_output(translation *t, int index) {
    const program *work = t->code->work;
    const program_output *output = &work->outputs[index];
    uint8_t array = (uint8_t)(work->input_count + index);
    value source = t->values[output->value], expanded = {0};
    lane type = work->steps[output->value].result;
    if (output->mode == OUTPUT_STORE && is_direct(&t->code->tiles, array)) {
        if (source.slot != array)
            emit_copy(t, array, source, type);
        return;
    }
    if (source.is_uniform) {
        expanded.slot = take_buffer(t);
        emit_copy(t, expanded.slot, source, type);
        source = expanded;
    }
    instruction *next = blank(t);
    next->kind = output->mode == OUTPUT_STORE ? DO_STORE : DO_REDUCE;
    next->array = array;
    next->args[0] = source.slot;
    if (is_scatter(output->mode)) {
        next->kind = DO_SCATTER;
        next->args[1] = t->values[output->offset].slot;
        next->uniform = (uint8_t)(t->values[output->offset].is_uniform << 1);
        next->is_by_row = t->values[output->offset].is_by_row;
    }
    emit(t, next, MEMORY_CYCLES);
    release(t, &expanded);
}

static void translate_outputs(translation *t, int index) {
    for (int k = 0; t->outputs_due[index] >> k; k++)
        if (t->outputs_due[index] >> k & 1)
            translate_output(t, k);
}

/* Each output is written as soon as its registers are known, which is what makes overwriting an input safe. */
static void find_lifetimes(translation *t, const program *work) {
    for (int i = 0; i < work->step_count; i++) {
        t->last_use[i] = (uint8_t)i;
        t->outputs_due[i] = 0;
        for (int k = 0; k < work->steps[i].arity; k++)
            t->last_use[work->steps[i].args[k]] = (uint8_t)i;
    }
    for (int i = 0; i < work->output_count; i++) {
        const program_output *output = &work->outputs[i];
        int other = is_scatter(output->mode) ? output->offset : output->value;
        t->outputs_due[greatest(output->value, other)] |= (uint8_t)(1 << i);
        if (other != output->value)
            t->last_use[other] = t->last_use[output->value] = PROGRAM_MAX_STEPS;
    }
}

/* An input that is overwritten counts as the output. */
static bool is_streamed(const tiling *tiles, int array) {
    for (int other = array + 1; other < tiles->array_count; other++)
        if (tiles->arrays[other].data == tiles->arrays[array].data)
            return false;
    return tiles->arrays[array].data && dtype_size(tiles->arrays[array].dtype) == 4 && tiling_is_dense(tiles, array) &&
           !tiling_is_invariant(tiles, array);
}

static void find_streams(plan *code) {
    const tiling *tiles = &code->tiles;
    int64_t tile_bytes = tiles->rows.length * tiles->columns.length * 4;
    int passes = 0;
    for (int i = 0; i < code->instruction_count; i++)
        passes += !code->instructions[i].is_invariant && !code->instructions[i].is_uniform;
    bool is_bursty = passes >= LONG_PROGRAM;
    int64_t bytes = tiles->groups * tiles->tiles_per_group * tile_bytes * tiles->array_count;
    if (is_bursty
            ? bytes < FAR_BYTES
            : bytes < UNCACHED_BYTES || !is_reduction(code->work->outputs->mode) || tile_bytes > MOST_BUFFER_BYTES)
        return;
    /* From memory, a fetch takes longer than a tile's work. */
    int64_t lead = bytes < UNCACHED_BYTES ? 1 : 4;
    const axis *along = &tiles->axes[tiles->axis_count - 1];
    while (along > tiles->axes && along->tiles == 1)
        along--;
    for (int i = 0; i < tiles->array_count; i++)
        if (is_streamed(tiles, i))
            code->streams[code->stream_count++] = (stream){(uint8_t)i, lead * along->steps[i]};
    code->fetched_bytes = (int)round_up(divide_up(tile_bytes, code->instruction_count), WIDEST_VECTOR);
}

static void estimate(plan *code, int vector_cycles, int widest_lane) {
    const tiling *tiles = &code->tiles;
    int64_t bytes = tiles->rows.length * tiles->columns.length * widest_lane;
    /* A load writes past the end only when its rows are not whole vectors. */
    code->buffer_bytes =
        (divide_up(bytes, WIDEST_VECTOR) + (tiles->columns.length * 4 % WIDEST_VECTOR != 0)) * WIDEST_VECTOR;
    double per_tile = (double)(bytes * (vector_cycles + MEMORY_CYCLES * tiles->array_count)) / kernels.vector_bytes +
                      CALL_CYCLES * code->instruction_count;
    code->cycles = per_tile * (double)(tiles->groups * tiles->tiles_per_group);
}

/* A plain copy or fill needs no lanes between its source and its output. */
static void translate_move(translation *t) {
    plan *code = t->code;
    const step *only = code->work->steps;
    instruction *next = blank(t);
    next->kind = DO_MOVE;
    next->array = (uint8_t)code->work->input_count;
    next->args[0] = only->source;
    next->uniform = only->op == OP_CONSTANT;
    if (only->op == OP_CONSTANT)
        kernels.store[code->tiles.arrays[next->array].dtype](&code->filler, &code->work->constants[only->source],
                                                             &(window){1, 1, 1, 1});
    emit(t, next, SIMPLE_CYCLES);
}

wick_error *plan_init(plan *code, const program *work) {
    code->work = work;
    code->instruction_count = code->buffer_count = code->stream_count = 0;
    tiling_init(&code->tiles, work);
    translation t;
    t.code = code;
    t.vector_cycles = t.free_count = 0;
    if (is_move(work)) {
        translate_move(&t);
        estimate(code, t.vector_cycles, dtype_size(work->outputs[0].array.dtype));
        return NULL;
    }
    find_lifetimes(&t, work);
    int widest_lane = 4;
    for (int i = 0; i < work->step_count; i++) {
        const step *current = &work->steps[i];
        if (is_left_to_stores(&t, i)) {
            t.values[i] = t.values[current->args[0]];
            translate_outputs(&t, i);
            release_if_last(&t, current->args[0], i);
            continue;
        }
        if (!translate_step(&t, i))
            return cpu_host->error(WICK_ERROR_DTYPE, "primitive %d does not take lane %d", current->op,
                                   current->operand);
        widest_lane = (int)greatest(widest_lane, lane_size(current->result));
        for (int k = 0; k < current->arity; k++)
            release_if_last(&t, current->args[k], i);
        translate_outputs(&t, i);
        release_if_last(&t, i, i);
    }
    estimate(code, t.vector_cycles, widest_lane);
    if (code->tiles.rows.length * code->tiles.columns.length >= SHORTEST_CHAINED_TILE)
        form_chains(code);
    find_streams(code);
    return NULL;
}
