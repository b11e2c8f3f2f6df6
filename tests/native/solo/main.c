#include "../../support/runner.h"
#include "solo.h"

int main(void) {
    device = WICK_CPU;
    SRunner *runner = srunner_create(solo_suite());
    srunner_add_suite(runner, small_suite());
    return run_suites(runner);
}
