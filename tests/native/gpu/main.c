/* gpu_tests cuda|hip device|system|compiler|runtime. Each test starts the driver in a process of its own. */
#include <stdlib.h>
#include <string.h>

#include "../../support/runner.h"
#include "device.h"

enum { TIMEOUT_SECONDS = 300 };

static const struct {
    const char *suite, *name;
    void (*add)(TCase *tests);
} cases[] = {{"device", "programs", add_gpu_program_tests},     {"device", "primitives", add_gpu_primitive_tests},
             {"device", "reductions", add_gpu_reduction_tests}, {"device", "matmul", add_gpu_matmul_tests},
             {"device", "random", add_gpu_random_tests},        {"device", "routines", add_gpu_routine_tests},
             {"device", "batches", add_gpu_batch_tests},        {"system", "streams", add_gpu_stream_tests},
             {"system", "batches", add_gpu_batch_count_tests},  {"system", "start", add_gpu_start_tests},
             {"system", "cache", add_gpu_cache_tests},          {"system", "libraries", add_gpu_library_tests},
             {"system", "failures", add_gpu_failure_tests},     {"system", "search", add_gpu_search_tests},
             {"system", "hazards", add_gpu_hazard_tests},       {"system", "versions", add_gpu_version_tests},
             {"compiler", "compiler", add_gpu_compiler_tests},  {"runtime", "runtime", add_gpu_runtime_tests}};

static const struct vendor vendors[] = {
    {"cuda", "libwick_cuda.so", BUILD_FOLDER "/simulated_gpu", "libcuda.so.1", "libnvrtc.so.13", "WICK_CUDA_PATH",
     "WICK_CUDA_BLAS", "CUDA_VISIBLE_DEVICES", "sm_90", "Wick.Cuda.Nvrtc"},
    {"hip", "libwick_hip.so", BUILD_FOLDER "/simulated_hip", "libamdhip64.so.6", "libhiprtc.so.6", "WICK_HIP_PATH",
     "WICK_HIP_BLAS", "HIP_VISIBLE_DEVICES", "gfx90a:sramecc+:xnack-", "hip-runtime-amd"},
};
const struct vendor *vendor;

bool is_hip(void) {
    return vendor == &vendors[1];
}

int main(int argc, char **argv) {
    vendor = &vendors[argc > 1 && strcmp(argv[1], "hip") == 0];
    const char *name = argc > 2 ? argv[2] : "device";
    Suite *suite = suite_create(name);
    for (int i = 0; i < COUNT(cases); i++) {
        if (strcmp(cases[i].suite, name) != 0)
            continue;
        TCase *tests = tcase_create(cases[i].name);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        if (strcmp(name, "device") == 0 || strcmp(name, "compiler") == 0)
            tcase_add_checked_fixture(tests, open_gpu, NULL);
        cases[i].add(tests);
        suite_add_tcase(suite, tests);
    }
    return run_suites(srunner_create(suite));
}
