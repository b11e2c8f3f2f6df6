/* Many small updates in place, as an optimiser makes. */
#include <stdlib.h>
#include <string.h>

#include "simulation.h"

enum { UPDATES = 60, ROOM = 2600, STATES = 3 };

static float numbers[UPDATES][STATES + 1][ROOM], expected[UPDATES][STATES + 1][ROOM];
static program updates[UPDATES];
static const program *pointers[UPDATES];

/* Adds a multiple of a gradient to three arrays. With `is_mixed`, some gradients are transposed, some arrays are not
 * aligned, and the multiples differ. */
static mirror make_updates(bool is_mixed) {
    for (int i = 0; i < UPDATES * (STATES + 1) * ROOM; i++)
        numbers[i / ROOM / (STATES + 1)][i / ROOM % (STATES + 1)][i % ROOM] = (float)choose(1000);
    memcpy(expected, numbers, sizeof numbers);
    mirror copy = MIRROR(numbers);
    for (int u = 0; u < UPDATES; u++) {
        int64_t rows = ONE_OF(1, 2, 7, 50), columns = ONE_OF(1, 3, 8, 51), shift = is_mixed ? choose(2) : 0;
        int rate = is_mixed ? ONE_OF(2, 3) : 2;
        bool is_transposed = is_mixed && choose(2);
        float *first = (float *)(copy.data + u * sizeof *numbers) + shift;
        program *work = &updates[u];
        *work = (program){.name = "update", .ndim = 2, .shape = {rows, columns}};
        program_array gradient = {
            first + STATES * ROOM, WICK_FLOAT32, {is_transposed ? 1 : columns, is_transposed ? rows : 1}};
        int change =
            ADD_PRIMITIVE(work, OP_MUL, LANE_F32, add_load(work, gradient), add_constant(work, LANE_F32, rate));
        for (int s = 0; s < STATES; s++) {
            program_array state = {first + s * ROOM, WICK_FLOAT32, {columns, 1}};
            add_output(work, state, OUTPUT_STORE, ADD_PRIMITIVE(work, OP_ADD, LANE_F32, add_load(work, state), change));
            for (int64_t i = 0; i < rows * columns; i++)
                expected[u][s][shift + i] +=
                    (float)rate *
                    numbers[u][STATES][shift + i / columns * gradient.strides[0] + i % columns * gradient.strides[1]];
        }
        pointers[u] = work;
    }
    return copy;
}

static void expect_updates(mirror copy) {
    end_mirror(copy);
    ck_assert(memcmp((const char *)numbers, (const char *)expected, sizeof numbers) == 0);
}

START_TEST(a_batch_does_what_its_programs_do) {
    mirror copy = make_updates(true);
    for (int first = 0, count = 1; first < UPDATES; first += count, count = first == 1 ? 2 : UPDATES - first) {
        int done = 0;
        expect_success(gpu->extras->run_batch(0, pointers + first, count, &done));
        ck_assert_int_eq(done, count);
    }
    expect_updates(copy);
}
END_TEST

START_TEST(dozens_of_updates_take_two_launches_of_one_kernel) {
    open_simulated_gpu();
    mirror copy = make_updates(false);
    expect_success(gpu->extras->run_batch(0, pointers, UPDATES - 5, &(int){0}));
    ck_assert_int_eq(sim.launches(), 2);
    expect_success(gpu->extras->run_batch(0, pointers + UPDATES - 5, 5, &(int){0}));
    ck_assert_int_eq(sim.launches(), 3);
    ck_assert_int_eq(sim.calls("cuModuleLoadData"), 1);
    expect_updates(copy);
}
END_TEST

START_TEST(after_a_failure_only_the_leading_programs_have_run) {
    /* A cached kernel that fails to load would be compiled again. */
    if (_i == 0)
        setenv("WICK_CACHE_MEGABYTES", "0", 1);
    open_simulated_gpu();
    mirror copy = make_updates(true);
    int done = 0;
    sim.inject(_i == 0 ? "cuModuleLoadData" : "cuLaunchKernel", _i == 0 ? 2 : _i, 1);
    wick_error *error = gpu->extras->run_batch(0, pointers, UPDATES, &done);
    if (done < UPDATES)
        expect_error(error, WICK_ERROR_BACKEND, "failed");
    else /* the second try has made up for it */
        expect_success(error);
    expect_success(gpu->extras->run_batch(0, pointers + done, UPDATES - done, &done));
    expect_updates(copy);
}
END_TEST

void add_gpu_batch_tests(TCase *tests) {
    tcase_add_test(tests, a_batch_does_what_its_programs_do);
}

void add_gpu_batch_count_tests(TCase *tests) {
    tcase_add_test(tests, dozens_of_updates_take_two_launches_of_one_kernel);
    tcase_add_loop_test(tests, after_a_failure_only_the_leading_programs_have_run, 0, 4);
}
