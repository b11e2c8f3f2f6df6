/* The signature table, and calls by name. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "suites.h"

#define INTEGER(tag, number) {.kind = WICK_KIND_##tag, .integer = (number)}
#define HANDLE(object) {.kind = WICK_KIND_HANDLE, .handle = (object)}
#define POINTER(address) {.kind = WICK_KIND_POINTER, .pointer = (address)}
#define AT(place) {.kind = WICK_KIND_INDIRECT, .pointer = (place)}
#define LIST(entries) {.kind = WICK_KIND_LIST, .integer = LENGTH(entries), .pointer = (entries)}
#define BATCH(names, failed, ...)                                                                                      \
    wick_invoke_batch(names, (wick_value[]){__VA_ARGS__}, LENGTH(((wick_value[]){__VA_ARGS__})), failed)
#define INVOKE(name, result, ...)                                                                                      \
    wick_invoke(name, (wick_value[]){__VA_ARGS__}, LENGTH(((wick_value[]){__VA_ARGS__})), result)

static void expect_error(wick_error *error, wick_status code, const char *words) {
    ck_assert_int_eq(wick_error_code(error), code);
    ck_assert_msg(strstr(wick_error_message(error), words), "\"%s\" lacks \"%s\"", wick_error_message(error), words);
    wick_error_free(error);
}

START_TEST(the_library_exports_the_table_and_nothing_else) {
    FILE *listing = fopen(SYMBOLS_FILE, "r");
    ck_assert_ptr_nonnull(listing);
    int64_t symbols = 0;
    for (char line[512]; fgets(line, sizeof line, listing); symbols++) {
        line[strcspn(line, " @")] = '\0';
        ck_assert_msg(strncmp(line, "wick_", 5) == 0, "libwick.so exports %s", line);
        wick_signature signature;
        must(wick_signature_find(line, &signature));
        ck_assert_str_eq(signature.name, line);
    }
    fclose(listing);
    ck_assert_int_eq(symbols, wick_signature_count());
}
END_TEST

START_TEST(a_signature_has_the_annotations_of_its_header) {
    wick_signature cat;
    must(wick_signature_find("wick_cat", &cat));
    ck_assert_int_eq(cat.result, WICK_KIND_ERROR);
    ck_assert_int_eq(cat.parameter_count, 5);
    ck_assert_uint_eq(cat.parameters[0].flags, WICK_PARAMETER_OPTIONAL);

    const wick_parameter *tensors = &cat.parameters[1];
    ck_assert_str_eq(tensors->name, "tensors");
    ck_assert_str_eq(tensors->type, "wick_tensor");
    ck_assert_int_eq(tensors->kind, WICK_KIND_POINTER);
    ck_assert_int_eq(tensors->element_kind, WICK_KIND_HANDLE);
    ck_assert_int_eq(tensors->element_bytes, 8);
    ck_assert_str_eq(cat.parameters[tensors->length_index].name, "count");

    ck_assert_uint_eq(cat.parameters[4].flags, WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED);
    ck_assert_int_eq(cat.parameters[4].length_index, -1);
}
END_TEST

START_TEST(arguments_of_every_width_arrive) {
    wick_tensor steps, total;
    /* WICK_DEVICE_AUTO is a negative int32, and the last argument of wick_sum goes on the stack. */
    must(INVOKE("wick_linspace", NULL, HANDLE(0), {.kind = WICK_KIND_DOUBLE, .real = -0.5},
                {.kind = WICK_KIND_DOUBLE, .real = 2.5}, INTEGER(INT64, 3), INTEGER(INT32, WICK_FLOAT64),
                INTEGER(INT32, WICK_DEVICE_AUTO), POINTER(&steps)));
    int64_t last = -1;
    must(INVOKE("wick_sum", NULL, HANDLE(0), HANDLE(steps), POINTER(&last), INTEGER(INT64, 1), INTEGER(BOOL, 1),
                INTEGER(INT32, WICK_DTYPE_AUTO), POINTER(&total)));

    double value;
    wick_tensor_info info;
    must(wick_read(total, &value, sizeof value));
    must(wick_describe(total, &info));
    ck_assert_double_eq(value, 3);
    ck_assert_int_eq(info.ndim, 1);
    must(wick_release(steps));
    must(wick_release(total));
}
END_TEST

START_TEST(results_come_back_tagged) {
    wick_value result;
    must(wick_invoke("wick_version", NULL, 0, &result));
    ck_assert_int_eq(result.kind, WICK_KIND_TEXT);
    ck_assert_str_eq(result.pointer, wick_version());
    must(wick_invoke("wick_signature_count", NULL, 0, &result));
    ck_assert_int_eq(result.kind, WICK_KIND_INT64);
    ck_assert_int_eq(result.integer, wick_signature_count());

    wick_error *error = INVOKE("wick_release", &result, HANDLE(12345));
    ck_assert_int_eq(result.kind, WICK_KIND_VOID);
    must(INVOKE("wick_error_code", &result, {.kind = WICK_KIND_ERROR, .pointer = error}));
    ck_assert_int_eq(result.kind, WICK_KIND_INT32);
    ck_assert_int_eq(result.integer, WICK_ERROR_HANDLE);
    must(INVOKE("wick_error_free", NULL, {.kind = WICK_KIND_ERROR, .pointer = error}));
}
END_TEST

