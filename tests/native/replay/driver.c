/* Replay as the simulated driver sees it. Both simulations have CUDA's functions, and count calls by their names. */
#include <dlfcn.h>

#include "replay.h"
#include "simulated_gpu.h"

enum { UNKNOWN_ERROR = 999, UNSUPPORTED = 900, INVALIDATED = 901, GLOBAL = 0, THREAD_LOCAL = 1, RELAXED = 2 };

static void *find(const char *name) {
    void *function = dlsym(dlopen(device == WICK_HIP ? "libamdhip64.so.6" : "libcuda.so.1", RTLD_NOW), name);
    ck_assert_msg(function, "the simulated driver lacks %s", name);
    return function;
}

#define SIMULATED(name) (__extension__(__typeof__(name) *) find(#name))
#define DRIVER(name, parameters) (__extension__(int(*) parameters) find(name))

static wick_tensor learn_with_dropout(void *state) {
    const learner *self = state;
    must(wick_optimizer_zero_grad(self->optimizer));
    wick_tensor y = OP(reshape, OP(dropout, predict(state), 0.2, 0), LIST(1, 1, 4, 4));
    backward(total(OP(attention, y, y, y, 0, true, NAN, 0.2, 0)));
    must(wick_optimizer_step(0, self->optimizer));
    return 0;
}

/* Checks that a run launches its graph and so many kernels, and neither copies, allocates nor waits. */
static void expect_kernels(wick_replay replay, int64_t kernels) {
    static const char *const functions[] = {"cuGraphLaunch",       "cuLaunchKernel",   "cuMemAlloc",
                                            "cuStreamSynchronize", "cuCtxSynchronize", "cuMemcpyHtoDAsync",
                                            "cuMemcpyDtoHAsync",   "cuMemcpyDtoDAsync"};
    int64_t before[LENGTH(functions)], expected[LENGTH(functions)] = {1, kernels};
    for (size_t k = 0; k < LENGTH(functions); k++)
        before[k] = SIMULATED(wick_sim_call_count)(functions[k]);
    run(replay);
    for (size_t k = 0; k < LENGTH(functions); k++)
        ck_assert_int_eq(SIMULATED(wick_sim_call_count)(functions[k]) - before[k], expected[k]);
}

/* The count of steps and the random numbers must then have moved on within the graph. */
START_TEST(a_steady_replay_is_one_graph_launch_and_a_new_rate_one_kernel_more) {
    learner ordinary = new_learner();
    for (int i = 0; i < 10; i++) {
        must(wick_optimizer_set_rate(ordinary.optimizer, i < 6 ? 0.01 : 0.02));
        call_directly(learn_with_dropout, &ordinary);
    }
    learner replayed = new_learner();
    wick_replay replay = replay_of(learn_with_dropout, &replayed);
    for (int i = 0; i < 10; i++) {
        must(wick_optimizer_set_rate(replayed.optimizer, i < 6 ? 0.01 : 0.02));
        if (i < 3)
            run(replay);
        else
            expect_kernels(replay, i == 6);
    }
    expect_same_bits(ordinary.weight, replayed.weight);
    end_test();
}

START_TEST(a_result_takes_one_kernel) {
    learner self = new_learner();
    wick_replay replay = replay_of(learn, &self);
    for (int i = 0; i < 3; i++)
        run(replay);
    expect_kernels(replay, 1);
    end_test();
}

START_TEST(a_rate_that_fails_to_arrive_is_sent_again) {
    learner ordinary = new_learner(), replayed = new_learner();
    wick_replay replay = replay_of(learn, &replayed);
    for (int i = 0; i < 6; i++) {
        must(wick_optimizer_set_rate(ordinary.optimizer, 0.01 * i));
        must(wick_optimizer_set_rate(replayed.optimizer, 0.01 * i));
        if (i >= 4) {
            SIMULATED(wick_sim_fail)(i == 4 ? "cuLaunchKernel" : "cuGraphLaunch", 1, UNKNOWN_ERROR);
            EXPECT_ERROR(wick_replay_run(0, replay, &(wick_tensor){0}, 1), WICK_ERROR_BACKEND, "999");
        }
        call_directly(learn, &ordinary);
        run(replay);
    }
    expect_same_bits(ordinary.weight, replayed.weight);
    end_test();
}

