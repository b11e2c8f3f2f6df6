/* An entry holds the source with its terminator, the image, and a checksum of both. Comparing the whole source means
 * that two which share a file name can only evict each other. */
#include "backends/gpu/disk_cache.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "backends/hash.h"
#include "os/library.h"
#include "os/private_folder.h"
#include "os/thread.h"

#define ENTRY_PREFIX "kernel-"

enum { DEFAULT_MEGABYTES = 256, LARGEST_ENTRY = 64 << 20, NAME_CAPACITY = 32 };

static bool find_folder(char path[OS_PATH_MAX]) {
    const char *chosen = gpu_host->setting("WICK_CACHE_PATH");
    if (chosen)
        return snprintf(path, OS_PATH_MAX, "%s/kernels", chosen) < OS_PATH_MAX;
    const char *caches = gpu_host->setting("XDG_CACHE_HOME");
    if (caches && caches[0] == '/')
        return snprintf(path, OS_PATH_MAX, "%s/wick/kernels", caches) < OS_PATH_MAX;
    const char *home = gpu_host->setting("HOME");
    return home && home[0] == '/' && snprintf(path, OS_PATH_MAX, "%s/.cache/wick/kernels", home) < OS_PATH_MAX;
}

/* In bytes. 0 turns the cache off. */
static uint64_t size_limit(void) {
    const char *text = gpu_host->setting("WICK_CACHE_MEGABYTES");
    char *end = NULL;
    uint64_t megabytes = text ? strtoull(text, &end, 10) : 0;
    return (text && *end == '\0' && megabytes <= UINT32_MAX ? megabytes : DEFAULT_MEGABYTES) << 20;
}

static bool open_folder(os_folder *folder) {
    static atomic_bool has_warned;
    char path[OS_PATH_MAX];
    if (size_limit() == 0 || !find_folder(path))
        return false;
    if (os_folder_open_private(path, folder))
        return true;
    if (!atomic_exchange(&has_warned, true))
        gpu_host->log(LOG_WARNING, "kernels are not cached: %s is not a folder that this user alone can open", path);
    return false;
}

static void name_entry(const char *source, char name[NAME_CAPACITY]) {
    (void)snprintf(name, NAME_CAPACITY, ENTRY_PREFIX "%016" PRIx64, hash_bytes(source, strlen(source)));
}

bool gpu_cache_read(const char *source, gpu_image *image) {
    os_folder folder;
    if (!open_folder(&folder))
        return false;
    char name[NAME_CAPACITY];
    name_entry(source, name);
    size_t size = 0, source_size = strlen(source) + 1;
    char *entry = os_folder_read(folder, name, LARGEST_ENTRY, &size);
    os_folder_close(folder);

    uint64_t checksum;
    if (entry && size > source_size + sizeof checksum) {
        size -= sizeof checksum;
        memcpy(&checksum, entry + size, sizeof checksum);
        if (checksum == hash_bytes(entry, size) && memcmp(entry, source, source_size) == 0) {
            *image = (gpu_image){memmove(entry, entry + source_size, size - source_size), size - source_size};
            return true;
        }
    }
    free(entry);
    return false;
}

/* Listing the folder is slow, so a process trims it at its first write and then after each eighth of the limit. */
static void trim(os_folder folder, size_t added) {
    static atomic_uint_fast64_t written;
    uint64_t limit = size_limit(), slack = limit / 8 + 1, before = atomic_fetch_add(&written, added);
    if (before == 0 || before / slack != (before + added) / slack)
        os_folder_trim(folder, ENTRY_PREFIX, limit - slack);
}

void gpu_cache_write(const char *source, const gpu_image *image) {
    uint64_t checksum;
    size_t source_size = strlen(source) + 1, size = source_size + image->size;
    char *entry = malloc(size + sizeof checksum);
    os_folder folder;
    if (entry && open_folder(&folder)) {
        memcpy(entry, source, source_size);
        memcpy(entry + source_size, image->bytes, image->size);
        checksum = hash_bytes(entry, size);
        memcpy(entry + size, &checksum, sizeof checksum);
        char name[NAME_CAPACITY];
        name_entry(source, name);
        if (!os_folder_write(folder, name, entry, size + sizeof checksum))
            gpu_host->log(LOG_INFO, "could not write %s to the kernel cache", name);
        trim(folder, size + sizeof checksum);
        os_folder_close(folder);
    }
    free(entry);
}
