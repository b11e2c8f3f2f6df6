/* Reading and writing where a mask is true. */
#include "indexing.h"

static void check_mask(wick_tensor x, int64_t rows, int64_t columns, double share) {
    int64_t count = rows * columns, found = 0;
    wick_tensor mask = OP(lt, OP(abs, noise(LIST(rows, columns))), number(share)), source = noise(LIST(count));
    const double *flags = elements_of(mask), *table = elements_of(x), *given = elements_of(source);
    double *read = elements_of(x), *written = elements_of(x);
    double *places = elements_of(OP(zeros, LIST(count, 2), WICK_FLOAT32, device));
    for (int64_t i = 0; i < count; i++)
        if (flags[i] != 0) {
            int64_t row = i / columns;
            places[2 * found] = (double)row;
            places[2 * found + 1] = (double)(i % columns);
            read[found] = table[i];
            written[i] = given[found++];
        }
    expect_elements(OP(nonzero, mask), places, 2 * found);
    expect_elements(OP(masked_select, x, mask), read, found);
    expect_elements(OP(index, x, BY(mask)), read, found);
    expect_elements(OP(masked_scatter, x, mask, source), written, count);
    must(wick_masked_scatter_inplace(0, x, mask, source));
    expect_elements(x, written, count);
    must(wick_index_put_inplace(0, x, BY(mask), OP(masked_select, OP(reshape, source, LIST(rows, columns)), mask),
                                false));
    for (int64_t i = 0; i < count; i++)
        written[i] = flags[i] != 0 ? given[i] : table[i];
    expect_elements(x, written, count);
    forget(0);
}

START_TEST(masks_agree_with_plain_loops) {
    const int64_t shapes[][2] = {{1, 1}, {7, 1}, {1, 64}, {9, 15}, {211, 193}};
    const double shares[] = {0, 0.02, 0.5, 2};
    for (size_t i = 0; i < LENGTH(shapes); i++)
        for (size_t k = 0; k < LENGTH(shares); k++) {
            int64_t rows = shapes[i][0], columns = shapes[i][1];
            check_mask(noise(LIST(rows, columns)), rows, columns, shares[k]);
            check_mask(OP(transpose, noise(LIST(columns, rows)), 0, 1), rows, columns, shares[k]);
            check_mask(OP(select, noise(LIST(rows, columns, 2)), 2, 1), rows, columns, shares[k]);
        }
}
END_TEST

START_TEST(any_byte_but_zero_is_true) {
    uint8_t bytes[70] = {[0] = 0x80, [9] = 2, [63] = 0xFF, [69] = 0x40};
    wick_tensor flags = OP(from_data, bytes, sizeof bytes, LIST(70), WICK_BOOL, device);
    expect_elements(OP(nonzero, flags), (double[]){0, 9, 63, 69}, 4);
}
END_TEST

START_TEST(too_short_a_source_changes_nothing) {
    wick_tensor x = OP(zeros, LIST(3), WICK_FLOAT32, device), mask = OP(eq, x, number(0));
    EXPECT_ERROR(wick_masked_scatter_inplace(0, x, mask, noise(LIST(2))), WICK_ERROR_SHAPE, "3 places", "2 elements");
    expect_elements(x, (double[]){0, 0, 0}, 3);
}
END_TEST

Suite *masks_suite(void) {
    return suite_of("masks", (const TTest *[]){masks_agree_with_plain_loops, any_byte_but_zero_is_true,
                                               too_short_a_source_changes_nothing, NULL});
}
