/* Seeded random programs, against the reference. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reference.h"

enum { SEEDS_PER_TEST = 150, TEST_COUNT = 5, MOST_ARRAYS = PROGRAM_MAX_INPUTS + PROGRAM_MAX_OUTPUTS, TABLE_ROWS = 3 };

/* Each array has a twin, with the same contents, for the reference to work on. */
typedef struct sample {
    program work;
    int buffer_count;
    struct buffer {
        char *memory, *data, *twin;
        wick_dtype dtype;
        int64_t count;
    } buffers[MOST_ARRAYS];
} sample;

static void choose_shape(program *work) {
    int64_t room = ONE_OF(30, 3000, 3000, 20000, 70000);
    work->ndim = ONE_OF(1, 2, 2, 2, 3, 3, 4, 6);
    for (int d = work->ndim - 1; d >= 0; d--) {
        int64_t size = d == 0 && choose(2) ? room : ONE_OF(1, 2, 3, 7, 10, 16, 33, 64, 130, 256, 700, 1024, 1100);
        work->shape[d] = size <= room ? size : 1 + choose(room);
        room /= work->shape[d];
    }
}

/* Returns the number of elements spanned. */
static int64_t choose_strides(const program *work, int64_t *strides, bool may_repeat) {
    int first = choose(4) ? work->ndim - 1 : (int)choose(work->ndim);
    bool has_gaps = choose(5) == 0;
    int64_t stride = 1, span = 1;
    for (int i = 0; i < work->ndim; i++) {
        int d = (first - i + work->ndim) % work->ndim;
        stride += has_gaps ? choose(2) : 0;
        strides[d] = may_repeat && choose(2) ? 0 : stride;
        stride *= strides[d] ? work->shape[d] : 1;
        span += strides[d] * (work->shape[d] - 1);
    }
    return span;
}

static lane_value choose_value(wick_dtype dtype) {
    static const double specials[] = {0, -0.0, INFINITY, -INFINITY, NAN, 1e-40, 3e9, -1e19, 0.5, 2.5};
    if (dtype >= WICK_FLOAT16)
        return lane_from(lane_of(dtype),
                         choose(20) ? (double)(choose(8001) - 4000) / 1001 : specials[choose(COUNT(specials))]);
    return (lane_value){choose(8) ? choose(9) - 4 : (int64_t)((uint64_t)choose(INT32_MAX) << choose(64))};
}

/* With `copies` times the elements that its strides span, and sometimes no alignment. */
static program_array choose_array(sample *s, wick_dtype dtype, bool may_repeat, int copies) {
    program_array array = {.dtype = dtype};
    struct buffer *buffer = &s->buffers[s->buffer_count++];
    int64_t count = choose_strides(&s->work, array.strides, may_repeat) * copies, shift = choose(4) ? 0 : 1;
    *buffer = (struct buffer){allocate(count * dtype_size(dtype) + shift), .dtype = dtype, .count = count};
    array.data = buffer->data = buffer->memory + shift;
    for (int64_t i = 0; i < count; i++)
        write_element(array.data, dtype, i, choose_value(dtype));
    return array;
}

static wick_dtype choose_dtype(void) {
    return choose(2) ? WICK_FLOAT32 : (wick_dtype)choose(WICK_FLOAT64 + 1);
}

static int choose_register(program *work, lane type) {
    int reg = work->step_count - 1 - (int)choose(choose(2) || work->step_count < 3 ? work->step_count : 3);
    lane from = work->steps[reg].result;
    return from == type ? reg : add_step(work, OP_CONVERT, from, type, 0, 1, &reg);
}

/* A register whose values fit the dtype. */
static int choose_fitting(program *work, wick_dtype dtype) {
    lane type = lane_of(dtype);
    int reg = choose_register(work, type);
    if (dtype == WICK_BOOL)
        return ADD_PRIMITIVE(work, OP_LT, type, reg, choose_register(work, type));
    return dtype_size(dtype) < 4 ? add_step(work, OP_NARROW, type, type, dtype, 1, &reg) : reg;
}

