/* Fails the allocations of a good call of each export, and of its derivative. WICK_TEST_EXPORT is a pattern
 * that picks some. */
#include <fnmatch.h>

#include "../abi/search.h"
#include "faults.h"
#include "reliability.h"

static wick_signature signature;
static int64_t nth;
static bool has_come;

static void begin(void) {
    plan_fault(FAULT_HEAP, nth);
}

static void end(void) {
    has_come = end_fault();
}

/* A first attempt may set up what lasts. */
static bool leaks(const trial *call) {
    for (int attempt = 0; attempt < 2; attempt++) {
        int64_t before = read_heap_use().blocks;
        trial_run(call);
        if (read_heap_use().blocks <= before)
            return false;
    }
    return true;
}

static int fail_each_allocation(void) {
    const sample_list *lists = lists_for(&signature);
    trial good = find_good_call(&signature, lists);
    for (int round = 0; round < (is_full_run() ? 40 : 2); round++) {
        must(wick_set_fusion(round % 2 ? WICK_FUSION_ALWAYS : WICK_FUSION_ON));
        trial faulty = good;
        faulty.begin = begin;
        faulty.end = end;
        /* Each trial repeats all that comes before its fault, so a quick run thins out the late ones. */
        for (nth = 1, has_come = true; has_come; nth += is_full_run() ? 1 : 1 + nth / 48)
            if (leaks(&faulty))
                ck_abort_msg("%s leaks if allocation %d fails", signature.name, (int)nth);
        ck_assert_msg(trial_run(&good), "%s no longer accepts a call that it did", signature.name);
        move_to_another_good_call(&good, lists);
    }
    return 0;
}

/* Whether it works on objects of its own. Any other export may change a setting, and so gets a process to itself. */
static bool is_self_contained(void) {
    return signature.parameter_count && signature.parameters[0].kind == WICK_KIND_HANDLE &&
           !strstr(signature.name, "_group_") && !strstr(signature.name, "_replica_");
}

static void fail_in_exports(bool self_contained) {
    const char *chosen = getenv("WICK_TEST_EXPORT");
    for (int64_t index = 0; index < wick_signature_count(); index++) {
        must(wick_signature_at(index, &signature));
        if (is_self_contained() != self_contained || needs_gpu(&signature) ||
            (chosen && fnmatch(chosen, signature.name, 0) != 0))
            continue;
        int status = self_contained ? fail_each_allocation() : await_child(start_child(fail_each_allocation));
        ck_assert_msg(status == 0, "%s has failed", signature.name);
    }
}

START_TEST(each_allocation_of_each_export_may_fail) {
    bypass_pool();
    fail_in_exports(false);
    fail_in_exports(true);
}
END_TEST

Suite *every_export_suite(void) {
    return suite_of("every_export", (const TTest *[]){each_allocation_of_each_export_may_fail, NULL});
}
