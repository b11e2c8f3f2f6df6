#include "../../support/runner.h"
#include "support.h"

int main(void) {
    Suite *suite = suite_create("doctor");
    TCase *tests = tcase_create("doctor");
    tcase_set_timeout(tests, 120);
    tcase_add_checked_fixture(tests, enter_test_folder, remove_test_folder);
    add_report_tests(tests);
    add_fault_tests(tests);
    add_package_tests(tests);
    add_command_tests(tests);
    suite_add_tcase(suite, tests);
    return run_suites(srunner_create(suite));
}
