/* L-BFGS. All the parameters count as one vector, on the first one's device. */
#include <stdlib.h>
#include <string.h>

#include "core/owner.h"
#include "ops/backward.h"
#include "ops/export.h"
#include "ops/routine.h"

/* One remembered iteration: how the parameters moved, how the gradient changed, and 1 over the product of those. */
typedef struct correction {
    tensor *move, *change;
    double weight;
} correction;

typedef struct lbfgs {
    object header;
    atomic_bool is_busy;
    _Atomic double rate;
    int64_t max_iterations, max_evaluations, history;
    double gradient_tolerance, change_tolerance;

    /* Of the last iteration; NULL before the first. */
    tensor *gradient, *move;
    double loss, scale;
    correction *corrections; /* oldest first */
    int64_t correction_count;

    int64_t count;
    tensor *parameters[];
} lbfgs;

static void forget(const correction *old) {
    release(old->move);
    release(old->change);
}

static void destroy(void *memory) {
    lbfgs *self = memory;
    for (int64_t i = 0; i < self->count; i++)
        disown(self->parameters[i]);
    for (int64_t i = 0; i < self->correction_count; i++)
        forget(&self->corrections[i]);
    release(self->gradient);
    release(self->move);
    free(self->corrections);
    free(self);
}

static const object_class lbfgs_class = {"lbfgs", .destroy = destroy};

static bool require_rate(call *c, double rate) {
    return REQUIRE(c, isfinite(rate), WICK_ERROR_ARGUMENT, "the rate must be finite, but is %g", rate);
}

wick_error *wick_lbfgs_new(const wick_tensor *handles, int64_t count, double rate, int64_t max_iterations,
                           int64_t max_evaluations, double gradient_tolerance, double change_tolerance, int64_t history,
                           wick_lbfgs *result) {
    CALL_BEGIN(c, 0);
    tensor **parameters = tensors_arg(c, handles, count, false);
    for (int64_t i = 0; i < count && !failed(c); i++)
        if (require_real(c, parameters[i]) && !parameters[i]->is_variable && is_tracked(parameters[i]))
            fail(c, WICK_ERROR_AUTOGRAD, "parameter %" PRId64 " is not a leaf", i);
    bool is_valid =
        require_rate(c, rate) && REQUIRE(c, count, WICK_ERROR_ARGUMENT, "expected at least one parameter") &&
        REQUIRE(c, history > 0, WICK_ERROR_ARGUMENT, "the history must be positive, but is %" PRId64, history);
    lbfgs *self = is_valid ? malloc(sizeof *self + (size_t)count * sizeof(tensor *)) : NULL;
    if (!REQUIRE(c, self, WICK_ERROR_MEMORY, "out of host memory") || !self)
        return call_return(c, NULL, result);
    *self = (lbfgs){
        {1, &lbfgs_class, 0}, false,      rate,          max_iterations, max_evaluations, history, gradient_tolerance,
        change_tolerance,     .scale = 1, .count = count};
    for (int64_t i = 0; i < count; i++)
        self->parameters[i] = own(parameters[i]);
    return call_return(c, hold(c, self), result);
}

wick_error *wick_lbfgs_set_rate(wick_lbfgs handle, double rate) {
    CALL_BEGIN(c, 0);
    lbfgs *self = object_arg(c, handle, &lbfgs_class);
    if (require_rate(c, rate))
        self->rate = rate;
    return call_end(c);
}

static tensor *joint_gradient(call *c, const lbfgs *self) {
    tensor **parts = call_array(c, self->count, sizeof(tensor *));
    for (int64_t i = 0; i < self->count && !failed(c); i++) {
        tensor *x = self->parameters[i], *g = gradient_of(c, x);
        signature part = {self->parameters[0]->home, working(x->dtype), 1, &x->numel};
        parts[i] = g ? convert(c, reshaped(c, g, 1, &x->numel), part.home, part.dtype) : filled(c, &part, 0);
    }
    return joined(c, parts, self->count, 0);
}

static tensor *dot(call *c, tensor *a, tensor *b) {
    return sum_over(c, mul(c, a, b), 1);
}

static double norm_of(call *c, tensor *x, double p) {
    return x->numel ? item_of(c, vector_norm(c, x, 1, p)).real : 0;
}

