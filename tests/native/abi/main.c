#include "../../support/runner.h"
#include "suites.h"

int main(void) {
    SRunner *runner = srunner_create(invoke_suite());
    srunner_add_suite(runner, exports_suite());
    return run_in_scratch_folder(runner);
}
