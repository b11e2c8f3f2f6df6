/* Shared libraries. */
#ifndef WICK_OS_LIBRARY_H
#define WICK_OS_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

enum { OS_PATH_MAX = 4096 };

/* Loads a library, privately and for good, by path or from the system's folders. On failure returns NULL and points
 * `why` at a text that lasts until this thread's next call here. */
void *os_library_open(const char *name, const char **why);

typedef void (*os_function)(void);

/* NULL if the library has no such function. */
os_function os_library_function(void *library, const char *name);

/* Writes the absolute path that `name` would have beside the library or program that this code is linked into. If
 * there is no such file and the program defines `wick_plugin_folder`, it is the path in that folder. */
bool os_path_beside_self(const char *name, char *path, size_t capacity);

#endif
