#include "core/value.h"

#include "core/access.h"
#include "core/pool.h"
#include "diagnostics/spans.h"

enum { INLINE_LIMIT = 512 };

/* Keeps an inline buffer aligned for any element. */
static const size_t header_bytes = (sizeof(value) + 15) / 16 * 16;

/* Recipes are of bounded size, so this recursion is of bounded depth. */
void recipe_free(recipe *self) {
    if (!self)
        return;
    for (int i = 0; i < self->arity; i++)
        release(self->inputs[i].source);
    pool_give(self, self->bytes);
}

static void destroy(void *memory) {
    value *self = memory;
    if (self->pending)
        recipe_free(self->pending);
    if (self->memory)
        retire_buffer(self);
    if (self->deleter) {
        await_users(self);
        CALL_HOST(self->deleter(self->deleter_state), "deleter");
    }
    pool_give(self, header_bytes + self->inline_bytes);
}

__attribute__((always_inline)) static inline value *make(call *c, device *home, wick_dtype dtype, int64_t size,
                                                         uint32_t inline_bytes) {
    static const object_class value_class = {"value", .destroy = destroy};
    value *self = object_new(c, &value_class, header_bytes + inline_bytes);
    if (!self)
        return NULL;
    /* Field by field: compilers clear a struct of this size with a slow string instruction. */
    self->home = home;
    self->dtype = dtype;
    self->inline_bytes = inline_bytes;
    self->size = size;
    atomic_init(&self->data, inline_bytes || !size ? (char *)self + header_bytes : NULL);
    self->memory = NULL;
    self->deleter = NULL;
    atomic_init(&self->exposed, 0);
    int stream = inline_bytes ? 0 : stream_of(c, home);
    atomic_init(&self->stream, (uint8_t)stream);
    atomic_init(&self->users, 1U << stream);
    atomic_init(&self->transfers, 0);
    atomic_init(&self->is_uniform, false);
    atomic_init(&self->keep, false);
    atomic_init(&self->updates, 0);
    self->is_read_only = self->is_rearrangement = false;
    self->pending = NULL;
    self->visit = 0;
    self->evaluations = 0;
    self->is_running = false;
    return self;
}

value *value_new(call *c, device *home, wick_dtype dtype, int64_t size) {
    return make(c, home, dtype, size, 0);
}

static value *with_buffer(call *c, value *self, allocator *source) {
    if (!self || value_data(self))
        return self;
    void *data;
    if (!succeeds(c, block_new(source, value_bytes(self), self->stream, &self->memory, &data))) {
        release(self);
        return NULL;
    }
    atomic_init(&self->data, data);
    return self;
}

value *value_new_buffer(call *c, device *home, wick_dtype dtype, int64_t size) {
    if (failed(c))
        return NULL;
    size_t bytes = (size_t)size * (size_t)dtype_size(dtype);
    if (home->table->is_host && bytes && bytes <= INLINE_LIMIT)
        return make(c, home, dtype, size, (uint32_t)bytes);
    return with_buffer(c, value_new(c, home, dtype, size), &home->memory);
}

value *value_new_pinned(call *c, device *host, device *gpu, wick_dtype dtype, int64_t size) {
    value *self = with_buffer(c, value_new(c, host, dtype, size), &gpu->pinned);
    if (self)
        self->exposed = 1;
    return self;
}
