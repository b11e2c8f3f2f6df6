#include "search.h"

#include <stdlib.h>

#include "../../support/checks.h"

enum { SEARCH_LIMIT = 100000, SHORT_SEARCH = 100, MOVES = 4 };

const sample_list *lists_for(const wick_signature *signature) {
    static sample_list lists[MAX_PARAMETERS];
    ck_assert_int_le(signature->parameter_count, MAX_PARAMETERS);
    for (int32_t i = 0; i < signature->parameter_count; i++)
        lists[i] = samples_for(signature, i);
    return lists;
}

size_t random_below(size_t bound) {
    static unsigned short state[3] = {1, 2, 3};
    return (size_t)nrand48(state) % bound;
}

const sample *pick(const sample_list *list, grade worst) {
    for (;;) {
        const sample *candidate = list->items[random_below(list->count)];
        if (candidate->grade <= worst)
            return candidate;
    }
}

static const sample *pick_for(const wick_parameter *parameter, const sample_list *list, grade worst) {
    return parameter->flags & WICK_PARAMETER_OPTIONAL && random_below(2) ? &null_sample : pick(list, worst);
}

trial find_good_call(const wick_signature *signature, const sample_list *lists) {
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

void move_to_another_good_call(trial *good, const sample_list *lists) {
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
