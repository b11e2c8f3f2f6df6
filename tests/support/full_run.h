#ifndef WICK_TESTS_SUPPORT_FULL_RUN_H
#define WICK_TESTS_SUPPORT_FULL_RUN_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Whether slow cases are wanted too. */
static inline bool is_full_run(void) {
    const char *setting = getenv("WICK_TEST_FULL");
    return setting && strcmp(setting, "1") == 0;
}

#endif
