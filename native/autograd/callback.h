/* Calling the host from a backward pass. */
#ifndef WICK_AUTOGRAD_CALLBACK_H
#define WICK_AUTOGRAD_CALLBACK_H

#include <wick/function.h>

#include "core/tensor.h"

typedef struct callback {
    object header;
    union {
        wick_hook hook;
        wick_derivative derive;
    };
    wick_deleter deleter;
    void *state;
} callback;

extern const object_class callback_class;

/* The caller owns the result, which is NULL if the call fails. It sets the rest once nothing can fail any more. */
callback *callback_new(call *c);

/* A handle for the host to borrow until `take_back`, or 0 for NULL. */
wick_handle lend(call *c, void *target);
void take_back(const wick_handle *handles, int64_t count);

/* Takes over the handles that the host has written, also if the call has failed. A 0 gives NULL. */
void take_over(call *c, const wick_tensor *handles, tensor **tensors, int64_t count);

#endif
