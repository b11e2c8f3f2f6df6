/* Running Check's suites. Each function frees the runner, and gives the program's exit status. */
#ifndef WICK_TESTS_SUPPORT_RUNNER_H
#define WICK_TESTS_SUPPORT_RUNNER_H

#include <check.h>
#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* To run nothing is a failure, or a name in CK_RUN_SUITE that had gone out of date would pass for ever. */
static inline int run_suites(SRunner *runner) {
    srunner_run_all(runner, CK_ENV);
    bool has_passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

static inline int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

/* In a new folder, which it then removes. */
static inline int run_in_scratch_folder(SRunner *runner) {
    char scratch[] = P_tmpdir "/wick-test-XXXXXX";
    if (!mkdtemp(scratch) || chdir(scratch) != 0)
        return EXIT_FAILURE;
    int status = run_suites(runner);
    return nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0 ? status : EXIT_FAILURE;
}

#endif
