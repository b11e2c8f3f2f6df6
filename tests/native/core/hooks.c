/* Hooks on gradients, and retained gradients. */
#include <string.h>

#include "support.h"

/* A hook that notes its letter and the sum of its gradient, and then does what its other fields say. */
typedef struct probe {
    char letter;
    double factor, seen;
    wick_tensor on, replacement, watched;
    bool watched_had_gradient;
    struct probe *removes, *adds;
    int64_t id;
    int deletions;
} probe;

static char order[16];

static void attach(wick_tensor x, probe *self);

static wick_error *note(void *state, wick_context context, wick_tensor g, wick_tensor *replacement) {
    probe *self = state;
    order[strlen(order)] = self->letter;
    self->seen = item(total(g));
    self->watched_had_gradient = self->watched && gradient(self->watched);
    if (self->removes)
        must(wick_remove_hook(self->removes->on, self->removes->id));
    if (self->adds)
        attach(self->adds->on, self->adds);
    ck_assert_int_eq(self->deletions, 0);
    if (self->replacement)
        return wick_retain(self->replacement, replacement);
    return self->factor ? wick_mul(context, g, number(self->factor), replacement) : NULL;
}

static void count_deletion(void *state) {
    ((probe *)state)->deletions++;
}

static void attach(wick_tensor x, probe *self) {
    self->on = x;
    must(wick_add_hook(x, note, count_deletion, self, &self->id));
}

static wick_tensor leaf(void) {
    return variable(noise(LIST(1)));
}

static probe a = {.letter = 'a'}, b = {.letter = 'b'}, c = {.letter = 'c'};

START_TEST(hooks_see_whole_gradients_in_order_and_may_replace_them) {
    wick_tensor x = leaf(), y = OP(add, x, x), loss = OP(add, OP(add, y, y), x);
    a.factor = 10;
    b.factor = -1;
    attach(y, &a);
    attach(x, &b);
    attach(x, &c);
    backward(loss);
    ck_assert_str_eq(order, "abc");
    ck_assert(a.seen == 2 && b.seen == 41 && c.seen == -41 && item(gradient(x)) == -41);
    forget(0);
    ck_assert(a.deletions == 1 && b.deletions == 1 && c.deletions == 1);
}
END_TEST

START_TEST(a_leaf_is_done_before_the_rest_of_the_pass) {
    wick_tensor early = leaf(), late = leaf(), hidden = OP(neg, early), loss = OP(mul, OP(mul, hidden, late), late);
    b.watched = late;
    attach(early, &c);
    attach(hidden, &b);
    attach(late, &a);
    backward(loss);
    ck_assert_str_eq(order, "abc");
    ck_assert(b.watched_had_gradient);
    ck_assert_double_eq_tol(a.seen, -2 * item(early) * item(late), 1e-6);
}
END_TEST

START_TEST(a_hook_may_remove_and_add_hooks) {
    wick_tensor x = leaf();
    static probe d = {.letter = 'd'};
    a.removes = &a;
    a.adds = &d;
    d.on = x;
    b.removes = &c;
    attach(x, &a);
    attach(x, &b);
    attach(x, &c);
    backward(x);
    ck_assert(a.deletions == 1 && b.deletions == 0 && c.deletions == 1);
    backward(x);
    ck_assert_str_eq(order, "abbd");
}
END_TEST

START_TEST(a_hook_added_during_the_pass_still_runs) {
    wick_tensor x = leaf(), y = OP(neg, x), loss = OP(add, x, OP(add, y, x));
    a.adds = &b;
    b.on = x;
    attach(y, &a);
    backward(loss);
    ck_assert_double_eq(b.seen, 1);
}
END_TEST

START_TEST(a_hook_stays_with_its_value_and_a_retained_gradient_with_its_tensor) {
    wick_tensor x = leaf(), y = OP(neg, x);
    attach(y, &a);
    attach(y, &b);
    must(wick_retain_grad(y));
    must(wick_mul_inplace(0, y, number(3)));
    must(wick_remove_hook(y, b.id));
    c.factor = 2;
    attach(y, &c);
    for (int pass = 1; pass <= 2; pass++) {
        backward(y);
        ck_assert_double_eq(item(gradient(y)), 2 * pass);
    }
    ck_assert_str_eq(order, "caca");
    ck_assert(a.seen == 6 && b.deletions == 1);
}
END_TEST

START_TEST(hooks_outlive_handles_and_freezing) {
    wick_tensor x = leaf();
    attach(x, &b);
    must(wick_set_requires_grad(x, false));
    wick_tensor y = OP(neg, variable(x)), loss = OP(neg, y);
    attach(y, &a);
    forget(loss);
    backward(loss);
    ck_assert_str_eq(order, "ab");
}
END_TEST

START_TEST(only_the_hooks_on_the_way_to_given_inputs_run) {
    wick_tensor x = leaf(), other = leaf(), loss = OP(add, x, other);
    a.factor = 3;
    attach(x, &a);
    attach(other, &b);
    ck_assert_double_eq(item(OP(gradients, &loss, NULL, 1, &x, 1, 0)), 3);
    ck_assert_str_eq(order, "a");
    ck_assert_uint_eq(gradient(x), 0);
}
END_TEST

START_TEST(misuse_is_refused) {
    int64_t id;
    EXPECT_ERROR(wick_add_hook(noise(LIST(1)), note, count_deletion, &b, &id), WICK_ERROR_AUTOGRAD, "require grad");
    EXPECT_ERROR(wick_retain_grad(noise(LIST(1))), WICK_ERROR_AUTOGRAD, "require grad");
    ck_assert_int_eq(b.deletions, 0);
    wick_tensor x = leaf();
    a.replacement = noise(LIST(2));
    attach(x, &a);
    EXPECT_ERROR(wick_backward(0, &x, NULL, 1, NULL, 0, 0), WICK_ERROR_AUTOGRAD, "hook", "[1]", "[2]");
    ck_assert_uint_eq(gradient(x), 0);
}
END_TEST

/* The gradient's history leads to the node that retains it; the fixture checks that both are freed. */
START_TEST(a_recorded_retained_gradient_does_not_leak) {
    wick_tensor x = variable(noise(LIST(1000))), y = OP(exp, x), loss = total(OP(sin, y));
    must(wick_retain_grad(y));
    must(wick_backward(0, &loss, NULL, 1, NULL, 0, WICK_CREATE_GRAPH));
    ck_assert_double_eq(distance(gradient(y), OP(cos, y)), 0);
}
END_TEST

START_TEST(a_nan_is_traced_to_its_op) {
    wick_tensor x = variable(OP(zeros, LIST(2), WICK_FLOAT32, device)), loss = total(OP(mul, OP(sqrt, x), number(0)));
    EXPECT_ERROR(wick_backward(0, &loss, NULL, 1, NULL, 0, WICK_CHECK_NAN), WICK_ERROR_AUTOGRAD, "sqrt", "nan");
}
END_TEST

Suite *hooks_suite(void) {
    return suite_of("hooks",
                    (const TTest *[]){hooks_see_whole_gradients_in_order_and_may_replace_them,
                                      a_leaf_is_done_before_the_rest_of_the_pass, a_hook_may_remove_and_add_hooks,
                                      a_hook_added_during_the_pass_still_runs,
                                      a_hook_stays_with_its_value_and_a_retained_gradient_with_its_tensor,
                                      hooks_outlive_handles_and_freezing, only_the_hooks_on_the_way_to_given_inputs_run,
                                      misuse_is_refused, a_recorded_retained_gradient_does_not_leak,
                                      a_nan_is_traced_to_its_op, NULL});
}
