/* What every suite that calls the ABI needs. */
#ifndef WICK_TESTS_SUPPORT_CHECKS_H
#define WICK_TESTS_SUPPORT_CHECKS_H

#include <check.h>
#include <wick/wick.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Fails the test with the error's message. Unlike ck_assert it costs nothing on success, so loops may call it. */
static inline void must(wick_error *error) {
    if (error)
        ck_abort_msg("%s", wick_error_message(error));
}

#endif
