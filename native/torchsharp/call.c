#include "call.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "os/thread.h"

struct scratch_block {
    struct scratch_block *next;
    max_align_t memory[];
};

_Thread_local thread_state this_thread;

static os_thread_hook thread_end;
static bool has_thread_end;
static atomic_int calling_threads;

static void end_thread(void *state) {
    thread_state *thread = state;
    wick_error_free(wick_release(thread->context));
    free(thread->owned);
    *thread = (thread_state){0};
    calling_threads--;
}

static void start_process(void) {
    has_thread_end = os_thread_hook_init(&thread_end, end_thread);
    wick_error_free(wick_set_collector(collect_garbage, NULL));
}

bool start_thread(void) {
    static os_once once = OS_ONCE_INIT;
    os_run_once(&once, start_process);
    if (!check(wick_context_new(&this_thread.context)))
        return false;
    calling_threads++;
    /* Without the hook, the thread's end only leaks its context. */
    if (has_thread_end)
        os_thread_hook_arm(thread_end, &this_thread);
    return true;
}

int count_calling_threads(void) {
    return calling_threads;
}

void fail(const char *format, ...) {
    if (!ok())
        return;
    this_thread.failed = true;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(this_thread.message, sizeof this_thread.message, format, arguments);
    va_end(arguments);
}

void fail_with(wick_error *error) {
    fail("%s", wick_error_message(error));
    wick_error_free(error);
}

word THSTorch_get_and_reset_last_err(void) {
    thread_state *thread = &this_thread;
    if (!thread->error_unread)
        return 0;
    thread->error_unread = false;
    return (word)thread->message;
}

bool make_room_to_own(word handle) {
    size_t capacity = 2 * this_thread.owned_capacity + 32;
    word *owned = realloc(this_thread.owned, capacity * sizeof *owned);
    if (!owned) {
        wick_error_free(wick_release(handle));
        fail("out of host memory for %zu handles", capacity);
        return false;
    }
    this_thread.owned = owned;
    this_thread.owned_capacity = capacity;
    return true;
}

word keep(word handle) {
    word kept = 0;
    if (handle && ready())
        check(wick_retain(handle, &kept));
    return kept;
}

void let_go(word *handles, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        wick_error_free(wick_release(handles[i]));
        handles[i] = 0;
    }
}

word hold(word handle) {
    return own(keep(handle));
}

word *hold_all(const word *handles, int64_t count) {
    word *held = scratch(count, sizeof *held);
    for (int64_t i = 0; held && i < count; i++)
        held[i] = hold(handles[i]);
    return held;
}

void *scratch(int64_t count, size_t size) {
    struct scratch_block *block = NULL;
    /* No managed array is longer. */
    if (ok() && count >= 0 && count <= INT32_MAX)
        block = calloc(1, sizeof *block + (size_t)count * size);
    if (!block) {
        fail("out of host memory for a list of %lld items", (long long)count);
        return NULL;
    }
    block->next = this_thread.scratch;
    this_thread.scratch = block;
    return block->memory;
}

/* Makes the context follow the thread's grad and inference modes. */
static void apply_grad_mode(void) {
    if (this_thread.context || start_thread())
        check(wick_context_set_grad(this_thread.context, is_recording()));
}

void set_grad_mode(bool enabled) {
    this_thread.grad_disabled = !enabled;
    apply_grad_mode();
}

void enter_host(thread_state *outer) {
    thread_state *thread = &this_thread;
    *outer = *thread;
    thread->owned = NULL;
    thread->owned_count = thread->owned_capacity = 0;
    thread->scratch = NULL;
    thread->failed = thread->error_unread = thread->grad_suspended = false;
    if (outer->grad_suspended)
        apply_grad_mode();
}

/* The thread's modes are the program's to change, and it may have got a context meanwhile. */
void leave_host(const thread_state *outer) {
    thread_state *thread = &this_thread;
    clean_up_call();
    free(thread->owned);
    thread->owned = outer->owned;
    thread->owned_count = outer->owned_count;
    thread->owned_capacity = outer->owned_capacity;
    thread->scratch = outer->scratch;
    thread->failed = outer->failed;
    thread->error_unread = outer->error_unread;
    memcpy(thread->message, outer->message, sizeof thread->message);
    if (outer->grad_suspended)
        suspend_grad();
}

void suspend_grad(void) {
    this_thread.grad_suspended = true;
    apply_grad_mode();
}

void release_down_to(size_t owned_count) {
    thread_state *thread = &this_thread;
    while (thread->owned_count > owned_count)
        wick_error_free(wick_release(thread->owned[--thread->owned_count]));
}

word keep_only(size_t owned_count, word result) {
    word kept = 0;
    if (ok())
        check(wick_retain(result, &kept));
    release_down_to(owned_count);
    return own(kept);
}

void clean_up_call(void) {
    thread_state *thread = &this_thread;
    release_down_to(0);
    while (thread->scratch) {
        struct scratch_block *block = thread->scratch;
        thread->scratch = block->next;
        free(block);
    }
    if (thread->grad_suspended) {
        thread->grad_suspended = false;
        apply_grad_mode();
    }
}

/* Replaces each handle with one that outlives the call. */
static bool disown(word *handles, int64_t count) {
    size_t owned_before = this_thread.owned_count;
    for (int64_t i = 0; ok() && i < count; i++)
        handles[i] = hold(handles[i]);
    if (ok())
        this_thread.owned_count = owned_before;
    return ok();
}

void give_all(word *results, int64_t count) {
    if (!disown(results, count))
        memset(results, 0, (size_t)count * sizeof *results);
    finish();
}

word give_pair(word first, word second, word *second_result) {
    word both[] = {first, second};
    give_all(both, 2);
    *second_result = both[1];
    return both[0];
}

void give_list(array_allocator allocate, word *results, int64_t count) {
    if (disown(results, count)) {
        word *array = allocate(count);
        if (count)
            memcpy(array, results, (size_t)count * sizeof *results);
    }
    finish();
}
