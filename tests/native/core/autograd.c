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

/* All the writes are undone before any row's own history is, so all the rows' gradients are alive at once. */
START_TEST(the_gradient_of_a_written_row_holds_only_that_row) {
    enum { ROWS = 100, WIDTH = 500, BYTES = 4 * ROWS * WIDTH };
    wick_tensor x = variable(noise(LIST(WIDTH))), table = OP(zeros, LIST(ROWS, WIDTH), WICK_FLOAT32, device),
                rows[ROWS];
    for (int i = 0; i < ROWS; i++)
        rows[i] = OP(neg, x);
    for (int i = 0; i < ROWS; i++)
        must(wick_copy_inplace(0, OP(select, table, 0, i), rows[i]));
    backward(total(table));
    ck_assert_double_eq(distance(gradient(x), number(-ROWS)), 0);
    ck_assert_int_lt(statistic("allocated_bytes.all.peak"), 8L * BYTES);
}
END_TEST

static int64_t side;
static wick_dtype table_dtype;
static bool table_is_transposed;

/* Gives the bytes that backward allocates for each write. A copy of the table would be over 4,000. */
static void *fill_a_table_by_element(void *bytes) {
    wick_tensor x = variable(OP(full, LIST(1), number(1), table_dtype, device));
    wick_tensor table = OP(zeros, LIST(side, side), table_dtype, device);
    table = table_is_transposed ? OP(clone, OP(transpose, table, 0, 1)) : table;
    must(wick_retain(table, &table));
    must(wick_retain(x, &x));
    for (int64_t i = 0; i < side * side; i++) {
        wick_tensor element = OP(select, OP(select, table, 0, i / side), 0, i % side);
        must((i % 2 ? wick_add_inplace : wick_copy_inplace)(0, element, total(x)));
        forget(0);
    }
    wick_tensor scale = OP(zeros, LIST(side, side), table_dtype, device);
    must(wick_copy_inplace(0, OP(diagonal, scale, 0, 0, 1), number(1)));
    int64_t before = statistic("allocated_bytes.all.allocated");
    must(wick_backward(0, (wick_tensor[]){kept(table)}, &scale, 1, NULL, 0, 0));
    ck_assert_double_eq(item(gradient(kept(x))), (double)side);
    *(double *)bytes = (double)(statistic("allocated_bytes.all.allocated") - before) / (double)(side * side);
    forget(0);
    return NULL;
}

START_TEST(many_small_writes_cost_their_own_sizes) {
    for (int variant = 0; variant < 3; variant++) {
        side = !variant && getenv("WICK_TEST_FULL") ? 512 : 48;
        table_is_transposed = variant == 1;
        table_dtype = variant == 2 ? WICK_FLOAT16 : WICK_FLOAT32;
        int64_t steps = statistic("program_steps");
        ck_assert_double_le(on_a_small_stack(fill_a_table_by_element), 2048);
        ck_assert_int_lt(statistic("program_steps") - steps, 40 * side * side);
    }
}
END_TEST

static int64_t below(int64_t bound) {
    return lrand48() % bound;
}

static wick_tensor some_view(wick_tensor x) {
    for (int64_t steps = 1 + below(3), shape[WICK_MAX_DIMS], ndim; steps--;) {
        must(wick_shape(x, shape, WICK_MAX_DIMS, &ndim));
        int64_t dim = ndim ? below(ndim) : 0, kind = ndim ? below(5) : 5;
        wick_tensor flat;
        if (kind == 0)
            x = OP(select, x, dim, below(shape[dim]));
        else if (kind == 1)
            x = OP(slice, x, dim, below(shape[dim]), INT64_MAX, 1 + below(2));
        else if (kind == 2)
            x = OP(transpose, x, 0, dim);
        else if (kind == 3 && dim)
            x = OP(diagonal, x, 0, 0, dim);
        else if (kind == 4) {
            wick_error_free(wick_view(0, x, LIST(-1), &flat));
            x = flat ? kept(flat) : x;
        }
    }
    return x;
}

