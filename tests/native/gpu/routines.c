/* What the routines' own suite leaves out: the limits of a GPU's kernels. */
#include <stdlib.h>

#include "device.h"

START_TEST(a_pool_may_need_64_bits) {
    float input[] = {4, 9, 2}, output[] = {0, 0};
    int32_t choices[] = {7, 7};
    int64_t far = (int64_t)1 << 33;
    mirror mirrors[] = {MIRROR(input), MIRROR(output), MIRROR(choices)};
    pooling_problem problem = {.dtype = WICK_FLOAT32,
                               .geometry = {1, {1, 1, 3}, {1, 1, 2}, {1, 1, 3}, {1, 1, far}, {0, 0, far}, {1, 1, 1}},
                               .channels = 1,
                               .input = mirrors[0].data,
                               .output = mirrors[1].data,
                               .choices = (int32_t *)mirrors[2].data};
    expect_success(gpu->routine.pool(0, &problem));
    problem.backward = true;
    expect_success(gpu->routine.pool(0, &problem));
    for (int i = 0; i < COUNT(mirrors); i++)
        end_mirror(mirrors[i]);
    ck_assert(choices[0] == -1 && choices[1] == 1 && output[1] == 9);
    ck_assert(input[0] == 0 && input[1] == 9 && input[2] == 0);
}
END_TEST

START_TEST(a_long_running_sum_stays_accurate) {
    static float x[200000], y[COUNT(x)];
    for (int i = 0; i < COUNT(x); i++)
        x[i] = 0.1F;
    mirror input = MIRROR(x), output = MIRROR(y);
    expect_success(
        gpu->routine.scan(0, &(scan_problem){OUTPUT_SUM, WICK_FLOAT32, 1, COUNT(x), 1, input.data, .y = output.data}));
    end_mirror(input);
    end_mirror(output);
    for (int i = 0; i < COUNT(x); i++)
        if (y[i] != (float)((i + 1.0) * 0.1F))
            ck_abort_msg("sum %d is %.9g", i, y[i]);
}
END_TEST

/* Enough heads that even a large GPU takes the backward pass in two launches. All share their inputs. */
START_TEST(many_heads_get_the_gradients_of_one) {
    enum { HEADS = 260, LENGTH = 33 };
    static double inputs[4][LENGTH], results[5][HEADS + 1][LENGTH];
    for (int i = 0; i < 4 * LENGTH; i++)
        inputs[i / LENGTH][i % LENGTH] = (double)choose(2000) / 1000 - 1;
    mirror given = MIRROR(inputs), made = MIRROR(results);
    for (int first = 0; first < 2; first++) {
        attention_problem p = {false, WICK_FLOAT64, 1, first ? HEADS : 1, LENGTH, LENGTH, 1, 1, .scale = 1};
        head_array *read[] = {&p.query, &p.key, &p.value, &p.output_gradient};
        head_array *written[] = {&p.output, &p.query_gradient, &p.key_gradient, &p.value_gradient};
        for (int i = 0; i < 4; i++) {
            *read[i] = (head_array){given.data + i * sizeof *inputs, 0, 0, 1, 1};
            *written[i] = (head_array){made.data + i * sizeof *results + first * sizeof **results, 0, LENGTH, 1, 1};
        }
        p.log_sums = made.data + 4 * sizeof *results;
        expect_success(gpu->routine.attend(0, &p));
        p.backward = true;
        expect_success(gpu->routine.attend(0, &p));
    }
    end_mirror(given);
    end_mirror(made);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < HEADS * LENGTH; j++)
            if (results[i][0][j % LENGTH] == 0 || results[i][1 + j / LENGTH][j % LENGTH] != results[i][0][j % LENGTH])
                ck_abort_msg("element %d of result %d is not that of a lone head", j, i);
}
END_TEST

static void expect_limit(wick_error *error) {
    ck_assert_int_eq(error ? error->code : WICK_OK, WICK_ERROR_LIMIT);
    free(error);
}

START_TEST(what_is_too_large_is_declined_or_refused) {
    int64_t huge = (int64_t)1 << 31;
    bool declined = false;
    expect_success(gpu->routine.rows(0, &(rows_problem){.dtype = WICK_FLOAT32, .rows = 1, .width = huge}, &declined));
    ck_assert(declined);
    recurrence_problem wide = {CELL_LSTM, .dtype = WICK_FLOAT32, .steps = 9, .batch = 1, .width = 512};
    declined = false;
    expect_success(gpu->routine.recur(0, &wide, &declined));
    ck_assert(declined);
    expect_limit(gpu->routine.sort(0, &(sort_problem){WICK_INT32, .rows = 1, .width = huge, .count = 1}));
    attention_problem attention = {false, WICK_FLOAT32, 1, 1, 1, huge, 1, 1, .scale = 1};
    expect_limit(gpu->routine.attend(0, &attention));
}
END_TEST

void add_gpu_routine_tests(TCase *tests) {
    tcase_add_test(tests, a_pool_may_need_64_bits);
    tcase_add_test(tests, a_long_running_sum_stays_accurate);
    tcase_add_test(tests, many_heads_get_the_gradients_of_one);
    tcase_add_test(tests, what_is_too_large_is_declined_or_refused);
}
