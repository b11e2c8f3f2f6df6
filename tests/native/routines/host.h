/* Stands in for libwick, so that a plug-in can be tested through its table. */
#ifndef WICK_TESTS_ROUTINES_HOST_H
#define WICK_TESTS_ROUTINES_HOST_H

#include "backends/backend.h"

struct wick_error {
    wick_status code;
    char message[1024];
};

/* Parts of the host's table, for a test that has a host of its own. */
wick_error *host_make_error(wick_status code, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *host_error_message(const wick_error *error);
void host_error_free(wick_error *error);
const char *host_setting(const char *name);

/* While set, borrowing fails. */
extern bool host_is_out_of_memory;

/* Loads a plug-in and returns its table, or ends the process. What it borrows comes full of NaNs, and ends the process
 * if it is given back with a write past its end. */
const backend *open_plug_in(const char *path);

#endif
