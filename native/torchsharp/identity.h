/* In-place ops that change which elements a tensor has. A tensor's geometry is fixed in Wick, so the caller's own
 * handle comes to stand for another tensor, and other handles to the first one do not follow. */
#ifndef WICK_TORCHSHARP_IDENTITY_H
#define WICK_TORCHSHARP_IDENTITY_H

#include "call.h"

/* `self` is the caller's handle, and `view` a new view. With gradients off, a leaf that requires one stays such. */
void become(const char *op, word self, word view);

#endif
