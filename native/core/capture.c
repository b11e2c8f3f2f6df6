#include "core/capture.h"

#include <stdlib.h>
#include <string.h>

enum { MADE_BY_STEP = -1 };

_Atomic(void *) capturing_thread;

static capture *current;
static _Atomic(const device *) captured_device;
static _Atomic(const char *) refusal;

/* Storages die on any thread. */
static struct {
    os_spinlock lock;
    uint32_t serial; /* of the latest capture */
    int64_t survivors;
} census;

static const char no_memory[] = "the host ran out of memory";

bool capture_begin(capture *self) {
    if (!atomic_compare_exchange_strong(&capturing_thread, &(void *){NULL}, os_thread_identity()))
        return false;
    current = self;
    refusal = NULL;
    captured_device = self->home;
    os_spin_lock(&census.lock);
    self->serial = ++census.serial;
    census.survivors = 0;
    os_spin_unlock(&census.lock);
    presence_bar_solos(true);
    return true;
}

const char *capture_end(void) {
    const char *reason = refusal;
    presence_bar_solos(false);
    captured_device = NULL;
    current = NULL;
    capturing_thread = NULL;
    return reason;
}

capture *own_capture(void) {
    return is_capturing() && !refusal && current->pin ? current : NULL;
}

static void refuse(const char *reason) {
    atomic_compare_exchange_strong(&refusal, &(const char *){NULL}, reason);
}

void refuse_capture(const char *reason) {
    if (is_capturing())
        refuse(reason);
}

/* A list's room doubles whenever its count is a power of two. */
static bool make_room(void *address_of_items, int64_t count, size_t size) {
    void **items = address_of_items;
    void *larger = count & (count - 1) ? *items : realloc(*items, (size_t)(count ? 2 * count : 1) * size);
    if (larger)
        *items = larger;
    else
        refuse(no_memory);
    return larger != NULL;
}

#define MAKE_ROOM(list) make_room((void *)&(list).items, (list).count, sizeof *(list).items)

bool is_made_by_step(const storage *store) {
    return store->capture == census.serial && store->place_in_capture == MADE_BY_STEP;
}

bool is_held_by_step(const storage *store) {
    return store->capture == census.serial && store->place_in_capture != MADE_BY_STEP;
}

int64_t hold_storage(capture *self, storage *store, value *buffer) {
    if (!buffer)
        return -1;
    if (!MAKE_ROOM(self->held)) {
        buffer->exposed--;
        release(buffer);
        return -1;
    }
    self->held.items[self->held.count] = (held_storage){retain(store), buffer, store->version, .first_slot = -1};
    return self->held.count++;
}

static const device *home_of(storage *store) {
    os_spin_lock(&store->lock);
    const device *home = store->current->home;
    os_spin_unlock(&store->lock);
    return home;
}

/* What a step does on the host to tensors of its own making has the same outcome each time, like any of its numbers. */
void note_storage(storage *store, bool is_new) {
    if (!is_capturing()) {
        if (home_of(store) == captured_device)
            refuse("another thread used the GPU meanwhile");
        return;
    }
    if ((refusal && current->pin) || store->capture == census.serial)
        return;
    const device *home = home_of(store);
    store->capture = census.serial;
    store->place_in_capture = MADE_BY_STEP;
    store->is_counted = is_new && home == current->home;
    if (is_new)
        store->made_in = census.serial;
    if (!current->pin) {
        if (!is_new && MAKE_ROOM(current->met))
            current->met.items[current->met.count++] = retain(store);
    } else if (home != current->home && !(is_new && home->table->is_host)) {
        refuse(home->table->is_host ? "it uses a CPU tensor that was made before it; keep that on the GPU"
                                    : "it uses a second GPU");
    } else if (!is_new) {
        store->place_in_capture = (int32_t)hold_storage(current, store, current->pin(current, store));
    } else if (store->is_counted) {
        os_spin_lock(&census.lock);
        census.survivors++;
        os_spin_unlock(&census.lock);
    }
}

void note_end_of_storage(const storage *store) {
    os_spin_lock(&census.lock);
    census.survivors -= store->is_counted && store->capture == census.serial;
    os_spin_unlock(&census.lock);
}

int64_t count_survivors(void) {
    os_spin_lock(&census.lock);
    int64_t count = census.survivors;
    os_spin_unlock(&census.lock);
    return count;
}

void note_gradient_slowly(tensor *x, bool is_read) {
    if (!x->store)
        return;
    note_storage(x->store, false);
    if (!own_capture() || is_made_by_step(x->store))
        return;
    held_storage *held = &current->held.items[x->store->place_in_capture];
    for (int64_t i = held->first_slot; i >= 0; i = current->slots.items[i].next)
        if (current->slots.items[i].variable == x) {
            current->slots.items[i].is_replaced |= !is_read;
            return;
        }
    if (!MAKE_ROOM(current->slots))
        return;
    os_spin_lock(&x->lock);
    tensor *before = is_read ? retain(x->grad) : NULL;
    os_spin_unlock(&x->lock);
    current->slots.items[current->slots.count] = (gradient_slot){
        retain(x), held->first_slot, x->is_variable, is_read, before != NULL, !is_read, .before = before, .made = -1};
    held->first_slot = current->slots.count++;
}

void note_training(const storage *store) {
    if (own_capture() && is_held_by_step(store))
        current->held.items[store->place_in_capture].is_trained = true;
}

wick_error *send_post(capture *self, feed_post *post) {
    post->cells = self->device_cells;
    wick_error *error = self->home->table->extras->graphs->post(queue_on(self->home, self->stream), post);
    for (size_t i = 0; i < post->count && !error; i++)
        memcpy((feed_word *)self->cells.items + post->places[i], &post->words[i], sizeof(feed_word));
    post->count = 0;
    return error;
}

const feed_cell *add_feed(feed source, feed_cell contents) {
    enum { WORDS = sizeof(feed_cell) / sizeof(feed_word) };
    capture *self = own_capture();
    if (self && self->feeds.count == CAPTURE_MOST_FEEDS)
        refuse("it has more than 32,000 parameters and random ops");
    if (!self || refusal || !MAKE_ROOM(self->feeds) || !MAKE_ROOM(self->cells))
        return NULL;
    feed_post post = {.count = WORDS};
    memcpy(post.words, &contents, sizeof contents);
    for (unsigned i = 0; i < WORDS; i++)
        post.places[i] = (unsigned)self->cells.count * WORDS + i;
    wick_error *error = send_post(self, &post);
    if (error) {
        wick_error_free(error);
        refuse("the GPU failed to launch a kernel");
        return NULL;
    }
    retain(source.owner);
    self->feeds.items[self->feeds.count++] = source;
    return self->device_cells + self->cells.count++;
}
