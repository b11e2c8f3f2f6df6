#include "simulation.h"

#include <ftw.h>
#include <glob.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/library.h"

struct simulator sim;
bool keeps_loans;
int warning_count;
char last_warning[1024];
char test_folder[OS_PATH_MAX / 2];

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char kept_log[1 << 16], fixed_settings[4096];

__attribute__((format(printf, 2, 3))) static void keep_line(log_level level, const char *format, ...) {
    char line[sizeof last_warning];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&lock);
    size_t length = strlen(kept_log);
    snprintf(kept_log + length, sizeof kept_log - length, "%s\n", line);
    if (level <= LOG_WARNING) {
        warning_count++;
        memcpy(last_warning, line, sizeof line);
    }
    pthread_mutex_unlock(&lock);
}

bool has_logged(const char *words) {
    return strstr(kept_log, words);
}

static void fix(const char *name) {
    pthread_mutex_lock(&lock);
    if (!is_fixed(name))
        snprintf(strchr(fixed_settings, '\0'), 64, "%s ", name);
    pthread_mutex_unlock(&lock);
}

bool is_fixed(const char *name) {
    return strstr(fixed_settings, name);
}

/* A thread's loans are all on the device of its last. */
static _Thread_local int lender;

static wick_error *lend(wick_device device, size_t bytes, block **loan, void **data) {
    lender = device % WICK_DEVICES_PER_KIND;
    wick_error *error = gpu->allocate(lender, bytes, data);
    *loan = error ? NULL : *data;
    return error;
}

static void take_back(block *loan) {
    if (!keeps_loans)
        gpu->deallocate(lender, loan, 0);
}

static void make_test_folder(void) {
    snprintf(test_folder, sizeof test_folder, "%s/test-XXXXXX", vendor->folder);
    ck_assert_ptr_nonnull(mkdtemp(test_folder));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_test_folder(void) {
    ck_assert_int_eq(nftw(test_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

void use_test_folder(TCase *tests) {
    tcase_add_checked_fixture(tests, make_test_folder, remove_test_folder);
}

const char *path_in_test_folder(const char *name) {
    static char path[OS_PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", test_folder, name);
    return path;
}

static const char *simulated(const char *name) {
    static char path[OS_PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", vendor->folder, name);
    return path;
}

void provide_as(const char *name, const char *place) {
    char path[OS_PATH_MAX];
    snprintf(path, sizeof path, "%s", path_in_test_folder(place));
    for (char *slash = strchr(path + strlen(test_folder), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    ck_assert_int_eq(symlink(simulated(name), path), 0);
}

void provide(const char *name) {
    provide_as(name, name);
}

void load_simulator(const char *folder) {
    const char *why = "";
    void *driver = os_library_open(simulated(vendor->driver), &why);
    ck_assert_msg(driver, "%s", why);
#define FIND(field, name) sim.field = (__typeof__(name) *)os_library_function(driver, #name)
    FIND(calls, wick_sim_call_count);
    FIND(inject, wick_sim_fail);
    FIND(launches, wick_sim_launches);
    FIND(bytes_moved, wick_sim_bytes_moved);
    FIND(races, wick_sim_races);
    FIND(contexts, wick_sim_contexts);
    setenv(vendor->path_setting, folder, 1);
}

wick_error *try_to_open(void) {
    static const backend_host host = {
        host_make_error,       host_error_message, host_error_free, keep_line, host_setting, fix, lend,
        .give_back = take_back};
    const char *why = "";
    void *library = os_library_open(vendor->plug_in, &why);
    ck_assert_msg(library, "%s", why);
    return ((backend_open_function)os_library_function(library, "wick_backend_open"))(&host, &gpu);
}

void open_simulated_gpu(void) {
    load_simulator(vendor->folder);
    expect_success(try_to_open());
}

void hide_toolkits(void) {
    static const char *const names[] = {"CUDA_HOME",    "CUDA_PATH",   "ROCM_PATH", "HIP_PATH",
                                        "CONDA_PREFIX", "VIRTUAL_ENV", "HOME"};
    for (int i = 0; i < COUNT(names); i++)
        unsetenv(names[i]);
}

void open_with_only_the_driver(void) {
    hide_toolkits();
    load_simulator(test_folder);
    expect_success(try_to_open());
}

static int finds_a_library(void) {
    static const char *const libraries[][7] = {{"libcuda.so.1", "libnvrtc.so.12", "libnvrtc.so.13", "libcublasLt.so.12",
                                                "libcublasLt.so.13", "libcudnn_graph.so.9"},
                                               {"libamdhip64.so.6", "libhiprtc.so.6", "libhipblas.so.2"}};
    for (const char *const *name = libraries[is_hip()]; *name; name++)
        if (os_library_open(*name, &(const char *){NULL}))
            return true;
    return glob(is_hip() ? "/opt/rocm*" : "{/usr/local/cuda*,/opt/cuda,/usr{,/local}/lib*/python3*/*-packages/nvidia}",
                GLOB_BRACE, NULL, &(glob_t){0}) == 0;
}

bool has_real_libraries(void) {
    bool is_installed = in_child(finds_a_library);
    if (is_installed)
        puts("Skipping tests of missing libraries: this machine has the vendor's own");
    return is_installed;
}

void expect_error(wick_error *error, wick_status code, const char *words) {
    ck_assert_msg(error, "no error says \"%s\"", words);
    ck_assert_msg(error->code == code && strstr(error->message, words), "error %d: %s", error->code, error->message);
    free(error);
}

int in_child(int (*function)(void)) {
    pid_t child = fork();
    if (child == 0)
        _exit(function());
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
