/* Connectionist temporal classification. A path runs through states: the target's labels, with a blank around each. */
#include "ops/export.h"
#include "ops/loss.h"
#include "ops/routine.h"

typedef struct problem {
    tensor *logs;       /* [steps, batch, classes] */
    tensor *last_step;  /* [batch, 1] */
    tensor *last_state; /* [batch, 1] */
    tensor *labels;     /* [batch, states] */
} problem;

static tensor *never(call *c) {
    return real(c, -INFINITY);
}

/* log(exp(a) + exp(b) + exp(third)) */
static tensor *log_sum(call *c, tensor *a, tensor *b, tensor *third) {
    tensor *top = clamp(c, clamp(c, a, b, NULL), third, NULL);
    top = zero_where(c, equal(c, top, never(c)), top);
    tensor *sum = add(c, apply(c, OP_EXP, sub(c, a, top)), apply(c, OP_EXP, sub(c, b, top)));
    return add(c, apply(c, OP_LOG, add(c, sum, apply(c, OP_EXP, sub(c, third, top)))), top);
}

/* A path moves on by at most this many states in a step. */
enum { REACH = 2 };

/* [batch, states], stored with a margin before the first state. */
static tensor *with_margin(call *c, tensor *x, double filler) {
    return padded(c, x, (int64_t[]){0, 0, REACH, 0}, filler);
}

/* For each state, what such a row has `distance` states before it. */
static tensor *earlier(call *c, tensor *row, int64_t distance) {
    return failed(c) ? row : sliced(c, row, 1, REACH - distance, row->shape[1] - REACH, 1);
}

/* [steps, batch, states]: the log-probability of all paths from the start to a step and a state. */
static tensor *paths(call *c, tensor *emissions, tensor *labels) {
    int64_t steps = emissions->shape[0], batch = labels->shape[0], states = labels->shape[1];
    tensor **rows = call_array(c, steps, sizeof(tensor *));
    tensor *may_skip = stored_copy(c, unequal(c, labels, earlier(c, with_margin(c, labels, -1), 2)));
    tensor *may_start = less(c, counting(c, labels->home, states, 0), integer(c, 2));
    for (int64_t t = 0; t < steps && !failed(c); t++) {
        size_t mark = c->held_count;
        tensor *emitted = selected(c, emissions, 0, t), *row = t ? rows[t - 1] : NULL;
        row = t ? add(c, emitted,
                      log_sum(c, earlier(c, row, 0), earlier(c, row, 1),
                              where(c, may_skip, earlier(c, row, 2), never(c))))
                : where(c, may_start, emitted, never(c));
        rows[t] = call_keep_only(c, mark, with_margin(c, row, -INFINITY));
    }
    if (failed(c))
        return &placeholder;
    return sliced(c, reshaped(c, joined(c, rows, steps, 0), SIZES(steps, batch, REACH + states)), 2, REACH, states, 1);
}

/* The elements of [steps, batch, states] at places that broadcast to a shape with the batch in the middle. */
static tensor *at(call *c, tensor *x, tensor *steps, tensor *states, int ndim, const int64_t *shape) {
    picks which = {layout_arg(c, shape, ndim), {-1, 1, -1}, .indices = {relu(c, steps), NULL, relu(c, states)}};
    return picked(c, x, &which);
}

static tensor *steps_left(call *c, const problem *p) {
    return sub(c, p->last_step, counting(c, p->logs->home, p->logs->shape[0], 2));
}

static tensor *states_left(call *c, const problem *p) {
    return sub(c, p->last_state, counting(c, p->logs->home, p->labels->shape[1], 0));
}

/* Each sample's own steps and states, backward. */
static tensor *reversed(call *c, const problem *p, tensor *x) {
    return at(c, x, steps_left(c, p), states_left(c, p), x->ndim, x->shape);
}

