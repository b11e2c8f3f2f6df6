/* Usage: exchange_tests [cuda|hip] */
#include "../../support/runner.h"
#include "exchange.h"

int main(int argc, char **argv) {
    device = argc < 2 ? WICK_CPU : strcmp(argv[1], "hip") == 0 ? WICK_HIP : WICK_CUDA;
    SRunner *runner = srunner_create(dictionaries_suite());
    srunner_add_suite(runner, optimizers_suite());
    srunner_add_suite(runner, files_suite());
    srunner_add_suite(runner, loans_suite());
    if (device == WICK_CPU) {
        srunner_add_suite(runner, dlpack_suite());
        srunner_add_suite(runner, damage_suite());
        srunner_add_suite(runner, replacing_suite());
    }
    return run_in_scratch_folder(runner);
}
