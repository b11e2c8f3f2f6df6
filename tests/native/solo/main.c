#include "solo.h"

int main(void) {
    device = WICK_CPU;
    SRunner *runner = srunner_create(solo_suite());
    srunner_add_suite(runner, small_suite());
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
