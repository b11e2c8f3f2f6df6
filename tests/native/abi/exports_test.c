/* Calls every export with bad and extreme arguments. CK_RUN_CASE=wick_add picks one export. */
#include <stdlib.h>

#include "suites.h"
#include "trial.h"

enum { SEARCH_LIMIT = 100000, SHORT_SEARCH = 100, MOVES = 4, MIXED_CALLS = 60 };

static size_t random_below(size_t bound) {
    static unsigned short state[3] = {1, 2, 3};
    return (size_t)nrand48(state) % bound;
}

static const sample *pick(const sample_list *list, grade worst) {
    for (;;) {
        const sample *candidate = list->items[random_below(list->count)];
        if (candidate->grade <= worst)
            return candidate;
    }
}

static const sample *pick_for(const wick_parameter *parameter, const sample_list *list, grade worst) {
    return parameter->flags & WICK_PARAMETER_OPTIONAL && random_below(2) ? &null_sample : pick(list, worst);
}

/* A bad argument only reaches deep into an export if all the others are good. */
static trial find_good_call(const wick_signature *signature, const sample_list *lists) {
    trial call = {.signature = signature};
    for (int attempt = 0; attempt < SEARCH_LIMIT; attempt++) {
        grade worst = attempt > SHORT_SEARCH && attempt % 2 ? RARE : USUAL;
        for (int32_t i = 0; i < signature->parameter_count; i++)
            call.samples[i] = pick_for(&signature->parameters[i], &lists[i], worst);
        if (trial_run(&call))
            return call;
    }
    ck_abort_msg("%s accepts none of the usual or rare arguments in samples.c", signature->name);
    return call;
}

/* Good calls lie close together, so this is far quicker than a new search. */
static void move_to_another_good_call(trial *good, const sample_list *lists) {
    for (int attempt = 0, moves = 0; attempt < SHORT_SEARCH && moves < MOVES; attempt++) {
        trial call = *good;
        for (int32_t i = 0; i < call.signature->parameter_count; i++)
            if (random_below(2))
                call.samples[i] = pick_for(&call.signature->parameters[i], &lists[i], moves ? USUAL : RARE);
        if (trial_run(&call)) {
            *good = call;
            moves++;
        }
    }
}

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
    ck_assert_int_le(signature.parameter_count, MAX_PARAMETERS);
    static sample_list lists[MAX_PARAMETERS];
    for (int32_t i = 0; i < signature.parameter_count; i++)
        lists[i] = samples_for(&signature, i);

    int rounds = getenv("WICK_TEST_FULL") ? 120 : 12;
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
