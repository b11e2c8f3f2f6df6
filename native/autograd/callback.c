#include "autograd/callback.h"

#include "core/arguments.h"
#include "core/handle.h"
#include "core/pool.h"
#include "diagnostics/spans.h"

static void destroy(void *memory) {
    callback *self = memory;
    if (self->deleter)
        CALL_HOST(self->deleter(self->state), "deleter");
    pool_give(self, sizeof *self);
}

const object_class callback_class = {"callback", .destroy = destroy};

callback *callback_new(call *c) {
    callback *self = object_new(c, &callback_class, sizeof *self);
    if (self) {
        self->derive = NULL;
        self->deleter = NULL;
    }
    return self;
}

wick_handle lend(call *c, void *target) {
    if (failed(c) || !target)
        return 0;
    wick_handle handle = handle_new(target);
    if (!handle)
        fail(c, WICK_ERROR_LIMIT, "no room for a callback's handles; at most %d may be live", HANDLE_LIMIT);
    return handle;
}

void take_back(const wick_handle *handles, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        if (handles[i])
            handle_close(handles[i]);
}

/* All are opened before any is closed, since the host may have written one handle twice. */
void take_over(call *c, const wick_tensor *handles, tensor **tensors, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        tensors[i] = optional_tensor_arg(c, handles[i]);
    take_back(handles, count);
}
