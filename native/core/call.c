#include "core/call.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "boot/boot.h"
#include "core/context.h"
#include "diagnostics/spans.h"

__attribute__((cold, noinline)) static void begin_unusually(call *c) {
    c->is_observed = !is_forked_midway;
    if (c->is_observed)
        span_begin(&(span){.kind = SPAN_OP, .name = c->name});
    else
        fail(c, WICK_ERROR_UNAVAILABLE,
             "this process was forked while another thread was inside Wick, so it cannot use Wick; fork between calls, "
             "or start a new program");
}

__attribute__((noinline)) static call *take_modes(call *c, wick_context context) {
    const modes *chosen = object_arg_if_easy(c, context, &context_class);
    c->context = chosen = chosen ? chosen : object_arg(c, context, &context_class);
    if (chosen) {
        c->grad = chosen->grad;
        c->device = chosen->device;
    }
    return c;
}

__attribute__((noinline)) static call *begin_slowly(call *c, wick_context context) {
    boot();
    c->thread = presence_enter_hopefully();
    if (is_forked_midway | current_observers())
        begin_unusually(c);
    return context ? take_modes(c, context) : c;
}

/* Here and in `call_end`, the usual way calls nothing but as its last act, and so has no registers to save. */
call *call_begin(call *c, const char *name, wick_context context) {
    c->name = name;
    c->error = NULL;
    c->grad = true;
    c->is_observed = false;
    c->outer_grads = 0;
    c->device = WICK_CPU;
    c->context = NULL;
    c->held_count = 0;
    c->held_capacity = CALL_INLINE_OBJECTS;
    c->held = c->inline_held;
    /* There is no soloist before the load hook has run, nor in a child that was forked midway. */
    if (current_observers() || !(c->thread = presence_enter_solo()))
        return begin_slowly(c, context);
    return context ? take_modes(c, context) : c;
}

void call_release_to(call *c, size_t mark) {
    while (c->held_count > mark)
        release(c->held[--c->held_count]);
}

__attribute__((noinline)) static wick_error *end_slowly(call *c) {
    call_release_to(c, 0);
    if (c->held != c->inline_held)
        free(c->held);
    if (c->is_observed)
        span_end(c->error);
    presence_leave(c->thread);
    return c->error;
}

wick_error *call_end(call *c) {
    size_t count = c->held_count;
    presence *alone = count ? solo_begin() : NULL;
    if (alone) {
        for (object **held = c->held; count && reference_count(held[count - 1]) > 1;)
            add_own_references(held[--count], -1);
        solo_end(alone);
        c->held_count = count;
    }
    if (count || c->is_observed || c->held != c->inline_held)
        return end_slowly(c);
    presence_leave(c->thread);
    return c->error;
}

/* A reference for a handle: the call's own if it is among its latest, as a new result's is. */
static object *hand_over(call *c, object *result) {
    for (size_t back = 1; back <= 4 && back <= c->held_count; back++)
        if (c->held[c->held_count - back] == result) {
            c->held[c->held_count - back] = c->held[c->held_count - 1];
            c->held_count--;
            return result;
        }
    return retain(result);
}

static inline wick_handle publish(call *c, void *result) {
    if (failed(c) || !result)
        return 0;
    wick_handle handle = handle_adopt(hand_over(c, result));
    if (!handle)
        fail(c, WICK_ERROR_LIMIT, "no room for another handle: the host is out of memory, or all %d are live",
             HANDLE_LIMIT);
    return handle;
}

wick_error *call_return(call *c, void *result, wick_handle *handle) {
    if (handle)
        *handle = publish(c, result);
    else
        fail(c, WICK_ERROR_ARGUMENT, "the result pointer is null");
    return call_end(c);
}

wick_error *call_return_all(call *c, void *const *results, wick_handle *handles, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        handles[i] = failed(c) ? 0 : publish(c, results[i]);
    for (int64_t i = 0; failed(c) && i < count; i++) {
        handle_close(handles[i]);
        handles[i] = 0;
    }
    return call_end(c);
}

wick_error *call_return_pair(call *c, void *first, void *second, wick_handle *first_handle,
                             wick_handle *second_handle) {
    wick_handle handles[2];
    if (!first_handle || !second_handle)
        fail(c, WICK_ERROR_ARGUMENT, "a result pointer is null");
    wick_error *error = call_return_all(c, (void *[]){first, second}, handles, 2);
    if (first_handle)
        *first_handle = handles[0];
    if (second_handle)
        *second_handle = handles[1];
    return error;
}

void fail_with(call *c, wick_error *error) {
    if (!failed(c))
        c->error = error_new(wick_error_code(error), "%s: %s", c->name, wick_error_message(error));
    wick_error_free(error);
}

void fail(call *c, wick_status code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    succeeds(c, error_new_list(code, format, arguments));
    va_end(arguments);
}

void *fail_for_memory(call *c) {
    fail(c, WICK_ERROR_MEMORY, "out of host memory");
    return NULL;
}

bool call_grow(call *c) {
    object **larger = require_memory(c, malloc(2 * c->held_capacity * sizeof(object *)));
    if (!larger)
        return false;
    memcpy(larger, c->held, c->held_count * sizeof(object *));
    if (c->held != c->inline_held)
        free(c->held);
    c->held = larger;
    c->held_capacity *= 2;
    return true;
}

void *call_array(call *c, int64_t count, size_t size) {
    static const object_class array_class = {"array", .destroy = free};
    object *header = failed(c) ? NULL : require_memory(c, calloc(1, sizeof *header + (size_t)count * size));
    if (header)
        object_init(header, &array_class);
    return hold(c, header) ? header + 1 : NULL;
}

void *object_arg(call *c, wick_handle handle, const object_class *class) {
    object *found = object_arg_if_easy(c, handle, class);
    if (found || failed(c))
        return found;
    found = hold(c, handle_open(handle));
    if (!handle)
        fail(c, WICK_ERROR_HANDLE, "a required argument is null (the handle 0)");
    else if (!found)
        fail(c, WICK_ERROR_HANDLE, "0x%" PRIx64 " is not a live %s handle: it was released, or never made", handle,
             class ? class->name : "Wick");
    else if (class && found->class != class)
        fail(c, WICK_ERROR_HANDLE, "expected a %s, but handle 0x%" PRIx64 " is a %s", class->name, handle,
             found->class->name);
    return failed(c) ? NULL : found;
}
