#include <stdlib.h>
#include <string.h>

#include "../../support/runner.h"
#include "support.h"

enum { SKIPPED = 77, TIMEOUT_SECONDS = 300 };

int main(void) {
    cpu = open_plug_in(PLUG_IN);
    device_properties properties;
    const char *level = getenv("WICK_CPU_LEVEL");
    if (!cpu->describe(0, &properties) && level && !strstr(properties.name, level))
        return SKIPPED;

    static const struct {
        const char *name;
        void (*add)(TCase *tests);
    } cases[] = {{"programs", add_program_tests},  {"reductions", add_reduction_tests}, {"math", add_math_tests},
                 {"division", add_division_tests}, {"matmul", add_matmul_tests},        {"random", add_random_tests},
                 {"system", add_system_tests}};
    Suite *suite = suite_create("cpu");
    for (int i = 0; i < COUNT(cases); i++) {
        TCase *tests = tcase_create(cases[i].name);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        cases[i].add(tests);
        suite_add_tcase(suite, tests);
    }
    return run_suites(srunner_create(suite));
}
