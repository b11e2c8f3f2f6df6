#include "core/context.h"

#include "core/device.h"
#include "core/pool.h"

static void destroy(void *self) {
    pool_give(self, sizeof(modes));
}

const object_class context_class = {"context", .destroy = destroy};

modes *modes_of_call(call *c) {
    modes *context = hold(c, object_new(c, &context_class, sizeof *context));
    if (context) {
        atomic_init(&context->grad, c->grad);
        atomic_init(&context->is_inference, is_inferring(c));
        atomic_init(&context->device, c->device);
        for (wick_device id = 0; id < DEVICE_IDS; id++)
            atomic_init(&context->streams[id], c->context ? c->context->streams[id] : 0);
        for (int kind = 0; kind < DEVICE_KINDS; kind++)
            atomic_init(&context->autocast[kind], c->context ? c->context->autocast[kind] : WICK_DTYPE_AUTO);
    }
    return context;
}

wick_error *wick_context_new(wick_context *result) {
    CALL_BEGIN(c, 0);
    return call_return(c, modes_of_call(c), result);
}

wick_error *wick_context_copy(wick_context context, wick_context *result) {
    CALL_BEGIN(c, context);
    return call_return(c, modes_of_call(c), result);
}

wick_error *wick_context_set_grad(wick_context context, wick_bool enabled) {
    CALL_BEGIN(c, 0);
    modes *chosen = object_arg(c, context, &context_class);
    if (chosen)
        chosen->grad = enabled && !chosen->is_inference;
    return call_end(c);
}

wick_error *wick_context_grad(wick_context context, wick_bool *enabled) {
    CALL_BEGIN(c, context);
    if (REQUIRE_POINTER(c, enabled))
        *enabled = c->grad;
    return call_end(c);
}

wick_error *wick_context_set_inference(wick_context context, wick_bool enabled) {
    CALL_BEGIN(c, 0);
    modes *chosen = object_arg(c, context, &context_class);
    if (chosen) {
        chosen->is_inference = enabled != 0;
        chosen->grad = !enabled;
    }
    return call_end(c);
}

wick_error *wick_context_inference(wick_context context, wick_bool *enabled) {
    CALL_BEGIN(c, context);
    if (REQUIRE_POINTER(c, enabled))
        *enabled = is_inferring(c);
    return call_end(c);
}

wick_error *wick_context_set_device(wick_context context, wick_device id) {
    CALL_BEGIN(c, 0);
    modes *chosen = object_arg(c, context, &context_class);
    const device *found = device_arg(c, id);
    if (!failed(c))
        chosen->device = found->id;
    return call_end(c);
}

wick_error *wick_context_device(wick_context context, wick_device *id) {
    CALL_BEGIN(c, context);
    if (REQUIRE_POINTER(c, id))
        *id = c->device;
    return call_end(c);
}

wick_error *wick_context_set_autocast(wick_context context, wick_device kind, wick_dtype dtype) {
    CALL_BEGIN(c, 0);
    modes *chosen = object_arg(c, context, &context_class);
    int index = kind_arg(c, kind);
    if (REQUIRE(c, dtype == WICK_DTYPE_AUTO || dtype == WICK_FLOAT16 || dtype == WICK_BFLOAT16, WICK_ERROR_DTYPE,
                "expected float16 or bfloat16, but got the dtype %d", dtype))
        chosen->autocast[index] = dtype;
    return call_end(c);
}

wick_error *wick_context_autocast(wick_context context, wick_device kind, wick_dtype *dtype) {
    CALL_BEGIN(c, context);
    int index = kind_arg(c, kind);
    if (REQUIRE_POINTER(c, dtype))
        *dtype = c->context ? c->context->autocast[index] : WICK_DTYPE_AUTO;
    return call_end(c);
}
