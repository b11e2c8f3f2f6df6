/* That the simulated GPU finds races in shared memory, so that its silence about Wick's kernels means something. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "simulation.h"

#define FIND(library, name, parameters) (__extension__(int(*) parameters) dlsym(dlopen(library, RTLD_NOW), name))
#define NVRTC(name, parameters, ...) ck_assert_int_eq(FIND("libnvrtc.so.13", name, parameters)(__VA_ARGS__), 0)
#define DRIVER(name, parameters, ...) ck_assert_int_eq(FIND("libcuda.so.1", name, parameters)(__VA_ARGS__), 0)

/* Each thread writes its own place, and then accesses another's. */
static const struct {
    const char *memory, *between, *then;
    bool races;
} kernels[] = {
    {"fixed", "", "x = s[t ^ 1]", true},
    {"fixed", "__syncwarp()", "x = s[t ^ 1]", false},
    {"fixed", "__syncwarp()", "x = s[t ^ 32]", true},
    {"dynamic_shared", "x = __shfl_xor_sync(~0U, x, 1)", "x = s[t ^ 1]", true},
    {"dynamic_shared", "__syncthreads()", "x = s[t ^ 32]", false},
    {"dynamic_shared", "__syncthreads(); x = s[0]", "s[t] = 1", true},
};

START_TEST(a_missing_barrier_is_a_race) {
    static char source[512], image[1 << 16];
    void *unit, *context, *module, *function;
    size_t size = 0, argument = 0;
    (void)snprintf(source, sizeof source,
                   "__global__ void test(long unused) {\n"
                   "__shared__ char fixed[64]; char *s = %s; int t = threadIdx.x, x = 0; s[t] = 0; %s; %s; }\n",
                   kernels[_i].memory, kernels[_i].between, kernels[_i].then);
    setenv("WICK_SIM_RACES", "1", 1);
    open_simulated_gpu();
    expect_success(try_doubling(0, 1));
    NVRTC("nvrtcCreateProgram", (void **, const char *, const char *, int, void *, void *), &unit, source, "", 0, NULL,
          NULL);
    NVRTC("nvrtcCompileProgram", (void *, int, const char **), unit, 2,
          (const char *[]){"--gpu-architecture=sm_90", "--fmad=false"});
    NVRTC("nvrtcGetCUBINSize", (void *, size_t *), unit, &size);
    ck_assert_uint_le(size, sizeof image);
    NVRTC("nvrtcGetCUBIN", (void *, char *), unit, image);
    NVRTC("nvrtcDestroyProgram", (void **), &unit);
    DRIVER("cuDevicePrimaryCtxRetain", (void **, int), &context, 0);
    DRIVER("cuCtxPushCurrent_v2", (void *), context);
    DRIVER("cuModuleLoadData", (void **, const void *), &module, image);
    DRIVER("cuModuleGetFunction", (void **, void *, const char *), &function, module, "test");
    size = sizeof argument;
    void *extra[] = {(void *)1, &argument, (void *)2, &size, NULL};
    DRIVER("cuLaunchKernel", (void *, int, int, int, int, int, int, int, void *, void *, void **), function, 2, 1, 1,
           64, 1, 1, 64, NULL, NULL, extra);
    ck_assert_int_eq(sim.races() > 0, kernels[_i].races);
}
END_TEST

/* AMD's simulation has the same machine. */
void add_gpu_hazard_tests(TCase *tests) {
    if (!is_hip())
        tcase_add_loop_test(tests, a_missing_barrier_is_a_race, 0, COUNT(kernels));
}
