#include <string.h>

#include "replay.h"

enum { MOST_ELEMENTS = 4096 };

static wick_handle lasting_handles[1024];
static size_t lasting_count;

wick_handle lasting(wick_handle handle) {
    if (lasting_count == LENGTH(lasting_handles))
        ck_abort_msg("too many lasting handles");
    must(wick_retain(handle, &lasting_handles[lasting_count]));
    return lasting_handles[lasting_count++];
}

void end_test(void) {
    while (lasting_count)
        must(wick_release(lasting_handles[--lasting_count]));
}

typedef struct closure {
    step_body body;
    void *state;
} closure;

wick_tensor call_directly(step_body body, void *state) {
    wick_tensor result = body(state);
    forget(result);
    return result;
}

static wick_error *call_body(void *state, wick_context context, wick_tensor *results, int64_t count) {
    const closure *step = state;
    (void)context;
    wick_tensor result = step->body(step->state);
    wick_error *error = result && count ? wick_retain(result, results) : NULL;
    forget(0);
    return error;
}

wick_replay replay_of(step_body body, void *state) {
    closure *step = malloc(sizeof *step);
    ck_assert_ptr_nonnull(step);
    *step = (closure){body, state};
    wick_replay replay;
    must(wick_replay_new(device, 1, call_body, free, step, &replay));
    return lasting(kept(replay));
}

wick_tensor run(wick_replay replay) {
    wick_tensor result;
    must(wick_replay_run(0, replay, &result, 1));
    return result ? kept(result) : 0;
}

void expect_launches(wick_replay replay, int64_t count) {
    int64_t launches;
    must(wick_replay_launches(replay, &launches));
    ck_assert_int_eq(launches, device == WICK_CPU ? 0 : count);
}

static size_t read_doubles(wick_tensor x, double *elements) {
    wick_tensor_info info;
    must(wick_describe(x, &info));
    size_t bytes = (size_t)info.numel * sizeof *elements;
    wick_tensor on_host, widened;
    must(wick_to(0, x, WICK_DTYPE_AUTO, WICK_CPU, false, &on_host));
    must(wick_to(0, on_host, WICK_FLOAT64, WICK_CPU, false, &widened));
    must(wick_read(widened, elements, info.numel <= MOST_ELEMENTS ? (int64_t)bytes : 0));
    must(wick_release(on_host));
    must(wick_release(widened));
    return bytes;
}

void expect_same_bits(wick_tensor a, wick_tensor b) {
    static double first[MOST_ELEMENTS], second[MOST_ELEMENTS];
    size_t bytes = read_doubles(a, first);
    if (bytes != read_doubles(b, second) || memcmp(first, second, bytes) != 0 || isnan(first[0]))
        ck_abort_msg("tensors that start with %.17g and %.17g differ", first[0], second[0]);
}

wick_tensor sample(const int64_t *shape, int64_t ndim) {
    wick_tensor x = OP(zeros, shape, ndim, WICK_FLOAT32, WICK_CPU);
    must(wick_uniform_inplace(0, x, -1, 1, 0));
    return OP(to, x, WICK_DTYPE_AUTO, device, false);
}

learner new_learner(void) {
    must(wick_manual_seed(2));
    learner self = {lasting(sample(LIST(4, 8))), lasting(variable(sample(LIST(4, 8)))), 0};
    must(wick_adamw_new(&self.weight, 1, 0.01, 0.9, 0.999, 1e-8, 0.01, &self.optimizer));
    self.optimizer = lasting(kept(self.optimizer));
    return self;
}

wick_tensor predict(void *state) {
    const learner *self = state;
    return OP(linear, self->x, self->weight, 0);
}

wick_tensor backward_only(void *state) {
    wick_tensor y = predict(state);
    must(wick_backward(0, &y, &y, 1, NULL, 0, 0));
    return y;
}

wick_tensor learn(void *state) {
    const learner *self = state;
    must(wick_optimizer_zero_grad(self->optimizer));
    wick_tensor y = backward_only(state);
    must(wick_optimizer_step(0, self->optimizer));
    return y;
}
