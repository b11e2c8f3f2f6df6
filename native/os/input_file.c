#include "os/input_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

static bool map(os_input *self) {
    struct stat status;
    if (fstat(self->file, &status) != 0)
        return false;
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
        return false;
    }
    self->size = status.st_size;
    self->modified = status.st_mtim;
    self->mapping = self->size ? mmap(NULL, (size_t)self->size, PROT_READ, MAP_PRIVATE, self->file, 0) : NULL;
    return self->mapping != MAP_FAILED;
}

bool os_input_open(os_input *self, const char *path) {
    self->file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (self->file < 0)
        return false;
    if (map(self))
        return true;
    int cause = errno;
    (void)close(self->file);
    errno = cause;
    return false;
}

/* The kernel makes the copy, because a page that is gone would end a process that touched it with SIGBUS. Where that
 * fails, or a sandbox forbids it, a plain read gets the bytes or the true cause. */
static ssize_t copy_some(const os_input *self, int64_t offset, void *to, size_t bytes) {
    ssize_t count =
        process_vm_readv(getpid(), &(struct iovec){to, bytes}, 1, &(struct iovec){self->mapping + offset, bytes}, 1, 0);
    return count > 0 ? count : pread(self->file, to, bytes, offset);
}

bool os_input_read(const os_input *self, int64_t offset, void *to, size_t bytes) {
    for (size_t done = 0; done < bytes;) {
        ssize_t count = copy_some(self, offset + (int64_t)done, (char *)to + done, bytes - done);
        if (count == 0)
            errno = ENODATA;
        if (count > 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool os_input_has_changed(const os_input *self) {
    struct stat status;
    return fstat(self->file, &status) == 0 &&
           (status.st_size != self->size || status.st_mtim.tv_sec != self->modified.tv_sec ||
            status.st_mtim.tv_nsec != self->modified.tv_nsec);
}

void os_input_close(os_input *self) {
    if (self->mapping)
        (void)munmap(self->mapping, (size_t)self->size);
    (void)close(self->file);
}