/* The gradient of each sample's loss. The paths to the end are the paths from the start of the reversed problem. */
static tensor *slopes(call *c, const problem *p, tensor *emissions, tensor *to_here, tensor *losses) {
    tensor *labels_back = gather(c, p->labels, 1, relu(c, states_left(c, p)));
    tensor *from_here = reversed(c, p, paths(c, reversed(c, p, emissions), labels_back));
    tensor *shares = apply(c, OP_EXP, sub(c, add(c, add(c, to_here, from_here), losses), emissions));
    shares = zero_where(c, either(c, is_negative(c, states_left(c, p)), equal(c, emissions, never(c))), shares);
    signature like = signature_like(p->logs);
    tensor *by_class = filled(c, &like, 0);
    picks which = picks_along(c, by_class, 2, expanded(c, p->labels, emissions->ndim, emissions->shape));
    put(c, by_class, &which, shares, true);
    return zero_where(c, is_negative(c, steps_left(c, p)), sub(c, apply(c, OP_EXP, p->logs), by_class));
}

DERIVATIVE(ctc_gradient, 0) {
    return REFUSE(c, WICK_ERROR_AUTOGRAD, "the derivative for ctc_loss's gradient is not implemented");
}

/* Inputs: the log-probabilities, and their slopes. */
DERIVATIVE(ctc_loss, READS(0) | READS(1)) {
    return mul(c, g, DERIVED(c, &ctc_gradient_rule, cloned(c, saved_input(c, n, 1)), saved_input(c, n, 0)));
}

/* [batch, 1] */
static tensor *sample_losses(call *c, const problem *p, bool zero_infinity) {
    bool needs_slopes = c->grad && is_tracked(p->logs);
    int64_t batch = p->logs->shape[1];
    pause_grad(c);
    tensor *emissions =
        gather(c, p->logs, 2, expanded(c, p->labels, SIZES(p->logs->shape[0], batch, p->labels->shape[1])));
    tensor *to_here = paths(c, emissions, p->labels);
    tensor *on_blank = at(c, to_here, p->last_step, p->last_state, SIZES(1, batch, 1));
    tensor *on_label = at(c, to_here, p->last_step, sub(c, p->last_state, integer(c, 1)), SIZES(1, batch, 1));
    tensor *has_labels = is_positive(c, p->last_state);
    tensor *losses = neg(c, log_sum(c, on_blank, where(c, has_labels, on_label, never(c)), never(c)));
    losses = where(c, is_negative(c, p->last_step), only_where(c, has_labels, real(c, INFINITY)), losses);
    tensor *slope = needs_slopes && !failed(c) ? slopes(c, p, emissions, to_here, losses) : NULL;
    if (zero_infinity) {
        tensor *is_impossible = equal(c, losses, real(c, INFINITY));
        slope = slope ? zero_where(c, is_impossible, slope) : NULL;
        losses = zero_where(c, is_impossible, losses);
    }
    losses = cloned(c, reshaped(c, losses, SIZES(batch, 1)));
    resume_grad(c);
    return with_history(c, &ctc_loss_rule, losses, TENSORS(p->logs, slope));
}

static int64_t extreme_of(call *c, output_mode mode, tensor *x) {
    return item_of(c, reduce(c, mode, x, WICK_INT64, all_dims(x->ndim))).integer;
}

/* [batch, 1], beside the log-probabilities. Each must be from 0 to `limit`. */
static tensor *lengths_arg(call *c, tensor *lengths, const char *name, const tensor *logs, int64_t limit) {
    if (!REQUIRE(c, !is_real(lengths->dtype), WICK_ERROR_DTYPE, "the %s must be integers, but are %s", name,
                 dtype_name(lengths->dtype)) ||
        !REQUIRE(c, lengths->numel == logs->shape[1], WICK_ERROR_SHAPE,
                 "a batch of %" PRId64 " needs as many %s, but they have the shape %s", logs->shape[1], name,
                 SHAPE_OF(lengths)))
        return &placeholder;
    int64_t least = extreme_of(c, OUTPUT_MIN, lengths), most = extreme_of(c, OUTPUT_MAX, lengths);
    if (least < 0 || most > limit)
        fail(c, WICK_ERROR_ARGUMENT, "the %s must be from 0 to %" PRId64 ", but one is %" PRId64, name, limit,
             least < 0 ? least : most);
    return reshaped(c, convert(c, lengths, logs->home, WICK_INT64), SIZES(logs->shape[1], 1));
}

