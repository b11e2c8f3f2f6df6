/* What a step uses and changes, noted while it runs as usual so that a graph can repeat it; ops/replay.h has the rest.
 * One thread of the process captures at a time, and only it touches its capture. */
#ifndef WICK_CORE_CAPTURE_H
#define WICK_CORE_CAPTURE_H

#include "backends/feed_cells.h"
#include "core/private_pool.h"
#include "core/tensor.h"

/* A storage whose buffer the graph uses. That is exposed meanwhile, so it stays where it is and no recipe reads it. */
typedef struct held_storage {
    storage *store;
    value *buffer;
    int64_t version;    /* before the step */
    int64_t first_slot; /* of the variables that view it, or -1 */
    bool is_written, is_trained, is_familiar;
} held_storage;

/* A variable's gradient, where the step looks at it or replaces it. */
typedef struct gradient_slot {
    tensor *variable;
    int64_t next; /* for the same storage, or -1 */
    bool is_variable;
    bool is_read, had_one; /* it was looked at before it was replaced, and was there */
    bool is_replaced;
    bool is_watched; /* by something that a backward pass would have told, as a replica that exchanges gradients */
    tensor *before;  /* once the step is over, only if its elements were used */
    tensor *after;
    int64_t made; /* the place of `after` among the held storages, if the step made it; otherwise -1 */
} gradient_slot;

/* The host's side of a cell of backends/feed_cells.h. */
typedef struct feed {
    /* Moves the owner on as the step would, and tells the `given` and the `count` that the step would have used. */
    void (*advance)(const struct feed *self, feed_cell *wanted);
    void (*retreat)(const struct feed *self); /* undoes that */
    void *owner;                              /* an object */
    int64_t detail;
} feed;

enum { CAPTURE_MOST_FEEDS = 1 << 15 };

#define LIST_OF(type)                                                                                                  \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        int64_t count;                                                                                                 \
    }

typedef struct capture {
    device *home;
    uint32_t serial;
    int stream;
    const modes *chosen; /* those of the captured step */
    void *graph;
    private_pool *pool;
    int64_t returned_segments; /* by the device's allocator, before the step */

    /* Gives a storage from before the step a buffer of its own, and a lease on that. NULL if it cannot. A
     * rehearsal has no such function, and only notes which of those storages it has `met`. */
    value *(*pin)(struct capture *self, storage *store);
    LIST_OF(storage *) met;
    LIST_OF(held_storage) held;
    LIST_OF(gradient_slot) slots;
    LIST_OF(feed) feeds;
    LIST_OF(feed_cell) cells; /* one for each feed: what the device has, but for the values that it derives */
    LIST_OF(tensor *) results;

    block *mailbox;
    feed_cell *device_cells; /* in the mailbox */
} capture;

/* False if another is under way. */
bool capture_begin(capture *self);

/* Gives NULL, or the first reason why the step cannot be replayed. */
const char *capture_end(void);

/* The calling thread's, unless it has been refused or is a rehearsal. */
capture *own_capture(void);

/* Whether the calling thread has begun one. */
static inline bool is_capturing(void) {
    return atomic_load_explicit(&capturing_thread, memory_order_relaxed) == os_thread_identity();
}

/* Does nothing unless the calling thread is capturing. The reason is as in "it seeds a generator". */
void refuse_capture(const char *reason);

/* How many of the storages that the step has made on its device are alive. */
int64_t count_survivors(void);
bool is_made_by_step(const storage *store);
bool is_held_by_step(const storage *store);

/* Takes over a lease. Gives the storage's place, or -1 after a refusal. */
int64_t hold_storage(capture *self, storage *store, value *buffer);

void note_gradient_slowly(tensor *x, bool is_read);

/* Before x's gradient is looked at, or replaced. */
static inline void note_gradient(tensor *x, bool is_read) {
    if (is_capturing())
        note_gradient_slowly(x, is_read);
}

/* One of Wick's optimizers updates this storage, which the step has used. */
void note_training(const storage *store);

/* Gives the address on the device of a feed's cell, which now has these contents. NULL after a refusal. */
const feed_cell *add_feed(feed source, feed_cell contents);

/* Sends words to the device's cells, and empties the post. The capture's own cells get them too, unless it fails. */
wick_error *send_post(capture *self, feed_post *post);

#endif
