#include "disposal.h"

#include <stdlib.h>

#include "call.h"
#include "os/thread.h"
#include "os/waiting.h"

enum {
    /* A thread needs nanoseconds to get from a wrapper into Wick; this allows for its wait for a core. */
    GRACE_MS = 100,
    /* The same when memory is short, and a thread has to sleep through it. */
    URGENT_GRACE_MS = 25,
    BATCH_CAPACITY = 500
};

typedef struct batch {
    struct batch *next;
    int64_t first_ms, last_ms;
    int count;
    word handles[BATCH_CAPACITY];
} batch;

static os_mutex queue_lock = OS_MUTEX_INIT;
static batch *_Atomic oldest;
static batch *newest;

/* Takes the batches that got their last handle by `time_ms` off the queue. */
static batch *take_until(int64_t time_ms) {
    batch *taken = NULL;
    os_lock(&queue_lock);
    for (batch *front = oldest; front && front->last_ms <= time_ms; front = oldest) {
        oldest = front->next;
        front->next = taken;
        taken = front;
    }
    if (!oldest)
        newest = NULL;
    os_unlock(&queue_lock);
    return taken;
}

static void release_batches(batch *batches) {
    while (batches) {
        batch *done = batches;
        batches = done->next;
        for (int i = 0; i < done->count; i++)
            wick_error_free(wick_release(done->handles[i]));
        free(done);
    }
}

void release_overdue(void) {
    if (oldest)
        release_batches(take_until(os_monotonic_ms() - GRACE_MS));
}

void release_all_finalized(void) {
    batch *batches = take_until(INT64_MAX);
    if (batches && count_calling_threads() > 1)
        os_sleep_ms(URGENT_GRACE_MS);
    release_batches(batches);
}

static bool open_batch(int64_t now_ms) {
    batch *opened = malloc(sizeof *opened);
    if (!opened)
        return false;
    opened->next = NULL;
    opened->first_ms = now_ms;
    opened->count = 0;
    if (newest)
        newest->next = opened;
    else
        oldest = opened;
    newest = opened;
    return true;
}

static bool enqueue(word handle) {
    int64_t now_ms = os_monotonic_ms();
    os_lock(&queue_lock);
    /* A batch closes with age too, or a trickle of handles would keep its first ones waiting. */
    bool has_room = newest && newest->count < BATCH_CAPACITY && now_ms - newest->first_ms < GRACE_MS;
    bool queued = has_room || open_batch(now_ms);
    if (queued) {
        newest->handles[newest->count++] = handle;
        newest->last_ms = now_ms;
    }
    os_unlock(&queue_lock);
    if (!has_room)
        release_overdue();
    return queued;
}

static void dispose(word handle) {
    /* Until it is marked, the finalizer thread is known by never having made anything. */
    if (this_thread.is_finalizer || !this_thread.context) {
        if (enqueue(handle))
            return;
        os_sleep_ms(URGENT_GRACE_MS);
    }
    wick_error_free(wick_release(handle));
}

void THSTensor_dispose(word tensor) {
    dispose(tensor);
}

/* As in libtorch, the handle stays valid until it is disposed. */
EXPORT_VOID(THSTensor_free, (UNUSED word tensor), (void)0)

void THSTorch_dispose_scalar(word scalar) {
    dispose(scalar);
}

void THSGenerator_dispose(word generator) {
    dispose(generator);
}
