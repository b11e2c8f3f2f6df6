/* Fails each allocation, handle and driver call of a training step in turn. */
#include <unistd.h>

#include "faults.h"
#include "model.h"

/* What a run without faults has after so many steps. */
static snapshot truths[3];

static void run_stages(model *self, stage first, stage end) {
    for (stage next = first; next < end; next++)
        must(run_stage(self, next));
}

static bool is_as_after(const snapshot *taken, int parameter, int64_t steps) {
    const void *found = &taken->parameters[parameter], *wanted = &truths[steps].parameters[parameter];
    return taken->steps[parameter] == steps && memcmp(found, wanted, sizeof *taken->parameters) == 0;
}

static void expect_steps(const model *self, int steps, int64_t nth) {
    snapshot taken = take_snapshot(self);
    for (int i = 0; i < PARAMETERS; i++)
        if (!is_as_after(&taken, i, steps))
            ck_abort_msg("after fault %d, parameter %d is wrong at step %d", (int)nth, i, steps);
}

/* Each parameter is updated wholly or not at all, and the error says how many are. */
static void expect_whole_updates(const model *self, const wick_error *error, int64_t nth) {
    snapshot taken = take_snapshot(self);
    int updated = 0;
    for (int i = 0; i < PARAMETERS; i++) {
        updated += is_as_after(&taken, i, 1);
        if (!is_as_after(&taken, i, 1) && !is_as_after(&taken, i, 0))
            ck_abort_msg("after fault %d, parameter %d is half updated", (int)nth, i);
    }
    char text[48];
    (void)snprintf(text, sizeof text, " %d of the parameters", updated);
    const char *message = wick_error_message(error);
    if (updated && !strstr(message, text) && !strstr(message, "while reporting an error"))
        ck_abort_msg("\"%s\" lacks \"%s\"", message, text);
}

typedef struct holdings {
    int64_t heap_blocks, handles, device_bytes, free_descriptor;
} holdings;

static holdings count_holdings(void) {
    int descriptor = dup(STDERR_FILENO);
    close(descriptor);
    return (holdings){read_heap_use().blocks, wick_live_handles(), statistic("allocated_bytes.all.current"),
                      descriptor};
}

typedef enum outcome { NO_FAULT, ABSORBED, REPORTED } outcome;

static outcome try_step(fault_kind kind, stage where, int64_t nth) {
    model self = model_new();
    /* What is saved and loaded need not have been trained. */
    int steps = where <= STAGE_UPDATE;
    run_stages(&self, steps ? STAGE_GRADIENTS : STAGE_SAVE, where);
    plan_fault(kind, nth);
    wick_error *error = run_stage(&self, where);
    outcome result = !end_fault() ? NO_FAULT : error ? REPORTED : ABSORBED;
    if (error) {
        if (where == STAGE_UPDATE)
            expect_whole_updates(&self, error, nth);
        expect_fault(error);
        if (where == STAGE_SAVE)
            must(run_stage(&self, STAGE_LOAD)); /* the earlier file */
    }
    run_stages(&self, error ? where : where + 1, steps ? STAGE_SAVE : STAGES);
    expect_steps(&self, steps, nth);
    if (where == STAGE_UPDATE) {
        run_stages(&self, STAGE_GRADIENTS, STAGE_SAVE);
        expect_steps(&self, 2, nth);
    }
    model_free(&self);
    return result;
}

/* A fault may lead to a kernel that was not needed before, which stays. Only a leak comes again. */
static outcome try_without_leaks(fault_kind kind, stage where, int64_t nth) {
    for (int attempt = 0; attempt < 3; attempt++) {
        holdings before = count_holdings();
        outcome result = try_step(kind, where, nth);
        holdings after = count_holdings();
        if (memcmp(&before, &after, sizeof before) == 0)
            return result;
    }
    ck_abort_msg("fault %d in stage %d leaks", (int)nth, where);
    return NO_FAULT;
}

static void find_truths(void) {
    model self = model_new();
    must(run_stage(&self, STAGE_SAVE));
    for (size_t steps = 0; steps < LENGTH(truths); steps++) {
        truths[steps] = take_snapshot(&self);
        run_stages(&self, STAGE_GRADIENTS, STAGE_SAVE);
    }
    for (int i = 0; i < PARAMETERS; i++)
        ck_assert_float_ne(truths[2].parameters[i].moments[0][0], truths[1].parameters[i].moments[0][0]);
    model_free(&self);
}

/* A step on the simulated GPU is slow, so there a quick run takes every `stride`th fault of the longest stage. */
static void fail_in_turn(fault_kind kind, int stride) {
    bypass_pool();
    find_truths();
    int64_t counts[3] = {0};
    for (stage where = 0; where < STAGES; where++) {
        bool is_sampled = device != WICK_CPU && where == STAGE_GRADIENTS && !is_full_run();
        outcome result = REPORTED;
        for (int64_t nth = 1; result != NO_FAULT; nth += is_sampled ? stride : 1)
            counts[result = try_without_leaks(kind, where, nth)]++;
    }
    ck_assert_int_gt(counts[REPORTED], counts[ABSORBED]);
    /* Wick can do without a split of a block, or a descriptor's destruction. */
    if (kind == FAULT_BLOCK || kind == FAULT_HANDLE)
        ck_assert_int_eq(counts[ABSORBED], 0);
}

START_TEST(each_allocation_may_fail) {
    fail_in_turn(FAULT_HEAP, 7);
}
END_TEST

START_TEST(the_heap_may_run_out_anywhere) {
    fail_in_turn(FAULT_ALL_HEAP, 11);
}
END_TEST

START_TEST(each_block_may_be_refused) {
    fail_in_turn(FAULT_BLOCK, 1);
}
END_TEST

START_TEST(each_handle_may_be_refused) {
    fail_in_turn(FAULT_HANDLE, 1);
}
END_TEST

START_TEST(each_driver_call_may_fail) {
    fail_in_turn(FAULT_DRIVER, 1);
}
END_TEST

START_TEST(a_failed_update_may_be_given_up) {
    model self = model_new();
    must(run_stage(&self, STAGE_GRADIENTS));
    plan_fault(FAULT_BLOCK, 1);
    EXPECT_ERROR(run_stage(&self, STAGE_UPDATE), WICK_ERROR_MEMORY, "optimizer_step:", "have been updated");
    snapshot before = take_snapshot(&self);
    run_stages(&self, STAGE_GRADIENTS, STAGE_SAVE);
    snapshot after = take_snapshot(&self);
    for (int i = 0; i < PARAMETERS; i++)
        ck_assert_int_eq(after.steps[i], before.steps[i] + 1);
    model_free(&self);
}
END_TEST

Suite *training_suite(void) {
    return suite_of("training", (const TTest *[]){each_allocation_may_fail, the_heap_may_run_out_anywhere,
                                                  each_block_may_be_refused, each_handle_may_be_refused,
                                                  a_failed_update_may_be_given_up,

                                                  device == WICK_CPU ? NULL : each_driver_call_may_fail, NULL});
}
