/* What the tests of step replay share. A step ends with `forget`, so what must outlast it is `lasting`. */
#ifndef WICK_TESTS_REPLAY_H
#define WICK_TESTS_REPLAY_H

#include "../core/support.h"

/* A second handle, until `end_test`. */
wick_handle lasting(wick_handle handle);
void end_test(void);

/* A step with one result, which may be 0. */
typedef wick_tensor (*step_body)(void *state);
wick_replay replay_of(step_body body, void *state);

/* These give a kept result. */
wick_tensor run(wick_replay replay);
wick_tensor call_directly(step_body body, void *state);

/* Checks how many runs have launched a graph, which on the CPU is none. */
void expect_launches(wick_replay replay, int64_t count);

void expect_same_bits(wick_tensor a, wick_tensor b);

/* Seeded float32s that were made on the host, which takes no kernel. */
wick_tensor sample(const int64_t *shape, int64_t ndim);

/* A linear layer that learns from `x`. Two that are made alike start alike. */
typedef struct learner {
    wick_tensor x, weight;
    wick_optimizer optimizer;
} learner;

learner new_learner(void);
wick_tensor predict(void *state);
wick_tensor backward_only(void *state);
wick_tensor learn(void *state);

Suite *training_suite(void);
Suite *values_suite(void);
Suite *refusals_suite(void);
Suite *graph_memory_suite(void);
Suite *driver_suite(void);

#endif
