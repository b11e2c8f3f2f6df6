#include "os/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SIGNALS = sizeof(os_signal_handlers) / sizeof(struct sigaction) };

void os_save_handlers(os_signal_handlers *handlers) {
    for (int number = 1; number < SIGNALS; number++)
        sigaction(number, NULL, &handlers->of[number]);
}

void os_restore_handlers(const os_signal_handlers *handlers) {
    for (int number = 1; number < SIGNALS; number++)
        sigaction(number, &handlers->of[number], NULL);
}

static long parent_of(long process) {
    char path[64], line[256];
    long parent = 0;
    (void)snprintf(path, sizeof path, "/proc/%ld/status", process);
    FILE *status = fopen(path, "re");
    while (status && !parent && fgets(line, sizeof line, status))
        parent = strncmp(line, "PPid:", 5) == 0 ? strtol(line + 5, NULL, 10) : 0;
    if (status)
        (void)fclose(status);
    return parent;
}

bool os_each_ancestor_folder(os_folder_visitor visit, void *context) {
    for (long process = getppid(); process > 0; process = parent_of(process)) {
        char link[64], program[OS_PATH_MAX];
        (void)snprintf(link, sizeof link, "/proc/%ld/exe", process);
        if (!realpath(link, program))
            continue;
        *strrchr(program, '/') = '\0';
        if (visit(program, context))
            return true;
    }
    return false;
}

static void (*at_success)(void);

static void exiting(int status, void *process) {
    if (!status && getpid() == (intptr_t)process)
        at_success();
}

void os_on_success(void (*function)(void)) {
    at_success = function;
    on_exit(exiting, (void *)(intptr_t)getpid());
}
