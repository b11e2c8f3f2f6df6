/* One call into the ABI: its modes, its first error, and the objects that it holds.
 *
 * This is the one idiom for ownership and failure. A function that takes a `call` returns objects that the call holds
 * until it ends, so callers release nothing. Once the call has failed, such functions do nothing, and return a
 * placeholder where they would return a tensor. So ops nest like a formula, and only code that is about to trust a
 * shape or touch memory asks `failed`. */
#ifndef WICK_CORE_CALL_H
#define WICK_CORE_CALL_H

#include <stddef.h>

#include "core/error.h"
#include "core/handle.h"
#include "core/pool.h"

enum { CALL_INLINE_OBJECTS = 48 };

typedef struct call {
    const char *name;
    struct presence *thread;
    wick_error *error;
    bool grad;
    bool is_observed;     /* it has begun a span */
    uint64_t outer_grads; /* a stack of what `pause_grad` replaced */
    wick_device device;
    const struct modes *context; /* or NULL */
    size_t held_count, held_capacity;
    object **held;
    object *inline_held[CALL_INLINE_OBJECTS];
} call;

/* Begins an export: declares `call *c`, named after the function. */
#define CALL_BEGIN(c, context)                                                                                         \
    call c##_frame;                                                                                                    \
    call *const c = call_begin(&c##_frame, &__func__[sizeof "wick_" - 1], context)

call *call_begin(call *c, const char *name, wick_context context);

/* Releases what the call holds and returns its error. */
wick_error *call_end(call *c);

/* Ends the call with a handle to `result`, or with 0 if that is NULL. */
wick_error *call_return(call *c, void *result, wick_handle *handle);

/* As `call_return`, for several results: all get a handle, or none. */
wick_error *call_return_all(call *c, void *const *results, wick_handle *handles, int64_t count);

wick_error *call_return_pair(call *c, void *first, void *second, wick_handle *first_handle, wick_handle *second_handle);

static inline bool failed(const call *c) {
    return c->error != NULL;
}

/* Records the call's error, unless it has one. */
void fail(call *c, wick_status code, const char *format, ...) __attribute__((format(printf, 3, 4), cold));

/* Takes over an error from a lower layer. */
void fail_with(call *c, wick_error *error) __attribute__((cold));

/* Likewise, if it is one. True if the call has still not failed. */
static inline bool succeeds(call *c, wick_error *error) {
    if (error)
        fail_with(c, error);
    return !failed(c);
}

/* True if the call has not failed and the condition holds; if it does not hold, the call fails. */
#define REQUIRE(c, condition, code, ...) (!failed(c) && ((condition) || (fail(c, code, __VA_ARGS__), false)))

/* Checks a pointer parameter, and an array parameter with its length. */
#define REQUIRE_POINTER(c, pointer) REQUIRE(c, (pointer) != NULL, WICK_ERROR_ARGUMENT, "%s is null", #pointer)
#define REQUIRE_ARRAY(c, pointer, count, limit)                                                                        \
    (REQUIRE(c, (count) >= 0, WICK_ERROR_ARGUMENT, "%s has the negative length %lld", #pointer, (long long)(count)) && \
     REQUIRE(c, (count) <= (limit), WICK_ERROR_LIMIT, "%s has %lld entries, and the limit is %lld", #pointer,          \
             (long long)(count), (long long)(limit)) &&                                                                \
     ((count) == 0 || REQUIRE_POINTER(c, pointer)))

/* The most tensors that one call may take in an array. */
enum { CALL_MAX_TENSORS = 1 << 24 };

bool call_grow(call *c);

/* Gives the call a reference. Returns `self`, or NULL if that is NULL or had to be released for lack of memory. */
static inline void *hold(call *c, void *self) {
    if (!self || (c->held_count == c->held_capacity && !call_grow(c))) {
        release(self);
        return NULL;
    }
    return c->held[c->held_count++] = self;
}

/* Releases all that the call has come to hold since `held_count` was `mark`. Long loops use this. */
void call_release_to(call *c, size_t mark);

/* Likewise, but for one result, which the call goes on holding. */
static inline void *call_keep_only(call *c, size_t mark, void *result) {
    if (failed(c))
        return result;
    retain(result);
    call_release_to(c, mark);
    return hold(c, result);
}

void *fail_for_memory(call *c) __attribute__((cold));

/* Fails the call if `memory` is NULL. */
static inline void *require_memory(call *c, void *memory) {
    return memory ? memory : fail_for_memory(c);
}

/* Memory from the pool, which the caller owns. NULL if the call fails. */
static inline void *memory_new(call *c, size_t bytes) {
    return failed(c) ? NULL : require_memory(c, pool_take(bytes));
}

/* Likewise for an object, with only its header set. */
static inline void *object_new(call *c, const object_class *class, size_t bytes) {
    object *self = memory_new(c, bytes);
    if (self)
        object_init(self, class);
    return self;
}

/* Zeroed memory that lasts as long as the call. NULL if the call fails. */
void *call_array(call *c, int64_t count, size_t size);

/* The object behind a handle, which must be of `class` unless that is NULL. NULL if the call fails. */
void *object_arg(call *c, wick_handle handle, const object_class *class);

/* The quick part of that, for a caller to try first. NULL means nothing: it never fails the call. */
static inline void *object_arg_if_easy(call *c, wick_handle handle, const object_class *class) {
    presence *alone = !failed(c) && c->held_count < c->held_capacity ? solo_begin() : NULL;
    if (!alone)
        return NULL;
    object *found = handle_peek(handle, class);
    if (found)
        add_own_references(c->held[c->held_count++] = found, 1);
    solo_end(alone);
    return found;
}

/* Turns recording for backward off, for the forward part of an op that has a derivative of its own. Pauses nest. */
static inline void pause_grad(call *c) {
    c->outer_grads = c->outer_grads << 1 | c->grad;
    c->grad = false;
}

static inline void resume_grad(call *c) {
    c->grad = c->outer_grads & 1;
    c->outer_grads >>= 1;
}

#endif
