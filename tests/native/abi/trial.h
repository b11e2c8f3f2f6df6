/* One call of an export through the table. */
#ifndef WICK_TESTS_ABI_TRIAL_H
#define WICK_TESTS_ABI_TRIAL_H

#include <stdbool.h>

#include "samples.h"

enum { MAX_PARAMETERS = 24 };

typedef struct trial {
    const wick_signature *signature;
    const sample *samples[MAX_PARAMETERS];
    void (*begin)(void); /* optional: runs once the arguments are made */
    void (*end)(void);   /* likewise, once the results have been used */
} trial;

/*
 * Makes the call on fresh objects, reads and differentiates the tensors that it leaves, and tells whether it succeeded.
 * Fails the test if an invalid argument is accepted, a failure breaks the ABI's conventions, or a handle leaks.
 */
bool trial_run(const trial *call);

#endif
