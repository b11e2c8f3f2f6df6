/* The process's signal handlers, its ancestors and its end. */
#ifndef WICK_OS_PROCESS_H
#define WICK_OS_PROCESS_H

#include <signal.h>

#include "os/library_search.h"

/* For undoing what a library does to the handlers that a managed host depends on. */
typedef struct os_signal_handlers {
    struct sigaction of[32];
} os_signal_handlers;

void os_save_handlers(os_signal_handlers *handlers);
void os_restore_handlers(const os_signal_handlers *handlers);

/* Visits the folder of each program that the process descends from, nearest first, until a visit returns true. */
bool os_each_ancestor_folder(os_folder_visitor visit, void *context);

/* Has `exit` call a function if the status is 0, though not in a forked child. There is room for one. */
void os_on_success(void (*function)(void));

#endif
