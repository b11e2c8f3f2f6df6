/* Replaying a captured step: its graph, and what it did on the host. */
#include "autograd/watcher.h"
#include "core/access.h"
#include "diagnostics/spans.h"
#include "ops/backward.h"
#include "ops/export.h"
#include "ops/replay.h"

static bool is_outdated(const held_storage *self) {
    os_spin_lock(&self->store->lock);
    bool has_moved = self->store->current != self->buffer;
    os_spin_unlock(&self->store->lock);
    return has_moved || reference_count(self->store) == 1;
}

static bool has_same_modes(const call *c, const capture *self) {
    int kind = self->home->id / WICK_DEVICES_PER_KIND;
    return c->grad == self->chosen->grad && is_inferring(c) == self->chosen->is_inference &&
           c->device == self->chosen->device && stream_of(c, self->home) == self->stream &&
           (c->context ? c->context->autocast[kind] : WICK_DTYPE_AUTO) == self->chosen->autocast[kind];
}

static const tensor *present_gradient(tensor *variable) {
    os_spin_lock(&variable->lock);
    const tensor *gradient = variable->grad;
    os_spin_unlock(&variable->lock);
    return gradient;
}

fit fit_of(call *c, const capture *self) {
    bool is_same = has_same_modes(c, self);
    for (int64_t i = 0; i < self->held.count; i++)
        if (is_outdated(&self->held.items[i]))
            return IS_OUTDATED;
    for (int64_t i = 0; i < self->slots.count; i++) {
        const gradient_slot *slot = &self->slots.items[i];
        const tensor *now = present_gradient(slot->variable);
        if (!slot->variable->header.handles || slot->variable->is_variable != slot->is_variable)
            return IS_OUTDATED;
        is_same &= slot->before ? now == slot->before : !slot->is_read || slot->had_one == (now != NULL);
        is_same &= slot->is_watched || !has_active_watcher(slot->variable);
    }
    return is_same ? FITS : DIFFERS;
}

/* The step makes a new gradient each time, so whoever still has the last one keeps its elements. Not so for one that
 * has its address, as another graph does. */
static void spare_last_gradient(call *c, capture *self, gradient_slot *slot) {
    held_storage *held = &self->held.items[slot->made];
    tensor *last = slot->after;
    bool is_wanted =
        reference_count(last) > 1 + (present_gradient(slot->variable) == last) || reference_count(last->store) > 2;
    if (!is_wanted || held->buffer->exposed > 1 || !last->numel)
        return;
    tensor *next = stored_copy(c, last);
    if (failed(c))
        return;
    storage_trade(last->store, next->store);
    slot->after = retain(next);
    held->store = retain(next->store);
    release(last->store);
    release(last);
}

/* Does nothing once the call has failed. */
static void correct(call *c, capture *self, feed_post *post, const unsigned long long *present, uint64_t wanted) {
    if (*present == wanted || failed(c))
        return;
    post->places[post->count] = (unsigned)(present - &self->cells.items->given.bits);
    post->words[post->count++] = wanted;
    if (post->count == FEED_MOST_POSTED)
        succeeds(c, send_post(self, post));
}

/* Advances every feed, whatever fails. The graph advances the cells, so the host writes only a new rate or seed, or the
 * stride of a count that has not gone on as it did last time. */
static void advance_feeds(call *c, capture *self) {
    feed_post post = {0};
    for (int64_t i = 0; i < self->feeds.count; i++) {
        const feed_cell *present = &self->cells.items[i];
        feed_cell wanted = *present;
        self->feeds.items[i].advance(&self->feeds.items[i], &wanted);
        correct(c, self, &post, &present->given.bits, wanted.given.bits);
        correct(c, self, &post, &present->stride, wanted.count - present->count);
    }
    if (post.count)
        succeeds(c, send_post(self, &post));
}

static bool launch(call *c, capture *self) {
    const graph_table *graphs = self->home->table->extras->graphs;
    advance_feeds(c, self);
    if (!failed(c))
        succeeds(c, OBSERVED(graphs->launch(self->graph), SPAN_ROUTINE, .name = "graph", .device = self->home->label));
    for (int64_t i = self->feeds.count; i-- > 0;)
        if (failed(c))
            self->feeds.items[i].retreat(&self->feeds.items[i]);
        else
            self->cells.items[i].count += self->cells.items[i].stride;
    return !failed(c);
}

void launch_capture(call *c, capture *self) {
    for (int64_t i = 0; i < self->slots.count; i++)
        if (self->slots.items[i].made >= 0)
            spare_last_gradient(c, self, &self->slots.items[i]);
    for (int64_t i = 0; i < self->held.count && !failed(c); i++)
        succeeds(c, begin_access(self->held.items[i].buffer, self->stream, true));
    if (failed(c) || !launch(c, self))
        return;

    for (int64_t i = 0; i < self->held.count; i++)
        if (self->held.items[i].is_written)
            self->held.items[i].store->version++;
    for (int64_t i = 0; i < self->slots.count; i++) {
        const gradient_slot *slot = &self->slots.items[i];
        if (slot->is_replaced && present_gradient(slot->variable) != slot->after)
            set_gradient(c, slot->variable, slot->after);
    }
}
