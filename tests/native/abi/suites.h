#ifndef WICK_TESTS_ABI_SUITES_H
#define WICK_TESTS_ABI_SUITES_H

#include "../../support/checks.h"

Suite *invoke_suite(void);
Suite *exports_suite(void);

#endif
