/* A replica's gradients, packed so that few transfers carry them. */
#ifndef WICK_DISTRIBUTED_BUCKETS_H
#define WICK_DISTRIBUTED_BUCKETS_H

#include "distributed/group.h"

typedef struct member {
    tensor *x;      /* owned */
    int64_t bucket; /* or -1 while it requires no gradient */
    int64_t start;  /* in the bucket */
    bool has_arrived;
} member;

typedef struct bucket {
    int64_t first, end; /* the members between that name it */
    int64_t elements, missing;
    bool is_outdated; /* a gradient has grown since it was sent */
    tensor *packed;   /* owned, once sent */
    transfer sending;
} bucket;

/* Deals the members that require a gradient into buckets, of which there is room for as many as members. Gives their
 * number, and in `detail` what the ranks must agree on. */
int64_t deal_buckets(member *members, int64_t count, int64_t bucket_bytes, bucket *buckets, uint64_t *detail);

/* Starts summing this rank's share of the means. */
void send_bucket(call *c, bucket *self, const member *members);

/* Once the transfer is done. */
void unpack_gradient(call *c, const bucket *self, const member *one);

#endif
