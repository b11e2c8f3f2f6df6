/* Optimizers: their parameters, settings and state. */
#include "ops/optimizer.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/capture.h"
#include "core/owner.h"
#include "core/pool.h"
#include "ops/backward.h"
#include "ops/dictionary.h"
#include "ops/export.h"
#include "ops/routine.h"

static size_t optimizer_bytes(int64_t count) {
    return sizeof(optimizer) + (size_t)count * sizeof(trainee);
}

static void destroy(void *memory) {
    optimizer *self = memory;
    for (int64_t i = 0; i < self->count; i++) {
        disown(self->trainees[i].weights);
        for (int k = 0; k < MAX_MOMENTS; k++)
            release(self->trainees[i].moments[k]);
    }
    free(self->batch);
    pool_give(self, optimizer_bytes(self->count));
}

static const object_class optimizer_class = {"optimizer", .destroy = destroy};

static optimizer *optimizer_arg(call *c, wick_optimizer handle) {
    return object_arg(c, handle, &optimizer_class);
}

/* PyTorch's name for a moment, or NULL if these settings need no such moment. */
static const char *moment_name(const optimizer_settings *settings, int which) {
    if (settings->method == METHOD_ADAMW)
        return which ? "exp_avg_sq" : "exp_avg";
    return !which && settings->momentum != 0 ? "momentum_buffer" : NULL;
}

static bool require_amount(call *c, const char *name, double amount) {
    return REQUIRE(c, isfinite(amount) && amount >= 0, WICK_ERROR_ARGUMENT,
                   "%s must be finite and not negative, but is %g", name, amount);
}

static bool require_beta(call *c, const char *name, double beta) {
    return REQUIRE(c, beta >= 0 && beta < 1, WICK_ERROR_ARGUMENT, "%s must be at least 0 and below 1, but is %g", name,
                   beta);
}

/* Orders places in an array by the tensor that they hold, and then by position. */
static int by_tensor(const void *first, const void *second) {
    tensor **a = *(tensor * *const *)first, **b = *(tensor * *const *)second;
    return *a != *b ? ((uintptr_t)*a > (uintptr_t)*b ? 1 : -1) : (a > b) - (a < b);
}

/* Layers that share a weight each list it. */
static void clear_repeats(call *c, tensor **tensors, int64_t count) {
    tensor ***places = call_array(c, count, sizeof *places);
    if (!places)
        return;
    for (int64_t i = 0; i < count; i++)
        places[i] = &tensors[i];
    qsort(places, (size_t)count, sizeof *places, by_tensor);
    for (int64_t i = count - 1; i > 0; i--)
        if (*places[i] == *places[i - 1])
            *places[i] = NULL;
}

static void enrol(call *c, optimizer *self, int64_t position, tensor *x) {
    if (!REQUIRE(c, is_real(x->dtype), WICK_ERROR_DTYPE, "parameter %" PRId64 " is %s, not floating-point", position,
                 dtype_name(x->dtype)) ||
        !REQUIRE(c, x->is_variable || !is_tracked(x), WICK_ERROR_AUTOGRAD,
                 "parameter %" PRId64 " is not a leaf: it was computed from a tensor that requires a gradient",
                 position) ||
        !require_distinct_elements(c, x))
        return;
    trainee *added = &self->trainees[position];
    added->weights = own(x);
    for (int k = 0; k < MAX_MOMENTS && moment_name(&self->settings, k); k++)
        added->moments[k] = retain(zero_moment(c, x));
}

static optimizer *optimizer_new(call *c, const wick_tensor *handles, int64_t count, optimizer_settings settings) {
    tensor **parameters = tensors_arg(c, handles, count, false);
    if (!REQUIRE(c, count, WICK_ERROR_ARGUMENT, "expected at least one parameter") ||
        !require_amount(c, "the rate", settings.rate) || !require_amount(c, "the weight decay", settings.weight_decay))
        return NULL;
    clear_repeats(c, parameters, count);
    optimizer *self = object_new(c, &optimizer_class, optimizer_bytes(count));
    if (!self)
        return NULL;
    os_mutex_init(&self->lock);
    self->settings = settings;
    self->batch = NULL;
    self->count = count;
    for (int64_t i = 0; i < count; i++)
        self->trainees[i] = (trainee){0};
    for (int64_t i = 0; i < count; i++)
        if (parameters[i])
            enrol(c, self, i, parameters[i]);
    return hold(c, self);
}

wick_error *wick_sgd_new(const wick_tensor *parameters, int64_t count, double rate, double momentum,
                         double weight_decay, wick_bool nesterov, wick_optimizer *result) {
    CALL_BEGIN(c, 0);
    if (require_amount(c, "the momentum", momentum) && nesterov && momentum == 0)
        fail(c, WICK_ERROR_ARGUMENT, "Nesterov's method needs a momentum");
    optimizer_settings settings = {METHOD_SGD, rate, weight_decay, momentum, .nesterov = nesterov != 0};
    return call_return(c, optimizer_new(c, parameters, count, settings), result);
}

wick_error *wick_adamw_new(const wick_tensor *parameters, int64_t count, double rate, double beta1, double beta2,
                           double epsilon, double weight_decay, wick_optimizer *result) {
    CALL_BEGIN(c, 0);
    require_beta(c, "beta1", beta1);
    require_beta(c, "beta2", beta2);
    require_amount(c, "epsilon", epsilon);
    optimizer_settings settings = {METHOD_ADAMW, rate, weight_decay, beta1, .beta2 = beta2, .epsilon = epsilon};
    return call_return(c, optimizer_new(c, parameters, count, settings), result);
}

