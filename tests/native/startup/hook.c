/* What loading does, and what it leaves for later. */
#include <pthread.h>
#include <sys/resource.h>

#include "../../support/thread_count.h"
#include "support.h"

START_TEST(loading_opens_the_driver_and_does_no_more) {
    ck_assert_ptr_null(loaded_driver());
    ck_assert_ptr_nonnull(dlopen("libwick.so", RTLD_NOW));
    ck_assert_ptr_nonnull(loaded_driver());
    ck_assert_int_eq(SIMULATOR(call_count)("cuInit"), 0);
    ck_assert_int_eq(count_threads(), 1);

    /* There is no child now, and none has come and gone. */
    struct rusage children;
    ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), -1);
    ck_assert_int_eq(getrusage(RUSAGE_CHILDREN, &children), 0);
    ck_assert_int_eq(children.ru_minflt, 0);
}
END_TEST

START_TEST(backward_on_the_cpu_does_not_lock_cuda_out) {
    ck_assert(differentiates_on(WICK_CPU));
    ck_assert_int_eq(SIMULATOR(call_count)("cuInit"), 0);
    int32_t count;
    CALL(device_count, WICK_CUDA, &count);
    ck_assert_int_eq(count, 2);
    ck_assert(differentiates_on(WICK_CUDA));
}
END_TEST

START_TEST(questions_make_no_context) {
    const char *text, *chooser;
    int64_t bytes;
    CALL(device_name, WICK_CUDA + 1, &text);
    CALL(device_architecture, WICK_CUDA + 1, &text);
    ck_assert_str_eq(text, "sm_90");
    CALL(device_memory, WICK_CUDA, &bytes);
    ck_assert_int_eq(bytes, 16LL << 30);
    CALL(device_statistic, WICK_CUDA, "reserved_bytes.all.current", &bytes);
    CALL(device_empty_cache, WICK_CUDA);
    CALL(device_manual_seed, WICK_CUDA, 1);
    CALL(module_loading, WICK_CUDA, &text, &chooser);
    ck_assert(differentiates_on(WICK_CPU));
    ck_assert_uint_eq(SIMULATOR(contexts)(), 0);
}
END_TEST

static void *finalize(void *tensor) {
    CALL(release, *(wick_tensor *)tensor);
    CALL(device_empty_cache, WICK_CUDA + 1);
    return NULL;
}

START_TEST(work_on_one_device_makes_no_context_on_another) {
    wick_tensor x;
    pthread_t thread;
    CALL(from_data, 0, (float[]){1}, sizeof(float), NULL, 0, WICK_FLOAT32, WICK_CUDA + 1, &x);
    ck_assert_int_eq(pthread_create(&thread, NULL, finalize, &x), 0);
    pthread_join(thread, NULL);
    ck_assert(differentiates_on(WICK_CUDA + 1));
    ck_assert_uint_eq(SIMULATOR(contexts)(), 1 << 1);
}
END_TEST

void add_hook_tests(TCase *tests) {
    tcase_add_test(tests, loading_opens_the_driver_and_does_no_more);
    tcase_add_test(tests, backward_on_the_cpu_does_not_lock_cuda_out);
    tcase_add_test(tests, questions_make_no_context);
    tcase_add_test(tests, work_on_one_device_makes_no_context_on_another);
}
