/* What the op suite cannot ask of libtorch: depth, cost and cycles. */
#include "support.h"

enum { DEPTH = 200000, LINKS = 30000 };

static void *differentiate_a_deep_graph(void *slope) {
    wick_tensor x, y;
    must(wick_zeros(0, NULL, 0, WICK_FLOAT64, device, &x));
    y = variable(x);
    for (int i = 0; i < DEPTH; i++)
        forget(y = OP(add, y, x));
    backward(y);
    *(double *)slope = item(gradient(kept(x)));
    forget(0);
    return NULL;
}

START_TEST(a_deep_graph_needs_no_deep_stack) {
    ck_assert_double_eq(on_a_small_stack(differentiate_a_deep_graph), DEPTH + 1);
}
END_TEST

/* Each variable views the one before it, or something made of that, and so keeps all the earlier ones alive. */
static void *free_chains_of_variables(void *last) {
    wick_context no_grad;
    must(wick_context_new(&no_grad));
    must(wick_context_set_grad(no_grad, false));
    for (int computes = 0; computes < 2; computes++) {
        wick_tensor x = variable(OP(zeros, NULL, 0, WICK_FLOAT64, device));
        for (int i = 0; i < LINKS; i++) {
            must(wick_view(no_grad, computes ? OP(add, x, number(1)) : x, NULL, 0, &x));
            forget(variable(kept(x)));
        }
        *(double *)last = item(x);
    }
    kept(no_grad);
    forget(0);
    return NULL;
}

/* A handle keeps the address of each tensor that it has stood for. */
static void *end_a_chain_of_leases(void *last) {
    wick_tensor x = OP(zeros, NULL, 0, WICK_FLOAT64, device);
    for (int i = 0; i < LINKS; i++) {
        void *address;
        must(wick_borrow_data(x, &address));
        must(wick_rebind(x, OP(add, x, number(1))));
        forget(x);
    }
    *(double *)last = item(x);
    forget(0);
    return NULL;
}

START_TEST(long_chains_are_freed_on_a_small_stack) {
    ck_assert_double_eq(on_a_small_stack(free_chains_of_variables), LINKS);
    ck_assert_double_eq(on_a_small_stack(end_a_chain_of_leases), LINKS);
}
END_TEST

START_TEST(an_input_that_is_named_twice_gets_its_gradient_once) {
    wick_tensor x = variable(noise(LIST(3))), loss = total(x), inputs[] = {x, x}, results[2];
    must(wick_backward(0, &loss, NULL, 1, inputs, 2, 0));
    ck_assert_double_eq(distance(gradient(x), number(1)), 0);
    must(wick_gradients(0, &loss, NULL, 1, inputs, 2, 0, results));
    for (int i = 0; i < 2; i++)
        ck_assert_double_eq(distance(kept(results[i]), number(1)), 0);
}
END_TEST

START_TEST(an_empty_view_far_away_costs_nothing) {
    wick_tensor x = variable(noise(LIST(3)));
    backward(total(OP(as_strided, x, (int64_t[]){0}, LIST(1), INT64_C(1) << 50)));
    ck_assert_double_eq(distance(gradient(x), number(0)), 0);
}
END_TEST

START_TEST(a_changed_input_is_noticed) {
    wick_tensor x = variable(noise(LIST(4))), factor = noise(LIST(4)), loss = total(OP(mul, x, factor));
    must(wick_add_inplace(0, OP(select, factor, 0, 0), number(1)));
    EXPECT_ERROR(wick_backward(0, &loss, NULL, 1, NULL, 0, 0), WICK_ERROR_AUTOGRAD, "mul", "[4]", "version");
    ck_assert_uint_eq(gradient(x), 0);
}
END_TEST

START_TEST(many_slices_cost_their_own_sizes) {
    const int64_t rows = 500, width = 1000;
    wick_tensor x = variable(noise(LIST(rows, width))), loss = number(0);
    for (int64_t i = 0; i < rows; i++)
        loss = OP(add, loss, total(OP(select, x, 0, i)));
    int64_t steps = statistic("program_steps");
    backward(loss);
    ck_assert_double_eq(item(total(gradient(x))), (double)(rows * width));
    ck_assert_int_lt(statistic("program_steps") - steps, 20 * rows * width);
}
END_TEST

START_TEST(inference_mode_keeps_gradients_off_and_marks_its_tensors) {
    wick_context inference;
    wick_bool is_on;
    wick_tensor x = variable(noise(LIST(3))), made;
    must(wick_context_new(&inference));
    must(wick_context_set_inference(kept(inference), true));
    must(wick_context_set_grad(inference, true));
    must(wick_context_copy(inference, &inference));
    must(wick_context_inference(kept(inference), &is_on));
    ck_assert(is_on);
    must(wick_exp(inference, x, &made));
    must(wick_neg_inplace(inference, kept(made)));
    EXPECT_ERROR(wick_neg_inplace(0, made), WICK_ERROR_AUTOGRAD, "inference mode");
    EXPECT_ERROR(wick_mul_inplace(0, OP(clone, x), made), WICK_ERROR_AUTOGRAD, "inference mode", "saved");
    EXPECT_ERROR(wick_retain_grad(made), WICK_ERROR_AUTOGRAD, "does not require grad");
}
END_TEST

/* The gradient's history refers to its variable; the fixture checks that both are freed. */
START_TEST(a_recorded_gradient_does_not_leak) {
    wick_tensor x = variable(noise(LIST(1000))), loss = total(OP(sin, x));
    must(wick_backward(0, &loss, NULL, 1, NULL, 0, WICK_CREATE_GRAPH));
    ck_assert_double_eq(distance(gradient(x), OP(cos, x)), 0);
}
END_TEST

Suite *autograd_suite(void) {
    return suite_of("autograd",
                    (const TTest *[]){a_deep_graph_needs_no_deep_stack, long_chains_are_freed_on_a_small_stack,
                                      an_input_that_is_named_twice_gets_its_gradient_once,
                                      an_empty_view_far_away_costs_nothing, a_changed_input_is_noticed,
                                      many_slices_cost_their_own_sizes, a_recorded_gradient_does_not_leak,

                                      inference_mode_keeps_gradients_off_and_marks_its_tensors, NULL});
}