START_TEST(a_call_that_does_not_fit_is_not_made) {
    wick_number number = 77;
    const wick_status refused = WICK_ERROR_ARGUMENT;
    expect_error(wick_invoke("wick_nothing", NULL, 0, NULL), refused, "\"wick_nothing\"");
    expect_error(INVOKE("wick_number_bool", NULL, INTEGER(BOOL, 1)), refused, "takes 2 arguments, not 1");
    expect_error(INVOKE("wick_number_bool", NULL, INTEGER(BOOL, 256), POINTER(&number)), refused,
                 "256 is out of range");
    expect_error(INVOKE("wick_number_real", NULL, INTEGER(INT64, 1), POINTER(&number)), refused,
                 "`value` of wick_number_real takes kind 6 (double), not 4");
    expect_error(INVOKE("wick_set_thread_count", NULL, INTEGER(INT32, (INT64_C(1) << 32) + 1)), refused, "4294967297");
    ck_assert_uint_eq(number, 77);

    wick_signature signature;
    expect_error(wick_signature_at(wick_signature_count(), &signature), WICK_ERROR_INDEX, "out of range");
}
END_TEST

static wick_tensor vector_of(float first, float second) {
    wick_tensor made;
    must(wick_from_data(0, (float[]){first, second}, 8, (int64_t[]){2}, 1, WICK_FLOAT32, WICK_CPU, &made));
    return made;
}

START_TEST(a_batch_passes_results_on) {
    wick_tensor x = vector_of(1, 2), sum, joined;
    int64_t handles = wick_live_handles(), failed = 7;
    float values[6];
    wick_value parts[] = {AT(&sum), HANDLE(x), AT(&sum)};
    must(BATCH("wick_add wick_cat  wick_release wick_read ", &failed,
               /* add */ HANDLE(0), HANDLE(x), HANDLE(x), POINTER(&sum),
               /* cat */ HANDLE(0), LIST(parts), INTEGER(INT64, 3), INTEGER(INT64, 0), POINTER(&joined),
               /* release */ AT(&sum),
               /* read */ AT(&joined), POINTER(values), INTEGER(INT64, sizeof values)));
    ck_assert_mem_eq(values, ((float[]){2, 4, 1, 2, 2, 4}), sizeof values);
    ck_assert_int_eq(failed, -1);
    ck_assert_int_eq(wick_live_handles(), handles + 1);
    must(wick_release(joined));
    must(wick_release(x));
}
END_TEST

START_TEST(a_batch_passes_on_more_than_handles) {
    wick_tensor x = vector_of(1, 2), zeros;
    int64_t sizes[WICK_MAX_DIMS], ndim = -1;
    wick_dtype dtype = WICK_BOOL;
    must(BATCH("wick_shape wick_result_type wick_zeros", NULL,
               /* shape */ HANDLE(x), POINTER(sizes), INTEGER(INT64, WICK_MAX_DIMS), POINTER(&ndim),
               /* result_type */ HANDLE(x), HANDLE(x), POINTER(&dtype),
               /* zeros */ HANDLE(0), POINTER(sizes), AT(&ndim), AT(&dtype), INTEGER(INT32, WICK_CPU),
               POINTER(&zeros)));
    wick_tensor_info info;
    must(wick_describe(zeros, &info));
    ck_assert_int_eq(info.numel, 2);
    ck_assert_int_eq(info.dtype, WICK_FLOAT32);
    must(wick_release(zeros));
    must(wick_release(x));
}
END_TEST

