/* The start of a file as memory. A failure sets errno. */
#ifndef WICK_OS_MAPPED_FILE_H
#define WICK_OS_MAPPED_FILE_H

#include <stddef.h>

/* Writes to the memory go to the file, which is made or lengthened if need be. NULL on failure. */
void *os_map_shared(const char *path, size_t bytes);
void os_unmap(void *memory, size_t bytes);

#endif
