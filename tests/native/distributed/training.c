/* Replicas against one model that is trained on all the ranks' batches. */
#include <stdio.h>

#include "rank.h"

enum { FIRST, BIAS, TIED, LAST, SOMETIMES, NEVER, THAWED, PARAMETERS, BATCH = 4, WIDTH = 6, STEPS = 6 };

typedef struct model {
    wick_tensor at[PARAMETERS];
    wick_optimizer optimizer;
} model;

static wick_tensor drawn(const int64_t *shape, int64_t ndim, uint64_t seed) {
    wick_generator generator;
    wick_tensor result;
    must(wick_generator_new(seed, &generator));
    must(wick_detach(OP(parameter_normal, shape, ndim, 0.5, WICK_FLOAT32, WICK_CPU, generator), &result));
    return OP(to, result, WICK_DTYPE_AUTO, device, 0);
}

static wick_tensor parameter(uint64_t seed) {
    wick_tensor result = drawn(LIST(WIDTH, WIDTH), seed);
    must(wick_set_requires_grad(result, 1));
    return result;
}

static model model_from(uint64_t seed) {
    model made;
    for (int i = 0; i < PARAMETERS; i++)
        made.at[i] = i == BIAS ? drawn(LIST(WIDTH), seed) : parameter(seed + (uint64_t)i);
    must(wick_set_requires_grad(made.at[BIAS], 1));
    must(wick_adamw_new(made.at, PARAMETERS, 0.01, 0.9, 0.99, 1e-3, 0.1, &made.optimizer));
    must(wick_set_requires_grad(made.at[THAWED], 0));
    return made;
}

static wick_tensor layer(wick_tensor x, wick_tensor weight) {
    return OP(tanh, OP(linear, x, weight, 0));
}

static void backward(wick_tensor x, double scale) {
    wick_tensor loss = OP(mul, OP(mean, OP(square, x), NULL, 0, 0, WICK_DTYPE_AUTO), number(scale));
    must(wick_backward(0, &loss, NULL, 1, NULL, 0, 0));
}

/* Only the last rank's batches use SOMETIMES, and not in the pass that exchanges. */
static void learn(const model *m, int32_t owner, int step, int part, double scale) {
    wick_tensor x = drawn(LIST(BATCH, WIDTH), 1000 + (uint64_t)(step * 2 + part) * size + owner);
    x = layer(layer(OP(linear, x, m->at[FIRST], m->at[BIAS]), m->at[TIED]), m->at[TIED]);
    if (owner == size - 1 && step % 2 && !part)
        x = layer(x, m->at[SOMETIMES]);
    backward(layer(layer(x, m->at[THAWED]), m->at[LAST]), scale);
}

/* Each step accumulates two parts. Without a replica, it takes every rank's. */
static void train(const model *m, wick_replica replica, int first, int end) {
    for (int step = first; step < end; step++) {
        must(wick_set_requires_grad(m->at[THAWED], step >= 2));
        must(wick_optimizer_zero_grad(m->optimizer));
        for (int part = 0; part < 2; part++) {
            if (replica)
                must(wick_replica_set_exchange(replica, part == 1));
            for (int32_t owner = replica ? rank : 0; owner < (replica ? rank + 1 : size); owner++)
                learn(m, owner, step, part, replica ? 1 : 1.0 / size);
        }
        CHECK(!gradient(m->at[NEVER]) && !gradient(m->at[SOMETIMES]) == !(step % 2));
        must(wick_optimizer_step(0, m->optimizer));
    }
}

static wick_replica replicate(const model *m, int64_t bucket_bytes) {
    wick_tensor listed[PARAMETERS + 1] = {[PARAMETERS] = m->at[TIED]};
    for (int i = 0; i < PARAMETERS; i++)
        listed[i] = m->at[i];
    return OP(group_replicate, group, listed, PARAMETERS + 1, bucket_bytes);
}

static void check_same(const model *a, const model *b, double tolerance) {
    for (int i = 0; i < PARAMETERS; i++) {
        CHECK(distance(a->at[i], b->at[i]) <= tolerance);
        CHECK(distance(OP(group_all_gather, group, a->at[i]), a->at[i]) == 0);
    }
}

void training(void) {
    model alone = model_from(0);
    train(&alone, 0, 0, STEPS);
    CHECK(distance(alone.at[FIRST], model_from(0).at[FIRST]) > 0.03);
    for (int64_t bucket_bytes = 0; bucket_bytes < 300; bucket_bytes = 100 * bucket_bytes + 2) {
        model own = model_from(100 * (uint64_t)rank);
        train(&own, replicate(&own, bucket_bytes), 0, STEPS);
        check_same(&own, &alone, 1e-6);
    }
}

static wick_dictionary named(const model *m) {
    wick_dictionary result;
    must(wick_dictionary_new(&result));
    for (int i = 0; i < PARAMETERS; i++)
        must(wick_dictionary_put(result, (char[]){(char)('a' + i), 0}, m->at[i]));
    return result;
}

/* The first launch leaves a checkpoint halfway and stops. The second goes on from there. */
void resuming(void) {
    model own = model_from(100 * (uint64_t)rank), unbroken = model_from(0);
    wick_dictionary weights, state;
    wick_error *absence = wick_safetensors_load(0, "weights", device, &weights);
    wick_replica replica = replicate(&own, 0);
    if (absence) {
        train(&own, replica, 0, STEPS / 2);
        must(wick_optimizer_state(own.optimizer, &state));
        must(rank ? NULL : wick_safetensors_save(state, "state"));
        must(rank ? NULL : wick_safetensors_save(named(&own), "weights"));
        must(wick_group_barrier(group));
        return;
    }
    must(wick_dictionary_restore(named(&own), weights));
    must(wick_optimizer_restore(own.optimizer, OP(safetensors_load, "state", device)));
    train(&own, replica, STEPS / 2, STEPS);
    train(&unbroken, replicate(&unbroken, 0), 0, STEPS);
    check_same(&own, &unbroken, 0);
    printf("resumed\n");
}

