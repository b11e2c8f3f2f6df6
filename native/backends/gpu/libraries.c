#include "backends/gpu/libraries.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/library_attempt.h"

const char *gpu_resolve(void *library, const char *const *symbols, void *functions) {
    for (size_t i = 0; symbols[i]; i++) {
        os_function function = os_library_function(library, symbols[i]);
        if (!function)
            return symbols[i];
        memcpy((char *)functions + i * sizeof function, (const void *)&function, sizeof function);
    }
    return NULL;
}

static _Thread_local gpu_search_watcher watcher;
static _Thread_local void *watcher_context;

void gpu_watch_search(gpu_search_watcher function, void *context) {
    watcher = function;
    watcher_context = context;
}

static bool tell_if_absent(const char *folder, void *name) {
    char path[OS_PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", folder, (const char *)name) < (int)sizeof path && access(path, F_OK) != 0)
        watcher(watcher_context, path, NULL);
    return false;
}

void gpu_tell_attempt(const char *name, const char *why) {
    if (!watcher)
        return;
    bool is_absent = os_library_is_absent(name, why), is_bare = !strchr(name, '/');
    char label[128];
    (void)snprintf(label, sizeof label, is_absent ? "%s in the loader's cache" : "%s", name);
    watcher(watcher_context, is_bare ? label : name, is_absent ? NULL : why);
    if (is_bare && is_absent)
        os_each_loader_folder(tell_if_absent, (void *)name);
}

typedef struct search {
    const gpu_library *wanted;
    void *functions, *library;
    os_library_attempt last;
} search;

/* `folder` is empty for the system's paths. */
static bool try_folder(const char *folder, void *context) {
    search *state = context;
    os_library_attempt *last = &state->last;
    for (int major = state->wanted->newest; major >= state->wanted->oldest; major--) {
        char name[64], lack[128];
        (void)snprintf(name, sizeof name, "%s.%d", state->wanted->stem, major);
        state->library = os_library_try(last, folder, name);
        const char *lacks = state->library ? gpu_resolve(state->library, state->wanted->symbols, state->functions) : 0;
        if (state->library && !lacks) {
            gpu_host->log(LOG_INFO, "using %s", last->path);
            return true;
        }
        if (lacks)
            (void)snprintf(lack, sizeof lack, "it lacks %s", lacks);
        if (lacks && !last->rejection[0])
            (void)snprintf(last->rejection, sizeof last->rejection, " (%.400s lacks %s)", last->path, lacks);
        const char *why = lacks ? lack : last->why;
        gpu_host->log(LOG_DEBUG, "cannot use %s: %s", last->path, last->is_absent ? "it is not there" : why);
        gpu_tell_attempt(last->path, why);
    }
    return false;
}

static bool try_prefix(const char *prefix, void *state) {
    return try_folder(prefix, state) || os_each_folder(prefix, "/{lib64,lib}", try_folder, state);
}

/* `prefix` is that of a Python. */
static bool try_pip(const char *prefix, void *state) {
    char pattern[256];
    (void)snprintf(pattern, sizeof pattern, "/{lib,lib64}/python3*/{site,dist}-packages/%s", gpu_vendor->pip_folders);
    return os_each_folder(prefix, pattern, try_folder, state);
}

static bool try_own_pip(const char *home, void *state) {
    return os_each_folder(home, "/.local", try_pip, state);
}

/* Searches a setting's folders, which have colons between. One that is relative would depend on the current directory.
 */
static bool try_setting(search *state, const char *name, os_folder_visitor attempt) {
    for (const char *list = gpu_host->setting(name); list && *list;) {
        int length = (int)strcspn(list, ":");
        char folder[OS_PATH_MAX];
        if (list[0] != '/')
            gpu_host->log(LOG_DEBUG, "passing over \"%.*s\" in %s, which is not absolute", length, list, name);
        else if (snprintf(folder, sizeof folder, "%.*s", length, list) < (int)sizeof folder && attempt(folder, state))
            return true;
        list += length + (list[length] == ':');
    }
    return false;
}

static bool try_beside(search *state) {
    char own[OS_PATH_MAX], program_folder[OS_PATH_MAX];
    if (!os_path_beside_self("", own, sizeof own))
        return false;
    *strrchr(own, '/') = '\0';
    return try_folder(own, state) ||
           (os_program_folder(program_folder) && strcmp(program_folder, own) != 0 && try_folder(program_folder, state));
}

static bool try_toolkits(search *state) {
    for (const char *const *name = gpu_vendor->homes; *name; name++)
        if (try_setting(state, *name, try_prefix))
            return true;
    return os_each_folder("", gpu_vendor->usual_homes, try_prefix, state);
}

static bool try_pythons(search *state) {
    return gpu_vendor->pip_folders &&
           (try_setting(state, "VIRTUAL_ENV", try_pip) || try_setting(state, "CONDA_PREFIX", try_pip) ||
            try_setting(state, "HOME", try_own_pip) || try_pip("/usr/local", state) || try_pip("/usr", state));
}

wick_error *gpu_library_open(const gpu_library *wanted, void *functions, void **library) {
    search state = {.wanted = wanted, .functions = functions};
    if (try_beside(&state) || try_setting(&state, gpu_vendor->path_setting, try_prefix) ||
        try_setting(&state, "LD_LIBRARY_PATH", try_folder) || try_toolkits(&state) ||
        try_setting(&state, "CONDA_PREFIX", try_prefix) || try_pythons(&state) || try_folder("", &state)) {
        *library = state.library;
        if (!watcher)
            gpu_host->fix_setting(gpu_vendor->path_setting);
        gpu_library_guard_exit();
        return NULL;
    }
    if (wanted->newest == wanted->oldest)
        return gpu_host->error(WICK_ERROR_UNAVAILABLE, "%s.%d could not be loaded%s; %s", wanted->stem, wanted->newest,
                               state.last.rejection, wanted->advice);
    return gpu_host->error(WICK_ERROR_UNAVAILABLE, "neither %s.%d nor %s.%d could be loaded%s; %s", wanted->stem,
                           wanted->newest, wanted->stem, wanted->oldest, state.last.rejection, wanted->advice);
}

static atomic_int calls_in_progress;
static atomic_bool is_exiting;
static _Thread_local bool is_in_call;

wick_error *gpu_library_begin(void) {
    calls_in_progress++;
    is_in_call = true;
    if (!is_exiting)
        return NULL;
    gpu_library_end();
    return gpu_host->error(WICK_ERROR_UNAVAILABLE, "%s has shut down, because the process is exiting",
                           gpu_vendor->name);
}

void gpu_library_end(void) {
    is_in_call = false;
    calls_in_progress--;
}

/* A signal handler may exit from within a call, which must not be waited for. */
static void wait_for_calls(void) {
    is_exiting = true;
    while (calls_in_progress > is_in_call && !gpu_is_forked())
        os_yield();
}

void gpu_library_guard_exit(void) {
    (void)atexit(wait_for_calls);
}

bool gpu_is_exiting(void) {
    return is_exiting;
}
