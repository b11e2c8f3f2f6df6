#include "os/library.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void *os_library_open(const char *name, const char **why) {
    void *library = dlopen(name, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!library)
        *why = dlerror();
    return library;
}

os_function os_library_function(void *library, const char *name) {
    union {
        void *object;
        os_function function;
    } symbol = {.object = dlsym(library, name)};
    return symbol.function;
}

static char own_folder[OS_PATH_MAX];

/* Resolved at load, because the loader's name for a library may be relative to a directory that the host then leaves.
 * Symbolic links to the file are not followed: its neighbours are where the host found it. */
__attribute__((constructor(101))) static void find_own_folder(void) {
    Dl_info info;
    struct link_map *module;
    char path[OS_PATH_MAX];
    if (own_folder[0] || !dladdr1(own_folder, &info, (void **)&module, RTLD_DL_LINKMAP))
        return;
    if (module->l_name[0])
        (void)snprintf(path, sizeof path, "%s", module->l_name);
    else if (!realpath("/proc/self/exe", path))
        return;
    char *slash = strrchr(path, '/');
    if (slash)
        slash[1] = '\0';
    if (!realpath(slash ? path : ".", own_folder))
        own_folder[0] = '\0';
}

/* A program that links libwick.a may define this. Being hidden, it is NULL in the shared libraries. */
extern const char wick_plugin_folder[] __attribute__((weak, visibility("hidden")));

bool os_path_beside_self(const char *name, char *path, size_t capacity) {
    find_own_folder();
    bool fits = own_folder[0] && (size_t)snprintf(path, capacity, "%s/%s", own_folder, name) < capacity;
    if (!wick_plugin_folder || !wick_plugin_folder[0] || (fits && access(path, F_OK) == 0))
        return fits;
    if (wick_plugin_folder[0] == '/')
        return (size_t)snprintf(path, capacity, "%s/%s", wick_plugin_folder, name) < capacity;
    return fits && (size_t)snprintf(path, capacity, "%s/%s/%s", own_folder, wick_plugin_folder, name) < capacity;
}
