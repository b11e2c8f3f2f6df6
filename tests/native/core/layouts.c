/* Images lie with their channels last in private, and nothing that a caller does may show it. */
#include "support.h"

enum { BATCH = 2, CHANNELS = 6, SIDE = 4, ELEMENTS = BATCH * CHANNELS * SIDE * SIDE };

static const int64_t ones[] = {1, 1}, zeros[] = {0, 0};

/* A copy of x with a private layout. */
static wick_tensor rearranged(wick_tensor x) {
    wick_tensor result;
    must(wick_max_pool(0, x, ones, ones, zeros, ones, 2, false, &result, NULL));
    return kept(result);
}

static wick_tensor random_view(wick_tensor x, unsigned short *state) {
    int64_t shape[] = {1 + nrand48(state) % 2, 1 + nrand48(state) % 3, 1 + nrand48(state) % 4};
    const int64_t strides[] = {0, 1, 2, SIDE, SIDE + 1, 16, 32, 17, 96};
    int64_t steps[3], span = 0;
    for (int d = 0; d < 3; d++) {
        steps[d] = strides[nrand48(state) % (d ? 6 + (d == 1) * 2 : 9)];
        steps[d] = span + steps[d] * (shape[d] - 1) < ELEMENTS ? steps[d] : 0;
        span += steps[d] * (shape[d] - 1);
    }
    return OP(as_strided, x, shape, steps, 3, nrand48(state) % (ELEMENTS - span));
}

START_TEST(any_view_reads_the_row_major_elements) {
    unsigned short seeds = device == WICK_CPU ? 400 : 10;
    for (unsigned short seed = 0; seed < seeds; seed++) {
        must(wick_set_fusion(seed % 3));
        wick_tensor plain = noise(LIST(BATCH, CHANNELS, SIDE, SIDE)), hidden = OP(neg, rearranged(OP(neg, plain)));
        ck_assert_double_eq(distance(random_view(hidden, (unsigned short[3]){seed, 1, 2}),
                                     random_view(plain, (unsigned short[3]){seed, 1, 2})),
                            0);
        forget(0);
    }
}
END_TEST

START_TEST(writes_through_views_are_seen) {
    wick_tensor plain = noise(LIST(BATCH, CHANNELS, SIDE, SIDE)), both[] = {rearranged(plain), plain};
    for (int i = 0; i < 2; i++) {
        wick_tensor flat = OP(view, both[i], LIST(BATCH, -1));
        must(wick_relu_inplace(0, both[i]));
        must(wick_add_inplace(0, OP(narrow, flat, 1, 5, 20), number(3)));
        must(wick_mul_inplace(0, flat, number(2)));
    }
    ck_assert_double_eq(distance(both[0], both[1]), 0);
}
END_TEST

START_TEST(bytes_come_out_row_major) {
    wick_tensor plain = noise(LIST(BATCH, CHANNELS, SIDE, SIDE));
    float expected[ELEMENTS], got[ELEMENTS];
    must(wick_read(plain, expected, sizeof expected));
    must(wick_read(rearranged(plain), got, sizeof got));
    ck_assert_mem_eq(got, expected, sizeof got);
    if (device == WICK_CPU) {
        void *address;
        must(wick_data_pointer(rearranged(plain), &address));
        ck_assert_mem_eq(address, expected, sizeof expected);
    }
}
END_TEST

START_TEST(nothing_is_reordered_between_layers) {
    wick_tensor x = rearranged(noise(LIST(8, 32, 16, 16))), scale = noise(LIST(32, 1, 1));
    int64_t programs = statistic("programs");
    wick_tensor y = OP(add, OP(mul, x, scale), x);
    must(wick_relu_inplace(0, y));
    rearranged(rearranged(y));
    ck_assert_int_eq(statistic("programs") - programs, 1);
}
END_TEST

/* The product of two overlapping parts of a dimension. */
static wick_tensor gated(wick_tensor x, int64_t dim) {
    int64_t length = dim == 1 ? CHANNELS - 2 : dim ? SIDE - 2 : 1;
    return OP(mul, OP(tanh, OP(narrow, x, dim, 0, length)), OP(narrow, x, dim, dim ? 2 : 1, length));
}

START_TEST(parts_of_an_image_give_the_same_results_and_gradients) {
    for (int64_t dim = 0; dim < 4; dim++) {
        wick_tensor plain = noise(LIST(BATCH, CHANNELS, SIDE, SIDE)), copy = variable(OP(clone, plain));
        wick_tensor expected = gated(variable(plain), dim), got = gated(rearranged(copy), dim);
        ck_assert_double_eq(distance(OP(view, got, LIST(-1)), OP(view, expected, LIST(-1))), 0);
        backward(total(OP(mul, expected, expected)));
        backward(total(OP(mul, got, got)));
        ck_assert_double_eq(distance(gradient(copy), gradient(plain)), 0);
    }
}
END_TEST

/* The second pooling gives its result, whose elements already lie in a private order, another one. */
START_TEST(a_private_layout_of_a_private_layout_is_undone) {
    wick_tensor plain = noise(LIST(BATCH, CHANNELS, 300)), hidden;
    must(wick_max_pool(0, plain, ones, ones, zeros, ones, 1, false, &hidden, NULL));
    wick_tensor pooled = OP(avg_pool, OP(transpose, kept(hidden), 1, 2), ones, ones, zeros, 1, false, true, 2),
                copy = OP(zeros, LIST(BATCH, 300, CHANNELS), WICK_FLOAT32, device);
    must(wick_copy_inplace(0, copy, pooled));
    must(wick_device_synchronize(device));
    ck_assert_double_eq(distance(OP(transpose, copy, 1, 2), OP(mul, plain, number(0.5))), 0);
}
END_TEST

START_TEST(overlapping_windows_of_narrow_integers_add_up) {
    for (wick_dtype dtype = WICK_UINT8; dtype <= WICK_INT32; dtype++) {
        wick_tensor x = OP(full, LIST(1, 1, 40), number(1), dtype, device),
                    weight = OP(full, LIST(1, 1, 3), number(1), dtype, device);
        wick_tensor sums = OP(conv_transpose, x, weight, 0, ones, (int64_t[]){2}, zeros, ones, 1, 1);
        ck_assert_double_eq(distance(OP(mul, sums, number(0.5)), number(1.5)), 0);
    }
}
END_TEST

Suite *layouts_suite(void) {
    return suite_of("layouts", (const TTest *[]){any_view_reads_the_row_major_elements, writes_through_views_are_seen,
                                                 bytes_come_out_row_major, nothing_is_reordered_between_layers,
                                                 parts_of_an_image_give_the_same_results_and_gradients,
                                                 overlapping_windows_of_narrow_integers_add_up,
                                                 a_private_layout_of_a_private_layout_is_undone, NULL});
}
