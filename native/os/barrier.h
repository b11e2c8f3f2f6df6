/* A memory barrier that one thread performs on behalf of all, so that the others' frequent paths need none. */
#ifndef WICK_OS_BARRIER_H
#define WICK_OS_BARRIER_H

#include <stdbool.h>

/* Acts as a full fence at some point, during the call, in each thread of the process. It takes microseconds, and the
 * first time perhaps milliseconds. False if the system has no such thing, or forbids it. */
bool os_fence_all_threads(void);

/* Spares that first time's wait, if it can be done at once now: the process has one thread. */
void os_prepare_fences(void);

/* Stands in if a fence has worked before and is now forbidden: it waits far longer than any store stays unseen. */
void os_outwait_stores(void);

/* Differs between all live threads, and is never NULL. Unlike a thread-local variable, it costs no call. */
static inline void *os_thread_identity(void) {
#ifdef __x86_64__
    void *identity;
    __asm__("mov %%fs:0, %0" : "=r"(identity));
    return identity;
#else
    return __builtin_thread_pointer();
#endif
}

#endif
