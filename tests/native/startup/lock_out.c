/* Whatever a process does first, and however it is linked, it finds CUDA afterwards. */
#include <limits.h>
#include <spawn.h>
#include <stdio.h>

#include "support.h"

/* The programs lie beside libwick. */
static bool runs(const char *name, const char *first, const char *second) {
    char folder[PATH_MAX], program[2 * PATH_MAX];
    ck_assert_int_eq(dlinfo(dlopen("libwick.so", RTLD_NOW), RTLD_DI_ORIGIN, folder), 0);
    (void)snprintf(program, sizeof program, "%s/%s", folder, name);
    pid_t child;
    char *arguments[] = {program, (char *)first, (char *)second, NULL};
    return posix_spawn(&child, program, NULL, NULL, arguments, environ) == 0 && succeeded(child);
}

START_TEST(any_export_may_come_first) {
    ck_assert_int_gt(WICK(signature_count)(), 0);
    /* A real context takes up to a second to make. */
    int64_t stride = is_simulated() ? 1 : 16;
    for (int64_t index = 0; index < WICK(signature_count)(); index += stride) {
        wick_signature signature;
        char letters[64] = "";
        CALL(signature_at, index, &signature);
        for (int32_t i = 0; i < signature.parameter_count; i++) {
            const wick_parameter *parameter = &signature.parameters[i];
            letters[i] = (char)(parameter->kind == WICK_KIND_DOUBLE     ? 'd'
                                : parameter->flags & WICK_PARAMETER_OUT ? 'o'
                                                                        : 'i');
        }
        ck_assert_msg(runs("first_call", signature.name, letters), "no CUDA after %s", signature.name);
    }
}
END_TEST

START_TEST(threads_may_race_however_wick_is_linked) {
    ck_assert(runs("racing_wick", NULL, NULL));
    ck_assert(runs("racing_wick_static", NULL, NULL));
}
END_TEST

START_TEST(another_library_may_call_from_its_constructor) {
    ck_assert(runs("early", NULL, NULL));
}
END_TEST

void add_lock_out_tests(TCase *tests) {
    tcase_add_test(tests, any_export_may_come_first);
    tcase_add_test(tests, threads_may_race_however_wick_is_linked);
    tcase_add_test(tests, another_library_may_call_from_its_constructor);
}
