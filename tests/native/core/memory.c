/* Memory that the host sees, and how much there is. */
#include <string.h>

#include "support.h"

START_TEST(too_large_a_tensor_is_refused_at_once) {
    wick_tensor result;
    EXPECT_ERROR(wick_zeros(0, LIST(1LL << 48), WICK_FLOAT32, device, &result), WICK_ERROR_MEMORY, "zeros:", "MiB");
}
END_TEST

static void count_call(void *state) {
    ++*(int *)state;
}

START_TEST(the_deleter_runs_once_after_the_last_view) {
    float data[] = {1, 2, 3, 4};
    int calls = 0;
    wick_tensor whole;
    EXPECT_ERROR(wick_wrap(data, sizeof data, LIST(5), WICK_FLOAT32, true, count_call, &calls, &whole),
                 WICK_ERROR_SHAPE, "20", "16");
    must(wick_wrap(data, sizeof data, LIST(4), WICK_FLOAT32, true, count_call, &calls, &whole));
    wick_tensor doubled = OP(mul, kept(whole), number(2)), last = OP(select, whole, 0, 3);
    data[3] = 40;
    ck_assert_double_eq(item(total(doubled)), 20);
    forget(last);
    ck_assert_double_eq(item(last), 40);
    ck_assert_int_eq(calls, 0);
    forget(0);
    ck_assert_int_eq(calls, 1);
}
END_TEST

START_TEST(a_borrowed_address_lasts_as_long_as_its_handle) {
    enum { SIZE = 1 << 14 };
    wick_tensor x = OP(zeros, LIST(SIZE), WICK_FLOAT32, WICK_CPU), borrower;
    float *data;
    must(wick_retain(x, &borrower));
    for (int i = 0; i < 2; i++)
        must(wick_borrow_data(borrower, (void **)&data));
    must(wick_add_inplace(0, x, number(1)));
    wick_tensor before = OP(neg, x);
    data[5] += 10;
    must(wick_release(borrower));

    int64_t programs[2];
    must(wick_device_statistic(WICK_CPU, "programs", &programs[0]));
    must(wick_mul_inplace(0, x, number(2)));
    must(wick_device_statistic(WICK_CPU, "programs", &programs[1]));
    ck_assert_int_eq(programs[0], programs[1]);
    ck_assert_double_eq(item(total(before)), -SIZE);
    ck_assert_double_eq(item(total(x)), 2 * SIZE + 20);
}
END_TEST

START_TEST(unaligned_memory_multiplies) {
    _Alignas(float) char bytes[1 + 4 * sizeof(float)];
    for (int shared = 0; shared < 2; shared++) {
        wick_tensor x;
        memcpy(bytes + 1, (float[]){1, 2, 3, 4}, sizeof bytes - 1);
        must(wick_wrap(bytes + 1, sizeof bytes - 1, LIST(2, 2), WICK_FLOAT32, shared, NULL, NULL, &x));
        ck_assert_double_eq(item(total(OP(matmul, kept(x), x))), 54);
    }
    forget(0);
}
END_TEST

static void collect(void *survivor) {
    forget(*(wick_tensor *)survivor);
}

START_TEST(growth_has_the_host_collect) {
    wick_tensor newest = 0;
    must(wick_set_collector(collect, &newest));
    for (int i = 0; i < (device == WICK_CPU ? 40 : 12); i++) {
        void *address;
        newest = OP(zeros, LIST(32 << 20), WICK_UINT8, device);
        must(wick_data_pointer(newest, &address));
    }
    ck_assert_int_le(statistic("allocated_bytes.all.peak"), 320 << 20);
}
END_TEST

START_TEST(drawing_from_many_places_takes_the_memory_of_the_draws) {
    enum { PLACES = 1 << 12, DRAWS = 1 << 13, BYTES = 8 * DRAWS };
    wick_tensor weights = OP(zeros, LIST(PLACES), WICK_FLOAT32, device);
    must(wick_copy_inplace(0, OP(select, weights, 0, 1234), number(1)));
    ck_assert_double_eq(distance(OP(multinomial, weights, DRAWS, true, 0), number(1234)), 0);
    ck_assert_int_lt(statistic("allocated_bytes.all.peak"), 12L * BYTES);
}
END_TEST

Suite *memory_suite(void) {
    return suite_of("memory",
                    (const TTest *[]){a_borrowed_address_lasts_as_long_as_its_handle,
                                      too_large_a_tensor_is_refused_at_once, the_deleter_runs_once_after_the_last_view,
                                      unaligned_memory_multiplies, growth_has_the_host_collect,
                                      drawing_from_many_places_takes_the_memory_of_the_draws, NULL});
}
