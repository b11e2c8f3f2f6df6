/* The group, and what its ranks do together. All of it is used with `world.lock` held. */
#ifndef WICK_DISTRIBUTED_GROUP_H
#define WICK_DISTRIBUTED_GROUP_H

#include "core/tensor.h"
#include "distributed/mpi.h"

enum { PURPOSE_BYTES = 256 };

/* There is one, which lasts as long as the process, so MPI may go on using its memory after a time-out. */
typedef struct group {
    object header;
    os_mutex lock;
    bool is_joined;
    int rank, size, local_rank;
    int64_t timeout; /* in milliseconds */
    mpi_handle ranks;
    const device *gpu; /* that of `ring`, once there is one */
    void *ring;
    char failure[512];     /* why the group can no longer be used, or empty */
    const void *exchanger; /* the replica whose gradients are on their way */
} group;

extern group world;

/* Checks the handle. */
bool require_group(call *c, wick_group handle);

/* Makes an error that leaves the ranks out of step fail all later calls too, and passes it on. */
wick_error *broken_by(wick_error *error);

/* transfer.c */

/* A collective on its way. A failure breaks the group, and leaves `buffers` referenced for good. */
typedef struct transfer {
    collective_problem problem;
    const device *home; /* NULL for the host's plain memory */
    int queue;          /* the one that made the input */
    void *buffers[2];
    mpi_handle request;
    bool is_pending;
} transfer;

/* Fails the call unless the group can carry this tensor. */
bool require_carried(call *c, const tensor *x);

/* For contiguous tensors that nothing else reads. `output` may be `input`. */
transfer transfer_of(call *c, collective_problem problem, tensor *input, tensor *output);

wick_error *transfer_start(transfer *self);
wick_error *transfer_poll(transfer *self);
wick_error *transfer_await(transfer *self);
wick_error *transfer_run(transfer *self);

/* agreement.c: before anything is sent, the ranks make sure that they are about to do the same. */

/* `purpose` is for people, and `detail` stands for what it leaves out. */
wick_error *propose(const char *purpose, uint64_t detail);
/* Whether all ranks have proposed. It is an error, though the group stays usable, if they differ. */
wick_error *settle(bool waits, bool *is_settled);

/* Both steps. A call that has already failed takes part too, so that the other ranks fail rather than wait. */
bool agree(call *c, uint64_t detail, const char *format, ...) __attribute__((format(printf, 3, 4)));

uint64_t with_detail(uint64_t detail, const tensor *x);

/* collectives.c */

/* Once the ranks have agreed. */
void broadcast_into(call *c, tensor *self, int root);

#endif
