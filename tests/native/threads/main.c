/* Usage: thread_tests [cuda] */
#include "../../support/runner.h"
#include "crowd.h"

int main(int argc, char **argv) {
    (void)argv;
    device = argc > 1 ? WICK_CUDA : WICK_CPU;
    SRunner *runner = srunner_create(sharing_suite());
    srunner_add_suite(runner, serving_suite());
    srunner_add_suite(runner, tensors_suite());
    srunner_add_suite(runner, objects_suite());
    srunner_add_suite(runner, collection_suite());
    if (device == WICK_CPU)
        srunner_add_suite(runner, handover_suite());
    return run_suites(runner);
}
