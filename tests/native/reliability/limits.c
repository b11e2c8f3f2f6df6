/* Each stated limit can be reached, and is refused past that before any work is done. */
#include "faults.h"
#include "reliability.h"

#define EXPECT_LIMIT(call, ...) EXPECT_ERROR(call, WICK_ERROR_LIMIT, __VA_ARGS__)

static const int64_t sizes[WICK_MAX_DIMS + 1] = {2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 1, 2, 1};

START_TEST(a_tensor_has_16_dimensions) {
    wick_tensor x = variable(OP(view, counted(256, WICK_FLOAT32), sizes, WICK_MAX_DIMS)), result;
    wick_tensor turned = OP(permute, x, LIST(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
    backward(total(OP(sum, OP(mul, turned, OP(contiguous, turned)), LIST(0, 5, 9), true, WICK_DTYPE_AUTO)));
    ck_assert_double_eq(distance(gradient(x), OP(add, x, x)), 0);
    EXPECT_LIMIT(wick_zeros(0, sizes, WICK_MAX_DIMS + 1, WICK_FLOAT32, device, &result), "zeros:", "17", "16");
    EXPECT_LIMIT(wick_unsqueeze(0, x, 0, &result), "unsqueeze:", "16");
    EXPECT_LIMIT(wick_stack(0, &x, 1, 0, &result), "stack:", "16");
    EXPECT_LIMIT(wick_einsum(0, "abcdefghijklmnop,q", (wick_tensor[]){x, counted(2, WICK_FLOAT32)}, 2, &result),
                 "einsum:", "16");
}
END_TEST

START_TEST(a_shape_has_2_to_the_56_elements) {
    const int64_t root = INT64_C(1) << 28;
    wick_tensor one = TENSOR_OF(WICK_FLOAT32, 7), most = OP(expand, one, LIST(root, root)), result;
    wick_tensor row = OP(expand, one, LIST(2 * root)), column = OP(unsqueeze, row, 1);
    ck_assert_double_eq(item(OP(select, OP(select, most, 0, -1), 0, -1)), 7);
    EXPECT_LIMIT(wick_expand(0, one, LIST(root, root + 1), &result), "expand:", "2^56");
    /* The product of these sizes wraps to 0. */
    EXPECT_LIMIT(wick_zeros(0, LIST(INT64_C(1) << 32, INT64_C(1) << 32), WICK_UINT8, device, &result), "2^56");
    EXPECT_LIMIT(wick_add(0, row, column, &result), "add:", "2^56");
    EXPECT_LIMIT(wick_matmul(0, column, OP(unsqueeze, row, 0), &result), "matmul:", "2^56");
    EXPECT_LIMIT(wick_cat(0, (wick_tensor[]){most, most}, 2, 0, &result), "cat:", "2^56");
    EXPECT_LIMIT(wick_repeat(0, one, LIST(root, 2 * root), &result), "repeat:", "2^56");
    EXPECT_ERROR(wick_contiguous(0, most, &result), WICK_ERROR_MEMORY, "contiguous:", "MiB");
    ck_assert_int_lt(statistic("allocated_bytes.all.peak"), 1 << 20);
}
END_TEST

START_TEST(images_have_limits_of_their_own) {
    const int64_t ones[] = {1, 1}, zeros[] = {0, 0};
    wick_tensor one = OP(view, TENSOR_OF(WICK_FLOAT32, 1), LIST(1, 1, 1)), result, indices;
    wick_tensor line = OP(expand, one, LIST(1, 1, (1 << 30) + 1));
    EXPECT_LIMIT(wick_conv_transpose(0, line, one, 0, ones, zeros, zeros, ones, 1, 1, &result), "transpose:", "2^30");
    wick_tensor image = OP(expand, one, LIST(1, 1 << 16, 1 << 15));
    EXPECT_LIMIT(wick_max_pool(0, image, ones, ones, zeros, ones, 2, false, &result, &indices), "max_pool:", "2^31");
    ck_assert_int_lt(statistic("allocated_bytes.all.peak"), 1 << 20);
}
END_TEST

START_TEST(a_call_takes_2_to_the_24_tensors) {
    wick_tensor x = TENSOR_OF(WICK_FLOAT32, 1), result;
    EXPECT_LIMIT(wick_cat(0, &x, (1 << 24) + 1, 0, &result), "cat:", "16777216");
}
END_TEST

/* The real limit takes 8 GiB of slots. */
START_TEST(handles_run_out_and_come_back) {
    wick_tensor x = TENSOR_OF(WICK_FLOAT32, 7), more, last = 0;
    bool is_real = is_full_run() && device == WICK_CPU;
    wick_error *error;
    plan_fault(FAULT_HANDLE, is_real ? 0 : 1 << 17);
    while (!(error = wick_retain(x, &more)))
        last = more;
    EXPECT_LIMIT(error, "retain:", "268435456");
    ck_assert(!is_real || wick_live_handles() == 1 << 28);
    must(wick_release(last));
    ck_assert_double_eq(item(OP(neg, x)), -7);
    /* Each of the others was the first in its slot. */
    forget(0);
    for (wick_handle slot = 0; slot < (last & UINT32_MAX); slot++)
        wick_error_free(wick_release(UINT64_C(1) << 32 | slot));
}
END_TEST

Suite *limits_suite(void) {
    return suite_of("limits", (const TTest *[]){a_tensor_has_16_dimensions, a_shape_has_2_to_the_56_elements,
                                                images_have_limits_of_their_own, a_call_takes_2_to_the_24_tensors,
                                                handles_run_out_and_come_back, NULL});
}
