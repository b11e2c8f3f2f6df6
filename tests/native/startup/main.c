#include <string.h>

#include "../../support/runner.h"
#include "support.h"

void expect_refusal(wick_error *error, const char *text) {
    const char *message = WICK(error_message)(error);
    ck_assert_msg(error && strstr(message, text), "\"%s\" lacks \"%s\"", message, text);
    WICK(error_free)(error);
}

/* The gradient of the sum of squares of (1, 2, 3) is (2, 4, 6). */
bool differentiates_on(wick_device device) {
    float data[] = {1, 2, 3};
    wick_tensor x, loss, gradient;
    wick_tensor_info info;
    return !WICK(from_data)(0, data, sizeof data, (int64_t[]){3}, 1, WICK_FLOAT32, device, &x) &&
           !WICK(set_requires_grad)(x, true) && !WICK(matmul)(0, x, x, &loss) &&
           !WICK(backward)(0, &loss, NULL, 1, NULL, 0, 0) && !WICK(grad)(x, &gradient) &&
           !WICK(read)(gradient, data, sizeof data) && !WICK(describe)(gradient, &info) && info.device == device &&
           data[0] == 2 && data[1] == 4 && data[2] == 6;
}

bool succeeded(pid_t child) {
    int status;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && !WEXITSTATUS(status);
}

int main(void) {
    Suite *suite = suite_create("startup");
    TCase *tests = tcase_create("startup");
    tcase_set_timeout(tests, 120);
    add_hook_tests(tests);
    add_lock_out_tests(tests);
    add_fork_tests(tests);
    add_settings_tests(tests);
    suite_add_tcase(suite, tests);
    return run_suites(srunner_create(suite));
}
