/* The memory that a graph keeps. */
#include "replay.h"

START_TEST(the_memory_of_a_graph_is_its_own_until_it_goes) {
    learner ordinary = new_learner(), replayed = new_learner();
    wick_replay replay = replay_of(learn, &replayed);
    wick_tensor original = lasting(sample(LIST(4, 8))), bystanders[6][8];
    for (int i = 0; i < 6; i++) {
        call_directly(learn, &ordinary);
        run(replay);
        forget(0);
        must(wick_device_empty_cache(device));
        for (int k = 0; k < 8; k++)
            bystanders[i][k] =
                lasting(OP(to, OP(to, original, WICK_DTYPE_AUTO, WICK_CPU, true), WICK_DTYPE_AUTO, device, true));
    }
    for (int i = 0; i < 6 * 8; i++)
        expect_same_bits(original, bystanders[i / 8][i % 8]);
    expect_same_bits(ordinary.weight, replayed.weight);

    wick_tensor survivor = gradient(replayed.weight);
    end_test();
    forget(survivor);
    must(wick_device_empty_cache(device));
    forget(0);
    must(wick_device_empty_cache(device));
    ck_assert_int_eq(statistic("reserved_bytes.all.current"), 0);
}

static wick_tensor long_gradient(void *state) {
    wick_tensor weight = *(const wick_tensor *)state;
    must(wick_set_grad(weight, 0));
    backward(total(OP(sin, weight)));
    return 0;
}

START_TEST(what_outlives_a_graph_is_not_held_by_the_next) {
    enum { WHOLE_SEGMENT = 1 << 22 };
    wick_tensor weight = lasting(variable(OP(zeros, LIST(WHOLE_SEGMENT), WICK_FLOAT32, device)));
    wick_replay first = replay_of(long_gradient, &weight);
    for (int i = 0; i < 3; i++)
        run(first);
    wick_tensor survivor;
    must(wick_retain(weight, &survivor));
    end_test();
    forget(0);

    learner other = new_learner();
    wick_replay second = replay_of(predict, &other);
    for (int i = 0; i < 3; i++)
        run(second);
    must(wick_device_empty_cache(device));
    int64_t reserved = statistic("reserved_bytes.all.current");
    must(wick_set_grad(survivor, 0));
    must(wick_device_empty_cache(device));
    ck_assert_int_eq(reserved - statistic("reserved_bytes.all.current"), WHOLE_SEGMENT * sizeof(float));
    must(wick_release(survivor));
    end_test();
}

Suite *graph_memory_suite(void) {
    return suite_of("memory", (const TTest *[]){the_memory_of_a_graph_is_its_own_until_it_goes,
                                                what_outlives_a_graph_is_not_held_by_the_next, NULL});
}
