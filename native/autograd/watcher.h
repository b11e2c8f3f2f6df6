/* What acts on variables' gradients as a backward pass completes them, and again when the pass ends. */
#ifndef WICK_AUTOGRAD_WATCHER_H
#define WICK_AUTOGRAD_WATCHER_H

#include "core/tensor.h"

typedef struct watcher {
    object header;
    /* The variable has accumulated its gradient. True asks for one call of `ended`. */
    bool (*arrived)(call *c, struct watcher *self, int64_t index);
    /* The thread's outermost pass has ended, or failed. */
    void (*ended)(call *c, struct watcher *self);
    struct watcher *next_waiting;
    /* Owned, or NULL. It watches what the host detaches or converts from a watched tensor, and from those in turn. */
    struct watcher *heir;
    atomic_bool is_paused; /* and is then told of no gradient */
} watcher;

/* The indices that an heir is given. */
enum { WATCHED_ALIAS = -1, WATCHED_CONVERSION = -2 };

/* A leaf has at most one, which it keeps until its last handle is released. These four are in hooks.c. */
void set_watcher(call *c, tensor *x, watcher *self, int64_t index);
watcher *watcher_of(const tensor *x);
bool has_active_watcher(const tensor *x);
/* Gives `derived`, which is x detached, or on another device or of another type. */
tensor *bequeath_watcher(call *c, const tensor *x, tensor *derived);

void tell_watcher(call *c, watcher *self, int64_t index);

/* Around each pass that accumulates. */
void begin_watched_pass(void);
void end_watched_pass(call *c);

#endif