/* Whether a step could only seem to work: no parameter has a gradient, or any holder but this that could give it one.
 */
static bool is_stranded(call *c, const optimizer *self) {
    for (int64_t i = 0; i < self->count; i++) {
        tensor *weights = self->trainees[i].weights;
        if (weights && (weights->header.handles > 1 || gradient_of(c, weights)))
            return false;
    }
    return true;
}

wick_error *wick_optimizer_step(wick_context context, wick_optimizer handle) {
    CALL_BEGIN(c, context);
    optimizer *self = optimizer_arg(c, handle);
    if (self &&
        REQUIRE(c, !is_stranded(c, self), WICK_ERROR_AUTOGRAD,
                "every parameter has been released or replaced; move or convert a model before making its optimizer")) {
        os_lock(&self->lock);
        take_step(c, self);
        os_unlock(&self->lock);
    }
    return call_end(c);
}

wick_error *wick_optimizer_zero_grad(wick_optimizer handle) {
    CALL_BEGIN(c, 0);
    optimizer *self = optimizer_arg(c, handle);
    if (self) {
        os_lock(&self->lock);
        end_step(self);
        os_unlock(&self->lock);
    }
    for (int64_t i = 0; self && i < self->count; i++)
        if (self->trainees[i].weights)
            set_gradient(c, self->trainees[i].weights, NULL);
    return call_end(c);
}

wick_error *wick_optimizer_set_rate(wick_optimizer handle, double rate) {
    CALL_BEGIN(c, 0);
    optimizer *self = optimizer_arg(c, handle);
    if (require_amount(c, "the rate", rate)) {
        refuse_capture("it sets a learning rate; do that between runs");
        os_lock(&self->lock);
        self->settings.rate = rate;
        os_unlock(&self->lock);
    }
    return call_end(c);
}

wick_error *wick_optimizer_rate(wick_optimizer handle, double *rate) {
    CALL_BEGIN(c, 0);
    optimizer *self = optimizer_arg(c, handle);
    if (REQUIRE_POINTER(c, rate)) {
        os_lock(&self->lock);
        *rate = self->settings.rate;
        os_unlock(&self->lock);
    }
    return call_end(c);
}

/* Has the rate, the steps, and then the moments in order. A copy of a moment shares its value, and so costs nothing. */
static dictionary *copy_of_state(call *c, const optimizer *self) {
    dictionary *state = dictionary_new(c);
    device *host = device_arg(c, WICK_CPU);
    void *rate, *steps;
    dictionary_put(c, state, "rate", output_new(c, host, WICK_FLOAT64, 0, NULL, &rate));
    dictionary_put(c, state, "steps", output_new(c, host, WICK_INT64, 1, &self->count, &steps));
    if (!failed(c))
        *(double *)rate = self->settings.rate;
    for (int64_t i = 0; i < self->count && !failed(c); i++) {
        const trainee *each = &self->trainees[i];
        ((int64_t *)steps)[i] = each->steps;
        const char *moment;
        for (int k = 0; k < MAX_MOMENTS && each->moments[k] && (moment = moment_name(&self->settings, k)); k++) {
            char name[48];
            (void)snprintf(name, sizeof name, "%" PRId64 ".%s", i, moment);
            dictionary_put(c, state, name, cloned(c, each->moments[k]));
        }
    }
    return state;
}

wick_error *wick_optimizer_state(wick_optimizer handle, wick_dictionary *result) {
    CALL_BEGIN(c, 0);
    optimizer *self = optimizer_arg(c, handle);
    dictionary *state = NULL;
    if (self) {
        os_lock(&self->lock);
        state = copy_of_state(c, self);
        os_unlock(&self->lock);
    }
    return call_return(c, state, result);
}

static void restore(call *c, optimizer *self, dictionary *source) {
    dictionary *staged = copy_of_state(c, self);
    dictionary_restore(c, staged, source);
    const named *next = dictionary_tensors(c, staged).items;
    if (failed(c))
        return;
    double rate = item_of(c, next++->contents).real;
    const int64_t *steps = dense_address(c, next++->contents);
    for (int64_t i = 0; i < self->count && !failed(c); i++)
        if (steps[i] < 0 || steps[i] > INT64_MAX / 2)
            fail(c, WICK_ERROR_ARGUMENT, "%" PRId64 " is not a count of steps", steps[i]);
    if (!require_amount(c, "the rate", rate))
        return;
    end_step(self);
    self->settings.rate = rate;
    for (int64_t i = 0; i < self->count; i++) {
        trainee *each = &self->trainees[i];
        each->steps = steps[i];
        for (int k = 0; k < MAX_MOMENTS && each->moments[k]; k++)
            write_into(c, each->moments[k], next++->contents);
    }
}

wick_error *wick_optimizer_restore(wick_optimizer handle, wick_dictionary state) {
    CALL_BEGIN(c, 0);
    optimizer *self = optimizer_arg(c, handle);
    dictionary *source = dictionary_arg(c, state);
    if (!failed(c)) {
        os_lock(&self->lock);
        restore(c, self, source);
        os_unlock(&self->lock);
    }
    return call_end(c);
}
