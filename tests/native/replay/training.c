/* Replayed training gives the bits of ordinary training. */
#include "replay.h"

enum { STEPS = 100, WORDS = 12, TOKENS = 8, WIDTH = 8 };
enum { TABLE, MIXER, HEAD, BIAS, PARAMETERS };

typedef struct model {
    wick_tensor tokens, labels, parameters[PARAMETERS];
    wick_optimizer optimizer;
    wick_generator generator;
} model;

static model new_model(bool uses_adamw) {
    must(wick_manual_seed(3));
    model self = {lasting(OP(zeros, LIST(TOKENS), WICK_INT64, device)),
                  lasting(OP(zeros, LIST(TOKENS), WICK_INT64, device)),
                  {sample(LIST(WORDS, WIDTH)), sample(LIST(WIDTH, WIDTH)), sample(LIST(WORDS, WIDTH)),
                   OP(zeros, LIST(WORDS), WICK_FLOAT32, device)},
                  0,
                  0};
    for (int i = 0; i < PARAMETERS; i++)
        self.parameters[i] = lasting(variable(self.parameters[i]));
    must(uses_adamw ? wick_adamw_new(self.parameters, PARAMETERS, 0.01, 0.9, 0.999, 1e-8, 0.1, &self.optimizer)
                    : wick_sgd_new(self.parameters, PARAMETERS, 0.01, 0.9, 0.1, true, &self.optimizer));
    must(wick_generator_new(4, &self.generator));
    self.optimizer = lasting(kept(self.optimizer));
    self.generator = lasting(kept(self.generator));
    return self;
}

static wick_tensor train(void *state) {
    const model *self = state;
    must(wick_optimizer_zero_grad(self->optimizer));
    wick_tensor x = OP(dropout, OP(embedding, self->parameters[TABLE], self->tokens, -1, false), 0.2, 0);
    x = OP(reshape, OP(linear, x, self->parameters[MIXER], 0), LIST(1, 1, TOKENS, WIDTH));
    x = OP(reshape, OP(attention, x, x, x, 0, true, NAN, 0.2, 0), LIST(TOKENS, WIDTH));
    x = OP(linear, OP(dropout, x, 0.2, self->generator), self->parameters[HEAD], self->parameters[BIAS]);
    wick_tensor loss = OP(cross_entropy, x, self->labels, 0, WICK_REDUCTION_MEAN, -100, 0);
    backward(loss);
    must(wick_optimizer_step(0, self->optimizer));
    return loss;
}

static void refill(wick_tensor indices) {
    wick_tensor fresh = OP(zeros, LIST(TOKENS), WICK_INT64, WICK_CPU);
    must(wick_randint_inplace(0, fresh, 0, WORDS, 0));
    must(wick_copy_inplace(0, indices, fresh));
}

/* Under a schedule, with a new seed, an ordinary step and a return to an earlier state on the way. */
static void go_through_course(model *self, wick_replay replay, wick_tensor *losses) {
    wick_dictionary saved = 0;
    for (int i = 0; i < STEPS + 3; i++) {
        refill(self->tokens);
        refill(self->labels);
        must(wick_optimizer_set_rate(self->optimizer, 0.01 * (1 + cos(i * 0.03))));
        if (i == 20)
            must(wick_manual_seed(5));
        if (i == 30)
            must(wick_optimizer_state(self->optimizer, &saved));
        if (i == 60)
            must(wick_optimizer_restore(self->optimizer, kept(saved)));
        losses[i] = lasting(replay && i != 40 ? run(replay) : call_directly(train, self));
        forget(0);
    }
}

static void expect_same_state(wick_optimizer a, wick_optimizer b) {
    wick_dictionary first, second;
    int64_t count;
    must(wick_optimizer_state(a, &first));
    must(wick_optimizer_state(b, &second));
    must(wick_dictionary_count(kept(first), &count));
    kept(second);
    for (int64_t i = 0; i < count; i++) {
        const char *name;
        wick_tensor expected, actual;
        must(wick_dictionary_name(first, i, &name));
        must(wick_dictionary_get(first, name, &expected));
        must(wick_dictionary_get(second, name, &actual));
        expect_same_bits(kept(expected), kept(actual));
    }
}

static void compare_courses(bool uses_adamw) {
    wick_tensor expected[STEPS + 3], actual[STEPS + 3];
    model ordinary = new_model(uses_adamw);
    go_through_course(&ordinary, 0, expected);
    model replayed = new_model(uses_adamw);
    wick_replay replay = replay_of(train, &replayed);
    go_through_course(&replayed, replay, actual);
    expect_launches(replay, STEPS);
    expect_same_state(ordinary.optimizer, replayed.optimizer);
    for (int i = 0; i < STEPS + 3; i++)
        expect_same_bits(expected[i], actual[i]);
    for (int i = 0; i < PARAMETERS; i++) {
        expect_same_bits(ordinary.parameters[i], replayed.parameters[i]);
        expect_same_bits(gradient(ordinary.parameters[i]), gradient(replayed.parameters[i]));
    }
    end_test();
}

START_TEST(a_hundred_replays_with_adamw_are_a_hundred_steps) {
    compare_courses(true);
}

START_TEST(a_hundred_replays_with_sgd_are_a_hundred_steps) {
    compare_courses(false);
}

enum { MEMBERS = 70 }; /* more than one post has words for */

typedef struct crowd {
    wick_tensor members[MEMBERS];
    wick_optimizer optimizers[2];
} crowd;

