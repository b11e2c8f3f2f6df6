/* Usage: replay_tests [cuda|hip [simulated]] */
#include <string.h>

#include "../../support/runner.h"
#include "replay.h"

int main(int argc, char **argv) {
    device = argc < 2 ? WICK_CPU : strcmp(argv[1], "hip") == 0 ? WICK_HIP : WICK_CUDA;
    SRunner *runner = srunner_create(values_suite());
    srunner_add_suite(runner, training_suite());
    if (argc > 1) {
        srunner_add_suite(runner, refusals_suite());
        srunner_add_suite(runner, graph_memory_suite());
    }
    if (argc > 2)
        srunner_add_suite(runner, driver_suite());
    return run_suites(runner);
}