/* A move along which the gradient did not grow says nothing of the curvature. */
static void remember(call *c, lbfgs *self, tensor *gradient) {
    tensor *change = sub(c, gradient, self->gradient);
    double product = item_of(c, dot(c, change, self->move)).real, squares = item_of(c, dot(c, change, change)).real;
    if (failed(c) || !(product > 1e-10))
        return;
    if (self->correction_count == self->history) {
        forget(self->corrections);
        memmove(self->corrections, self->corrections + 1, (size_t)--self->correction_count * sizeof(correction));
    }
    correction *larger = realloc(self->corrections, (size_t)(self->correction_count + 1) * sizeof *larger);
    if (!larger) {
        fail(c, WICK_ERROR_MEMORY, "out of host memory");
        return;
    }
    self->corrections = larger;
    larger[self->correction_count++] = (correction){retain(self->move), retain(change), 1 / product};
    self->scale = product / squares;
}

/* The estimate of the inverse Hessian times minus the gradient. The factors stay on the device. */
static tensor *direction(call *c, const lbfgs *self, tensor *gradient) {
    tensor **factors = call_array(c, self->correction_count, sizeof(tensor *)), *d = neg(c, gradient);
    for (int64_t i = self->correction_count; i-- && !failed(c);) {
        const correction *each = &self->corrections[i];
        factors[i] = times(c, dot(c, each->move, d), each->weight);
        size_t mark = c->held_count;
        update(c, d, sub(c, d, mul(c, each->change, factors[i])));
        call_release_to(c, mark);
    }
    update(c, d, times(c, d, self->scale));
    for (int64_t i = 0; i < self->correction_count && !failed(c); i++) {
        const correction *each = &self->corrections[i];
        size_t mark = c->held_count;
        tensor *factor = sub(c, factors[i], times(c, dot(c, each->change, d), each->weight));
        update(c, d, add(c, d, mul(c, each->move, factor)));
        call_release_to(c, mark);
    }
    return d;
}

static void move_parameters(call *c, const lbfgs *self) {
    for (int64_t i = 0, start = 0; i < self->count; start += self->parameters[i++]->numel) {
        tensor *x = self->parameters[i], *part = sliced(c, self->move, 0, start, x->numel, 1);
        update(c, x, add(c, x, convert(c, reshaped(c, part, x->ndim, x->shape), x->home, part->dtype)));
    }
}

static bool is_finished(call *c, const lbfgs *self, tensor *gradient, double loss, int64_t evaluation) {
    if (evaluation >= self->max_iterations || norm_of(c, gradient, INFINITY) <= self->gradient_tolerance)
        return true;
    return evaluation && self->move &&
           (evaluation + 1 >= self->max_evaluations || norm_of(c, self->move, INFINITY) <= self->change_tolerance ||
            fabs(loss - self->loss) < self->change_tolerance);
}

static void replace(tensor **place, tensor *x) {
    release(*place);
    *place = retain(x);
}

static bool advance(call *c, lbfgs *self, double loss, int64_t evaluation) {
    tensor *gradient = joint_gradient(c, self);
    if (is_finished(c, self, gradient, loss, evaluation))
        return false;
    if (self->move)
        remember(c, self, gradient);
    double length = self->move ? self->rate : self->rate * fmin(1, 1 / norm_of(c, gradient, 1));
    tensor *d = direction(c, self, gradient), *move = times(c, d, length);
    double slope = item_of(c, dot(c, gradient, d)).real;
    if (failed(c))
        return false;
    replace(&self->gradient, gradient);
    replace(&self->move, move);
    self->loss = loss;
    if (slope > -self->change_tolerance)
        return false;
    move_parameters(c, self);
    return evaluation + 1 < self->max_iterations;
}

wick_error *wick_lbfgs_advance(wick_context context, wick_lbfgs handle, double loss, int64_t evaluation,
                               wick_bool *more) {
    CALL_BEGIN(c, context);
    c->grad = false;
    lbfgs *self = object_arg(c, handle, &lbfgs_class);
    if (more)
        *more = false;
    if (REQUIRE_POINTER(c, more) &&
        REQUIRE(c, evaluation >= 0, WICK_ERROR_ARGUMENT, "the evaluation %" PRId64 " is negative", evaluation) &&
        REQUIRE(c, !atomic_exchange(&self->is_busy, true), WICK_ERROR_ARGUMENT, "another call is advancing it")) {
        *more = advance(c, self, loss, evaluation) && !failed(c);
        self->is_busy = false;
    }
    return call_end(c);
}
