/* A kernel cache that is full, or that processes race for. ../gpu/cache.c has the damaged and the read-only ones. */
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "../../simulated_gpu/simulated_gpu.h"
#include "reliability.h"

static ssize_t room = -1; /* for each write to the cache, unless negative */

/* Stands in for the C library's, in the plug-in too. */
__attribute__((visibility("default"))) ssize_t write(int file, const void *bytes, size_t size) {
    char link[32], path[PATH_MAX];
    if (room >= 0 && snprintf(link, sizeof link, "/proc/self/fd/%d", file) > 0) {
        ssize_t length = readlink(link, path, sizeof path);
        if (length > 0 && memmem(path, (size_t)length, "/kernels/", 9)) {
            errno = ENOSPC;
            return room ? syscall(SYS_write, file, bytes, room) : -1;
        }
    }
    return syscall(SYS_write, file, bytes, size);
}

/* Gives the number of compilations. */
static int compute(void) {
    EXPECT_ELEMENTS(OP(neg, TENSOR_OF(WICK_FLOAT32, 1, 2, 3)), -1, -2, -3);
    return (int)SIMULATED(wick_sim_call_count)("nvrtcCompileProgram");
}

static void use_a_new_cache(void) {
    char folder[] = "cache-XXXXXX";
    ck_assert(mkdtemp(folder) && chdir(folder) == 0 && setenv("WICK_CACHE_PATH", ".", 1) == 0);
}

static size_t count_entries(void) {
    glob_t found;
    size_t count = glob("kernels/*", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

START_TEST(a_full_disk_costs_only_a_compilation) {
    use_a_new_cache();
    for (room = 100; room >= 0; room -= 100) {
        ck_assert_int_eq(await_child(start_child(compute)), 1);
        ck_assert_uint_eq(count_entries(), 0);
    }
    ck_assert_int_eq(await_child(start_child(compute)), 1);
    ck_assert_uint_eq(count_entries(), 1);
}
END_TEST

START_TEST(racing_processes_leave_one_whole_entry) {
    use_a_new_cache();
    int children[6];
    for (size_t i = 0; i < LENGTH(children); i++)
        children[i] = start_child(compute);
    for (size_t i = 0; i < LENGTH(children); i++)
        ck_assert_int_le(await_child(children[i]), 1);
    ck_assert_uint_eq(count_entries(), 1);
    ck_assert_int_eq(await_child(start_child(compute)), 0);
}
END_TEST

Suite *kernel_cache_suite(void) {
    return suite_of("kernel_cache", (const TTest *[]){a_full_disk_costs_only_a_compilation,
                                                      racing_processes_leave_one_whole_entry, NULL});
}
