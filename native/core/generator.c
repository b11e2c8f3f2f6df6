#include "core/generator.h"

#include <wick/random.h>

#include "core/capture.h"
#include "core/pool.h"

static void destroy(void *self) {
    pool_give(self, sizeof(generator));
}

const object_class generator_class = {"generator", .destroy = destroy};

void generator_init(generator *self, uint64_t seed) {
    object_init(&self->header, &generator_class);
    os_mutex_init(&self->lock);
    generator_seed(self, seed);
}

void generator_seed(generator *self, uint64_t seed) {
    refuse_capture("it seeds a generator");
    os_lock(&self->lock);
    self->state = (random_state){.seed = seed};
    os_unlock(&self->lock);
}

wick_error *wick_generator_new(uint64_t seed, wick_generator *result) {
    CALL_BEGIN(c, 0);
    generator *self = hold(c, object_new(c, &generator_class, sizeof *self));
    if (self)
        generator_init(self, seed);
    return call_return(c, self, result);
}

wick_error *wick_generator_seed(wick_generator handle, uint64_t seed) {
    CALL_BEGIN(c, 0);
    generator *self = object_arg(c, handle, &generator_class);
    if (self)
        generator_seed(self, seed);
    return call_end(c);
}
