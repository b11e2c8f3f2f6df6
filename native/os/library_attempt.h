/* One try in a search for a library, which remembers the failure that is worth reporting. */
#ifndef WICK_OS_LIBRARY_ATTEMPT_H
#define WICK_OS_LIBRARY_ATTEMPT_H

#include <stdio.h>
#include <string.h>

#include "os/library_search.h"

typedef struct os_library_attempt {
    char path[OS_PATH_MAX];
    const char *why; /* it failed; it lasts as os_library_open's does */
    bool is_absent;
    char rejection[512]; /* in parentheses, why the first file that exists was of no use; it starts empty */
} os_library_attempt;

/* `folder` is empty for the system's paths, or if `name` is a path. */
static inline void *os_library_try(os_library_attempt *self, const char *folder, const char *name) {
    bool fits = snprintf(self->path, sizeof self->path, "%s%s%s", folder, *folder ? "/" : "", name) < OS_PATH_MAX;
    self->why = "the path is too long";
    void *library = !fits                     ? NULL
                    : strchr(self->path, '/') ? os_library_open(self->path, &self->why)
                                              : os_library_open_installed(self->path, &self->why);
    self->is_absent = !library && (!fits || os_library_is_absent(self->path, self->why));
    if (!library && !self->is_absent && !self->rejection[0])
        (void)snprintf(self->rejection, sizeof self->rejection, " (%.500s)", self->why);
    return library;
}

#endif
