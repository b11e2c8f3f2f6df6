/* What producers may hand over, on the CPU. */
#include "exchange.h"

START_TEST(the_deleter_runs_once_after_the_last_view) {
    float data[] = {1, 2, 3};
    foreign given;
    describe_foreign(&given, data, 3);
    wick_tensor x = OP(dlpack_import, &given), last = OP(select, x, 0, 2), doubled = OP(mul, x, number(2));
    data[0] = 10;
    ck_assert_double_eq(item(total(doubled)), 12);
    ck_assert_double_eq(item(total(x)), 15);
    forget(last);
    must(wick_add_inplace(0, last, number(1)));
    ck_assert(data[2] == 4 && given.deletions == 0);
    forget(0);
    ck_assert_int_eq(given.deletions, 1);
}
END_TEST

START_TEST(strides_offsets_and_any_alignment_are_taken) {
    _Alignas(16) char bytes[1 + sizeof(float[12])];
    memcpy(bytes + 1, (float[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, sizeof(float[12]));
    foreign given;
    describe_foreign(&given, bytes, 2);
    given.managed.dl_tensor.ndim = 2;
    given.managed.dl_tensor.byte_offset = 1 + sizeof(float);
    given.shape[1] = 3;
    given.strides[0] = 2;
    given.strides[1] = 4;
    wick_tensor x = OP(dlpack_import, &given);
    float read[6];
    must(wick_read(x, read, sizeof read));
    ck_assert(read[0] == 1 && read[2] == 9 && read[3] == 3 && read[5] == 11);
    ck_assert_double_eq(item(total(OP(matmul, x, OP(transpose, x, 0, 1)))), 4 * 4 + 12 * 12 + 20 * 20);
    forget(0);

    given.strides[0] = 0;
    ck_assert_double_eq(item(total(OP(dlpack_import, &given))), 2 * (1 + 5 + 9));
    forget(0);
    given.managed.dl_tensor.strides = NULL;
    ck_assert_double_eq(item(total(OP(dlpack_import, &given))), 21);
    forget(0);
    ck_assert_int_eq(given.deletions, 3);
}
END_TEST

START_TEST(empty_and_single_tensors_are_taken) {
    float one = 7;
    foreign empty, scalar, backwards;
    describe_foreign(&empty, NULL, 0);
    describe_foreign(&scalar, &one, 0);
    describe_foreign(&backwards, &one, 1);
    scalar.managed.dl_tensor.ndim = 0;
    scalar.managed.dl_tensor.shape = scalar.managed.dl_tensor.strides = NULL;
    scalar.managed.deleter = NULL;
    backwards.strides[0] = -1;
    ck_assert_double_eq(item(total(OP(dlpack_import, &empty))), 0);
    ck_assert_double_eq(item(OP(dlpack_import, &scalar)), 7);
    ck_assert_double_eq(item(OP(dlpack_import, &backwards)), 7);
    forget(0);
    ck_assert_int_eq(empty.deletions, 1);
}
END_TEST

START_TEST(read_only_memory_is_never_written) {
    static const float constant[] = {1, 2, 3};
    for (int way = 0; way < 4; way++) {
        foreign given;
        describe_foreign(&given, (void *)constant, 3);
        given.managed.flags = DLPACK_FLAG_BITMASK_READ_ONLY;
        wick_tensor x = OP(dlpack_import, &given), first = OP(select, x, 0, 0);
        ck_assert_double_eq(item(total(x)), 6);
        ck_assert_int_eq(given.deletions, 0);
        void *address;
        wick_optimizer optimizer;
        if (way < 2) {
            must(wick_add_inplace(0, way ? x : first, number(1)));
        } else if (way == 2) {
            must(wick_data_pointer(x, &address));
            *(float *)address += 1;
        } else {
            must(wick_set_grad(variable(x), OP(full_like, x, number(-1), WICK_DTYPE_AUTO, WICK_DEVICE_AUTO)));
            must(wick_sgd_new(&x, 1, 1, 0, 0, false, &optimizer));
            must(wick_optimizer_step(0, kept(optimizer)));
        }
        ck_assert_double_eq(item(first), 2);
        forget(0);
        ck_assert_int_eq(given.deletions, 1);
    }
}
END_TEST

#define EXPECT_REFUSAL(change, code, cause)                                                                            \
    describe_foreign(&given, data, 3);                                                                                 \
    given.change;                                                                                                      \
    EXPECT_ERROR(wick_dlpack_import(0, &given, &result), code, cause);                                                 \
    ck_assert_int_eq(given.deletions, 0)

START_TEST(a_refused_tensor_stays_with_the_caller) {
    float data[3];
    foreign given;
    wick_tensor result;
    EXPECT_REFUSAL(managed.version.major = 2, WICK_ERROR_ARGUMENT, "says 2.0");
    EXPECT_REFUSAL(managed.dl_tensor.dtype.code = kDLComplex, WICK_ERROR_DTYPE, "code 5");
    EXPECT_REFUSAL(managed.dl_tensor.dtype.lanes = 4, WICK_ERROR_DTYPE, "4 lanes");
    EXPECT_REFUSAL(managed.dl_tensor.device.device_type = kDLVulkan, WICK_ERROR_DEVICE, "type 7");
    EXPECT_REFUSAL(managed.dl_tensor.ndim = 17, WICK_ERROR_LIMIT, "17");
    EXPECT_REFUSAL(managed.dl_tensor.data = NULL, WICK_ERROR_ARGUMENT, "no data");
    EXPECT_REFUSAL(strides[0] = -1, WICK_ERROR_ARGUMENT, "negative stride");
    EXPECT_REFUSAL(strides[0] = INT64_MAX, WICK_ERROR_LIMIT, "strides");
    describe_foreign(&given, data, 3);
    EXPECT_ERROR(wick_dlpack_import(0, &given, NULL), WICK_ERROR_ARGUMENT, "null");
    wick_dlpack_delete(&given);
    ck_assert_int_eq(given.deletions, 1);
}
END_TEST

Suite *dlpack_suite(void) {
    return suite_of("dlpack",
                    (const TTest *[]){the_deleter_runs_once_after_the_last_view,
                                      strides_offsets_and_any_alignment_are_taken, empty_and_single_tensors_are_taken,
                                      read_only_memory_is_never_written, a_refused_tensor_stays_with_the_caller, NULL});
}
