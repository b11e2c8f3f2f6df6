/* The gradients of writes through views, and what they cost. */
#include "support.h"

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
        side = !variant && is_full_run() ? 512 : 48;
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

Suite *writes_suite(void) {
    return suite_of("writes", (const TTest *[]){the_gradient_of_a_written_row_holds_only_that_row,
                                                many_small_writes_cost_their_own_sizes,
                                                writes_through_any_views_have_the_right_gradients, NULL});
}
