/* The CPU's part of the environment report. */
#include "backends/report.h"

#include "backends/cpu/pool.h"
#include "os/library.h"

const char *cpu_level_name;

#ifdef WICK_ONEDNN
#include <oneapi/dnnl/dnnl.h>
#include <unistd.h>

/* The .NET tool's package has this note in oneDNN's place, since oneDNN is nine tenths of Wick's size. */
static bool is_left_out(void) {
    char path[OS_PATH_MAX];
    return os_path_beside_self("without-onednn.txt", path, sizeof path) && access(path, F_OK) == 0;
}

/* It is loaded here if no product has needed it yet, since only that shows whether it can be. */
static void report_onednn(report *out) {
    char path[OS_PATH_MAX] = "";
    const char *why = "it is not Wick's copy of oneDNN";
    void *library = os_path_beside_self("libwick_dnnl.so", path, sizeof path) ? os_library_open(path, &why) : NULL;
    __typeof__(dnnl_version) *version =
        library ? (__typeof__(version))os_library_function(library, "wick_dnnl_version") : NULL;
    out->number(out, "loaded", version != NULL, REPORT_TRUTH);
    if (!version && is_left_out()) {
        out->text(out, "note", "this tool does not carry it; to check an app's copy, add --library FOLDER/libwick.so");
        return;
    }
    if (!version) {
        report_missing_file(out, path, why);
        return;
    }
    out->text(out, "version", "%d.%d.%d", version()->major, version()->minor, version()->patch);
    out->text(out, "file", "%s", path);
}
#else
static void report_onednn(report *out) {
    out->number(out, "loaded", false, REPORT_TRUTH);
    report_problem(out, "this build of Wick leaves it out", "build Wick with oneDNN, for faster large products");
}
#endif

bool wick_backend_report(report *out) {
    report_verdict(out, true, true, "ok");
    out->text(out, "vector_level", "%s", cpu_level_name);
    out->number(out, "threads", pool_threads(0), REPORT_COUNT);
    out->begin(out, "onednn", REPORT_GROUP);
    report_onednn(out);
    out->end(out);
    return true;
}
