/* Data parallelism. Buckets go out in one order on every rank, each as soon as it and all before it are full. What is
 * left goes when the pass ends. */
#include <stdlib.h>

#include "autograd/watcher.h"
#include "distributed/buckets.h"
#include "ops/backward.h"
#include "ops/export.h"
#include "ops/routine.h"

typedef struct replica {
    watcher watching;
    int64_t number; /* the same on every rank */
    int64_t count, bucket_bytes;
    member *members; /* last first, as backward tends to reach them */
    bucket *buckets;

    /* Of the pass in progress. */
    bool is_in_pass, is_agreed;
    int64_t bucket_count, sent, received;
    uint64_t detail;
} replica;

/* One replica at a time has the group. Others that a pass reaches wait for its end. */
static void claim_group(call *c, replica *self) {
    if (world.exchanger || failed(c))
        return;
    world.exchanger = self;
    succeeds(c, propose("averaging a model's gradients", self->detail));
}

static void advance(call *c, replica *self, bool is_ending) {
    if (!self->is_agreed && !failed(c)) {
        /* The host runs ahead of a GPU. It loses nothing by waiting, and a bucket sent late would overlap nothing. */
        bool is_on_gpu = !self->members[0].x->home->table->is_host;
        wick_error *error = settle(is_ending || is_on_gpu, &self->is_agreed);
        /* After a disagreement nothing is on its way, and the ranks may try again. */
        world.exchanger = error ? NULL : self;
        succeeds(c, error);
    }
    for (; self->is_agreed && self->sent < self->bucket_count && !failed(c); self->sent++) {
        if (self->buckets[self->sent].missing && !is_ending)
            break;
        send_bucket(c, &self->buckets[self->sent], self->members);
    }
    for (; self->received < self->sent && !failed(c); self->received++) {
        transfer *oldest = &self->buckets[self->received].sending;
        if (!succeeds(c, is_ending ? transfer_await(oldest) : transfer_poll(oldest)) || oldest->is_pending)
            break;
    }
}

static bool gradient_arrived(call *c, watcher *watching, int64_t index) {
    replica *self = (replica *)watching;
    os_lock(&world.lock);
    pause_grad(c);
    bool begins = !self->is_in_pass;
    if (begins) {
        self->is_in_pass = true;
        self->is_agreed = false;
        self->sent = self->received = 0;
        self->detail = (uint64_t)self->number;
        self->bucket_count = deal_buckets(self->members, self->count, self->bucket_bytes, self->buckets, &self->detail);
        claim_group(c, self);
    }
    member *one = &self->members[index];
    if (one->bucket >= 0) {
        /* A pass within the pass, as checkpointing makes, may reach a parameter again. */
        self->buckets[one->bucket].is_outdated |= one->bucket < self->sent;
        self->buckets[one->bucket].missing -= !one->has_arrived;
        one->has_arrived = true;
    }
    if (world.exchanger == self)
        advance(c, self, false);
    resume_grad(c);
    os_unlock(&world.lock);
    return begins;
}

/* For each member whether any rank has its gradient, and then for each bucket whether any must send it again. */
static const int32_t *pooled_flags(call *c, const replica *self) {
    int32_t *flags;
    tensor *all =
        output_new(c, device_arg(c, WICK_CPU), WICK_INT32, SIZES(self->count + self->bucket_count), (void **)&flags);
    for (int64_t i = 0; i < self->count && !failed(c); i++)
        flags[i] = self->members[i].bucket >= 0 && gradient_of(c, self->members[i].x);
    for (int64_t i = 0; i < self->bucket_count && !failed(c); i++)
        flags[self->count + i] = self->buckets[i].is_outdated;
    transfer pooling = transfer_of(c, (collective_problem){ALL_REDUCE, .how = WICK_COMBINE_MAX}, all, all);
    return !failed(c) && succeeds(c, transfer_run(&pooling)) ? flags : NULL;
}

static void finish_exchange(call *c, replica *self) {
    advance(c, self, true);
    const int32_t *flags = pooled_flags(c, self);
    for (int64_t i = 0; i < self->bucket_count && !failed(c); i++) {
        if (!flags[self->count + i])
            continue;
        send_bucket(c, &self->buckets[i], self->members);
        if (!failed(c))
            succeeds(c, transfer_await(&self->buckets[i].sending));
    }
    for (int64_t i = 0; i < self->count && !failed(c); i++)
        if (flags[i])
            unpack_gradient(c, &self->buckets[self->members[i].bucket], &self->members[i]);
}

