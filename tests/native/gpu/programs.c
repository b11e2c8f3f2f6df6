/* The CPU's seeded random programs, against the same reference. They have loads, gathers, scatters, reductions and bad
 * indices, but no math primitive, since a GPU's math library rounds in its own way. */
#include "../cpu/programs.c" // NOLINT(bugprone-suspicious-include): its samples are static

#include <stdio.h>

#include "device.h"

enum { SEEDS = 100, FULL_SEEDS = 1500 };

START_TEST(random_programs_match_the_reference_on_the_gpu) {
    for (int seed = 0; seed < (is_full_run() ? FULL_SEEDS : SEEDS); seed++) {
        seed_choices((uint64_t)seed);
        sample s = {0};
        choose_program(&s, false);
        /* A NaN that a GPU computes is positive, where x86's may be negative. This primitive would show that. */
        for (int i = 0; i < s.work.step_count; i++)
            s.work.steps[i].op = s.work.steps[i].op == OP_COPYSIGN ? OP_MUL : s.work.steps[i].op;
        bool faults = run_on_twins(&s);
        mirror mirrors[MOST_ARRAYS];
        for (int i = 0; i < s.buffer_count; i++) {
            size_t size = (size_t)dtype_size(s.buffers[i].dtype);
            mirrors[i] = mirror_of(s.buffers[i].data, (size_t)s.buffers[i].count * size, choose(8) ? 0 : size);
        }
        wick_error *error = run_mirrored(s.work, mirrors, s.buffer_count);
        ck_assert_int_eq(error ? error->code : WICK_OK, faults ? WICK_ERROR_INDEX : WICK_OK);
        free(error);
        for (int i = 0; i < s.buffer_count; i++) {
            compare(&s, &s.buffers[i], seed);
            free(s.buffers[i].memory);
            free(s.buffers[i].twin);
        }
    }
}
END_TEST

START_TEST(a_bad_index_is_reported_once_and_reads_nothing) {
    int64_t indices[] = {2, -9, 0};
    float table[] = {10, 11, 12}, results[] = {1, 1, 1};
    program work = {.ndim = 1, .shape = {3}};
    int index = add_load(&work, (program_array){indices, WICK_INT64, {1}}), size = add_constant(&work, LANE_I64, 3);
    int offset = ADD_PRIMITIVE(&work, OP_BOUND, LANE_I64, index, size, add_constant(&work, LANE_I64, 1));
    work.inputs[work.input_count] = (program_array){table, WICK_FLOAT32, {0}};
    add_output(&work, (program_array){results, WICK_FLOAT32, {1}}, OUTPUT_STORE,
               add_step(&work, OP_GATHER, LANE_F32, LANE_F32, work.input_count++, 1, &offset));
    wick_error *error = run_mirrored(work, (mirror[]){MIRROR(indices), MIRROR(table), MIRROR(results)}, 3);
    ck_assert_ptr_nonnull(error);
    char expected[80];
    snprintf(expected, sizeof expected, "index -9 is out of bounds for size 3 in an earlier test on %s:0",
             vendor->name);
    ck_assert_str_eq(error->message, expected);
    free(error);
    ck_assert(results[0] == 12 && results[1] == 0 && results[2] == 10);
    indices[1] = 1;
    expect_success(run_mirrored(work, (mirror[]){MIRROR(indices), MIRROR(table), MIRROR(results)}, 3));
    ck_assert_float_eq(results[1], 11);
}
END_TEST

START_TEST(positions_may_need_64_bits) {
    int64_t results[3][5] = {{0}}, far = (int64_t)1 << 40;
    program work = {.ndim = 2, .shape = {3, 5}, .input_count = 1, .inputs = {{NULL, WICK_INT64, {far, 3}}}};
    add_output(&work, (program_array){results, WICK_INT64, {5, 1}}, OUTPUT_STORE,
               add_step(&work, OP_POSITION, LANE_I64, LANE_I64, 0, 0, NULL));
    expect_success(run_mirrored(work, (mirror[]){MIRROR(results)}, 1));
    for (int i = 0; i < 15; i++)
        ck_assert_int_eq(results[i / 5][i % 5], i / 5 * far + i % 5 * 3);
}
END_TEST

/* As many arrays, dimensions and constants as a program may have, so that its kernel has the most parameters. */
START_TEST(the_largest_program_runs) {
    enum { POINTS = 1 << WICK_MAX_DIMS };
    static int32_t numbers[POINTS], results[PROGRAM_MAX_OUTPUTS][POINTS];
    program work = {.ndim = WICK_MAX_DIMS};
    program_array input = {numbers, WICK_INT32, {0}}, output = input;
    for (int d = 0; d < WICK_MAX_DIMS; d++) {
        work.shape[d] = 2;
        input.strides[d] = 1 << d;
        output.strides[d] = POINTS >> (d + 1);
    }
    for (int i = 0; i < POINTS; i++)
        numbers[i] = __builtin_popcount((unsigned)i);
    int total = add_load(&work, input);
    while (work.input_count < PROGRAM_MAX_INPUTS)
        total = ADD_PRIMITIVE(&work, OP_ADD, LANE_I32, total, add_load(&work, input));
    while (work.constant_count < PROGRAM_MAX_CONSTANTS)
        total = ADD_PRIMITIVE(&work, OP_ADD, LANE_I32, total, add_constant(&work, LANE_I32, 1));
    for (int i = 0; i < PROGRAM_MAX_OUTPUTS; i++) {
        output.data = results[i];
        add_output(&work, output, OUTPUT_STORE, total);
    }
    expect_success(run_mirrored(work, (mirror[]){MIRROR(numbers), MIRROR(results)}, 2));
    for (int i = 0; i < POINTS * PROGRAM_MAX_OUTPUTS; i++)
        if (results[i / POINTS][i % POINTS] != numbers[i % POINTS] * PROGRAM_MAX_INPUTS + PROGRAM_MAX_CONSTANTS)
            ck_abort_msg("result %d is %d", i, results[i / POINTS][i % POINTS]);
}
END_TEST

void add_gpu_program_tests(TCase *tests) {
    tcase_add_test(tests, random_programs_match_the_reference_on_the_gpu);
    tcase_add_test(tests, a_bad_index_is_reported_once_and_reads_nothing);
    tcase_add_test(tests, positions_may_need_64_bits);
    tcase_add_test(tests, the_largest_program_runs);
}
