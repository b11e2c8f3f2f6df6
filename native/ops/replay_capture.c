/* Capturing a step, and judging whether its graph has all of its effects. */
#include <stdlib.h>

#include "autograd/watcher.h"
#include "core/access.h"
#include "ops/backward.h"
#include "ops/export.h"
#include "ops/replay.h"

static const graph_table *graphs_of(const capture *self) {
    return self->home->table->extras->graphs;
}

/* For work whose failure is the capture's, and not the step's. */
static call *begin_aside(call *frame, const capture *self) {
    call *c = call_begin(frame, "capture", 0);
    c->context = self->chosen;
    c->grad = false;
    return c;
}

static void end_aside(call *c) {
    wick_error *error = call_end(c);
    if (error)
        refuse_capture(wick_error_code(error) == WICK_ERROR_MEMORY ? "memory ran out" : "the GPU reported a failure");
    wick_error_free(error);
}

/* As `expose`, but it takes no writer's lock: the step may have one, and no other thread may use the device. */
static value *lease_buffer(call *c, storage *store) {
    value *present = storage_value(store);
    if (present->is_read_only) {
        present->exposed++;
        return present;
    }
    release(present);
    return claim_buffer(c, store, EXPOSE_LEASE);
}

/* What was deferred before the step is no part of it, and must not lie in memory that the graph writes. */
static value *pin(capture *self, storage *store) {
    call frame, *c = begin_aside(&frame, self);
    graphs_of(self)->pause(self->graph, true);
    private_pool_open(self->pool, false);
    value *buffer = lease_buffer(c, store);
    if (buffer)
        succeeds(c, begin_access(buffer, self->stream, true));
    private_pool_open(self->pool, true);
    graphs_of(self)->pause(self->graph, false);
    end_aside(c);
    return buffer;
}

static int64_t count_returned_segments(device *home) {
    gauge segments = allocator_read(&home->memory).gauges[SEGMENTS][SCOPE_ALL];
    return segments.allocated - segments.current;
}

static bool prepare(call *c, capture *self) {
    allocator *memory = &self->home->memory;
    void *mailbox = NULL;
    /* The step will take new memory, so what it used last time goes back first. */
    allocator_empty_cache(memory);
    self->returned_segments = count_returned_segments(self->home);
    bool is_ready = (self->chosen = retain(modes_of_call(c))) &&
                    succeeds(c, block_new(memory, CAPTURE_MOST_FEEDS * sizeof(feed_cell), self->stream, &self->mailbox,
                                          &mailbox)) &&
                    (self->pool = require_memory(c, private_pool_new(memory, self->stream))) &&
                    succeeds(c, graphs_of(self)->begin(queue_on(self->home, self->stream), &self->graph));
    self->device_cells = mailbox;
    return is_ready;
}

capture *start_rehearsal(call *c, device *home) {
    capture *self = require_memory(c, calloc(1, sizeof *self));
    if (self)
        self->home = home;
    if (self && capture_begin(self))
        return self;
    free(self);
    return NULL;
}

/* Results are made for the host, and not by the step for itself. */
void finish_rehearsal(tensor *const *results, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        if (results[i])
            results[i]->store->made_in = 0;
    capture_end();
}

bool is_as_rehearsed(capture *self, const capture *rehearsal) {
    for (int64_t i = 0; i < rehearsal->met.count; i++)
        if (is_held_by_step(rehearsal->met.items[i]))
            self->held.items[rehearsal->met.items[i]->place_in_capture].is_familiar = true;
    for (int64_t i = 0; i < self->held.count; i++)
        if (!self->held.items[i].is_familiar && self->held.items[i].store->made_in != rehearsal->serial)
            return false;
    return true;
}

capture *start_capture(call *c, device *home) {
    run_pending_updates(c, home);
    capture *self = failed(c) ? NULL : require_memory(c, calloc(1, sizeof *self));
    if (!self)
        return NULL;
    *self = (capture){home, .stream = stream_of(c, home), .pin = pin};
    bool has_begun = capture_begin(self);
    if (has_begun && prepare(c, self)) {
        private_pool_open(self->pool, true);
        return self;
    }
    if (has_begun)
        capture_end();
    capture_free(self);
    return NULL;
}

/* Computes a tensor that the step leaves behind, in memory that the graph keeps. */
static int64_t hold_product(call *c, capture *self, const tensor *x) {
    if (x->home != self->home)
        refuse_capture("one of its results is on another device");
    int64_t place = own_capture() ? hold_storage(self, x->store, lease_buffer(c, x->store)) : -1;
    if (place >= 0)
        self->held.items[place].is_written = true;
    return place;
}

/* One with a history keeps other tensors alive, and is refused as they are. */
static bool is_product(const tensor *gradient) {
    return gradient && is_made_by_step(gradient->store) && !gradient->history;
}

