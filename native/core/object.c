#include "core/object.h"

/* It enters by itself, since a reference may be dropped outside any call. */
int64_t add_shared_references(object *self, int64_t change) {
    presence *thread = presence_enter_shared();
    int64_t count = atomic_fetch_add_explicit(&self->references, change, memory_order_acq_rel) + change;
    presence_leave(thread);
    return count;
}
