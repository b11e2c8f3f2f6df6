#ifndef WICK_TESTS_SUPPORT_THREAD_COUNT_H
#define WICK_TESTS_SUPPORT_THREAD_COUNT_H

#include <dirent.h>
#include <stdlib.h>

/* Those of this process, the caller's included. */
static inline int count_threads(void) {
    DIR *tasks = opendir("/proc/self/task");
    if (!tasks)
        abort();
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(tasks));)
        count += entry->d_name[0] != '.';
    closedir(tasks);
    return count;
}

#endif
