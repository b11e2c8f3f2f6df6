/* Functions whose derivative is the host's. */
#include "support.h"

static int deletions, calls;

static void count_deletion(void *state) {
    (void)state;
    deletions++;
}

/* What a derivative is given. */
typedef struct task {
    wick_context context;
    const wick_tensor *gradients, *saved;
    const wick_bool *needed;
    wick_tensor *results;
} task;

typedef struct formula {
    wick_error *(*derive)(task given);
} formula;

static wick_error *by_formula(void *state, wick_context context, const wick_tensor *gradients, int64_t output_count,
                              const wick_tensor *saved, int64_t saved_count, const wick_bool *needed,
                              wick_tensor *results, int64_t input_count) {
    (void)output_count, (void)saved_count, (void)input_count;
    calls++;
    return ((const formula *)state)->derive((task){context, gradients, saved, needed, results});
}

#define FORMULA(name)                                                                                                  \
    static wick_error *name##_derivative(task given);                                                                  \
    static formula name = {name##_derivative};                                                                         \
    static wick_error *name##_derivative(task given)

/* One input and one output. */
static wick_tensor recorded(formula *how, wick_tensor x, wick_tensor y, wick_tensor saved) {
    return OP(function_record, "probe", &x, 1, &y, 1, &saved, saved != 0, by_formula, count_deletion, how);
}

static wick_tensor detached(wick_tensor x) {
    wick_tensor result;
    must(wick_detach(x, &result));
    return kept(result);
}

static wick_tensor slope(wick_tensor y, wick_tensor x, wick_backward_flags flags) {
    return OP(gradients, (wick_tensor[]){total(y)}, NULL, 1, &x, 1, flags);
}

static wick_error *try_backward(wick_tensor y) {
    return wick_backward(0, (wick_tensor[]){total(y)}, NULL, 1, NULL, 0, 0);
}

FORMULA(times_saved) {
    return wick_mul(given.context, given.gradients[0], given.saved[0], given.results);
}

FORMULA(unchanged) {
    given.results[0] = given.gradients[0];
    return NULL;
}

static wick_tensor exponential(wick_tensor x) {
    wick_tensor y = OP(exp, detached(x));
    return recorded(&times_saved, x, y, y);
}

START_TEST(a_saved_output_has_higher_derivatives_and_makes_no_cycle) {
    wick_tensor x = variable(noise(LIST(5))), y = exponential(x), first = slope(y, x, 3);
    ck_assert_double_eq(distance(slope(first, y, WICK_RETAIN_GRAPH), number(1)), 0);
    ck_assert_double_eq(distance(slope(slope(first, x, 3), x, 0), OP(exp, x)), 0);
    ck_assert_int_eq(deletions, 0);
    forget(0);
    ck_assert_int_eq(deletions, 1);
}
END_TEST

START_TEST(a_saved_input_has_its_history) {
    wick_tensor x = variable(noise(LIST(5))), u = OP(mul, x, number(2));
    wick_tensor y = recorded(&times_saved, u, OP(mul, detached(OP(mul, u, u)), number(0.5)), u);
    ck_assert_double_eq(distance(slope(slope(y, x, 3), x, 0), number(4)), 0);
}
END_TEST

START_TEST(saved_tensors_are_checked) {
    wick_tensor x = variable(noise(LIST(5))), y = exponential(x);
    backward(total(y));
    EXPECT_ERROR(try_backward(y), WICK_ERROR_AUTOGRAD, "second time", "probe");
    y = exponential(x);
    must(wick_add_inplace(0, y, number(1)));
    EXPECT_ERROR(try_backward(y), WICK_ERROR_AUTOGRAD, "probe", "version");
    ck_assert_int_eq(calls, 1);
}
END_TEST

/* Of (2a, 3a, an index), with a second input that is not tracked. */
FORMULA(two_multiples) {
    ck_assert(given.needed[0] && !given.needed[1]);
    ck_assert_double_eq(item(given.gradients[2]), 0);
    return wick_add(given.context, OP(mul, given.gradients[0], number(2)), OP(mul, given.gradients[1], number(3)),
                    given.results);
}

START_TEST(several_outputs_meet_in_one_call) {
    wick_tensor x = variable(noise(LIST(4))), results[3];
    wick_tensor outputs[] = {OP(mul, detached(x), number(2)), OP(mul, detached(x), number(3)),
                             OP(zeros, NULL, 0, WICK_INT64, device)};
    must(wick_function_record(0, "multiples", (wick_tensor[]){x, noise(LIST(1))}, 2, outputs, 3, NULL, 0, by_formula,
                              NULL, &two_multiples, results));
    ck_assert_double_eq(distance(slope(OP(add, kept(results[0]), kept(results[1])), x, 0), number(5)), 0);
    ck_assert_int_eq(calls, 1);
    ck_assert_double_eq(distance(slope(results[1], x, 0), number(3)), 0);
    EXPECT_ERROR(try_backward(kept(results[2])), WICK_ERROR_AUTOGRAD, "does not require grad");
}
END_TEST

START_TEST(an_output_that_is_an_input_is_a_view_of_it) {
    wick_tensor x = variable(noise(LIST(4))), u = OP(neg, x), y = recorded(&unchanged, u, u, 0);
    ck_assert_double_eq(distance(slope(y, x, 0), number(-1)), 0);
    ck_assert_double_eq(distance(slope(u, x, 0), number(-1)), 0);
    ck_assert_int_eq(calls, 1);
    EXPECT_ERROR(wick_add_inplace(0, y, number(1)), WICK_ERROR_AUTOGRAD, "view");
    must(wick_add_inplace(0, u, number(1)));
    EXPECT_ERROR(wick_neg(0, y, &y), WICK_ERROR_AUTOGRAD, "custom function", "modified in place");
}
END_TEST

START_TEST(a_dirty_view_changes_the_history_of_its_base) {
    wick_tensor x = variable(noise(LIST(2, 3))), whole = OP(clone, x), row = OP(select, whole, 0, 1);
    must(wick_exp_inplace(0, detached(row)));
    OP(function_record_marked, "exp_", &row, 1, &row, (wick_bool[]){true}, NULL, 1, &row, 1, 0, by_formula, NULL,
       &times_saved);
    wick_tensor found = slope(whole, x, 0);
    ck_assert_double_eq(distance(OP(select, found, 0, 0), number(1)), 0);
    ck_assert_double_eq(distance(OP(select, found, 0, 1), OP(exp, OP(select, x, 0, 1))), 0);
}
END_TEST

FORMULA(the_saved) {
    return wick_retain(given.saved[0], given.results);
}

FORMULA(refusal) {
    must(wick_neg(given.context, given.gradients[0], given.results));
    return wick_error_new("not today");
}

START_TEST(what_a_derivative_gives_is_checked) {
    wick_tensor x = variable(noise(LIST(3))), y = noise(LIST(3)), wide = noise(LIST(2, 3));
    EXPECT_ERROR(try_backward(recorded(&the_saved, x, y, noise(LIST(4)))), WICK_ERROR_SHAPE, "probe", "[4]", "[3]");
    EXPECT_ERROR(try_backward(recorded(&the_saved, x, y, noise(LIST(1)))), WICK_ERROR_SHAPE, "[1]");
    EXPECT_ERROR(try_backward(recorded(&the_saved, x, y, OP(zeros, LIST(3), WICK_INT32, device))), WICK_ERROR_DTYPE,
                 "int32");
    EXPECT_ERROR(try_backward(recorded(&refusal, x, y, 0)), WICK_ERROR_CALLBACK, "not today");
    ck_assert_uint_eq(gradient(x), 0);
    backward(total(recorded(&the_saved, x, y, wide)));
    ck_assert_double_eq(distance(gradient(x), OP(sum, wide, LIST(0), false, WICK_DTYPE_AUTO)), 0);
}
END_TEST

START_TEST(the_deleter_runs_at_once_or_never) {
    wick_tensor x = noise(LIST(3)), result;
    recorded(&unchanged, x, x, 0);
    ck_assert_int_eq(deletions, 1);
    variable(x);
    EXPECT_ERROR(wick_function_record_marked(0, "leaf", &x, 1, &x, (wick_bool[]){true}, NULL, 1, NULL, 0, 0, by_formula,
                                             count_deletion, NULL, &result),
                 WICK_ERROR_AUTOGRAD, "leaf");
    ck_assert_int_eq(deletions, 1);
}
END_TEST

static wick_tensor weight;

FORMULA(recomputed) {
    wick_tensor x = variable(detached(given.saved[0])), y = OP(sin, OP(mul, x, weight));
    wick_error *error = wick_backward(0, &y, given.gradients, 1, NULL, 0, 0);
    return error ? error : wick_grad(x, given.results);
}

START_TEST(a_derivative_may_run_a_pass_of_its_own) {
    weight = variable(noise(LIST(4)));
    wick_tensor x = variable(noise(LIST(4))), plain = x, checkpointed = x;
    for (int i = 0; i < 3; i++) {
        plain = OP(sin, OP(mul, plain, weight));
        checkpointed = recorded(&recomputed, checkpointed, detached(plain), checkpointed);
    }
    backward(total(checkpointed));
    ck_assert_double_le(distance(gradient(x), slope(plain, x, WICK_RETAIN_GRAPH)), 1e-6);
    ck_assert_double_le(distance(gradient(weight), slope(plain, weight, 0)), 1e-6);
}
END_TEST

enum { DEPTH = 20000 };

static void *free_a_deep_chain(void *result) {
    wick_tensor y = variable(noise(LIST(1)));
    for (int i = 0; i < DEPTH; i++)
        forget(y = recorded(&unchanged, y, noise(LIST(1)), y));
    must(wick_backward(0, &y, NULL, 1, NULL, 0, WICK_RETAIN_GRAPH));
    forget(0);
    *(double *)result = calls;
    return NULL;
}

START_TEST(a_deep_chain_needs_no_deep_stack) {
    ck_assert_double_eq(on_a_small_stack(free_a_deep_chain), DEPTH);
    ck_assert_int_eq(deletions, DEPTH);
}
END_TEST

Suite *functions_suite(void) {
    return suite_of("functions",
                    (const TTest *[]){a_saved_output_has_higher_derivatives_and_makes_no_cycle,
                                      a_saved_input_has_its_history, saved_tensors_are_checked,
                                      several_outputs_meet_in_one_call, an_output_that_is_an_input_is_a_view_of_it,
                                      a_dirty_view_changes_the_history_of_its_base, what_a_derivative_gives_is_checked,
                                      the_deleter_runs_at_once_or_never, a_derivative_may_run_a_pass_of_its_own,
                                      a_deep_chain_needs_no_deep_stack, NULL});
}