/* The first optimizer steps twice. */
static wick_tensor train_crowd(void *state) {
    const crowd *self = state;
    for (int i = 0; i < 3; i++)
        must(wick_optimizer_step(0, self->optimizers[i % 2]));
    return 0;
}

/* In float64, no rounding to float32 hides a difference between the device's schedule and the host's. */
START_TEST(each_parameter_has_its_own_count_type_and_rate) {
    crowd twins[2];
    for (crowd *each = twins; each < twins + 2; each++) {
        must(wick_manual_seed(7));
        for (int i = 0; i < MEMBERS; i++) {
            wick_dtype dtype = i % 2 ? WICK_FLOAT64 : WICK_FLOAT32;
            each->members[i] = lasting(variable(OP(to, sample(LIST(2)), dtype, device, false)));
            must(wick_set_grad(each->members[i], OP(to, sample(LIST(2)), dtype, device, false)));
        }
        must(wick_adamw_new(each->members + 2, MEMBERS - 2, 0.01, 0.9, 0.999, 1e-8, 0.1, &each->optimizers[0]));
        must(wick_adamw_new(each->members, 2, 0.02, 0.3, 0.9, 1e-8, 0, &each->optimizers[1]));
        for (int k = 0; k < 2; k++)
            each->optimizers[k] = lasting(kept(each->optimizers[k]));
    }
    wick_replay replay = replay_of(train_crowd, &twins[1]);
    for (int i = 0; i < 8; i++) {
        for (crowd *each = twins; each < twins + 2; each++) {
            must(wick_optimizer_set_rate(each->optimizers[i % 2], 0.01 * (1 + i)));
            if (i != 4)
                continue;
            wick_tensor left_out = gradient(each->members[3]);
            must(wick_set_grad(each->members[3], 0));
            must(wick_optimizer_step(0, each->optimizers[0]));
            must(wick_set_grad(each->members[3], left_out));
        }
        call_directly(train_crowd, &twins[0]);
        run(replay);
    }
    expect_launches(replay, 6);
    for (int i = 0; i < MEMBERS; i++)
        expect_same_bits(twins[0].members[i], twins[1].members[i]);
    expect_same_state(twins[0].optimizers[0], twins[1].optimizers[0]);
    end_test();
}

typedef struct network {
    wick_tensor image, filters, mean, variance;
    wick_optimizer optimizer;
} network;

static wick_tensor convolve(const network *self) {
    static const int64_t ones[] = {1, 1};
    return OP(conv, self->image, self->filters, 0, ones, ones, ones, 2, 1);
}

static wick_tensor train_network(void *state) {
    const network *self = state;
    must(wick_optimizer_zero_grad(self->optimizer));
    wick_tensor y = convolve(self);
    must(wick_backward(0, &y, &y, 1, NULL, 0, 0));
    must(wick_optimizer_step(0, self->optimizer));
    return OP(batch_norm, y, self->mean, self->variance, 0, 0, true, 0.1, 1e-5);
}

/* Its results, gradients and inputs have private layouts, and its statistics change in place. */
START_TEST(a_convolution_with_batch_norm_replays) {
    network twins[2];
    for (network *each = twins; each < twins + 2; each++) {
        must(wick_manual_seed(6));
        *each = (network){lasting(sample(LIST(2, 4, 4, 4))), lasting(variable(sample(LIST(4, 4, 3, 3)))),
                          lasting(sample(LIST(4))), lasting(sample(LIST(4))), 0};
        must(wick_sgd_new(&each->filters, 1, 0.001, 0, 0, false, &each->optimizer));
        each->optimizer = lasting(kept(each->optimizer));
    }
    wick_replay replay = replay_of(train_network, &twins[1]);
    for (int i = 0; i < 4; i++) {
        wick_tensor expected = lasting(call_directly(train_network, &twins[0]));
        expect_same_bits(expected, run(replay));
        for (network *each = twins; each < twins + 2; each++) {
            wick_tensor next;
            must(wick_detach(convolve(each), &next));
            must(wick_copy_inplace(0, each->image, kept(next)));
        }
    }
    expect_same_bits(twins[0].variance, twins[1].variance);
    expect_launches(replay, 2);
    end_test();
}

/* A graph that was captured with no gradient there would overwrite one that is. */
START_TEST(gradients_accumulate_as_they_would) {
    for (int period = 1; period <= 3; period++) {
        learner ordinary = new_learner(), replayed = new_learner();
        wick_replay replay = replay_of(backward_only, &replayed);
        for (int i = 1; i <= 9; i++) {
            call_directly(backward_only, &ordinary);
            run(replay);
            expect_same_bits(gradient(ordinary.weight), gradient(replayed.weight));
            for (int k = 0; k < 2 && (i % period == 0) != (i == 5); k++) {
                must(wick_optimizer_step(0, (k ? replayed : ordinary).optimizer));
                must(wick_optimizer_zero_grad((k ? replayed : ordinary).optimizer));
            }
        }
        if (period == 1)
            expect_launches(replay, 6);
    }
    end_test();
}

Suite *training_suite(void) {
    return suite_of("training",
                    (const TTest *[]){a_hundred_replays_with_adamw_are_a_hundred_steps,
                                      a_hundred_replays_with_sgd_are_a_hundred_steps,
                                      each_parameter_has_its_own_count_type_and_rate,
                                      a_convolution_with_batch_norm_replays, gradients_accumulate_as_they_would, NULL});
}
