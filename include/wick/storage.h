/** @file
 * What lies behind a tensor's handle. Its storage is the run of elements that all its views share.
 */
#ifndef WICK_STORAGE_H
#define WICK_STORAGE_H

#include "base.h"

WICK_BEGIN

/** A vector over all of a tensor's storage, with no history. */
WICK_API wick_error *wick_storage(wick_tensor x, WICK_OUT WICK_OWNED wick_tensor *result);

/** Tells whether two handles refer to the very same tensor, and not merely to the same elements. */
WICK_API wick_error *wick_is_same(wick_tensor a, wick_tensor b, WICK_OUT wick_bool *is_same);

/** Tells whether a tensor's storage was made in inference mode. */
WICK_API wick_error *wick_is_inference(wick_tensor tensor, WICK_OUT wick_bool *is_inference);

/** Has a tensor's storage count as made in inference mode. For what `wick_wrap`, which takes no context, has just made.
 */
WICK_API wick_error *wick_mark_inference(wick_tensor tensor);

WICK_END

#endif
