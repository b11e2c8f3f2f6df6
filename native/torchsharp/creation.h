/* What all of TorchSharp's factories share. */
#ifndef WICK_TORCHSHARP_CREATION_H
#define WICK_TORCHSHARP_CREATION_H

#include "facts.h"
#include "ops.h"

DEFINE_OP(randperm, (int64_t count, wick_dtype dtype, wick_device device, word generator),
          (count, dtype, device, generator))

/* The last parameters of a factory, and the dtype and device that they name. */
#define PLACE_PARAMETERS int32_t device_type, int32_t device_index, flag requires_grad
#define OPTIONS int8_t scalar_type, PLACE_PARAMETERS
#define DTYPE dtype_from_torch(scalar_type)
#define DEVICE device_from_torch(device_type, device_index)

/* Ends a factory's call. */
word give_leaf(word tensor, bool requires_grad);

/* Holds the tensor that an `_out` factory fills. It cannot be resized. */
word output(const char *op, word out, word sizes, int32_t ndim);

/* Likewise, and fills it with a result whose kind fits. */
word stored(const char *op, word out, word result);

/* Makes a matrix that the call holds the identity, and gives it. */
word fill_eye(word matrix);

#define EXPORT_FACTORY(name, parameters, expression)                                                                   \
    word name parameters {                                                                                             \
        return give_leaf(expression, requires_grad);                                                                   \
    }

#endif
