/* Usage: core_tests [cuda] */
#include "../../support/runner.h"
#include "support.h"

int main(int argc, char **argv) {
    (void)argv;
    device = argc > 1 ? WICK_CUDA : WICK_CPU;
    SRunner *runner = srunner_create(errors_suite());
    srunner_add_suite(runner, fusion_suite());
    srunner_add_suite(runner, layouts_suite());
    srunner_add_suite(runner, aliasing_suite());
    srunner_add_suite(runner, memory_suite());
    srunner_add_suite(runner, allocator_suite());
    srunner_add_suite(runner, attention_suite());
    if (device == WICK_CPU) {
        srunner_add_suite(runner, autograd_suite());
        srunner_add_suite(runner, functions_suite());
        srunner_add_suite(runner, hooks_suite());
        srunner_add_suite(runner, writes_suite());
    } else {
        srunner_add_suite(runner, streams_suite());
    }
    return run_suites(runner);
}
