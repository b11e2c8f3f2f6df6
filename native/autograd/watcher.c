#include "autograd/watcher.h"

/* A pass that a callback starts runs on the thread of the pass around it, in a call of its own. */
static _Thread_local int depth;
static _Thread_local watcher *waiting; /* owned, in the order that they asked */

void tell_watcher(call *c, watcher *self, int64_t index) {
    if (failed(c) || self->is_paused || !self->arrived(c, self, index))
        return;
    watcher **end = &waiting;
    while (*end)
        end = &(*end)->next_waiting;
    self->next_waiting = NULL;
    *end = retain(self);
}

void begin_watched_pass(void) {
    depth++;
}

void end_watched_pass(call *c) {
    for (depth--; !depth && waiting;) {
        watcher *first = waiting;
        waiting = first->next_waiting;
        first->ended(c, first);
        release(first);
    }
}
