/* Saving and restoring generators, in the bytes that PyTorch's CPU generator has. */
#include <string.h>

#include "backends/twister_state.h"
#include "core/capture.h"
#include "core/generator.h"
#include "ops/export.h"
#include "ops/routine.h"

typedef struct saved_state {
    uint64_t seed;
    int32_t left, is_seeded; /* `left` is one more than the words that remain */
    uint64_t next, words[TWISTER_WORDS];
    uint64_t counter; /* PyTorch writes 0 here, and does not read it */
    double spare_normal, unused;
    int32_t has_spare_normal, padding[3];
} saved_state;

_Static_assert(sizeof(saved_state) == 5056, "the size of PyTorch's state");

static void save(generator *self, saved_state *saved) {
    os_lock(&self->lock);
    const twister *from = twister_of(&self->state);
    bool is_unused = from->used == TWISTER_UNUSED;
    *saved = (saved_state){.seed = self->state.seed,
                           .left = is_unused ? 1 : TWISTER_WORDS + 1 - (int32_t)from->used,
                           .is_seeded = true,
                           .next = is_unused ? 0 : from->used,
                           .counter = self->state.counter,
                           .spare_normal = from->has_spare_normal ? from->spare_normal : 0,
                           .has_spare_normal = from->has_spare_normal};
    for (int i = 0; i < TWISTER_WORDS; i++)
        saved->words[i] = from->words[i];
    os_unlock(&self->lock);
}

static void restore(call *c, generator *self, const saved_state *saved) {
    twister read = {.used = saved->next ? (uint32_t)saved->next : TWISTER_UNUSED,
                    .is_seeded = true,
                    .has_spare_normal = saved->has_spare_normal,
                    .spare_normal = saved->spare_normal};
    /* A twister of zeros gives zeros for ever, on which a sampler that rejects would never end. Only the top bit of the
     * first word has a say in that. */
    uint32_t set_bits = 0;
    for (int i = 0; i < TWISTER_WORDS; i++)
        set_bits |= (read.words[i] = (uint32_t)saved->words[i]) >> (i ? 0 : 31);
    if (!REQUIRE(c,
                 saved->is_seeded && set_bits && saved->next <= TWISTER_WORDS &&
                     saved->left == (saved->next ? TWISTER_WORDS + 1 - (int32_t)saved->next : 1) &&
                     isfinite(saved->spare_normal),
                 WICK_ERROR_ARGUMENT, "the bytes are not the state of a generator"))
        return;
    refuse_capture("it seeds a generator");
    os_lock(&self->lock);
    self->state = (random_state){.seed = saved->seed, .counter = saved->counter};
    *(twister *)self->state.opaque = read;
    os_unlock(&self->lock);
}

wick_error *wick_generator_state(wick_generator handle, wick_tensor *result) {
    CALL_BEGIN(c, 0);
    generator *self = object_arg(c, handle, &generator_class);
    void *bytes = NULL;
    tensor *state = output_new(c, device_arg(c, WICK_CPU), WICK_UINT8, SIZES(sizeof(saved_state)), &bytes);
    if (!failed(c)) {
        saved_state saved;
        save(self, &saved);
        memcpy(bytes, &saved, sizeof saved);
    }
    return call_return(c, state, result);
}

wick_error *wick_generator_restore(wick_generator handle, wick_tensor state) {
    CALL_BEGIN(c, 0);
    generator *self = object_arg(c, handle, &generator_class);
    tensor *given = TENSOR(state);
    saved_state saved;
    if (REQUIRE(c, given->dtype == WICK_UINT8, WICK_ERROR_DTYPE, "a state is of uint8, but this is of %s",
                dtype_name(given->dtype)) &&
        REQUIRE(c, given->numel == (int64_t)sizeof saved, WICK_ERROR_SHAPE,
                "a state has %zu bytes, but this has %" PRId64, sizeof saved, given->numel)) {
        const void *bytes = dense_address(c, convert(c, given, device_arg(c, WICK_CPU), WICK_UINT8));
        if (!failed(c))
            restore(c, self, memcpy(&saved, bytes, sizeof saved));
    }
    return call_end(c);
}

wick_error *wick_generator_initial_seed(wick_generator handle, uint64_t *seed) {
    CALL_BEGIN(c, 0);
    generator *self = object_arg(c, handle, &generator_class);
    if (REQUIRE_POINTER(c, seed)) {
        os_lock(&self->lock);
        *seed = self->state.seed;
        os_unlock(&self->lock);
    }
    return call_end(c);
}
