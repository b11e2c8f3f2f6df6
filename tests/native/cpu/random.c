#include <math.h>
#include <stdlib.h>

#include "support.h"

/* What libtorch 2.10 gives after manual_seed(42): the first, middle and last elements, and then randint(1000000). */
static const struct recording {
    random_problem problem;
    double elements[3];
    int64_t next;
} recordings[] = {
    {{DISTRIBUTION_UNIFORM, WICK_FLOAT32, {-2, 3}, {0}, false, 1000, NULL, {0}},
     {2.411346435546875, -0.10541212558746338, -1.8517149686813354},
     581749},
    {{DISTRIBUTION_UNIFORM, WICK_FLOAT32, {0, 1}, {0}, false, 1000, NULL, {0}},
     {0.8822692632675171, 0.3789175748825073, 0.02965700626373291},
     581749},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT32, {1, 2}, {0}, false, 5, NULL, {0}},
     {1.673380732536316, 1.4689247608184814, -1.2457127571105957},
     467210},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT32, {1, 2}, {0}, false, 16, NULL, {0}},
     {4.853830337524414, -0.5042705535888672, 2.524890899658203},
     769315},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT32, {1, 2}, {0}, false, 1003, NULL, {0}},
     {4.853830337524414, -0.29445958137512207, -1.7552096843719482},
     74436},
    {{DISTRIBUTION_UNIFORM, WICK_FLOAT64, {-2, 3}, {0}, false, 1000, NULL, {0}},
     {-1.7092275701928514, 2.1759992416285376, 0.09912901234786453},
     139886},
    {{DISTRIBUTION_UNIFORM, WICK_FLOAT64, {0, 1}, {0}, false, 1000, NULL, {0}},
     {0.05815448596142969, 0.8351998483257075, 0.4198258024695729},
     139886},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT64, {1, 2}, {0}, false, 5, NULL, {0}},
     {1.6733807087677177, 1.4689247267230634, -1.2457127534763406},
     467210},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT64, {1, 2}, {0}, false, 16, NULL, {0}},
     {1.5991125755005275, 1.3469528028472202, -1.984145456700869},
     710475},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT64, {1, 2}, {0}, false, 1003, NULL, {0}},
     {1.5991125755005275, 0.3279856103637343, 0.7357897418696331},
     796877},
    {{DISTRIBUTION_UNIFORM, WICK_FLOAT16, {-2, 3}, {0}, false, 1000, NULL, {0}},
     {0.7490234375, -1.5361328125, 2.75},
     581749},
    {{DISTRIBUTION_UNIFORM, WICK_FLOAT16, {0, 1}, {0}, false, 1000, NULL, {0}},
     {0.5498046875, 0.0927734375, 0.9501953125},
     581749},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT16, {1, 2}, {0}, false, 5, NULL, {0}},
     {1.673828125, 1.46875, -1.24609375},
     467210},
    {{DISTRIBUTION_NORMAL, WICK_FLOAT16, {1, 2}, {0}, false, 1003, NULL, {0}},
     {1.7734375, 2.0234375, 2.544921875},
     74436},
    {{DISTRIBUTION_UNIFORM, WICK_BFLOAT16, {-2, 3}, {0}, false, 1000, NULL, {0}},
     {-0.0078125, 1.7109375, 1.0078125},
     581749},
    {{DISTRIBUTION_UNIFORM, WICK_BFLOAT16, {0, 1}, {0}, false, 1000, NULL, {0}},
     {0.3984375, 0.7421875, 0.6015625},
     581749},
    {{DISTRIBUTION_NORMAL, WICK_BFLOAT16, {1, 2}, {0}, false, 5, NULL, {0}}, {1.671875, 1.46875, -1.2421875}, 467210},
    {{DISTRIBUTION_NORMAL, WICK_BFLOAT16, {1, 2}, {0}, false, 1003, NULL, {0}},
     {-0.6171875, 6.28125, 0.91015625},
     74436},
    {{DISTRIBUTION_INTEGER, WICK_INT64, {0}, {-5, 10}, false, 1000, NULL, {0}}, {7, -3, 3}, 581749},
    {{DISTRIBUTION_INTEGER, WICK_INT64, {0}, {-5, 268435450}, false, 1000, NULL, {0}},
     {266460262, 190906557, 67606428},
     581749},
    {{DISTRIBUTION_INTEGER, WICK_INT64, {0}, {-5, 268435451}, false, 1000, NULL, {0}},
     {199900590, 138795961, 91485675},
     139886},
    {{DISTRIBUTION_INTEGER, WICK_INT64, {0}, {-5, 2147483648}, false, 1000, NULL, {0}},
     {219652560, 217749613, 263036407},
     139886},
    {{DISTRIBUTION_INTEGER, WICK_INT64, {0}, {-5, 1099511627776}, false, 1000, NULL, {0}},
     {441476371554, 1052347217436, 234129789632},
     139886},
    {{DISTRIBUTION_PERMUTATION, WICK_INT64, {0}, {0}, false, 1000, NULL, {0}}, {542, 882, 455}, 654618},
};

