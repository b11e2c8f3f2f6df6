/* What loading does, and what it leaves for later. */
#include <pthread.h>
#include <string.h>
#include <sys/resource.h>

#include "../../support/thread_count.h"
#include "support.h"

int cuDeviceGetCount(int *count);
int cuDevicePrimaryCtxGetState(int device, unsigned *flags, int *is_active);

static bool has_driver_started(void) {
    enum { NOT_INITIALIZED = 3 };
    return FUNCTION(loaded_driver(), cuDeviceGetCount)(&(int){0}) != NOT_INITIALIZED;
}

/* A bit for each device that has one. */
static uint64_t contexts(void) {
    uint64_t devices = 0;
    int count = 0, is_active = 0;
    ck_assert_int_eq(FUNCTION(loaded_driver(), cuDeviceGetCount)(&count), 0);
    for (int i = 0; i < count; i++) {
        ck_assert_int_eq(FUNCTION(loaded_driver(), cuDevicePrimaryCtxGetState)(i, &(unsigned){0}, &is_active), 0);
        devices |= (uint64_t)(is_active != 0) << i;
    }
    return devices;
}

static wick_device last_gpu(void) {
    int32_t count;
    CALL(device_count, WICK_CUDA, &count);
    ck_assert_int_gt(count, 0);
    return WICK_CUDA + count - 1;
}

START_TEST(loading_opens_the_driver_and_does_no_more) {
    ck_assert_ptr_null(loaded_driver());
    ck_assert_ptr_nonnull(dlopen("libwick.so", RTLD_NOW));
    ck_assert_ptr_nonnull(loaded_driver());
    ck_assert(!has_driver_started());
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
    ck_assert(!has_driver_started());
    ck_assert(differentiates_on(WICK_CUDA));
    ck_assert(has_driver_started());
}
END_TEST

START_TEST(questions_make_no_context) {
    const char *text, *chooser;
    int64_t bytes;
    CALL(device_name, last_gpu(), &text);
    CALL(device_architecture, last_gpu(), &text);
    ck_assert(is_simulated() ? strcmp(text, "sm_90") == 0 : strncmp(text, "sm_", 3) == 0);
    CALL(device_memory, WICK_CUDA, &bytes);
    ck_assert(is_simulated() ? bytes == 16LL << 30 : bytes > 0);
    CALL(device_statistic, WICK_CUDA, "reserved_bytes.all.current", &bytes);
    CALL(device_empty_cache, WICK_CUDA);
    CALL(device_manual_seed, WICK_CUDA, 1);
    CALL(module_loading, WICK_CUDA, &text, &chooser);
    ck_assert(differentiates_on(WICK_CPU));
    ck_assert_uint_eq(contexts(), 0);
}
END_TEST

static void *finalize(void *tensor) {
    CALL(release, *(wick_tensor *)tensor);
    CALL(device_empty_cache, last_gpu());
    return NULL;
}

START_TEST(work_on_one_device_makes_no_context_on_another) {
    wick_tensor x;
    pthread_t thread;
    CALL(from_data, 0, (float[]){1}, sizeof(float), NULL, 0, WICK_FLOAT32, last_gpu(), &x);
    ck_assert_int_eq(pthread_create(&thread, NULL, finalize, &x), 0);
    pthread_join(thread, NULL);
    ck_assert(differentiates_on(last_gpu()));
    ck_assert_uint_eq(contexts(), (uint64_t)1 << (last_gpu() - WICK_CUDA));
}
END_TEST

void add_hook_tests(TCase *tests) {
    tcase_add_test(tests, loading_opens_the_driver_and_does_no_more);
    tcase_add_test(tests, backward_on_the_cpu_does_not_lock_cuda_out);
    tcase_add_test(tests, questions_make_no_context);
    tcase_add_test(tests, work_on_one_device_makes_no_context_on_another);
}