/* A run of the cheap float32 steps that the back end keeps in registers. */
static void choose_chain(program *work) {
    for (int64_t steps = choose(9); steps > 0 && work->step_count < PROGRAM_MAX_STEPS - 48; steps--) {
        int a = choose_register(work, LANE_F32), b = choose_register(work, LANE_F32),
            c = choose_register(work, LANE_F32);
        int64_t kind = choose(8);
        if (kind == 0) {
            ADD_PRIMITIVE(work, ONE_OF(OP_NEG, OP_ABS, OP_SQRT), LANE_F32, a);
        } else if (kind == 1) {
            ADD_PRIMITIVE(work, OP_MUL_ADD, LANE_F32, a, b, c);
        } else if (kind == 2) {
            ADD_PRIMITIVE(work, OP_WHERE, LANE_F32, choose_register(work, LANE_I32), a, b);
        } else if (kind == 3) {
            int truth = add_step(work, ONE_OF(OP_EQ, OP_NE, OP_LT, OP_LE), LANE_F32, LANE_I32, 0, 2, (int[]){a, b});
            if (choose(2))
                ADD_PRIMITIVE(work, ONE_OF(OP_AND, OP_OR), LANE_I32, truth, choose_register(work, LANE_I32));
        } else {
            ADD_PRIMITIVE(work, ONE_OF(OP_ADD, OP_SUB, OP_MUL, OP_DIV, OP_MAXIMUM, OP_MINIMUM), LANE_F32, a, b);
        }
    }
}

static void choose_primitive(program *work) {
    static const struct row {
        opcode op;
        int arity;
        primitive_rule rule;
    } rows[] = {
#define BASIC(name, arity, rule, ...) {OP_##name, arity, rule},
#define MATH(name, arity, ...) {OP_##name, arity, RULE_SAME},
        BASIC_PRIMITIVES(BASIC) BASIC_PRIMITIVES(BASIC) LIBRARY_PRIMITIVES(MATH)};
    const struct row *row = &rows[choose(COUNT(rows))];
    lane type = lane_of(choose_dtype());
    if (!cpu->loops[row->op][type])
        return;
    int args[3];
    for (int k = 0; k < row->arity; k++)
        args[k] = choose_register(work, row->rule == RULE_SELECT && k == 0 ? LANE_I32 : type);
    add_step(work, row->op, type, row->rule == RULE_COMPARE ? LANE_I32 : type, 0, row->arity, args);
}

/* The offset of one of the newest array's TABLE_ROWS copies, which now and then is out of bounds. */
static int choose_offset(sample *s) {
    program *work = &s->work;
    int64_t stride = s->buffers[s->buffer_count - 1].count / TABLE_ROWS, faults = choose(3) == 0;
    program_array indices = choose_array(s, WICK_INT64, true, 1);
    for (int64_t i = 0; i < s->buffers[s->buffer_count - 1].count; i++)
        write_element(indices.data, WICK_INT64, i, (lane_value){choose(TABLE_ROWS + 2 * faults) - faults});
    int index = add_load(work, indices), size = add_constant(work, LANE_I64, TABLE_ROWS);
    return ADD_PRIMITIVE(work, OP_BOUND, LANE_I64, index, size, add_constant(work, LANE_I64, (double)stride));
}

static void choose_source(sample *s) {
    program *work = &s->work;
    wick_dtype dtype = choose_dtype();
    int64_t kind = choose(10);
    if (kind < 2) {
        add_constant(work, lane_of(dtype), (double)choose(7) - 2);
    } else if (kind == 2) {
        work->inputs[work->input_count].dtype = WICK_INT64;
        choose_strides(work, work->inputs[work->input_count].strides, true);
        add_step(work, OP_POSITION, LANE_I64, LANE_I64, work->input_count++, 0, NULL);
    } else if (kind == 3) {
        program_array table = choose_array(s, dtype, true, TABLE_ROWS);
        int offset = choose_offset(s);
        work->inputs[work->input_count] = table;
        add_step(work, OP_GATHER, lane_of(dtype), lane_of(dtype), work->input_count++, 1, &offset);
    } else {
        add_load(work, choose_array(s, dtype, choose(2), 1));
    }
}

