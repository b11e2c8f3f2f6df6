/* Collectives on MPI, or on the ring of a GPU's back end. All are started and then polled, so that none can hang. */
#include <inttypes.h>

#include "core/capture.h"
#include "distributed/group.h"
#include "ops/routine.h"
#include "os/deadline.h"
#include "os/waiting.h"

/* On a stream of their own, they overlap the work that follows. */
enum { RING_STREAM = STREAMS_PER_DEVICE - 1 };

/* MPI moves data only while it is polled. So a rank spins, unless it has long been waiting for the others to begin. */
enum { SPIN_MILLISECONDS = 20, FEW_BYTES = 1024 };

static bool uses_ring(const device *home) {
    return home && !home->table->is_host;
}

bool require_carried(call *c, const tensor *x) {
    if (!REQUIRE(c, x->numel <= INT32_MAX, WICK_ERROR_LIMIT,
                 "a tensor has %" PRId64 " elements, and the limit is 2^31 - 1", x->numel) ||
        world.size == 1 || !uses_ring(x->home))
        return !failed(c);
    int count = 0;
    return succeeds(c, device_count(x->home->id / WICK_DEVICES_PER_KIND, &count)) &&
           REQUIRE(c, world.gpu ? x->home == world.gpu : x->home->index == own_gpu % count, WICK_ERROR_DEVICE,
                   "this rank's GPU is number %d, but a tensor is on %s; join the group before choosing a device",
                   own_gpu % count, x->home->label) &&
           succeeds(c, x->home->table->rings->open());
}

transfer transfer_of(call *c, collective_problem problem, tensor *input, tensor *output) {
    problem.dtype = input->dtype;
    problem.element_bytes = dtype_size(input->dtype);
    problem.count = input->numel < output->numel ? input->numel : output->numel;
    problem.input = address_of(c, &input);
    problem.output = address_of(c, &output);
    return (transfer){problem, input->home, failed(c) ? 0 : queue_of(c, input->home), .buffers = {input, output}};
}

static mpi_handle type_of(const collective_problem *p) {
    if (p->dtype == WICK_FLOAT32 || p->dtype == WICK_FLOAT64)
        return p->dtype == WICK_FLOAT32 ? mpi.the_float : mpi.the_double;
    return (mpi_handle[]){
        [1] = mpi.the_int8_t, [2] = mpi.the_int16_t, [4] = mpi.the_int32_t, [8] = mpi.the_int64_t}[p->element_bytes];
}

static wick_error *start_on_host(const collective_problem *p, mpi_handle *request) {
    const mpi_handle ops[] = {[WICK_COMBINE_SUM] = mpi.the_op_sum,
                              [WICK_COMBINE_PRODUCT] = mpi.the_op_prod,
                              [WICK_COMBINE_MAX] = mpi.the_op_max,
                              [WICK_COMBINE_MIN] = mpi.the_op_min};
    mpi_handle type = type_of(p);
    int count = (int)p->count;
    *request = 0;
    switch (p->kind) {
    case BROADCAST:
        return MPI_CALL(Ibcast, p->output, count, type, p->root, world.ranks, request);
    case ALL_REDUCE:
        return MPI_CALL(Iallreduce, mpi.in_place, p->output, count, type, ops[p->how], world.ranks, request);
    case ALL_GATHER:
        return MPI_CALL(Iallgather, p->input, count, type, p->output, count, type, world.ranks, request);
    default:
        return MPI_CALL(Ireduce_scatter_block, p->input, p->output, count, type, ops[p->how], world.ranks, request);
    }
}

static wick_error *timed_out(void) {
    return error_new(WICK_ERROR_GROUP, "rank %d waited %g s for the other ranks, of which one may have hung or died",
                     world.rank, (double)world.timeout / 1000);
}

static struct {
    ring_name name;
    void *ring;
    wick_error *error;
} joining;

static void join_ring(void) {
    joining.error =
        world.gpu->table->rings->join(world.gpu->index, &joining.name, world.rank, world.size, &joining.ring);
}

static wick_error *make_ring(const device *home) {
    world.gpu = home;
    transfer naming = {.problem = {BROADCAST, WICK_UINT8, 1, sizeof joining.name, .output = &joining.name}};
    wick_error *error = world.rank ? NULL : home->table->rings->name(home->index, &joining.name);
    if (error || (error = transfer_run(&naming)) ||
        (error = os_run_within(world.timeout, join_ring) ? joining.error : timed_out()))
        return error;
    world.ring = joining.ring;
    return NULL;
}

static wick_error *start_on_ring(const transfer *self) {
    const backend *table = self->home->table;
    int queue = queue_on(self->home, RING_STREAM);
    wick_error *error = world.ring ? NULL : make_ring(self->home);
    if (error || (error = table->extras->order(queue, self->queue)))
        return error;
    return table->rings->start(queue, world.ring, &self->problem);
}

wick_error *transfer_start(transfer *self) {
    refuse_capture("it takes part in a collective");
    if (world.failure[0])
        return error_new(WICK_ERROR_GROUP, "the group can no longer be used: %s", world.failure);
    self->is_pending = self->problem.count > 0;
    if (!self->is_pending)
        return NULL;
    retain(self->buffers[0]);
    retain(self->buffers[1]);
    return broken_by(uses_ring(self->home) ? start_on_ring(self) : start_on_host(&self->problem, &self->request));
}

wick_error *transfer_poll(transfer *self) {
    if (!self->is_pending)
        return NULL;
    int is_done_here = 0;
    bool is_done_there = false;
    wick_error *error = uses_ring(self->home) ? self->home->table->rings->check(world.ring)
                                              : MPI_CALL(Test, &self->request, &is_done_here, mpi.no_status);
    if (!error && uses_ring(self->home))
        error = self->home->table->extras->finish(queue_on(self->home, RING_STREAM), false, &is_done_there);
    if (!error && (is_done_here || is_done_there)) {
        self->is_pending = false;
        release(self->buffers[0]);
        release(self->buffers[1]);
    }
    return broken_by(error);
}

wick_error *transfer_await(transfer *self) {
    bool may_sleep = self->problem.count * self->problem.element_bytes <= FEW_BYTES;
    wick_error *error;
    for (int64_t began = os_monotonic_ms(), polls = 0; !(error = transfer_poll(self)) && self->is_pending; polls++) {
        int64_t waited = os_monotonic_ms() - began;
        if (waited > world.timeout)
            return broken_by(timed_out());
        if (may_sleep && waited > SPIN_MILLISECONDS && polls % 64 == 0)
            os_sleep_ms(1);
        else
            os_yield();
    }
    return error;
}

wick_error *transfer_run(transfer *self) {
    wick_error *error = transfer_start(self);
    return error ? error : transfer_await(self);
}
