/* An error names the op and the values, and leaves the library usable. */
#include "support.h"

static void expect_usable(void) {
    ck_assert_double_eq(item(total(OP(full, LIST(2, 3), number(2), WICK_FLOAT32, device))), 12);
}

START_TEST(bad_shapes) {
    wick_tensor a = noise(LIST(2, 3)), b = noise(LIST(4, 5)), result = 1;
    EXPECT_ERROR(wick_add(0, a, b, &result), WICK_ERROR_SHAPE, "add:", "[2, 3]", "[4, 5]");
    ck_assert_uint_eq(result, 0);
    EXPECT_ERROR(wick_matmul(0, a, b, &result), WICK_ERROR_SHAPE, "matmul:", "[2, 3]", "[4, 5]");
    EXPECT_ERROR(wick_reshape(0, a, LIST(4, -1), &result), WICK_ERROR_SHAPE, "reshape:", "[4, -1]", "[2, 3]");
    EXPECT_ERROR(wick_zeros(0, LIST(INT64_MAX, 4), WICK_FLOAT32, device, &result), WICK_ERROR_LIMIT, "zeros:", "2^56");
    expect_usable();
}
END_TEST

START_TEST(bad_types) {
    wick_tensor a = noise(LIST(2, 2)), whole = OP(to, a, WICK_INT32, WICK_DEVICE_AUTO, false), result;
    EXPECT_ERROR(wick_matmul(0, a, whole, &result), WICK_ERROR_DTYPE, "matmul:", "float32", "int32");
    EXPECT_ERROR(wick_add_inplace(0, whole, a), WICK_ERROR_DTYPE, "add_inplace:", "float32", "int32");
    EXPECT_ERROR(wick_to(0, a, 77, WICK_DEVICE_AUTO, false, &result), WICK_ERROR_DTYPE, "to:", "77");
    expect_usable();
}
END_TEST

START_TEST(bad_devices) {
    wick_tensor a = noise(LIST(2)), result;
    EXPECT_ERROR(wick_to(0, a, WICK_DTYPE_AUTO, WICK_CPU + 3, false, &result), WICK_ERROR_DEVICE, "to:", "cpu:3");
    if (device != WICK_CPU)
        EXPECT_ERROR(wick_mul(0, a, OP(to, a, WICK_DTYPE_AUTO, WICK_CPU, false), &result), WICK_ERROR_DEVICE,
                     "mul:", "cuda:0", "cpu");
    expect_usable();
}
END_TEST

START_TEST(bad_handles) {
    wick_tensor gone, result;
    must(wick_zeros(0, LIST(2), WICK_FLOAT32, device, &gone));
    must(wick_release(gone));
    wick_tensor successor = OP(full, LIST(1), number(7), WICK_FLOAT32, device);
    EXPECT_ERROR(wick_release(gone), WICK_ERROR_HANDLE, "release:", "not a live handle");
    EXPECT_ERROR(wick_neg(0, gone, &result), WICK_ERROR_HANDLE, "neg:", "released");
    EXPECT_ERROR(wick_neg(0, 0, &result), WICK_ERROR_HANDLE, "neg:", "null");
    EXPECT_ERROR(wick_neg(successor, successor, &result), WICK_ERROR_HANDLE, "neg:", "expected a context");
    ck_assert_double_eq(item(successor), 7);
}
END_TEST

/* A GPU reports it at the next wait. */
START_TEST(bad_index) {
    wick_tensor x = noise(LIST(3, 2)), index = OP(full, LIST(2), number(9), WICK_INT64, device), result;
    wick_error *error = wick_index_select(0, x, 0, index, &result);
    kept(result);
    EXPECT_ERROR(error ? error : wick_device_synchronize(device), WICK_ERROR_INDEX, "index_select", "9", "3");
    expect_usable();
}
END_TEST

Suite *errors_suite(void) {
    return suite_of("errors", (const TTest *[]){bad_shapes, bad_types, bad_devices, bad_handles, bad_index, NULL});
}
