#include "distributed/buckets.h"

#include "ops/backward.h"
#include "ops/export.h"
#include "ops/routine.h"

/* A GPU's links need large messages. On the host, a bucket should still be in the cache when it is summed. */
enum { HOST_BUCKET_BYTES = 1 << 20, GPU_BUCKET_BYTES = 25 << 20 };

static bool fits(const bucket *self, const tensor *first, const tensor *x, int64_t bucket_bytes) {
    int64_t usual = x->home->table->is_host ? HOST_BUCKET_BYTES : GPU_BUCKET_BYTES;
    return x->home == first->home && working(x->dtype) == working(first->dtype) &&
           self->elements + x->numel <= INT32_MAX &&
           self->elements * dtype_size(working(x->dtype)) < (bucket_bytes ? bucket_bytes : usual);
}

int64_t deal_buckets(member *members, int64_t count, int64_t bucket_bytes, bucket *buckets, uint64_t *detail) {
    int64_t used = 0;
    for (int64_t i = 0; i < count; i++) {
        tensor *x = members[i].x;
        members[i] = (member){x, .bucket = -1};
        if (!x->is_variable)
            continue;
        if (!used || !fits(&buckets[used - 1], members[buckets[used - 1].first].x, x, bucket_bytes))
            buckets[used++] = (bucket){.first = i};
        bucket *last = &buckets[used - 1];
        members[i].bucket = used - 1;
        members[i].start = last->elements;
        last->elements += x->numel;
        last->missing++;
        last->end = i + 1;
        *detail = with_detail(*detail + (uint64_t)(i << 32 | used), x);
    }
    return used;
}

static tensor *place_of(call *c, tensor *packed, const member *one) {
    return reshaped(c, sliced(c, packed, 0, one->start, one->x->numel, 1), one->x->ndim, one->x->shape);
}

void send_bucket(call *c, bucket *self, const member *members) {
    size_t mark = c->held_count;
    const tensor *first = members[self->first].x;
    /* With an element to spare, each write is to a part of the buffer, and so happens in it. */
    tensor *packed = output_new(c, first->home, working(first->dtype), SIZES(self->elements + 1), &(void *){NULL});
    for (int64_t i = self->first; i < self->end; i++) {
        if (members[i].bucket < 0)
            continue;
        tensor *gradient = gradient_of(c, members[i].x);
        write_into(c, place_of(c, packed, &members[i]),
                   gradient ? divide(c, wide(c, gradient), integer(c, world.size)) : real(c, 0));
    }
    tensor *sent = sliced(c, packed, 0, 0, self->elements, 1);
    self->sending = transfer_of(c, (collective_problem){ALL_REDUCE, .how = WICK_COMBINE_SUM}, sent, sent);
    if (!failed(c) && succeeds(c, transfer_start(&self->sending))) {
        release(self->packed);
        self->packed = retain(packed);
    }
    call_release_to(c, mark);
}

void unpack_gradient(call *c, const bucket *self, const member *one) {
    size_t mark = c->held_count;
    tensor *mean = place_of(c, self->packed, one), *gradient = gradient_of(c, one->x);
    layout geometry = dense_layout_like(one->x);
    if (gradient)
        overwrite(c, gradient, mean);
    else
        set_gradient(c, one->x, copy_to(c, mean, one->x->dtype, &geometry));
    call_release_to(c, mark);
}
