/* What loading and saving share. */
#include "io/safetensors.h"

#include <errno.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_GRAIN = 8, ARENA_CHUNK = 32 << 10 };

/* Jansson overlooks some failed allocations, and then drops characters or reads past a text's end. So it never sees
 * one: its memory is the call's, and when that runs out it is left by a jump. */
typedef struct arena {
    call *c;
    jmp_buf escape;
    char *room;
    size_t left;
} arena;

static _Thread_local arena *own_arena;

static void *take(size_t bytes) {
    arena *self = own_arena;
    if (!self)
        return malloc(bytes);
    bytes = (bytes / ARENA_GRAIN + 1) * ARENA_GRAIN;
    if (bytes > self->left) {
        self->left = bytes > ARENA_CHUNK ? bytes : ARENA_CHUNK;
        self->room = call_array(self->c, (int64_t)self->left, 1);
        if (!self->room)
            longjmp(self->escape, 1);
    }
    self->left -= bytes;
    return self->room + self->left;
}

static void give(void *memory) {
    if (!own_arena)
        free(memory);
}

static void install_arena(void) {
    json_open()->json_set_alloc_funcs(take, give);
}

void with_json(call *c, json_work work, void *state) {
    static os_once once = OS_ONCE_INIT;
    const json_library *json = json_open();
    if (!REQUIRE(c, json, WICK_ERROR_UNAVAILABLE, JSON_MISSING))
        return;
    os_run_once(&once, install_arena);
    arena self = {.c = c};
    own_arena = &self;
    if (!setjmp(self.escape))
        work(c, json, state);
    own_arena = NULL;
}

void fail_on_file(call *c, const char *action) {
    fail(c, errno == ENOMEM ? WICK_ERROR_MEMORY : WICK_ERROR_FILE, "cannot %s: %s", action,
         errno == EISDIR   ? "it is a directory; name a .safetensors file"
         : errno == ESPIPE ? "it is not an ordinary file"
                           : strerror(errno));
}

void blame(call *c, const char *kind, const char *name) {
    wick_error *error = c->error;
    const char *message = wick_error_message(error);
    size_t prefix = strlen(c->name);
    /* Without memory for a message, the error has no op's name in it. */
    if (!error || strncmp(message, c->name, prefix) != 0)
        return;
    c->error = NULL;
    fail(c, wick_error_code(error), "%s \"%s\"%s", kind, name, message + prefix);
    wick_error_free(error);
}
