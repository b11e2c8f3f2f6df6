/* Saving and loading sound files. The Python tests trade them with the safetensors package. */
#include <unistd.h>

#include "exchange.h"

START_TEST(every_type_and_shape_comes_back) {
    wick_tensor matrix = OP(reshape, counted(6, WICK_FLOAT32), LIST(2, 3));
    wick_dictionary saved = DICTIONARY(
        {"a \"quoted\"\\\n name", OP(transpose, matrix, 0, 1)},
        {"größe/重み/🕯", OP(select, OP(select, matrix, 0, 1), 0, 2)}, {"", OP(zeros, LIST(3, 0), WICK_INT16, device)},
        {"expanded", OP(expand, matrix, LIST(2, 2, 3))}, {"deferred", OP(exp, variable(noise(LIST(700))))});
    for (wick_dtype dtype = WICK_BOOL; dtype <= WICK_FLOAT64; dtype++)
        must(wick_dictionary_put(saved, (char[]){(char)('0' + dtype), 0}, counted(3, dtype)));
    must(wick_dictionary_put_text(saved, "clé", "\"}\n"));
    must(wick_safetensors_save(saved, "all"));

    wick_dictionary back = loaded("all");
    const char *name, *other, *text;
    int64_t count;
    must(wick_dictionary_count(back, &count));
    ck_assert_int_eq(count, 15);
    for (int64_t i = 0; i < count; i++) {
        must(wick_dictionary_name(saved, i, &name));
        must(wick_dictionary_name(back, i, &other));
        ck_assert_str_eq(name, other);
        expect_same(got(back, name), got(saved, name));
        ck_assert(info_of(got(back, name)).device == device && !info_of(got(back, name)).requires_grad);
    }
    must(wick_dictionary_text(back, 0, &name, &text));
    ck_assert_str_eq(name, "clé");
    ck_assert_str_eq(text, "\"}\n");
}
END_TEST

START_TEST(large_tensors_pass_in_pieces) {
    wick_dictionary saved = DICTIONARY({"small", counted(5, WICK_INT64)}, {"large", counted(4500001, WICK_FLOAT32)},
                                       {"last", counted(5, WICK_UINT8)});
    must(wick_safetensors_save(saved, "large"));
    wick_dictionary back = loaded("large");
    expect_same(got(back, "large"), got(saved, "large"));
    expect_same(got(back, "last"), got(saved, "last"));
}
END_TEST

START_TEST(tensors_outlive_their_file) {
    wick_tensor x = counted(50000, WICK_FLOAT32);
    must(wick_safetensors_save(DICTIONARY({"x", x}), "short-lived"));
    wick_tensor back = got(loaded("short-lived"), "x");
    ck_assert_int_eq(truncate("short-lived", 0), 0);
    expect_same(back, x);
    ck_assert_int_eq(truncate("short-lived", 300000), 0);
    expect_same(back, x);
}
END_TEST

START_TEST(other_writers_files_load) {
    /* Padded, with the data in another order than the header, an unaligned tensor, and bools that are 0, 1, 2. */
    write_safetensors("other",
                      "{\"__metadata__\":null, \"b\":{\"dtype\":\"I16\",\"shape\":[],\"data_offsets\":[3,5]},"
                      "\"none\":{\"dtype\":\"F32\",\"shape\":[0],\"data_offsets\":[3,3]},"
                      "\"\\u00e9\":{\"data_offsets\":[0,3],\"shape\":[3],\"dtype\":\"BOOL\",\"more\":1}}   ",
                      5);
    wick_dictionary back = loaded("other");
    ck_assert_double_eq(item(got(back, "b")), 0x0403);
    expect_same(got(back, "é"), counted(3, WICK_BOOL));
}
END_TEST

START_TEST(many_tensors_come_back_in_order) {
    int64_t wanted = device == WICK_CPU ? 100000 : 300, count;
    wick_dictionary saved = dictionary_of(&(named_tensor){0});
    wick_tensor x = counted(3, WICK_INT32);
    char name[32];
    for (int64_t i = 0; i < wanted; i++) {
        (void)snprintf(name, sizeof name, "layer.%ld", (long)i);
        must(wick_dictionary_put(saved, name, x));
    }
    must(wick_safetensors_save(saved, "many"));
    wick_dictionary back = loaded("many");
    const char *last;
    must(wick_dictionary_count(back, &count));
    must(wick_dictionary_name(back, wanted - 1, &last));
    ck_assert_int_eq(count, wanted);
    ck_assert_str_eq(last, name);
    expect_same(got(back, name), x);
}
END_TEST

START_TEST(what_the_format_cannot_hold_is_refused) {
    wick_tensor x = counted(1, WICK_INT8);
    wick_dictionary bad_text = DICTIONARY({"x", x});
    must(wick_dictionary_put_text(bad_text, "key", "\xc0\x80"));
    EXPECT_ERROR(wick_safetensors_save(bad_text, "refused"), WICK_ERROR_ARGUMENT, "metadata", "UTF-8");
    EXPECT_ERROR(wick_safetensors_save(DICTIONARY({"\xff", x}), "refused"), WICK_ERROR_ARGUMENT, "UTF-8");
    EXPECT_ERROR(wick_safetensors_save(DICTIONARY({"__metadata__", x}), "refused"), WICK_ERROR_ARGUMENT, "reserves");
    ck_assert_int_ne(access("refused", F_OK), 0);
}
END_TEST

Suite *files_suite(void) {
    return suite_of("files",
                    (const TTest *[]){every_type_and_shape_comes_back, large_tensors_pass_in_pieces,
                                      tensors_outlive_their_file, other_writers_files_load,
                                      many_tensors_come_back_in_order, what_the_format_cannot_hold_is_refused, NULL});
}
