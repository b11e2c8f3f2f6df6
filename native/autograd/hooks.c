#include "autograd/hooks.h"

#include <stdlib.h>
#include <string.h>

#include "autograd/watcher.h"
#include "core/context.h"
#include "core/pool.h"
#include "diagnostics/spans.h"

/* The target, which is owned, is a callback, a keeper, or the node's list that has one of those under the same id. */
typedef struct item {
    int64_t id;
    object *target;
} item;

struct hook_list {
    object header;
    item *items; /* by rising id */
    size_t count, capacity;
    /* Of a tensor that retains its gradient. */
    _Atomic(tensor *) keeper;
    _Atomic int64_t keeper_id;
    /* Of a leaf. */
    watcher *watching;
    int64_t watched_as;
};

/* Guards the items and watchers of all lists. Nothing is released under it, since that may run a deleter. */
static os_mutex lock = OS_MUTEX_INIT;
static _Atomic int64_t last_id;

static void destroy(void *memory);
static void abandon(void *memory);
static const object_class list_class = {"hooks", destroy, abandon};

static size_t first_from(const hook_list *self, int64_t id) {
    size_t low = 0;
    for (size_t high = self->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (self->items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The caller owns the result. */
static object *take_item(hook_list *self, int64_t id) {
    os_lock(&lock);
    size_t i = first_from(self, id);
    object *target = i < self->count && self->items[i].id == id ? self->items[i].target : NULL;
    if (target)
        memmove(self->items + i, self->items + i + 1, (--self->count - i) * sizeof(item));
    os_unlock(&lock);
    return target;
}

static void remove_item(hook_list *self, int64_t id) {
    object *target = take_item(self, id);
    if (target && is_a(target, &list_class))
        release(take_item((hook_list *)target, id));
    release(target);
}

static void replace_watcher(hook_list *self, watcher *next, int64_t index) {
    os_lock(&lock);
    watcher *previous = self->watching;
    self->watching = retain(next);
    self->watched_as = index;
    os_unlock(&lock);
    release(previous);
}

/* The tensor's last handle is gone. Its watcher refers back to it. */
static void abandon(void *memory) {
    replace_watcher(memory, NULL, 0);
}

static void destroy(void *memory) {
    hook_list *self = memory;
    release(self->watching);
    if (self->keeper)
        remove_item(self, self->keeper_id);
    release(self->keeper);
    for (size_t i = 0; i < self->count; i++)
        release(self->items[i].target);
    free(self->items);
    pool_give(self, sizeof *self);
}

/* The list in a tensor's or a node's `hooks`, where it stays for good. NULL if the call fails. */
static hook_list *list_in(call *c, _Atomic(void *) *place) {
    hook_list *fresh = *place ? NULL : object_new(c, &list_class, sizeof *fresh);
    if (fresh) {
        *fresh = (hook_list){.header = {1, &list_class, 0}};
        void *none = NULL;
        if (!atomic_compare_exchange_strong(place, &none, fresh))
            release(fresh);
    }
    return failed(c) ? NULL : *place;
}

static bool make_room(hook_list *self) {
    if (self->count < self->capacity)
        return true;
    size_t capacity = 2 * self->capacity + 2;
    item *items = realloc(self->items, capacity * sizeof *items);
    if (items) {
        self->items = items;
        self->capacity = capacity;
    }
    return items != NULL;
}

static int64_t add_item(call *c, tensor *x, void *target) {
    object *place = gradient_place(c, x);
    hook_list *own = place ? list_in(c, &x->hooks) : NULL;
    hook_list *home = own && is_a(place, &node_class) ? list_in(c, &((node *)place)->hooks) : own;
    if (!home)
        return 0;
    os_lock(&lock);
    int64_t id = make_room(own) && make_room(home) ? ++last_id : 0;
    if (id)
        home->items[home->count++] = (item){id, retain(target)};
    if (id && home != own)
        own->items[own->count++] = (item){id, retain(home)};
    os_unlock(&lock);
    return REQUIRE(c, id, WICK_ERROR_MEMORY, "out of host memory") ? id : 0;
}

int64_t add_hook(call *c, tensor *x, callback *hook) {
    return add_item(c, x, hook);
}

void remove_hook(tensor *x, int64_t id) {
    hook_list *own = x->hooks;
    if (own && id != own->keeper_id)
        remove_item(own, id);
}

tensor *gradient_keeper(tensor *x) {
    const hook_list *own = x->hooks;
    return own && own->keeper ? own->keeper : x;
}

void follow_history(call *c, tensor *x) {
    hook_list *own = x->hooks;
    if (own->keeper)
        remove_item(own, atomic_exchange(&own->keeper_id, add_item(c, x, own->keeper)));
}

/* Callers take turns, so that none returns, and runs a pass, before the first has put the keeper in the graph. */
void retain_gradient(call *c, tensor *x) {
    static os_mutex turn = OS_MUTEX_INIT;
    hook_list *own = list_in(c, &x->hooks);
    tensor *keeper = own && !own->keeper ? tensor_alias(c, x, NULL) : NULL;
    if (!own || failed(c))
        return;
    os_lock(&turn);
    if (keeper && !own->keeper) {
        os_spin_lock(&x->lock);
        keeper->grad = x->grad;
        x->grad = NULL;
        own->keeper = retain(keeper);
        os_spin_unlock(&x->lock);
        follow_history(c, x);
    }
    os_unlock(&turn);
}

void set_watcher(call *c, tensor *x, watcher *self, int64_t index) {
    hook_list *own = list_in(c, &x->hooks);
    if (own)
        replace_watcher(own, self, index);
}

watcher *watcher_of(const tensor *x) {
    const hook_list *own = x->hooks;
    os_lock(&lock);
    watcher *found = own ? own->watching : NULL;
    os_unlock(&lock);
    return found;
}

bool has_active_watcher(const tensor *x) {
    const hook_list *own = x->hooks;
    if (!own)
        return false;
    os_lock(&lock);
    bool is_active = own->watching && !own->watching->is_paused;
    os_unlock(&lock);
    return is_active;
}

tensor *bequeath_watcher(call *c, const tensor *x, tensor *derived) {
    const hook_list *own = x->hooks;
    if (!own || derived == x || failed(c))
        return derived;
    os_lock(&lock);
    watcher *heir = own->watched_as < 0 || !own->watching ? own->watching : own->watching->heir;
    bool is_converted = own->watched_as == WATCHED_CONVERSION || derived->store != x->store;
    retain(heir);
    os_unlock(&lock);
    if (hold(c, heir))
        set_watcher(c, derived, heir, is_converted ? WATCHED_CONVERSION : WATCHED_ALIAS);
    return derived;
}

void tell_watcher_of(call *c, const tensor *x) {
    const hook_list *own = x->hooks;
    os_lock(&lock);
    watcher *found = retain(own->watching);
    int64_t index = own->watched_as;
    os_unlock(&lock);
    if (hold(c, found))
        tell_watcher(c, found, index);
}

static tensor *run_hook(call *c, const callback *hook, tensor *gradient) {
    wick_handle lent[] = {lend(c, modes_of_call(c)), lend(c, gradient)}, written = 0;
    if (!failed(c))
        succeeds(c, OBSERVED(hook->hook(hook->state, lent[0], lent[1], &written), SPAN_HOST, .name = "hook"));
    tensor *other;
    take_over(c, &written, &other, 1);
    take_back(lent, 2);
    return other && REQUIRE(c,
                            same_shape(other, gradient) && other->dtype == gradient->dtype &&
                                other->home == gradient->home,
                            WICK_ERROR_AUTOGRAD,
                            "a hook replaced a %s gradient of shape %s on %s with a %s one of shape %s on %s",
                            dtype_name(gradient->dtype), SHAPE_OF(gradient), gradient->home->label,
                            dtype_name(other->dtype), SHAPE_OF(other), other->home->label)
               ? other
               : gradient;
}

/* Steps `id` to the next item of a class, up to `limit`. The list may change between steps. */
static void *next_target(call *c, hook_list *self, const object_class *class, int64_t *id, int64_t limit) {
    object *target = NULL;
    os_lock(&lock);
    for (size_t i = first_from(self, *id + 1); !failed(c) && !target && i < self->count; i++) {
        *id = self->items[i].id;
        if (*id <= limit && is_a(self->items[i].target, class))
            target = retain(self->items[i].target);
    }
    os_unlock(&lock);
    return hold(c, target);
}

tensor *run_hooks(call *c, hook_list *list, tensor *gradient, accumulator *accumulate) {
    int64_t id = 0, limit = last_id; /* a hook that a hook adds waits for the next pass */
    for (const callback *hook; (hook = next_target(c, list, &callback_class, &id, limit));)
        gradient = run_hook(c, hook, gradient);
    id = 0;
    for (tensor *keeper; (keeper = next_target(c, list, &tensor_class, &id, limit));)
        accumulate(c, keeper, gradient);
    return gradient;
}
