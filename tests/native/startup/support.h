/* These tests open libwick themselves, each in a process that has not loaded it. They ask the driver only what a real
 * one can answer, so that the bundle can run them. */
#ifndef WICK_TESTS_STARTUP_SUPPORT_H
#define WICK_TESTS_STARTUP_SUPPORT_H

#include <check.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <wick/wick.h>

#define FUNCTION(library, name) (__extension__(__typeof__(&(name))) dlsym(library, #name))
#define WICK(name) FUNCTION(dlopen("libwick.so", RTLD_NOW), wick_##name)
#define CALL(name, ...) ck_assert_str_eq(WICK(error_message)(WICK(name)(__VA_ARGS__)), "")
#define REFUSED(text, name, ...) expect_refusal(WICK(name)(__VA_ARGS__), text)

static inline void *loaded_driver(void) {
    return dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
}

static inline bool is_simulated(void) {
    return dlsym(loaded_driver(), "wick_sim_contexts") != NULL;
}

void expect_refusal(wick_error *error, const char *text);

/* Whether backward gives the right gradient there. It makes no Check assertion, so a forked child may call it. */
bool differentiates_on(wick_device device);

/* Whether a child exited with 0. */
bool succeeded(pid_t child);

void add_hook_tests(TCase *tests);
void add_lock_out_tests(TCase *tests);
void add_fork_tests(TCase *tests);
void add_settings_tests(TCase *tests);

#endif
