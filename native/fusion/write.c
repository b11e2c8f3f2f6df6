/* Changing what a storage holds, without changing what earlier readers see. */
#include "core/access.h"
#include "core/capture.h"
#include "fusion/evaluate.h"
#include "fusion/fusion.h"
#include "fusion/recipe.h"

/* Threads may write to different parts of one storage. They take turns, or one could copy the buffer, to get it for
 * itself, while another is writing to it. */
static os_mutex *writer_lock(const storage *store) {
    static os_mutex_table locks = OS_MUTEX_TABLE_INIT;
    return os_mutex_for(&locks, store);
}

/* A buffer that others refer to is copied first. That costs no more than a constant times their own work, since a
 * recipe may only hold a few times its size. */
value *claim_buffer(call *c, storage *store, exposure_kind exposure) {
    value *own = NULL;
    while (!failed(c) && !(own = storage_claim(store, exposure))) {
        value *shared = storage_value(store), *copy = NULL;
        /* A copy would miss the writes of a lease that began after the claim failed. None can begin now. */
        bool is_leased = shared->exposed && !shared->is_read_only;
        if (!value_data(shared))
            evaluate(c, shared);
        else if (!is_leased && succeeds(c, begin_access(shared, stream_of(c, shared->home), false)) &&
                 (copy = value_new_buffer(c, shared->home, shared->dtype, shared->size)) &&
                 device_copy(c, copy->home, value_data(copy), shared->home, value_data(shared), value_bytes(shared)))
            storage_replace(store, copy);
        release(copy);
        release(shared);
    }
    return own;
}

value *expose(call *c, const tensor *x, exposure_kind exposure) {
    if (failed(c))
        return NULL;
    if (exposure != EXPOSE_NOT && !x->home->table->is_host)
        refuse_capture("it takes the address of a GPU tensor, for work that Wick cannot see");
    value *own = storage_claim(x->store, exposure);
    if (!own) {
        os_lock(writer_lock(x->store));
        own = claim_buffer(c, x->store, exposure);
        os_unlock(writer_lock(x->store));
    }
    if (own)
        succeeds(c, begin_access(own, stream_of(c, x->home), true));
    return own;
}

tensor *stored_copy(call *c, tensor *x) {
    layout geometry = dense_layout_like(x);
    iteration space = iteration_like(x);
    value *copy = x->numel ? record_reader(c, x, x->home, x->dtype, &space) : NULL;
    if (copy)
        evaluate(c, copy);
    return copy ? tensor_of_value(c, copy, &geometry) : x;
}

/* An operand of a write to `self` that neither overlaps it nor holds on to its buffer, which would force a copy. */
static tensor *independent_of(call *c, const tensor *self, tensor *x) {
    if (failed(c) || is_number(x))
        return x;
    value *target = storage_value(self->store), *source = storage_value(x->store);
    /* Two wrapped arrays may be the same memory. */
    bool overlaps = x->store == self->store || (target->exposed && source->exposed);
    bool may_hold = !target->exposed && reference_count(target) > 2 && !source->is_uniform;
    if (!overlaps && may_hold)
        evaluate(c, source);
    release(target);
    release(source);
    return overlaps ? stored_copy(c, x) : x;
}

static void write_buffer(call *c, output_mode mode, tensor *self, tensor *offsets, tensor *source,
                         const iteration *space) {
    os_lock(writer_lock(self->store));
    source = independent_of(c, self, source);
    offsets = offsets ? independent_of(c, self, offsets) : NULL;
    value *own = claim_buffer(c, self->store, EXPOSE_NOT);
    if (own && succeeds(c, begin_access(own, stream_of(c, self->home), true))) {
        extent loops[WICK_MAX_DIMS];
        sink target = {.mode = mode, .dtype = self->dtype, .data = value_data(own), .map.loops = loops};
        map_iteration(space, self->strides, self->offset, &target.map);
        target.offsets = offsets ? record_reader(c, offsets, self->home, WICK_INT64, space) : NULL;
        read_into(c, source, self->home, self->dtype, space, &target);
    }
    os_unlock(writer_lock(self->store));
    release(own);
}

/* The value for all of `self`'s storage, which the caller owns; or NULL if that has to be written where it lies. */
static value *next_contents(call *c, tensor *self, tensor *source) {
    if (self->numel != self->store->size || !is_dense(self))
        return NULL;
    value *current = storage_value(self->store);
    bool is_exposed = current->exposed;
    release(current);
    if (is_exposed)
        return NULL;
    bool is_alike = source->dtype == self->dtype && source->home == self->home && same_layout(source, self);
    value *shared = is_alike ? shared_value(source) : NULL;
    if (shared)
        return shared;
    iteration space = iteration_like(self);
    return record_copy(c, source, self->home, self->dtype, &space);
}

static bool replace_contents(call *c, tensor *self, tensor *source) {
    value *next = next_contents(c, self, source);
    bool replaced = next && !failed(c) && storage_replace(self->store, next);
    release(next);
    return replaced;
}

void write_into(call *c, tensor *self, tensor *source) {
    if (failed(c))
        return;
    if (self->numel && !replace_contents(c, self, source)) {
        iteration space = iteration_like(self);
        write_buffer(c, OUTPUT_STORE, self, NULL, source, &space);
    }
    if (!failed(c))
        add_to_count(&self->store->version, 1);
}

void scatter_into(call *c, output_mode mode, tensor *self, tensor *offsets, tensor *source) {
    if (failed(c))
        return;
    iteration space = {.ndim = self->ndim, .numel = self->numel, .shape = self->shape};
    order_dims(self->ndim, self->shape, NULL, 0, space.order);
    if (self->numel)
        write_buffer(c, mode, self, offsets, source, &space);
    if (!failed(c))
        add_to_count(&self->store->version, 1);
}