/* A linear function of x, by writes through old and new views of a table whose dimensions lie in some order. */
static wick_tensor after_writes(wick_tensor x, long seed) {
    srand48(seed);
    wick_tensor table = OP(clone, OP(transpose, x, below(3), below(3))), views[4];
    for (size_t i = 0; i < LENGTH(views); i++)
        views[i] = some_view(table);
    for (int i = 0; i < 6; i++) {
        wick_tensor source = total(some_view(below(3) ? views[below(4)] : x));
        wick_tensor target = some_view(below(2) ? table : views[below(4)]);
        must((below(2) ? wick_sub_inplace : wick_copy_inplace)(0, target, source));
    }
    return OP(add, total(table), total(views[0]));
}

START_TEST(writes_through_any_views_have_the_right_gradients) {
    for (long seed = 0; seed < 300; seed++) {
        wick_tensor x = variable(OP(to, noise(LIST(3, 4, 2)), WICK_FLOAT64, device, false));
        wick_tensor y = after_writes(x, seed), slope = OP(gradients, &y, NULL, 1, &x, 1, seed % 3 ? 0 : 3);
        ck_assert_double_eq_tol(item(total(OP(mul, slope, x))), item(y), 1e-7);
        forget(0);
    }
}
END_TEST

/* A recorded pass must drop the weights that the routine did. Its own derivative is held against differences. */
START_TEST(attention_with_dropout_has_a_second_derivative) {
    wick_tensor inputs[3], found[2][3], direction = OP(to, noise(LIST(2, 3, 7, 4)), WICK_FLOAT64, device, false);
    for (int i = 0; i < 3; i++)
        inputs[i] = variable(OP(to, noise(LIST(2, 3, 7, 4)), WICK_FLOAT64, device, false));
    wick_tensor slopes[3];
    for (int shift = 2; shift >= 0; shift--) {
        wick_tensor query = OP(add, inputs[0], OP(mul, direction, number((shift - 1) * 1e-5)));
        must(wick_manual_seed(5));
        wick_tensor loss = total(OP(sin, OP(attention, query, inputs[1], inputs[2], 0, true, NAN, 0.4, 0)));
        for (int records = 0; records < 2; records++) {
            must(wick_gradients(0, &loss, NULL, 1, inputs, 3, records ? 3 : WICK_RETAIN_GRAPH, found[records]));
            for (int i = 0; i < 3; i++)
                kept(found[records][i]);
        }
        for (int i = 0; i < 3; i++)
            ck_assert_double_le(distance(found[0][i], found[1][i]), 1e-12);
        slopes[shift] = shift == 1 ? total(OP(mul, found[1][0], direction)) : found[0][1];
    }
    ck_assert_double_le(distance(OP(gradients, &slopes[1], NULL, 1, &inputs[1], 1, 0),
                                 OP(div, OP(sub, slopes[2], slopes[0]), number(2e-5))),
                        1e-8);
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

Suite *attention_suite(void) {
    return suite_of("attention", (const TTest *[]){attention_with_dropout_has_a_second_derivative, NULL});
}

Suite *autograd_suite(void) {
    return suite_of(
        "autograd",
        (const TTest *[]){a_deep_graph_needs_no_deep_stack, long_chains_are_freed_on_a_small_stack,
                          an_input_that_is_named_twice_gets_its_gradient_once, an_empty_view_far_away_costs_nothing,
                          a_changed_input_is_noticed, many_slices_cost_their_own_sizes,
                          the_gradient_of_a_written_row_holds_only_that_row, a_recorded_gradient_does_not_leak,
                          many_small_writes_cost_their_own_sizes, writes_through_any_views_have_the_right_gradients,
                          inference_mode_keeps_gradients_off_and_marks_its_tensors, NULL});
}
