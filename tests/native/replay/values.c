/* A graph reuses its memory, and yet no value changes behind its owner's back. */
#include "replay.h"

static wick_tensor add_up(void *state) {
    const wick_tensor *terms = state;
    must(wick_add_inplace(0, terms[0], terms[1]));
    return terms[0];
}

static double first_of(wick_tensor x) {
    float elements[8];
    must(wick_read(x, elements, sizeof elements));
    return elements[0];
}

static wick_tensor filled(double value) {
    return OP(full, LIST(8), number(value), WICK_FLOAT32, device);
}

/* A constant, a recipe and a shared buffer, each of which the step would otherwise fold in or go on reading. */
START_TEST(writes_to_an_input_are_seen_whatever_it_was) {
    wick_tensor base = lasting(filled(1));
    first_of(base);
    for (int kind = 0; kind < 3; kind++) {
        wick_tensor terms[] = {lasting(filled(0)), lasting(filled(0))};
        wick_replay replay = replay_of(add_up, terms);
        run(replay);
        wick_tensor twos = OP(narrow, filled(2), 0, 0, 8), stored = sample(LIST(8));
        must(wick_copy_inplace(0, OP(narrow, stored, 0, 0, 1), number(2)));
        wick_tensor source = lasting(kind == 0 ? twos : kind == 1 ? OP(mul, stored, base) : stored);
        must(wick_copy_inplace(0, terms[1], source));
        ck_assert_double_eq(first_of(run(replay)), 2);
        ck_assert_double_eq(first_of(run(replay)), 4);
        must(wick_copy_inplace(0, terms[1], number(10)));
        must(wick_mul_inplace(0, terms[0], number(2)));
        ck_assert_double_eq(first_of(run(replay)), 18);
        ck_assert_double_eq(first_of(source), 2);
        expect_launches(replay, 2);
    }
    end_test();
}

START_TEST(what_is_taken_between_replays_stays_as_it_was) {
    enum { STEPS = 6, KINDS = 5 };
    wick_tensor taken[2][STEPS][KINDS];
    for (int is_replayed = 0; is_replayed < 2; is_replayed++) {
        learner self = new_learner();
        wick_replay replay = replay_of(learn, &self);
        for (int i = 0; i < STEPS; i++) {
            wick_tensor *own = taken[is_replayed][i], moment;
            wick_dictionary state;
            own[0] = lasting(is_replayed ? run(replay) : call_directly(learn, &self));
            own[1] = lasting(OP(clone, self.weight));
            own[2] = lasting(OP(add, self.weight, self.x));
            own[3] = lasting(i % 2 ? gradient(self.weight) : OP(narrow, gradient(self.weight), 0, 1, 2));
            must(wick_optimizer_state(self.optimizer, &state));
            must(wick_dictionary_get(kept(state), "0.exp_avg", &moment));
            own[4] = lasting(kept(moment));
            forget(0);
        }
        expect_launches(replay, is_replayed ? STEPS - 2 : 0);
    }
    for (int i = 0; i < STEPS * KINDS; i++)
        expect_same_bits(taken[0][i / KINDS][i % KINDS], taken[1][i / KINDS][i % KINDS]);
    end_test();
}

static wick_tensor run_inner(void *state) {
    return run(*(const wick_replay *)state);
}

START_TEST(graphs_share_tensors_and_nest) {
    learner ordinary = new_learner(), replayed = new_learner();
    wick_replay training = replay_of(learn, &replayed), inference = replay_of(predict, &replayed);
    wick_replay outer = replay_of(run_inner, &training);
    for (int i = 0; i < 8; i++) {
        call_directly(learn, &ordinary);
        run(i < 4 ? training : outer);
        wick_tensor actual = run(inference);
        expect_same_bits(predict(&ordinary), actual);
    }
    expect_launches(inference, 6);
    expect_launches(outer, 2);
    end_test();
}

START_TEST(a_replay_counts_as_a_write_for_backward) {
    learner self = new_learner();
    wick_replay replay = replay_of(learn, &self);
    run(replay);
    run(replay);
    wick_tensor product = lasting(OP(linear, self.weight, self.weight, 0));
    wick_tensor seed = run(replay);
    EXPECT_ERROR(wick_backward(0, &product, &seed, 1, NULL, 0, 0), WICK_ERROR_AUTOGRAD, "inplace");
    end_test();
}

START_TEST(other_modes_and_frozen_parameters_call_the_step) {
    learner self = new_learner();
    wick_replay replay = replay_of(learn, &self);
    for (int i = 0; i < 3; i++)
        run(replay);
    wick_context context;
    wick_tensor result;
    must(wick_context_new(&context));
    must(wick_context_set_grad(lasting(kept(context)), false));
    must(wick_replay_run(context, replay, &result, 1));
    kept(result);
    expect_launches(replay, 1);

    variable(self.x);
    must(wick_set_requires_grad(self.weight, false));
    wick_tensor before = lasting(OP(clone, self.weight));
    for (int i = 0; i < 3; i++)
        run(replay);
    expect_same_bits(before, self.weight);
    expect_launches(replay, 2);
    end_test();
}

static wick_error *run_itself(void *state, wick_context context, wick_tensor *results, int64_t count) {
    return wick_replay_run(context, *(const wick_replay *)state, results, count);
}

START_TEST(misuse_is_an_error) {
    wick_replay replay;
    wick_tensor results[2];
    EXPECT_ERROR(wick_replay_new(device, -1, run_itself, NULL, NULL, &replay), WICK_ERROR_ARGUMENT, "-1");
    must(wick_replay_new(device, 1, run_itself, NULL, &replay, &replay));
    EXPECT_ERROR(wick_replay_run(0, kept(replay), results, 2), WICK_ERROR_ARGUMENT, "1 results, not 2");
    EXPECT_ERROR(wick_replay_run(0, replay, results, 1), WICK_ERROR_ARGUMENT, "already running");
}

Suite *values_suite(void) {
    return suite_of("values",
                    (const TTest *[]){writes_to_an_input_are_seen_whatever_it_was,
                                      what_is_taken_between_replays_stays_as_it_was,

                                      graphs_share_tensors_and_nest, a_replay_counts_as_a_write_for_backward,
                                      other_modes_and_frozen_parameters_call_the_step, misuse_is_an_error, NULL});
}
