/* Usage: reliability_tests [cuda] */
#include "../../support/runner.h"
#include "reliability.h"

int main(int argc, char **argv) {
    (void)argv;
    device = argc > 1 ? WICK_CUDA : WICK_CPU;
    if (is_full_run() && setenv("CK_TIMEOUT_MULTIPLIER", "30", 0) != 0)
        return 2;
    SRunner *runner = srunner_create(values_suite());
    srunner_add_suite(runner, limits_suite());
    srunner_add_suite(runner, hosts_suite());
    srunner_add_suite(runner, deferred_suite());
    srunner_add_suite(runner, training_suite());
    srunner_add_suite(runner, start_suite());
    srunner_add_suite(runner, growth_suite());
    srunner_add_suite(runner, soak_suite());
    if (device == WICK_CPU)
        srunner_add_suite(runner, every_export_suite());
    else
        srunner_add_suite(runner, kernel_cache_suite());
    return run_in_scratch_folder(runner);
}
