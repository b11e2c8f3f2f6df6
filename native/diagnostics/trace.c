/* Each event goes to the file at once, with the array's closing bracket after it, which the next event overwrites. So
 * nothing is held in memory, and nothing is left to do when the process ends, however it ends. */
#include "diagnostics/trace.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <wick/diagnostics.h>

#include "boot/log.h"
#include "core/call.h"
#include "diagnostics/utf8.h"
#include "os/identity.h"
#include "os/output_file.h"
#include "os/processor.h"
#include "os/thread.h"

/* An event has at most two texts of any length, or one and the names of a program's steps. */
enum { PAGE = 4096, TEXT_LIMIT = 1200, EVENT_LIMIT = 3500 };

static const char closing[] = "\n]\n";

const char *const span_kind_names[] = {"op", "kernel", "routine", "compile", "host"};

static struct {
    os_mutex lock;
    int file, process;
    int64_t end; /* where `closing` lies */
} trace = {.lock = OS_MUTEX_INIT, .file = -1};

static _Thread_local int own_thread_id;

typedef struct event {
    size_t length;
    char text[EVENT_LIMIT];
} event;

__attribute__((format(printf, 2, 3))) static void add(event *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(self->text + self->length, sizeof self->text - self->length, format, arguments);
    va_end(arguments);
    self->length += strlen(self->text + self->length);
}

static void add_text(event *self, const char *key, const char *text) {
    add(self, "\"%s\":\"", key);
    for (size_t limit = self->length + TEXT_LIMIT; *text && self->length < limit;) {
        uint16_t units[2];
        for (int i = 0, count = utf8_next(&text, units); i < count; i++)
            if (units[i] < ' ' || units[i] > '~' || units[i] == '"' || units[i] == '\\')
                add(self, "\\u%04x", units[i]);
            else
                self->text[self->length++] = (char)units[i];
    }
    add(self, "\"");
}

/* In microseconds, and without the locale's decimal mark. */
static void add_time(event *self, const char *key, int64_t nanoseconds) {
    add(self, ",\"%s\":%" PRId64 ".%03d", key, nanoseconds / 1000, (int)(nanoseconds % 1000));
}

static void begin_event(event *self, char phase, const char *name, int64_t time) {
    if (!own_thread_id)
        own_thread_id = os_thread_id();
    self->length = 0;
    add(self, "{\"ph\":\"%c\",", phase);
    add_text(self, "name", name);
    add_time(self, "ts", time);
    add(self, ",\"tid\":%d", own_thread_id);
}

static void stop(void) {
    observer_set(OBSERVER_TRACE, false);
    if (trace.file >= 0)
        os_output_close(trace.file);
    trace.file = -1;
}

/* The lock is held. A kill can cut a write short only between pages, so no event straddles two. */
static bool append(event *self) {
    static char bytes[2 * PAGE];
    add(self, ",\"pid\":%d}%s", trace.process, closing);
    size_t room = PAGE - (size_t)(trace.end % PAGE), padding = self->length + 2 > room ? room : 0;
    memset(bytes, ' ', padding);
    bytes[padding] = trace.end ? ',' : '[';
    bytes[padding + 1] = '\n';
    memcpy(bytes + padding + 2, self->text, self->length);
    size_t size = padding + 2 + self->length;
    if (os_output_write(trace.file, trace.end, bytes, size)) {
        trace.end += (int64_t)(size - strlen(closing));
        return true;
    }
    int reason = errno;
    if (trace.end && os_output_write(trace.file, trace.end, closing, strlen(closing)))
        os_output_cut(trace.file, trace.end + (int64_t)strlen(closing));
    stop();
    errno = reason;
    return false;
}

static void record(event *self) {
    os_lock(&trace.lock);
    int reason = trace.file < 0 || append(self) ? 0 : errno;
    os_unlock(&trace.lock);
    if (reason)
        log_line(LOG_WARNING, "the trace ends here: %s", strerror(reason));
}

static void add_program(event *self, const program *work) {
    static const char *const names[OP_COUNT] = {[OP_GATHER] = "GATHER",
                                                [OP_CONVERT] = "CONVERT",
#define X(name, ...) [OP_##name] = #name,
                                                BASIC_PRIMITIVES(X) MATH_PRIMITIVES(X)
#undef X
    };
    int64_t elements = 1;
    for (int i = 0; i < work->ndim; i++)
        elements *= work->shape[i];
    add(self, ",\"elements\":%" PRId64 ",\"inputs\":%d,\"outputs\":%d,\"steps\":\"", elements, work->input_count,
        work->output_count);
    for (size_t i = 0, start = self->length; i < (size_t)work->step_count && self->length < start + TEXT_LIMIT; i++)
        if (names[work->steps[i].op])
            add(self, self->length > start ? " %s" : "%s", names[work->steps[i].op]);
    add(self, "\"");
}

void trace_span(const span *what, const wick_error *outcome) {
    int64_t now = os_spin_clock();
    event self;
    begin_event(&self, 'X', what->name, what->start);
    add_time(&self, "dur", now - what->start);
    add(&self, ",\"cat\":\"%s\",\"args\":{", span_kind_names[what->kind]);
    if (what->device)
        add_text(&self, "device", what->device);
    if (what->work)
        add_program(&self, what->work);
    if (what->batch)
        add(&self, ",\"programs\":%d", what->batch);
    if (outcome) {
        add(&self, "%s", what->device ? "," : "");
        add_text(&self, "error", wick_error_message(outcome));
    }
    add(&self, "}");
    record(&self);
}

void trace_memory(const char *device, bool is_pinned, int64_t allocated, int64_t reserved) {
    char name[64];
    (void)snprintf(name, sizeof name, "%s%s memory", device, is_pinned ? " pinned" : "");
    event self;
    begin_event(&self, 'C', name, os_spin_clock());
    add(&self, ",\"cat\":\"memory\",\"args\":{\"allocated\":%" PRId64 ",\"reserved\":%" PRId64 "}", allocated,
        reserved);
    record(&self);
}

/* The file is the parent's. */
static void stop_in_child(void) {
    os_mutex_init(&trace.lock);
    own_thread_id = 0;
    stop();
}

static void watch_forks(void) {
    os_on_fork(NULL, NULL, stop_in_child);
}

/* The lock is held. */
static bool start(const char *file) {
    static os_once once = OS_ONCE_INIT;
    os_run_once(&once, watch_forks);
    if ((trace.file = os_output_claim(file)) < 0)
        return false;
    trace.end = 0;
    trace.process = os_process_id();
    event self;
    begin_event(&self, 'M', "process_name", 0);
    add(&self, ",\"args\":{");
    add_text(&self, "name", os_program_name());
    add(&self, "}");
    observer_set(OBSERVER_TRACE, true);
    return append(&self);
}

wick_error *trace_apply(const char *file) {
    os_lock(&trace.lock);
    stop();
    int reason = !file || start(file) ? 0 : errno;
    os_unlock(&trace.lock);
    return reason ? error_new(WICK_ERROR_ARGUMENT, "cannot write a trace to \"%s\": %s", file,
                              reason == EWOULDBLOCK ? "another process is tracing to it" : strerror(reason))
                  : NULL;
}

wick_error *wick_set_trace_file(const char *file) {
    CALL_BEGIN(c, 0);
    if (!failed(c))
        succeeds(c, trace_apply(file));
    return call_end(c);
}
