/* For suites that write files. */
#ifndef WICK_TESTS_ABI_SCRATCH_H
#define WICK_TESTS_ABI_SCRATCH_H

#include <check.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static inline int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

/* Runs the suites in a new folder, which it then removes, and gives the program's exit status. */
static inline int run_in_scratch_folder(SRunner *runner) {
    char scratch[] = P_tmpdir "/wick-test-XXXXXX";
    if (!mkdtemp(scratch) || chdir(scratch) != 0)
        return 2;
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0 || failed != 0;
}

#endif