static wick_tensor input_of(int32_t owner) {
    return drawn(LIST(BATCH, WIDTH), 50 + (uint64_t)owner);
}

/* As in a GAN, one pass goes through two replicas. Neither handle is kept. */
void two_models(void) {
    wick_tensor own[] = {parameter(1), parameter(2)}, alone[] = {parameter(1), parameter(2)};
    must(wick_release(OP(group_replicate, group, own, 1, 0)));
    must(wick_release(OP(group_replicate, group, own + 1, 1, 0)));
    backward(layer(layer(input_of(rank), own[0]), own[1]), 1);
    for (int32_t owner = 0; owner < size; owner++)
        backward(layer(layer(input_of(owner), alone[0]), alone[1]), 1.0 / size);
    CHECK(distance(gradient(own[0]), gradient(alone[0])) < 1e-7 &&
          distance(gradient(own[1]), gradient(alone[1])) < 1e-7);
}

static wick_error *recompute(void *weight, wick_context context, wick_tensor ignored, wick_tensor *replacement) {
    (void)context, (void)ignored, *replacement = 0;
    backward(layer(input_of(rank), *(wick_tensor *)weight), 1);
    return NULL;
}

/* A pass within the pass adds to a gradient that may have been sent. */
void checkpointing(void) {
    wick_tensor own = parameter(1), alone = parameter(1), start = parameter(2);
    OP(group_replicate, group, &own, 1, 0);
    wick_tensor hidden = layer(input_of(rank), start);
    must(wick_add_hook(hidden, recompute, NULL, &own, &(int64_t){0}));
    backward(layer(hidden, own), 1);
    for (int32_t owner = 0; owner < size; owner++) {
        backward(layer(layer(input_of(owner), start), alone), 1.0 / size);
        backward(layer(input_of(owner), alone), 1.0 / size);
    }
    CHECK(distance(gradient(own), gradient(alone)) < 1e-7);
}

static wick_error *backward_through(wick_tensor weight) {
    wick_tensor loss = OP(sum, OP(mul, weight, number(rank)), NULL, 0, 0, WICK_DTYPE_AUTO);
    return wick_backward(0, &loss, NULL, 1, NULL, 0, 0);
}

static wick_tensor detached(wick_tensor x) {
    wick_tensor result;
    must(wick_detach(x, &result));
    return result;
}

static wick_tensor as_parameter(wick_tensor x) {
    must(wick_set_requires_grad(x, 1));
    return x;
}

/* Each way in which a host moves a model fails on every rank, until the model is replicated again. */
void moving(void) {
    wick_tensor own = parameter(1), mean = filled(LIST(1), (size - 1) / 2.0);
    wick_replica replica = OP(group_replicate, group, &own, 1, 0);
    wick_tensor away = device == WICK_CPU ? OP(to, detached(own), WICK_FLOAT16, WICK_CPU, 0)
                                          : OP(to, detached(own), WICK_DTYPE_AUTO, WICK_CPU, 0);
    wick_tensor moved[] = {away, detached(OP(to, own, WICK_FLOAT64, device, 0)), OP(to, away, WICK_FLOAT32, device, 0)};
    for (int i = 0; i < 3; i++)
        refused(backward_through(as_parameter(moved[i])), WICK_ERROR_GROUP, "replicate the model again");

    /* None of these takes a parameter's place. */
    must(backward_through(as_parameter(detached(own))));
    must(backward_through(as_parameter(OP(clone, detached(own)))));
    must(backward_through(OP(to, own, WICK_FLOAT64, device, 0)));
    CHECK(distance(gradient(own), mean) == 0);

    must(wick_replica_set_exchange(replica, 0));
    must(backward_through(moved[0]));
    must(wick_replica_set_exchange(replica, 1));
    must(wick_set_grad(moved[1], 0));
    OP(group_replicate, group, &moved[1], 1, 0);
    must(backward_through(moved[1]));
    CHECK(distance(gradient(moved[1]), mean) == 0);
}

static wick_error *count_sent(void *count, wick_context context, wick_tensor ignored, wick_tensor *replacement) {
    (void)context, (void)ignored, *replacement = 0;
    *(int64_t *)count += simulated_calls("ncclAllReduce");
    refused(wick_group_barrier(group), WICK_ERROR_GROUP, "busy");
    return NULL;
}

/* By the time that the pass reaches the first layer, the last one's gradient has gone. */
void overlap(void) {
    wick_tensor own[] = {parameter(1), parameter(2)};
    int64_t sent = -simulated_calls("ncclAllReduce");
    OP(group_replicate, group, own, 2, 1);
    wick_tensor hidden = layer(input_of(rank), own[0]);
    must(wick_add_hook(hidden, count_sent, NULL, &sent, &(int64_t){0}));
    backward(layer(hidden, own[1]), 1);
    CHECK(sent == 1);
}

void freeing(void) {
    int64_t before, after;
    must(wick_device_statistic(device, "allocated_bytes.all.current", &before));
    wick_tensor own = OP(parameter_normal, LIST(1 << 18), 1, WICK_FLOAT32, device, 0);
    must(wick_release(OP(group_replicate, group, &own, 1, 0)));
    wick_tensor loss = OP(matmul, own, own);
    must(wick_backward(0, &loss, NULL, 1, NULL, 0, 0));
    must(wick_release(loss));
    must(wick_release(own));
    must(wick_device_synchronize(device));
    must(wick_device_statistic(device, "allocated_bytes.all.current", &after));
    CHECK(after <= before);
}
