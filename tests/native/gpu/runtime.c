/* AMD's own runtime, which has every function that the plug-in asks for. */
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "simulation.h"

START_TEST(the_real_runtime_loads) {
    int count = 0;
    expect_success(try_to_open());
    wick_error *error = gpu->count_devices(&count);
    /* Without the kernel's driver, there is surely no device. */
    if (error || access("/dev/kfd", F_OK) != 0)
        expect_error(error, WICK_ERROR_UNAVAILABLE, " failed with hipError");
    else
        ck_assert_int_gt(count, 0);
}
END_TEST

enum { CHOSEN_STATUS = 7 };

static void *ask_and_exit(void *unused) {
    int count = 0;
    (void)unused;
    (void)gpu->count_devices(&count);
    exit(CHOSEN_STATUS);
}

START_TEST(a_thread_that_did_not_load_it_may_use_it_and_exit) {
    pthread_t thread;
    expect_success(try_to_open());
    ck_assert_int_eq(pthread_create(&thread, NULL, ask_and_exit, NULL), 0);
    pthread_join(thread, NULL);
}
END_TEST

START_TEST(the_thread_that_loaded_it_may_too) {
    expect_success(try_to_open());
    ask_and_exit(NULL);
}
END_TEST

void add_gpu_runtime_tests(TCase *tests) {
    tcase_add_exit_test(tests, the_thread_that_loaded_it_may_too, CHOSEN_STATUS);
    tcase_add_test(tests, the_real_runtime_loads);
    tcase_add_exit_test(tests, a_thread_that_did_not_load_it_may_use_it_and_exit, CHOSEN_STATUS);
}
