/* What a context handle refers to. */
#ifndef WICK_CORE_CONTEXT_H
#define WICK_CORE_CONTEXT_H

#include <wick/context.h>

#include "boot/registry.h"
#include "core/call.h"

typedef struct modes {
    object header;
    atomic_bool grad, is_inference;
    _Atomic wick_device device;
    _Atomic wick_dtype autocast[DEVICE_KINDS];
    _Atomic uint8_t streams[DEVICE_IDS];
} modes;

extern const object_class context_class;

static inline bool is_inferring(const call *c) {
    return c->context && c->context->is_inference;
}

/* A new context with the modes that the call has at this point. NULL if the call fails. */
modes *modes_of_call(call *c);

#endif
