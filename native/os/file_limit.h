/* The process's limit on the size of a file. To write past it ends the process with SIGXFSZ. */
#ifndef WICK_OS_FILE_LIMIT_H
#define WICK_OS_FILE_LIMIT_H

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/resource.h>

/* If not, sets errno. */
static inline bool os_file_may_reach(uint64_t size) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur)
        return true;
    errno = EFBIG;
    return false;
}

#endif
