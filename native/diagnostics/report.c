/* The environment report's export, and the sections that tell of libwick's own state. */
#include <stdlib.h>
#include <string.h>

#include <wick/report.h>
#include <wick/settings.h>

#include "boot/allocator_settings.h"
#include "boot/registry.h"
#include "boot/settings.h"
#include "core/call.h"
#include "diagnostics/report_parts.h"
#include "diagnostics/report_writer.h"
#include "os/library.h"
#include "os/text_stream.h"

static void report_wick(report *out) {
    char folder[OS_PATH_MAX];
    out->begin(out, "wick", REPORT_GROUP);
    out->text(out, "status", "ok");
    report_build(out);
    if (os_path_beside_self("", folder, sizeof folder))
        out->text(out, "folder", "%s", folder);
    out->end(out);
}

static bool report_backend(report *out, int kind) {
    char path[OS_PATH_MAX];
    const char *why = "it is from another version of Wick";
    const backend *table;
    wick_error_free(registry_backend(kind, &table));
    void *library = registry_open_plug_in(kind, path, &why);
    bool (*describe)(report *) = library ? (bool (*)(report *))os_library_function(library, "wick_backend_report") : 0;
    bool is_usable = false;
    out->begin(out, registry_kind_name(kind), REPORT_GROUP);
    if (describe && !registry_is_foreign(kind)) {
        is_usable = describe(out);
    } else {
        report_verdict(out, table, false, "no_plug_in");
        report_missing_file(out, path, why);
    }
    out->end(out);
    return is_usable;
}

static void report_allocator(report *out) {
    wick_error *error = allocator_settings_error();
    out->begin(out, "allocator", REPORT_GROUP);
    out->number(out, "max_split_size_mb", max_split_bytes >> 20, REPORT_COUNT);
    out->number(out, "max_non_split_rounding_mb", oversize_slack_bytes >> 20, REPORT_COUNT);
    if (error)
        report_problem(out, wick_error_message(error), "correct WICK_ALLOC_CONF; until then, allocations fail");
    out->end(out);
    wick_error_free(error);
}

/* A driver reads its variables as they are, quotes and all, and an empty one is not the same as none. */
static void report_variable(report *out, const char *name) {
    const char *value = NULL;
    if (strncmp(name, "WICK_", strlen("WICK_")) == 0)
        wick_error_free(wick_get_setting(name, &value));
    else
        value = secure_getenv(name);
    if (value)
        out->text(out, name, "%s", value);
}

/* Only variables that are known by name: any other may hold a secret. */
static void report_settings(report *out) {
    static const char *const folders[] = {"LD_LIBRARY_PATH", "CUDA_HOME",    "CUDA_PATH",   "ROCM_PATH",
                                          "HIP_PATH",        "CONDA_PREFIX", "VIRTUAL_ENV", "XDG_CACHE_HOME"};
    out->begin(out, "settings", REPORT_GROUP);
    out->text(out, "fusion", "%s", (const char *[]){"off", "on", "always"}[fusion_mode]);
    out->number(out, "tf32_matmul", tf32_allowed & WICK_TF32_MATMUL, REPORT_TRUTH);
    out->number(out, "tf32_convolution", tf32_allowed & WICK_TF32_CONVOLUTION, REPORT_TRUTH);
    for (size_t i = 0; setting_name(i); i++)
        report_variable(out, setting_name(i));
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        report_variable(out, folders[i]);
    out->end(out);
}

static bool report_checks(report *out) {
    bool passed = true;
    out->begin(out, "checks", REPORT_LIST);
    for (wick_device first = 0; first < DEVICE_IDS; first += WICK_DEVICES_PER_KIND) {
        int32_t count = 0;
        wick_error_free(wick_device_count(first, &count));
        /* A machine may lack a GPU, but a CPU that is missing fails. */
        for (int i = 0; i < (first == WICK_CPU ? 1 : count); i++)
            passed &= report_check(out, first + i);
    }
    out->end(out);
    return passed;
}

static wick_report_findings write_report(FILE *file, wick_report_flags flags, const char *app, const char *patterns) {
    report_writer writer;
    report *out = report_start(&writer, file, flags & WICK_REPORT_JSON);
    wick_report_findings findings = 0;
    report_wick(out);
    report_system(out);
    for (int kind = 0; kind < DEVICE_KINDS; kind++)
        if (!report_backend(out, kind))
            findings |= (wick_report_findings)WICK_FOUND_NO_CPU << kind;
    report_allocator(out);
    report_settings(out);
    report_packages(out, app, patterns);
    if (flags & WICK_REPORT_CHECK && !report_checks(out))
        findings |= WICK_FOUND_FAILED_CHECK;
    report_finish(&writer);
    return findings;
}

wick_error *wick_report(wick_report_flags flags, const char *app, const char *patterns, wick_report_reader reader,
                        void *state, wick_report_findings *findings) {
    CALL_BEGIN(c, 0);
    if (!REQUIRE(c, flags <= (WICK_REPORT_JSON | WICK_REPORT_CHECK), WICK_ERROR_ARGUMENT, "%#x has unknown flags",
                 flags) ||
        !REQUIRE_POINTER(c, reader) || !REQUIRE_POINTER(c, findings))
        return call_end(c);
    char *text = NULL;
    os_text_stream stream;
    if (os_text_open(&stream)) {
        *findings = write_report(stream.file, flags, app, patterns);
        text = os_text_close(&stream);
    }
    require_memory(c, text);
    wick_error *error = call_end(c);
    if (!error)
        reader(state, text);
    free(text);
    return error;
}
