/* An app's packages and libraries, from its own files. No package manager is asked: it may be another install's. */
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "diagnostics/json.h"
#include "diagnostics/report_parts.h"
#include "os/library_search.h"
#include "os/system.h"

#define DEFAULT_PATTERNS                                                                                               \
    "*wick*,*torch*,*cuda*,*cudnn*,*cublas*,*nvrtc*,*nvidia*,*nccl*,*rocm*,libamdhip*,libhip*,libroc*,*dnnl*,*mkl*,"   \
    "*onnxruntime*,Microsoft.ML*"
#define MANIFESTS "/*.deps.json"

void report_packages_prepare(void) {
    (void)json_open();
}

typedef struct listing {
    report *out;
    const char *patterns;
    int manifests;
} listing;

static bool is_wanted(const listing *list, const char *name) {
    for (const char *at = list->patterns; *(at += strspn(at, ", "));) {
        char pattern[256];
        int length = (int)strcspn(at, ", ");
        if (snprintf(pattern, sizeof pattern, "%.*s", length, at) < (int)sizeof pattern &&
            fnmatch(pattern, name, FNM_CASEFOLD) == 0)
            return true;
        at += length;
    }
    return false;
}

/* A key is NAME/VERSION. */
static void list_package(const listing *list, const char *key) {
    size_t length = strcspn(key, "/");
    char *name = strndup(key, length);
    if (name && is_wanted(list, name)) {
        list->out->begin(list->out, NULL, REPORT_ROW);
        list->out->text(list->out, "name", "%s", name);
        list->out->text(list->out, "version", "%s", key[length] ? key + length + 1 : "unknown");
        list->out->end(list->out);
    }
    free(name);
}

/* NULL, with the reason in `error`, if it cannot be read. */
static json_t *parse(const json_library *json, const char *path, json_error_t *error) {
    struct stat status;
    bool is_odd = stat(path, &status) == 0 && !S_ISREG(status.st_mode); /* opening a pipe would wait */
    FILE *file = json && !is_odd ? fopen(path, "re") : NULL;
    if (!file) {
        (void)snprintf(error->text, sizeof error->text, "%s",
                       !json    ? JSON_MISSING
                       : is_odd ? "it is not a file"
                                : strerror(errno));
        return NULL;
    }
    /* .NET allows a byte-order mark. */
    char start[3] = "";
    bool has_mark = fread(start, 1, sizeof start, file) == sizeof start && memcmp(start, "\xEF\xBB\xBF", 3) == 0;
    json_t *root = fseek(file, has_mark ? 3 : 0, SEEK_SET) == 0 ? json->json_loadf(file, 0, error) : NULL;
    (void)fclose(file);
    return root;
}

static void list_packages(const listing *list, const char *path) {
    report *out = list->out;
    const json_library *json = json_open();
    json_error_t error = {0};
    json_t *root = parse(json, path, &error), *libraries = root ? json->json_object_get(root, "libraries") : NULL;
    if (json_is_object(libraries)) {
        out->begin(out, "packages", REPORT_LIST);
        for (void *at = json->json_object_iter(libraries); at; at = json->json_object_iter_next(libraries, at))
            list_package(list, json->json_object_iter_key(at));
        out->end(out);
    } else if (root) {
        out->text(out, "problem", "it has no \"libraries\"; build the app again");
    } else if (error.line > 0) {
        out->text(out, "problem", "it is not JSON in UTF-8 (line %d: %s); build the app again", error.line, error.text);
    } else {
        out->text(out, "problem", "%s", error.text);
    }
    if (root)
        json->json_delete(root);
}

static bool list_manifest(const char *path, void *context) {
    listing *list = context;
    list->manifests++;
    list->out->begin(list->out, NULL, REPORT_GROUP);
    list->out->text(list->out, "file", "%s", path);
    list_packages(list, path);
    list->out->end(list->out);
    return false;
}

static void list_library(const char *path, void *context) {
    const listing *list = context;
    const char *name = basename(path);
    if ((strstr(name, ".so") || strstr(name, ".dll")) && is_wanted(list, name))
        list->out->text(list->out, NULL, "%s", path);
}

static bool list_file(const char *path, void *context) {
    list_library(path, context);
    return false;
}

static bool stop(const char *path, void *context) {
    (void)path;
    (void)context;
    return true;
}

/* The program may be the shared host `dotnet`. Wick then lies in the app's folder, or in its runtimes/RID/native. */
static void find_running_app(char folder[OS_PATH_MAX]) {
    char own[OS_PATH_MAX];
    if (!os_program_folder(folder))
        folder[0] = '\0';
    if (os_each_folder(folder, MANIFESTS, stop, NULL) || !os_path_beside_self("", own, sizeof own))
        return;
    *strrchr(own, '/') = '\0';
    if (fnmatch("*/runtimes/*/native", own, 0) == 0)
        for (int i = 0; i < 3; i++)
            *strrchr(own, '/') = '\0';
    if (os_each_folder(own, MANIFESTS, stop, NULL))
        memcpy(folder, own, sizeof own);
}

void report_packages(report *out, const char *app, const char *patterns) {
    listing list = {out, patterns ? patterns : DEFAULT_PATTERNS, 0};
    char path[OS_PATH_MAX];
    struct stat status;
    if (!app)
        find_running_app(path);
    bool exists = (!app || realpath(app, path)) && stat(path, &status) == 0;
    const char *why = exists ? "it has no .deps.json, so its packages are unknown" : strerror(errno);

    out->begin(out, "app", REPORT_GROUP);
    out->text(out, "path", "%s", exists || !app ? path : app);
    out->text(out, "patterns", "%s", list.patterns);
    out->begin(out, "manifests", REPORT_LIST);
    if (exists && S_ISDIR(status.st_mode))
        os_each_folder(path, MANIFESTS, list_manifest, &list);
    else if (exists)
        list_manifest(path, &list);
    out->end(out);
    if (app && list.manifests == 0)
        report_problem(out, why, "name the folder that the app was built or published to");
    if (app && exists) {
        out->begin(out, "library_files", REPORT_LIST);
        os_each_folder(path, "/{,runtimes/linux*/native/}*.so*", list_file, &list);
        out->end(out);
    }
    out->begin(out, "loaded_libraries", REPORT_LIST);
    os_each_mapped_file(list_library, &list);
    out->end(out);
    out->end(out);
}
