/* Gathers, scatters and flips, at sizes on both sides of where they change method and are shared among threads. */
#include "indexing.h"

static const wick_dtype dtypes[] = {WICK_UINT8, WICK_BFLOAT16, WICK_FLOAT32, WICK_INT64, WICK_FLOAT64};
static const int64_t shapes[][2] = {{1, 1}, {5, 3}, {67, 130}, {301, 257}};

/* Numbers small enough for every dtype to hold their sums. */
static wick_tensor matrix(int64_t end, wick_dtype dtype, int64_t rows, int64_t columns, bool is_transposed) {
    return is_transposed ? OP(transpose, integers(end, dtype, LIST(columns, rows)), 0, 1)
                         : integers(end, dtype, LIST(rows, columns));
}

static void check_lookups(wick_dtype dtype, int64_t rows, int64_t columns, int dim, int transposed) {
    int64_t count = rows * columns;
    wick_tensor x = matrix(9, dtype, rows, columns, transposed & 1), source = matrix(9, dtype, rows, columns, false);
    wick_tensor index = matrix(dim ? columns : rows, WICK_INT64, rows, columns, transposed & 2);
    const double *table = elements_of(x), *indices = elements_of(index), *terms = elements_of(source);
    double *read = elements_of(x), *written = elements_of(x), *added = elements_of(x), *flipped = elements_of(x);
    for (int64_t i = 0; i < count; i++) {
        int64_t row = i / columns, column = i % columns, picked = (int64_t)indices[i];
        int64_t place = dim ? row * columns + picked : picked * columns + column;
        read[i] = table[place];
        written[place] = 7;
        added[place] += terms[i];
        flipped[i] = table[dim ? row * columns + columns - 1 - column : (rows - 1 - row) * columns + column];
    }
    expect_elements(OP(gather, x, dim, index), read, count);
    expect_elements(OP(flip, x, LIST(dim)), flipped, count);
    expect_elements(OP(scatter, x, dim, index, number(7), false), written, count);
    expect_elements(OP(scatter, x, dim, index, source, true), added, count);
    must(wick_scatter_inplace(0, x, dim, index, source, true));
    expect_elements(x, added, count);
    forget(0);
}

START_TEST(lookups_agree_with_plain_loops) {
    must(wick_set_thread_count(3));
    for (size_t shape = 0; shape < LENGTH(shapes); shape++)
        for (size_t dtype = 0; dtype < LENGTH(dtypes); dtype++)
            for (int form = 0; form < 8; form += shape + 1 < LENGTH(shapes) || dtypes[dtype] == WICK_FLOAT32 ? 1 : 5)
                check_lookups(dtypes[dtype], shapes[shape][0], shapes[shape][1], form & 1, form >> 1);
}
END_TEST

START_TEST(whole_rows_are_read_and_added) {
    enum { ROWS = 37, PICKS = 2100 };
    const int64_t widths[] = {8, 16, 19, 59, 130};
    for (size_t i = 0; i < LENGTH(widths) * LENGTH(dtypes); i++) {
        int64_t width = widths[i / LENGTH(dtypes)];
        wick_dtype dtype = dtypes[i % LENGTH(dtypes)];
        wick_tensor x = integers(9, dtype, LIST(ROWS, width)), terms = integers(3, dtype, LIST(PICKS, width));
        wick_tensor index = integers(ROWS, WICK_INT64, LIST(PICKS, 1)), spread = OP(expand, index, LIST(PICKS, width));
        const double *table = elements_of(x), *indices = elements_of(index), *given = elements_of(terms);
        double *read = elements_of(terms), *added = elements_of(x);
        for (int64_t k = 0; k < PICKS * width; k++) {
            int64_t place = (int64_t)indices[k / width] * width + k % width;
            read[k] = table[place];
            added[place] += given[k];
        }
        expect_elements(OP(gather, x, 0, spread), read, PICKS * width);
        expect_elements(OP(scatter, x, 0, spread, terms, true), added, ROWS * width);
        forget(0);
    }
}
END_TEST

