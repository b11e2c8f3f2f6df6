/* What the report says of a machine that works, and what it must leave alone. */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "support.h"

START_TEST(tells_of_wick_the_system_and_the_cpu) {
    run(0, "WICK_CPU_LEVEL=baseline" DOCTOR);
    expect("wick.version", WICK_VERSION);
    expect("wick.abi_version", "[1-9]*");
    expect("wick.build_type", BUILD_TYPE);
    expect("wick.compiler", "*[0-9].[0-9]*");
    expect("system.os", "[A-Z]*");
    expect("system.kernel", "Linux *");
    expect("system.libc", "glibc 2.*");
    expect("system.processor", "??*");
    expect("cpu.vector_level", "baseline");
    expect("cpu.threads", "[1-9]*");
    expect("cpu.onednn", "{\"loaded\":true,\"version\":\"3.*/libwick_dnnl.so\"}");
}
END_TEST

START_TEST(tells_of_cuda) {
    run(0, ON_CUDA "WICK_SIM_MEMORY=3G WICK_SIM_ARCHITECTURE=86 CUDA_MODULE_LOADING=EAGER WICK_SIM_LOG=calls" DOCTOR);
    expect("cuda", "{\"available\":true,\"usable\":true,\"status\":\"ok\",*");
    expect("cuda.devices.1",
           "{\"device\":\"cuda:1\",\"name\":\"?*\",\"architecture\":\"sm_86\",\"memory\":3221225472}");
    expect("cuda.module_loading", "EAGER");
    expect("cuda.module_loading_chosen_by", "user");
    expect("cuda.driver", "*\"version\":\"13.0\",\"file\":\"/*/simulated_gpu/libcuda.so.1\"}");
    expect("cuda.compiler", "*\"version\":\"13.0\",\"file\":\"/*/simulated_gpu/libnvrtc.so.13\"}");
    expect("cuda.blas", "*\"version\":\"13.1.0\",\"file\":\"/*/simulated_gpu/libcublasLt.so.13\"}");
    expect("cuda.dnn", HAS_CUDNN ? "*\"version\":\"9.20.0\",\"file\":\"/*/libcudnn_graph.so.9\"}" : "absent");
    run(0, "grep -q cuInit calls && ! grep -e Ctx -e Create -e Compile calls");
}
END_TEST

START_TEST(tells_of_hip) {
    run(0, ON_HIP "WICK_HIP_BLAS=0 WICK_SIM_LOG=calls" DOCTOR);
    expect("hip.usable", "true");
    expect("hip.devices.0.architecture", "gfx90a:sramecc+:xnack-");
    expect("hip.module_loading", "LAZY");
    expect("hip.driver", "*\"version\":\"6.3.42134\",\"file\":\"/*/libamdhip64.so.6\"}");
    expect("hip.compiler", "*\"version\":\"6\",\"file\":\"/*/simulated_hip/libhiprtc.so.6\"}");
    expect("hip.blas.status", "turned_off");
    run(0, "grep -q cuInit calls && ! grep -e Ctx -e Create -e Compile calls");
    run(0, ON_HIP DOCTOR);
    expect("hip.blas", "*\"version\":\"2\",\"file\":\"/*/libhipblas.so.2\"}");
}
END_TEST

START_TEST(shows_settings_and_no_other_variable) {
    run(0,
        "WICK_FUSION=0 WICK_ALLOC_CONF=max_split_size_mb:64 CUDA_DEVICE_ORDER= TOKEN=hunter2 WICK_TOKEN=hunter2 "
        "CUDA_TOKEN=hunter2 CUDA_HOME=\"$(printf '/\\303\\251\\377\\355\\240\\200\\302\\233\\n\\033\"\\\\')\"" DOCTOR);
    expect("allocator.max_split_size_mb", "64");
    expect("settings.fusion", "off");
    expect("settings.WICK_FUSION", "0");
    expect("settings.CUDA_DEVICE_ORDER", "");
    expect("settings.CUDA_HOME", "/é\uFFFD\uFFFD\302\233\n\033\"\\\\");
    EXPECT_PRINTED("\\u009b\\u000a\\u001b");
    ck_assert(!strstr(output, "hunter2") && !strstr(output, "TOKEN"));
    run(0, "WICK_ALLOC_CONF=speed:11" DOCTOR);
    expect("allocator.problem", "*unknown key \"speed\"*");
}
END_TEST

START_TEST(the_abi_gives_text_and_json) {
    wick_report_findings findings = ~0U;
    ck_assert_ptr_null(wick_set_setting("WICK_CACHE_MEGABYTES", "7"));
    ck_assert_ptr_null(wick_set_thread_count(3));
    ck_assert_ptr_null(wick_report(WICK_REPORT_JSON, NULL, NULL, keep_output, NULL, &findings));
    ck_assert_uint_eq(findings & ~(unsigned)WICK_FOUND_NO_HIP, 0);
    expect("settings.WICK_CACHE_MEGABYTES", "7");
    expect("cpu.threads", "3");
    ck_assert_ptr_null(wick_report(0, NULL, NULL, keep_output, NULL, &findings));
    EXPECT_PRINTED("\ncuda:\n  available: yes\n  usable: yes\n");
    EXPECT_PRINTED(", sm_90, 16384 MiB\n");
    EXPECT_PRINTED("\n  WICK_CACHE_MEGABYTES: 7\n");
    ck_assert_int_eq(wick_live_handles(), 0);
}
END_TEST

static volatile sig_atomic_t children;

static void count_child(int number) {
    (void)number;
    children++;
}

START_TEST(starts_no_program) {
    void *library = dlopen(BUILD "/tool/libwick_command.so", RTLD_NOW);
    ck_assert(library && freopen("report", "w", stdout));
    int (*command)(int, char **) = __extension__(int (*)(int, char **)) dlsym(library, "wick_command");
    signal(SIGCHLD, count_child);
    ck_assert_int_eq(command(4, (char *[]){"wick", "doctor", "--require", "cuda", NULL}), 0);
    ck_assert(children == 0 && waitpid(-1, NULL, WNOHANG) == -1);
    signal(SIGCHLD, SIG_DFL);
}
END_TEST

void add_report_tests(TCase *tests) {
    tcase_add_test(tests, tells_of_wick_the_system_and_the_cpu);
    tcase_add_test(tests, tells_of_cuda);
    tcase_add_test(tests, tells_of_hip);
    tcase_add_test(tests, shows_settings_and_no_other_variable);
    tcase_add_test(tests, the_abi_gives_text_and_json);
    tcase_add_test(tests, starts_no_program);
}
