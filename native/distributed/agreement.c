/* The ranks compare a hash of what each is about to do, and only if those differ the words for it. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "backends/hash.h"
#include "distributed/group.h"

static char own_purpose[PURPOSE_BYTES], other_purpose[PURPOSE_BYTES];
static int64_t own_hash, extremes[2];
static transfer comparison;

uint64_t with_detail(uint64_t detail, const tensor *x) {
    detail = hash_round(hash_round(hash_round(detail + 1, x->dtype), x->home->id / WICK_DEVICES_PER_KIND), x->ndim);
    for (int d = 0; d < x->ndim; d++)
        detail = hash_round(detail, x->shape[d]);
    return detail;
}

static transfer greatest_of_extremes(void) {
    return (transfer){.problem = {ALL_REDUCE, WICK_INT64, sizeof *extremes, 2, WICK_COMBINE_MAX, .output = extremes}};
}

wick_error *propose(const char *purpose, uint64_t detail) {
    if (world.failure[0]) /* MPI may still be using this file's memory */
        return transfer_start(&comparison);
    (void)snprintf(own_purpose, sizeof own_purpose, "%s", purpose);
    for (const char *letter = own_purpose; *letter; letter++)
        detail = hash_round(detail, *letter);
    extremes[0] = own_hash = (int64_t)detail;
    extremes[1] = ~own_hash;
    comparison = greatest_of_extremes();
    return transfer_start(&comparison);
}

/* A rank with the greatest hash and one without say what they are doing, so each rank hears one that differs from it.
 */
static wick_error *disagreement(void) {
    bool is_greatest = own_hash == extremes[0];
    extremes[0] = is_greatest ? world.rank : -1;
    extremes[1] = is_greatest ? -1 : world.rank;
    transfer telling = greatest_of_extremes();
    wick_error *error = transfer_run(&telling);
    char heard[PURPOSE_BYTES] = "";
    for (int side = 0; side < 2 && !error; side++) {
        memcpy(other_purpose, own_purpose, PURPOSE_BYTES);
        telling = (transfer){
            .problem = {BROADCAST, WICK_UINT8, 1, PURPOSE_BYTES, .root = (int)extremes[side], .output = other_purpose}};
        if (!(error = transfer_run(&telling)) && side == is_greatest)
            memcpy(heard, other_purpose, PURPOSE_BYTES);
    }
    bool sounds_alike = strcmp(heard, own_purpose) == 0;
    return error ? error
                 : error_new(WICK_ERROR_GROUP, "the ranks disagree: rank %d is %s, but rank %d %s%s", world.rank,
                             own_purpose, (int)extremes[is_greatest],
                             sounds_alike ? "has other shapes, types or devices" : "is ", sounds_alike ? "" : heard);
}

wick_error *settle(bool waits, bool *is_settled) {
    wick_error *error = waits ? transfer_await(&comparison) : transfer_poll(&comparison);
    if (!error && !comparison.is_pending && extremes[0] != ~extremes[1])
        error = disagreement();
    *is_settled = !error && !comparison.is_pending;
    return error;
}

bool agree(call *c, uint64_t detail, const char *format, ...) {
    if (world.exchanger)
        fail(c, WICK_ERROR_GROUP, "the group is busy with the gradients of a backward pass");
    if (world.size == 1 || world.exchanger)
        return !failed(c);
    char purpose[PURPOSE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    if (failed(c))
        (void)snprintf(purpose, sizeof purpose, "failing with \"%.200s\"", wick_error_message(c->error));
    else
        (void)vsnprintf(purpose, sizeof purpose, format, arguments);
    va_end(arguments);
    wick_error *error = propose(purpose, detail);
    return succeeds(c, error ? error : settle(true, &(bool){false}));
}
