/* Settings, from the environment and from the host, and the log. */
#include <stdio.h>
#include <string.h>

#include "support.h"

static int64_t max_split_megabytes(void) {
    int64_t bytes;
    CALL(device_statistic, WICK_CPU, "max_split_size", &bytes);
    return bytes >> 20;
}

START_TEST(visible_devices_can_be_set_until_the_driver_starts) {
    const char *text;
    int32_t count;
    CALL(set_setting, "CUDA_VISIBLE_DEVICES", "0");
    CALL(get_setting, "CUDA_VISIBLE_DEVICES", &text);
    ck_assert_str_eq(text, "0");
    CALL(device_count, WICK_CUDA, &count);
    ck_assert_int_eq(count, 1);
    CALL(set_setting, "CUDA_VISIBLE_DEVICES", "0");
    REFUSED("too late to change CUDA_VISIBLE_DEVICES", set_setting, "CUDA_VISIBLE_DEVICES", "1");
    REFUSED("WICK_FUSOIN", set_setting, "WICK_FUSOIN", "0");
}
END_TEST

START_TEST(the_users_module_loading_wins) {
    const char *mode, *chooser;
    CALL(set_setting, "CUDA_MODULE_LOADING", "EAGER");
    CALL(module_loading, WICK_CUDA, &mode, &chooser);
    ck_assert_str_eq(mode, "EAGER");
    ck_assert_str_eq(chooser, "user");
    REFUSED("too late", set_setting, "CUDA_MODULE_LOADING", "LAZY");
}
END_TEST

START_TEST(the_allocator_takes_its_settings_as_people_type_them) {
    setenv("WICK_ALLOC_CONF", "\" max_non_split_rounding_mb:32 , MAX_SPLIT_SIZE_MB : 128,\"\r", 1);
    ck_assert_int_eq(max_split_megabytes(), 128);
    REFUSED("max_split_size_mb:N", set_setting, "WICK_ALLOC_CONF", "max_split_size_mb=64");
    REFUSED("64MB", set_setting, "WICK_ALLOC_CONF", "max_split_size_mb:64MB");
    ck_assert_int_eq(max_split_megabytes(), 128);
    CALL(set_setting, "WICK_ALLOC_CONF", NULL);
    ck_assert_int_eq(max_split_megabytes(), 200);
}
END_TEST

START_TEST(an_unknown_allocator_key_is_named) {
    wick_tensor x;
    setenv("WICK_ALLOC_CONF", "max_split_size_mb:64,expandable_segments:True", 1);
    REFUSED("\"expandable_segments\"", from_data, 0, "", 1, NULL, 0, WICK_UINT8, WICK_CUDA, &x);
    CALL(set_setting, "WICK_ALLOC_CONF", "max_split_size_mb:64");
    CALL(from_data, 0, "", 1, NULL, 0, WICK_UINT8, WICK_CUDA, &x);
}
END_TEST

static void take_line(void *stream, wick_log_level level, const char *line) {
    fprintf(stream, "%d %s\n", level, line);
}

START_TEST(a_host_gets_the_log_from_the_start) {
    static char text[1 << 16];
    FILE *stream = fmemopen(text, sizeof text, "w");
    setenv("WICK_FUSION", "sometimes", 1);
    CALL(set_logger, take_line, stream, WICK_LOG_DEBUG);
    ck_assert(differentiates_on(WICK_CUDA));
    CALL(set_logger, NULL, NULL, WICK_LOG_DEBUG);
    fclose(stream);
    ck_assert_ptr_nonnull(strstr(text, "1 WICK_FUSION is \"sometimes\""));
    ck_assert_ptr_nonnull(strstr(text, "libwick_cuda.so"));
    ck_assert_ptr_nonnull(strstr(text, "3 WICK_CUDA_PATH is not set"));
}
END_TEST

void add_settings_tests(TCase *tests) {
    tcase_add_test(tests, visible_devices_can_be_set_until_the_driver_starts);
    tcase_add_test(tests, the_users_module_loading_wins);
    tcase_add_test(tests, the_allocator_takes_its_settings_as_people_type_them);
    tcase_add_test(tests, an_unknown_allocator_key_is_named);
    tcase_add_test(tests, a_host_gets_the_log_from_the_start);
}
