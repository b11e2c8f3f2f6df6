#include "backends/gpu/planner.h"

#include <stdlib.h>
#include <string.h>

#include "backends/gpu/graph.h"
#include "backends/gpu/libraries.h"
#include "backends/hash.h"
#include "os/thread.h"

/* A shape's hash picks a set, in which a new plan replaces the oldest. */
enum { PLAN_SETS = 128, PLANS_PER_SET = 8 };

typedef struct gpu_plans {
    os_mutex lock;
    bool is_open;
    gpu_library_plan *plans[PLAN_SETS][PLANS_PER_SET];
    uint8_t oldest[PLAN_SETS];
    max_align_t session[];
} gpu_plans;

typedef struct request {
    gpu_planner *planner;
    gpu_plans *state;
    const gpu_queue *queue;
    const void *shape, *problem;
    void *workspace;
    size_t workspace_size;
} request;

static gpu_plans *state_of(gpu_planner *planner, int device) {
    gpu_plans *state = planner->devices[device];
    if (state)
        return state;
    gpu_plans *fresh = calloc(1, sizeof *fresh + planner->session_size);
    if (!fresh)
        return NULL;
    os_mutex_init(&fresh->lock);
    if (atomic_compare_exchange_strong(&planner->devices[device], &state, fresh))
        return fresh;
    free(fresh);
    return state;
}

/* For the cache, or for a graph. */
static void forget(const request *call, gpu_library_plan **place) {
    gpu_library_plan *plan = *place;
    *place = NULL;
    if (!plan || plan->graphs-- > 0)
        return;
    if (call->state->is_open && call->planner->destroy)
        call->planner->destroy(call->state->session, plan);
    free(plan);
}

static void fall_back(const request *call, log_level level, wick_error *reason) {
    if (level != LOG_WARNING || !atomic_exchange(&call->planner->has_warned, true))
        gpu_host->log(level, "%s: %s", call->planner->fallback, gpu_host->error_message(reason));
    gpu_host->error_free(reason);
}

static void open_library(const request *call) {
    if (gpu_is_turned_off(call->planner->setting)) {
        gpu_host->fix_setting(call->planner->setting);
        gpu_host->log(LOG_DEBUG, "%s, since %s is 0", call->planner->fallback, call->planner->setting);
        return;
    }
    wick_error *absence = call->planner->open(call->queue->traits, call->state->session);
    if (absence) {
        fall_back(call, LOG_WARNING, absence);
        return;
    }
    gpu_library_guard_exit();
    gpu_host->fix_setting(call->planner->setting);
    /* These only recorded the library's absence. */
    for (int i = 0; i < PLAN_SETS * PLANS_PER_SET; i++)
        forget(call, &call->state->plans[i / PLANS_PER_SET][i % PLANS_PER_SET]);
    call->state->is_open = true;
}

/* NULL if the host is out of memory. */
static gpu_library_plan *make_plan(const request *call) {
    const gpu_planner *planner = call->planner;
    gpu_library_plan *plan = calloc(1, sizeof *plan + planner->details_size + planner->shape_size);
    if (!plan)
        return NULL;
    plan->details = plan + 1;
    plan->shape = memcpy((char *)plan->details + planner->details_size, call->shape, planner->shape_size);
    if (!call->state->is_open)
        return plan;
    wick_error *refusal = planner->build ? planner->build(call->state->session, plan) : NULL;
    plan->is_supported = !refusal;
    if (refusal)
        fall_back(call, LOG_INFO, refusal);
    return plan;
}

/* Searching for an absent library takes longer than a small problem, so only a new shape repeats the search. */
static gpu_library_plan *find_plan(const request *call) {
    gpu_plans *state = call->state;
    size_t size = call->planner->shape_size, set = hash_bytes(call->shape, size) % PLAN_SETS;
    for (int i = 0; i < PLANS_PER_SET; i++)
        if (state->plans[set][i] && memcmp(state->plans[set][i]->shape, call->shape, size) == 0)
            return state->plans[set][i];
    if (!state->is_open)
        open_library(call);
    gpu_library_plan **place = &state->plans[set][state->oldest[set]++ % PLANS_PER_SET];
    forget(call, place);
    return *place = make_plan(call);
}

typedef struct plan_note {
    request call;
    gpu_library_plan *plan;
    max_align_t problem[];
} plan_note;

static wick_error *repeat_run(const void *state, const gpu_queue *queue) {
    const plan_note *note = state;
    const request *call = &note->call;
    GPU_TRY(gpu_library_begin());
    os_lock(&call->state->lock);
    /* A refusal here is of the capture, so it must not mark the plan itself. */
    gpu_library_plan plan = *note->plan;
    wick_error *error = call->planner->run(call->state->session, &plan, note->problem, call->workspace, queue);
    os_unlock(&call->state->lock);
    gpu_library_end();
    if (error || plan.is_supported)
        return error;
    return gpu_host->error(WICK_ERROR_BACKEND, "the library that %s=0 turns off cannot be captured",
                           call->planner->setting);
}

static void release_plan(const void *state) {
    const plan_note *note = state;
    wick_error *exiting = gpu_library_begin();
    gpu_dismiss(exiting);
    if (exiting)
        return;
    os_lock(&note->call.state->lock);
    forget(&note->call, &(gpu_library_plan *){note->plan});
    os_unlock(&note->call.state->lock);
    gpu_library_end();
}

static wick_error *run_plan(const request *call, gpu_library_plan *plan) {
    static const gpu_note_kind kind = {repeat_run, release_plan};
    const gpu_planner *planner = call->planner;
    GPU_TRY(planner->run(call->state->session, plan, call->problem, call->workspace, call->queue));
    plan_note *note = plan->is_supported ? gpu_note(call->queue, &kind, sizeof *note + planner->problem_size) : NULL;
    if (note) {
        *note = (plan_note){{call->planner, call->state, .workspace = call->workspace}, plan};
        memcpy(note->problem, call->problem, planner->problem_size);
        plan->graphs++;
    }
    return NULL;
}

/* Runs the problem if it can. If only the workspace is too small, sets `needed` to its size instead. */
static wick_error *attempt(const request *call, size_t *needed, bool *done) {
    GPU_TRY(gpu_library_begin());
    os_lock(&call->state->lock);
    gpu_library_plan *plan = find_plan(call);
    wick_error *error = plan ? NULL : gpu_out_of_host_memory();
    if (plan && plan->is_supported && call->problem && plan->workspace_size > call->workspace_size) {
        *needed = plan->workspace_size;
    } else if (plan && plan->is_supported) {
        if (call->problem)
            error = run_plan(call, plan);
        *done = plan->is_supported;
    }
    os_unlock(&call->state->lock);
    gpu_library_end();
    return error;
}

/* Memory cannot be borrowed under a lock, so a problem that needs some takes two attempts. */
wick_error *gpu_run_planned(gpu_planner *planner, const gpu_queue *queue, const void *shape, const void *problem,
                            bool *done) {
    request call = {planner, state_of(planner, queue->traits->index), queue, shape, problem, NULL, 0};
    *done = false;
    if (!call.state)
        return gpu_out_of_host_memory();
    size_t needed = 0;
    GPU_TRY(attempt(&call, &needed, done));
    if (needed == 0)
        return NULL;
    block *loan;
    GPU_TRY(gpu_borrow(queue, needed, &loan, &call.workspace));
    call.workspace_size = needed;
    return gpu_give_back(loan, attempt(&call, &needed, done));
}
