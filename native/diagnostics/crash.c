#include "diagnostics/crash.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include <wick/diagnostics.h>

#include "core/call.h"
#include "diagnostics/minidump.h"
#include "diagnostics/spans.h"
#include "os/fatal_signals.h"
#include "os/identity.h"
#include "os/output_file.h"
#include "os/short_text.h"
#include "os/thread.h"
#include "os/waiting.h"

enum { MOST_NAME_TRIES = 100 };

static char dump_directory[OS_PATH_MAX];

/* The thread that may dump, or change the directory. No mutex may be taken in a signal handler. */
static atomic_int owner;

/* A host that is passed the signal often aborts, which is no second crash. */
static bool has_crashed;

/* False if this thread has it already. */
static bool take_turn(void) {
    int self = os_thread_id();
    for (int seen = 0; !atomic_compare_exchange_strong(&owner, &seen, self); seen = 0) {
        if (seen == self)
            return false;
        os_sleep_ms(1);
    }
    return true;
}

static void reset_in_child(void) {
    owner = 0;
    has_crashed = false;
}

static void watch_forks(void) {
    os_on_fork(NULL, NULL, reset_in_child);
}

static bool take_turn_in_call(call *c) {
    return !failed(c) && REQUIRE(c, take_turn(), WICK_ERROR_UNAVAILABLE, "this thread is already writing a minidump");
}

static int create_dump_file(short_text *path) {
    int file = -1;
    for (int attempt = 0; attempt < MOST_NAME_TRIES && file < 0; attempt++) {
        text_start(path, dump_directory);
        text_add(path, "/wick-");
        text_add_number(path, (uint64_t)os_process_id());
        text_add(path, "-");
        text_add_number(path, (uint64_t)time(NULL) + attempt);
        text_add(path, ".dmp");
        file = os_output_create_private(path->bytes);
    }
    return file;
}

static void dump_crash(const os_fault *fault, activity doing) {
    static short_text path, message;
    int file = create_dump_file(&path);
    bool is_written = file >= 0 && minidump_write(file, fault);
    text_start(&message, "Wick: fatal signal ");
    text_add_number(&message, (uint64_t)fault->signal);
    text_add(&message, " in ");
    text_add(&message, doing.op ? doing.op : "a worker thread");
    text_add(&message, is_written ? "; minidump written to " : "; could not write the minidump ");
    text_add(&message, path.bytes);
    text_add(&message, "\n");
    os_output_to_terminal(message.bytes, message.length);
}

/* Managed hosts make exceptions of faults in their own code, so this returns quickly for those. */
static void on_fault(const os_fault *fault) {
    activity doing = own_activity();
    if (!(current_observers() & OBSERVER_CRASH) || (!doing.op && !os_is_worker()) || !take_turn())
        return;
    if (!has_crashed)
        dump_crash(fault, doing);
    has_crashed = true;
    owner = 0;
}

static os_once forks_once = OS_ONCE_INIT;

wick_error *crash_apply(const char *directory) {
    char resolved[OS_PATH_MAX];
    if (directory && !os_output_directory(directory, resolved))
        return error_new(WICK_ERROR_ARGUMENT, "cannot write minidumps to \"%s\": %s", directory, strerror(errno));
    if (directory) {
        os_run_once(&forks_once, watch_forks);
        if (take_turn()) {
            memcpy(dump_directory, resolved, strlen(resolved) + 1);
            os_watch_fatal_signals(on_fault);
            owner = 0;
        }
    }
    observer_set(OBSERVER_CRASH, directory != NULL);
    return NULL;
}

wick_error *wick_set_minidump_directory(const char *directory) {
    CALL_BEGIN(c, 0);
    if (!failed(c))
        succeeds(c, crash_apply(directory));
    return call_end(c);
}

wick_error *wick_write_minidump(const char *file) {
    CALL_BEGIN(c, 0);
    os_run_once(&forks_once, watch_forks);
    if (!REQUIRE_POINTER(c, file) || !take_turn_in_call(c))
        return call_end(c);
    ucontext_t registers = {0};
    getcontext(&registers);
    os_output_remove(file);
    int output = os_output_create_private(file);
    int reason = output >= 0 && minidump_write(output, &(os_fault){.registers = &registers}) ? 0 : errno;
    owner = 0;
    if (reason)
        fail(c, WICK_ERROR_ARGUMENT, "cannot write a minidump to \"%s\": %s", file, strerror(reason));
    return call_end(c);
}