static void *draw(random_problem problem, random_state *state) {
    problem.data = allocate(problem.count * dtype_size(problem.dtype));
    expect_success(cpu->random(0, &problem, state));
    return problem.data;
}

static double number_at(const void *data, wick_dtype dtype, int64_t index) {
    return lane_number(lane_of(dtype), read_element(data, dtype, index));
}

/* Normal numbers come from logarithms and sines, which round differently; libtorch's, for 16-bit reals, in 16 bits. */
static double tolerance_of(const random_problem *problem) {
    static const double of_normal[] = {
        [WICK_FLOAT16] = 0x1p-7, [WICK_BFLOAT16] = 0x1p-4, [WICK_FLOAT32] = 2e-6, [WICK_FLOAT64] = 4e-15};
    return problem->kind == DISTRIBUTION_NORMAL ? of_normal[problem->dtype] : 0;
}

START_TEST(a_seed_gives_the_numbers_of_libtorch) {
    const random_problem *problem = &recordings[_i].problem;
    random_state state = {.seed = 42};
    void *data = draw(*problem, &state);
    const int64_t places[] = {0, problem->count / 2, problem->count - 1};
    for (int i = 0; i < COUNT(places); i++)
        ck_assert_double_le(fabs(number_at(data, problem->dtype, places[i]) - recordings[_i].elements[i]),
                            tolerance_of(problem));
    int64_t *next =
        draw((random_problem){DISTRIBUTION_INTEGER, WICK_INT64, {0}, {0, 1000000}, false, 1, NULL, {0}}, &state);
    ck_assert_int_eq(*next, recordings[_i].next);
    free(next);
    free(data);
}
END_TEST

START_TEST(the_spare_normal_number_is_kept_between_calls) {
    random_state state = {.seed = 42};
    random_problem three = {DISTRIBUTION_NORMAL, WICK_FLOAT32, {0, 1}, {0}, false, 3, NULL, {0}};
    free(draw(three, &state));
    float *second = draw(three, &state);
    ck_assert_float_eq(second[0], 0.23033303F);
    free(second);
}
END_TEST

START_TEST(uniform_numbers_stay_below_the_upper_bound) {
    random_problem problem = {DISTRIBUTION_UNIFORM, _i, {100, 101}, {0}, false, 300000, NULL, {0}};
    void *data = draw(problem, &(random_state){.seed = 1});
    for (int64_t i = 0; i < problem.count; i++)
        if (!(number_at(data, _i, i) >= 100 && number_at(data, _i, i) < 101))
            ck_abort_msg("%g is outside [100, 101)", number_at(data, _i, i));
    free(data);
}
END_TEST

START_TEST(normal_numbers_for_a_strided_tensor_are_drawn_one_by_one) {
    random_problem problem = {DISTRIBUTION_NORMAL, WICK_FLOAT32, {0, 1}, {0}, false, 5, NULL, {0}};
    float *few = draw(problem, &(random_state){.seed = 3});
    problem.count = 100;
    problem.is_strided = true;
    float *many = draw(problem, &(random_state){.seed = 3});
    for (int i = 0; i < 5; i++)
        ck_assert_float_eq(many[i], few[i]);
    free(few);
    free(many);
}
END_TEST

START_TEST(bernoulli_has_its_probability) {
    double probability = _i / 4.0, trues = 0;
    random_problem problem = {DISTRIBUTION_BERNOULLI, WICK_BOOL, {probability}, {0}, false, 100003, NULL, {0}};
    uint8_t *data = draw(problem, &(random_state){.seed = 2});
    for (int64_t i = 0; i < problem.count; i++)
        trues += data[i];
    double expected = probability * (double)problem.count;
    ck_assert_double_le(fabs(trues - expected), 4 * sqrt(expected * (1 - probability)));
    free(data);
}
END_TEST

void add_random_tests(TCase *tests) {
    tcase_add_test(tests, normal_numbers_for_a_strided_tensor_are_drawn_one_by_one);
    tcase_add_loop_test(tests, a_seed_gives_the_numbers_of_libtorch, 0, COUNT(recordings));
    tcase_add_test(tests, the_spare_normal_number_is_kept_between_calls);
    tcase_add_loop_test(tests, uniform_numbers_stay_below_the_upper_bound, WICK_FLOAT16, WICK_FLOAT64 + 1);
    tcase_add_loop_test(tests, bernoulli_has_its_probability, 0, 5);
}
