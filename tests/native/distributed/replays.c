/* A graph can repeat no collective, so a replay must never take the place of one. */
#include "rank.h"

typedef struct job {
    wick_tensor x;
    wick_error *(*work)(wick_context context, wick_tensor x);
} job;

static wick_error *do_job(void *state, wick_context context, wick_tensor *results, int64_t count) {
    const job *self = state;
    (void)results, (void)count;
    return self->work(context, self->x);
}

static wick_replay replay_of(job *work) {
    wick_replay replay;
    must(wick_replay_new(device, 0, do_job, NULL, work, &replay));
    return replay;
}

static wick_error *run(wick_replay replay) {
    return wick_replay_run(0, replay, &(wick_tensor){0}, 0);
}

static int64_t launches_of(wick_replay replay) {
    int64_t count;
    must(wick_replay_launches(replay, &count));
    return count;
}

static wick_error *sum(wick_context context, wick_tensor x) {
    return wick_group_all_reduce(context, group, x, WICK_COMBINE_SUM);
}

static wick_error *meet(wick_context context, wick_tensor x) {
    (void)context, (void)x;
    return wick_group_barrier(group);
}

/* The gradient is twice the rank's number. */
static wick_error *differentiate(wick_context context, wick_tensor x) {
    must(wick_set_grad(x, 0));
    wick_tensor scaled = OP(mul, x, number(2 * rank));
    must(wick_backward(context, &scaled, NULL, 1, NULL, 0, 0));
    return wick_release(scaled);
}

static wick_tensor weight(void) {
    wick_tensor x = filled(LIST(1), 1);
    must(wick_set_requires_grad(x, 1));
    return x;
}

void capturing_collectives(void) {
    job jobs[] = {{filled(LIST(3), 1), sum}, {0, meet}, {weight(), differentiate}};
    OP(group_replicate, group, &jobs[2].x, 1, 0);
    for (int i = 0; i < 3; i++) {
        wick_replay replay = replay_of(&jobs[i]);
        must(run(replay));
        must(run(replay));
        refused(run(replay), WICK_ERROR_CAPTURE, "it takes part in a collective");
        must(run(replay));
        CHECK(launches_of(replay) == 0);
    }
    CHECK(distance(jobs[0].x, filled(LIST(1), size * size * size)) == 0);
    CHECK(distance(gradient(jobs[2].x), filled(LIST(1), size - 1)) == 0);
}

/* A step that was captured with no exchange is replayed only while there is none. */
void replicating_after_a_capture(void) {
    job work = {weight(), differentiate};
    wick_replay replay = replay_of(&work);
    for (int i = 0; i < 3; i++)
        must(run(replay));
    wick_replica replica = OP(group_replicate, group, &work.x, 1, 0);
    for (int exchanges = 0; exchanges < 2; exchanges++) {
        must(wick_replica_set_exchange(replica, exchanges));
        must(run(replay));
        CHECK(distance(gradient(work.x), filled(LIST(1), exchanges ? size - 1 : 2 * rank)) == 0);
        CHECK(launches_of(replay) == 2);
    }
}