__attribute__((nonnull)) static void pass_ended(call *c, watcher *watching) {
    replica *self = (replica *)watching;
    os_lock(&world.lock);
    pause_grad(c);
    claim_group(c, self);
    if (REQUIRE(c, world.exchanger == self, WICK_ERROR_GROUP, "the group is busy with another thread's backward pass"))
        finish_exchange(c, self);
    if (world.exchanger == self && failed(c))
        wick_error_free(broken_by(error_new(WICK_ERROR_GROUP, "an exchange of gradients was cut short by \"%s\"",
                                            wick_error_message(c->error))));
    if (world.exchanger == self)
        world.exchanger = NULL;
    for (int64_t i = 0; i < self->bucket_count; i++) {
        hold(c, self->buckets[i].packed);
        self->buckets[i].packed = NULL;
    }
    self->is_in_pass = false;
    resume_grad(c);
    os_unlock(&world.lock);
}

static bool stray_gradient_arrived(call *c, watcher *lookout, int64_t index) {
    (void)lookout;
    if (index == WATCHED_CONVERSION)
        fail(c, WICK_ERROR_GROUP,
             "a parameter has been moved or converted since its model was replicated, so the ranks would not share its "
             "gradient; replicate the model again, or turn its exchange off. For a leaf that is no part of the model, "
             "convert a clone");
    return false;
}

/* Hosts move a model by converting each tensor and making the result a parameter, which no replica knows. This watches
 * such tensors. The replica cannot, or each of them would keep all of the old model alive. */
static watcher *lookout_new(void) {
    static const object_class lookout_class = {"lookout", .destroy = free};
    watcher *self = malloc(sizeof *self);
    if (self)
        *self = (watcher){{1, &lookout_class, 0}, .arrived = stray_gradient_arrived};
    return self;
}

static void destroy(void *memory) {
    replica *self = memory;
    for (int64_t i = 0; i < self->count; i++)
        release(self->members[i].x);
    release(self->watching.heir);
    free(self->members);
    free(self->buckets);
    free(self);
}

static const object_class replica_class = {"replica", .destroy = destroy};

static replica *replica_of(call *c, tensor *const *tensors, int64_t count, int64_t bucket_bytes) {
    replica *self = failed(c) ? NULL : calloc(1, sizeof *self);
    if (self) {
        *self = (replica){{{1, &replica_class, 0}, gradient_arrived, pass_ended, .heir = lookout_new()},
                          .bucket_bytes = bucket_bytes,
                          .members = calloc((size_t)count + 1, sizeof(member)),
                          .buckets = calloc((size_t)count + 1, sizeof(bucket))};
        self = hold(c, self);
    }
    if (!REQUIRE(c, self && self->watching.heir && self->members && self->buckets, WICK_ERROR_MEMORY,
                 "out of host memory"))
        return NULL;
    for (int64_t i = count - 1; i >= 0 && require_carried(c, tensors[i]); i--)
        if (REQUIRE(c, tensors[i]->is_variable || !is_tracked(tensors[i]), WICK_ERROR_AUTOGRAD,
                    "tensor %" PRId64 " is not a leaf", i))
            self->members[self->count++].x = retain(tensors[i]);
    return self;
}

/* A tensor that is listed twice, as tied weights are, stays a member once. */
static void enlist(call *c, replica *self) {
    int64_t listed = self->count;
    self->count = 0;
    for (int64_t i = 0; i < listed; i++) {
        size_t mark = c->held_count;
        tensor *x = hold(c, self->members[i].x);
        if (x && !failed(c) && watcher_of(x) != &self->watching) {
            broadcast_into(c, x, 0);
            self->members[self->count].x = retain(x);
            set_watcher(c, x, &self->watching, self->count++);
        }
        call_release_to(c, mark);
    }
    if (failed(c))
        wick_error_free(broken_by(error_new(WICK_ERROR_GROUP, "%s", wick_error_message(c->error))));
}

wick_error *wick_group_replicate(wick_context context, wick_group handle, const wick_tensor *handles, int64_t count,
                                 int64_t bucket_bytes, wick_replica *result) {
    static int64_t made;
    CALL_BEGIN(c, context);
    if (!require_group(c, handle))
        return call_return(c, NULL, result);
    c->grad = false;
    if (REQUIRE_POINTER(c, result) && bucket_bytes < 0)
        fail(c, WICK_ERROR_ARGUMENT, "bucket_bytes must not be negative, but is %" PRId64, bucket_bytes);
    os_lock(&world.lock);
    replica *self = replica_of(c, tensors_arg(c, handles, count, false), count, bucket_bytes);
    uint64_t detail = (uint64_t)bucket_bytes;
    for (int64_t i = 0; !failed(c) && i < count; i++)
        detail = with_detail(detail, self->members[i].x);
    if (agree(c, detail, "replicating a model of %" PRId64 " tensors", count) && world.size > 1) {
        self->number = ++made;
        enlist(c, self);
    }
    os_unlock(&world.lock);
    return call_return(c, self, result);
}

wick_error *wick_replica_set_exchange(wick_replica handle, wick_bool enabled) {
    CALL_BEGIN(c, 0);
    replica *self = object_arg(c, handle, &replica_class);
    if (self)
        self->watching.is_paused = self->watching.heir->is_paused = !enabled;
    return call_end(c);
}
