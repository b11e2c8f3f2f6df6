/* What a save does to the file that was there. A test mocks a failing system by filtering its own process's calls. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "exchange.h"

enum { OLD = 3, NEW = 3000000 /* which takes two writes */ };

/* From now on, a system call has this outcome if the low half of an argument has any of these bits. */
static void mock(int call, size_t argument, uint32_t bits, uint32_t outcome) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)call, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, (uint32_t)(offsetof(struct seccomp_data, args) + 8 * argument)),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, bits, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, outcome),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){LENGTH(steps), steps}), 0);
}

static wick_error *save(const char *path, int64_t count) {
    return wick_safetensors_save(DICTIONARY({"x", OP(zeros, LIST(count), WICK_FLOAT32, WICK_CPU)}), path);
}

/* Moves to a new folder that has one small file, "model". */
static void start_afresh(void) {
    char folder[] = "case-XXXXXX";
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    must(save("model", OLD));
}

static void expect_only_the_model(int64_t count) {
    glob_t found;
    ck_assert_int_eq(glob("*", GLOB_PERIOD, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 3); /* with . and .. */
    globfree(&found);
    ck_assert_int_eq(info_of(got(loaded("model"), "x")).numel, count);
}

static void fail_on_a_full_disk(void) {
    mock(SYS_pwrite64, 3, UINT32_MAX, SECCOMP_RET_ERRNO | ENOSPC);
    EXPECT_ERROR(save("model", NEW), WICK_ERROR_FILE, "\"model\"", "No space");
    EXPECT_ERROR(save("another", NEW), WICK_ERROR_FILE, "No space");
}

START_TEST(a_full_disk_loses_nothing) {
    start_afresh();
    fail_on_a_full_disk();
    expect_only_the_model(OLD);
}
END_TEST

START_TEST(a_failed_flush_loses_nothing) {
    start_afresh();
    mock(SYS_fsync, 0, UINT32_MAX, SECCOMP_RET_ERRNO | EIO);
    EXPECT_ERROR(save("model", OLD + 1), WICK_ERROR_FILE, "Input/output");
    expect_only_the_model(OLD);
}
END_TEST

START_TEST(a_kill_loses_nothing) {
    start_afresh();
    int status;
    pid_t child = fork();
    if (!child) {
        (void)prctl(PR_SET_DUMPABLE, 0);
        mock(SYS_pwrite64, 3, UINT32_MAX, SECCOMP_RET_KILL_PROCESS);
        _exit(save("model", NEW) != NULL);
    }
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGSYS);
    expect_only_the_model(OLD);
}
END_TEST

START_TEST(a_limit_on_file_sizes_raises_no_signal) {
    start_afresh();
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){NEW, NEW}), 0);
    EXPECT_ERROR(save("model", NEW), WICK_ERROR_FILE, "too large");
    expect_only_the_model(OLD);
}
END_TEST

/* No files without a name, as on NFS, and no copies by the kernel, as in some containers. */
START_TEST(a_lesser_system_will_do) {
    start_afresh();
    mock(SYS_openat, 2, O_TMPFILE & ~O_DIRECTORY, SECCOMP_RET_ERRNO | EOPNOTSUPP);
    mock(SYS_process_vm_readv, 0, UINT32_MAX, SECCOMP_RET_ERRNO | EPERM);
    must(save("model", OLD + 1));
    fail_on_a_full_disk();
    expect_only_the_model(OLD + 1);
}
END_TEST

static mode_t mode_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(lstat(path, &status), 0);
    return status.st_mode;
}

START_TEST(permissions_are_kept) {
    umask(027);
    start_afresh();
    ck_assert_uint_eq(mode_of("model"), S_IFREG | 0640);
    ck_assert_int_eq(chmod("model", 0604), 0);
    must(save("model", OLD + 1));
    ck_assert_uint_eq(mode_of("model"), S_IFREG | 0604);
    /* The superuser may write anything, and may give files away. */
    struct stat status;
    if (geteuid() == 0) {
        ck_assert_int_eq(chown("model", 1, 2), 0);
        must(save("model", OLD + 1));
        ck_assert(stat("model", &status) == 0 && status.st_uid == 1 && status.st_gid == 2);
    } else {
        ck_assert_int_eq(chmod("model", 0400), 0);
        EXPECT_ERROR(save("model", OLD), WICK_ERROR_FILE, "Permission denied");
    }
    expect_only_the_model(OLD + 1);
}
END_TEST

START_TEST(links_are_followed) {
    start_afresh();
    ck_assert(mkdir("links", S_IRWXU) == 0 && symlink("../model", "links/best") == 0 &&
              symlink("links/best", "latest") == 0 && symlink("../next", "links/dangling") == 0 &&
              symlink("loop", "loop") == 0);
    must(save("latest", OLD + 1));
    must(save("links/dangling", OLD + 2));
    ck_assert(S_ISLNK(mode_of("latest")) && S_ISLNK(mode_of("links/best")) && S_ISLNK(mode_of("links/dangling")));
    ck_assert_int_eq(info_of(got(loaded("model"), "x")).numel, OLD + 1);
    ck_assert_int_eq(info_of(got(loaded("next"), "x")).numel, OLD + 2);
    EXPECT_ERROR(save("loop", OLD), WICK_ERROR_FILE, "symbolic links");
}
END_TEST

START_TEST(only_files_are_replaced) {
    start_afresh();
    ck_assert_int_eq(mkfifo("pipe", S_IRWXU), 0);
    EXPECT_ERROR(save("pipe", OLD), WICK_ERROR_FILE, "not an ordinary file");
    EXPECT_ERROR(save(".", OLD), WICK_ERROR_FILE, "directory");
    EXPECT_ERROR(save("absent/model", OLD), WICK_ERROR_FILE, "No such file");
    ck_assert(S_ISFIFO(mode_of("pipe")));
}
END_TEST

Suite *replacing_suite(void) {
    return suite_of("replacing",
                    (const TTest *[]){a_full_disk_loses_nothing, a_failed_flush_loses_nothing, a_kill_loses_nothing,
                                      a_limit_on_file_sizes_raises_no_signal, a_lesser_system_will_do,
                                      permissions_are_kept, links_are_followed, only_files_are_replaced, NULL});
}
