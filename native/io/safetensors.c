/* What loading and saving share. */
#include "io/safetensors.h"

#include <errno.h>
#include <string.h>

#include "core/pool.h"

const json_library *require_json(call *c) {
    const json_library *json = failed(c) ? NULL : json_open();
    return REQUIRE(c, json, WICK_ERROR_UNAVAILABLE, JSON_MISSING) ? json : NULL;
}

typedef struct document {
    object header;
    json_t *root;
} document;

static void delete_document(void *memory) {
    document *self = memory;
    json_open()->json_delete(self->root);
    pool_give(self, sizeof *self);
}

json_t *hold_json(call *c, json_t *root) {
    static const object_class document_class = {"document", .destroy = delete_document};
    document *self =
        REQUIRE(c, root, WICK_ERROR_MEMORY, "out of host memory") ? object_new(c, &document_class, sizeof *self) : NULL;
    if (self)
        self->root = root;
    else
        json_open()->json_delete(root);
    return hold(c, self) ? root : NULL;
}

void fail_on_file(call *c, const char *action) {
    fail(c, WICK_ERROR_FILE, "cannot %s: %s", action,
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
