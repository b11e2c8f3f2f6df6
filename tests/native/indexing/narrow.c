/* Adding by index to an 8- or 16-bit tensor: sums are rounded once, and cost the job's size. */
#include "indexing.h"

enum { ROWS = 4000, WIDTH = 64, UPDATES = 24 };

typedef void (*addition)(wick_tensor table, wick_tensor index, wick_tensor terms);

static void by_rows(wick_tensor table, wick_tensor index, wick_tensor terms) {
    must(wick_index_add_inplace(0, table, 0, OP(select, index, 1, 0), terms));
}

static void by_elements(wick_tensor table, wick_tensor index, wick_tensor terms) {
    must(wick_scatter_inplace(0, table, 0, index, terms, true));
}

static void by_columns_of_a_view(wick_tensor table, wick_tensor index, wick_tensor terms) {
    must(wick_index_add_inplace(0, OP(transpose, table, 0, 1), 1, OP(select, index, 1, 0), OP(transpose, terms, 0, 1)));
}

static void by_two_subscripts(wick_tensor table, wick_tensor index, wick_tensor terms) {
    const wick_subscript both[] = {{.kind = WICK_SUBSCRIPT_TENSOR, .tensor = index},
                                   {.kind = WICK_SUBSCRIPT_TENSOR, .tensor = OP(flip, index, LIST(0))}};
    must(wick_index_put_inplace(0, table, both, 2, terms, true));
}

/* Brings about whatever is deferred. */
static int64_t bytes_after(wick_tensor x) {
    item(OP(select, OP(select, x, 0, 0), 0, 0));
    return statistic("allocated_bytes.all.allocated");
}

static void check_addition(addition add, wick_dtype dtype) {
    /* The indices repeat. Sums of these terms are exact in float32, in any order, and not in 16 bits. */
    wick_tensor table = integers(120, dtype, LIST(ROWS, WIDTH)), terms = integers(120, dtype, LIST(UPDATES, WIDTH));
    wick_tensor index = integers(5, WICK_INT64, LIST(UPDATES, WIDTH));
    if (dtype >= WICK_FLOAT16)
        terms = OP(div, terms, number(64));
    wick_dtype wide = dtype >= WICK_FLOAT16 ? WICK_FLOAT32 : WICK_INT32;
    wick_tensor expected = in_dtype(table, wide);
    add(expected, index, in_dtype(terms, wide));
    const double *sums = elements_of(in_dtype(expected, dtype));
    int64_t before = bytes_after(table);
    add(table, index, terms);
    ck_assert_int_lt(bytes_after(table) - before, 150L * UPDATES * WIDTH);
    expect_elements(table, sums, (int64_t)ROWS * WIDTH);
    forget(0);
}

START_TEST(a_few_updates_cost_their_own_size) {
    const addition additions[] = {by_rows, by_elements, by_columns_of_a_view, by_two_subscripts};
    const wick_dtype dtypes[] = {WICK_BFLOAT16, WICK_FLOAT16, WICK_INT8, WICK_BOOL};
    for (size_t i = 0; i < LENGTH(additions); i++)
        for (size_t k = 0; k < (device == WICK_CPU ? LENGTH(dtypes) : 1); k++)
            check_addition(additions[i], dtypes[k]);
}
END_TEST

START_TEST(the_gradients_of_many_lookups_share_one_table) {
    enum { LOOKUPS = 20, TABLE_BYTES = 2 * ROWS * WIDTH };
    wick_tensor table = variable(OP(zeros, LIST(ROWS, WIDTH), WICK_BFLOAT16, device)), loss = number(0);
    wick_tensor index = OP(from_data, (int64_t[]){3, 1, 3}, 3 * sizeof(int64_t), LIST(3), WICK_INT64, device);
    for (int i = 0; i < LOOKUPS; i++)
        loss = OP(add, loss, total(OP(index_select, table, 0, index)));
    int64_t before = bytes_after(table);
    backward(loss);
    ck_assert_int_lt(bytes_after(gradient(table)) - before, 4L * TABLE_BYTES);
    expect_elements(OP(narrow, OP(select, gradient(table), 1, 5), 0, 0, 4), (double[]){0, LOOKUPS, 0, 2 * LOOKUPS}, 4);
}
END_TEST

Suite *narrow_suite(void) {
    return suite_of("narrow", (const TTest *[]){a_few_updates_cost_their_own_size,
                                                the_gradients_of_many_lookups_share_one_table, NULL});
}