START_TEST(a_bad_index_is_named_and_changes_nothing) {
    for (size_t shape = 1; shape < LENGTH(shapes); shape++)
        for (int is_negative = 0; is_negative < 2; is_negative++) {
            int64_t rows = shapes[shape][0], columns = shapes[shape][1];
            wick_tensor x = noise(LIST(rows, columns)), index = integers(columns, WICK_INT64, LIST(rows, columns));
            wick_tensor result;
            const char *name = is_negative ? "index -1 " : "index 999 ";
            must(wick_copy_inplace(0, OP(select, OP(select, index, 0, -1), 0, -1), number(is_negative ? -1 : 999)));
            const double *before = elements_of(x);
            EXPECT_ERROR(wick_gather(0, x, 1, index, &result), WICK_ERROR_INDEX, name);
            EXPECT_ERROR(wick_scatter(0, x, 1, index, x, true, &result), WICK_ERROR_INDEX, name);
            EXPECT_ERROR(wick_scatter_inplace(0, x, 1, index, number(1), true), WICK_ERROR_INDEX, name);
            expect_elements(x, before, rows * columns);
        }
}
END_TEST

START_TEST(a_negative_subscript_adds_once) {
    wick_tensor x = OP(zeros, LIST(3), WICK_FLOAT32, device);
    wick_tensor index = OP(from_data, (int64_t[]){0, 2, -1}, 3 * sizeof(int64_t), LIST(3), WICK_INT64, device);
    must(wick_index_put_inplace(0, x, BY(index), number(1), true));
    expect_elements(x, (double[]){1, 0, 2}, 3);
    expect_elements(OP(index, x, BY(index)), (double[]){1, 2, 2}, 3);
}
END_TEST

START_TEST(a_write_reads_its_own_target_as_it_was) {
    wick_tensor x = OP(from_data, (int64_t[]){1, 2, 0}, 3 * sizeof(int64_t), LIST(3), WICK_INT64, device);
    wick_tensor earlier = OP(clone, x);
    must(wick_scatter_inplace(0, x, 0, x, x, false));
    expect_elements(x, (double[]){0, 1, 2}, 3);
    expect_elements(earlier, (double[]){1, 2, 0}, 3);
}
END_TEST

START_TEST(backward_keeps_the_indices_as_they_were) {
    wick_tensor x = variable(noise(LIST(3))), values, places;
    must(wick_topk(0, x, 1, 0, true, &values, &places));
    int64_t greatest = (int64_t)item(kept(places));
    must(wick_copy_inplace(0, places, number(1000)));
    backward(total(kept(values)));
    expect_elements(gradient(x), (double[]){greatest == 0, greatest == 1, greatest == 2}, 3);
}
END_TEST

/* The rows agree for the first `common` columns, and then count down, each twice. */
START_TEST(distinct_slices_may_differ_only_late) {
    enum { ROWS = 10, WIDTH = 700 };
    const int64_t commons[] = {0, 7, 8, 100, WIDTH - 1};
    for (size_t i = 0; i < LENGTH(commons); i++) {
        wick_tensor x = OP(zeros, LIST(ROWS, WIDTH), WICK_FLOAT32, device), values, inverse, counts;
        for (int64_t row = 0; row < ROWS; row++)
            must(wick_copy_inplace(0, OP(select, OP(select, x, 0, row), 0, commons[i]), number((double)(4 - row % 5))));
        must(wick_unique(0, x, 0, false, &values, &inverse, &counts));
        expect_elements(OP(select, kept(values), 1, commons[i]), (double[]){0, 1, 2, 3, 4}, 5);
        expect_elements(kept(inverse), (double[]){4, 3, 2, 1, 0, 4, 3, 2, 1, 0}, ROWS);
        expect_elements(kept(counts), (double[]){2, 2, 2, 2, 2}, 5);
    }
}
END_TEST

Suite *lookups_suite(void) {
    return suite_of("lookups",
                    (const TTest *[]){lookups_agree_with_plain_loops, whole_rows_are_read_and_added,
                                      a_bad_index_is_named_and_changes_nothing, a_negative_subscript_adds_once,
                                      a_write_reads_its_own_target_as_it_was, backward_keeps_the_indices_as_they_were,
                                      distinct_slices_may_differ_only_late, NULL});
}
