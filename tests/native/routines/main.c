/* Checks a plug-in's routines against plain references in double precision:
 *
 *     routine_tests PLUG_IN [CASES [WORK [ROUTINE...]]]
 *
 * runs CASES seeded cases of each routine in float32, and a quarter as many in each other dtype, with at most about
 * WORK multiplications in each. Each ROUTINE named must accept some float32 case. CK_RUN_CASE=attend runs one. */
#include <stdlib.h>
#include <string.h>

#include "../../support/runner.h"
#include "suite.h"

enum { TIMEOUT_SECONDS = 300, DTYPES = 4 };

const backend *tested;
int64_t work_limit = 20000;
static int64_t case_count = 8;
static char **required;

static const wick_dtype reals[DTYPES] = {WICK_FLOAT32, WICK_FLOAT64, WICK_FLOAT16, WICK_BFLOAT16};
static const wick_dtype lanes[DTYPES] = {WICK_FLOAT32, WICK_FLOAT64, WICK_INT32, WICK_INT64};

static const struct routine_check {
    const char *name;
    bool (*check)(wick_dtype dtype);
    const wick_dtype *dtypes;
} checks[] = {{"sort", check_sort, lanes},       {"scan", check_scan, lanes},         {"pool", check_pool, reals},
              {"attend", check_attend, reals},   {"convolve", check_convolve, reals}, {"rows", check_rows, reals},
              {"recur", check_recur, reals},     {"search", check_search, lanes},     {"warp", check_warp, reals},
              {"columns", check_columns, reals}, {"remap", check_remap, lanes}};

START_TEST(seeded_cases_match_the_reference) {
    const struct routine_check *routine = &checks[_i / DTYPES];
    wick_dtype dtype = routine->dtypes[_i % DTYPES];
    int devices, accepted = 0;
    expect_success(tested->count_devices(&devices));
    for (int64_t seed = 0; seed < (dtype == WICK_FLOAT32 ? case_count : (case_count + 3) / 4); seed++) {
        seed_choices((uint64_t)seed * 64 + (uint64_t)_i);
        int threads = ONE_OF(1, 2, 2, 3, 5);
        if (tested->threads)
            tested->threads(threads);
        accepted += routine->check(dtype);
        end_case();
    }
    for (char **name = required; dtype == WICK_FLOAT32 && name && *name; name++)
        ck_assert_msg(accepted || strcmp(*name, routine->name) != 0, "%s declined every case", routine->name);
}
END_TEST

int main(int argc, char **argv) {
    tested = open_plug_in(argc > 1 ? argv[1] : "(no plug-in was named)");
    if (argc > 2)
        case_count = strtoll(argv[2], NULL, 10);
    if (argc > 3) {
        work_limit = strtoll(argv[3], NULL, 10);
        required = argv + 4;
    }
    Suite *suite = suite_create("routines");
    for (int i = 0; i < COUNT(checks); i++) {
        TCase *tests = tcase_create(checks[i].name);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        tcase_add_loop_test(tests, seeded_cases_match_the_reference, i * DTYPES, (i + 1) * DTYPES);
        suite_add_tcase(suite, tests);
    }
    return run_suites(srunner_create(suite));
}