START_TEST(a_failure_of_the_driver_loses_no_step) {
    static const char *const functions[] = {"cuStreamBeginCapture", "cuStreamEndCapture", "cuGraphInstantiateWithFlags",
                                            "cuGraphLaunch"};
    for (size_t i = 0; i < LENGTH(functions); i++) {
        learner ordinary = new_learner(), replayed = new_learner();
        wick_replay replay = replay_of(learn, &replayed);
        SIMULATED(wick_sim_fail)(functions[i], 1, UNKNOWN_ERROR);
        run(replay);
        run(replay);
        EXPECT_ERROR(wick_replay_run(0, replay, &(wick_tensor){0}, 1), i < 3 ? WICK_ERROR_CAPTURE : WICK_ERROR_BACKEND,
                     "999");
        run(replay);
        run(replay);
        for (int k = 0; k < 4; k++)
            call_directly(learn, &ordinary);
        expect_same_bits(ordinary.weight, replayed.weight);
    }
    end_test();
}

static wick_error *multiply(void *state, wick_context context, wick_tensor *results, int64_t count) {
    const learner *self = state;
    (void)count;
    return wick_linear(context, self->x, self->weight, 0, results);
}

/* Under WICK_SIM_RACES, work that is not in order ruins the context. */
START_TEST(a_replay_on_another_stream_is_ordered_with_its_inputs) {
    learner self = new_learner();
    wick_context context;
    wick_replay replay;
    must(wick_context_new(&context));
    must(wick_context_set_stream(kept(context), device, 3));
    must(wick_replay_new(device, 1, multiply, NULL, &self, &replay));
    for (int i = 0; i < 5; i++) {
        wick_tensor result;
        must(wick_copy_inplace(0, self.x, sample(LIST(4, 8))));
        must(wick_replay_run(context, replay, &result, 1));
        expect_same_bits(kept(result), OP(linear, self.x, self.weight, 0));
    }
    expect_launches(kept(replay), 3);
    end_test();
}

START_TEST(the_simulation_has_the_rules_of_stream_capture) {
    void *context, *stream, *graph;
    uint64_t address;
    sample(LIST(1));
    ck_assert_int_eq(DRIVER("cuDevicePrimaryCtxRetain", (void **, int))(&context, 0), 0);
    ck_assert_int_eq(DRIVER("cuCtxPushCurrent_v2", (void *))(context), 0);
    ck_assert_int_eq(DRIVER("cuStreamCreate", (void **, unsigned))(&stream, 1), 0);
    int (*begin)(void *, int) = DRIVER("cuStreamBeginCapture_v2", (void *, int));
    ck_assert_int_eq(begin(NULL, RELAXED), UNSUPPORTED);
    for (int mode = GLOBAL; mode <= RELAXED; mode++)
        for (int breach = 0; breach < 3; breach++) {
            bool is_allowed = mode == RELAXED && breach == 0;
            ck_assert_int_eq(begin(stream, mode), 0);
            int status = breach == 0   ? DRIVER("cuMemAlloc_v2", (uint64_t *, size_t))(&address, 1)
                         : breach == 1 ? DRIVER("cuStreamSynchronize", (void *))(stream)
                                       : DRIVER("cuCtxSynchronize", (void))();
            ck_assert_int_eq(status, is_allowed ? 0 : UNSUPPORTED);
            ck_assert_int_eq(DRIVER("cuStreamEndCapture", (void *, void **))(stream, &graph),
                             is_allowed ? 0 : INVALIDATED);
            if (is_allowed)
                DRIVER("cuGraphDestroy", (void *))(graph);
        }
}

Suite *driver_suite(void) {
    return suite_of("driver", (const TTest *[]){a_steady_replay_is_one_graph_launch_and_a_new_rate_one_kernel_more,
                                                a_result_takes_one_kernel, a_rate_that_fails_to_arrive_is_sent_again,
                                                a_failure_of_the_driver_loses_no_step,
                                                a_replay_on_another_stream_is_ordered_with_its_inputs,
                                                the_simulation_has_the_rules_of_stream_capture, NULL});
}
