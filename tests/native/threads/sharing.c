/* Threads that compute, differentiate, update and release the same tensors. */
#include "crowd.h"

enum { THREADS = 4, ROUNDS = 50, SIZE = 5000 };

static wick_tensor shared[ROUNDS];

static void read_each(int own) {
    (void)own;
    for (int i = 0; i < ROUNDS; i++) {
        meet();
        EXPECT(item(OP(select, shared[i], 0, 7)) == 7 + i);
    }
}

START_TEST(a_deferred_value_is_computed_once) {
    wick_tensor x = OP(arange, number(0), number(SIZE), number(1), WICK_FLOAT32, device);
    ck_assert_double_eq(item(OP(select, x, 0, 1)), 1);
    for (int i = 0; i < ROUNDS; i++)
        shared[i] = OP(add, x, number(i));
    int64_t programs = statistic("programs");
    run_crowd(THREADS, read_each);
    ck_assert_int_eq(statistic("programs") - programs, ROUNDS);
}
END_TEST

static void differentiate(int own) {
    (void)own;
    for (int i = 0; i < ROUNDS; i++) {
        backward(total(OP(mul, shared[0], number(2))));
        forget(0);
    }
}

START_TEST(passes_add_up_in_a_shared_variable) {
    shared[0] = variable(noise(LIST(SIZE)));
    run_crowd(THREADS, differentiate);
    ck_assert_double_eq(distance(gradient(shared[0]), number(2 * THREADS * ROUNDS)), 0);
}
END_TEST

static void add_to_own_row(int own) {
    wick_tensor row = OP(select, shared[0], 0, own);
    for (int i = 0; i < ROUNDS; i++)
        must(wick_add_inplace(0, row, number(1)));
}

START_TEST(writes_to_different_rows_all_land) {
    shared[0] = OP(zeros, LIST(THREADS, SIZE), WICK_FLOAT32, device);
    run_crowd(THREADS, add_to_own_row);
    ck_assert_double_eq(distance(shared[0], number(ROUNDS)), 0);
}
END_TEST

static void use_or_release(int own) {
    bool releases = own % 2;
    for (int i = 0; i < ROUNDS; i++) {
        meet();
        wick_tensor sum = 0;
        wick_error *error =
            releases ? wick_release(shared[i]) : wick_sum(0, shared[i], NULL, 0, false, WICK_DTYPE_AUTO, &sum);
        EXPECT(error ? wick_error_code(error) == WICK_ERROR_HANDLE : releases || item(kept(sum)) == SIZE);
        wick_error_free(error);
    }
}

START_TEST(a_release_during_a_call_gives_a_result_or_an_error) {
    for (int i = 0; i < ROUNDS; i++) {
        must(wick_zeros(0, LIST(SIZE), WICK_FLOAT32, device, &shared[i]));
        must(wick_bernoulli_inplace(0, shared[i], 1, 0));
    }
    run_crowd(THREADS, use_or_release);
}
END_TEST

Suite *sharing_suite(void) {
    return suite_of("sharing", (const TTest *[]){a_deferred_value_is_computed_once, passes_add_up_in_a_shared_variable,
                                                 writes_to_different_rows_all_land,
                                                 a_release_during_a_call_gives_a_result_or_an_error, NULL});
}