/* Only results that no order of the points can change: sums and products of reals are of small whole numbers. */
static void choose_combining_output(sample *s, output_mode mode) {
    program *work = &s->work;
    lane type = mode == OUTPUT_PRODUCT ? choose(2) : choose(LANE_COUNT);
    int reg = choose_register(work, type);
    if (type >= LANE_F32 && mode != OUTPUT_MAX && mode != OUTPUT_MIN)
        reg = ADD_PRIMITIVE(work, OP_SIGN, type, reg);
    if (mode == OUTPUT_PRODUCT)
        reg = ADD_PRIMITIVE(work, OP_OR, type, reg, add_constant(work, type, 1));
    program_array array = choose_array(s, dtype_of_lane(type), true, mode == OUTPUT_SCATTER_ADD ? TABLE_ROWS : 1);
    for (int64_t i = 0; mode == OUTPUT_SCATTER_ADD && i < s->buffers[s->buffer_count - 1].count; i++)
        write_element(array.data, array.dtype, i, lane_from(type, (double)choose(5)));
    add_output(work, array, mode, reg);
}

static void choose_store(sample *s) {
    program *work = &s->work;
    wick_dtype dtype = choose_dtype();
    program_array array = choose_array(s, dtype, false, 1);
    add_output(work, array, OUTPUT_STORE, choose_fitting(work, dtype));
}

/* Adds a register to an array, in place. Nothing that is chosen later may use the old value. */
static void choose_update(sample *s) {
    program *work = &s->work;
    lane type = choose(LANE_COUNT);
    program_array array = choose_array(s, dtype_of_lane(type), false, 1);
    int term = choose_register(work, type);
    add_output(work, array, OUTPUT_STORE, ADD_PRIMITIVE(work, OP_ADD, type, add_load(work, array), term));
}

static void choose_program(sample *s, bool has_chains) {
    program *work = &s->work;
    choose_shape(work);
    for (int64_t sources = 1 + choose(4); sources > 0; sources--) {
        choose_source(s);
        if (has_chains)
            choose_chain(work);
        for (int64_t steps = choose(has_chains ? 2 : 6); steps > 0; steps--)
            choose_primitive(work);
    }
    output_mode mode = choose(3) ? choose(OUTPUT_SCATTER_ADD + 1) : OUTPUT_STORE;
    if (mode == OUTPUT_STORE) {
        choose_store(s);
    } else if (mode == OUTPUT_SCATTER) {
        program_array array = choose_array(s, choose_dtype(), false, TABLE_ROWS);
        add_output(work, array, mode, choose_fitting(work, array.dtype));
    } else {
        choose_combining_output(s, mode);
    }
    if (mode >= OUTPUT_SCATTER)
        work->outputs[0].offset = (uint8_t)choose_offset(s);
    for (int64_t more = choose(3); more > 0; more--)
        choose_store(s);
    if (choose(3) == 0)
        choose_update(s);
}

static void use_twin(const sample *s, program_array *array) {
    for (int i = 0; i < s->buffer_count; i++)
        if (array->data == s->buffers[i].data)
            array->data = s->buffers[i].twin;
}

/* Fills a reduction's output with its identity. */
static void prepare_reduction(const program *work) {
    const program_output *output = &work->outputs[0];
    if (output->mode == OUTPUT_STORE || output->mode >= OUTPUT_SCATTER)
        return;
    lane type = lane_of(output->array.dtype);
    double extreme = type >= LANE_F32 ? INFINITY : type == LANE_I32 ? 0x1p31 : 0x1p63;
    program fill = {.ndim = work->ndim};
    memcpy(fill.shape, work->shape, sizeof fill.shape);
    int reg = add_constant(&fill, type, output->mode >= OUTPUT_MAX ? -extreme : output->mode == OUTPUT_PRODUCT);
    if (output->mode == OUTPUT_MIN)
        reg = ADD_PRIMITIVE(&fill, OP_SUB, type, add_constant(&fill, type, -1), reg);
    add_output(&fill, output->array, OUTPUT_STORE, reg);
    run_reference(&fill);
}

static bool run_on_twins(sample *s) {
    for (struct buffer *buffer = s->buffers; buffer < s->buffers + s->buffer_count; buffer++) {
        int64_t bytes = buffer->count * dtype_size(buffer->dtype);
        buffer->twin = memcpy(allocate(bytes), buffer->data, (size_t)bytes);
    }
    program twin = s->work;
    for (int i = 0; i < twin.input_count; i++)
        use_twin(s, &twin.inputs[i]);
    for (int i = 0; i < twin.output_count; i++)
        use_twin(s, &twin.outputs[i].array);
    prepare_reduction(&twin);
    return run_reference(&twin);
}

