#include "os/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/file_limit.h"
#include "os/private_folder.h"

bool os_output_directory(const char *path, char resolved[OS_PATH_MAX]) {
    struct stat status;
    os_make_folders(path);
    if (!realpath(path, resolved) || stat(resolved, &status) != 0)
        return false;
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode) && access(resolved, W_OK | X_OK) == 0;
}

int os_output_create_private(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

int os_output_claim(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, DEFFILEMODE);
    if (file < 0)
        return -1;
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        (void)close(file);
        errno = EWOULDBLOCK;
        return -1;
    }
    os_output_cut(file, 0);
    return file;
}

void os_output_remove(const char *path) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        (void)unlink(path);
}

bool os_output_write(int file, int64_t offset, const void *bytes, size_t size) {
    if (!os_file_may_reach((uint64_t)offset + size))
        return false;
    for (size_t done = 0; done < size;) {
        /* Not pwrite, where a thread can be cancelled, and which sanitizers forbid to read a whole stack. */
        long count = syscall(SYS_pwrite64, file, (const char *)bytes + done, size - done, offset + (int64_t)done);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return true;
}

void os_output_cut(int file, int64_t size) {
    if (os_file_may_reach((uint64_t)size))
        (void)!ftruncate(file, size);
}

void os_output_close(int file) {
    (void)close(file);
}

void os_output_to_terminal(const char *text, size_t size) {
    (void)!write(STDERR_FILENO, text, size);
}
