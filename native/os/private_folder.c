#include "os/private_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file_limit.h"
#include "os/library.h"

void os_make_folders(const char *path) {
    char parent[OS_PATH_MAX];
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        (void)snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        (void)mkdir(parent, S_IRWXU);
    }
    (void)mkdir(path, S_IRWXU);
}

bool os_folder_open_private(const char *path, os_folder *folder) {
    if (access(path, F_OK) != 0)
        os_make_folders(path);
    folder->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->descriptor < 0)
        return false;
    struct stat status;
    if (fstat(folder->descriptor, &status) == 0 && status.st_uid == geteuid() &&
        (status.st_mode & (S_IRWXG | S_IRWXO)) == 0)
        return true;
    os_folder_close(*folder);
    return false;
}

void os_folder_close(os_folder folder) {
    (void)close(folder.descriptor);
}

char *os_folder_read(os_folder folder, const char *name, size_t largest, size_t *size) {
    int file = openat(folder.descriptor, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return NULL;
    struct stat status;
    bool is_sound = fstat(file, &status) == 0 && status.st_uid == geteuid() && (size_t)status.st_size <= largest;
    *size = is_sound ? (size_t)status.st_size : 0;
    char *bytes = *size ? malloc(*size) : NULL;
    if (bytes && read(file, bytes, *size) != (ssize_t)*size) {
        free(bytes);
        bytes = NULL;
    }
    (void)futimens(file, NULL);
    (void)close(file);
    return bytes;
}

bool os_folder_write(os_folder folder, const char *name, const void *bytes, size_t size) {
    static atomic_uint serial;
    char temporary[NAME_MAX + 1];
    (void)snprintf(temporary, sizeof temporary, "%s.%d.%u", name, (int)getpid(), serial++);
    int file = openat(folder.descriptor, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return false;
    bool is_whole = os_file_may_reach(size) && write(file, bytes, size) == (ssize_t)size;
    if (close(file) == 0 && is_whole && renameat(folder.descriptor, temporary, folder.descriptor, name) == 0)
        return true;
    (void)unlinkat(folder.descriptor, temporary, 0);
    return false;
}

typedef struct listed_file {
    const char *name;
    double used;
    uint64_t size;
} listed_file;

static int newest_first(const void *left, const void *right) {
    const listed_file *a = left, *b = right;
    return (a->used < b->used) - (a->used > b->used);
}

void os_folder_trim(os_folder folder, const char *prefix, uint64_t limit) {
    struct dirent **entries;
    int entry_count = scandirat(folder.descriptor, ".", &entries, NULL, NULL);
    if (entry_count <= 0)
        return;
    listed_file *files = calloc((size_t)entry_count, sizeof *files);
    size_t count = 0;
    for (int i = 0; files && i < entry_count; i++) {
        const char *name = entries[i]->d_name;
        struct stat status;
        if (strncmp(name, prefix, strlen(prefix)) == 0 &&
            fstatat(folder.descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0)
            files[count++] = (listed_file){name, (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9,
                                           (uint64_t)status.st_size};
    }
    if (count > 0)
        qsort(files, count, sizeof *files, newest_first);
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += files[i].size;
        if (total > limit)
            (void)unlinkat(folder.descriptor, files[i].name, 0);
    }
    free(files);
    for (int i = 0; i < entry_count; i++)
        free(entries[i]);
    free((void *)entries);
}
