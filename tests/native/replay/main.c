/* Usage: replay_tests [cuda|hip [simulated]] */
#include <string.h>

#include "replay.h"

int main(int argc, char **argv) {
    device = argc < 2 ? WICK_CPU : strcmp(argv[1], "hip") == 0 ? WICK_HIP : WICK_CUDA;
    SRunner *runner = srunner_create(values_suite());
    srunner_add_suite(runner, training_suite());
    if (argc > 1)
        srunner_add_suite(runner, refusals_suite());
    if (argc > 2)
        srunner_add_suite(runner, driver_suite());
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
