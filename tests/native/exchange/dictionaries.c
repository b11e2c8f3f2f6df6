/* Dictionaries, and the first values of parameters. */
#include "exchange.h"

START_TEST(entries_keep_their_order) {
    wick_tensor a = counted(1, WICK_FLOAT32), b = counted(2, WICK_FLOAT32), absent;
    wick_dictionary all = DICTIONARY({"z", a}, {"a", a}, {"z", b});
    const char *name, *key, *first, *second;
    int64_t count;
    must(wick_dictionary_count(all, &count));
    must(wick_dictionary_name(all, 0, &name));
    ck_assert_int_eq(count, 2);
    expect_same(got(all, "z"), b);

    must(wick_dictionary_put_text(all, "z", "first"));
    must(wick_dictionary_text(all, 0, &key, &first));
    must(wick_dictionary_put_text(all, "z", "second"));
    must(wick_dictionary_text(all, 0, &key, &second));
    must(wick_dictionary_text_count(all, &count));
    ck_assert_int_eq(count, 1);
    ck_assert_str_eq(name, "z");
    ck_assert_str_eq(first, "first");
    ck_assert_str_eq(second, "second");
    EXPECT_ERROR(wick_dictionary_get(all, "b", &absent), WICK_ERROR_ARGUMENT, "no tensor named \"b\"");
    EXPECT_ERROR(wick_dictionary_name(all, 2, &name), WICK_ERROR_INDEX, "index 2");
}
END_TEST

START_TEST(a_variable_with_no_handle_of_its_own_gets_a_gradient) {
    wick_dictionary model = DICTIONARY({"w", variable(counted(3, WICK_FLOAT32))});
    forget(model);
    wick_tensor w;
    must(wick_dictionary_get(model, "w", &w));
    wick_tensor loss = total(OP(mul, w, w));
    must(wick_release(w));
    /* This gradient refers to its variable, and must not keep it alive once the dictionary is gone. */
    must(wick_backward(0, &loss, NULL, 1, NULL, 0, WICK_CREATE_GRAPH));
    ck_assert_double_eq(item(total(gradient(got(model, "w")))), 6);
}
END_TEST

START_TEST(restoring_converts_and_records_nothing) {
    wick_tensor w = variable(noise(LIST(2, 3))), b = variable(noise(LIST(3))), row = OP(select, w, 0, 1);
    wick_tensor saved = OP(to, OP(reshape, counted(6, WICK_FLOAT64), LIST(3, 2)), WICK_DTYPE_AUTO, WICK_CPU, false);
    wick_tensor bias = variable(counted(3, WICK_FLOAT32));
    must(wick_dictionary_restore(DICTIONARY({"w", w}, {"b", b}),
                                 DICTIONARY({"b", bias}, {"w", OP(transpose, saved, 0, 1)})));
    ck_assert_double_eq(item(total(row)), 1 + 3 + 5);
    ck_assert(info_of(b).is_leaf && info_of(b).requires_grad);
    must(wick_dictionary_restore(DICTIONARY({"b", bias}), DICTIONARY({"b", noise(LIST(3))})));
    expect_same(b, counted(3, WICK_FLOAT32));
}
END_TEST

START_TEST(restoring_can_swap) {
    wick_tensor a = noise(LIST(500)), b = noise(LIST(500)), old_a = OP(clone, a), old_b = OP(clone, b);
    void *address;
    must(wick_data_pointer(a, &address));
    must(wick_dictionary_restore(DICTIONARY({"a", a}, {"b", b}), DICTIONARY({"a", b}, {"b", a})));
    expect_same(a, old_b);
    expect_same(b, old_a);
}
END_TEST

START_TEST(a_failed_restore_changes_nothing) {
    wick_tensor a = counted(3, WICK_FLOAT32), other = noise(LIST(3));
    wick_dictionary model = DICTIONARY({"a", a}, {"b", noise(LIST(3))});
    EXPECT_ERROR(wick_dictionary_restore(model, DICTIONARY({"a", other})), WICK_ERROR_ARGUMENT, "\"b\" is missing");
    EXPECT_ERROR(wick_dictionary_restore(model, DICTIONARY({"a", other}, {"b", other}, {"c", other})),
                 WICK_ERROR_ARGUMENT, "\"c\"");
    EXPECT_ERROR(wick_dictionary_restore(model, DICTIONARY({"a", other}, {"b", noise(LIST(1))})), WICK_ERROR_SHAPE,
                 "\"b\"", "[3]", "[1]");
    expect_same(a, counted(3, WICK_FLOAT32));
}
END_TEST

START_TEST(parameters_start_as_leaves) {
    wick_tensor uniform = OP(parameter_uniform, LIST(40, 100), 100, WICK_DTYPE_AUTO, device, 0), refused;
    wick_tensor normal = OP(parameter_normal, LIST(4000), 0.02, WICK_FLOAT32, device, 0);
    wick_tensor_info info = info_of(uniform);
    ck_assert(info.is_leaf && info.requires_grad && info.dtype == WICK_FLOAT32 && info.device == device);
    ck_assert_double_eq_tol(distance(uniform, number(0)), 0.0995, 0.00051);
    ck_assert_double_eq_tol(sqrt(item(total(OP(mul, normal, normal))) / 4000), 0.02, 0.001);
    EXPECT_ERROR(wick_parameter_uniform(0, LIST(1), 1, WICK_INT32, device, 0, &refused), WICK_ERROR_DTYPE, "int32");
    EXPECT_ERROR(wick_parameter_uniform(0, LIST(1), -1, WICK_FLOAT32, device, 0, &refused), WICK_ERROR_ARGUMENT, "-1");
}
END_TEST

START_TEST(the_best_device_is_a_gpu_if_there_is_one) {
    wick_device best;
    int32_t cuda, hip;
    must(wick_device_best(&best));
    must(wick_device_count(WICK_CUDA, &cuda));
    must(wick_device_count(WICK_HIP, &hip));
    ck_assert_int_eq(best, cuda ? WICK_CUDA : hip ? WICK_HIP : WICK_CPU);
}
END_TEST

START_TEST(a_typed_read_refuses_another_type) {
    float elements[2];
    EXPECT_ERROR(wick_read_typed(counted(2, WICK_INT32), WICK_FLOAT32, elements, sizeof elements), WICK_ERROR_DTYPE,
                 "int32", "float32");
}
END_TEST

Suite *dictionaries_suite(void) {
    return suite_of("dictionaries",
                    (const TTest *[]){entries_keep_their_order, a_variable_with_no_handle_of_its_own_gets_a_gradient,
                                      restoring_converts_and_records_nothing, restoring_can_swap,
                                      a_failed_restore_changes_nothing, parameters_start_as_leaves,
                                      the_best_device_is_a_gpu_if_there_is_one, a_typed_read_refuses_another_type,
                                      NULL});
}
