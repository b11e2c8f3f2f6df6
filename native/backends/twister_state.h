/* The Mersenne twister MT19937, as the CPU keeps it in a random_state. libwick saves and restores it. */
#ifndef WICK_BACKENDS_TWISTER_STATE_H
#define WICK_BACKENDS_TWISTER_STATE_H

#include "backends/backend.h"

enum { TWISTER_WORDS = 624, TWISTER_UNUSED = TWISTER_WORDS + 1 };

typedef struct __attribute__((may_alias)) twister {
    uint32_t words[TWISTER_WORDS];
    uint32_t used; /* of the words; TWISTER_UNUSED before the first draw */
    bool is_seeded;
    bool has_spare_normal; /* normal numbers come in pairs */
    double spare_normal;
} twister;

_Static_assert(sizeof(twister) <= sizeof((random_state){0}.opaque), "a random_state has room for a twister");

/* The state's twister, seeded if this is its first use. */
static inline twister *twister_of(random_state *state) {
    twister *self = (twister *)state->opaque;
    if (self->is_seeded)
        return self;
    self->words[0] = (uint32_t)state->seed;
    for (uint32_t i = 1; i < TWISTER_WORDS; i++)
        self->words[i] = 1812433253U * (self->words[i - 1] ^ (self->words[i - 1] >> 30)) + i;
    self->used = TWISTER_UNUSED;
    self->is_seeded = true;
    return self;
}

#endif
