#include "os/mapped_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "os/file_limit.h"

void *os_map_shared(const char *path, size_t bytes) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
    if (file < 0)
        return NULL;
    /* With its blocks reserved, a full disk is an error now, and not a signal at some later write. */
    int error = os_file_may_reach(bytes) ? posix_fallocate(file, 0, (off_t)bytes) : errno;
    void *memory = error ? MAP_FAILED : mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    error = error ? error : errno;
    close(file);
    errno = error;
    return memory == MAP_FAILED ? NULL : memory;
}

void os_unmap(void *memory, size_t bytes) {
    munmap(memory, bytes);
}
