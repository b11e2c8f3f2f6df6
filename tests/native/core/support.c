#include "support.h"

#include <pthread.h>
#include <string.h>

wick_device device = WICK_CPU;

static _Thread_local wick_handle handles[1 << 13];
static _Thread_local size_t handle_count;

wick_handle kept(wick_handle handle) {
    if (handle_count == LENGTH(handles))
        ck_abort_msg("too many kept handles");
    return handles[handle_count++] = handle;
}

void forget(wick_handle survivor) {
    bool is_kept = false;
    while (handle_count) {
        wick_handle each = handles[--handle_count];
        is_kept |= each == survivor;
        if (each != survivor)
            must(wick_release(each));
    }
    if (is_kept)
        kept(survivor);
}

wick_number number(double value) {
    wick_number result;
    must(wick_number_real(value, &result));
    return kept(result);
}

wick_tensor noise(const int64_t *shape, int64_t ndim) {
    wick_tensor x = OP(zeros, shape, ndim, WICK_FLOAT32, device);
    must(wick_uniform_inplace(0, x, -1, 1, 0));
    return x;
}

wick_tensor variable(wick_tensor x) {
    must(wick_set_requires_grad(x, true));
    return x;
}

wick_tensor gradient(wick_tensor x) {
    wick_tensor result;
    must(wick_grad(x, &result));
    return kept(result);
}

wick_tensor total(wick_tensor x) {
    return OP(sum, x, NULL, 0, false, WICK_DTYPE_AUTO);
}

void backward(wick_tensor output) {
    must(wick_backward(0, &output, NULL, 1, NULL, 0, 0));
}

double item(wick_tensor x) {
    wick_dtype dtype;
    double real;
    int64_t integer;
    must(wick_item(x, &dtype, &real, &integer));
    return real;
}

double distance(wick_tensor a, wick_tensor b) {
    return item(OP(amax, OP(abs, OP(sub, a, b)), NULL, 0, false));
}

int64_t statistic(const char *name) {
    int64_t value;
    must(wick_device_statistic(device, name, &value));
    return value;
}

void expect_error(wick_error *error, wick_status code, const char *const *texts) {
    const char *message = wick_error_message(error);
    ck_assert_msg(wick_error_code(error) == code, "expected the code %d, but got %d: %s", code, wick_error_code(error),
                  message);
    for (; *texts; texts++)
        ck_assert_msg(strstr(message, *texts), "\"%s\" lacks \"%s\"", message, *texts);
    wick_error_free(error);
}

double on_a_small_stack(void *(*work)(void *)) {
    pthread_attr_t attributes;
    pthread_t thread;
    double result = 0;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 512 << 10);
    ck_assert_int_eq(pthread_create(&thread, &attributes, work, &result), 0);
    pthread_join(thread, NULL);
    return result;
}

static void set_up(void) {
    must(wick_manual_seed(1));
}

static void tear_down(void) {
    forget(0);
    ck_assert_int_eq(wick_live_handles(), 0);
    ck_assert_int_eq(statistic("allocated_bytes.all.current"), 0);
}

Suite *suite_of(const char *name, const TTest *const *tests) {
    Suite *suite = suite_create(name);
    TCase *cases = tcase_create(name);
    tcase_set_timeout(cases, 120);
    tcase_add_checked_fixture(cases, set_up, tear_down);
    for (; *tests; tests++)
        tcase_add_test(cases, *tests);
    suite_add_tcase(suite, cases);
    return suite;
}
