/* Steps that the host gives as callbacks: when each is called, captured or replayed. */
#include "ops/replay.h"

#include "autograd/callback.h"
#include "diagnostics/spans.h"
#include "ops/export.h"

enum { MOST_RESULTS = 1 << 16 };

typedef struct replay {
    object header;
    device *home;
    wick_step step;
    wick_deleter deleter;
    void *state;
    int64_t result_count;

    atomic_bool is_running; /* its holder has the rest */
    capture *rehearsal, *captured;
    bool has_strayed;    /* from its rehearsal, at the last capture */
    wick_error *refusal; /* for the next run to report */
    _Atomic int64_t launches;
} replay;

static void destroy(void *memory) {
    replay *self = memory;
    capture_free(self->rehearsal);
    capture_free(self->captured);
    wick_error_free(self->refusal);
    if (self->deleter)
        CALL_HOST(self->deleter(self->state), "deleter");
    pool_give(self, sizeof *self);
}

static const object_class replay_class = {"replay", .destroy = destroy};

wick_error *wick_replay_new(wick_device id, int64_t result_count, wick_step function, wick_deleter deleter, void *state,
                            wick_replay *result) {
    CALL_BEGIN(c, 0);
    device *home = device_arg(c, id);
    if (REQUIRE(c, function, WICK_ERROR_ARGUMENT, "step is null") && (result_count < 0 || result_count > MOST_RESULTS))
        fail(c, result_count < 0 ? WICK_ERROR_ARGUMENT : WICK_ERROR_LIMIT,
             "a step has from 0 to %d results, not %" PRId64, MOST_RESULTS, result_count);
    replay *self = memory_new(c, sizeof *self);
    if (self) {
        *self = (replay){.home = home, .step = function, .state = state, .result_count = result_count};
        object_init(&self->header, &replay_class);
    }
    wick_error *error = call_return(c, self, result);
    if (self && !error)
        self->deleter = deleter;
    release(self);
    return error;
}

/* Copies have no history, and share their elements unless a graph will overwrite those. */
static void copy_results(call *c, tensor *const *from, tensor **to, int64_t count) {
    pause_grad(c);
    for (int64_t i = 0; i < count; i++)
        to[i] = from[i] ? cloned(c, from[i]) : NULL;
    resume_grad(c);
}

static void call_step(call *c, const replay *self, tensor **results) {
    wick_tensor *written = call_array(c, self->result_count, sizeof *written);
    size_t mark = c->held_count;
    wick_context lent = lend(c, modes_of_call(c));
    if (failed(c))
        return;
    succeeds(c, OBSERVED(self->step(self->state, lent, written, self->result_count), SPAN_HOST, .name = "step"));
    take_back(&lent, 1);
    take_over(c, written, results, self->result_count);
    copy_results(c, results, results, self->result_count);
    /* The originals go now, with all that their histories keep alive. */
    int64_t count = failed(c) ? 0 : self->result_count;
    for (int64_t i = 0; i < count; i++)
        retain(results[i]);
    call_release_to(c, mark);
    for (int64_t i = 0; i < count; i++)
        hold(c, results[i]);
}

static void rehearse(call *c, replay *self, tensor **results) {
    capture *fresh = start_rehearsal(c, self->home);
    call_step(c, self, results);
    if (fresh)
        finish_rehearsal(results, failed(c) ? 0 : self->result_count);
    if (failed(c))
        capture_free(fresh);
    else
        self->rehearsal = fresh;
}

static void call_and_capture(call *c, replay *self, tensor **results) {
    capture *fresh = start_capture(c, self->home);
    call_step(c, self, results);
    if (!fresh)
        return;
    bool strays = !is_as_rehearsed(fresh, self->rehearsal);
    if (strays)
        refuse_capture("it uses other tensors each time; give it the same ones, and copy into them between runs");
    capture_free(self->rehearsal);
    self->rehearsal = NULL;
    if ((self->captured = finish_capture(c, fresh, results, self->result_count, &self->refusal)))
        copy_results(c, results, results, self->result_count);
    /* Once is no habit. */
    if (strays && !self->has_strayed) {
        wick_error_free(self->refusal);
        self->refusal = NULL;
    }
    self->has_strayed = strays;
}

static void run(call *c, replay *self, tensor **results) {
    if (self->refusal) {
        fail_with(c, self->refusal);
        self->refusal = NULL;
        return;
    }
    /* Within another's capture, the step is simply a part of that. */
    fit how = self->captured && !is_capturing() ? fit_of(c, self->captured) : DIFFERS;
    if (how == IS_OUTDATED) {
        capture_free(self->captured);
        self->captured = NULL;
    }
    if (how == FITS) {
        launch_capture(c, self->captured);
        self->launches += !failed(c);
        copy_results(c, self->captured->results.items, results, self->result_count);
        return;
    }
    if (self->captured || self->home->table->is_host)
        call_step(c, self, results);
    else if (self->rehearsal)
        call_and_capture(c, self, results);
    else
        rehearse(c, self, results);
}

wick_error *wick_replay_run(wick_context context, wick_replay handle, wick_tensor *results, int64_t count) {
    CALL_BEGIN(c, context);
    replay *self = object_arg(c, handle, &replay_class);
    bool has_room = count >= 0 && count <= MOST_RESULTS && results;
    if (REQUIRE_ARRAY(c, results, count, MOST_RESULTS) && count != self->result_count)
        fail(c, WICK_ERROR_ARGUMENT, "the step has %" PRId64 " results, not %" PRId64, self->result_count, count);
    tensor **tensors = call_array(c, count, sizeof(tensor *));
    if (REQUIRE(c, !atomic_exchange(&self->is_running, true), WICK_ERROR_ARGUMENT, "the step is already running")) {
        run(c, self, tensors);
        self->is_running = false;
    }
    return call_return_all(c, (void *const *)tensors, results, has_room ? count : 0);
}

wick_error *wick_replay_result_count(wick_replay handle, int64_t *count) {
    CALL_BEGIN(c, 0);
    const replay *self = object_arg(c, handle, &replay_class);
    if (REQUIRE_POINTER(c, count))
        *count = self->result_count;
    return call_end(c);
}

wick_error *wick_replay_launches(wick_replay handle, int64_t *count) {
    CALL_BEGIN(c, 0);
    const replay *self = object_arg(c, handle, &replay_class);
    if (REQUIRE_POINTER(c, count))
        *count = self->launches;
    return call_end(c);
}
