/* Device memory that is set apart for a graph, which goes on using its addresses after their blocks are freed. */
#ifndef WICK_CORE_PRIVATE_POOL_H
#define WICK_CORE_PRIVATE_POOL_H

#include "core/allocator.h"

typedef struct private_pool private_pool;

/* NULL if the host is out of memory. No other pool of the stream is open. */
private_pool *private_pool_new(allocator *owner, int stream);

/* While it is open, the stream's blocks come from it. They return to it whenever they are freed. */
void private_pool_open(private_pool *self, bool is_open);

/* Gives its memory, and the blocks that are still in use, to the stream. It is not open. */
void private_pool_dissolve(private_pool *self);

#endif
