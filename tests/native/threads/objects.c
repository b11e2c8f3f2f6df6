/* Threads that share hooks, custom functions, optimizers, dictionaries and generators. */
#include <stdio.h>
#include <string.h>

#include "crowd.h"

enum { ROUNDS = 20, TURNS = CROWD * ROUNDS, SIZE = 1200 };

static wick_tensor weights, output;
static wick_handle shared;
static atomic_int deletions;

static wick_error *triple(void *state, wick_context context, wick_tensor given, wick_tensor *replacement) {
    (void)state;
    return wick_mul(context, given, number(3), replacement);
}

static wick_error *pass_on(void *state, wick_context context, wick_tensor given, wick_tensor *replacement) {
    (void)state;
    return wick_clone(context, given, replacement);
}

static void differentiate(void) {
    wick_tensor loss = total(output);
    must(wick_backward(0, &loss, NULL, 1, NULL, 0, WICK_RETAIN_GRAPH));
}

static void hook_and_differentiate(int own) {
    wick_tensor hooked = own % 2 ? weights : output;
    for (int i = 0; i < ROUNDS; i++, forget(0)) {
        int64_t id;
        must(wick_add_hook(hooked, pass_on, count_call, &deletions, &id));
        must(wick_retain_grad(output));
        differentiate();
        must(wick_remove_hook(hooked, id));
    }
}

START_TEST(hooks_come_and_go_during_passes) {
    int64_t id;
    weights = variable(stored(SIZE, 1));
    output = OP(mul, weights, number(2));
    must(wick_add_hook(weights, triple, NULL, NULL, &id));
    run_crowd(CROWD, hook_and_differentiate);
    ck_assert_double_eq(distance(gradient(weights), number(6 * TURNS)), 0);
    ck_assert_double_eq(distance(gradient(output), number(TURNS)), 0);
    ck_assert_int_eq(deletions, TURNS);
}
END_TEST

static wick_error *derive_product(void *state, wick_context context, const wick_tensor *gradients, int64_t output_count,
                                  const wick_tensor *saved, int64_t saved_count, const wick_bool *needed,
                                  wick_tensor *results, int64_t input_count) {
    (void)state, (void)output_count, (void)saved_count, (void)needed, (void)input_count;
    return wick_mul(context, gradients[0], saved[0], results);
}

static wick_tensor custom_product(wick_tensor x, float factor) {
    wick_tensor factors = stored(SIZE, factor), plain, result;
    must(wick_detach(x, &plain));
    plain = OP(mul, kept(plain), factors);
    must(wick_function_record(0, "product", &x, 1, &plain, 1, &factors, 1, derive_product, count_call, &deletions,
                              &result));
    return result;
}

static _Atomic wick_tensor passed_on;

/* Each builds on the shared function, and differentiates and ends what another has built. */
static void record_and_swap(int own) {
    (void)own;
    for (int i = 0; i < ROUNDS; i++, forget(0)) {
        wick_tensor loss = total(kept(atomic_exchange(&passed_on, custom_product(output, 5))));
        must(wick_backward(0, &loss, NULL, 1, NULL, 0, WICK_RETAIN_GRAPH));
    }
}

START_TEST(a_function_runs_and_ends_on_any_thread) {
    weights = variable(stored(SIZE, 1));
    output = custom_product(weights, 2);
    passed_on = custom_product(output, 5);
    run_crowd(CROWD, record_and_swap);
    ck_assert_double_eq(distance(gradient(weights), number(10 * TURNS)), 0);
    must(wick_release(output));
    ck_assert_int_eq(deletions, TURNS);
    must(wick_release(passed_on));
    ck_assert_int_eq(deletions, TURNS + 2);
}
END_TEST

