/* Writing a file that takes another's place in one step, or not at all. A failure sets errno. */
#ifndef WICK_OS_REPLACEMENT_H
#define WICK_OS_REPLACEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "os/library.h"

typedef struct os_replacement {
    int folder, file;
    char name[OS_PATH_MAX]; /* in the folder, once symbolic links have been followed */
    char draft[32];         /* the new file's name there; empty while it has none */
} os_replacement;

/* Starts a file that will have `size` bytes, and the owner and permissions of the one that is there, if one is. That
 * must be writable and ordinary: a directory gives EISDIR, and a pipe or a device ESPIPE. */
bool os_replacement_begin(os_replacement *self, const char *path, int64_t size);

/* Writes, and has the disk start on those bytes, so that little is left for the commit to wait for. */
bool os_replacement_write(const os_replacement *self, int64_t offset, const void *bytes, size_t size);

/* Puts the file on the disk, and then in its place. */
bool os_replacement_commit(os_replacement *self);

/* Follows every begin, successful or not. What has not been committed vanishes. */
void os_replacement_end(os_replacement *self);

#endif
