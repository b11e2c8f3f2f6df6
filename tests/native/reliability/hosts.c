/* What a host does to its process. */
#include <locale.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/mapped_file.h"
#include "os/output_file.h"
#include "os/private_folder.h"

#include "model.h"

static model held;

static void release_everything(void) {
    model_free(&held);
    wick_error_free(wick_device_empty_cache(device));
}

static void train(model *self) {
    must(run_stage(self, STAGE_GRADIENTS));
    must(run_stage(self, STAGE_UPDATE));
}

static bool is_handler_first;

/* A handler that is registered before the driver starts runs after it has shut down. */
static int exit_with_a_handler(void) {
    if (is_handler_first && atexit(release_everything) != 0)
        return 2;
    held = model_new();
    train(&held);
    must(wick_mul_inplace(0, noise(LIST(2000)), number(2)));
    exit(!is_handler_first && atexit(release_everything) != 0);
}

START_TEST(an_exit_handler_may_free_tensors) {
    for (int first = 0; first < 2; first++) {
        is_handler_first = first;
        ck_assert_int_eq(await_child(start_child(exit_with_a_handler)), 0);
    }
}
END_TEST

static atomic_int stages_run;
static unsigned delay;

/* Once the driver has shut down, stages fail. */
static void *train_for_ever(void *unused) {
    for (;; stages_run++)
        wick_error_free(run_stage(&held, stages_run % 2));
    return unused;
}

static void linger(void) {
    usleep(5000);
}

static int exit_during_work(void) {
    pthread_t thread;
    if (atexit(linger) != 0)
        return 2;
    held = model_new();
    held.batch = device == WICK_CPU ? 32 : 2; /* enough for the CPU's workers */
    held.side = device == WICK_CPU ? 20 : 4;
    if (pthread_create(&thread, NULL, train_for_ever, NULL) != 0)
        return 2;
    while (stages_run < 2 && delay)
        usleep(100);
    usleep(delay);
    exit(0);
}

START_TEST(a_thread_may_be_computing_at_exit) {
    for (delay = 0; delay < (is_full_run() ? 50000 : 2000); delay += 500)
        ck_assert_int_eq(await_child(start_child(exit_during_work)), 0);
}
END_TEST

/* In glibc's format, since a machine may have no locale but C. */
static void write_comma_locale(void) {
    static const struct {
        uint32_t magic, count, places[6], wide_point, wide_separator;
        char texts[20];
    } numeric = {0x20031115 ^ LC_NUMERIC, 6, {40, 42, 44, 32, 36, 46}, ',', '.', ",\0.\0\3\0UTF-8"};
    char folder[OS_PATH_MAX];
    ck_assert(getcwd(folder, sizeof folder) && setenv("LOCPATH", folder, 1) == 0 && mkdir("comma", 0700) == 0);
    write_file("comma/LC_NUMERIC", &numeric, sizeof numeric);
}

static void expect_a_comma(void) {
    char text[8];
    (void)snprintf(text, sizeof text, "%.1f", 0.5);
    ck_assert_str_eq(text, "0,5");
    ck_assert_str_eq(setlocale(LC_NUMERIC, NULL), "comma");
}

START_TEST(a_decimal_comma_changes_nothing) {
    write_comma_locale();
    ck_assert(setenv("WICK_CACHE_MEGABYTES", "0", 1) == 0 && setlocale(LC_NUMERIC, "comma"));
    expect_a_comma();
    wick_tensor x = TENSOR_OF(WICK_FLOAT32, 0.25, 1000.5);
    EXPECT_ELEMENTS(OP(add, OP(mul, x, number(1.5)), number(1234.125)), 1234.5, 2734.875);
    ck_assert_double_eq_tol(item(OP(erf, OP(select, x, 0, 0))), 0.2763263902, 1e-6);
    must(wick_safetensors_save(DICTIONARY({"x", counted(1500, WICK_INT16)}), "numbers"));
    expect_same(got(loaded("numbers"), "x"), counted(1500, WICK_INT16));
    expect_a_comma();
}
END_TEST

/* As under `ulimit -f`. A write that begins at the limit ends the process with SIGXFSZ. */
static int write_past_the_limit(void) {
    os_folder cache;
    int trace = os_output_claim("trace");
    if (trace < 0 || !os_folder_open_private("cache", &cache) || setrlimit(RLIMIT_FSIZE, &(struct rlimit){0}) != 0)
        return 2;
    return os_folder_write(cache, "kernel", "bytes", 5) || os_output_write(trace, 0, "bytes", 5) ||
           os_map_shared("shared", 4096);
}

START_TEST(no_file_raises_a_signal_at_the_limit_on_sizes) {
    ck_assert_int_eq(await_child(start_child(write_past_the_limit)), 0);
}
END_TEST

Suite *hosts_suite(void) {
    return suite_of("hosts", (const TTest *[]){an_exit_handler_may_free_tensors, a_thread_may_be_computing_at_exit,
                                               a_decimal_comma_changes_nothing,
                                               no_file_raises_a_signal_at_the_limit_on_sizes, NULL});
}
