/** @file
 * Windows for signals, float32 by default. A periodic one is the symmetric one of the next length, without its end.
 */
#ifndef WICK_WINDOW_H
#define WICK_WINDOW_H

#include "base.h"

WICK_BEGIN

/** A triangle. */
WICK_API wick_error *wick_bartlett_window(WICK_OPTIONAL wick_context context, int64_t length, wick_bool periodic,
                                          wick_dtype dtype, wick_device device,
                                          WICK_OUT WICK_OWNED wick_tensor *result);

/** 0.42 - 0.5 cos(t) + 0.08 cos(2 t), for t from 0 to 2 pi. */
WICK_API wick_error *wick_blackman_window(WICK_OPTIONAL wick_context context, int64_t length, wick_bool periodic,
                                          wick_dtype dtype, wick_device device,
                                          WICK_OUT WICK_OWNED wick_tensor *result);

/** alpha - beta cos(t). Hamming's own has 0.54 and 0.46. */
WICK_API wick_error *wick_hamming_window(WICK_OPTIONAL wick_context context, int64_t length, wick_bool periodic,
                                         double alpha, double beta, wick_dtype dtype, wick_device device,
                                         WICK_OUT WICK_OWNED wick_tensor *result);

/** 0.5 - 0.5 cos(t). */
WICK_API wick_error *wick_hann_window(WICK_OPTIONAL wick_context context, int64_t length, wick_bool periodic,
                                      wick_dtype dtype, wick_device device, WICK_OUT WICK_OWNED wick_tensor *result);

/** Kaiser's window, which is the narrower the larger `beta` is. */
WICK_API wick_error *wick_kaiser_window(WICK_OPTIONAL wick_context context, int64_t length, wick_bool periodic,
                                        double beta, wick_dtype dtype, wick_device device,
                                        WICK_OUT WICK_OWNED wick_tensor *result);

WICK_END

#endif
