#include "os/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "os/entropy.h"
#include "os/file_limit.h"
#include "os/output_file.h"

enum { MAX_LINKS = 40 };

#define OWN_FILES "/proc/self/fd"
#define ACCESS_LIST "system.posix_acl_access"

static bool refuse(int cause) {
    errno = cause;
    return false;
}

/* Moves to the folder of a path, which is relative to the present one, and keeps its last part as the name. */
static bool enter(os_replacement *self, char *path) {
    char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    if (!*name)
        return refuse(slash ? EISDIR : ENOENT);
    memcpy(self->name, name, strlen(name) + 1);
    *name = '\0';
    int folder = openat(self->folder, slash ? path : ".", O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return false;
    if (self->folder >= 0)
        (void)close(self->folder);
    self->folder = folder;
    return true;
}

/* Not realpath, which fails for a link to a file that does not exist yet. */
static bool follow_links(os_replacement *self, const char *path) {
    char next[OS_PATH_MAX];
    ssize_t length = snprintf(next, sizeof next, "%s", path);
    for (int links = 0; links <= MAX_LINKS; links++) {
        if (length >= (ssize_t)sizeof next)
            return refuse(ENAMETOOLONG);
        next[length] = '\0';
        if (!enter(self, next))
            return false;
        if ((length = readlinkat(self->folder, self->name, next, sizeof next)) < 0)
            return errno == EINVAL || errno == ENOENT;
    }
    return refuse(ELOOP);
}

static void choose_draft_name(os_replacement *self) {
    (void)snprintf(self->draft, sizeof self->draft, ".wick-%016" PRIx64, os_entropy() ^ (uint64_t)getpid());
}

/* A file without a name goes with the process, however that ends. Some file systems, such as NFS, have none. */
static bool create(os_replacement *self, mode_t mode) {
    if (access(OWN_FILES, X_OK) == 0 &&
        (self->file = openat(self->folder, ".", O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)) >= 0)
        return true;
    choose_draft_name(self);
    if ((self->file = openat(self->folder, self->draft, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode)) < 0)
        self->draft[0] = '\0';
    return self->file >= 0;
}

/* As far as this user may, and the file system can. A group that is not the earlier one gets only what all had. */
static void inherit(const os_replacement *self, const char *path, const struct stat *earlier) {
    char list[4096];
    mode_t mode = earlier->st_mode & ACCESSPERMS;
    bool same_group = fchown(self->file, earlier->st_uid, earlier->st_gid) == 0 ||
                      fchown(self->file, (uid_t)-1, earlier->st_gid) == 0;
    ssize_t length = getxattr(path, ACCESS_LIST, list, sizeof list);
    if (length > 0)
        (void)fsetxattr(self->file, ACCESS_LIST, list, (size_t)length, 0);
    else
        (void)fremovexattr(self->file, ACCESS_LIST);
    (void)fchmod(self->file, same_group ? mode : mode & (~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3));
}

bool os_replacement_begin(os_replacement *self, const char *path, int64_t size) {
    self->folder = AT_FDCWD;
    self->file = -1;
    self->draft[0] = '\0';
    if (!os_file_may_reach((uint64_t)size))
        return false;
    /* By the path as given, so that the kernel has its say on which links may be followed. */
    struct stat earlier;
    if (stat(path, &earlier) != 0)
        return errno == ENOENT && follow_links(self, path) && create(self, DEFFILEMODE);
    if (!S_ISREG(earlier.st_mode))
        return refuse(S_ISDIR(earlier.st_mode) ? EISDIR : ESPIPE);
    if (faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0 || !follow_links(self, path) ||
        !create(self, S_IRUSR | S_IWUSR))
        return false;
    inherit(self, path, &earlier);
    return true;
}

bool os_replacement_write(const os_replacement *self, int64_t offset, const void *bytes, size_t size) {
    if (!os_output_write(self->file, offset, bytes, size))
        return false;
    (void)sync_file_range(self->file, offset, (off_t)size, SYNC_FILE_RANGE_WRITE);
    return true;
}

static bool give_name(os_replacement *self) {
    char own[sizeof OWN_FILES + 16];
    (void)snprintf(own, sizeof own, OWN_FILES "/%d", self->file);
    choose_draft_name(self);
    if (linkat(AT_FDCWD, own, self->folder, self->draft, AT_SYMLINK_FOLLOW) == 0)
        return true;
    self->draft[0] = '\0';
    return false;
}

bool os_replacement_commit(os_replacement *self) {
    if (fsync(self->file) != 0 || (!self->draft[0] && !give_name(self)) ||
        renameat(self->folder, self->draft, self->folder, self->name) != 0)
        return false;
    self->draft[0] = '\0';
    /* Should this fail, a power cut can at worst bring back the earlier file. */
    int folder = openat(self->folder, ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        (void)close(folder);
    }
    return true;
}

void os_replacement_end(os_replacement *self) {
    if (self->file >= 0)
        (void)close(self->file);
    if (self->draft[0])
        (void)unlinkat(self->folder, self->draft, 0);
    if (self->folder >= 0)
        (void)close(self->folder);
}