static void settle_slot(call *c, gradient_slot *slot) {
    size_t mark = c->held_count;
    tensor *after = gradient_of(c, slot->variable);
    slot->is_watched = has_active_watcher(slot->variable);
    if (slot->before && !is_held_by_step(slot->before->store)) {
        release(slot->before);
        slot->before = NULL;
    }
    if (slot->before && slot->before != after)
        refuse_capture("it uses a gradient from before it, and then replaces that; put the backward pass in it");
    if (!slot->is_replaced)
        after = NULL;
    if (is_product(after))
        set_gradient(c, slot->variable, after = cloned(c, after));
    slot->after = failed(c) ? NULL : retain(after);
    call_release_to(c, mark);
}

/* Gives how many storages it has taken from the step. */
static int64_t hold_products(call *c, capture *self, tensor *const *results, int64_t count) {
    int64_t inputs = self->held.count;
    for (int64_t i = 0; i < self->slots.count && own_capture(); i++)
        settle_slot(c, &self->slots.items[i]);
    run_pending_updates(c, self->home);
    for (int64_t i = 0; i < self->slots.count; i++)
        if (is_product(self->slots.items[i].after))
            self->slots.items[i].made = hold_product(c, self, self->slots.items[i].after);
    self->results.items = require_memory(c, calloc((size_t)count + 1, sizeof(tensor *)));
    for (int64_t i = 0; i < count && !failed(c); i++)
        if ((self->results.items[self->results.count++] = retain(results[i])))
            hold_product(c, self, results[i]);
    return self->held.count - inputs;
}

static void release_slot(const gradient_slot *slot) {
    release(slot->variable);
    release(slot->before);
    release(slot->after);
}

/* A variable that the step made for itself has gone, and its gradient with it. */
static void drop_dead_slots(capture *self) {
    int64_t kept = 0;
    for (int64_t i = 0; i < self->slots.count; i++)
        if (self->slots.items[i].variable->header.handles)
            self->slots.items[kept++] = self->slots.items[i];
        else
            release_slot(&self->slots.items[i]);
    self->slots.count = kept;
}

/* Any optimizer reads a gradient and writes its parameter, and only Wick's can tell a replay their numbers. */
static void judge_inputs(capture *self, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        held_storage *each = &self->held.items[i];
        each->is_written = each->store->version != each->version;
        if (each->is_written && each->first_slot >= 0 && !each->is_trained)
            refuse_capture("it updates a parameter without one of Wick's optimizers, and a graph would freeze the "
                           "rate and the count of steps of any other");
    }
}

static void judge(capture *self, tensor *const *results, int64_t count) {
    call frame, *c = begin_aside(&frame, self);
    int64_t inputs = self->held.count;
    drop_dead_slots(self);
    int64_t products = hold_products(c, self, results, count);
    end_aside(c);
    judge_inputs(self, inputs);
    if (count_survivors() != products)
        refuse_capture("it keeps a tensor that it made, which a replay would not renew; make that a result, or copy it "
                       "into a tensor that was made before");
    if (count_returned_segments(self->home) != self->returned_segments)
        refuse_capture("the cache of device memory was emptied meanwhile, as it is when memory runs short");
}

capture *finish_capture(call *c, capture *self, tensor *const *results, int64_t count, wick_error **refusal) {
    if (!failed(c) && own_capture())
        judge(self, results, count);
    private_pool_open(self->pool, false);
    const char *obstacle = graphs_of(self)->end(self->graph);
    wick_error *failure = failed(c) || obstacle || !own_capture()
                              ? NULL
                              : graphs_of(self)->build(self->graph, self->device_cells, self->cells.count);
    const char *reason = capture_end();
    reason = reason ? reason : failure ? wick_error_message(failure) : obstacle;
    if (reason && !failed(c))
        *refusal =
            error_new(WICK_ERROR_CAPTURE, "the step cannot be replayed, and has not been run this time: %s", reason);
    wick_error_free(failure);
    if (!reason && !failed(c))
        return self;
    capture_free(self);
    return NULL;
}

void capture_free(capture *self) {
    if (!self)
        return;
    if (self->graph)
        graphs_of(self)->free(self->graph);
    for (int64_t i = 0; i < self->held.count; i++) {
        self->held.items[i].buffer->exposed--;
        release(self->held.items[i].buffer);
        release(self->held.items[i].store);
    }
    for (int64_t i = 0; i < self->slots.count; i++)
        release_slot(&self->slots.items[i]);
    for (int64_t i = 0; i < self->feeds.count; i++)
        release(self->feeds.items[i].owner);
    for (int64_t i = 0; i < self->results.count; i++)
        release(self->results.items[i]);
    for (int64_t i = 0; i < self->met.count; i++)
        release(self->met.items[i]);
    block_free(self->mailbox);
    if (self->pool)
        private_pool_dissolve(self->pool);
    release((void *)self->chosen);
    free((void *)self->met.items);
    free(self->held.items);
    free(self->slots.items);
    free(self->feeds.items);
    free(self->cells.items);
    free((void *)self->results.items);
    free(self);
}
