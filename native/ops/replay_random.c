/* Random numbers in a replay. Each draw takes its place in its generator's sequence anew, as the step itself would. */
#include "ops/random.h"
#include "ops/replay.h"

enum { SEED, COUNTER, ORIGIN_WORDS };

static capture *capture_for(const device *home) {
    capture *self = own_capture();
    if (self && self->home != home)
        refuse_capture("it draws random numbers on another device");
    return own_capture();
}

static void advance_draw(const feed *self, uint64_t *words) {
    generator *from = self->owner;
    os_lock(&from->lock);
    words[SEED] = from->state.seed;
    words[COUNTER] = from->state.counter;
    from->state.counter += (uint64_t)self->detail;
    os_unlock(&from->lock);
}

static void retreat(const feed *self) {
    generator *from = self->owner;
    os_lock(&from->lock);
    from->state.counter -= (uint64_t)self->detail;
    os_unlock(&from->lock);
}

void begin_draw(generator *from, const device *home) {
    const uint64_t words[] = {[SEED] = from->state.seed, [COUNTER] = from->state.counter};
    if (capture_for(home))
        from->state.origin = add_feed((feed){advance_draw, retreat, from, .count = ORIGIN_WORDS}, words);
}

void end_draw(generator *from) {
    const capture *self = own_capture();
    from->state.origin = NULL;
    if (!self)
        return;
    feed *last = &self->feeds.items[self->feeds.count - 1];
    last->detail = (int64_t)(from->state.counter - self->words[last->first + COUNTER]);
}

static void advance_seed(const feed *self, uint64_t *words) {
    generator *from = self->owner;
    os_lock(&from->lock);
    *words = next_seed(from);
    os_unlock(&from->lock);
}

void note_seed(generator *from, const device *home, uint64_t seed) {
    if (capture_for(home))
        add_feed((feed){advance_seed, retreat, from, .detail = 1, .count = 1}, &seed);
}

const uint64_t *place_of_seed(uint64_t seed) {
    const capture *self = own_capture();
    for (int64_t i = self ? self->feeds.count : 0; i-- > 0;) {
        const feed *each = &self->feeds.items[i];
        if (each->advance == advance_seed && self->words[each->first] == seed)
            return self->device_words + each->first;
    }
    return NULL;
}
