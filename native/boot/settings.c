#include "boot/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <wick/settings.h>

#include "boot/allocator_settings.h"
#include "core/call.h"
#include "diagnostics/crash.h"
#include "diagnostics/nvtx.h"
#include "diagnostics/trace.h"
#include "os/thread.h"

_Atomic wick_fusion fusion_mode = WICK_FUSION_ON;
_Atomic wick_tf32 tf32_allowed = WICK_TF32_CONVOLUTION;

/* The position of a value among `words`, or -1. */
static int choice(const char *text, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (strcasecmp(text, words[i]) == 0)
            return i;
    return -1;
}

static wick_error *apply_log(const char *text) {
    int level = text ? choice(text, log_level_names, LOG_DEBUG + 1) : -1;
    if (text && level < 0)
        return error_new(WICK_ERROR_ARGUMENT, "WICK_LOG is \"%s\", but must be error, warning, info or debug", text);
    log_show_up_to(level);
    return NULL;
}

static wick_error *apply_fusion(const char *text) {
    static const char *const off[] = {"0", "off", "false", "no"}, *const on[] = {"1", "on", "true", "yes"};
    if (!text || choice(text, on, 4) >= 0)
        fusion_mode = WICK_FUSION_ON;
    else if (choice(text, off, 4) >= 0)
        fusion_mode = WICK_FUSION_OFF;
    else if (strcasecmp(text, "always") == 0)
        fusion_mode = WICK_FUSION_ALWAYS;
    else
        return error_new(WICK_ERROR_ARGUMENT, "WICK_FUSION is \"%s\", but must be 0, 1 or always", text);
    return NULL;
}

typedef struct known_setting {
    const char *name;
    wick_error *(*apply)(const char *text); /* for those that take effect at once */
    _Atomic(const char *) chosen;           /* by the host; empty if it has unset it */
    atomic_bool is_fixed;
} known_setting;

static known_setting known[] = {
    {.name = "WICK_LOG", .apply = apply_log},
    {.name = "WICK_FUSION", .apply = apply_fusion},
    {.name = "WICK_ALLOC_CONF", .apply = allocator_settings_apply},
    {.name = "WICK_MINIDUMP_DIR", .apply = crash_apply},
    {.name = "WICK_TRACE", .apply = trace_apply},
    {.name = "WICK_NVTX", .apply = nvtx_apply},
    {.name = "WICK_CPU_LEVEL", .is_fixed = true},
    {.name = "WICK_CACHE_PATH"},
    {.name = "WICK_CACHE_MEGABYTES"},
    {.name = "WICK_CUDA_PATH"},
    {.name = "WICK_CUDA_BLAS"},
    {.name = "WICK_CUDA_DNN"},
    {.name = "WICK_CUDA_CHECK_VERSIONS"},
    {.name = "WICK_CUDA_CODEGEN"},
    {.name = "WICK_HIP_PATH"},
    {.name = "WICK_HIP_BLAS"},
    {.name = "WICK_MPI_LIBRARY"},
    {.name = "WICK_GROUP_TIMEOUT"},
    {.name = "CUDA_VISIBLE_DEVICES"},
    {.name = "CUDA_DEVICE_ORDER"},
    {.name = "CUDA_MODULE_LOADING"},
    {.name = "HIP_VISIBLE_DEVICES"},
    {.name = "ROCR_VISIBLE_DEVICES"},
    {.name = "HIP_ENABLE_DEFERRED_LOADING"},
};

const char *setting_name(size_t index) {
    return index < sizeof known / sizeof *known ? known[index].name : NULL;
}

static known_setting *find(const char *name) {
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (strcmp(name, known[i].name) == 0)
            return &known[i];
    return NULL;
}

/* One lasting copy of each distinct value, since the host may change its environment while a back end holds one.
 * Environment files often leave quotes and carriage returns around a value. */
static const char *cleaned(const char *text) {
    static const char padding[] = " \t\r\n\"'";
    static struct entry {
        struct entry *next;
        char text[];
    } *entries;
    static os_mutex lock = OS_MUTEX_INIT;

    text += strspn(text, padding);
    size_t length = strlen(text);
    while (length && strchr(padding, text[length - 1]))
        length--;
    os_lock(&lock);
    struct entry *entry = entries;
    while (entry && (strncmp(entry->text, text, length) != 0 || entry->text[length]))
        entry = entry->next;
    if (!entry && (entry = calloc(1, sizeof *entry + length + 1))) {
        memcpy(entry->text, text, length);
        entry->next = entries;
        entries = entry;
    }
    os_unlock(&lock);
    return entry ? entry->text : NULL;
}

/* NULL if unset, and perhaps empty. */
static const char *value_of(const char *name) {
    const known_setting *entry = find(name);
    const char *chosen = entry ? entry->chosen : NULL, *text = chosen ? NULL : secure_getenv(name);
    return chosen ? (*chosen ? chosen : NULL) : text ? cleaned(text) : NULL;
}

const char *setting(const char *name) {
    const char *text = value_of(name);
    log_line(LOG_DEBUG, text ? "%s=%s" : "%s is not set%s", name, text ? text : "");
    return text && *text ? text : NULL;
}

void fix_setting(const char *name) {
    known_setting *entry = find(name);
    if (entry)
        entry->is_fixed = true;
}

static void load(const char *name) {
    wick_error *error = find(name)->apply(setting(name));
    if (error)
        log_line(LOG_WARNING, "%s", wick_error_message(error));
    wick_error_free(error);
}

void settings_load(void) {
    /* Whoever sets WICK_LOG has asked for output, if only to hear that the level is misspelt. */
    log_show_up_to(LOG_WARNING);
    load("WICK_LOG");
    load("WICK_FUSION");
    load("WICK_MINIDUMP_DIR");
    load("WICK_TRACE");
    load("WICK_NVTX");
    allocator_settings_load(setting("WICK_ALLOC_CONF"));
}

static known_setting *setting_arg(call *c, const char *name) {
    known_setting *entry = REQUIRE_POINTER(c, name) ? find(name) : NULL;
    return REQUIRE(c, entry, WICK_ERROR_ARGUMENT, "there is no setting \"%.80s\"", name) ? entry : NULL;
}

wick_error *wick_set_setting(const char *name, const char *given) {
    CALL_BEGIN(c, 0);
    known_setting *entry = setting_arg(c, name);
    const char *text = entry && given ? cleaned(given) : NULL, *present = entry ? value_of(name) : NULL;
    if (!REQUIRE(c, text || !given, WICK_ERROR_MEMORY, "out of host memory") || !entry)
        return call_end(c);
    if (entry->is_fixed) {
        if (text != present)
            fail(c, WICK_ERROR_ARGUMENT,
                 "it is too late to change %s, which has been acted on; set it earlier, or in the environment", name);
    } else if (strncmp(name, "WICK_", strlen("WICK_")) != 0) {
        if (text ? setenv(name, text, 1) : unsetenv(name))
            fail(c, WICK_ERROR_MEMORY, "out of host memory");
    } else if (!entry->apply || succeeds(c, entry->apply(text && *text ? text : NULL))) {
        entry->chosen = text ? text : "";
    }
    return call_end(c);
}

wick_error *wick_get_setting(const char *name, const char **text) {
    CALL_BEGIN(c, 0);
    if (setting_arg(c, name) && REQUIRE_POINTER(c, text))
        *text = value_of(name);
    return call_end(c);
}
