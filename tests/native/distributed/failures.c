/* Rank 1 misbehaves. */
#include <signal.h>
#include <unistd.h>

#include "rank.h"

static wick_error *sum(wick_tensor x) {
    return wick_group_all_reduce(0, group, x, WICK_COMBINE_SUM);
}

static wick_tensor replicated(int64_t count, wick_replica *replica) {
    wick_tensor x = filled(LIST(count), 1);
    must(wick_set_requires_grad(x, 1));
    *replica = OP(group_replicate, group, &x, 1, 0);
    return x;
}

static wick_error *backward(wick_tensor x) {
    return wick_backward(0, (wick_tensor[]){OP(matmul, x, x)}, NULL, 1, NULL, 0, 0);
}

/* Each gives every rank an error, changes nothing, and leaves the group usable. */
void disagreements(void) {
    bool is_odd = rank == 1;
    wick_replica replica;
    wick_tensor x = filled(LIST(2, 3), 1), turned = filled(LIST(3, 2), 1), half = OP(to, x, WICK_FLOAT16, device, 0);
    refused(sum(is_odd ? turned : x), WICK_ERROR_GROUP,
            is_odd ? "shape [2, 3]" : "rank 1 is taking the sum of a float32 tensor of shape [3, 2]");
    refused(sum(is_odd ? half : x), WICK_ERROR_GROUP, "float16");
    refused(is_odd ? wick_group_barrier(group) : sum(x), WICK_ERROR_GROUP, "at a barrier");
    refused(wick_group_broadcast(0, group, x, is_odd), WICK_ERROR_GROUP, "from rank 1");
    refused(sum(is_odd ? 0 : x), is_odd ? WICK_ERROR_HANDLE : WICK_ERROR_GROUP, is_odd ? "" : "rank 1 is failing with");
    refused(wick_group_replicate(0, group, is_odd ? &turned : &x, 1, 0, &replica), WICK_ERROR_GROUP, "other shapes");
    wick_tensor weight = replicated(3, &replica);
    refused(is_odd ? wick_group_barrier(group) : backward(weight), WICK_ERROR_GROUP, "averaging a model's gradients");
    must(sum(x));
    CHECK(distance(x, filled(LIST(1), size)) == 0);
}

void dying(void) {
    if (rank == 1)
        (void)raise(SIGKILL);
    must(sum(filled(LIST(3), 1)));
}

void hanging_last(void) {
    must(wick_group_join(0.5, &group));
    if (rank == 1)
        pause();
}

/* The others catch their errors and exit with 0, and still the launch ends. */
void hanging(void) {
    wick_replica replica;
    wick_tensor weight = replicated(3, &replica);
    hanging_last();
    refused(backward(weight), WICK_ERROR_GROUP, "waited 0.5 s");
    refused(wick_group_barrier(group), WICK_ERROR_GROUP, "can no longer be used");
}

void leaving_early(void) {
    if (rank != 1)
        refused(sum(filled(LIST(3), 1)), WICK_ERROR_GROUP, "rank 1 is leaving");
}

static wick_error *complain(void *state, wick_context context, wick_tensor ignored, wick_tensor *replacement) {
    (void)state, (void)context, (void)ignored, *replacement = 0;
    return rank == 1 ? wick_error_new("a hook failed") : NULL;
}

void failing_backward(void) {
    wick_tensor own[] = {OP(parameter_normal, LIST(3), 1, WICK_FLOAT32, device, 0),
                         OP(parameter_normal, LIST(3), 1, WICK_FLOAT32, device, 0)};
    OP(group_replicate, group, own, 2, 1);
    wick_tensor hidden = OP(exp, own[0]);
    must(wick_add_hook(hidden, complain, NULL, NULL, &(int64_t){0}));
    wick_error *error = backward(OP(mul, hidden, own[1]));
    refused(error, WICK_ERROR_CALLBACK, "a hook failed");
    must(wick_group_barrier(group));
}
