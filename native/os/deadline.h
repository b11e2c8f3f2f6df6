/* Calls into libraries that may wait for ever. */
#ifndef WICK_OS_DEADLINE_H
#define WICK_OS_DEADLINE_H

#include <stdbool.h>
#include <stdint.h>

/* Runs `body` on a thread of its own, and tells whether it has returned in time. If not, it may go on running. */
bool os_run_within(int64_t milliseconds, void (*body)(void));

#endif
