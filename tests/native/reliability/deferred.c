/* Work that fails after its op has returned. */
#include "faults.h"
#include "reliability.h"

enum { LARGE = 4 << 20 };

START_TEST(a_deferred_failure_names_its_op_and_loses_nothing) {
    wick_tensor row = OP(to, counted(128, WICK_UINT8), WICK_UINT8, device, true), other = counted(2000, WICK_FLOAT32);
    wick_tensor large = OP(add, OP(expand, row, LIST(LARGE / 128, 128)), row);
    must(wick_mul_inplace(0, other, number(2)));
    must(wick_device_set_memory_limit(device, statistic("reserved_bytes.all.current")));
    wick_tensor last = OP(select, OP(select, large, 0, -1), 0, -1);
    uint8_t element = 0;
    EXPECT_ERROR(wick_read(last, &element, 1), WICK_ERROR_MEMORY, "read: in the deferred add:", "limit");
    ck_assert_double_eq(item(total(other)), 2000 * 1999);
    must(wick_device_set_memory_limit(device, 0));
    must(wick_read(last, &element, 1));
    ck_assert_int_eq(element, 254);
}
END_TEST

/* Updates of several kinds in turn, so that on a GPU they overtake each other. Most overwrite their inputs. */
static bool try_pending_updates(fault_kind kind, int64_t nth) {
    enum { COUNT = 5, SIZE = 1100 };
    static float elements[SIZE];
    wick_tensor tensors[COUNT];
    for (int i = 0; i < COUNT; i++) {
        elements[SIZE - 1] = (float)i;
        tensors[i] = OP(from_data, elements, sizeof elements, LIST(SIZE), WICK_FLOAT32, device);
    }
    wick_tensor earlier = OP(clone, tensors[1]);
    for (int i = 0; i < COUNT; i++)
        must((i % 2 ? wick_mul_inplace : wick_add_inplace)(0, tensors[i], number(3)));
    plan_fault(kind, nth);
    wick_error *error = wick_device_synchronize(device);
    bool has_come = end_fault();
    const char *message = wick_error_message(error);
    if (error && kind == FAULT_BLOCK)
        ck_assert_msg(strstr(message, "in the deferred mul_inplace"), "%s", message);
    if (error)
        expect_fault(error);
    for (int i = 0; i < COUNT; i++)
        ck_assert_double_eq(item(OP(select, tensors[i], 0, -1)), i % 2 ? i * 3 : i + 3);
    ck_assert_double_eq(item(OP(select, earlier, 0, -1)), 1);
    forget(0);
    return has_come;
}

START_TEST(a_pending_update_is_applied_once_whatever_fails) {
    bypass_pool();
    try_pending_updates(FAULT_HEAP, 0);
    const fault_kind kinds[] = {FAULT_BLOCK, FAULT_HEAP, FAULT_DRIVER};
    int faults = 0;
    for (size_t i = 0; i < LENGTH(kinds) - (device == WICK_CPU); i++)
        for (int64_t nth = 1; try_pending_updates(kinds[i], nth); nth++)
            faults++;
    ck_assert_int_gt(faults, 0);
}
END_TEST

/* A GPU reports it at the next wait. */
START_TEST(a_bad_label_names_its_loss) {
    wick_tensor logits = variable(OP(zeros, LIST(2, 4), WICK_FLOAT32, device)), loss;
    const double labels[] = {4, -1, 0x1p40};
    for (size_t i = 0; i < LENGTH(labels); i++) {
        wick_error *error =
            wick_cross_entropy(0, logits, TENSOR_OF(WICK_INT64, 0, labels[i]), 0, WICK_REDUCTION_MEAN, -100, 0, &loss);
        EXPECT_ERROR(error ? error : wick_read(kept(loss), &(float){0}, 4), WICK_ERROR_INDEX, "cross_entropy", "4");
    }
    backward(OP(cross_entropy, logits, TENSOR_OF(WICK_INT64, 0, 3), 0, WICK_REDUCTION_SUM, -100, 0));
    ck_assert_double_lt(distance(OP(reshape, gradient(logits), LIST(8)),
                                 TENSOR_OF(WICK_FLOAT32, -0.75, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25, -0.75)),
                        1e-6);
}
END_TEST

Suite *deferred_suite(void) {
    return suite_of("deferred", (const TTest *[]){a_deferred_failure_names_its_op_and_loses_nothing,
                                                  a_pending_update_is_applied_once_whatever_fails,
                                                  a_bad_label_names_its_loss, NULL});
}