static tensor *state_labels(call *c, tensor *targets, tensor *lengths, int64_t blank) {
    int64_t batch = lengths->shape[0], states = 2 * extreme_of(c, OUTPUT_MAX, lengths) + 1;
    int64_t total = targets->ndim == 1 ? extreme_of(c, OUTPUT_SUM, lengths) : 0;
    if (!REQUIRE(c, targets->shape[0] == (targets->ndim == 1 ? total : batch), WICK_ERROR_SHAPE,
                 "targets of shape %s do not fit their lengths", SHAPE_OF(targets)))
        return &placeholder;
    if (states == 1)
        return filled(c, &(signature){lengths->home, WICK_INT64, SIZES(batch, 1)}, (double)blank);
    tensor *starts = targets->ndim == 1 ? sub(c, running(c, OUTPUT_SUM, lengths, 0), lengths)
                                        : mul(c, counting(c, lengths->home, batch, 1), integer(c, targets->shape[1]));
    tensor *state = counting(c, lengths->home, states, 0), *place = divide_floor(c, state, integer(c, 2));
    tensor *is_label = both(c, unequal(c, state, add(c, place, place)), less(c, place, lengths));
    tensor *all = reshaped(c, convert(c, targets, lengths->home, WICK_INT64), SIZES(targets->numel));
    return where(c, is_label, looked_up(c, all, 0, only_where(c, is_label, add(c, starts, place))), integer(c, blank));
}

static tensor *ctc_loss(call *c, tensor *x, tensor *targets, tensor *input_lengths, tensor *target_lengths,
                        int64_t blank, bool zero_infinity, wick_reduction reduction) {
    if (!require_real(c, x) ||
        !REQUIRE(c, (x->ndim == 2 || x->ndim == 3) && x->numel, WICK_ERROR_SHAPE,
                 "expected [steps, batch, classes] or [steps, classes], none of them 0, but got %s", SHAPE_OF(x)) ||
        !REQUIRE(c, targets->ndim == 1 || targets->ndim == 2, WICK_ERROR_SHAPE,
                 "the targets must have 1 or 2 dimensions, but have the shape %s", SHAPE_OF(targets)) ||
        !REQUIRE(c, blank >= 0 && blank < x->shape[x->ndim - 1], WICK_ERROR_ARGUMENT,
                 "the blank %" PRId64 " is not one of %" PRId64 " classes", blank, x->shape[x->ndim - 1]))
        return &placeholder;
    problem p = {.logs = wide(c, x->ndim == 2 ? unsqueezed(c, x, 1) : x)};
    tensor *steps = lengths_arg(c, input_lengths, "input lengths", p.logs, x->shape[0]);
    tensor *lengths = lengths_arg(c, target_lengths, "target lengths", p.logs, targets->shape[targets->ndim - 1]);
    p.last_step = sub(c, steps, integer(c, 1));
    p.last_state = add(c, lengths, lengths);
    p.labels = UNRECORDED(c, state_labels(c, targets, lengths, blank));
    if (failed(c))
        return &placeholder;
    tensor *losses = sample_losses(c, &p, zero_infinity);
    if (reduction == WICK_REDUCTION_MEAN)
        losses = divide(c, losses, clamp(c, lengths, integer(c, 1), NULL));
    return combined_losses(c, reshaped(c, losses, x->ndim - 2, &x->shape[1]), NULL, reduction, x->dtype);
}

EXPORT(ctc_loss,
       (wick_tensor x, wick_tensor targets, wick_tensor input_lengths, wick_tensor target_lengths, int64_t blank,
        wick_bool zero_infinity, wick_reduction reduction),
       ctc_loss(c, RAISED(x), TENSOR(targets), TENSOR(input_lengths), TENSOR(target_lengths), blank, zero_infinity,
                reduction))