START_TEST(a_failed_batch_names_the_call_and_keeps_nothing) {
    wick_tensor x = vector_of(1, 2), reused, released, gradient[1], picked, never = 77;
    must(wick_set_requires_grad(x, true));
    int64_t handles = wick_live_handles(), failed;
    wick_error *error = BATCH("wick_neg wick_dot_product", &failed, HANDLE(0), HANDLE(x), POINTER(&never));
    expect_error(error, WICK_ERROR_ARGUMENT, "call 1: no export is named \"wick_dot_product\"");
    error = BATCH("wick_exp wick_select wick_neg wick_release wick_gradients wick_select wick_neg", &failed,
                  /* exp */ HANDLE(0), HANDLE(x), POINTER(&reused),
                  /* select */ HANDLE(0), AT(&reused), INTEGER(INT64, 0), INTEGER(INT64, 0), POINTER(&reused),
                  /* neg */ HANDLE(0), HANDLE(x), POINTER(&released),
                  /* release */ AT(&released),
                  /* gradients */ HANDLE(0), POINTER(&reused), POINTER(NULL), INTEGER(INT64, 1), POINTER(&x),
                  INTEGER(INT64, 1), INTEGER(UINT32, 0), POINTER(gradient),
                  /* select */ HANDLE(0), AT(gradient), INTEGER(INT64, 0), INTEGER(INT64, 9), POINTER(&picked),
                  /* neg */ HANDLE(0), HANDLE(x), POINTER(&never));
    expect_error(error, WICK_ERROR_INDEX, "call 5: select");
    ck_assert_int_eq(failed, 5);
    ck_assert_uint_eq(reused | released | gradient[0] | picked, 0);
    ck_assert_uint_eq(never, 77);
    ck_assert_int_eq(wick_live_handles(), handles);
    must(wick_release(x));
}
END_TEST

START_TEST(a_long_batch_is_undone) {
    enum { CALLS = 100 };
    wick_tensor x = vector_of(1, 2), last = x;
    int64_t handles = wick_live_handles(), failed;
    char names[CALLS * sizeof "wick_neg" + 1] = "";
    wick_value arguments[CALLS][3];
    for (size_t i = 0; i < CALLS; i++) {
        memcpy(names + i * sizeof "wick_neg", "wick_neg ", sizeof "wick_neg");
        memcpy(arguments[i], ((wick_value[]){HANDLE(0), AT(&last), POINTER(&last)}), sizeof arguments[i]);
    }
    arguments[CALLS - 1][1] = (wick_value)HANDLE(12345);
    expect_error(wick_invoke_batch(names, (wick_value *)arguments, 3 * (int64_t)CALLS, &failed), WICK_ERROR_HANDLE,
                 "call 99");
    ck_assert_int_eq(failed, CALLS - 1);
    ck_assert_int_eq(wick_live_handles(), handles);
    must(wick_release(x));
}
END_TEST

START_TEST(a_batch_that_does_not_fit_is_not_begun) {
    const wick_status refused = WICK_ERROR_ARGUMENT;
    wick_tensor x = vector_of(1, 2), joined;
    int64_t failed;
    wick_value good[] = {HANDLE(x)}, bad[] = {HANDLE(x), AT(NULL)};
    expect_error(BATCH("wick_release wick_release", &failed, HANDLE(x), INTEGER(INT64, 0)), refused, "takes kind 7");
    ck_assert_int_eq(failed, 1);
    expect_error(BATCH("wick_release wick_release", NULL, HANDLE(x), AT(NULL)), refused, "takes kind 7");
    expect_error(BATCH("wick_release wick_release", NULL, HANDLE(x), LIST(good)), refused, "takes kind 7");
    expect_error(BATCH("wick_release wick_neg", NULL, HANDLE(x), HANDLE(0)), refused, "takes 3 arguments, but 1");
    expect_error(BATCH("wick_release", &failed, HANDLE(x), HANDLE(0)), refused, "take 1 arguments, not 2");
    ck_assert_int_eq(failed, -1);
    expect_error(BATCH("wick_releas", NULL, HANDLE(x)), refused, "no export");
    expect_error(BATCH("wick_invoke wick_release", NULL, HANDLE(x)), refused, "must be the last");
    expect_error(wick_invoke_batch(" ", NULL, 0, NULL), refused, "no names");
    expect_error(BATCH("wick_release wick_cat", NULL, HANDLE(x), HANDLE(0), LIST(bad), INTEGER(INT64, 2),
                       INTEGER(INT64, 0), POINTER(&joined)),
                 refused, "entry 1 of `tensors`");
    expect_error(
        INVOKE("wick_cat", NULL, HANDLE(0), LIST(good), INTEGER(INT64, 2), INTEGER(INT64, 0), POINTER(&joined)),
        refused, "has 1 entries, not 2");
    must(wick_release(x));
}
END_TEST

Suite *invoke_suite(void) {
    TCase *tests = tcase_create("invoke");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, the_library_exports_the_table_and_nothing_else);
    tcase_add_test(tests, a_signature_has_the_annotations_of_its_header);
    tcase_add_test(tests, arguments_of_every_width_arrive);
    tcase_add_test(tests, results_come_back_tagged);
    tcase_add_test(tests, a_call_that_does_not_fit_is_not_made);
    tcase_add_test(tests, a_batch_passes_results_on);
    tcase_add_test(tests, a_batch_passes_on_more_than_handles);
    tcase_add_test(tests, a_failed_batch_names_the_call_and_keeps_nothing);
    tcase_add_test(tests, a_long_batch_is_undone);
    tcase_add_test(tests, a_batch_that_does_not_fit_is_not_begun);
    Suite *suite = suite_create("invoke");
    suite_add_tcase(suite, tests);
    return suite;
}
