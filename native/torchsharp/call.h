/* The call in progress on this thread.
 *
 * An export is a formula over the `op_` functions of ops.h, and ends with `give`, `give_list` or `finish`. The call
 * owns every handle made on the way until then. After the first failure the remaining steps do nothing and yield 0,
 * and the end of the call leaves that failure for TorchSharp to poll. */
#ifndef WICK_TORCHSHARP_CALL_H
#define WICK_TORCHSHARP_CALL_H

#include <stdbool.h>
#include <stddef.h>

#include "imports.h"
#include "wick/wick.h"

#define UNUSED __attribute__((unused))

enum { MESSAGE_CAPACITY = 1024 };

typedef struct thread_state {
    wick_context context; /* 0 until the thread first makes something */
    word *owned;
    size_t owned_count, owned_capacity;
    struct scratch_block *scratch;
    bool failed;       /* in the call in progress */
    bool error_unread; /* from the last call */
    bool grad_disabled, in_inference_mode, grad_suspended;
    bool is_finalizer;
    char message[MESSAGE_CAPACITY];
} thread_state;

extern _Thread_local thread_state this_thread;

/* The slow paths of the inline functions below. */
bool start_thread(void);
bool make_room_to_own(word handle);
void fail_with(wick_error *error);
void clean_up_call(void);

/* How many living threads have a context. */
int count_calling_threads(void);

/* Fails the call, unless it has failed already. */
__attribute__((format(printf, 1, 2))) void fail(const char *format, ...);

static inline bool ok(void) {
    return !this_thread.failed;
}

/* Whether the next step may run, with `this_thread.context`. */
static inline bool ready(void) {
    return ok() && (this_thread.context || start_thread());
}

static inline bool check(wick_error *error) {
    if (error)
        fail_with(error);
    return !error;
}

/* Makes a new handle the call's own. */
static inline word own(word handle) {
    thread_state *thread = &this_thread;
    if (!handle || (thread->owned_count == thread->owned_capacity && !make_room_to_own(handle)))
        return 0;
    thread->owned[thread->owned_count++] = handle;
    return handle;
}

/* The call's own handle to an argument, which may be 0. Any op can set off a garbage collection that releases the
 * caller's handles, so an export holds each argument that it uses after its first op. */
word hold(word handle);
word *hold_all(const word *handles, int64_t count);

/* A handle that outlives the call, until `let_go`, which also clears it. Both pass over 0. */
word keep(word handle);
void let_go(word *handles, int64_t count);

/* Releases early all that the call has made since it owned `owned_count` handles, or all but `result`. */
void release_down_to(size_t owned_count);
word keep_only(size_t owned_count, word result);

/* Zeroed memory that lasts until the end of the call, or NULL after a failure. */
void *scratch(int64_t count, size_t size);

void set_grad_mode(bool enabled);

static inline bool is_recording(void) {
    return !this_thread.grad_disabled && !this_thread.in_inference_mode && !this_thread.grad_suspended;
}

/* Sets the call aside while managed code runs that makes calls of its own. */
void enter_host(thread_state *outer);
void leave_host(const thread_state *outer);

/* Records no gradients for the rest of the call. */
void suspend_grad(void);

static inline void finish(void) {
    thread_state *thread = &this_thread;
    if (thread->owned_count || thread->scratch || thread->grad_suspended)
        clean_up_call();
    thread->error_unread = thread->failed;
    thread->failed = false;
}

/* Ends the call with a fresh handle, or with 0 if it failed. */
static inline word give(word result) {
    thread_state *thread = &this_thread;
    if (!thread->owned_count || thread->owned[thread->owned_count - 1] != result)
        result = hold(result);
    if (thread->failed)
        result = 0;
    else if (result)
        thread->owned_count--;
    finish();
    return result;
}

/* As `give`, for several results that replace the handles in their array, for two, and for a managed list. */
void give_all(word *results, int64_t count);
word give_pair(word first, word second, word *second_result);
void give_list(array_allocator allocate, word *results, int64_t count);

/* Defines an export whose result, or whose effect, is one expression. */
#define EXPORT(name, parameters, expression)                                                                           \
    word name parameters {                                                                                             \
        return give(expression);                                                                                       \
    }
#define EXPORT_VOID(name, parameters, expression)                                                                      \
    void name parameters {                                                                                             \
        expression;                                                                                                    \
        finish();                                                                                                      \
    }
#define EXPORT_VALUE(type, name, parameters, expression)                                                               \
    type name parameters {                                                                                             \
        type answer = (type)(expression);                                                                              \
        finish();                                                                                                      \
        return answer;                                                                                                 \
    }

#endif
