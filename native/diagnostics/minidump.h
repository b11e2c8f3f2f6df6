/* Writing a minidump of this process. */
#ifndef WICK_DIAGNOSTICS_MINIDUMP_H
#define WICK_DIAGNOSTICS_MINIDUMP_H

#include "os/fatal_signals.h"

/* Writes and closes `file`. The fault is the calling thread's, and has the signal 0 if the dump was asked for.
 * Async-signal-safe, for one thread at a time. Sets errno on failure. */
bool minidump_write(int file, const os_fault *fault);

#endif
