/* Every primitive in every lane: the basic ones against the reference, and the rest against libm's long doubles. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "device.h"
#include "ulps.h"

/* CUDA's manual allows its least accurate of these functions 5 ULP from the rounded result. */
#define MOST_ULPS 5.5

static const struct row {
    const char *name;
    int arity;
    primitive_rule rule;
    long double (*unary)(long double);
    long double (*binary)(long double, long double);
} rows[OP_COUNT] = {
#define EXACT_1(function) function, NULL
#define EXACT_2(function) NULL, function
#define BASIC(name, arity, rule, ...) [OP_##name] = {#name, arity, rule, NULL, NULL},
#define MATH(name, arity, function) [OP_##name] = {#name, arity, RULE_SAME, EXACT_##arity(function##l)},
    BASIC_PRIMITIVES(BASIC) LIBRARY_PRIMITIVES(MATH)};

static bool is_math(int op) {
    return rows[op].unary || rows[op].binary;
}

static program_array row_in(void *values, int64_t row, int64_t length, lane type) {
    wick_dtype dtype = dtype_of_lane(type);
    return (program_array){(lane_value *)values + row * length, dtype, {sizeof(lane_value) / dtype_size(dtype)}};
}

program primitives_program(lane type, int *next, int64_t length, void *arguments, void *results) {
    program work = {.ndim = 1, .shape = {length}};
    int a = add_load(&work, row_in(arguments, 0, length, type)),
        b = add_load(&work, row_in(arguments, 1, length, type));
    int is_less = add_step(&work, OP_LT, type, LANE_I32, 0, 2, (int[]){a, b});
    for (; *next < OP_COUNT && work.output_count < PROGRAM_MAX_OUTPUTS; ++*next) {
        const struct row *row = &rows[*next];
        if (is_math(*next) ? type < LANE_F32 : !cpu->loops[*next][type])
            continue;
        lane result = row->rule == RULE_COMPARE ? LANE_I32 : type;
        int value = add_step(&work, *next, type, result, 0, row->arity,
                             row->rule == RULE_SELECT ? (int[]){is_less, b, a} : (int[]){a, b, 0});
        add_output(&work, row_in(results, work.output_count, length, result), OUTPUT_STORE, value);
    }
    return work;
}

static lane_value argument(lane type, int i) {
    static const double reals[] = {0,     -0.0, 1,     -1,   0.5,   -2.5, 3.5,       0.3,
                                   -0.77, 9.1,  -31.7, 88.6, 1e-40, 1e20, -INFINITY, NAN};
    static const int64_t integers[] = {0, 1, -1, 2, -2, 3, 7, -7, 31, 64, 1000, -12345, 1 << 30, INT32_MAX, INT32_MIN};
    if (type >= LANE_F32 || i < COUNT(integers))
        return lane_from(type, type >= LANE_F32 ? reals[i] : (double)integers[i]);
    return type == LANE_I64 ? (lane_value){INT64_MIN} : lane_from(type, 5);
}

enum { SIDE = 16, LENGTH = SIDE * SIDE };

static void check_result(const step *done, lane_value first, lane_value second, lane_value got, lane_value wanted) {
    const struct row *row = &rows[done->op];
    double a = lane_number(done->operand, first), b = lane_number(done->operand, second);
    double result = lane_number(done->result, got);
    bool is_right = got.i64 == wanted.i64 || (isnan(result) && isnan(lane_number(done->result, wanted)));
    if (is_math(done->op))
        is_right = ulp_error(result, row->unary ? row->unary(a) : row->binary(a, b),
                             done->result == LANE_F32 ? FLT_MANT_DIG : DBL_MANT_DIG) <= MOST_ULPS;
    if (!is_right)
        ck_abort_msg("%s(%a, %a) in lane %d is %a", row->name, a, b, done->operand, result);
}

START_TEST(each_primitive_is_right) {
    static lane_value arguments[2][LENGTH], results[PROGRAM_MAX_OUTPUTS][LENGTH], wanted[PROGRAM_MAX_OUTPUTS][LENGTH];
    for (int i = 0; i < LENGTH; i++) {
        arguments[0][i] = argument(_i, i / SIDE);
        arguments[1][i] = argument(_i, i % SIDE);
    }
    for (int next = 0, again = 0; next < OP_COUNT;) {
        memset(results, 0, sizeof results);
        memset(wanted, 0, sizeof wanted);
        program work = primitives_program(_i, &next, LENGTH, arguments, results);
        program basic = primitives_program(_i, &again, LENGTH, arguments, wanted);
        for (int i = 0; i < basic.step_count; i++)
            basic.steps[i].op = is_math(basic.steps[i].op) ? OP_CONSTANT : basic.steps[i].op;
        run_reference(&basic);
        if (work.output_count > 0)
            expect_success(run_mirrored(work, (mirror[]){MIRROR(arguments), MIRROR(results)}, 2));
        for (int output = 0; output < work.output_count; output++)
            for (int i = 0; i < LENGTH; i++)
                check_result(&work.steps[work.outputs[output].value], arguments[0][i], arguments[1][i],
                             results[output][i], wanted[output][i]);
    }
}
END_TEST

START_TEST(a_product_is_rounded_before_it_is_added) {
    float x[] = {1 + 0x1p-12F};
    program work = {.ndim = 1, .shape = {1}};
    program_array array = {x, WICK_FLOAT32, {1}};
    int loaded = add_load(&work, array), square = ADD_PRIMITIVE(&work, OP_MUL, LANE_F32, loaded, loaded);
    add_output(&work, array, OUTPUT_STORE,
               ADD_PRIMITIVE(&work, OP_ADD, LANE_F32, square, add_constant(&work, LANE_F32, -1)));
    expect_success(run_mirrored(work, (mirror[]){MIRROR(x)}, 1));
    ck_assert_float_eq(x[0], 0x1p-11F);
}
END_TEST

void add_gpu_primitive_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_primitive_is_right, 0, LANE_COUNT);
    tcase_add_test(tests, a_product_is_rounded_before_it_is_added);
}
