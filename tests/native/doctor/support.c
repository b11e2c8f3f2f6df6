#include "support.h"

#include <fnmatch.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

char output[1 << 18];
static char folder[] = "/tmp/doctor-test-XXXXXX";

static int shell(const char *command) {
    setenv("COMMAND", command, 1);
    /* Without separators, a variable that holds a path with a space stays one word. */
    const char *script = "IFS=; eval \"$COMMAND\"";
    FILE *pipe = popen(script, "r"); // NOLINT(cert-env33-c,bugprone-command-processor): as a user would run it
    if (!pipe)
        return -1;
    output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
    int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void run(int code, const char *command) {
    int found = shell(command);
    ck_assert_msg(found == code, "`%s` exited with %d: %.1500s", command, found, output);
}

void enter_test_folder(void) {
    static const char *const places[] = {"CUDA_HOME",    "CUDA_PATH",   "ROCM_PATH", "HIP_PATH",
                                         "CONDA_PREFIX", "VIRTUAL_ENV", "HOME",      "LD_LIBRARY_PATH"};
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    for (int i = 0; i < COUNT(places); i++)
        unsetenv(places[i]);
    setenv("WICK", BUILD "/bin/wick", 1);
    setenv("LIB", BUILD "/lib", 1);
    setenv("CUDA", SIMULATED "/simulated_gpu", 1);
    setenv("HIP", SIMULATED "/simulated_hip", 1);
    setenv("OUTDATED", FAKES "/libdoctor_outdated.so", 1);
}

void remove_test_folder(void) {
    setenv("FOLDER", folder, 1);
    run(0, "rm -r \"$FOLDER\"");
}

void keep_output(void *state, const char *text) {
    (void)state;
    snprintf(output, sizeof output, "%s", text);
}

void expect(const char *path, const char *pattern) {
    json_error_t error;
    json_t *root = json_loads(output, JSON_REJECT_DUPLICATES, &error), *at = root;
    ck_assert_msg(root, "line %d: %s, in: %.1500s", error.line, error.text, output);
    for (const char *key = path; *key; key += *key == '.') {
        size_t length = strcspn(key, ".");
        at = json_is_array(at) ? json_array_get(at, strtoul(key, NULL, 10)) : json_object_getn(at, key, length);
        key += length;
    }
    char *dumped = json_dumps(at, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *value = json_is_string(at) ? json_string_value(at) : dumped ? dumped : "absent";
    ck_assert_msg(fnmatch(pattern, value, 0) == 0, "%s is not %s, but %.1500s", path, pattern, value);
    free(dumped);
    json_decref(root);
}

bool has_real_libraries(void) {
    return shell("{ PATH=$PATH:/sbin ldconfig -p; ls -d /usr/local/cuda* /opt/cuda /opt/rocm* "
                 "/usr/local/lib/python3*/*-packages/nvidia; } 2>/dev/null | "
                 "grep -Eq 'libcuda[.]so|libnvrtc|libamdhip|^/'") == 0;
}
