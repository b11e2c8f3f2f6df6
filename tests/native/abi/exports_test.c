/* Calls every export with bad and extreme arguments. CK_RUN_CASE=wick_add picks one export. */
#include <stdlib.h>

#include "../../support/full_run.h"
#include "search.h"
#include "suites.h"

enum { MIXED_CALLS = 60 };

static void vary_each_argument(const trial *good, const sample_list *lists) {
    for (int32_t i = 0; i < good->signature->parameter_count; i++) {
        trial call = *good;
        for (size_t choice = 0; choice < lists[i].count; choice++) {
            call.samples[i] = lists[i].items[choice];
            trial_run(&call);
        }
    }
}

static void vary_several_arguments(const trial *good, const sample_list *lists) {
    for (int attempt = 0; attempt < MIXED_CALLS; attempt++) {
        trial call = *good;
        for (int32_t i = 0; i < good->signature->parameter_count; i++)
            if (random_below(2))
                call.samples[i] = pick(&lists[i], EXTREME);
        trial_run(&call);
    }
}

START_TEST(survives_any_argument) {
    wick_signature signature;
    must(wick_signature_at(_i, &signature));
    const sample_list *lists = lists_for(&signature);

    int rounds = is_full_run() ? 120 : 6;
    trial good = find_good_call(&signature, lists);
    for (int round = 0; round < rounds; round++) {
        must(wick_set_fusion(round % 2 ? WICK_FUSION_ALWAYS : WICK_FUSION_OFF));
        vary_each_argument(&good, lists);
        vary_several_arguments(&good, lists);
        ck_assert_msg(trial_run(&good), "%s no longer accepts a call that it did", signature.name);
        move_to_another_good_call(&good, lists);
    }

    int64_t bytes;
    must(wick_device_synchronize(WICK_CPU));
    must(wick_device_statistic(WICK_CPU, "allocated_bytes.all.current", &bytes));
    ck_assert_int_eq(bytes, 0);
}
END_TEST

Suite *exports_suite(void) {
    Suite *suite = suite_create("exports");
    wick_signature signature;
    for (int index = 0; index < wick_signature_count(); index++) {
        if (wick_signature_at(index, &signature))
            abort();
        if (needs_gpu(&signature) && !HAS_SIMULATED_GPU)
            continue;
        TCase *tests = tcase_create(signature.name);
        tcase_set_timeout(tests, 120);
        tcase_add_loop_test(tests, survives_any_argument, index, index + 1);
        suite_add_tcase(suite, tests);
    }
    return suite;
}
