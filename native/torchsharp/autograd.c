/* Grad modes, backward passes and gradients. */
#include <stdatomic.h>

#include "formula.h"

EXPORT_VALUE(flag, THSTensor_requires_grad, (word x), info_of(x).requires_grad)
EXPORT_VALUE(flag, THSTensor_is_leaf, (word x), info_of(x).is_leaf)
EXPORT_VOID(THSTensor_retain_grad, (word x), check(wick_retain_grad(x)))
EXPORT(THSTensor_grad, (word x), op_grad(x))
EXPORT_VOID(THSTensor_set_grad, (word x, word gradient), check(wick_set_grad(x, gradient)))
EXPORT(THSTensor_detach, (word x), op_detach(x))

void THSTensor_set_requires_grad(word x, flag enabled) {
    if (enabled)
        require_not_inference("requires_grad_", x);
    if (ok())
        check(wick_set_requires_grad(x, enabled));
    finish();
}

flag THSAutograd_isGradEnabled(void) {
    return !this_thread.grad_disabled;
}

flag THSAutograd_isInferenceModeEnabled(void) {
    return this_thread.in_inference_mode;
}

static void set_modes(bool grad_enabled, bool inference) {
    if (inference != this_thread.in_inference_mode && ready())
        check(wick_context_set_inference(this_thread.context, inference));
    this_thread.in_inference_mode = inference;
    set_grad_mode(grad_enabled);
    finish();
}

void THSAutograd_setGrad(flag enabled) {
    set_modes(enabled, this_thread.in_inference_mode);
}

/* A guard is the modes to go back to. */
enum { GUARD_EXISTS = 1, GUARD_GRAD = 2, GUARD_INFERENCE = 4 };

word THSAutograd_getInferenceModeGuard(flag enabled) {
    word guard = GUARD_EXISTS | (this_thread.grad_disabled ? 0 : GUARD_GRAD) |
                 (this_thread.in_inference_mode ? GUARD_INFERENCE : 0);
    set_modes(!enabled, enabled);
    return guard;
}

void THSAutograd_deleteInferenceModeGuard(word guard) {
    /* A forgotten guard ends on the finalizer thread, which must not get a context: see disposal.c. */
    if (this_thread.context)
        set_modes(guard & GUARD_GRAD, guard & GUARD_INFERENCE);
}

/* For all threads, as in libtorch. */
static atomic_bool detects_anomalies, checks_nan = true;

EXPORT_VALUE(flag, THSAutograd_isAnomalyEnabled, (void), detects_anomalies)
EXPORT_VALUE(flag, THSAutograd_shouldCheckNaN, (void), checks_nan)

void THSAutograd_setAnomaly(flag enabled, flag check_nan) {
    detects_anomalies = enabled;
    checks_nan = check_nan;
    finish();
}

static wick_backward_flags flags_for(bool retain_graph, bool create_graph) {
    return (retain_graph ? WICK_RETAIN_GRAPH : 0) | (create_graph ? WICK_CREATE_GRAPH : 0) |
           (detects_anomalies && checks_nan ? WICK_CHECK_NAN : 0);
}

static const word *seeds_for(const char *op, int64_t count, word seeds, int64_t seed_count) {
    if (seed_count != 0 && seed_count != count)
        fail("%s: there are %lld gradients for %lld tensors", op, (long long)seed_count, (long long)count);
    return seed_count ? address_in(seeds) : NULL;
}

void THSAutograd_backward(word outputs, int64_t count, word seed_list, int64_t seed_count, flag retain_graph,
                          flag create_graph, word inputs, int64_t input_count) {
    const word *seeds = seeds_for("backward", count, seed_list, seed_count);
    if (ready())
        check(wick_backward(this_thread.context, address_in(outputs), seeds, count, address_in(inputs), input_count,
                            flags_for(retain_graph, create_graph)));
    finish();
}

void THSTensor_backward(word x) {
    THSAutograd_backward((word)&x, 1, 0, 0, false, false, 0, 0);
}

void THSAutograd_grad(word outputs, int64_t count, word inputs, int64_t input_count, word seed_list, int64_t seed_count,
                      flag retain_graph, flag create_graph, flag allow_unused, array_allocator allocate) {
    const word *seeds = seeds_for("grad", count, seed_list, seed_count);
    word *gradients = scratch(input_count, sizeof *gradients);
    if (gradients && ready() &&
        check(wick_gradients(this_thread.context, address_in(outputs), seeds, count, address_in(inputs), input_count,
                             flags_for(retain_graph, create_graph), gradients))) {
        for (int64_t i = 0; i < input_count; i++)
            if (!own(gradients[i]) && !allow_unused)
                fail("grad: input %lld was not used in the graph; pass allow_unused if that is intended", (long long)i);
    }
    give_list(allocate, gradients, input_count);
}

DEFINE_STEP(clip_grad_norm, (word list, int32_t count, double limit, double p),
            wick_clip_grad_norm(address_in(list), count, limit, p, &result))

EXPORT_VALUE(double, THSTensor_clip_grad_norm_, (word list, int32_t count, double limit, double p),
             item_of(clip_grad_norm(list, count, limit, p)).real)
EXPORT_VOID(THSTensor_clip_grad_value_, (word list, int32_t count, double limit),
            check(wick_clip_grad_value(address_in(list), count, limit)))
