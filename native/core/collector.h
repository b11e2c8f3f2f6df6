/* The host's garbage collector. Threads take turns at it, so that what one has had collected is not still on its way
 * back when another gives up, nor taken by others before the one that asked can have it. */
#ifndef WICK_CORE_COLLECTOR_H
#define WICK_CORE_COLLECTOR_H

#include <wick/memory.h>

void collector_set(wick_collector collect, void *state);

/* Does nothing if there is none. */
void collector_run(void);

/* A turn lapses after a second, since a collection may be waiting for a finalizer that waits here. */
int64_t collector_begin_turn(void);
void collector_end_turn(int64_t turn);

/* Waits until the present turn, if any, is over. */
void collector_await_turn(void);

#endif
