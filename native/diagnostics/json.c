#include "diagnostics/json.h"

#include "os/library.h"
#include "os/thread.h"

#define RESOLVE(name)                                                                                                  \
    is_loaded &= (functions.name = (__typeof__(name) *)os_library_function(library, "wick_" #name)) != NULL;

static json_library functions;
static bool is_loaded;

static void load(void) {
    static const char *const places[] = {JSON_FILE, "../lib/" JSON_FILE};
    for (size_t i = 0; !is_loaded && i < sizeof places / sizeof *places; i++) {
        char path[OS_PATH_MAX];
        const char *why;
        void *library = os_path_beside_self(places[i], path, sizeof path) ? os_library_open(path, &why) : NULL;
        if ((is_loaded = library != NULL)) {
            JSON_FUNCTIONS(RESOLVE)
        }
    }
}

const json_library *json_open(void) {
    static os_mutex lock = OS_MUTEX_INIT;
    os_lock(&lock);
    load();
    const json_library *json = is_loaded ? &functions : NULL;
    os_unlock(&lock);
    return json;
}
