/* Who the calling thread is. All of it is async-signal-safe. */
#ifndef WICK_OS_IDENTITY_H
#define WICK_OS_IDENTITY_H

#include <stdbool.h>

int os_process_id(void);
int os_thread_id(void);
const char *os_program_name(void);

/* Whether `os_start_worker`, in any of Wick's libraries, made it. */
bool os_is_worker(void);

#endif
