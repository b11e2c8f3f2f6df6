/* Random numbers in a replay. Each draw takes its place in its generator's sequence anew, as the step itself would. */
#include <stddef.h>

#include "ops/replay.h"

_Static_assert(offsetof(feed_cell, count) == sizeof(uint64_t), "an origin is a seed and then a counter");

static capture *capture_for(const device *home) {
    capture *self = own_capture();
    if (self && self->home != home)
        refuse_capture("it draws random numbers on another device");
    return own_capture();
}

/* A draw starts at the counter, and a seed comes from the counter's next value. */
static void advance(const feed *self, feed_cell *wanted) {
    generator *from = self->owner;
    os_lock(&from->lock);
    wanted->given.bits = from->state.seed;
    wanted->count = from->state.counter + (wanted->kind == FEED_SEED);
    from->state.counter += (uint64_t)self->detail;
    os_unlock(&from->lock);
}

static void retreat(const feed *self) {
    generator *from = self->owner;
    os_lock(&from->lock);
    from->state.counter -= (uint64_t)self->detail;
    os_unlock(&from->lock);
}

static const feed_cell *add_cell(generator *from, const device *home, unsigned kind, uint64_t seed) {
    feed_cell contents = {{from->state.seed}, from->state.counter, .kind = kind, .values = {{seed}}};
    return capture_for(home) ? add_feed((feed){advance, retreat, from, .detail = 1}, contents) : NULL;
}

void begin_draw(generator *from, const device *home) {
    from->state.origin = (const uint64_t *)add_cell(from, home, FEED_DRAW, 0);
}

void end_draw(generator *from) {
    const capture *self = own_capture();
    from->state.origin = NULL;
    int64_t last = self ? self->feeds.count - 1 : 0;
    if (self)
        self->feeds.items[last].detail = (int64_t)(from->state.counter - self->cells.items[last].count);
}

void note_seed(generator *from, const device *home, uint64_t seed) {
    add_cell(from, home, FEED_SEED, seed);
}

const uint64_t *place_of_seed(uint64_t seed) {
    const capture *self = own_capture();
    for (int64_t i = self ? self->cells.count : 0; i-- > 0;)
        if (self->cells.items[i].kind == FEED_SEED && self->cells.items[i].values[0].bits == seed)
            return (const uint64_t *)self->device_cells[i].values;
    return NULL;
}
