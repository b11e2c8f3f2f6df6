#include <dlfcn.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "reliability.h"

wick_tensor tensor_of(wick_dtype dtype, const double *elements, int64_t count) {
    wick_tensor x = OP(from_data, elements, count * (int64_t)sizeof(double), &count, 1, WICK_FLOAT64, WICK_CPU);
    return OP(to, OP(to, x, dtype, WICK_CPU, false), dtype, device, false);
}

void start_dry_run(void) {
    ck_assert_int_eq(setenv("WICK_SIM_DRY_RUN", "1", 1), 0);
}

int start_child(int (*work)(void)) {
    (void)fflush(NULL);
    pid_t child = fork();
    if (child < 0)
        ck_abort_msg("cannot fork");
    if (child)
        return child;
    int output = open("output", O_WRONLY | O_CREAT | O_APPEND, 0600);
    _exit(output < 0 || dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0 ? 2 : work());
}

int await_child(int child) {
    int status = 0;
    char text[2048] = "";
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    int output = open("output", O_RDWR);
    ck_assert(read(output, text, sizeof text - 1) >= 0 && ftruncate(output, 0) == 0 && close(output) == 0);
    ck_assert_msg(!text[0], "the child printed: %s", text);
    ck_assert_msg(WIFEXITED(status), "the child got the signal %d", WTERMSIG(status));
    return WEXITSTATUS(status);
}

void *simulated_function(const char *name) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW), *function = driver ? dlsym(driver, name) : NULL;
    if (!function)
        ck_abort_msg("the simulated driver is not the one loaded");
    return function;
}