static void step_and_look(int own) {
    for (int i = 0; i < ROUNDS; i++, forget(0)) {
        wick_dictionary state;
        wick_tensor steps, momentum;
        must(wick_optimizer_step(0, shared));
        must(wick_optimizer_set_rate(shared, 1));
        if (own % 2)
            continue;
        must(wick_optimizer_state(shared, &state));
        must(wick_dictionary_get(kept(state), "steps", &steps));
        must(wick_dictionary_get(state, "0.momentum_buffer", &momentum));
        EXPECT(distance(kept(momentum), number(item(kept(steps)))) == 0);
    }
}

/* With a gradient, a rate and a momentum of 1, step N moves by N. */
START_TEST(an_optimizer_takes_whole_steps) {
    weights = variable(stored(SIZE, 0));
    must(wick_set_grad(weights, stored(SIZE, 1)));
    must(wick_sgd_new(&weights, 1, 1, 1, 0, false, &shared));
    kept(shared);
    run_crowd(CROWD, step_and_look);
    ck_assert_double_eq(distance(weights, number(-0.5 * TURNS * (TURNS + 1))), 0);
}
END_TEST

static void put_and_get(int own) {
    for (int i = 0; i < ROUNDS; i++, forget(0)) {
        char name[32];
        const char *last, *key, *text;
        int64_t count;
        wick_tensor found, x = stored(1, (float)(own * ROUNDS + i));
        (void)snprintf(name, sizeof name, "%d", own * ROUNDS + i);
        must(wick_dictionary_put(shared, "latest", x));
        must(wick_dictionary_put(shared, name, x));
        must(wick_dictionary_put_text(shared, "latest", name));
        must(wick_dictionary_count(shared, &count));
        must(wick_dictionary_name(shared, count - 1, &last));
        must(wick_dictionary_get(shared, last, &found));
        EXPECT(item(kept(found)) == strtod(last, NULL));
        must(wick_dictionary_get(shared, "latest", &found));
        must(wick_dictionary_text(shared, 0, &key, &text));
        EXPECT(item(kept(found)) < TURNS && strcmp(key, "latest") == 0 && strtod(text, NULL) < TURNS);
    }
}

START_TEST(a_dictionary_loses_no_entry) {
    int64_t count;
    must(wick_dictionary_new(&shared));
    kept(shared);
    run_crowd(CROWD, put_and_get);
    must(wick_dictionary_count(shared, &count));
    ck_assert_int_eq(count, TURNS + 1);
}
END_TEST

static double draws[TURNS];

static void draw(int own) {
    for (int i = 0; i < ROUNDS; i++) {
        wick_tensor x = OP(zeros, LIST(SIZE), WICK_FLOAT64, device);
        must(wick_uniform_inplace(0, x, 0, 1, shared));
        draws[own * ROUNDS + i] = item(total(x));
    }
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void expect_draws_of_one_thread(wick_generator generator) {
    double alone[TURNS];
    shared = generator;
    must(generator ? wick_generator_seed(generator, 5) : wick_manual_seed(5));
    for (int own = 0; own < CROWD; own++)
        draw(own);
    qsort(memcpy(alone, draws, sizeof draws), TURNS, sizeof(double), by_size);
    must(generator ? wick_generator_seed(generator, 5) : wick_manual_seed(5));
    run_crowd(CROWD, draw);
    qsort(draws, TURNS, sizeof(double), by_size);
    for (int i = 0; i < TURNS; i++)
        ck_assert(draws[i] == alone[i] && (!i || draws[i] > draws[i - 1]));
}

START_TEST(a_generator_gives_each_draw_to_one_thread) {
    wick_generator generator;
    must(wick_generator_new(0, &generator));
    expect_draws_of_one_thread(kept(generator));
    expect_draws_of_one_thread(0);
}
END_TEST

Suite *objects_suite(void) {
    return suite_of("objects",
                    (const TTest *[]){hooks_come_and_go_during_passes, a_function_runs_and_ends_on_any_thread,
                                      an_optimizer_takes_whole_steps, a_dictionary_loses_no_entry,
                                      a_generator_gives_each_draw_to_one_thread, NULL});
}