/* Any NaN stands for any other, and an extreme may be either zero. */
static void compare(const sample *s, const struct buffer *buffer, int seed) {
    lane type = lane_of(buffer->dtype);
    const program_output *first = &s->work.outputs[0];
    bool is_extreme = buffer->data == first->array.data && (first->mode == OUTPUT_MAX || first->mode == OUTPUT_MIN);
    for (int64_t i = 0; i < buffer->count; i++) {
        lane_value got = read_element(buffer->data, buffer->dtype, i),
                   wanted = read_element(buffer->twin, buffer->dtype, i);
        double x = lane_number(type, got), y = lane_number(type, wanted);
        if (got.i64 != wanted.i64 && !(isnan(x) && isnan(y)) && !(is_extreme && x == 0 && y == 0))
            ck_abort_msg("seed %d, array %d, element %lld: %a, not %a", seed, (int)(buffer - s->buffers), (long long)i,
                         x, y);
    }
}

START_TEST(random_programs_match_the_reference) {
    for (int seed = _i * SEEDS_PER_TEST; seed < (_i + 1) * SEEDS_PER_TEST; seed++) {
        seed_choices((uint64_t)seed);
        cpu->threads(ONE_OF(1, 2, 3));
        sample s = {0};
        choose_program(&s, _i >= 3);
        bool faults = run_on_twins(&s);
        wick_error *error = cpu->run(0, &s.work);
        ck_assert_int_eq(error ? error->code : WICK_OK, faults ? WICK_ERROR_INDEX : WICK_OK);
        free(error);
        for (int i = 0; i < s.buffer_count; i++)
            compare(&s, &s.buffers[i], seed);
        for (int i = 0; i < s.buffer_count; i++) {
            free(s.buffers[i].memory);
            free(s.buffers[i].twin);
        }
    }
}
END_TEST

START_TEST(the_first_bad_index_is_reported) {
    enum { LENGTH = 100000 };
    int64_t *indices = allocate(2 * sizeof(int64_t[LENGTH]));
    indices[LENGTH / 3] = 7;
    indices[LENGTH - 1] = -9;
    program work = {.ndim = 1, .shape = {LENGTH}};
    int index = add_load(&work, (program_array){indices, WICK_INT64, {1}}), size = add_constant(&work, LANE_I64, 5);
    add_output(&work, (program_array){indices + LENGTH, WICK_INT64, {1}}, OUTPUT_STORE,
               ADD_PRIMITIVE(&work, OP_BOUND, LANE_I64, index, size, size));
    cpu->threads(4);
    wick_error *error = cpu->run(0, &work);
    ck_assert_ptr_nonnull(error);
    ck_assert_str_eq(error->message, "index 7 is out of bounds for size 5");
    free(error);
    free(indices);
}
END_TEST

START_TEST(the_longest_program_keeps_all_its_registers) {
    enum { LENGTH = 3000, TERMS = PROGRAM_MAX_STEPS / 2 };
    double *numbers = allocate(sizeof(double[LENGTH]));
    for (int i = 0; i < LENGTH; i++)
        numbers[i] = i;
    program work = {.ndim = 1, .shape = {LENGTH}};
    program_array array = {numbers, WICK_FLOAT64, {1}};
    int total = add_load(&work, array);
    while (total < TERMS)
        total = ADD_PRIMITIVE(&work, OP_ADD, LANE_F64, total, 0);
    for (int term = 1; term < TERMS; term++)
        total = ADD_PRIMITIVE(&work, OP_ADD, LANE_F64, total, term);
    add_output(&work, array, OUTPUT_STORE, total);
    expect_success(cpu->run(0, &work));
    for (int i = 0; i < LENGTH; i++)
        ck_assert_double_eq(numbers[i], i * ((TERMS + 1) * (TERMS + 2) / 2.0 - 1));
    free(numbers);
}
END_TEST

void add_program_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_programs_match_the_reference, 0, TEST_COUNT);
    tcase_add_test(tests, the_first_bad_index_is_reported);
    tcase_add_test(tests, the_longest_program_keeps_all_its_registers);
}
