/* Threads, forks, memory and limits. */
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../support/thread_count.h"
#include "os/processor.h"
#include "support.h"

enum { SIDE = 512, CALLERS = 4, SMALL_STACK = 256 << 10 };

/* Squares a matrix of ones, and sums the result a few times. Sets *is_right. */
static void *compute(void *is_right) {
    float *ones = allocate(sizeof(float[2][SIDE][SIDE])), *square = ones + SIDE * SIDE, total = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        ones[i] = 1;
    matrix_operand operand = {ones, 0, SIDE, 1};
    bool right =
        !cpu->matmul(0, &(matmul_problem){WICK_FLOAT32, false, 1, SIDE, SIDE, SIDE, operand, operand, NULL, square});
    program work = {.ndim = 1, .shape = {SIDE * SIDE}};
    add_output(&work, (program_array){&total, WICK_FLOAT32, {0}}, OUTPUT_SUM,
               add_load(&work, (program_array){square, WICK_FLOAT32, {1}}));
    for (int i = 0; i < 100; i++, total = 0)
        right = right && !cpu->run(0, &work) && total == SIDE * SIDE * SIDE;
    *(bool *)is_right = right;
    free(ones);
    return NULL;
}

static void compute_on_new_threads(int count) {
    pthread_t threads[CALLERS];
    bool is_right[CALLERS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SMALL_STACK);
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(pthread_create(&threads[i], &attributes, compute, &is_right[i]), 0);
    for (int i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
        ck_assert(is_right[i]);
    }
    pthread_attr_destroy(&attributes);
}

static int count_lasting_threads(int expected) {
    /* A thread that has been joined may be listed for a moment longer. */
    for (int tries = 0; tries < 2000 && count_threads() > expected; tries++)
        usleep(1000);
    return count_threads();
}

START_TEST(all_callers_share_one_team) {
    ck_assert_int_eq(cpu->threads(3), 3);
    ck_assert_int_eq(count_threads(), 1);
    compute_on_new_threads(1);
    ck_assert_int_eq(count_lasting_threads(3), 3);
    compute_on_new_threads(CALLERS);
    ck_assert_int_eq(count_lasting_threads(3), 3);
}
END_TEST

START_TEST(a_forked_child_computes_alone) {
    bool is_right;
    cpu->threads(3);
    compute(&is_right);
    pid_t child = fork();
    if (child == 0) {
        compute(&is_right);
        _exit(is_right && count_threads() == 1 ? 0 : 1);
    }
    int status = -1;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(status, 0);
}
END_TEST

START_TEST(the_default_count_honours_the_affinity) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ck_assert_int_eq(cpu->threads(0), 1);
}
END_TEST

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    if (!file)
        abort();
    fputs(text, file);
    fclose(file);
}

START_TEST(the_quota_is_the_least_among_a_group_and_its_ancestors) {
    static const char *const tree[][2] = {{"outer", NULL},
                                          {"outer/cpu.max", "250000 100000\n"},
                                          {"outer/inner", NULL},
                                          {"outer/inner/cpu.max", "max 100000\n"},
                                          {"cpu", NULL},
                                          {"cpu/cpu.cfs_quota_us", "50000\n"},
                                          {"cpu/cpu.cfs_period_us", "100000\n"},
                                          {"unified", "0::/outer/inner\n"},
                                          {"legacy", "3:cpuset:/\n2:cpu,cpuacct:/hidden\n"},
                                          {"unlimited", "3:cpuset:/outer\n0::/\n"}};
    char root[] = "/tmp/wick-cgroup-XXXXXX";
    ck_assert(mkdtemp(root) && chdir(root) == 0);
    for (int i = 0; i < COUNT(tree); i++) {
        if (tree[i][1])
            write_file(tree[i][0], tree[i][1]);
        else
            mkdir(tree[i][0], 0700);
    }
    ck_assert_int_eq(os_processor_quota("unified", root), 3);
    ck_assert_int_eq(os_processor_quota("legacy", root), 1);
    ck_assert_int_eq(os_processor_quota("unlimited", root), INT_MAX);
    ck_assert_int_eq(os_processor_quota("missing", root), INT_MAX);
    for (int i = COUNT(tree) - 1; i >= 0; i--)
        remove(tree[i][0]);
    remove(root);
}
END_TEST

START_TEST(memory_is_aligned_and_can_be_copied) {
    size_t bytes = _i ? (5 << 20) + 3 : 100;
    void *data;
    expect_success(cpu->allocate(0, bytes, &data));
    ck_assert_uint_eq((uintptr_t)data % 256, 0);
    uint8_t *source = allocate((int64_t)bytes);
    for (size_t i = 0; i < bytes; i++)
        source[i] = (uint8_t)(i % 251);
    expect_success(cpu->copy(0, data, BACKEND_HOST_MEMORY, source, bytes));
    ck_assert_int_eq(memcmp(data, source, bytes), 0);
    cpu->deallocate(0, data, bytes);
    free(source);
    wick_error *error = cpu->allocate(0, SIZE_MAX >> 2 * _i, &data);
    ck_assert_int_eq(error ? error->code : WICK_OK, WICK_ERROR_MEMORY);
    free(error);
}
END_TEST

void add_system_tests(TCase *tests) {
    tcase_add_test(tests, all_callers_share_one_team);
    tcase_add_test(tests, a_forked_child_computes_alone);
    tcase_add_test(tests, the_default_count_honours_the_affinity);
    tcase_add_test(tests, the_quota_is_the_least_among_a_group_and_its_ancestors);
    tcase_add_loop_test(tests, memory_is_aligned_and_can_be_copied, 0, 2);
}
