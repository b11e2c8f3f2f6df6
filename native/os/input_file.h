/* Reading a file through a mapping. A failure sets errno. */
#ifndef WICK_OS_INPUT_FILE_H
#define WICK_OS_INPUT_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

typedef struct os_input {
    int file;
    int64_t size;
    struct timespec modified;
    char *mapping; /* NULL if it is empty */
} os_input;

/* Takes only an ordinary file: a directory gives EISDIR, and a pipe or a device ESPIPE, without waiting. */
bool os_input_open(os_input *self, const char *path);

/* Copies bytes that lie within `size`. A file that has shrunk, or a bad disk, makes this fail, and raises no signal. */
bool os_input_read(const os_input *self, int64_t offset, void *to, size_t bytes);

/* Whether the file has been written to since it was opened. Replacing or removing it does not count. */
bool os_input_has_changed(const os_input *self);

void os_input_close(os_input *self);

#endif
