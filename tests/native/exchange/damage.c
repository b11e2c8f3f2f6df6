/* Files that are damaged, or of other formats. */
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "exchange.h"

#define ENTRY(name, dtype, shape, offsets)                                                                             \
    "\"" name "\":{\"dtype\":\"" dtype "\",\"shape\":[" shape "],\"data_offsets\":[" offsets "]}"

static void expect_refusal(const char *path, wick_status code, const char *cause) {
    wick_dictionary result;
    EXPECT_ERROR(wick_safetensors_load(0, path, WICK_CPU, &result), code, path, cause);
}

START_TEST(a_bad_header_names_its_fault) {
    static const struct {
        const char *header;
        size_t data_bytes;
        wick_status code;
        const char *cause;
    } cases[] = {
        {"", 0, WICK_ERROR_FORMAT, "not valid JSON"},
        {"{\"a\":", 0, WICK_ERROR_FORMAT, "not valid JSON"},
        {"{\"\xff\":1}", 0, WICK_ERROR_FORMAT, "not valid JSON"},
        {"[]", 0, WICK_ERROR_FORMAT, "not a JSON object"},
        {"{\"a\":1}", 0, WICK_ERROR_FORMAT, "tensor \"a\": it has no dtype"},
        {"{\"__metadata__\":{\"a\":1}}", 0, WICK_ERROR_FORMAT, "not text"},
        {"{" ENTRY("a", "U8", "1", "0,1") "," ENTRY("a", "U8", "1", "1,2") "}", 2, WICK_ERROR_FORMAT, "duplicate"},
        {"{" ENTRY("a\\u0000b", "U8", "1", "0,1") "}", 1, WICK_ERROR_FORMAT, "u0000"},
        {"{" ENTRY("a", "F8_E4M3", "1", "0,1") "}", 1, WICK_ERROR_DTYPE, "F8_E4M3"},
        {"{" ENTRY("a", "U8", "-1", "0,1") "}", 1, WICK_ERROR_FORMAT, "shape"},
        {"{" ENTRY("a", "U8", "1.0", "0,1") "}", 1, WICK_ERROR_FORMAT, "shape"},
        {"{" ENTRY("a", "U8", "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "0,1") "}", 1, WICK_ERROR_LIMIT, "17 dimensions"},
        {"{" ENTRY("a", "U8", "4294967296,4294967296", "0,0") "}", 0, WICK_ERROR_LIMIT, "tensor \"a\""},
        {"{" ENTRY("a", "U8", "1", "1,0") "}", 1, WICK_ERROR_FORMAT, "data_offsets"},
        {"{" ENTRY("a", "F32", "2", "0,4") "}", 4, WICK_ERROR_FORMAT, "takes 8 bytes"},
        {"{" ENTRY("a", "U8", "2", "0,2") "," ENTRY("b", "U8", "2", "1,3") "}", 3, WICK_ERROR_FORMAT,
         "\"a\" and \"b\" overlap"},
        {"{" ENTRY("a", "U8", "2", "1,3") "}", 3, WICK_ERROR_FORMAT, "gap"},
        {"{" ENTRY("a", "U8", "2", "0,2") "}", 3, WICK_ERROR_FORMAT, "stray"},
        {"{" ENTRY("a", "U8", "1000000000000000", "0,1000000000000000") "}", 3, WICK_ERROR_FORMAT, "truncated"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        write_safetensors("bad", cases[i].header, cases[i].data_bytes);
        expect_refusal("bad", cases[i].code, cases[i].cause);
    }
    static char nested[100000];
    memset(nested, '[', sizeof nested - 1);
    write_safetensors("bad", nested, 0);
    expect_refusal("bad", WICK_ERROR_FORMAT, "depth");
}
END_TEST

START_TEST(other_things_are_named) {
    static const char *const cases[][2] = {{"version https://git-lfs.github.com/spec/v1\noid sha256:", "git-lfs"},
                                           {"PK\3\4 and the rest", "zip"},
                                           {"\x80\2\x8a\nl\xfc\x9c\x46\xf9", "pickle"},
                                           {"<!DOCTYPE html>", "web page"},
                                           {"{\n  \"weight_map\": {}}", "JSON"},
                                           {"", "empty"},
                                           {"\xff\xff\xff\xff\xff\xff\xff\xff{}", "too large"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        write_file("other", cases[i][0], strlen(cases[i][0]));
        expect_refusal("other", WICK_ERROR_FORMAT, cases[i][1]);
    }
    /* The file is long enough for this header. */
    write_file("sparse", &(uint64_t){100000001}, sizeof(uint64_t));
    ck_assert(truncate("sparse", 1 << 28) == 0 && mkdir("folder", S_IRWXU) == 0 && mkfifo("pipe", S_IRWXU) == 0);
    expect_refusal("sparse", WICK_ERROR_FORMAT, "too large");
    expect_refusal("folder", WICK_ERROR_FILE, "directory");
    expect_refusal("pipe", WICK_ERROR_FILE, "not an ordinary file");
    expect_refusal("absent", WICK_ERROR_FILE, "No such file");
}
END_TEST

START_TEST(a_length_that_begins_like_a_pickle_is_taken) {
    char header[0x0280 + 1];
    (void)snprintf(header, sizeof header, "%-640s", "{" ENTRY("a", "U8", "2", "0,2") "}");
    write_safetensors("alike", header, 2);
    expect_same(got(loaded("alike"), "a"), counted(2, WICK_UINT8));
}
END_TEST

static const char sound[] = "{\"__metadata__\":{\"k\":\"v\"}," ENTRY("a", "F32", "2,1", "0,8") "," ENTRY(
    "b", "BOOL", "", "8,9") "," ENTRY("c", "I64", "0,3", "9,9") "}";

START_TEST(every_truncation_is_noticed) {
    write_safetensors("cut", sound, 9);
    for (off_t size = 8 + (off_t)strlen(sound) + 8; size > 0; size--) {
        ck_assert_int_eq(truncate("cut", size), 0);
        expect_refusal("cut", WICK_ERROR_FORMAT, "truncated");
    }
}
END_TEST

/* Replaces a few bytes with others, or with a word that means something in a header. */
static void mutate(char *text, unsigned short state[3]) {
    static const char *const words[] = {"",
                                        "",
                                        "0",
                                        "1",
                                        "8",
                                        "9",
                                        "-",
                                        ",",
                                        "\"",
                                        "[",
                                        "]",
                                        "{}",
                                        "null",
                                        "1e9",
                                        "F64",
                                        "U8",
                                        "\\ud800",
                                        "72057594037927936",
                                        "9223372036854775807",
                                        "4611686018427387904,"};
    char any[] = {(char)(1 + nrand48(state) % 255), 0};
    const char *word = nrand48(state) % 4 ? words[(size_t)nrand48(state) % LENGTH(words)] : any;
    char *at = text + (size_t)nrand48(state) % strlen(text);
    const char *rest = at + strnlen(at, (size_t)nrand48(state) % 3);
    memmove(at + strlen(word), rest, strlen(rest) + 1);
    for (; *word; word++)
        *at++ = *word;
}

START_TEST(no_mutation_does_harm) {
    unsigned short state[3] = {7, 8, 9};
    int rounds = is_full_run() ? 500000 : 10000, accepted = 0;
    char path[32];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", memfd_create("mutant", 0));
    for (int round = 0; round < rounds; round++) {
        char header[sizeof sound + 64];
        memcpy(header, sound, sizeof sound);
        for (long count = 1 + nrand48(state) % 3; count; count--)
            mutate(header, state);
        write_safetensors(path, header, nrand48(state) % 8 ? 9 : (size_t)nrand48(state) % 20);
        wick_dictionary result;
        wick_error *error = wick_safetensors_load(0, path, WICK_CPU, &result);
        wick_status code = wick_error_code(error);
        if (error && code != WICK_ERROR_FORMAT && code != WICK_ERROR_DTYPE && code != WICK_ERROR_LIMIT)
            ck_abort_msg("%s", wick_error_message(error));
        accepted += !error;
        wick_error_free(error);
        must(wick_release(result));
    }
    ck_assert(accepted > 0 && accepted < rounds / 4);
}
END_TEST

enum { SHRINKING_BYTES = 1 << 20 };
static atomic_bool is_done;

static void *shrink_and_grow(void *size) {
    while (!is_done)
        if (truncate("shrinking", 4096) != 0 || truncate("shrinking", *(off_t *)size) != 0 || usleep(100) != 0)
            abort();
    return NULL;
}

START_TEST(a_file_may_shrink_while_it_is_read) {
    struct stat status;
    pthread_t other;
    write_safetensors("shrinking", "{" ENTRY("a", "U8", "1048576", "0,1048576") "}", SHRINKING_BYTES);
    ck_assert(stat("shrinking", &status) == 0 && pthread_create(&other, NULL, shrink_and_grow, &status.st_size) == 0);
    for (int round = 0; round < 200; round++) {
        wick_dictionary result;
        wick_error *error = wick_safetensors_load(0, "shrinking", WICK_CPU, &result);
        ck_assert(!error || wick_error_code(error) == WICK_ERROR_FILE || wick_error_code(error) == WICK_ERROR_FORMAT);
        wick_error_free(error);
        must(wick_release(result));
    }
    is_done = true;
    pthread_join(other, NULL);
}
END_TEST

Suite *damage_suite(void) {
    return suite_of("damage",
                    (const TTest *[]){a_bad_header_names_its_fault, other_things_are_named,
                                      a_length_that_begins_like_a_pickle_is_taken, every_truncation_is_noticed,
                                      no_mutation_does_harm, a_file_may_shrink_while_it_is_read, NULL});
}
